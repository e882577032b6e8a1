//! One player's turns that are waiting for their moves.

use std::collections::VecDeque;

use snake_core::{Dir, Game, SnakeId};

/// More turns than this ahead are a mashed keyboard, not a plan.
const DEPTH: usize = 3;

#[derive(Default)]
pub(super) struct Steering(VecDeque<Dir>);

impl Steering {
    /// Queues a turn, unless it would go straight on or straight back.
    pub fn push(&mut self, game: &Game, id: SnakeId, dir: Dir) {
        let turns = match self.0.back() {
            Some(&last) => dir != last && dir != last.opposite(),
            None => dir != game.field().snakes()[id.index()].heading && game.allows(id, dir),
        };
        if turns && self.0.len() < DEPTH {
            self.0.push_back(dir);
        }
    }

    pub fn next(&self) -> Option<Dir> {
        self.0.front().copied()
    }

    pub fn pop(&mut self) -> Option<Dir> {
        self.0.pop_front()
    }

    /// Drops all but the first `count` turns.
    pub fn keep(&mut self, count: usize) {
        self.0.truncate(count);
    }
}
