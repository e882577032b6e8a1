//! The rules of Snake, and the two traits that put them on a screen.
//!
//! A [`Game`] is a pure function of its [`Rules`], a seed and the turns taken:
//!
//! ```
//! use snake_core::{Cause, Dir, Game, Mode, Size};
//!
//! let rules = Mode::CLASSIC.rules(Size::new(10, 5), 1)?;
//! let mut game = Game::new(&rules, 7)?;
//! while game.outcome().is_none() {
//!     game.step(&[Dir::Up]);
//! }
//! let snake = &game.field().snakes()[0];
//! assert_eq!(snake.crash.map(|crash| crash.cause), Some(Cause::Wall));
//! assert_eq!(game.moves(), 3);
//! println!("{}", game.field());
//! # anyhow::Ok(())
//! ```
//!
//! A frontend is a [`Renderer`], which draws a [`Scene`], and an [`Input`], which reports each
//! [`Event`]. A [`Launcher`] gives it a name, and `snake_app::main` makes it a whole game.
//!
//! This crate does no I/O and reads no clock.

#![forbid(unsafe_code)]
#![forbid(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod draw;
mod frontend;
mod geometry;
mod rules;

pub use draw::*;
pub use frontend::*;
pub use geometry::{Dir, Point, Rect, Size};
pub use rules::*;
