//! The rules of the twists, one module each, and the hooks through which a game calls them.
//!
//! The rules that only stages and matches have are written the same way.
//!
//! A twist keeps no state of its own: what a player needs to see is in the field. Stored games
//! depend on each twist's figures and on the order here, so a retuned twist needs a new name.

mod bricks;
mod clock;
mod closing;
mod dark;
mod exit;
mod flip;
mod poison;
mod portals;
mod powers;
mod runaway;
mod sweepers;
mod wrecks;
mod zen;

use std::fmt::Debug;
use std::time::Duration;

use super::{Aims, Game};
use crate::{Dir, Field, GameEvent, Meal, Point, Rules, SnakeId, Tile, Twist};

/// How long a snake waits after a surprise, within [`MAX_BEAT_MOVES`].
const BEAT: Duration = Duration::from_millis(550);
const MAX_BEAT_MOVES: u32 = 10;

/// The moments at which a twist can act.
pub(super) trait Hooks: Debug + Sync {
    /// The snakes are on the board, and no food is yet.
    fn set_up(&self, _game: &mut Game) {}

    /// The first food is there, and the first move is next.
    fn start(&self, _game: &mut Game) {}

    /// Whether a snake that is about to crash waits instead.
    fn protects(&self, _game: &Game, _snake: SnakeId) -> bool {
        false
    }

    /// The snakes have moved, and the food is topped up. The game's events tell what happened.
    fn after_move(&self, _game: &mut Game) {}

    /// The time for the next move, given the `usual` one.
    fn period(&self, _game: &Game, usual: Duration) -> Duration {
        usual
    }
}

/// The hooks of a game, in the order to call them in: first what changes a snake, then what keeps
/// clear of the heads, then what can end the game, and last what shows the result.
pub(super) fn hooks_for(rules: &Rules) -> Vec<&'static dyn Hooks> {
    let has = |twist| rules.twists.contains(twist);
    let all: [(bool, &'static dyn Hooks); 13] = [
        (has(Twist::Portals), &portals::Portals),
        (has(Twist::Zen), &zen::Zen),
        (has(Twist::Powers), &powers::Powers),
        (has(Twist::Flip), &flip::Flip),
        (rules.edible_wrecks, &wrecks::Wrecks),
        (has(Twist::Poison), &poison::Poison),
        (has(Twist::Bricks), &bricks::Bricks),
        (has(Twist::Sweepers), &sweepers::Sweepers),
        (has(Twist::Runaway), &runaway::Runaway),
        (rules.goal.is_some(), &exit::Exit),
        (rules.closing.is_some(), &closing::ClosingIn),
        (has(Twist::Clock), &clock::Clock),
        (has(Twist::Dark), &dark::Dark),
    ];
    all.into_iter().filter(|&(in_force, _)| in_force).map(|(_, hooks)| hooks).collect()
}

impl Game {
    /// Calls one hook of each twist, until the game is over.
    #[inline]
    pub(super) fn run_hooks(&mut self, hook: fn(&'static dyn Hooks, &mut Self)) {
        for index in 0..self.hooks.len() {
            if self.outcome.is_none() {
                hook(self.hooks[index], self);
                // A snake that got shorter may have made room for food.
                if self.moves > 0 {
                    self.serve_food();
                }
            }
        }
    }

    pub(super) fn is_protected(&self, snake: SnakeId) -> bool {
        self.hooks.iter().any(|hooks| hooks.protects(self, snake))
    }

    /// Takes the aim from each protected snake that would crash. Its tail then stays, which may
    /// block another, so this goes on until none is left.
    pub(super) fn hold_protected_snakes(&mut self, aims: &mut Aims) {
        loop {
            let is_blocked =
                |id: &SnakeId| self.is_protected(*id) && self.obstacle(id.index(), aims).is_some();
            let blocked: Vec<SnakeId> =
                self.field.living().map(|snake| snake.id).filter(is_blocked).collect();
            if blocked.is_empty() {
                return;
            }
            for snake in blocked {
                if let Some(aim) = aims[snake.index()].take() {
                    self.events.push(GameEvent::Blocked { snake, at: aim.at, shielded: false });
                }
            }
        }
    }

    /// The snakes that ate a food in this move.
    fn eaters(&self) -> Vec<SnakeId> {
        let eater = |event: &GameEvent| match *event {
            GameEvent::Ate { snake, meal: Meal { bonus: false, .. }, .. } => Some(snake),
            _ => None,
        };
        self.events.iter().filter_map(eater).collect()
    }

    /// How many multiples of `every` the count of foods passed in this move.
    fn multiples_passed(&self, every: u32) -> u32 {
        self.eaten / every - (self.eaten - self.eaters().len() as u32) / every
    }

    /// Has a snake wait for a beat, so that its player can react.
    fn rest(&mut self, snake: SnakeId) {
        let moves = BEAT.as_nanos().div_ceil(self.period().as_nanos().max(1));
        self.field.snakes[snake.index()].resting = (moves as u32).min(MAX_BEAT_MOVES);
    }
}

/// The cells that one step from `at` leads to.
fn sides(field: &Field, at: Point) -> [Point; 4] {
    Dir::ALL.map(|dir| field.neighbour(at, dir))
}

/// Whether a head at `at` would have a move that is sure not to kill.
fn has_free_side(field: &Field, at: Point) -> bool {
    let mut tiles = sides(field, at).into_iter().map(|side| field.actual(side));
    tiles.any(|tile| !tile.is_fixed() && !matches!(tile, Tile::Snake(_) | Tile::Sweeper(_)))
}

#[cfg(test)]
mod tests;
