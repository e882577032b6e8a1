//! The calls to the operating system: on Unix, termios, `poll` and the locale.

mod capabilities;
mod flow;
mod keyboard;

pub use capabilities::{Capabilities, Depth, NEEDS, Repertoire, check};
pub use flow::{Flow, SAFE_WRITE};
pub use keyboard::Keyboard;
