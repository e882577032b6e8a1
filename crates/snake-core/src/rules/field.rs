//! The board and what is on it: all that a player can see.

use std::fmt;
use std::time::Duration;

use super::topology::Topology;
use crate::{Bonus, Dir, Letters, Point, Segment, Size, Snake, SnakeId, Tile, Twists};

/// The playing area. Only a [`Game`](crate::Game) changes it.
///
/// It prints one character a cell: `#` wall, `.` floor, `*` food, `$` bonus, `A` to `F` for the
/// heads, and for a body `^`, `>`, `v` or `<`, pointing towards its head. Any other tile has its
/// [ASCII letter](Letters::ASCII).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) topology: Topology,
    tiles: Vec<Tile>,
    /// The tiles as they are seen, where that differs from `tiles`; otherwise empty.
    seen: Vec<Tile>,
    /// The cells of `seen` that are not dark.
    lit: Vec<Point>,
    /// How many cells of each row are `Floor`, so that food finds one without a search of all.
    floor_in_row: Vec<u32>,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) food: Vec<Point>,
    pub(crate) bonus: Option<Bonus>,
    pub(crate) twists: Twists,
    /// Oldest first.
    pub(crate) poison: Vec<Point>,
    pub(crate) sweepers: Vec<Point>,
    pub(crate) pickup: Option<Point>,
    pub(crate) exit: Option<Point>,
    pub(crate) time_left: Option<Duration>,
    /// The rings of cells, from the edge, that are walled in or marked for it.
    pub(crate) marked_rings: u32,
    /// Those of their cells that are no wall yet.
    pub(crate) doomed: Vec<Point>,
}

impl Field {
    pub(crate) fn new(topology: Topology) -> Self {
        let size = topology.size;
        Self {
            topology,
            seen: Vec::new(),
            lit: Vec::new(),
            tiles: vec![Tile::Floor; size.area()],
            floor_in_row: vec![size.width as u32; size.height as usize],
            snakes: Vec::new(),
            food: Vec::new(),
            bonus: None,
            twists: Twists::NONE,
            poison: Vec::new(),
            sweepers: Vec::new(),
            pickup: None,
            exit: None,
            time_left: None,
            marked_rings: 0,
            doomed: Vec::new(),
        }
    }

    /// Its cells across and down, without the border.
    #[inline]
    pub fn size(&self) -> Size {
        self.topology.size
    }

    /// Whether the edges lead round to the other side.
    pub fn wraps(&self) -> bool {
        self.topology.wrap
    }

    /// Every snake that started. One that crashed while others played on has left the board.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// Where the food is.
    pub fn food(&self) -> &[Point] {
        &self.food
    }

    /// The bonus, while there is one.
    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// The twists in force.
    pub fn twists(&self) -> Twists {
        self.twists
    }

    /// Whether it is a stage whose exit is on the board, open or not.
    pub fn has_exit(&self) -> bool {
        self.exit.is_some()
    }

    /// Where a stage's exit is, once it is open.
    pub fn open_exit(&self) -> Option<Point> {
        self.exit.filter(|&at| self.actual(at) != Tile::ClosedExit)
    }

