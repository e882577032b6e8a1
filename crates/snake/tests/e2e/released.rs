//! What players stored with a release opens, whole. The files in `fixtures/` never change.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::rig::{Home, Terminal};

/// Written by release 0.1.0: one player's folders, and replays with the line that each gave.
const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0");

fn home_of_the_release() -> Home {
    let home = Home::new();
    let copied =
        Command::new("cp").arg("-R").arg(format!("{RELEASE}/.")).arg(home.path("")).status();
    assert!(copied.unwrap().success());
    home
}

fn names_in(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn every_replay_gives_the_line_that_it_gave_then() {
    let home = home_of_the_release();
    let lines: BTreeMap<String, String> = serde_json::from_str(&home.read("results.json")).unwrap();
    assert_eq!(lines.len(), names_in(&home, "replays").len());
    for (name, line) in lines {
        assert_eq!(home.run(&format!("replay replays/{name} --check")).ok().trim(), line);
    }
}

#[test]
fn the_settings_scores_and_best_games_are_all_there() {
    let home = home_of_the_release();
    let settings = home.run("config").ok();
    for line in ["theme = \"contrast\"", "food = 40", "quit = [\"x\"]", "player2.left = [\"q\"]"] {
        assert!(settings.contains(line), "{settings}");
    }
    let listed: Vec<Value> = serde_json::from_str(&home.run("scores --json").ok()).unwrap();
    let file = home.read("data/snake/scores.jsonl");
    let stored: Vec<Value> = file.lines().skip(1).map(|line| line.parse().unwrap()).collect();
    assert!(listed.len() == stored.len() && stored.iter().all(|entry| listed.contains(entry)));

    for name in names_in(&home, "data/snake/replays") {
        let line = home.run(&format!("replay data/snake/replays/{name} --check")).ok();
        let is_its_entry = |entry: &Value| {
            line.starts_with(&format!("Score {}, length {}, ", entry["score"], entry["length"]))
        };
        assert!(stored.iter().any(is_its_entry), "{name}: {line}");
    }
}

#[test]
fn each_saved_game_resumes_and_is_saved_again_as_the_same_game() {
    for name in names_in(&home_of_the_release(), "data/snake/left") {
        let home = home_of_the_release();
        for other in names_in(&home, "data/snake/left").iter().filter(|other| **other != name) {
            fs::remove_file(home.path(&format!("data/snake/left/{other}"))).unwrap();
        }
        let (line, scores) = (home.saved_games(), home.scores());
        let mut terminal = Terminal::start(home.snake("resume"));
        assert_eq!(terminal.wait_for("Paused").send("x").status(), Some(0));

        assert!(home.read(&format!("data/snake/left/{name}")).contains("format = 2"));
        assert_eq!(home.saved_games(), line);
        // It took the place of its own entry, so its table has the name that it had.
        assert_eq!(home.scores().len(), scores.len());
    }
}

#[test]
fn a_file_with_every_key_of_each_format_opens() {
    let home = Home::new();
    home.write("data/snake/scores.jsonl", include_str!("../fixtures/scores-1.jsonl"));
    home.write("config/snake/config.toml", include_str!("../fixtures/config-1.toml"));
    home.write("data/snake/left/facb32e59758b657.toml", include_str!("../fixtures/left-1.toml"));
    home.write("data/snake/levels/yard.nsnake", include_str!("../fixtures/level-1.nsnake"));
    home.write("replay", include_str!("../fixtures/replay-1.toml"));
    assert_eq!(home.scores(), [1, 0]);
    assert!(home.run("config").ok().contains("level = \"yard\"\nwrap = true\nfood = 3"));
    assert_eq!(
        home.run("replay replay --check").ok().trim(),
        "Score 237, length 24, 103 moves. Bit your own tail."
    );
    // `Best` shows that the table's name has not changed.
    home.play("resume").wait_for("Paused").wait_for("Score 0  Length 2  Best 1");
}
