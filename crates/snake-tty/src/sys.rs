//! The calls to the operating system. Each platform's module gives the same `Keyboard` and `Flow`,
//! and `Capabilities::detect`.

#[cfg(unix)]
mod unix;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::{Result, ensure};

#[cfg(unix)]
use unix as platform;

pub use platform::{Flow, Keyboard, SAFE_WRITE};

/// What [`check`] looks for, for a [`Launcher`](snake_core::Launcher).
pub const NEEDS: &str = "a terminal";

/// Says why this is no terminal to play in, if it is not.
pub fn check() -> Result<()> {
    ensure!(stdin().is_terminal(), "standard input is not a terminal; run without `<` or a pipe");
    ensure!(stdout().is_terminal(), "standard output is not a terminal; run without `>` or a pipe");
    platform::check_type()
}
