//! Draws a scene into a pixel buffer, with the font and the sprites. It knows no window: a
//! frontend hands a [`Picture`] each scene, and shows its pixels.

#![forbid(unsafe_code)]
#![forbid(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod canvas;
mod layout;
mod paint;
mod picture;
mod text;

pub use layout::{Device, Monitor, window_for};
pub use paint::icon;
pub use picture::{Picture, Scroll};
