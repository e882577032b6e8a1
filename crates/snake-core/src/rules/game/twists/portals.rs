//! `portals`: places two pairs. The way through them is part of the field's topology.

use super::{Game, Hooks};
use crate::{Dir, GameEvent, Point, PortalPair, Tile};

const PAIRS: usize = 2;
/// First ends that are tried, in all. A cramped board may be left with fewer pairs.
const TRIES: usize = 12;

#[derive(Debug)]
pub(super) struct Portals;

impl Hooks for Portals {
    fn set_up(&self, game: &mut Game) {
        if !game.rules.fixtures.portals.is_empty() {
            return;
        }
        for _ in 0..TRIES {
            if game.field.topology.portals.len() < PAIRS {
                try_pair(game);
            }
        }
    }

    fn after_move(&self, game: &mut Game) {
        let field = &game.field;
        for snake in field.living().filter(|snake| snake.moved) {
            let behind = field.topology.beside(snake.head, snake.heading.opposite());
            if matches!(field.actual(behind), Tile::Portal(_)) {
                game.events.push(GameEvent::Teleported(behind));
            }
        }
    }
}

fn try_pair(game: &mut Game) {
    let Some(first) = game.pick_spare_cell(|_, _| true) else { return };
    let tile = Tile::Portal(game.field.topology.portals.len() as u8);
    game.field.put(first, tile);
    let far = ((game.rules.size.width + game.rules.size.height) / 3).max(3);
    let second = game.pick_spare_cell(|game, at| {
        game.field.topology.distance(first, at) >= far && lead_to_floor(game, first, at)
    });
    match second {
        Some(second) => {
            game.field.put(second, tile);
            game.field.topology.portals.push(PortalPair([first, second]));
        }
        None => game.field.put(first, Tile::Floor),
    }
}

/// Whether each way into either cell would come out of the other onto floor, and not into a wall.
fn lead_to_floor(game: &Game, a: Point, b: Point) -> bool {
    let is_open = |at, dir| !game.field.actual(game.field.topology.beside(at, dir)).is_fixed();
    Dir::ALL.into_iter().all(|dir| is_open(a, dir.opposite()) == is_open(b, dir))
}
