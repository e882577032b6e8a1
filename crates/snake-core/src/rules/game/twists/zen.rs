//! `zen`: nothing kills. A blocked snake waits, and a trapped one sheds its tail until it is free.

use super::{Game, Hooks};
use crate::{Dir, GameEvent, SnakeId, Tile};

#[derive(Debug)]
pub(super) struct Zen;

impl Hooks for Zen {
    fn protects(&self, _: &Game, _: SnakeId) -> bool {
        true
    }

    fn after_move(&self, game: &mut Game) {
        for index in 0..game.events.len() {
            if let GameEvent::Blocked { snake, .. } = game.events[index]
                && is_trapped(game, snake)
            {
                // In a blind alley this goes on to the last cell, which may then turn back.
                game.field.shorten(snake, 1);
            }
        }
    }
}

fn is_trapped(game: &Game, id: SnakeId) -> bool {
    let (field, snake) = (&game.field, &game.field.snakes[id.index()]);
    Dir::ALL.into_iter().filter(|&dir| game.allows(id, dir)).all(|dir| {
        let at = field.neighbour(snake.head, dir);
        match field.actual(at) {
            Tile::Snake(_) => at != snake.tail || snake.pending_growth > 0,
            Tile::Sweeper(_) => true,
            tile => tile.is_fixed(),
        }
    })
}
