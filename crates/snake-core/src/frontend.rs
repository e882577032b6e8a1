//! What passes between the game and a frontend: a [`Scene`] goes out, and each [`Event`] comes in.

mod contract;
mod event;
mod launcher;
mod scene;
mod widgets;

pub use contract::{DEFAULT_ROOM, Drawn, Frontend, Input, Renderer, Waker};
pub use event::{Event, Key};
pub use launcher::{Console, Launcher, Opening};
pub use scene::{Pose, Scene, Stat};
pub use widgets::{Hint, HintKind, ItemId, Panel, Row, RowKind};
