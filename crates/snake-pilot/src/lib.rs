//! Computer players. They see the [`Field`], as a person does, and never where food will land.
//!
//! ```
//! use snake_core::{Game, Mode, Size, SnakeId};
//! use snake_pilot::Pilot;
//!
//! let mut game = Game::new(&Mode::CLASSIC.rules(Size::new(8, 6), 1).unwrap(), 1).unwrap();
//! let mut pilot = Pilot::new(game.field(), SnakeId::FIRST);
//! while game.outcome().is_none() {
//!     game.step(&[pilot.steer(game.field())]);
//! }
//! assert_eq!(game.field().snakes()[0].length, 8 * 6);
//! ```

#![forbid(unsafe_code)]
#![forbid(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod cycle;
mod forager;
mod graph;
mod map;
mod route;
mod streets;

use snake_core::{Dir, Field, SnakeId};

use cycle::CyclePilot;
use forager::Forager;

/// Plays one snake through one game.
///
/// Alone on a board without inner walls it fills the board. Among walls or other snakes it
/// chases food while it keeps a way out. It never circles for ever.
pub struct Pilot(Player);

enum Player {
    Cycle(CyclePilot),
    Forager(Forager),
}

impl Pilot {
    /// A pilot for the snake `id` on `field`.
    pub fn new(field: &Field, id: SnakeId) -> Self {
        Self(match CyclePilot::new(field) {
            Some(pilot) => Player::Cycle(pilot),
            None => Player::Forager(Forager::new(field, id)),
        })
    }

    /// Its next move. Call this once for each move, while its snake is alive.
    pub fn steer(&mut self, field: &Field) -> Dir {
        match &mut self.0 {
            Player::Cycle(pilot) => pilot.steer(field),
            Player::Forager(pilot) => pilot.steer(field),
        }
    }
}
