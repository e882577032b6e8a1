//! Stages, the daily game, races and replays.

use snake_app::headless::{self, Step, Text};
use snake_core::Dir;

use crate::play;

/// The keys of a stage's stored run, each in time for its move.
fn stored_run(handle: &str, millis: u32) -> String {
    let path =
        format!("{}/../snake-data/tests/stage-runs/{handle}.toml", env!("CARGO_MANIFEST_DIR"));
    let run = snake_data::Replay::parse(&std::fs::read_to_string(path).unwrap()).unwrap();
    let keys: Vec<&str> = run.playback().map(|turns| turns[0].name()).collect();
    format!("{} {} {} {millis}", keys[0], millis / 2, keys[1..].join(&format!(" {millis} ")))
}

#[test]
fn a_stage_gives_its_stars_and_leads_to_the_next() {
    let won = format!("c enter {}", stored_run("first-bite", 200));
    assert!(play("", &won).says("Bonuses: 3 of 3 yes"), "{}", play("", &won).text.0);
    assert!(play("", &format!("{won} enter")).says("A star follows every fifth food"));
    let list = play("", &format!("{won} esc"));
    assert!(
        list.says("1. First bite 3/3")
            && list.says("3. Hedges 0/3")
            && list.says("4. Round the world locked")
    );
    assert!(play("", "c s enter").says("[Campaign 0/90]"));
}

#[test]
fn a_crash_on_a_stage_retries_by_itself() {
    let failed = play("--speed 50 --wrap", "c enter up 2500");
    assert!(failed.says("Hit a wall   Steer to start") && failed.says("Move 0"));
    assert!(play("", "c enter right 5000").says("The exit was not open yet"));
}

#[test]
fn a_ghost_shows_the_lead_and_touches_nothing() {
    let race = |keys: &str| play("20 7 --food 130 --speed 10", &format!("up 2000 g {keys}"));
    assert!(play("--speed 10", "up 2000 g down 250").says("~"));
    assert!(race("down 50").says("Ahead 0"));
    assert!(race("up 2000").says("Level with the ghost"));
    assert!(race("right 3000").says("You beat the ghost by"));
}

#[test]
fn a_replay_winds_back_to_the_same_positions() {
    let watch = "up 2000 m ssssss enter s enter";
    let at = |keys: &str| {
        play("20 15 --food 40 --twist poison,runaway --speed 10", &format!("{watch} {keys}")).text.0
    };
    assert_eq!(at("5000 left , left"), at("10 p b . . . . ."));
    assert!(at("5000 b").contains("Move 0"));
}

#[test]
fn a_daily_game_ends_the_run_with_a_line_to_share() {
    let script = [Step::key('t'), Step::key('\n'), Step::arrow(Dir::Up), Step::wait(9000)];
    let lines = headless::play("", &script, &mut Text::default()).unwrap();
    assert!(
        lines[1].starts_with("Snake daily 1970-01-01 (Pond + ") && lines[1].ends_with("streak 1"),
        "{lines:?}"
    );
}
