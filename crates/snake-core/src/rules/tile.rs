//! What a cell can hold.

use crate::{Dir, Point, SnakeId};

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
    /// A wall that came during the game.
    Brick,
    /// One end of the nth pair of portals.
    Portal(u8),
    /// A bad fruit.
    Poison,
    /// A wall that is moving this way.
    Sweeper(Dir),
    /// A power to pick up.
    Pickup(Power),
    /// A stage's exit while it is still shut, like a wall.
    ClosedExit,
    /// A stage's exit, which wins the game.
    OpenExit,
    /// Floor that is about to be walled in.
    Closing,
    /// A cell that cannot be seen.
    Dark,
    /// Floor that the snake of an earlier game is passing over. It touches nothing.
    Ghost(Segment),
}

impl Tile {
    /// Whether it stays where it is, and no snake can ever lie on it.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Wall | Self::Sealed | Self::Brick | Self::Portal(_) | Self::ClosedExit)
    }
}

/// What a [`Tile::Pickup`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Power {
    /// Moves take longer, for a while.
    Slow,
    /// The snake gets shorter.
    Shrink,
    /// Food pays twice, for a while.
    Double,
    /// The next crash only stops the snake.
    Shield,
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
