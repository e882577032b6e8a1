//! Whole games, played by the computer.

use proptest::prelude::*;
use snake_core::{Game, Mode, Point, Rules, Size};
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
    fn open_board()(width in 5..13, height in 5..13, mode in 0..6usize, wrap: bool, food in 1..8usize)
    -> Rules {
        Rules { wrap, food, ..Mode::ALL[mode].rules(Size::new(width, height)) }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]
    #[test]
    fn every_open_board_is_filled(rules in open_board(), seed: u64) {
        let game = play(&rules, seed);
        prop_assert!(game.outcome().unwrap().filled, "{}", game.field());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]
    #[test]
    fn games_among_walls_and_rivals_end(
        rules in open_board(), seed: u64, rivals in 0..6usize,
        walls in prop::collection::vec((0..13, 0..13), 1..15),
    ) {
        let walls = walls.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let rules = Rules { walls, rivals, ..rules };
        prop_assume!(Game::new(&rules, seed).is_ok());
        prop_assert!(play(&rules, seed).outcome().is_some());
    }
}

#[test]
fn rivals_eat_and_last() {
    let rules = Rules { rivals: 3, ..Mode::CLASSIC.rules(Size::new(24, 18)) };
    let eaten: u32 = (0..10).map(|seed| play(&rules, seed).eaten()).sum();
    assert!(eaten > 10 * 40, "{eaten}");
}

#[test]
fn most_of_a_level_is_filled() {
    let walls = (4..12).map(|x| Point::new(x, 3)).collect();
    let rules = Rules { walls, ..Mode::CLASSIC.rules(Size::new(16, 12)) };
    let eaten: u32 = (0..10).map(|seed| play(&rules, seed).eaten()).sum();
    assert!(eaten > 10 * 160, "{eaten}");
}
