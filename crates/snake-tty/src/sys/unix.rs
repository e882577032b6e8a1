//! A Unix terminal: termios, `poll` and the locale.

mod detect;
mod flow;
mod keyboard;

pub(super) use detect::check_type;
pub use flow::{Flow, SAFE_WRITE};
pub use keyboard::Keyboard;
