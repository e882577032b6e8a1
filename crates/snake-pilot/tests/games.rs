//! Whole games, played by the computer.

#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use snake_core::{Arena, Dir, Ending, Game, Mode, Point, Rules, Size, SnakeId, Tile};
use snake_pilot::Pilot;

/// Plays to the end, and fails if that takes longer than a full round for every food and stall.
fn play(rules: &Rules, seed: u64) -> Game {
    let mut game = Game::new(rules, seed).expect("the board has room");
    let snakes = game.field().snakes();
    let mut pilots: Vec<_> =
        snakes.iter().map(|snake| Pilot::new(game.field(), snake.id)).collect();
    while game.outcome().is_none() {
        let field = game.field();
        let turns = (pilots.iter_mut().zip(field.snakes()))
            .map(|(pilot, snake)| if snake.alive() { pilot.steer(field) } else { snake.heading });
        game.step(&turns.collect::<Vec<_>>());
        assert!(game.moves() < 10 * rules.size.area().pow(2) as u64, "circling:\n{}", game.field());
    }
    game
}

prop_compose! {
    fn open_arena()(width in 5..13, height in 5..13, wrap: bool) -> Arena {
        Arena { wrap, ..Size::new(width, height).into() }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]
    /// The one exception: with two odd sides, a snake that starts with cells still to grow can
    /// eat so often that its tail never moves, and meet that tail at the leftover corner.
    #[test]
    fn an_open_board_is_filled_if_a_side_is_even_or_the_snake_starts_whole(
        arena in open_arena(), mode in 0..6usize, food in 1..40usize, seed: u64,
    ) {
        let rules = Rules { food, ..Mode::ALL[mode].rules(arena, 1).unwrap() };
        let start = Game::new(&rules, seed).unwrap();
        prop_assume!(rules.size.area().is_multiple_of(2) || start.field().snakes()[0].pending_growth == 0);
        let game = play(&rules, seed);
        prop_assert!(game.outcome().unwrap().ending == Ending::Filled, "{}", game.field());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]
    #[test]
    fn among_walls_and_rivals_it_avoids_walls_while_it_can_and_the_game_ends(
        arena in open_arena(), food in 1..8usize, seed: u64, snakes in 1..=6usize,
        walls in prop::collection::vec((0..13, 0..13), 1..15),
    ) {
        let walls = walls.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let Ok(rules) = Mode::CLASSIC.rules(Arena { walls, ..arena }, snakes) else { return Ok(()) };
        let mut game = Game::new(&Rules { food, ..rules.clone() }, seed).unwrap();
        let mut pilot = Pilot::new(game.field(), SnakeId::FIRST);
        // Hunger, after which it may give up, needs more moves than these.
        while game.outcome().is_none() && game.moves() < rules.size.area() as u64 {
            let (field, turn) = (game.field(), pilot.steer(game.field()));
            let head = field.snakes()[0].head;
            let is_free = |dir| field.tile(field.neighbour(head, dir)) == Tile::Floor;
            let could_live = Dir::ALL.into_iter().any(|dir| is_free(dir) && game.allows(SnakeId::FIRST, dir));
            let hits_a_wall = field.tile(field.neighbour(head, turn)) == Tile::Wall;
            prop_assert!(!(could_live && hits_a_wall), "{}", field);
            game.step(&[turn]);
        }
        play(&Rules { food, ..rules }, seed);
    }
}

#[test]
fn rivals_eat_and_last() {
    let rules = Mode::CLASSIC.rules(Size::new(24, 18), 4).unwrap();
    let eaten: u32 = (0..10).map(|seed| play(&rules, seed).eaten()).sum();
    assert!(eaten > 10 * 40, "{eaten}");
}

#[test]
fn most_of_a_level_is_filled() {
    let walls = (4..12).map(|x| Point::new(x, 3)).collect();
    let rules = Mode::CLASSIC.rules(Arena { walls, ..Size::new(16, 12).into() }, 1).unwrap();
    let eaten: u32 = (0..10).map(|seed| play(&rules, seed).eaten()).sum();
    assert!(eaten > 10 * 160, "{eaten}");
}
