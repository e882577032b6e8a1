//! The autopilot for a lone snake on an open board: it keeps to the [streets](crate::streets).
//!
//! The streets keep it alive, and a [route](crate::route) only makes it quick. Without a route it
//! takes the exit that it visited longest ago. That cannot go on for ever: some cell of an endless
//! round would have an exit that the round never visits, which is free and the older one.

use snake_core::{Dir, Field, Point, Rules, Snake, Tile};

use crate::graph::{Cell, enterable, towards};
use crate::route::Planner;
use crate::streets::{self, Streets, Twins};

pub(crate) struct CyclePilot {
    streets: Streets,
    twins: Option<Twins>,
    planner: Planner,
    /// The rest of the way to the next food.
    route: std::vec::IntoIter<Cell>,
}

impl CyclePilot {
    /// `None` unless the snake is alone on an open board, and lies along some streets.
    pub fn new(field: &Field) -> Option<Self> {
        let ([me], size) = (field.snakes(), field.size()) else { return None };
        let open = field.twists().is_empty() && size.points().all(|at| !field.tile(at).is_fixed());
        if !open || size.width.min(size.height) < *Rules::SIDES.start() {
            return None;
        }
        let lies_along = |streets: &Streets| {
            let body = || field.body(me).map(|at| streets.cell(at));
            body().zip(body().skip(1)).all(|(from, to)| streets.exits(from).contains(&to))
                && streets.exits(streets.cell(me.head))[0] != streets.nowhere()
        };
        let mut both = [true, false].into_iter().map(|clockwise| streets::lay(field, clockwise));
        let streets = both.find(lies_along)?;
        let route = Vec::new().into_iter();
        Some(Self { streets, twins: Twins::of(size), planner: Planner::default(), route })
    }

    pub fn steer(&mut self, field: &Field) -> Dir {
        let me = &field.snakes()[0];
        let head = self.streets.cell(match self.twins {
            Some(twins) if me.head == twins.corner => twins.street,
            _ => me.head,
        });
        self.streets.visit(head);
        let next = match me.pending_growth {
            0 => self.route.next().unwrap_or_else(|| self.plan(field, me, head)),
            _ => self.unroll(field, head),
        };
        // A plan only chooses between the exits. It is never trusted with the snake's life.
        let open = |&exit: &Cell| self.place(field, me, exit);
        let exits = self.streets.exits(head);
        let planned = Some(next).filter(|next| exits.contains(next));
        let to = planned.iter().chain(&exits).find_map(open);
        to.map_or(me.heading, |to| towards(field, me, to))
    }

    /// Makes a route and returns its first cell, or else the exit visited longest ago.
    fn plan(&mut self, field: &Field, me: &Snake, head: Cell) -> Cell {
        let streets = &mut self.streets;
        streets.survey(field, me);
        if let Some(twins) = self.twins {
            let (street, corner) = (streets.cell(twins.street), streets.cell(twins.corner));
            streets.opens[street] += std::mem::take(&mut streets.opens[corner]);
            streets.food[street] |= streets.food[corner];
        }
        self.route = self.planner.route(streets, head).unwrap_or_default().into_iter();
        let [round, across] = streets.exits(head);
        let older =
            across != streets.nowhere() && streets.last_visit(across) < streets.last_visit(round);
        self.route.next().unwrap_or(if older { across } else { round })
    }

    /// While the tail stands still it can trap the head. Entering every empty block, and no other,
    /// walks round a tree of blocks, which comes back to the tail only at its very end.
    fn unroll(&self, field: &Field, head: Cell) -> Cell {
        let [round, across] = self.streets.exits(head);
        let free = |cell: Cell| field.segment(self.streets.point(cell)).is_none();
        let empty =
            across != self.streets.nowhere() && streets::block(&self.streets, across).all(free);
        if empty { across } else { round }
    }

    /// The point to move to for `cell`, if the snake can go there now.
    fn place(&self, field: &Field, me: &Snake, cell: Cell) -> Option<Point> {
        let at = self.streets.point(cell);
        let Some(Twins { street, corner }) = self.twins.filter(|twins| twins.street == at) else {
            return if enterable(field, me, at) { Some(at) } else { None };
        };
        // Eating at one twin while the tail is on the other would leave the streets a cell short,
        // which is fine only for the very last food.
        let last_food = me.length as usize + 1 == field.size().area();
        let tail = [street, corner].into_iter().find(|&twin| twin == me.tail && !last_food);
        let food = [street, corner].into_iter().find(|&twin| field.tile(twin) == Tile::Food);
        tail.or(food).or(Some(street))
    }
}
