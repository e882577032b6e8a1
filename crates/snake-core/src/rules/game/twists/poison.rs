//! `poison`: a bad fruit comes with each food, close to it. It costs cells and points, and never kills.

use super::{Game, Hooks};
use crate::rules::game::roll;
use crate::{GameEvent, Point, Rect, Tile};

const CELLS_LOST: u32 = 3;
/// How far from its food a bad fruit lies, across and down.
const REACH: i32 = 2;
/// Bad fruits that stay on the board beyond one for each food. Then the oldest rots away.
const LINGERING: usize = 4;

#[derive(Debug)]
pub(super) struct Poison;

impl Hooks for Poison {
    fn start(&self, game: &mut Game) {
        accompany_newest(game, game.field.food.len());
    }

    fn after_move(&self, game: &mut Game) {
        for index in 0..game.events.len() {
            if let GameEvent::Took { snake, tile: Tile::Poison, .. } = game.events[index] {
                game.field.shorten(snake, CELLS_LOST);
                let score = &mut game.field.snakes[snake.index()].score;
                *score = score.saturating_sub(game.rules.points);
            }
        }
        accompany_newest(game, game.eaters().len());
        while game.field.poison.len() > game.rules.food + LINGERING {
            let oldest = game.field.poison.remove(0);
            game.field.put(oldest, Tile::Floor);
        }
    }
}

/// Puts a bad fruit by each of the `count` newest foods.
fn accompany_newest(game: &mut Game, count: usize) {
    let foods = game.field.food.len();
    for index in foods.saturating_sub(count)..foods {
        let around = Rect::single(game.field.food[index]).grown(REACH, REACH).points();
        let is_free = |&at: &Point| game.field.actual(at) == Tile::Floor && !game.is_near_head(at);
        let cells: Vec<Point> = around.filter(is_free).collect();
        let near = cells.get(roll(&mut game.rng, cells.len() as u32) as usize).copied();
        if let Some(at) = near.or_else(|| game.pick_cell(|game, at| !game.is_near_head(at))) {
            game.field.put(at, Tile::Poison);
            game.field.poison.push(at);
        }
    }
}
