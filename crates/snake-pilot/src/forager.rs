//! The player for levels, twists and other snakes. It goes for food whenever it would still have
//! a way out.
//!
//! A way out is a path back onto its own trail, which it can then follow for as long as it likes.
//! When no food is safe it stalls. Hunger ends every stalemate: first it takes unsafe food, and if
//! it reaches none it gives up and runs into the next thing beside it.

use snake_core::{Dir, Field, Snake, SnakeId};

use crate::graph::{Cell, enterable, towards};
use crate::map::{Caution, Map, can_turn_back};

/// Moves that a rival needs to notice new food, as a person would. Each is a bit slower than the last.
const REACTION: usize = 2;
/// The longest way that a pickup is worth.
const DETOUR: usize = 8;

pub(crate) struct Forager {
    id: SnakeId,
    map: Map,
    /// The way to what it is after, last cell first.
    route: Vec<Cell>,
    /// The meals that it had had at its last move, which show when it has eaten.
    foods: u32,
    bonuses: u32,
    /// Moves since it last ate.
    hunger: usize,
    /// Moves until it looks for food again.
    distracted: usize,
}

impl Forager {
    pub fn new(field: &Field, id: SnakeId) -> Self {
        let Snake { foods, bonuses, .. } = field.snakes()[id.index()];
        Self {
            id,
            map: Map::new(field),
            route: Vec::new(),
            foods,
            bonuses,
            hunger: 0,
            distracted: 0,
        }
    }

    pub fn steer(&mut self, field: &Field) -> Dir {
        let me = &field.snakes()[self.id.index()];
        if me.resting > 0 {
            return me.heading;
        }
        let (head, has_opponents) = (self.map.graph.cell(me.head), field.snakes().len() > 1);
        let hunger_limit = 4 * field.size().area();
        self.map.graph.visit(head);
        let (grew, scored) =
            (me.foods > self.foods, me.foods + me.bonuses > self.foods + self.bonuses);
        (self.foods, self.bonuses) = (me.foods, me.bonuses);
        self.hunger = if grew { 0 } else { self.hunger + 1 };
        if self.hunger > 2 * hunger_limit
            && let Some(dir) = fatal_move(field, me)
        {
            return dir;
        }
        let caution = if self.hunger > hunger_limit { Caution::Reckless } else { Caution::Careful };
        self.map.survey(field, me, caution);

        let gone = self.route.first().is_some_and(|&goal| !self.is_wanted(goal));
        if has_opponents && (gone || scored) {
            self.distracted = REACTION + self.id.index();
        }
        self.distracted = self.distracted.saturating_sub(1);
        let can_change = has_opponents || !field.twists().is_empty();
        let next = self.route.last().copied();
        if gone || scored || (can_change && next.is_some_and(|next| !self.is_safe(field, me, next)))
        {
            self.route.clear();
        }
        if self.route.is_empty() && self.distracted == 0 {
            let way = self.way_to_prize(field, me).or_else(|| self.way_to_food(field, me, caution));
            self.route = way.unwrap_or_default();
            self.route.reverse();
        }
        let next = self.route.pop().or_else(|| self.stall(field, me));
        next.map_or(me.heading, |next| towards(field, me, self.map.graph.point(next)))
    }

    fn is_wanted(&self, cell: Cell) -> bool {
        self.map.graph.food[cell] || self.map.prizes.contains(&self.map.graph.point(cell))
    }

    /// A safe way to the bonus while it lasts, or to a pickup that is close.
    fn way_to_prize(&mut self, field: &Field, me: &Snake) -> Option<Vec<Cell>> {
        let head = self.map.graph.cell(me.head);
        for prize in self.map.prizes.clone() {
            let (goal, bonus) =
                (self.map.graph.cell(prize), field.bonus().filter(|bonus| bonus.at == prize));
            let most = bonus.map_or(DETOUR, |bonus| bonus.left as usize);
            let is_done = |_: &_, cell, time| cell == goal || time as usize > most;
            if let Some(way) = self.map.graph.search(head, 0, is_done)
                && way.len() <= most
                && way.iter().all(|&cell| !self.map.graph.food[cell] || field.open_exit().is_none())
                && self.map.way_out(field, me, &way).is_some()
            {
                return Some(way);
            }
        }
        None
    }

    fn way_to_food(&mut self, field: &Field, me: &Snake, caution: Caution) -> Option<Vec<Cell>> {
        let head = self.map.graph.cell(me.head);
        let way = self.map.graph.search(head, 0, |graph, cell, _| graph.food[cell])?;
        if caution == Caution::Careful {
            self.map.way_out(field, me, &way)?;
        }
        Some(way)
    }

    fn is_safe(&mut self, field: &Field, me: &Snake, next: Cell) -> bool {
        let graph = &self.map.graph;
        graph.exits(graph.cell(me.head)).contains(&next)
            && graph.opens[next] <= 1
            && self.map.way_out(field, me, &[next]).is_some()
    }

    /// The best move that is not towards food.
    fn stall(&mut self, field: &Field, me: &Snake) -> Option<Cell> {
        let exits = self.map.graph.exits(self.map.graph.cell(me.head));
        let ahead = exits[me.heading as usize];
        let ways =
            Dir::ALL.into_iter().filter(|&dir| dir != me.heading.opposite() || can_turn_back(me));
        let open = ways.filter(|&dir| enterable(field, me, field.neighbour(me.head, dir)));
        open.map(|dir| exits[dir as usize]).max_by_key(|&exit| {
            let way_out = self.map.way_out(field, me, &[exit]);
            let safety = (way_out.is_some(), self.map.graph.opens[exit] <= 1);
            let preference = match way_out {
                None => self.map.room(exit) as u64,
                Some(_) if self.distracted > 0 => u64::from(exit == ahead),
                // The longest way round packs the body tightly, which joins up the free cells.
                Some(moves) if self.hunger % (2 * me.length as usize) < me.length as usize => {
                    moves as u64
                }
                // New ground keeps it from going round one loop.
                Some(_) => u64::MAX - self.map.graph.last_visit(exit),
            };
            (safety, preference)
        })
    }
}

/// A move that ends the game for `me`. Running straight on may never, where the board wraps.
fn fatal_move(field: &Field, me: &Snake) -> Option<Dir> {
    let mut ways = Dir::ALL.into_iter().filter(|&dir| dir != me.heading.opposite());
    ways.find(|&dir| !enterable(field, me, field.neighbour(me.head, dir)))
}
