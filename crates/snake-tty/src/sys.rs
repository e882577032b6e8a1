//! The calls to the operating system. Each platform's module gives the same `Keyboard` and `Flow`,
//! and `Capabilities::detect`.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use anyhow::{Result, ensure};
use snake_core::{Event, Input, Point, PointerAction, Waker};

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub use platform::{Flow, Keyboard, LINE_FEED_KEEPS_COLUMN, SAFE_WRITE, output};

/// What [`check`] looks for, for a [`Launcher`](snake_core::Launcher).
pub const NEEDS: &str = "a terminal";

/// Something that the terminal sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Report {
    Event(Event),
    /// What the mouse did, at this character.
    Pointer(PointerAction, Point),
}

impl Keyboard {
    /// Send this on taking the terminal: it then reports focus, and marks pasted text.
    pub const REPORTS_ON: &str = "\x1b[?1004h\x1b[?2004h";
    /// Send this before giving the terminal back.
    pub const REPORTS_OFF: &str = "\x1b[?2004l\x1b[?1004l";
}

impl Input for Keyboard {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        Ok(match self.next_report(timeout)? {
            Some(Report::Event(event)) => Some(event),
            _ => None,
        })
    }

    fn waker(&mut self) -> Option<Waker> {
        self.new_waker()
    }
}

/// Says why this is no terminal to play in, if it is not.
pub fn check() -> Result<()> {
    ensure!(stdin().is_terminal(), "standard input is not a terminal; run without `<` or a pipe");
    ensure!(stdout().is_terminal(), "standard output is not a terminal; run without `>` or a pipe");
    platform::check_type()
}
