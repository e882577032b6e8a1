//! Twists, the campaign, the daily game, races and matches, through the real binary and its files.

use serde_json::Value;

use crate::rig::{Home, Terminal};

/// Starts a game without waiting for the usual hints, which a line about the game crowds out.
fn start(home: &Home, args: &str) -> Terminal {
    Terminal::start(home.snake(args))
}

fn json(home: &Home, args: &str) -> Value {
    serde_json::from_str(&home.run(args).ok()).unwrap()
}

#[test]
fn a_game_with_twists_is_saved_resumed_and_checked() {
    let home = Home::new();
    home.write("config/snake/config.toml", "twists = [\"Dark\", \"zen\"]");
    assert!(home.run("config").ok().contains("twists = \"dark,zen\""));
    let mut terminal =
        start(&home, "--mode pocket --food 100 --seed 1 --twist poison --twist clock,powers");
    terminal.wait_for("Time 60").send("d").wait_for_no("Score 0");
    let left = terminal.quit();
    assert!(left.starts_with(&home.run("replay last --check").ok()));
    assert!(home.run("resume --list").ok().contains("poison+powers+clock"));
    start(&home, "resume").wait_for("Paused").wait_for("Time");
    start(&home, "--twist none").wait_for("Score 0  Length 4");
}

#[test]
fn racing_a_stored_run_plays_its_stage_and_only_open_stages_are_played_by_number() {
    let home = Home::new();
    let stages = json(&home, "campaign --list --json");
    assert_eq!(stages.as_array().unwrap().len(), 30);
    assert_eq!((&stages[0]["open"], &stages[1]["open"]), (&true.into(), &false.into()));
    start(&home, &format!("--level {}", stages[6]["level"].as_str().unwrap())).wait_for("To eat");
    start(&home, "campaign").wait_for("Eat until the exit opens");

    let run = concat!(env!("CARGO_MANIFEST_DIR"), "/../snake-data/tests/stage-runs/hedges.toml");
    start(&home, &format!("race {run}")).wait_for("Ahead 0").wait_for("To eat");

    let finished = r#"{"stage":"first-bite","finished":true,"every_bonus":true,"within_par":false,"moves":900}"#;
    home.write("data/snake/progress.jsonl", format!("{{\"format\":1}}\n{finished}\n"));
    assert_eq!(json(&home, "campaign --list --json")[0]["stars"], 2);
    start(&home, "campaign 3").wait_for("Go round the ends");
    home.run("campaign 4").fails(1, "stage 4 is not open yet");
}

#[test]
fn a_daily_game_is_kept_and_can_be_saved_and_raced() {
    let home = Home::new();
    let before = json(&home, "daily --date 2027-03-01 --json");
    assert!(before["best"].is_null() && before["seed"].is_u64());
    let mut terminal = start(&home, "daily --date 2027-03-01");
    terminal.wait_for("Steer to start").send("s").wait_for("Game over");
    terminal.send("x").wait_for("Replay saved as").quit();

    let after = json(&home, "daily --date 2027-03-01 --json");
    assert!(after["line"].as_str().unwrap().starts_with("Snake daily 2027-03-01"));
    let files = std::fs::read_dir(home.path("data/snake/replays")).unwrap();
    let saved = files
        .map(|file| file.unwrap().path())
        .find(|path| path.to_string_lossy().contains("-daily-"))
        .unwrap();
    start(&home, &format!("race {}", saved.display())).wait_for("Ahead 0");
    home.run("daily --date 2027-02-30").fails(2, "YYYY-MM-DD");
}

#[test]
fn a_match_that_is_quit_between_rounds_resumes_with_its_tally() {
    let home = Home::new();
    let mut terminal = home.play("--players 2 --speed 50 --rounds 2");
    terminal.send("\x1b[A").wait_for("Starting in").wait_for("P2 takes the round");
    assert!(terminal.quit().contains("The game is saved"));
    let mut resumed = home.play("resume");
    resumed.wait_for("P2 0 ★☆").send("\x1b[A").wait_for("P2 wins the match").quit();
    assert_eq!(home.run("resume --list").ok().trim(), "No saved games.");
}
