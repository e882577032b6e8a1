//! `dark`: only the cells near heads and food can be seen, until the game is over.

use super::{Game, Hooks};
use crate::{Point, Rect};

/// The radius of the light around a head, around food, and around anything else that shines.
const HEAD_LIGHT: i32 = 4;
const FOOD_LIGHT: i32 = 2;
const GLOW: i32 = 1;

#[derive(Debug)]
pub(super) struct Dark;

impl Hooks for Dark {
    fn start(&self, game: &mut Game) {
        self.after_move(game);
    }

    fn after_move(&self, game: &mut Game) {
        let field = &game.field;
        let mut lit = Vec::new();
        let mut shine = |centre: Point, radius: i32| {
            let offsets = Rect::single(Point::default()).grown(radius, radius).points();
            let disc = offsets.filter(|at| at.x * at.x + at.y * at.y <= radius * (radius + 1));
            let cells = disc.map(|offset| field.topology.wrapped(centre + offset));
            lit.extend(cells.filter(|&at| field.size().contains(at)));
        };
        field.living().for_each(|snake| shine(snake.head, HEAD_LIGHT));
        field.targets().for_each(|at| shine(at, FOOD_LIGHT));
        // A portal shines so that the cell it leads to is never hidden.
        let portals = field.topology.portals.iter().flat_map(|pair| pair.0);
        let prizes = field.bonus.map(|bonus| bonus.at).into_iter().chain(field.pickup);
        portals.chain(prizes).for_each(|at| shine(at, GLOW));
        game.field.light_only(lit);
    }
}
