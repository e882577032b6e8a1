//! The game itself. It knows nothing of screens, keys or time.

mod arena;
mod config;
mod dead_ends;
mod events;
mod field;
mod game;
mod layout;
mod mode;
mod skill;
mod snake;
mod start;
mod tile;
mod topology;
mod twist;

pub use arena::{Arena, Fixtures, Floor, Sweeper};
pub use config::{Closing, Pace, Rules, Start};
pub use events::GameEvent;
pub use field::Field;
pub use game::{Ending, Game, Outcome};
pub use mode::Mode;
pub use skill::Skill;
pub use snake::{Cause, Crash, Meal, Powers, Snake, SnakeId};
pub use start::RUNWAY;
pub use tile::{Bonus, Power, Segment, Tile};
pub use topology::PortalPair;
pub use twist::{Twist, Twists};
