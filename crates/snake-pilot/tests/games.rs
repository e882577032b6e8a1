//! Whole games, played by the computer.

#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use snake_core::{Arena, Dir, Ending, Game, Mode, Point, Rules, Size, Skill, SnakeId, Tile, Twist};
use snake_pilot::Pilot;

/// Plays to the end, or until the first pilot has stalled. Snakes without a `skill` play their best.
fn play_with(rules: &Rules, seed: u64, skills: &[Skill]) -> Game {
    let mut game = Game::new(rules, seed).expect("the board has room");
    let skill = |id: SnakeId| skills.get(id.index()).copied().unwrap_or(Skill::Hard);
    let mut pilots: Vec<_> = game
        .field()
        .living()
        .map(|snake| Pilot::with_skill(game.field(), snake.id, skill(snake.id)))
        .collect();
    let mut turns = vec![Dir::Up; pilots.len()];
    while game.outcome().is_none() && !pilots[0].has_stalled() {
        let field = game.field();
        for snake in field.living() {
            let turn = pilots[snake.id.index()].steer(field);
            let is_free = |dir| {
                matches!(field.tile(field.neighbour(snake.head, dir)), Tile::Floor | Tile::Food)
            };
            let could_live = Dir::ALL.into_iter().any(|dir| is_free(dir) && snake.can_head(dir));
            let next = field.neighbour(snake.head, turn);
            let is_fatal = field.tile(next).is_fixed()
                || field.segment(next).is_some_and(|part| part.behind.is_some());
            assert!(
                !(could_live && is_fatal) || snake.resting > 0 || skill(snake.id) == Skill::Easy,
                "{field}"
            );
            turns[snake.id.index()] = turn;
        }
        game.step(&turns);
    }
    game
}

fn play(rules: &Rules, seed: u64) -> Game {
    play_with(rules, seed, &[])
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
    fn among_walls_twists_and_rivals_it_runs_into_nothing_while_it_has_a_move(
        arena in open_arena(), food in 1..8usize, seed: u64, snakes in prop_oneof![Just(1), 1..=6usize],
        walls in prop::collection::vec((0..13, 0..13), 1..15),
        twists in prop_oneof![Just(vec![]), prop::sample::subsequence(&Twist::ALL[..], 1..4)],
    ) {
        let walls = walls.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let Ok(rules) = Mode::CLASSIC.rules(Arena { walls, ..arena }, snakes) else { return Ok(()) };
        play(&Rules { food, twists: twists.into_iter().collect(), ..rules }, seed);
    }
}

#[test]
fn rivals_eat_and_last() {
    let rules = Mode::CLASSIC.rules(Size::new(24, 18), 4).unwrap();
    let eaten: u32 = (0..10).map(|seed| play(&rules, seed).eaten()).sum();
    assert!(eaten > 10 * 40, "{eaten}");
}

#[test]
fn a_level_is_filled_even_where_its_lanes_are_odd() {
    let walls: Vec<Point> =
        (0..8).flat_map(|y| [Point::new(5, y), Point::new(9, 11 - y)]).collect();
    for (wrap, food) in [(false, 1), (true, 1), (false, 5)] {
        let rules = Mode::CLASSIC
            .rules(Arena { walls: walls.clone(), wrap, ..Size::new(16, 12).into() }, 1)
            .unwrap();
        for seed in 0..10 {
            assert_eq!(
                play(&Rules { food, ..rules.clone() }, seed).outcome().unwrap().ending,
                Ending::Filled
            );
        }
    }
}

#[test]
fn food_that_the_streets_leave_out_is_eaten_too() {
    // Two walls of one colour leave two cells of the other that no cycle can take in.
    let walls = vec![Point::new(3, 3), Point::new(8, 2)];
    let rules = Mode::CLASSIC.rules(Arena { walls, ..Size::new(12, 10).into() }, 1).unwrap();
    let eaten: u32 = (0..10).map(|seed| play(&rules, seed).eaten()).sum();
    assert!(eaten > 10 * 100, "{eaten}");
}

/// The benchmark has the rates. Each is over 80%, so this bound holds for nearly any seeds.
#[test]
fn each_skill_beats_the_one_below() {
    let rules = Mode::CLASSIC.rules(Size::new(24, 18), 2).unwrap();
    for skills in [[Skill::Hard, Skill::Normal], [Skill::Normal, Skill::Easy]] {
        let is_won = |&seed: &u64| {
            play_with(&rules, seed, &skills).outcome().unwrap().winner == Some(SnakeId::FIRST)
        };
        assert!((0..50).filter(is_won).count() > 30, "{skills:?}");
    }
}
