//! A match's rule: a wreck that leaves the board turns into food.

use super::{Game, Hooks};
use crate::Tile;

/// One cell in this many becomes food, so that a snake can still pass through.
const CELLS_PER_FOOD: usize = 2;

#[derive(Debug)]
pub(super) struct Wrecks;

impl Hooks for Wrecks {
    fn after_move(&self, game: &mut Game) {
        for at in std::mem::take(&mut game.wreckage).into_iter().step_by(CELLS_PER_FOOD) {
            if game.field.actual(at) == Tile::Floor
                && !game.is_fatal(at)
                && game.field.open_exit().is_none()
            {
                game.field.put(at, Tile::Food);
                game.field.food.push(at);
            }
        }
    }
}
