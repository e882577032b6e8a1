//! Writes to standard output and error. Nothing here panics when they are closed, as `println!`
//! does, and nothing from a file gets through as an escape sequence.

use std::collections::VecDeque;
use std::io::{ErrorKind, Write, stderr, stdout};
use std::process::ExitCode;

use anyhow::{Context, Error, Result};
use snake_core::Console;

/// The result lines that wait for the console at most. A screen saver would gather thousands.
const MAX_WAITING: usize = 20;

/// Prints each game's result line where and when the frontend allows.
pub(crate) struct ResultLines {
    console: Console,
    waiting: VecDeque<String>,
}

impl ResultLines {
    pub fn new(console: Console) -> Self {
        Self { console, waiting: VecDeque::new() }
    }

    pub fn push(&mut self, line: String) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(line);
        if self.console != Console::Borrowed {
            self.flush();
        }
    }

    /// Prints the lines that wait. The frontend must have let go of the console.
    pub fn flush(&mut self) {
        for line in self.waiting.drain(..) {
            if self.console == Console::OwnsStdout {
                tell(&line);
            } else {
                // After a hang-up there is nobody to tell.
                let _ = print(&line);
            }
        }
    }
}

/// Prints lines of output.
pub(crate) fn print(text: &str) -> Result<()> {
    print_raw((printable(text) + "\n").as_bytes())
}

/// Prints `bytes` as they are. A reader that has had enough, such as `head`, is no error.
pub(crate) fn print_raw(bytes: &[u8]) -> Result<()> {
    match stdout().write_all(bytes) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints lines on standard error.
pub(crate) fn tell(text: &str) {
    let _ = writeln!(stderr(), "{}", printable(text));
}

pub(crate) fn warn(problem: &Error) {
    tell(&format!("warning: {problem:#}"));
}

/// Reports `error`, and gives the exit status for it.
pub(crate) fn fail(error: &Error) -> ExitCode {
    let Some(usage) = error.downcast_ref::<clap::Error>() else {
        tell(&format!("error: {error:#}"));
        return ExitCode::FAILURE;
    };
    if !usage.use_stderr() {
        return ExitCode::from(u8::from(usage.print().is_err()));
    }
    // Clap spreads cause and tip over paragraphs, and adds the usage. Two lines are enough.
    let text = usage.to_string();
    let mut parts = text.split("\n\n").map(|part| part.split_whitespace().collect::<Vec<_>>());
    let cause = parts.next().unwrap_or_default().join(" ");
    let tip = parts.find(|words| words.first() == Some(&"tip:")).map(|words| words.join(" "));
    tell(&format!("{cause}\n{}", tip.as_deref().unwrap_or("For all the options, use --help.")));
    ExitCode::from(2)
}

fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "?")
}
