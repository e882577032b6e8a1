//! The Windows build under wine. `cargo xtask ports` builds it, and runs these.

use std::env;
use std::process::{Command, Stdio};

use snake_core::Size;

use crate::Ran;
use crate::rig::{Desktop, Home, Process, Terminal, wait_until};

/// As `BY_HAND`, on a board full of food. Six moves up end it.
const GAME: &str = "--mode pocket --speed 0.5 --seed 1 --food 140";
const RESULT: &str = "Score 5, length 7, 6 moves. Hit a wall.";

/// The game with its AppData and its user's folder in `home`.
fn wine(home: &Home, args: &str) -> Command {
    let [exe, prefix] = ["SNAKE_EXE", "WINEPREFIX"]
        .map(|name| env::var(name).expect("run this by cargo xtask ports"));
    // The prefix is the tests' own. A session left there by an earlier test would keep its display.
    home.command("wineserver", "--kill").env("WINEPREFIX", &prefix).status().unwrap();
    // wine sets these two itself, so they are set again inside it.
    let folder = format!("Z:{}", home.path("").display()).replace('/', "\\");
    let script = format!(
        "set APPDATA={folder}AppData&& set USERPROFILE={folder}user&& Z:{} {args}",
        exe.replace('/', "\\")
    );
    // Ctrl-C ends cmd at once, and Linux then hangs up on the game, which Windows would not do.
    let mut command = home.command("env", "--ignore-signal=HUP wine cmd /c");
    command.arg(script).env("WINEPREFIX", prefix).env("WINEDEBUG", "-all");
    command.env_remove("XDG_DATA_HOME").env_remove("XDG_CONFIG_HOME");
    command
}

fn wait_for_file(home: &Home, name: &str) {
    wait_until(&mut (), |_| home.path(name).exists().then_some(()), |_| name.into());
}

#[test]
#[ignore = "needs the Windows build and wine"]
fn a_game_in_the_window_ends_as_it_does_here() {
    let (home, desktop) = (Home::new(), Desktop::start(Size::new(900, 760)).managed());
    let mut command = wine(&home, &format!("{GAME} --frontend window"));
    command.stdin(Stdio::null());
    let mut game: Process = desktop.run(command);
    desktop.with(&desktop.window("^Snake$"), "windowactivate", "");
    // Keys that come before wine has given the window the focus are lost, and later ones do no harm.
    let scores = home.path("AppData/snake/scores.jsonl");
    wait_until(
        &mut (),
        |_| {
            desktop.press("Up");
            scores.exists().then_some(())
        },
        |_| "the end".into(),
    );
    desktop.press("q");
    assert_eq!(game.status(), Some(0));
    assert_eq!(home.run("replay AppData/snake/replays/last.toml --check").ok().trim(), RESULT);
}

#[test]
#[ignore = "needs the Windows build and wine"]
fn a_game_on_the_console_takes_keys_and_prints_its_result() {
    let home = Home::new();
    let mut terminal = Terminal::start(wine(&home, GAME));
    terminal.wait_for("quit");
    terminal.send("wwwwww");
    wait_for_file(&home, "AppData/snake/scores.jsonl");
    terminal
        .send("q")
        .wait("the result", |it| it.text().replace('\n', "").contains(RESULT).then_some(()));
}

#[test]
#[ignore = "needs the Windows build and wine"]
fn ctrl_c_saves_the_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(wine(&home, GAME));
    terminal.wait_for("quit");
    terminal.send("w");
    // wine makes a signal of Ctrl-C, which would overtake the keys.
    terminal.wait("play", |it| it.text().replace('\n', "").contains("pause").then_some(()));
    terminal.send("\x03");
    wait_for_file(&home, "AppData/snake/replays/last.toml");
    assert!(home.run("replay AppData/snake/replays/last.toml --check").ok().contains("unfinished"));
    wait_for_file(&home, "AppData/snake/left");
}

/// Beside a window the console is not raw, so Ctrl-C comes to the handler that a closed console does.
#[test]
#[ignore = "needs the Windows build and wine"]
fn a_control_event_saves_the_game() {
    let (home, desktop) = (Home::new(), Desktop::start(Size::new(900, 760)));
    let mut command = wine(&home, "--frontend window --autopilot --record demo.toml");
    command.env("DISPLAY", &desktop.display);
    let mut terminal = Terminal::start(command);
    desktop.window("^Snake$");
    terminal.wait_for("Faster");
    terminal.listen(std::time::Duration::from_secs(1));
    terminal.send("\x03");
    wait_for_file(&home, "demo.toml");
}

#[test]
#[ignore = "needs the Windows build and wine"]
fn what_was_stored_under_the_home_folder_moves_to_app_data() {
    let home = Home::new();
    home.write("user/.config/snake/config.toml", "theme = 'light'");
    home.write("user/.local/share/snake/scores.jsonl", include_str!("../fixtures/scores-1.jsonl"));
    assert!(Ran::of(wine(&home, "config")).out.contains("theme = \"light\""));
    assert_eq!(home.read("AppData/snake/scores.jsonl"), include_str!("../fixtures/scores-1.jsonl"));
    assert!(!home.path("user/.local/share/snake").exists());
}
