//! The board and what is on it: all that a player can see.

use std::fmt;

use crate::{Dir, Point, Size, Snake, SnakeId};

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Floor,
    /// Floor that no snake can reach, so no food lands on it.
    Sealed,
    /// A wall.
    Wall,
    /// A piece of food.
    Food,
    /// The [`Bonus`].
    Bonus,
    /// A part of a snake.
    Snake(Segment),
}

/// One cell of a snake, and its links to the next ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Whose it is.
    pub snake: SnakeId,
    /// Towards the head; `None` in the head.
    pub ahead: Option<Dir>,
    /// Towards the tail; `None` in the tail.
    pub behind: Option<Dir>,
}

impl Segment {
    /// Whether the snake goes on towards `dir`.
    pub fn links(self, dir: Dir) -> bool {
        self.ahead == Some(dir) || self.behind == Some(dir)
    }
}

/// A prize that pays more the sooner it is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    /// Where it lies.
    pub at: Point,
    /// Moves until it is gone.
    pub left: u32,
    /// Moves that it had when it appeared.
    pub life: u32,
}

/// The playing area. Only a [`Game`](crate::Game) changes it.
///
/// It prints one character a cell: `#` wall, `.` floor, `*` food, `$` bonus, `A` to `F` for the
/// heads, and for a body `^`, `>`, `v` or `<`, pointing towards its head.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    size: Size,
    wrap: bool,
    tiles: Vec<Tile>,
    /// How many cells of each row are `Floor`, so that food finds one without a search of all.
    floor_in_row: Vec<u32>,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) food: Vec<Point>,
    pub(crate) bonus: Option<Bonus>,
}

impl Field {
    pub(crate) fn new(size: Size, wrap: bool) -> Self {
        Self {
            size,
            wrap,
            tiles: vec![Tile::Floor; size.area()],
            floor_in_row: vec![size.width as u32; size.height as usize],
            snakes: Vec::new(),
            food: Vec::new(),
            bonus: None,
        }
    }

    /// Its cells across and down, without the border.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the edges lead round to the other side.
    pub fn wraps(&self) -> bool {
        self.wrap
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

    /// What is at `at`. Everything outside the playing area is wall.
    #[inline]
    pub fn tile(&self, at: Point) -> Tile {
        if self.size.contains(at) { self.tiles[self.size.index(at)] } else { Tile::Wall }
    }

    /// The tiles of the row `y`, which must be on the board.
    pub(crate) fn row(&self, y: i32) -> &[Tile] {
        &self.tiles[self.size.index(Point::new(0, y))..][..self.size.width as usize]
    }

    /// The part of a snake at `at`.
    #[inline]
    pub fn segment(&self, at: Point) -> Option<Segment> {
        match self.tile(at) {
            Tile::Snake(segment) => Some(segment),
            _ => None,
        }
    }

    /// The cell that a step from `at` leads to, through the edge if the field wraps.
    #[inline]
    pub fn neighbour(&self, at: Point, dir: Dir) -> Point {
        if self.wrap { self.size.wrap(at.step(dir)) } else { at.step(dir) }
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
        let old = std::mem::replace(&mut self.tiles[self.size.index(at)], tile);
        let floor = &mut self.floor_in_row[at.y as usize];
        *floor += u32::from(matches!(tile, Tile::Floor));
        *floor -= u32::from(matches!(old, Tile::Floor));
    }

    /// Sets a cell's link towards the head or the tail, if a snake is there.
    #[inline]
    pub(crate) fn relink(&mut self, at: Point, change: impl FnOnce(&mut Segment)) {
        if let Tile::Snake(segment) = &mut self.tiles[self.size.index(at)] {
            change(segment);
        }
    }

    pub(crate) fn free_cells(&self) -> u32 {
        self.floor_in_row.iter().sum()
    }

    /// The free cell with `nth` free cells before it in reading order.
    pub(crate) fn free_cell(&self, mut nth: u32) -> Option<Point> {
        for (y, &count) in (0..).zip(&self.floor_in_row) {
            if nth < count {
                let row = (0..self.size.width).map(|x| Point::new(x, y));
                return row.filter(|&at| self.tile(at) == Tile::Floor).nth(nth as usize);
            }
            nth -= count;
        }
        None
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in 0..self.size.height {
            let row = (0..self.size.width).map(|x| match self.tile(Point::new(x, y)) {
                Tile::Floor | Tile::Sealed => '.',
                Tile::Wall => '#',
                Tile::Food => '*',
                Tile::Bonus => '$',
                Tile::Snake(Segment { ahead: Some(dir), .. }) => ['^', '>', 'v', '<'][dir as usize],
                Tile::Snake(head) => char::from(b'A' + head.snake.0),
            });
            writeln!(f, "{}", row.collect::<String>())?;
        }
        Ok(())
    }
}
