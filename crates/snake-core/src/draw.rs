//! What all renderers share, whether they draw characters or pixels.

mod changes;
mod effect;
mod theme;
pub mod view;

pub use changes::{ChangeTracker, Changes};
pub use effect::{Effect, EffectKind, Speck};
pub use theme::{Letters, Rgb, Role, Theme};
