//! What all renderers share, whether they draw characters or pixels.

mod effect;
mod theme;
pub mod view;

pub use effect::{Effect, EffectKind, Speck};
pub use theme::{Letters, Rgb, Role, Theme};
