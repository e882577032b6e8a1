//! Each twist on a board drawn as text, and what holds for any mix of them.

use proptest::prelude::*;

use super::super::tests::{any_rules, classic, game, picture};
use super::*;
use crate::Dir::{Down, Left, Right, Up};
use crate::rules::dead_ends::DeadEnds;
use crate::{Ending, Floor, PortalPair, Power, Size, Twists};

/// The position drawn, with a twist in force from now on.
fn twisted(twist: Twist, drawn: &str) -> Game {
    let mut game = game(drawn);
    game.rules.twists = twist.into();
    game.hooks = hooks_for(&game.rules);
    game
}

/// The board after each of `turns`, without the food that lands meanwhile.
fn after(game: &mut Game, turns: &[Dir]) -> String {
    turns.iter().for_each(|&turn| _ = game.step(&[turn]));
    picture(game).replace('*', ".")
}

fn count(field: &Field, tile: Tile) -> usize {
    field.size().points().filter(|&at| field.actual(at) == tile).count()
}

#[test]
fn a_snake_leaves_a_portal_the_way_that_it_entered_the_other() {
    let mut game = twisted(Twist::Portals, ">>A...* .......");
    let ends = [Point::new(3, 0), Point::new(1, 1)];
    ends.into_iter().for_each(|at| game.field.put(at, Tile::Portal(1)));
    game.field.topology.portals.push(PortalPair(ends));
    assert_eq!(after(&mut game, &[Right]), ".>>B... .BA....");
    assert_eq!(game.events(), [GameEvent::Teleported(ends[1])]);
    assert_eq!(after(&mut game, &[Right, Right]), "...B... .B>>A..");
}

#[test]
fn poison_takes_three_cells_and_a_foods_points_and_never_the_head() {
    for (drawn, left) in [(">>>>A..*", "....>A.."), ("...>A..*", ".....A..")] {
        let mut game = twisted(Twist::Poison, drawn);
        game.field.put(Point::new(5, 0), Tile::Poison);
        game.field.snakes[0].score = 15;
        assert_eq!((after(&mut game, &[Right]).as_str(), game.field.snakes[0].score), (left, 5));
    }
}

#[test]
fn a_flipped_snake_waits_and_then_goes_tail_first() {
    let mut game = twisted(Twist::Flip, "..>>A* ...... ......");
    assert_eq!(after(&mut game, &[Right]), "..A<<< ...... ......");
    assert_eq!(after(&mut game, &[Up; 4]), "..A<<< ...... ......");
    game.step(&[Down]);
    assert_eq!(game.field.snakes[0].head, Point::new(2, 1));
    // A tail with no way on stays the tail.
    assert_eq!(after(&mut twisted(Twist::Flip, ">>A*."), &[Right]), ">>>A.");
}

#[test]
fn food_runs_on_every_third_move_until_it_is_cornered() {
    let mut game = twisted(Twist::Runaway, "A......*.");
    let places = [(); 7].map(|()| {
        game.step(&[Right]);
        game.field.food[0].x
    });
    assert_eq!(places, [7, 7, 8, 8, 8, 8, 8]);
}

#[test]
fn the_dark_shows_what_is_near_a_head_or_food_until_the_end() {
    let mut game = twisted(Twist::Dark, "A.......#......*");
    game.step(&[Right]);
    assert_eq!(game.field.to_string(), ".A....       ..*\n");
    assert_eq!(after(&mut game, &[Up]), ".A......#.......");
}

#[test]
fn a_sweeper_turns_back_short_of_a_head_and_kills_only_who_runs_into_it() {
    let mut game = twisted(Twist::Sweepers, "A.....* .......");
    game.field.put(Point::new(4, 0), Tile::Sweeper(Left));
    game.field.sweepers.push(Point::new(4, 0));
    assert_eq!(after(&mut game, &[Right, Right]), "..A.=.. .......");
    assert_eq!(after(&mut game, &[Right, Right]), "...A=.. .......");
    assert_eq!(game.field.snakes[0].crash.map(|crash| crash.cause), Some(crate::Cause::Sweeper));
}

#[test]
fn a_sweeper_backs_out_of_a_snakes_only_way() {
    let mut game = twisted(Twist::Sweepers, ">A....*");
    game.field.put(Point::new(3, 0), Tile::Sweeper(Left));
    game.field.sweepers.push(Point::new(3, 0));
    assert_eq!(after(&mut game, &[Right]), ".>A.=..");
}

