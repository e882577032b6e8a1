//! What terminal frontends share. A [`Screen`] turns a scene into changed cells, and a
//! [`Keyboard`] waits on the terminal. A frontend sets the terminal's modes and sends the cells.

mod capabilities;
mod chrome;
mod field;
mod grid;
mod keyboard;
mod keys;
mod layout;
mod palette;
mod screen;

pub use capabilities::{Capabilities, Depth, NEEDS, check};
pub use keyboard::Keyboard;
pub use palette::{Colour, Style};
pub use screen::{Change, Screen};
