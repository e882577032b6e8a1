//! Finds cells for what the twists put on the board: clear of the heads, and where a wall does no harm.

use super::{Game, roll};
use crate::rules::dead_ends::DeadEnds;
use crate::{Floor, Point, RUNWAY, Rect};

/// Free cells that are tried before a search gives up.
const TRIES: usize = 60;
/// Nothing harmful appears within this many steps of a head.
const NEAR: i32 = 3;
/// On a larger board, looking at all the floor for each try would make a move late.
const MAX_SURVEYED_AREA: usize = 2500;

impl Game {
    /// A free cell that `accept` takes, if one turns up among a few random ones.
    pub(super) fn pick_cell(&mut self, accept: impl Fn(&Self, Point) -> bool) -> Option<Point> {
        let free = self.field.free_cells();
        for _ in 0..TRIES {
            let at = self.field.free_cell(roll(&mut self.rng, free))?;
            if accept(self, at) {
                return Some(at);
            }
        }
        None
    }

    /// As [`pick_cell`](Self::pick_cell), for a cell that no snake is to lie on again. It is not
    /// near a head, cuts off no floor and makes no dead end.
    pub(super) fn pick_spare_cell(
        &mut self,
        accept: impl Fn(&Self, Point) -> bool,
    ) -> Option<Point> {
        let is_harmless = |game: &Self, at| {
            !game.is_near_head(at)
                && !game.is_near_doorway(at)
                && !game.is_in_pocket(at)
                && accept(game, at)
        };
        let in_the_open =
            self.pick_cell(|game, at| game.is_in_the_open(at) && is_harmless(game, at));
        if in_the_open.is_some() || self.rules.size.area() > MAX_SURVEYED_AREA {
            return in_the_open;
        }
        let before = self.survey(None);
        self.pick_cell(|game, at| {
            is_harmless(game, at) && {
                let after = game.survey(Some(at));
                after.reachable + 1 == before.reachable && after.dead_ends <= before.dead_ends
            }
        })
    }

    /// Whether `at` is a few steps from a head, or on the way straight ahead of one.
    pub(super) fn is_near_head(&self, at: Point) -> bool {
        self.field.living().any(|snake| {
            self.field.topology.distance(snake.head, at) <= NEAR
                || self.field.ahead(snake.head, snake.heading).take(RUNWAY).any(|ahead| ahead == at)
        })
    }

    /// Whether `at` is among the first cells outside a portal or the exit.
    fn is_near_doorway(&self, at: Point) -> bool {
        let topology = &self.field.topology;
        let mut doorways =
            topology.portals.iter().flat_map(|pair| pair.0).chain(self.rules.fixtures.exit);
        doorways.any(|doorway| topology.distance(doorway, at) <= NEAR)
    }

    /// Whether `at` is in a part of the level with one way in, whose room to turn is counted on.
    fn is_in_pocket(&self, at: Point) -> bool {
        self.dead_ends.as_ref().is_some_and(|dead_ends| dead_ends.is_fatal(at, u32::MAX))
    }

    /// Whether a snake can go all round `at`. Then any way through it has a detour on each side.
    fn is_in_the_open(&self, at: Point) -> bool {
        let mut around = Rect::single(at).grown(1, 1).points();
        around.all(|at| !self.field.actual(self.field.topology.wrapped(at)).is_fixed())
    }

    /// What the floor would be like with one more wall.
    fn survey(&self, wall: Option<Point>) -> Survey {
        let fixed = self.rules.size.points().filter(|&at| self.field.actual(at).is_fixed());
        let walls: Vec<Point> = fixed.chain(wall).collect();
        let floor = Floor::new(self.field.topology.clone(), &walls, None);
        let dead_ends = DeadEnds::of(&floor).map_or(0, |dead_ends| dead_ends.area());
        Survey { reachable: floor.area(), dead_ends }
    }
}

/// Counts of cells.
struct Survey {
    reachable: usize,
    dead_ends: usize,
}
