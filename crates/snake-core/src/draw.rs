//! What all renderers share, whether they draw characters or pixels.

mod changes;
mod effect;
mod letters;
mod targets;
mod theme;
pub mod view;
mod words;

pub use changes::{ChangeTracker, Changes};
pub use effect::{Effect, EffectKind, Speck};
pub use letters::Letters;
pub use targets::{PointerAction, Targets};
pub use theme::{Rgb, Role, Theme};
pub use words::{Columns, Spacing, lay_out_hint_lines, lay_out_hints, shorten};
