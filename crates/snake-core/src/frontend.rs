//! What passes between the game and a frontend: a [`Scene`] goes out, and each [`Event`] comes in.

mod contract;
mod cue;
mod event;
mod launcher;
mod scene;
mod widgets;

pub use contract::{DEFAULT_ROOM, Drawn, Frontend, Input, Renderer, Waker};
pub use cue::Cue;
pub use event::{Event, Key};
pub use launcher::{Console, Launcher, Opening};
pub use scene::{Pose, Scene, Stat};
pub use widgets::{Banner, Hint, HintKind, ItemId, Panel, Placement, Rating, Row, RowKind};
