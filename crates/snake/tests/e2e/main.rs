//! The real binary: in a pseudo-terminal, in a window under Xvfb, and on the command line.
//! Tests wait for what is on the screen, never for a fixed time.

#![allow(clippy::unwrap_used)]

#[path = "../rig/mod.rs"]
mod rig;

mod challenges;
mod commands;
mod files;
mod games;
mod mouse;
mod nothing_lost;
mod outside;
mod released;
mod sound;
mod terminal;
mod unusual_terminals;
mod window;
mod wine;

use std::path::{Path, PathBuf};
use std::process::Command;

use rig::{Home, Terminal};

/// A test in each terminal frontend for each function, which takes a home and the frontend's name.
macro_rules! in_both {
    ($($case:ident)*) => {
        mod termios { $(#[test] fn $case() { super::$case(&super::Home::new(), "termios") })* }
        mod ncurses { $(#[test] fn $case() { super::$case(&super::Home::new(), "ncurses") })* }
    };
}
use in_both;

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

/// A game that moves with each key and otherwise takes two seconds, so that keys alone decide it.
const BY_HAND: &str = "--mode pocket --speed 0.5 --seed 1";

/// What a command printed, and its exit status.
#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    fn of(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }

    /// Its output, once it is seen to have worked without complaint.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""));
        self.out
    }

    /// Checks that it failed with `status`, and with a short message that holds `cause`.
    #[track_caller]
    fn fails(self, status: i32, cause: &str) {
        assert!(self.status == Some(status) && self.err.contains(cause), "{self:?}");
        assert!(self.err.lines().count() <= 2 && !self.err.contains('\x1b'), "{self:?}");
    }
}

impl Home {
    fn snake(&self, args: &str) -> Command {
        self.command(SNAKE, args)
    }

    fn run(&self, args: &str) -> Ran {
        Ran::of(self.snake(args))
    }

    /// Starts a game in a terminal, and waits for its first frame.
    #[track_caller]
    fn play(&self, args: &str) -> Terminal {
        let mut terminal = Terminal::start(self.snake(args));
        terminal.wait_for("q quit");
        terminal
    }

    /// A shell that runs `script`, in which `$0` is the binary.
    fn shell(&self, script: &str) -> Command {
        let mut command = self.command("sh", "-c");
        command.args([script, SNAKE]);
        command
    }

    /// The game under strace, which brings about `fault`, such as `fsync:signal=KILL:when=2`.
    fn traced(&self, fault: &str, args: &str) -> Command {
        let calls = fault.split(':').next().unwrap();
        let strace = format!("-f -o /dev/null -e trace={calls} -e inject={fault}");
        self.command("strace", &format!("{strace} {SNAKE} {args}"))
    }

    /// The `trial` example, for a frontend.
    fn trial(&self, frontend: &str, trial: &str) -> Command {
        let mut command = self.command(example("trial"), "");
        command.env("FRONTEND", frontend).env("TRIAL", trial);
        command
    }

    /// The keys that the `trial` example has asked for.
    fn keys_asked_for(&self) -> Option<String> {
        Some(std::fs::read_to_string(self.path("keys")).ok()?.strip_suffix('\n')?.into())
    }
}

impl Terminal {
    /// Moves down an open list to the row with this label, and presses Enter.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let steps = self.wait(label, |it| {
            let text = it.text();
            let row = |mark: &str| text.lines().position(|line| line.contains(mark));
            row(&format!(" {label} "))?.checked_sub(row("│►")?)
        });
        self.send(&("\x1b[B".repeat(steps) + "\r"))
    }

    /// Quits, and returns what is left on the screen.
    #[track_caller]
    fn quit(&mut self) -> String {
        assert_eq!(self.send("q").status(), Some(0));
        self.screen().contents().trim().into()
    }
}

fn example(name: &str) -> PathBuf {
    let path = Path::new(SNAKE).with_file_name("examples").join(name);
    assert!(path.exists(), "build the examples first: cargo test --workspace does");
    path
}
