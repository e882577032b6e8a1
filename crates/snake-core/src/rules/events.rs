//! What a move reports. Effects, sounds and tallies all follow from these.

use crate::{Crash, Meal, Outcome, Point, SnakeId, Tile};

/// Something that happened in a move. Crashes come first, and the end comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEvent {
    /// A snake ate.
    Ate {
        /// Which snake.
        snake: SnakeId,
        /// Where its head now is.
        at: Point,
        /// What it was.
        meal: Meal,
    },
    /// A snake crashed.
    Crashed {
        /// Which snake.
        snake: SnakeId,
        /// Where, and into what.
        crash: Crash,
    },
    /// A bonus appeared in this cell.
    BonusAppeared(Point),
    /// Something else appeared, such as a brick or the open exit.
    Appeared {
        /// Where.
        at: Point,
        /// What.
        tile: Tile,
    },
    /// A snake moved onto something that is no meal, such as poison or a pickup.
    Took {
        /// Which snake.
        snake: SnakeId,
        /// Where its head now is.
        at: Point,
        /// What was there.
        tile: Tile,
    },
    /// A snake would have crashed, and waited instead.
    Blocked {
        /// Which snake.
        snake: SnakeId,
        /// The cell that it tried to enter.
        at: Point,
        /// Whether that cost it a shield.
        shielded: bool,
    },
    /// A snake came out of the portal in this cell.
    Teleported(Point),
    /// This snake's head and tail have swapped.
    Flipped(SnakeId),
    /// One of the clock's last seconds has begun.
    LastSeconds,
    /// Another ring of the board is about to be walled in.
    ClosingIn,
    /// The game is over.
    Ended(Outcome),
}
