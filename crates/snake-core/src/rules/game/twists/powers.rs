//! `powers`: a pickup after every third food, which stays until it is taken or the next one comes.

use std::time::Duration;

use super::{Game, Hooks};
use crate::rules::game::roll;
use crate::{GameEvent, Power, SnakeId, Tile};

const FOODS_PER_PICKUP: u32 = 3;
const KINDS: [Power; 4] = [Power::Slow, Power::Shrink, Power::Double, Power::Shield];
/// The moves that the two timed powers last.
const SLOW_MOVES: u32 = 50;
const DOUBLE_MOVES: u32 = 70;
/// Shrinking takes one cell in this many.
const SHRINK_SHARE: u32 = 3;

#[derive(Debug)]
pub(super) struct Powers;

impl Hooks for Powers {
    fn protects(&self, game: &Game, snake: SnakeId) -> bool {
        game.field.snakes[snake.index()].powers.shields > 0
    }

    fn after_move(&self, game: &mut Game) {
        for index in 0..game.events.len() {
            match game.events[index] {
                GameEvent::Ate { snake, at, mut meal }
                    if game.field.snakes[snake.index()].powers.double > 0 =>
                {
                    let score = &mut game.field.snakes[snake.index()].score;
                    *score = score.saturating_add(meal.points);
                    meal.points *= 2;
                    game.events[index] = GameEvent::Ate { snake, at, meal };
                }
                GameEvent::Blocked { snake, at, .. } if is_only_protection(game, snake) => {
                    game.events[index] = GameEvent::Blocked { snake, at, shielded: true };
                    game.field.snakes[snake.index()].powers.shields -= 1;
                    game.rest(snake);
                }
                _ => {}
            }
        }
        for snake in &mut game.field.snakes {
            snake.powers.slow = snake.powers.slow.saturating_sub(1);
            snake.powers.double = snake.powers.double.saturating_sub(1);
        }
        // A power begins with the next move, so this one does not count towards it.
        for index in 0..game.events.len() {
            if let GameEvent::Took { snake, tile: Tile::Pickup(power), .. } = game.events[index] {
                grant(game, snake, power);
            }
        }
        if game.multiples_passed(FOODS_PER_PICKUP) > 0 {
            serve_pickup(game);
        }
    }

    fn period(&self, game: &Game, usual: Duration) -> Duration {
        if game.field.living().any(|snake| snake.powers.slow > 0) { usual * 8 / 5 } else { usual }
    }
}

/// Whether a snake that was blocked would have crashed without its shield.
fn is_only_protection(game: &Game, snake: SnakeId) -> bool {
    game.hooks.iter().filter(|hooks| hooks.protects(game, snake)).count() == 1
        && Powers.protects(game, snake)
}

fn grant(game: &mut Game, id: SnakeId, power: Power) {
    let snake = &mut game.field.snakes[id.index()];
    match power {
        Power::Slow => snake.powers.slow = SLOW_MOVES,
        Power::Double => snake.powers.double = DOUBLE_MOVES,
        Power::Shield => snake.powers.shields += 1,
        Power::Shrink => {
            let cells = snake.length / SHRINK_SHARE;
            game.field.shorten(id, cells);
        }
    }
}

fn serve_pickup(game: &mut Game) {
    let Some(at) = game.free_cell() else { return };
    if let Some(old) = game.field.pickup.replace(at) {
        game.field.put(old, Tile::Floor);
    }
    let tile = Tile::Pickup(KINDS[roll(&mut game.rng, KINDS.len() as u32) as usize]);
    game.field.put(at, tile);
    game.events.push(GameEvent::Appeared { at, tile });
}
