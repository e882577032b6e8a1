//! What Snake keeps: levels, settings, replays and scores, as values and as text.
//!
//! A [`Store`] decides what is kept when. It takes a [`Request`] from the UI, answers with
//! [`Reply`] messages, and works on any [`Storage`]: files, a browser's, or [`MemoryStorage`].
//! This crate itself touches no file, clock or thread.

#![forbid(unsafe_code)]
#![forbid(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod bindings;
mod colours;
mod format;
mod level;
mod replay;
mod scores;
mod settings;
mod setup;
mod storage;
mod store;
pub mod text;

pub use bindings::{Action, Bindings, KeyPreset, KeyboardLayout, key_name, parse_key};
pub use colours::Colours;
pub use format::NewerFormat;
pub use level::Level;
pub use replay::{GameId, Playback, Replay, Summary, Turns};
pub use scores::{Entry, Scores, Table};
pub use settings::{Choice, Lookup, Setting, Settings, SettingsFile};
pub use setup::{BOARD_NAMES, Setup, Speed};
pub use storage::{Folder, Listed, MemoryStorage, Slot, Storage};
pub use store::{Occasion, Reply, Request, SavedGame, Store};
