//! `runaway`: on every third move, each food steps away from the nearest head if it can.

use super::{Game, Hooks};
use crate::rules::game::roll;
use crate::{Dir, Point, Tile};

const MOVES_PER_STEP: u64 = 3;

#[derive(Debug)]
pub(super) struct Runaway;

impl Hooks for Runaway {
    fn after_move(&self, game: &mut Game) {
        if !game.moves.is_multiple_of(MOVES_PER_STEP) {
            return;
        }
        for index in 0..game.field.food.len() {
            let from = game.field.food[index];
            let ways = ways_to_flee(game, from);
            if let Some(&to) = ways.get(roll(&mut game.rng, ways.len() as u32) as usize) {
                game.field.put(from, Tile::Floor);
                game.field.put(to, Tile::Food);
                game.field.food[index] = to;
            }
        }
    }
}

/// The free cells beside `from` that are further from the nearest head, and in no dead end.
fn ways_to_flee(game: &Game, from: Point) -> Vec<Point> {
    let field = &game.field;
    let safety = |at| field.living().map(|snake| field.topology.distance(snake.head, at)).min();
    let sides = Dir::ALL.into_iter().map(|dir| field.topology.beside(from, dir));
    sides
        .filter(|&to| {
            field.actual(to) == Tile::Floor && safety(to) > safety(from) && !game.is_fatal(to)
        })
        .collect()
}