#[test]
fn each_power_does_its_work() {
    let with = |power: Power| {
        let mut game = twisted(Twist::Powers, ">>>>>A.*.. ..........");
        game.field.put(Point::new(6, 0), Tile::Pickup(power));
        game.step(&[Right]);
        game
    };
    assert_eq!(with(Power::Shrink).field.snakes[0].length, 4);
    assert_eq!(with(Power::Slow).period(), Duration::from_millis(224));
    let mut doubled = with(Power::Double);
    doubled.step(&[Right]);
    assert_eq!(doubled.field.snakes[0].score, 20);

    let mut shielded = with(Power::Shield);
    after(&mut shielded, &[Up; 5]);
    assert_eq!((shielded.outcome, shielded.field.snakes[0].powers.shields), (None, 0));
    shielded.step(&[Up]);
    assert!(shielded.outcome.is_some());
}

#[test]
fn slow_time_lasts_fifty_moves() {
    let mut game = twisted(Twist::Powers, &format!(">A{}*", ".".repeat(60)));
    let usual = game.period();
    game.field.put(Point::new(2, 0), Tile::Pickup(Power::Slow));
    game.step(&[Right]);
    while game.period() > usual {
        game.step(&[Right]);
    }
    assert_eq!(game.moves, 1 + 50);
}

#[test]
fn the_clock_gives_a_minute_and_two_seconds_a_food() {
    let pace = crate::Pace::steady(Duration::from_millis(100));
    let rules =
        Rules { twists: Twist::Clock.into(), wrap: true, pace, ..classic(Size::new(400, 1)) };
    let mut game = Game::new(&rules, 3).unwrap();
    while game.outcome.is_none() {
        game.step(&[Right]);
    }
    assert!(game.eaten > 0 && game.moves == 600 + 20 * u64::from(game.eaten));
    assert_eq!(game.outcome, Some(crate::Outcome { ending: Ending::TimeUp, winner: None }));
}

#[test]
fn in_zen_a_blocked_snake_waits_and_a_trapped_one_sheds_its_tail() {
    let mut blocked = twisted(Twist::Zen, ">>A *..");
    assert_eq!(after(&mut blocked, &[Right; 9]), ">>A ...");
    let mut trapped = twisted(Twist::Zen, "*.>>A");
    assert_eq!(after(&mut trapped, &[Right]), "...>A");
    assert_eq!(after(&mut trapped, &[Right, Left]), "...A.");
}

#[test]
fn the_goal_opens_the_exit_and_the_exit_wins() {
    let mut game = game(">A*..#");
    (game.rules.goal, game.rules.fixtures.exit) = (Some(1), Some(Point::new(5, 0)));
    game.hooks = hooks_for(&game.rules);
    game.run_hooks(Hooks::set_up);
    assert_eq!(picture(&game), ">A*..e");
    game.step(&[Right]);
    assert_eq!(picture(&game), ">>A..E");
    after(&mut game, &[Right; 3]);
    assert_eq!(
        game.outcome,
        Some(crate::Outcome { ending: Ending::Exit, winner: Some(SnakeId::FIRST) })
    );
}

#[test]
fn the_usual_board_gets_two_pairs_of_portals_and_a_brick_for_every_second_food() {
    let twists = [Twist::Portals, Twist::Bricks].into_iter().collect();
    for seed in 0..50 {
        let mut game = Game::new(&Rules { twists, ..classic(Size::new(24, 18)) }, seed).unwrap();
        play_greedily(&mut game, 300);
        assert_eq!([0, 1].map(|pair| count(&game.field, Tile::Portal(pair))), [2, 2]);
        assert_eq!(count(&game.field, Tile::Brick), game.eaten as usize / 2);
    }
}

#[test]
fn a_wreck_turns_into_food() {
    let mut game = game(">>A#* .>B.. .>C..");
    game.hooks = hooks_for(&game.rules);
    game.step(&[]);
    assert_eq!(picture(&game), "*.*#* ..>B. ..>C.");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn a_round_that_drags_on_closes_in_with_warning_and_ends(rules in any_twisted_rules(), seed: u64) {
        let closing = Some(crate::Closing { after: 20, ..crate::Closing::for_board(rules.size) });
        let Ok(mut game) = Game::new(&Rules { closing, goal: None, ..rules }, seed) else { return Ok(()) };
        while game.outcome.is_none() {
            let before = game.field.clone();
            game.step(&greedy_turns(&game, usize::MAX));
            check_field_is_whole(&game.field);
            if game.outcome.is_none() {
                check_warnings(&before, &game);
            }
            prop_assert!(game.moves < 200);
        }
    }
}

