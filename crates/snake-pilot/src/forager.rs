//! The player for levels and against other snakes. It goes for food whenever it would still have
//! a way out.
//!
//! A way out is a path back onto its own trail, which it can then follow for as long as it likes.
//! When no food is safe it stalls. Hunger ends every stalemate: first it takes unsafe food, and if
//! it reaches none it gives up and runs into the next thing beside it.

use snake_core::{Dir, Field, Snake, SnakeId, Tile};

use crate::graph::{Cell, Time, TimedGraph, enterable, towards};

/// Moves that a rival needs to notice new food, as a person would. Each is a bit slower than the last.
const REACTION: usize = 2;

pub(crate) struct Forager {
    id: SnakeId,
    graph: TimedGraph<4>,
    /// The way to the food that it is after, last cell first.
    route: Vec<Cell>,
    /// Its length and score at its last move, which show when it has eaten.
    length: u32,
    score: u32,
    /// Moves since it last ate.
    hunger: usize,
    /// Moves until it looks for food again.
    distracted: usize,
}

impl Forager {
    pub fn new(field: &Field, id: SnakeId) -> Self {
        let mut graph = TimedGraph::new(field.size());
        for at in field.size().points() {
            let exits = Dir::ALL.map(|dir| match field.neighbour(at, dir) {
                to if field.tile(to) == Tile::Wall => graph.nowhere() as u32,
                to => graph.cell(to) as u32,
            });
            graph.exits[field.size().index(at)] = exits;
        }
        let Snake { length, score, .. } = field.snakes()[id.index()];
        Self { id, graph, route: Vec::new(), length, score, hunger: 0, distracted: 0 }
    }

    pub fn steer(&mut self, field: &Field) -> Dir {
        let me = &field.snakes()[self.id.index()];
        let (head, has_opponents) = (self.graph.cell(me.head), field.snakes().len() > 1);
        let hunger_limit = 4 * field.size().area();
        self.graph.visit(head);
        let (grew, scored) = (me.length > self.length, me.score > self.score);
        (self.length, self.score) = (me.length, me.score);
        self.hunger = if grew { 0 } else { self.hunger + 1 };
        if self.hunger > 2 * hunger_limit
            && let Some(dir) = fatal_move(field, me)
        {
            return dir;
        }
        let reckless = self.hunger > hunger_limit;
        self.survey(field, me, reckless);

        let gone = self.route.first().is_some_and(|&goal| !self.graph.food[goal]);
        if has_opponents && (gone || scored) {
            self.distracted = REACTION + self.id.index();
        }
        self.distracted = self.distracted.saturating_sub(1);
        let next = self.route.last().copied();
        if gone || (has_opponents && next.is_some_and(|next| !self.is_safe(field, next))) {
            self.route.clear();
        }
        if self.route.is_empty() && self.distracted == 0 {
            self.route = self.way_to_food(field, me, reckless).unwrap_or_default();
        }
        let next = self.route.pop().or_else(|| self.stall(field, me));
        next.map_or(me.heading, |next| towards(field, me, self.graph.point(next)))
    }

    fn survey(&mut self, field: &Field, me: &Snake, reckless: bool) {
        let graph = &mut self.graph;
        graph.survey(field, me);
        // However short a snake is, it needs three moves to get to the cell behind its head.
        let behind = graph.cell(field.neighbour(me.head, me.heading.opposite()));
        graph.opens[behind] = graph.opens[behind].max(3);
        graph.length = graph.length.max(4);
        if reckless {
            return;
        }
        // Any cell beside another head may be that snake's body by the next move.
        for other in field.snakes().iter().filter(|other| other.id != me.id && other.alive()) {
            for cell in graph.exits(graph.cell(other.head)) {
                graph.opens[cell] = graph.opens[cell].max(other.length as Time + 2);
            }
        }
    }

    fn way_to_food(&mut self, field: &Field, me: &Snake, reckless: bool) -> Option<Vec<Cell>> {
        let head = self.graph.cell(me.head);
        let mut way = self.graph.search(head, 0, |graph, cell, _| graph.food[cell])?;
        if !reckless && self.way_out(field, &way).is_none() {
            return None;
        }
        way.reverse();
        Some(way)
    }

    fn is_safe(&mut self, field: &Field, next: Cell) -> bool {
        self.graph.opens[next] <= 1 && self.way_out(field, &[next]).is_some()
    }

    /// The moves from the end of `way` to a cell that its own body has just left.
    fn way_out(&mut self, field: &Field, way: &[Cell]) -> Option<usize> {
        let end = *way.last()?;
        // Eating keeps the tail where it is for one move.
        let now = way.len() as Time - Time::from(self.graph.food[end]);
        let own_trail = |graph: &TimedGraph<4>, cell: Cell, _| {
            graph.opens[cell] > now
                && field.segment(graph.point(cell)).is_none_or(|part| part.snake == self.id)
        };
        self.graph.after(way, |graph| graph.search(end, now, own_trail)).map(|out| out.len())
    }

    /// The best move that is not towards food.
    fn stall(&mut self, field: &Field, me: &Snake) -> Option<Cell> {
        let exits = self.graph.exits(self.graph.cell(me.head));
        let ahead = exits[me.heading as usize];
        let ways = Dir::ALL.into_iter().filter(|&dir| dir != me.heading.opposite());
        let open = ways.filter(|&dir| enterable(field, me, field.neighbour(me.head, dir)));
        open.map(|dir| exits[dir as usize]).max_by_key(|&exit| {
            let way_out = self.way_out(field, &[exit]);
            let safety = (way_out.is_some(), self.graph.opens[exit] <= 1);
            let preference = match way_out {
                None => self.room(exit) as u64,
                Some(_) if self.distracted > 0 => u64::from(exit == ahead),
                // The longest way round packs the body tightly, which joins up the free cells.
                Some(moves) if self.hunger % (2 * me.length as usize) < me.length as usize => {
                    moves as u64
                }
                // New ground keeps it from going round one loop.
                Some(_) => u64::MAX - self.graph.last_visit(exit),
            };
            (safety, preference)
        })
    }

    /// How many cells can be reached by way of `exit`.
    fn room(&mut self, exit: Cell) -> usize {
        let mut cells = 0;
        self.graph.search(exit, 1, |_, _, _| {
            cells += 1;
            false
        });
        cells
    }
}

/// A move that ends the game for `me`. Running straight on may never, where the board wraps.
fn fatal_move(field: &Field, me: &Snake) -> Option<Dir> {
    let mut ways = Dir::ALL.into_iter().filter(|&dir| dir != me.heading.opposite());
    ways.find(|&dir| !enterable(field, me, field.neighbour(me.head, dir)))
}
