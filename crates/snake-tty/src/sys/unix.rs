//! A Unix terminal: termios, `poll` and the locale.

mod detect;
mod flow;
mod keyboard;

pub(super) use detect::check_type;
pub use flow::{Flow, LINE_FEED_KEEPS_COLUMN, SAFE_WRITE, output};
pub use keyboard::Keyboard;
