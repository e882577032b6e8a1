//! The autopilot for a lone snake without twists: it keeps to the [streets](crate::streets).
//!
//! The streets keep it alive, and a [route](crate::route) only makes it quick. Without a route it
//! takes the exit that it visited longest ago. That cannot go on for ever: some cell of an endless
//! round would have an exit that the round never visits, which is free and the older one.
//!
//! Among walls it may start off the streets, and food may land in a cell that they leave out. While
//! any of its body is off them, the streets prove nothing, so each move is checked for a way to its tail.

use snake_core::{Dir, Field, Point, Rules, Snake, Tile};

use crate::cover;
use crate::forager::Forager;
use crate::graph::{Cell, enterable, towards};
use crate::map::Caution;
use crate::route::Planner;
use crate::streets::{self, Streets, Twins};

pub(crate) struct CyclePilot {
    streets: Streets,
    twins: Option<Twins>,
    planner: Planner,
    /// The rest of the way to the next food.
    route: std::vec::IntoIter<Cell>,
    /// For the moves off the streets. An open board has none.
    forager: Option<Forager>,
    /// The cells that the tail has still to leave before all the body lies along the streets.
    cells_off_streets: u32,
    /// The rest of a way to food that leaves the streets. It was checked as a whole.
    detour: std::vec::IntoIter<Cell>,
}

impl CyclePilot {
    /// `None` unless the snake is alone, without twists, and its board has room for streets.
    pub fn new(field: &Field) -> Option<Self> {
        let [me] = field.snakes() else { return None };
        if !field.twists().is_empty() || field.has_exit() {
            return None;
        }
        Self::on_open_board(field, me).or_else(|| {
            let streets = cover::lay(field)?;
            Some(Self {
                forager: Some(Forager::new(field)),
                cells_off_streets: me.length,
                ..Self::on(streets)
            })
        })
    }

    fn on(streets: Streets) -> Self {
        let (planner, route) = (Planner::new(&streets), Vec::new().into_iter());
        Self {
            streets,
            twins: None,
            planner,
            route,
            forager: None,
            cells_off_streets: 0,
            detour: Default::default(),
        }
    }

    /// `None` unless the board has no walls, and the snake lies along its streets.
    fn on_open_board(field: &Field, me: &Snake) -> Option<Self> {
        let size = field.size();
        if size.points().any(|at| field.tile(at).is_fixed())
            || size.width.min(size.height) < *Rules::SIDES.start()
        {
            return None;
        }
        let lies_along = |streets: &Streets| {
            let body = || field.body(me).map(|at| streets.cell(at));
            body().zip(body().skip(1)).all(|(from, to)| streets.exits(from).contains(&to))
                && streets.exits(streets.cell(me.head))[0] != streets.nowhere()
        };
        let mut both = [true, false].into_iter().map(|clockwise| streets::lay(field, clockwise));
        Some(Self { twins: Twins::of(size), ..Self::on(both.find(lies_along)?) })
    }

    /// `hunger` is the moves since it last grew.
    pub fn steer(&mut self, field: &Field, caution: Caution, hunger: usize) -> Dir {
        let me = &field.snakes()[0];
        let has_food = field.targets().any(|at| self.streets.covers(self.streets.cell(at)));
        if self.forager.is_none()
            || (self.cells_off_streets == 0 && has_food && self.detour.len() == 0)
        {
            return self.along_streets(field, me);
        }
        let Some(next) = self.checked_move(field, me, has_food, caution, hunger) else {
            return me.heading;
        };
        if !self.streets.exits(self.streets.cell(me.head)).contains(&next) {
            self.cells_off_streets = me.length + 1;
        } else if !self.streets.food[next] && me.pending_growth == 0 {
            self.cells_off_streets = self.cells_off_streets.saturating_sub(1);
        }
        towards(field, me, self.streets.point(next))
    }

    /// The next cell where the streets alone will not do: the planned one or an exit, if that is safe.
    fn checked_move(
        &mut self,
        field: &Field,
        me: &Snake,
        has_food: bool,
        caution: Caution,
        hunger: usize,
    ) -> Option<Cell> {
        let head = self.streets.cell(me.head);
        self.streets.visit(head);
        self.streets.survey(field, me);
        match self.detour.next() {
            Some(next) if enterable(field, me, self.streets.point(next)) => return Some(next),
            // New food on the way may have kept the tail back.
            _ => self.detour = Default::default(),
        }
        let mut exits = self.streets.exits(head);
        if self.streets.last_visit(exits[1]) < self.streets.last_visit(exits[0]) {
            exits.reverse();
        }
        let planned = self.route.next().filter(|next| exits.contains(next));
        let planned =
            if has_food { planned.or_else(|| Some(self.plan(field, me, head))) } else { None };

        let forager = self.forager.as_mut()?;
        forager.map.survey(field, me, caution);
        // Each step off the streets may cost a detour later, so a long snake first looks for a short way.
        let area = field.size().area();
        let is_long = 4 * me.length as usize > area;
        let most = match hunger {
            _ if has_food && self.streets.covers(head) && hunger < 2 * area => 0,
            _ if is_long => 2 + 16 * hunger / area,
            _ => usize::MAX,
        };
        if let Some(way) = forager.way_to_food(field, me, caution, most) {
            self.route = Vec::new().into_iter();
            self.detour = way.into_iter();
            return self.detour.next();
        }
        let open = forager.open_cells(field, me);
        let is_safe = |&next: &Cell| {
            open.contains(&next)
                && (self.cells_off_streets == 0 || forager.map.keeps_to_tail(field, me, &[next]))
        };
        let next = planned.into_iter().chain(exits).find(is_safe);
        if next != planned {
            self.route = Vec::new().into_iter();
        }
        next.or_else(|| forager.stall(field, me, hunger))
    }

    fn along_streets(&mut self, field: &Field, me: &Snake) -> Dir {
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
