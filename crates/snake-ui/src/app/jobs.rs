//! What the app asks of the world outside, and what it gets back.

use std::sync::Arc;

use crate::level::Level;
use crate::replay::{GameId, Replay};
use crate::settings::{Choice, Setting};

/// Work for the world outside.
pub enum Job {
    /// Show a game's result line.
    Announce(String),
    /// Store a game.
    Keep(Box<Replay>, Keep),
    /// Store a choice made in the menu.
    Remember(Setting, Choice),
    /// Call [`App::show_menu`](super::App::show_menu) with what is stored, before the next event.
    Browse { current: GameId, best: Option<GameId> },
}

/// What a game is stored as, beside any recording that was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// The last game, and a score.
    Ended,
    /// The same, and the game to resume.
    Left,
    /// Nothing: the computer played it.
    Demo,
}

/// What is stored that the menu offers.
#[derive(Default)]
pub struct Library {
    pub levels: Vec<Arc<Level>>,
    /// The latest left game other than the current one.
    pub left: Option<Replay>,
    pub last: Option<Replay>,
    pub best: Option<Replay>,
}
