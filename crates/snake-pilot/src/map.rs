//! What a forager knows of the board, and what it can work out from that: the way to a prize, and
//! whether a way out would be left. It learns each wall when it first sees it.

use snake_core::{Dir, Field, Point, Rect, Snake, Tile, Twist};

use crate::graph::{Cell, Time, TimedGraph};

/// A board with twists is looked over in each move if it is no larger than this; else only the
/// cells within `SIGHT` of the head are.
const SMALL_BOARD: usize = 2500;
const SIGHT: i32 = 8;
/// The moves for which a cell counts as taken by a sweeper, or by what should never be touched.
const SWEEPER_STAYS: Time = 4;
const NEVER: Time = Time::MAX / 2;

/// The free cells, beside some for each of its own, that a snake is content to reach.
const ROOM_ENOUGH: usize = 2000;

/// The steps, forward and back, that the search for a long walk may waste.
const WALK_EFFORT: usize = 600;

pub(crate) struct Map {
    pub graph: TimedGraph<4>,
    /// The bonus and the pickup, where they can be seen.
    pub prizes: Vec<Point>,
}

/// What a snake is willing to touch.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Caution {
    /// As `Careful`, and only food after which it [keeps to its tail](Map::keeps_to_tail).
    Sure,
    /// Neither poison, nor a cell that is about to be walled in or that another head may want.
    Careful,
    /// Anything that does not kill at once.
    Reckless,
}

impl Map {
    pub fn new(field: &Field) -> Self {
        let mut graph = TimedGraph::new(field.size());
        for at in field.size().points() {
            graph.exits[field.size().index(at)] =
                Dir::ALL.map(|dir| match field.neighbour(at, dir) {
                    to if is_wall(field.tile(to)) => graph.nowhere() as u32,
                    to => graph.cell(to) as u32,
                });
        }
        Self { graph, prizes: Vec::new() }
    }

    /// Takes in what `me` can see now.
    pub fn survey(&mut self, field: &Field, me: &Snake, caution: Caution) {
        self.graph.survey(field, me);
        self.graph.visit(self.graph.cell(me.head));
        self.prizes.clear();
        self.prizes.extend(field.bonus().map(|bonus| bonus.at));
        if !field.twists().is_empty() || field.has_exit() || field.is_closing_in() {
            self.look_around(field, me, caution);
        }
        let graph = &mut self.graph;
        // However short a snake is, it needs three moves to get to the cell behind its head.
        if !me.can_head(me.heading.opposite()) {
            let behind = graph.cell(field.neighbour(me.head, me.heading.opposite()));
            graph.opens[behind] = graph.opens[behind].max(3);
        }
        graph.length = graph.length.max(4);
    }

    /// Takes each cell beside another head for that snake's body, which it may be by the next move.
    pub fn avoid_heads(&mut self, field: &Field, me: &Snake) {
        let graph = &mut self.graph;
        for other in field.living().filter(|other| other.id != me.id) {
            for cell in graph.exits(graph.cell(other.head)) {
                graph.opens[cell] = graph.opens[cell].max(other.length as Time + 2);
            }
        }
    }

    fn look_around(&mut self, field: &Field, me: &Snake, caution: Caution) {
        for at in sight(field, me) {
            let cell = self.graph.cell(at);
            if caution != Caution::Reckless && field.is_doomed(at) {
                self.graph.opens[cell] = NEVER;
            }
            match field.tile(at) {
                Tile::Sweeper(_) => {
                    self.graph.opens[cell] = self.graph.opens[cell].max(SWEEPER_STAYS)
                }
                Tile::ClosedExit => self.graph.opens[cell] = NEVER,
                Tile::Poison if caution != Caution::Reckless => self.graph.opens[cell] = NEVER,
                Tile::Pickup(_) => self.prizes.push(at),
                tile if is_wall(tile) => self.close(field, at),
                _ => {}
            }
        }
    }

    /// Removes the ways into a wall.
    fn close(&mut self, field: &Field, wall: Point) {
        let (cell, nowhere) = (self.graph.cell(wall) as u32, self.graph.nowhere() as u32);
        for dir in Dir::ALL {
            let beside = self.graph.cell(field.neighbour(wall, dir));
            let exit = &mut self.graph.exits[beside][dir.opposite() as usize];
            if *exit == cell {
                *exit = nowhere;
            }
        }
    }

