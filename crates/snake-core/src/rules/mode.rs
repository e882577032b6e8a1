//! The modes: rows of data over one set of rules.

use std::time::Duration;

use anyhow::Result;

use super::start;
use crate::{Arena, Closing, Dir, Pace, Rules, Size, Twists};

/// A named way to play.
#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// What `--mode` takes.
    pub name: &'static str,
    /// The playing area; `None` takes all the room there is.
    pub size: Option<Size>,
    /// The time per move.
    pub pace: Pace,
    /// Whether a steering key moves the snake at once.
    pub step_on_key: bool,
    /// The size of a cell in a new window, where the mode asks for one.
    pub cell_pixels: Option<i32>,
    length: u32,
    heading: Option<Dir>,
    points: u32,
    bonus: bool,
}

impl Mode {
    /// The default mode.
    pub const CLASSIC: Self = Self {
        name: "classic",
        size: Some(Size::new(24, 18)),
        pace: Pace { first: millis(140), last: millis(70), foods: 50 },
        length: 4,
        points: 10,
        bonus: true,
        ..Self::PLAIN
    };

    /// Every mode, the default first.
    pub const ALL: &[Self] = &[
        Self::CLASSIC,
        Self {
            name: "arcade",
            size: Some(Size::new(38, 20)),
            pace: Pace::steady(millis(90)),
            length: 4,
            points: 10,
            ..Self::PLAIN
        },
        Self { name: "fullscreen", pace: Pace::steady(millis(300)), length: 8, ..Self::PLAIN },
        Self {
            name: "pocket",
            size: Some(Size::new(15, 10)),
            pace: Pace { first: millis(1000), last: millis(300), foods: 14 },
            step_on_key: true,
            length: 2,
            ..Self::PLAIN
        },
        Self {
            name: "pixel",
            size: Some(Size::new(28, 28)),
            pace: Pace::steady(millis(500)),
            cell_pixels: Some(30),
            heading: None,
            ..Self::PLAIN
        },
        Self {
            name: "marathon",
            size: Some(Size::new(50, 50)),
            length: 7,
            heading: Some(Dir::Up),
            ..Self::PLAIN
        },
    ];

    const PLAIN: Self = Self {
        name: "",
        size: None,
        pace: Pace::steady(millis(1000)),
        step_on_key: false,
        cell_pixels: None,
        length: 1,
        heading: Some(Dir::Right),
        points: 1,
        bonus: false,
    };

    /// This mode's rules for `snakes` snakes in `arena`, with one player and one food.
    /// Fails if there is no room for them.
    pub fn rules(&self, arena: impl Into<Arena>, snakes: usize) -> Result<Rules> {
        let arena = arena.into();
        let heading = arena.heading.or(self.heading);
        Ok(Rules {
            starts: start::choose(&arena, snakes, self.length, heading.unwrap_or(Dir::Right))?,
            size: arena.size,
            walls: arena.walls,
            wrap: arena.wrap,
            players: 1,
            random_heading: heading.is_none(),
            food: 1,
            points: self.points,
            bonus: self.bonus,
            avoid_dead_ends: true,
            cap_length: true,
            pace: self.pace,
            step_on_key: self.step_on_key,
            twists: Twists::NONE,
            goal: None,
            fixtures: arena.fixtures,
            edible_wrecks: snakes > 1,
            closing: if snakes > 1 { Some(Closing::for_board(arena.size)) } else { None },
        })
    }
}

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}
