//! Checks for the author of a frontend. Each holds one half of it to the contract, and its error
//! says what is wrong.
//!
//! ```
//! snake_app::check::renderer(&mut snake_app::headless::Text::default())?;
//! # anyhow::Ok(())
//! ```

mod input;
mod renderer;
mod samples;

pub use input::input;
pub use renderer::renderer;
pub use samples::{Sample, samples};
