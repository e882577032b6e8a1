//! The examples in the guide play, and so do frontends that are crates of their own.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::rig::{Home, Process, Terminal, wait_until};
use crate::{BY_HAND, Ran, SNAKE, example};

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The guide's blocks of code in `language`.
fn blocks(language: &str) -> Vec<String> {
    let guide = std::fs::read_to_string(format!("{WORKSPACE}/docs/frontends.md")).unwrap();
    let starts =
        guide.split(&format!("```{language}\n")).skip(1).map(String::from).collect::<Vec<_>>();
    starts.iter().map(|rest| rest.split_once("```").unwrap().0.into()).collect()
}

/// Builds a crate outside the workspace, and returns its program.
fn build(home: &Home, name: &str, manifest: &str, main: &str) -> PathBuf {
    home.write("Cargo.toml", manifest.replace("../snake", WORKSPACE).replace("snake-mine", name));
    home.write("src/main.rs", main);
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
    target.join("debug").join(name)
}

fn on_pipes(home: &Home, program: &Path) -> Process {
    let mut command = home.command(program, BY_HAND);
    Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))
}

fn plays_in_a_terminal(home: &Home, program: &Path) {
    let mut terminal = Terminal::start(home.command(program, BY_HAND));
    terminal.wait_for("o @").send("m").wait_for("> New game").send("m");
    terminal.send("sssaaaaass").wait_for("Game over");
    assert!(terminal.quit().starts_with("Score 1, length 3") && terminal.is_restored());
}

#[test]
fn the_guide_shows_the_examples_as_they_are() {
    let examples = [include_str!("../../examples/pipe.rs"), include_str!("../../examples/bot.rs")];
    assert_eq!(blocks("rust"), examples);
}

#[test]
fn the_guides_frontend_builds_outside_and_keeps_results_out_of_its_output() {
    let home = Home::new();
    let program = build(&home, "snake-mine", &blocks("toml")[0], &blocks("rust")[0]);
    let mut game = on_pipes(&home, &program);
    game.0.stdin.as_mut().unwrap().write_all(b"sssaaaaass").unwrap();
    let mut frames = BufReader::new(game.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(frames.any(|line| line == "[Game over]"));

    drop(game.0.stdin.take());
    assert!(frames.all(|line| !line.contains("moves")));
    let mut told = String::new();
    game.0.stderr.take().unwrap().read_to_string(&mut told).unwrap();
    assert_eq!((game.status(), told.trim()), (Some(0), "Score 1, length 3, 10 moves. Hit a wall."));
}

#[test]
fn an_output_that_is_gone_saves_the_game_and_is_no_error() {
    let home = Home::new();
    let mut game = on_pipes(&home, &example("pipe"));
    let mut frames = BufReader::new(game.0.stdout.take().unwrap());
    frames.read_line(&mut String::new()).unwrap();
    game.0.stdin.as_mut().unwrap().write_all(b"sssaaaaa").unwrap();
    assert!(frames.lines().any(|line| line.unwrap().starts_with("Score 1")));
    // Each key brings a frame, until one finds the pipe closed.
    let exited = |game: &mut Process| {
        let _ = game.0.stdin.as_mut().unwrap().write_all(b"z");
        game.0.try_wait().unwrap()
    };
    wait_until(&mut game, exited, |_| "the exit".into());
    assert_eq!((game.status(), home.saved_games().len()), (Some(0), 1));
}

#[test]
fn the_guides_bot_plays_a_whole_game() {
    let output = Ran::of(Home::new().command(example("bot"), "")).ok();
    let result = output.lines().last().unwrap();
    let score: u32 =
        result.strip_prefix("Score ").unwrap().split(',').next().unwrap().parse().unwrap();
    assert!(score >= 40 && !result.contains("unfinished"), "{output}");
}

#[test]
fn the_terminal_example_is_short_and_plays() {
    assert!(include_str!("../../examples/plain.rs").lines().count() < 100);
    plays_in_a_terminal(&Home::new(), &example("plain"));
}

#[test]
fn the_frontend_from_the_guide_of_0_1_0_plays_after_the_changelogs_one_step() {
    let old =
        "fn watch(&mut self, alarm: PipeReader) -> bool {\n        self.keyboard.watch(alarm)";
    let new = "fn waker(&mut self) -> Option<snake_core::Waker> {\n        self.keyboard.waker()";
    let main = include_str!("../fixtures/frontend-0.1.0.rs").replace(old, new);
    let manifest = blocks("toml")[0].clone()
        + "crossterm = { version = \"0.29\", default-features = false }\n"
        + "snake-tty = { path = \"../snake/crates/snake-tty\" }\n";
    let home = Home::new();
    plays_in_a_terminal(&home, &build(&home, "snake-plain", &manifest, &main));
}
