//! Everything between the rules and a frontend: screens, keys, pacing, the loop, the command line
//! and the stored files. A frontend's whole `main` is one call:
//!
//! ```no_run
//! # mod my_frontend { pub const LAUNCHER: snake_core::Launcher = snake_core::Launcher::new("mine", |_| anyhow::bail!("")); }
//! fn main() -> std::process::ExitCode {
//!     snake_app::main(&[my_frontend::LAUNCHER])
//! }
//! ```
//!
//! [`headless`] plays scripted games without a clock, and [`check`] puts a frontend through its
//! paces.

use snake_data::{bindings, level, replay, scores, settings, version, words};
use snake_ui::{app, play};

// The world outside.
mod cli;
mod commands;
mod console;
mod frontends;
mod launch;
mod run;
mod signals;
mod simulate;
mod store;

// For the authors of frontends.
pub mod check;
pub mod headless;

use std::process::ExitCode;

use snake_core::Launcher;

pub use cli::command;
pub use frontends::NotBuilt;

/// Reads the command line and does what it says, with one of `frontends`.
///
/// The default is the first one whose [check](Launcher::check) passes.
pub fn main(frontends: &[Launcher]) -> ExitCode {
    let cli = cli::parse(frontends, std::env::args_os());
    cli.and_then(|cli| commands::run(cli, frontends)).unwrap_or_else(|error| console::fail(&error))
}
