//! What Snake keeps: levels, settings, replays, scores and progress, as values and as text.
//!
//! A [`Store`] decides what is kept when. It takes a [`Request`] from the UI, answers with
//! [`Reply`] messages, and works on any [`Storage`]: files, a browser's, or [`MemoryStorage`].
//! This crate itself touches no file, clock or thread.

#![forbid(unsafe_code)]
#![forbid(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod bindings;
mod challenge;
mod colours;
mod date;
mod format;
mod ledger;
mod level;
mod progress;
mod replay;
mod scores;
mod settings;
mod setup;
mod storage;
mod store;
pub mod text;

pub use bindings::{Action, Bindings, KeyPreset, KeyboardLayout, key_name, parse_key};
pub use challenge::{Challenge, Chapter, StageId};
pub use colours::Colours;
pub use date::Date;
pub use format::NewerFormat;
pub use level::{Level, Stage};
pub use progress::{Achievement, DayResult, Progress, StageResult, Stars};
pub use replay::{GameId, Playback, Replay, Summary, Tally, Turns};
pub use scores::{Entry, Scores, Table};
pub use settings::{Choice, Lookup, Setting, Settings, SettingsFile};
pub use setup::{BOARD_NAMES, Setup, Speed};
pub use storage::{Folder, Listed, MemoryStorage, Slot, Storage};
pub use store::{Occasion, Reply, Request, SavedGame, Store};
