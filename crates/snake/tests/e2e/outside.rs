//! The frontend in the guide: it plays, also when it is built as a crate of its own.

use std::path::Path;
use std::process::Command;

use crate::rig::{Home, Terminal};
use crate::{BY_HAND, SNAKE, example};

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The guide's first block of code in `language`.
fn block(language: &str) -> String {
    let guide = std::fs::read_to_string(format!("{WORKSPACE}/docs/frontends.md")).unwrap();
    let (_, rest) = guide.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.into()
}

fn plays(home: &Home, program: &Path) {
    let mut terminal = Terminal::start(home.command(program, BY_HAND));
    terminal.wait_for("o @").send("m").wait_for("> New game").send("m");
    terminal.send("sssaaaaass").wait_for("Game over");
    assert!(terminal.quit().starts_with("Score 1, length 3") && terminal.is_restored());
}

#[test]
fn the_guide_shows_the_example_which_is_short_and_plays() {
    assert_eq!(block("rust"), include_str!("../../examples/plain.rs"));
    assert!(block("rust").lines().count() < 100);
    plays(&Home::new(), &example("plain"));
}

#[test]
fn a_crate_outside_the_workspace_builds_from_the_guide_and_plays() {
    let home = Home::new();
    home.write("Cargo.toml", block("toml").replace("../snake", WORKSPACE));
    home.write("src/main.rs", block("rust"));
    // With our lock file, profile and target folder, little has to be compiled again.
    std::fs::copy(format!("{WORKSPACE}/Cargo.lock"), home.path("Cargo.lock")).unwrap();
    let target = Path::new(SNAKE).ancestors().nth(2).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--target-dir"]).arg(target).current_dir(home.path(""));
    cargo
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", "1")
        .env("CARGO_PROFILE_DEV_DEBUG", "line-tables-only");
    let built = cargo.output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    plays(&home, &target.join("debug/snake-plain"));
}
