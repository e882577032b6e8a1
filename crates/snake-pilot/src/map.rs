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
const FOR_GOOD: Time = Time::MAX / 2;

pub(crate) struct Map {
    pub graph: TimedGraph<4>,
    /// The bonus and the pickup, where they can be seen.
    pub prizes: Vec<Point>,
}

/// What a snake is willing to touch.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Caution {
    /// Neither poison, nor a cell that another head may want.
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
        self.prizes.clear();
        self.prizes.extend(field.bonus().map(|bonus| bonus.at));
        if !field.twists().is_empty() || field.has_exit() {
            self.look_around(field, me, caution);
        }
        let graph = &mut self.graph;
        // However short a snake is, it needs three moves to get to the cell behind its head.
        if !can_turn_back(me) {
            let behind = graph.cell(field.neighbour(me.head, me.heading.opposite()));
            graph.opens[behind] = graph.opens[behind].max(3);
        }
        graph.length = graph.length.max(4);
        if caution == Caution::Reckless {
            return;
        }
        // Any cell beside another head may be that snake's body by the next move.
        for other in field.living().filter(|other| other.id != me.id) {
            for cell in graph.exits(graph.cell(other.head)) {
                graph.opens[cell] = graph.opens[cell].max(other.length as Time + 2);
            }
        }
    }

    fn look_around(&mut self, field: &Field, me: &Snake, caution: Caution) {
        let board = Rect::from(field.size());
        let sight = if field.size().area() <= SMALL_BOARD {
            board
        } else {
            Rect::single(me.head).grown(SIGHT, SIGHT)
        };
        for at in sight.points().map(|at| if field.wraps() { field.size().wrap(at) } else { at }) {
            let cell = self.graph.cell(at);
            match field.tile(at) {
                _ if !board.contains(at) => {}
                Tile::Sweeper(_) => self.graph.opens[cell] = SWEEPER_STAYS,
                Tile::ClosedExit => self.graph.opens[cell] = FOR_GOOD,
                Tile::Poison if caution == Caution::Careful => self.graph.opens[cell] = FOR_GOOD,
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
        let own_trail = |graph: &TimedGraph<4>, cell: Cell, _| {
            let is_own = match field.tile(graph.point(cell)) {
                Tile::Snake(part) => part.snake == me.id,
                tile => !matches!(tile, Tile::Sweeper(_)),
            };
            graph.opens[cell] > now && is_own
        };
        self.graph.after(way, |graph| graph.search(end, now, own_trail)).map(|out| out.len())
    }

    /// The same for a snake that eats at the end of `way`, and leaves tail first.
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

    /// How many cells can be reached by way of `exit`.
    pub fn room(&mut self, exit: Cell) -> usize {
        let mut cells = 0;
        self.graph.search(exit, 1, |_, _, _| {
            cells += 1;
            false
        });
        cells
    }
}

/// Whether it stays in the way for the rest of the game.
fn is_wall(tile: Tile) -> bool {
    tile.is_fixed() && tile != Tile::ClosedExit
}

/// Whether it is a dot at rest, for which no way is backwards.
pub(crate) fn can_turn_back(me: &Snake) -> bool {
    !me.moved && me.head == me.tail
}
