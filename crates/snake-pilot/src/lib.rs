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

mod cover;
mod cycle;
mod forager;
mod graph;
mod map;
mod rival;
mod route;
mod streets;
mod territory;

use snake_core::{Dir, Field, Game, Skill, SnakeId};

use cycle::CyclePilot;
use map::Caution;
use rival::Rival;

// It takes more risks the longer it goes without a new greatest length. These count moves for each cell.
const SURE_UNTIL: usize = 8;
const CAREFUL_UNTIL: usize = 12;
const STALLED_AFTER: usize = 16;

/// Plays one snake through one game.
///
/// Alone it fills the board, as far as the walls allow. Among other snakes or twists it chases
/// food while it keeps a way out. Unless it is [`Skill::Easy`], it runs into nothing while it has
/// another move.
pub struct Pilot {
    id: SnakeId,
    player: Player,
    /// The cells of the board.
    area: usize,
    longest: u32,
    /// Moves since it reached that length.
    hunger: usize,
}

enum Player {
    Cycle(Box<CyclePilot>),
    Rival(Box<Rival>),
}

impl Pilot {
    /// The autopilot, for the snake `id` on `field`.
    pub fn new(field: &Field, id: SnakeId) -> Self {
        Self::with_skill(field, id, Skill::Hard)
    }

    /// The pilot for the snake `id` in `game`: the autopilot for a player's, and else a rival of `skill`.
    pub fn for_game(game: &Game, id: SnakeId, skill: Skill) -> Self {
        if game.rules().is_player(id) {
            Self::new(game.field(), id)
        } else {
            Self::with_skill(game.field(), id, skill)
        }
    }

    /// A pilot that plays with `skill` against other snakes.
    pub fn with_skill(field: &Field, id: SnakeId, skill: Skill) -> Self {
        let player = match CyclePilot::new(field) {
            Some(pilot) => Player::Cycle(Box::new(pilot)),
            None => Player::Rival(Box::new(Rival::new(field, &field.snakes()[id.index()], skill))),
        };
        Self { id, player, area: field.size().area(), longest: 0, hunger: 0 }
    }

    /// Its next move. Call this once for each move, while its snake is alive.
    pub fn steer(&mut self, field: &Field) -> Dir {
        let me = &field.snakes()[self.id.index()];
        self.hunger = if me.length > self.longest { 0 } else { self.hunger + 1 };
        self.longest = self.longest.max(me.length);
        // Only where nothing else moves or is wanted can it afford to wait until it is sure.
        let is_calm = field.snakes().len() == 1 && field.twists().is_empty() && !field.has_exit();
        let caution = match self.hunger / self.area {
            ..SURE_UNTIL if is_calm => Caution::Sure,
            ..CAREFUL_UNTIL => Caution::Careful,
            _ => Caution::Reckless,
        };
        match &mut self.player {
            _ if me.resting > 0 => me.heading,
            Player::Cycle(pilot) => pilot.steer(field, caution, self.hunger),
            Player::Rival(pilot) => pilot.steer(field, me, caution, self.hunger),
        }
    }

    /// Whether it has gained nothing for so long that it could go on like this for ever.
    pub fn has_stalled(&self) -> bool {
        self.hunger > STALLED_AFTER * self.area
    }
}
