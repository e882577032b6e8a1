//! The game itself. It knows nothing of screens, keys or time.

mod arena;
mod config;
mod dead_ends;
mod events;
mod field;
mod game;
mod layout;
mod mode;
mod snake;
mod start;

pub use arena::{Arena, Floor};
pub use config::{Pace, Rules, Start};
pub use events::GameEvent;
pub use field::{Bonus, Field, Segment, Tile};
pub use game::{Game, Outcome};
pub use mode::Mode;
pub use snake::{Cause, Crash, Meal, Snake, SnakeId};
pub use start::RUNWAY;
