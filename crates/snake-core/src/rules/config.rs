//! Everything that is decided before the first move, except the seed.

use std::ops::RangeInclusive;

use crate::{Dir, Point, Size};

/// The set-up of one game. Start from [`Mode::rules`](crate::Mode::rules) and adjust it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The playing area, without its border.
    pub size: Size,
    /// Walls inside the playing area.
    pub walls: Vec<Point>,
    /// Whether a snake that leaves by one edge enters by the opposite one.
    pub wrap: bool,
    /// Where a lone snake's head starts; `None` is the centre of the largest open space.
    pub start: Option<Point>,
    /// Where a lone snake heads at first; `None` leaves it to the seed.
    pub heading: Option<Dir>,
    /// Each snake's length at the start.
    pub length: u32,
    /// Pieces of food on the board at once.
    pub food: usize,
    /// What one piece of food pays.
    pub points: u32,
    /// Whether a [`Bonus`](crate::Bonus) follows every fifth food.
    pub bonus: bool,
    /// The first snakes in the list. The game ends when all of them have crashed.
    pub players: usize,
    /// The other snakes.
    pub rivals: usize,
}

impl Rules {
    /// The widths and heights that a player may ask for.
    pub const SIDES: RangeInclusive<i32> = 5..=500;
    /// Players and rivals together.
    pub const MAX_SNAKES: usize = 6;

    /// How many snakes start.
    pub fn snakes(&self) -> usize {
        self.players + self.rivals
    }
}
