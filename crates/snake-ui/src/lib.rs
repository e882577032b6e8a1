//! The game on screen, as a state machine.

#![allow(missing_docs)]

pub mod app;
pub mod play;

use snake_data::{bindings, level, replay, scores, settings, setup};
