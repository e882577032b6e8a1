//! Snake in a browser. The page owns the loop, so this crate is a frontend and a host in one: it
//! hands the browser's events to a [`snake_ui::Ui`], and shows its scenes through `snake-pixels`.
//! It has no rule, menu or drawing code.
//!
//! `cargo xtask web` builds and serves it.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod browser;
mod drag;
mod host;
mod input;
mod screen;
mod sharing;
mod speaker;
mod storage;

use wasm_bindgen::prelude::*;

/// Starts the game, once the page has loaded this module.
#[wasm_bindgen(start)]
pub fn start() -> Result<(), JsError> {
    let started = || {
        let host = host::Handle::new()?;
        input::listen(&host)?;
        sharing::listen(&host)
    };
    started().map_err(|error: anyhow::Error| JsError::new(&format!("{error:#}")))
}