    /// What the snakes are after: the food, or else the open exit.
    pub fn targets(&self) -> impl Iterator<Item = Point> + use<'_> {
        self.food.iter().copied().chain(self.open_exit())
    }

    /// The time until the game ends, if it has a clock.
    pub fn time_left(&self) -> Option<Duration> {
        self.time_left
    }

    /// Whether the edges have begun to close in.
    pub fn is_closing_in(&self) -> bool {
        self.marked_rings > 0
    }

    /// Whether `at` is in a ring that has been marked to close, whatever is on it now.
    pub fn is_doomed(&self, at: Point) -> bool {
        self.is_closing_in() && self.ring_of(at) <= self.marked_rings
    }

    /// 1 for the cells at the edge, 2 for the next ones in, and so on; 0 outside.
    pub(crate) fn ring_of(&self, at: Point) -> u32 {
        let size = self.size();
        (1 + at.x.min(at.y).min(size.width - 1 - at.x).min(size.height - 1 - at.y)).max(0) as u32
    }

    /// What is seen at `at`. Everything outside the playing area is wall.
    #[inline]
    pub fn tile(&self, at: Point) -> Tile {
        if self.size().contains(at) { self.seen()[self.size().index(at)] } else { Tile::Wall }
    }

    /// What is at `at`, whether or not it can be seen.
    #[inline]
    pub(crate) fn actual(&self, at: Point) -> Tile {
        if self.size().contains(at) { self.tiles[self.size().index(at)] } else { Tile::Wall }
    }

    /// The tiles that are seen in the row `y`, which must be on the board.
    pub(crate) fn row(&self, y: i32) -> &[Tile] {
        &self.seen()[self.size().index(Point::new(0, y))..][..self.size().width as usize]
    }

    #[inline]
    fn seen(&self) -> &[Tile] {
        if self.seen.is_empty() { &self.tiles } else { &self.seen }
    }

    /// A copy in which the snake `id` of the field `other` shows wherever there is bare floor.
    pub fn with_ghost(&self, other: &Self, id: SnakeId) -> Self {
        let mut seen = self.seen().to_vec();
        for at in other.body(&other.snakes[id.index()]) {
            if let (Tile::Floor, Some(segment)) = (self.tile(at), other.segment(at)) {
                seen[self.size().index(at)] = Tile::Ghost(segment);
            }
        }
        Self { seen, ..self.clone() }
    }

    /// Hides all but `cells`, until the next call.
    pub(crate) fn light_only(&mut self, cells: Vec<Point>) {
        let size = self.size();
        self.seen.resize(size.area(), Tile::Dark);
        for at in std::mem::replace(&mut self.lit, cells) {
            self.seen[size.index(at)] = Tile::Dark;
        }
        for &at in &self.lit {
            self.seen[size.index(at)] = self.tiles[size.index(at)];
        }
    }

    pub(crate) fn light_all(&mut self) {
        self.seen.clear();
        self.lit.clear();
    }

    /// The part of a snake at `at`, even in the dark, so that a body can be followed. Only
    /// [`tile`](Self::tile) says what to show.
    #[inline]
    pub fn segment(&self, at: Point) -> Option<Segment> {
        match self.actual(at) {
            Tile::Snake(segment) => Some(segment),
            _ => None,
        }
    }

    /// The cell that a step from `at` leads to, through a portal, or the edge if the field wraps.
    #[inline]
    pub fn neighbour(&self, at: Point, dir: Dir) -> Point {
        self.topology.neighbour(at, dir)
    }

    /// The cells in a straight line after `from`, without end.
    pub fn ahead(&self, from: Point, dir: Dir) -> impl Iterator<Item = Point> + use<'_> {
        std::iter::successors(Some(from), move |&at| Some(self.neighbour(at, dir))).skip(1)
    }

    /// A snake's head, unless it has left the board.
    pub fn head(&self, snake: &Snake) -> Option<Segment> {
        self.segment(snake.head).filter(|head| head.snake == snake.id)
    }

    /// A snake's cells from tail to head; none if it has left the board.
    pub fn body(&self, snake: &Snake) -> impl Iterator<Item = Point> + use<'_> {
        let tail = self.segment(snake.tail).filter(|tail| tail.snake == snake.id);
        std::iter::successors(tail.map(|_| snake.tail), |&at| {
            Some(self.neighbour(at, self.segment(at)?.ahead?))
        })
    }

    #[inline]
    pub(crate) fn put(&mut self, at: Point, tile: Tile) {
        let old = std::mem::replace(&mut self.tiles[self.topology.size.index(at)], tile);
        let floor = &mut self.floor_in_row[at.y as usize];
        *floor += u32::from(matches!(tile, Tile::Floor));
        *floor -= u32::from(matches!(old, Tile::Floor));
    }

    /// Sets a cell's link towards the head or the tail, if a snake is there.
    #[inline]
    pub(crate) fn relink(&mut self, at: Point, change: impl FnOnce(&mut Segment)) {
        if let Tile::Snake(segment) = &mut self.tiles[self.topology.size.index(at)] {
            change(segment);
        }
    }

    /// Drops `at` from the lists of what lies on the board. Its tile is left to the caller.
    pub(crate) fn unlist(&mut self, at: Point) {
        self.food.retain(|&food| food != at);
        self.poison.retain(|&poison| poison != at);
        self.pickup.take_if(|&mut pickup| pickup == at);
        self.bonus.take_if(|bonus| bonus.at == at);
    }

    /// Takes up to `cells` off a snake's tail. Its head always stays.
    pub(crate) fn shorten(&mut self, id: SnakeId, cells: u32) {
        for _ in 0..cells.min(self.snakes[id.index()].length - 1) {
            let Snake { tail, pending_growth, .. } = self.snakes[id.index()];
            if pending_growth > 0 {
                self.snakes[id.index()].pending_growth -= 1;
            } else if let Some(dir) = self.segment(tail).and_then(|tail| tail.ahead) {
                let next = self.neighbour(tail, dir);
                self.put(tail, Tile::Floor);
                self.relink(next, |tail| tail.behind = None);
                self.snakes[id.index()].tail = next;
            }
            self.snakes[id.index()].length -= 1;
            self.snakes[id.index()].trail = None;
        }
    }

    /// The snakes that have not crashed.
    pub fn living(&self) -> impl Iterator<Item = &Snake> + Clone {
        self.snakes.iter().filter(|snake| snake.alive())
    }

    pub(crate) fn free_cells(&self) -> u32 {
        self.floor_in_row.iter().sum()
    }

    /// The free cell with `nth` free cells before it in reading order.
    pub(crate) fn free_cell(&self, mut nth: u32) -> Option<Point> {
        for (y, &count) in (0..).zip(&self.floor_in_row) {
            if nth < count {
                let row = (0..self.size().width).map(|x| Point::new(x, y));
                return row.filter(|&at| self.actual(at) == Tile::Floor).nth(nth as usize);
            }
            nth -= count;
        }
        None
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in 0..self.size().height {
            let row = (0..self.size().width).map(|x| match self.tile(Point::new(x, y)) {
                Tile::Snake(Segment { ahead: Some(dir), .. }) => ['^', '>', 'v', '<'][dir as usize],
                Tile::Snake(head) => char::from(b'A' + head.snake.0),
                other => Letters::ASCII.of(other),
            });
            writeln!(f, "{}", row.collect::<String>())?;
        }
        Ok(())
    }
}