    /// The moves from the end of `way` to a cell that `me`'s own body has just left. From there it
    /// can follow its trail for as long as it likes.
    pub fn way_out(&mut self, field: &Field, me: &Snake, way: &[Cell]) -> Option<usize> {
        let end = *way.last()?;
        if field.open_exit() == Some(self.graph.point(end)) {
            return Some(0);
        }
        if self.graph.food[end] && field.twists().contains(Twist::Flip) {
            return self.way_out_backwards(field, me, way);
        }
        // Eating keeps the tail where it is for one move.
        let now = way.len() as Time - Time::from(self.graph.food[end]);
        // Searching all of a large board would make the move late, and that much room is way enough.
        let mut cells_left = ROOM_ENOUGH + 4 * me.length as usize;
        let mut own_trail = |graph: &TimedGraph<4>, cell: Cell, _| {
            cells_left = cells_left.saturating_sub(1);
            let is_own = match field.tile(graph.point(cell)) {
                Tile::Snake(part) => part.snake == me.id,
                tile => !matches!(tile, Tile::Sweeper(_)),
            };
            (graph.opens[cell] > now && is_own) || cells_left == 0
        };
        self.graph.after(way, |graph| graph.search(end, now, &mut own_trail)).map(|out| out.len())
    }

    /// Whether, after `way`, free cells lead from the head to the tail. Unlike a way out that counts
    /// on the body to move, no meal on the way can spoil that.
    pub fn keeps_to_tail(&mut self, field: &Field, me: &Snake, way: &[Cell]) -> bool {
        let Some(&end) = way.last() else { return true };
        if me.length < 4 || me.pending_growth > 0 {
            return self.way_out(field, me, way).is_some();
        }
        // The tail is the next cell to open, and each meal keeps it where it was for a move.
        let tail = 1 + way.iter().filter(|&&cell| !self.graph.food[cell]).count() as Time;
        let is_open = |graph: &TimedGraph<4>, cell: Cell, _| graph.opens[cell] <= tail;
        let is_tail = |graph: &TimedGraph<4>, cell: Cell, _| graph.opens[cell] == tail;
        self.graph.after(way, |graph| graph.search_through(end, 0, is_open, is_tail)).is_some()
    }

    /// As [`way_out`](Self::way_out), for a snake that eats at the end of `way`, and leaves tail first.
    fn way_out_backwards(&mut self, field: &Field, me: &Snake, way: &[Cell]) -> Option<usize> {
        let mut trail: Vec<Cell> = field.body(me).map(|at| self.graph.cell(at)).collect();
        trail.extend(way);
        let before: Vec<Time> =
            trail.iter().map(|&cell| std::mem::take(&mut self.graph.opens[cell])).collect();
        let body = &trail[trail.len().saturating_sub(me.length as usize + 1)..];
        for (time, &cell) in (2..).zip(body.iter().rev()) {
            self.graph.opens[cell] = time;
        }
        let out = self
            .graph
            .search(body[0], 0, |graph, cell, _| graph.opens[cell] > 0 && body.contains(&cell));
        for (&cell, time) in trail.iter().zip(before).rev() {
            self.graph.opens[cell] = time;
        }
        out.map(|out| out.len())
    }

    /// For how many moves, up to `goal`, it finds room after a step to `next`.
    pub fn endurance(&mut self, next: Cell, goal: usize) -> usize {
        // The tail is taken to be a move late, as it is after a meal.
        let now = -Time::from(self.graph.food[next]);
        self.graph
            .after(&[next], |graph| graph.longest_walk(next, now, goal, WALK_EFFORT + 2 * goal))
    }

    /// How many cells can be reached by way of `exit`.
    pub fn room(&mut self, exit: Cell) -> usize {
        let mut cells = 0;
        self.graph.search(exit, 1, |_, _, _| {
            cells += 1;
            cells > ROOM_ENOUGH
        });
        cells
    }
}

/// The cells that `me` looks over.
fn sight(field: &Field, me: &Snake) -> impl Iterator<Item = Point> + use<> {
    let (size, wraps) = (field.size(), field.wraps());
    let area = if size.area() <= SMALL_BOARD {
        size.into()
    } else {
        Rect::single(me.head).grown(SIGHT, SIGHT)
    };
    area.points()
        .map(move |at| if wraps { size.wrap(at) } else { at })
        .filter(move |&at| size.contains(at))
}

/// Whether it stays in the way for the rest of the game.
fn is_wall(tile: Tile) -> bool {
    tile.is_fixed() && tile != Tile::ClosedExit
}
