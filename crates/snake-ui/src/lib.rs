//! The screens and the game in play, as a state machine that any host can drive.
//!
//! A host sends each [`Message`] to [`Ui::update`] with the time, carries out the [`Command`]s
//! that come back, draws [`Ui::scene`], and sleeps until [`Ui::next_wake`]:
//!
//! ```
//! use std::time::Duration;
//!
//! use snake_core::{Dir, Event, Key};
//! use snake_ui::{Command, Message, Ui, UiConfig};
//!
//! let mut ui = Ui::new(UiConfig::default())?;
//! let mut commands = ui.update(Duration::ZERO, Event::Key(Key::Arrow(Dir::Up)).into());
//! while let Some(now) = ui.next_wake() {
//!     commands.extend(ui.update(now, Message::Tick));
//! }
//! assert_eq!(ui.scene().panel.unwrap().title, "Game over");
//! assert!(commands.iter().any(|it| matches!(it, Command::Print(line) if line.ends_with("wall."))));
//! # anyhow::Ok(())
//! ```
//!
//! It touches no file, clock or thread, so it runs in a browser, an engine, a bot or a test.
//! `snake-app` is the host for a desktop.

#![forbid(unsafe_code)]
#![forbid(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod effects;
mod feedback;
mod hints;
mod message;
mod pointer;
mod round;
mod scene;
mod screens;
mod series;
mod session;
mod status;
mod ui;
mod words;

pub use message::{Command, Message, Platform, ShareOutcome, SoundSupport, StartWith, UiConfig};
pub use ui::Ui;
pub use words::{daily_line, result_line};
