//! How the game feels, to the millisecond: steering, pace, pauses and effects.

use snake_app::headless::{self, Step, Text};
use snake_core::{Dir, EffectKind, Point, Size};

use crate::play;

/// At ten moves a second, the first of them with the first key.
#[track_caller]
fn check(script: &str, moves: &str) {
    assert_eq!(play("40 40 --speed 10", script).moves(), moves);
}

#[test]
fn steering() {
    check("5000", "");
    check("right 10 up left 200", ">^<");
    check("left 10 left 200", ">>>");
    check(&format!("right 10 {} 500", "down right ".repeat(10)), ">v>vvv");
    check(&format!("{} up 100", "right 33 ".repeat(15)), ">>>>>^");
    check("W 10 A 100 s 100 L 100", "^<v>");
    check("'5 500", "");
    check("'8 10 '4 100 '2 100 '6 100", "^<v>");
}

#[test]
fn the_head_faces_its_new_way_before_it_moves() {
    let seen = play("--speed 1", "right 10 up");
    assert_eq!((seen.moves().as_str(), seen.facing), (">", Some(Dir::Up)));
}

#[test]
fn a_stop_gives_time_for_bearings_and_steering_goes_on_at_once() {
    check("right 10 P up 5000 p 799", ">");
    check("right 10 p up 5000 p 900", ">>>");
    check("right 10 p 5000 p 10 up", ">^");
    check("right 10 m 5000 m 799", ">");
    check("right 10 p held-p held-p held-p 5000", ">");
    for cause in ["resize", "blur"] {
        assert!(play("", &format!("right 10 {cause} 5000")).says("[Paused]"));
        check(&format!("right 10 {cause} 5000 down"), ">v");
        assert!(!play("--autopilot", &format!("500 {cause} 500")).says("[Paused]"));
    }
}

#[test]
fn a_stalled_machine_plays_no_burst() {
    check("right 10 stall 99", ">>");
}

#[test]
fn a_late_turn_at_a_wall_is_saved_and_a_later_one_is_not() {
    // The fatal move is due after 200 ms.
    let late = |delay: u32| play("5 5 --speed 10", &format!("right {} up 10", 200 + delay));
    assert_eq!(late(60).moves(), ">>^");
    assert!(late(120).says("[Game over]"));
    // A turn into the wall can be taken back too.
    assert_eq!(play("9 5 --speed 10", "up 110 right 100 up 120 right").moves(), "^^>>");
    assert!(play("9 5 --speed 10 --players 2", "up 2400").says("takes the round]"));
}

#[test]
fn arrows_after_a_crash_leave_the_result_up() {
    assert!(play("5 5 --speed 10", "up 400 left up w 1000").says("Hit a wall"));
    assert!(play("5 5 --speed 10", "up 400 enter").says("Steer to start"));
}

#[test]
fn the_pace_does_not_drift_and_a_pause_draws_nothing() {
    let seen = play("500 5 --speed 7", "right 30001");
    assert_eq!((seen.moves().len(), seen.frames), (211, 212));
    assert_eq!(play("", "right 10 p 10 60000").frames, play("", "right 10 p 10").frames);
    let fast = play("500 5 --speed 1000", "right 160");
    assert!(fast.heads[0].x > 250 + 144 && fast.frames < 15);
}

#[test]
fn the_modes() {
    let modes = [
        ("classic", Size::new(24, 18), 4, 140),
        ("arcade", Size::new(38, 20), 4, 90),
        ("fullscreen", Size::new(31, 17), 8, 300),
        ("pocket", Size::new(15, 10), 2, 1000),
        ("pixel", Size::new(28, 28), 1, 500),
        ("marathon", Size::new(50, 50), 7, 1000),
    ];
    for (mode, size, length, millis) in modes {
        let after = |script: &str| play(&format!("--mode {mode}"), script);
        let ready = after("");
        assert!(
            ready.says(&format!("Length {length} ")) && ready.heads == [size.centre()],
            "{mode}"
        );
        assert_eq!(after(&format!("up {}", millis - 1)).moves(), "^", "{mode}");
        assert_eq!(after(&format!("up {millis}")).moves(), "^^", "{mode}");
    }
    assert_eq!(play("--mode marathon", "").facing, Some(Dir::Up));
    assert_eq!(play("--mode pocket", "right 1 right 1 left 1 up").moves(), ">>^");
    let periods = |mode: usize| {
        [0, 1, 999].map(|eaten| snake_core::Mode::ALL[mode].pace.period(eaten).as_millis())
    };
    assert_eq!([periods(0), periods(3)], [[140, 138, 70], [1000, 950, 300]]);
    for dir in Dir::ALL {
        assert_eq!(play("--mode pixel", dir.name()).heads, [Point::new(14, 14).step(dir)]);
    }
}

#[test]
fn every_tenth_food_sets_off_a_shower() {
    assert_eq!(play("--autopilot --speed 20", "40000").showers[..3], [14, 24, 34]);
    assert!(play("--autopilot --speed 20 --no-animation", "40000").showers.is_empty());
}

#[test]
fn the_autopilot_starts_again_by_itself() {
    let results =
        headless::play("6 6 --autopilot --speed 1000", &[Step::wait(8000)], &mut Text::default());
    assert_eq!(
        results.unwrap().iter().filter(|line| line.ends_with("Filled the board.")).count(),
        3
    );
}

#[test]
fn space_restarts_unless_it_was_a_late_try_to_pause() {
    assert!(play("5 5 --speed 10", "up 400 space").says("Hit a wall"));
    assert!(play("5 5 --speed 10", "up 2000 space").says("Steer to start"));
}

#[test]
fn the_hurry_key_makes_the_next_move_at_once() {
    assert_eq!(play("--speed 1", "right 10 f 10 f 10").moves(), ">>>");
}

#[test]
fn passing_the_record_and_filling_the_board_have_their_moments() {
    // The first game eats three foods on its way up, and the second more on its way right.
    let first = "up 2000";
    assert!(!play("20 7 --food 130", first).effects.contains(&EffectKind::Record));
    let second = play("20 7 --food 130", &format!("{first} enter right 3000"));
    assert!(second.effects.contains(&EffectKind::Record) && second.says("New record, by"));
    assert!(play("6 6 --autopilot --speed 50", "9000").effects.contains(&EffectKind::Win));
}

#[test]
fn the_last_key_of_a_flips_beat_steers_the_new_head() {
    // Each cell holds food, so the first move eats. The tail is three cells behind the start.
    let seen = play("20 9 --twist flip --food 170 --speed 10", "right 100 down 100 up 550");
    assert_eq!(seen.path[..2], [Point::new(10, 4), Point::new(7, 4)]);
    // It went up, ate and flipped again, which left its tail above the row.
    assert!(seen.says("*v*"), "{}", seen.text.0);
}
