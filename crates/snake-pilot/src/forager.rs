//! Goes for food whenever it would still have a way out, and stalls when it would not.
//!
//! A way out is a path back onto its own trail, which it can then follow for as long as it likes.
//! After a long hunger it takes food that leaves none.

use snake_core::{Dir, Field, Point, Snake};

use crate::graph::{Cell, enterable};
use crate::map::{Caution, Map};

/// The longest way that a pickup is worth.
const DETOUR: usize = 8;
/// The same for the bonus. On a large board a longer search would make the move late.
const BONUS_RANGE: usize = 100;
/// A search that finds nothing is not made again for one move for each so many cells that it saw.
const CELLS_PER_MOVE: usize = 3000;

pub(crate) struct Forager {
    pub map: Map,
    /// The way to what it is after, last cell first.
    route: Vec<Cell>,
    /// Moves until it looks for food again.
    pub search_delay: usize,
}

impl Forager {
    pub fn new(field: &Field) -> Self {
        Self { map: Map::new(field), route: Vec::new(), search_delay: 0 }
    }

    /// What it is after, unless that is its next cell.
    pub fn goal(&self) -> Option<Point> {
        self.route.first().map(|&cell| self.map.graph.point(cell))
    }

    /// Whether what it was after is no longer there.
    pub fn has_lost_its_goal(&self) -> bool {
        let is_wanted = |&cell: &Cell| {
            self.map.graph.food[cell] || self.map.prizes.contains(&self.map.graph.point(cell))
        };
        self.route.first().is_some_and(|goal| !is_wanted(goal))
    }

    /// Its next cell, by the map as it was last surveyed. `hunger` is the moves since it last grew.
    pub fn choose(
        &mut self,
        field: &Field,
        me: &Snake,
        caution: Caution,
        hunger: usize,
    ) -> Option<Cell> {
        self.search_delay = self.search_delay.saturating_sub(1);
        let next = self.route.last().copied();
        let is_unsafe = next.is_some_and(|next| !self.is_safe(field, me, next, caution));
        if self.has_lost_its_goal() || is_unsafe {
            self.route.clear();
        }
        if self.route.is_empty() && self.search_delay == 0 {
            let way = self
                .way_to_prize(field, me)
                .or_else(|| self.way_to_food(field, me, caution, usize::MAX));
            self.route = way.unwrap_or_default();
            self.route.reverse();
        }
        self.route.pop().or_else(|| self.stall(field, me, hunger))
    }

    /// A safe way to the bonus while it lasts, or to a pickup that is close.
    fn way_to_prize(&mut self, field: &Field, me: &Snake) -> Option<Vec<Cell>> {
        let head = self.map.graph.cell(me.head);
        for prize in self.map.prizes.clone() {
            let (goal, bonus) =
                (self.map.graph.cell(prize), field.bonus().filter(|bonus| bonus.at == prize));
            let most = bonus.map_or(DETOUR, |bonus| (bonus.left as usize).min(BONUS_RANGE));
            let exit = field.open_exit().map(|at| self.map.graph.cell(at));
            if let Some(way) =
                self.map.graph.search(head, 0, |_, cell, time| cell == goal || time as usize > most)
                && way.len() <= most
                && exit.is_none_or(|exit| !way.contains(&exit))
                && self.map.way_out(field, me, &way).is_some()
            {
                return Some(way);
            }
        }
        None
    }

    /// The way to the nearest food, if that takes at most `most` moves and is as safe as `caution` asks.
    pub fn way_to_food(
        &mut self,
        field: &Field,
        me: &Snake,
        caution: Caution,
        most: usize,
    ) -> Option<Vec<Cell>> {
        let (head, mut seen) = (self.map.graph.cell(me.head), 0);
        let way = self.map.graph.search(head, 0, |graph, cell, time| {
            seen += 1;
            graph.food[cell] || time as usize > most
        });
        let is_good = |way: &Vec<Cell>| {
            way.len() <= most
                && match caution {
                    Caution::Sure => self.map.keeps_to_tail(field, me, way),
                    Caution::Careful => self.map.way_out(field, me, way).is_some(),
                    Caution::Reckless => true,
                }
        };
        let way = way.filter(is_good);
        if way.is_none() {
            self.search_delay = seen / CELLS_PER_MOVE;
        }
        way
    }

    fn is_safe(&mut self, field: &Field, me: &Snake, next: Cell, caution: Caution) -> bool {
        let graph = &self.map.graph;
        graph.exits(graph.cell(me.head)).contains(&next)
            && graph.opens[next] <= 1
            && (caution != Caution::Careful || self.map.way_out(field, me, &[next]).is_some())
    }

    /// The cells that `me` can move to now, leaving other heads aside.
    pub fn open_cells(&self, field: &Field, me: &Snake) -> Vec<Cell> {
        let ways = Dir::ALL.into_iter().filter(|&dir| me.can_head(dir));
        let cells = ways.map(|dir| field.neighbour(me.head, dir));
        cells.filter(|&at| enterable(field, me, at)).map(|at| self.map.graph.cell(at)).collect()
    }

    /// The best move that is not towards food.
    pub fn stall(&mut self, field: &Field, me: &Snake, hunger: usize) -> Option<Cell> {
        let ahead = self.map.graph.cell(field.neighbour(me.head, me.heading));
        self.open_cells(field, me).into_iter().max_by_key(|&exit| {
            let way_out = self.map.way_out(field, me, &[exit]);
            let is_sure = field.snakes().len() == 1 && self.map.keeps_to_tail(field, me, &[exit]);
            let is_clear = self.map.graph.opens[exit] <= 1;
            let has_room = way_out.is_some()
                || is_sure
                || (is_clear && self.map.room(exit) > me.length as usize);
            let safety = (has_room, is_clear, is_sure, way_out.is_some());
            let preference = match way_out {
                None => self.map.room(exit) as u64,
                Some(_) if self.search_delay > 0 => u64::from(exit == ahead),
                // The longest way round packs the body tightly, which joins up the free cells.
                Some(moves) if hunger % (2 * me.length as usize) < me.length as usize => {
                    moves as u64
                }
                // New ground keeps it from going round one loop.
                Some(_) => u64::MAX - self.map.graph.last_visit(exit),
            };
            (safety, preference)
        })
    }
}
