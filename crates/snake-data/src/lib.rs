//! What a player chooses, and what comes of it.

#![allow(missing_docs)]

pub mod bindings;
pub mod level;
pub mod replay;
pub mod scores;
pub mod settings;
pub mod setup;
pub mod version;
pub mod words;
