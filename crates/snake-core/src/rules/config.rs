//! Everything that is decided before the first move, except the seed.
//!
//! A [`Mode`](crate::Mode) and an [`Arena`](crate::Arena) are resolved into these values once. A
//! replay stores the values, so retuning a mode, a level or the starts cannot change its game.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;

use crate::{Dir, Fixtures, Point, Size, SnakeId, Twists};

/// The rules of one game. Start from [`Mode::rules`](crate::Mode::rules) and adjust them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The playing area, without its border.
    pub size: Size,
    /// Walls inside the playing area.
    pub walls: Vec<Point>,
    /// Whether a snake that leaves by one edge enters by the opposite one.
    pub wrap: bool,
    /// One for each snake.
    pub starts: Vec<Start>,
    /// How many of the first snakes are players'. The game ends when all of those have crashed.
    pub players: usize,
    /// Whether the seed's first number is spent on a heading, which a lone snake then takes.
    pub random_heading: bool,
    /// Pieces of food on the board at once.
    pub food: usize,
    /// What one piece of food pays.
    pub points: u32,
    /// Whether a [`Bonus`](crate::Bonus) follows every fifth food.
    pub bonus: bool,
    /// Whether food keeps out of dead ends while other floor is free. In 0.1.0 it did not.
    pub avoid_dead_ends: bool,
    /// Whether a snake's length stops at the cells that there are. In 0.1.0 it could pass them,
    /// if food filled the cells that the snake had still to grow into.
    pub cap_length: bool,
    /// The time per move.
    pub pace: Pace,
    /// Whether a lone player's steering key moves the snake at once.
    pub step_on_key: bool,
    /// The changes to these rules.
    pub twists: Twists,
    /// For a stage, the foods that open its exit.
    pub goal: Option<u32>,
    /// What the level places, beside the walls.
    pub fixtures: Fixtures,
    /// Whether a wreck that leaves the board turns into food. In 0.1.0 it did not.
    pub edible_wrecks: bool,
    /// When the edges close in on a round that drags on.
    pub closing: Option<Closing>,
}

impl Rules {
    /// The widths and heights that a player may ask for.
    pub const SIDES: RangeInclusive<i32> = 5..=500;
    /// Players and rivals together.
    pub const MAX_SNAKES: usize = 6;

    /// Whether the board has nothing on it that could shut floor in.
    pub(crate) fn is_open(&self) -> bool {
        self.walls.is_empty() && self.fixtures.portals.is_empty()
    }

    /// Fails if these values make no sense together.
    pub fn check(&self) -> Result<()> {
        super::layout::check(self)
    }

    /// How many snakes start.
    pub fn snakes(&self) -> usize {
        self.starts.len()
    }

    /// Whether the snake `id` is a player's, and not a rival.
    pub fn is_player(&self, id: SnakeId) -> bool {
        id.index() < self.players
    }
}

/// A timetable for walling in the board, one ring of cells after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closing {
    /// The move on which the outermost ring is marked.
    pub after: u32,
    /// The moves until a marked ring becomes wall, and the next is marked.
    pub every: NonZero<u32>,
}

impl Closing {
    /// The timetable for a board of `size`: on the usual board, after about a minute.
    pub fn for_board(size: Size) -> Self {
        const RING_MOVES: NonZero<u32> = NonZero::new(30).unwrap();
        Self { after: 15 * (size.width + size.height) as u32, every: RING_MOVES }
    }
}

/// Where a snake begins. Its body lies straight behind the head, as far as there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// Its first cell.
    pub head: Point,
    /// The way it faces.
    pub heading: Dir,
    /// Its cells, with those that find no room yet.
    pub length: u32,
}

/// A time per move that changes evenly from `first` to `last` over `foods` foods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// Before any food is eaten.
    pub first: Duration,
    /// At the end; no longer than `first`.
    pub last: Duration,
    /// How many foods that takes.
    pub foods: u32,
}

impl Pace {
    /// A pace that never changes.
    pub const fn steady(period: Duration) -> Self {
        Self { first: period, last: period, foods: 0 }
    }

    /// The time per move once `eaten` foods are gone.
    pub fn period(self, eaten: u32) -> Duration {
        if eaten >= self.foods {
            return self.last;
        }
        self.first - self.first.saturating_sub(self.last) * eaten / self.foods
    }
}
