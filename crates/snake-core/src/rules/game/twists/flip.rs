//! `flip`: head and tail swap after each food, and the snake waits for a beat.

use super::{Game, Hooks, has_free_side};
use crate::{Field, GameEvent, SnakeId};

#[derive(Debug)]
pub(super) struct Flip;

impl Hooks for Flip {
    fn after_move(&self, game: &mut Game) {
        for snake in game.eaters() {
            // A tail that is walled in would make a head with no move left.
            if has_free_side(&game.field, game.field.snakes[snake.index()].tail) {
                reverse(&mut game.field, snake);
                game.rest(snake);
                game.events.push(GameEvent::Flipped(snake));
            }
        }
    }
}

fn reverse(field: &mut Field, id: SnakeId) {
    let snake = &field.snakes[id.index()];
    let neck = field.segment(snake.tail).and_then(|tail| tail.ahead);
    for at in field.body(snake).collect::<Vec<_>>() {
        field.relink(at, |segment| std::mem::swap(&mut segment.ahead, &mut segment.behind));
    }
    let snake = &mut field.snakes[id.index()];
    std::mem::swap(&mut snake.head, &mut snake.tail);
    snake.heading = neck.unwrap_or(snake.heading).opposite();
    snake.moved = false;
    snake.trail = None;
}
