//! A stage's rule: once its goal is eaten the food stops and the exit opens, and the first snake
//! to reach that wins.

use super::{Game, Hooks};
use crate::{Ending, GameEvent, Tile};

#[derive(Debug)]
pub(super) struct Exit;

impl Hooks for Exit {
    fn set_up(&self, game: &mut Game) {
        game.field.exit = game.rules.fixtures.exit;
        if let Some(at) = game.field.exit {
            game.field.put(at, Tile::ClosedExit);
        }
    }

    fn after_move(&self, game: &mut Game) {
        for &event in &game.events {
            if let GameEvent::Took { snake, tile: Tile::OpenExit, .. } = event {
                return game.finish(Ending::Exit, Some(snake));
            }
        }
        if game.rules.goal.is_some_and(|goal| game.eaten >= goal)
            && game.field.open_exit().is_none()
        {
            open(game);
        }
    }
}

fn open(game: &mut Game) {
    let field = &mut game.field;
    // An exit that the level does not place takes the cell of a food, which can be reached.
    field.exit = field.exit.or(field.food.last().copied());
    for at in std::mem::take(&mut field.food) {
        field.put(at, Tile::Floor);
    }
    if let Some(at) = field.exit {
        field.put(at, Tile::OpenExit);
        game.events.push(GameEvent::Appeared { at, tile: Tile::OpenExit });
    }
}
