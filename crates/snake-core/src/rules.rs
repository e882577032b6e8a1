//! The game itself. It knows nothing of screens, keys or time.

mod config;
mod events;
mod field;
mod game;
mod mode;
mod snake;
mod start;

pub use config::Rules;
pub use events::GameEvent;
pub use field::{Bonus, Field, Segment, Tile};
pub use game::{Game, Outcome};
pub use mode::{Mode, Pace};
pub use snake::{Cause, Crash, Meal, Snake, SnakeId};