/// Each snake's turn towards the food that does not kill it, or `whim` if that is one of the four.
fn greedy_turns(game: &Game, whim: usize) -> Vec<Dir> {
    let field = &game.field;
    let turn = |snake: &crate::Snake| {
        let cost = |&dir: &Dir| {
            let at = field.neighbour(snake.head, dir);
            let kills = field.actual(at).is_fixed()
                || matches!(field.actual(at), Tile::Snake(_) | Tile::Sweeper(_));
            (kills, dir as usize != whim, field.targets().map(|target| target.distance(at)).min())
        };
        Dir::ALL.into_iter().filter(|&dir| game.allows(snake.id, dir)).min_by_key(cost).unwrap()
    };
    field.snakes.iter().map(turn).collect()
}

fn play_greedily(game: &mut Game, moves: usize) {
    for _ in 0..moves {
        game.step(&greedy_turns(game, usize::MAX));
    }
}

/// Stored replays rest on this: it may never change.
#[test]
fn a_game_with_each_twist_is_pinned() {
    let results = Twist::ALL.map(|twist| {
        let mut game =
            Game::new(&Rules { twists: twist.into(), ..classic(Size::new(20, 14)) }, 2027).unwrap();
        play_greedily(&mut game, 1500);
        (game.moves, game.field.snakes[0].score)
    });
    assert_eq!(
        results,
        [
            (84, 80),
            (427, 340),
            (1500, 917),
            (350, 220),
            (316, 202),
            (369, 300),
            (337, 300),
            (392, 280),
            (369, 300),
            (1500, 300)
        ]
    );
}

prop_compose! {
    fn any_twisted_rules()(
        rules in any_rules(), roomy: bool, goal in prop::option::weighted(0.2, 1..12u32),
        twists in prop::sample::subsequence(&Twist::ALL[..], 1..=10),
    ) -> Rules {
        let size = if roomy { Size::new(rules.size.width + 9, rules.size.height + 5) } else { rules.size };
        let walls = rules.walls.iter().copied().filter(|&at| rules.size.contains(at)).collect();
        // Closing in has a test of its own: it cuts off floor on purpose.
Rules { twists: Twists::from_iter(twists), goal, size, walls, closing: None, ..rules }
    }
}

/// The floor that a snake could reach from `start`, if all that moves were gone.
fn lasting_floor(field: &Field, start: Point) -> Floor {
    let walls: Vec<Point> =
        field.size().points().filter(|&at| field.actual(at).is_fixed()).collect();
    Floor::new(field.topology.clone(), &walls, Some(start))
}

fn dead_end_cells(floor: &Floor) -> usize {
    DeadEnds::of(floor).map_or(0, |dead_ends| dead_ends.area())
}

fn check_field_is_whole(field: &Field) {
    assert_eq!(count(field, Tile::Floor), field.free_cells() as usize);
    assert_eq!(count(field, Tile::Food), field.food.len());
    assert_eq!(count(field, Tile::Poison), field.poison.len());
    assert!(field.sweepers.iter().all(|&at| matches!(field.actual(at), Tile::Sweeper(_))));
    for snake in field.living() {
        assert_eq!(field.body(snake).count() as u32, snake.length - snake.pending_growth);
        assert_eq!(field.body(snake).last(), Some(snake.head));
    }
}

/// Whatever could kill in the next move is in sight, and was there a move before.
fn check_warnings(before: &Field, game: &Game) {
    let field = &game.field;
    for snake in field.living() {
        for at in Dir::ALL.map(|dir| field.neighbour(snake.head, dir)) {
            assert_ne!(field.tile(at), Tile::Dark);
            match field.actual(at) {
                Tile::Brick => assert_eq!(before.actual(at), Tile::Brick),
                Tile::Sweeper(_) => assert!(matches!(before.actual(at), Tile::Sweeper(_))),
                _ => {}
            }
        }
        assert!(snake.resting > 0 || !game.events.contains(&GameEvent::Flipped(snake.id)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn any_mix_of_twists_is_fair(rules in any_twisted_rules(), seed: u64, whims in prop::collection::vec(0..16usize, 0..250)) {
        let Ok(mut game) = Game::new(&rules, seed) else { return Ok(()) };
        let start = game.field.snakes[0].head;
        let mut dead_ends = dead_end_cells(&lasting_floor(&game.field, start));
        for whim in whims {
            let before = game.field.clone();
            game.step(&greedy_turns(&game, whim));
            let field = &game.field;
            check_field_is_whole(field);
            prop_assert!(!rules.twists.contains(Twist::Zen) || field.living().count() == rules.snakes());
            if game.outcome.is_some() {
                break;
            }
            check_warnings(&before, &game);
            let floor = lasting_floor(field, field.living().next().unwrap().head);
            prop_assert!(field.targets().count() > 0 && field.targets().all(|at| floor.contains(at)), "{}", field);
            prop_assert!(dead_end_cells(&floor) <= dead_ends, "{}", field);
            dead_ends = dead_end_cells(&floor);
        }
    }
}
