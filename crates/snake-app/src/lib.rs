//! The host for a desktop: the command line, the loop, the clock, signals and files, around the
//! state machine of `snake-ui`. A frontend's whole `main` is one call:
//!
//! ```no_run
//! # mod my_frontend { pub const LAUNCHER: snake_core::Launcher = snake_core::Launcher::new("mine", |_| anyhow::bail!("")); }
//! fn main() -> std::process::ExitCode {
//!     snake_app::main(&[my_frontend::LAUNCHER])
//! }
//! ```
//!
//! [`headless`] plays scripted games without a clock, and [`check`] tests a frontend against the
//! contract.

// The command line.
mod cli;
mod commands;
mod console;
mod simulate;

// A game on screen.
mod frame_timer;
mod frontends;
mod launch;
mod run;
mod signals;
mod speaker;

// The disk.
mod files;
mod levels;
mod saver;

// For the authors of frontends.
pub mod check;
pub mod headless;

use std::process::ExitCode;

use snake_core::Launcher;

pub use cli::command;
pub use frontends::NotBuilt;

/// Reads the command line and does what it says, with one of `frontends`.
///
/// The default is the first one whose [check](Launcher::check) passes, and that opens.
pub fn main(frontends: &[Launcher]) -> ExitCode {
    let cli = cli::parse(frontends, std::env::args_os());
    cli.and_then(|cli| commands::run(cli, frontends)).unwrap_or_else(|error| console::fail(&error))
}
