//! What passes between the game and a frontend: a [`Scene`] goes out, and each [`Event`] comes in.

mod contract;
mod event;
mod scene;

pub use contract::{Drawn, Frontend, Input, Launcher, Opening, Renderer};
pub use event::{Event, Key};
pub use scene::{Panel, Pose, Row, Scene, Stat};
