//! `clock`: sixty seconds, and two more for each food. Each move costs the time that the rules
//! give it, so no real clock decides a game.

use std::time::Duration;

use super::{Game, Hooks};
use crate::{Ending, GameEvent};

const AT_START: Duration = Duration::from_secs(60);
const PER_FOOD: Duration = Duration::from_secs(2);
const LAST_SECONDS: u64 = 5;

#[derive(Debug)]
pub(super) struct Clock;

impl Hooks for Clock {
    fn set_up(&self, game: &mut Game) {
        game.field.time_left = Some(AT_START);
    }

    fn after_move(&self, game: &mut Game) {
        let before = game.field.time_left.unwrap_or_default();
        let left = (before + PER_FOOD * game.eaters().len() as u32).saturating_sub(game.period());
        game.field.time_left = Some(left);
        if left.is_zero() {
            // A lone snake has nobody to beat.
            let winner = if game.rules.snakes() > 1 { game.leader() } else { None };
            game.finish(Ending::TimeUp, winner);
        } else if left.as_secs() < before.as_secs().min(LAST_SECONDS) {
            game.events.push(GameEvent::LastSeconds);
        }
    }
}
