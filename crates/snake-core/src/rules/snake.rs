//! One snake: its two ends, its score and its fate. The cells between are in the field.

use crate::{Dir, Point};

/// A snake's place in [`Field::snakes`](crate::Field::snakes).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SnakeId(pub u8);

impl SnakeId {
    /// The only snake of a solo game.
    pub const FIRST: Self = Self(0);

    /// As an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What there is to know about a snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Its place in the list.
    pub id: SnakeId,
    /// Its first cell.
    pub head: Point,
    /// Its last cell.
    pub tail: Point,
    /// The way it last moved, or faces at the start.
    pub heading: Dir,
    /// Its cells, including its `pending_growth`.
    pub length: u32,
    /// Cells that found no room at the start. The tail waits until they are on the board.
    pub pending_growth: u32,
    /// Its points.
    pub score: u32,
    /// From the tail to the cell that it left in the last move, if it left one.
    pub trail: Option<Dir>,
    /// How it ended.
    pub crash: Option<Crash>,
    /// The foods that it has eaten.
    pub foods: u32,
    /// The bonuses that it has taken.
    pub bonuses: u32,
    /// Whether it went forward in the last move, and did not wait.
    pub moved: bool,
    /// Moves that it will still wait, whatever its turns, to give its player time to react.
    pub resting: u32,
    /// What it has left of its pickups.
    pub powers: Powers,
}

/// What a snake has left of each lasting [`Power`](crate::Power).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Powers {
    /// Moves that will take longer, for every snake.
    pub slow: u32,
    /// Moves in which its meals pay twice.
    pub double: u32,
    /// Crashes that will only stop it.
    pub shields: u32,
}

impl Snake {
    /// A snake that has not moved yet, and has all its cells on the board.
    pub(crate) fn new(id: SnakeId, head: Point, tail: Point, heading: Dir, length: u32) -> Self {
        Self {
            id,
            head,
            tail,
            heading,
            length,
            pending_growth: 0,
            score: 0,
            trail: None,
            crash: None,
            foods: 0,
            bonuses: 0,
            moved: false,
            resting: 0,
            powers: Powers::default(),
        }
    }

    /// Whether it may head for `dir` next: any way but back, unless it is a dot at rest.
    #[inline]
    pub fn can_head(&self, dir: Dir) -> bool {
        dir != self.heading.opposite() || (!self.moved && self.head == self.tail)
    }

    /// Whether it has not crashed.
    #[inline]
    pub fn alive(&self) -> bool {
        self.crash.is_none()
    }
}

/// Something eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    /// What it paid.
    pub points: u32,
    /// Whether it was the bonus, which does not make a snake longer.
    pub bonus: bool,
}

/// A snake's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The cell that it tried to enter, which may be in the border.
    pub at: Point,
    /// What was there.
    pub cause: Cause,
}

/// What a snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A wall or the border.
    Wall,
    /// Its own body.
    Itself,
    /// Another snake's body.
    Snake(SnakeId),
    /// Another head, which wanted the same cell or came the other way.
    HeadOn,
    /// A wall that patrols.
    Sweeper,
}
