//! What terminal frontends share. A [`Screen`] turns a scene into changed cells, a [`Keyboard`]
//! waits on the terminal, and a [`Terminal`] is both. A frontend sets the terminal's modes and
//! sends the cells.

// The picture.
mod chrome;
mod field;
mod glyph;
mod grid;
mod layout;
mod palette;
mod screen;

// The keys, where they come as bytes.
#[cfg(unix)]
mod keys;

// The terminal itself. All platform code is in `sys`.
mod capabilities;
mod sys;
mod terminal;

pub use capabilities::{Capabilities, Depth, Repertoire};
pub use glyph::Glyph;
pub use palette::{Colour, Style};
pub use screen::{Change, Screen};
pub use sys::{Flow, Keyboard, LINE_FEED_KEEPS_COLUMN, NEEDS, SAFE_WRITE, check, output};
pub use terminal::Terminal;
