//! What a move reports. Effects, sounds and tallies all follow from these.

use crate::{Crash, Meal, Outcome, Point, SnakeId};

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
    /// The game is over.
    Ended(Outcome),
}
