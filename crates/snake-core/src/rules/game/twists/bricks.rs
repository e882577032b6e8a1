//! `bricks`: every second food leaves a wall, where it cuts nothing off.

use super::{Game, Hooks};
use crate::{GameEvent, Point, Tile};

const FOODS_PER_BRICK: u32 = 2;

#[derive(Debug)]
pub(super) struct Bricks;

impl Hooks for Bricks {
    fn after_move(&self, game: &mut Game) {
        for _ in 0..game.multiples_passed(FOODS_PER_BRICK) {
            let Some(at) = game.pick_spare_cell(|game, at| !is_patrolled(game, at)) else { return };
            game.field.put(at, Tile::Brick);
            game.events.push(GameEvent::Appeared { at, tile: Tile::Brick });
        }
    }
}

/// Whether `at` is in line with a sweeper. Bricks there could pin it, and make a wall of it.
fn is_patrolled(game: &Game, at: Point) -> bool {
    game.field.sweepers.iter().any(|&sweeper| match game.field.actual(sweeper) {
        Tile::Sweeper(dir) if dir.offset().x == 0 => sweeper.x == at.x,
        _ => sweeper.y == at.y,
    })
}
