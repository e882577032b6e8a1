//! The modes: rows of data over one set of rules.

use std::time::Duration;

use crate::{Dir, Rules, Size};

/// A named way to play.
#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// What `--mode` takes.
    pub name: &'static str,
    /// One line for the menu.
    pub about: &'static str,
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
        about: "Speeds up as you grow, with bonuses",
        size: Some(Size::new(24, 18)),
        pace: Pace { first: 140, last: 70, foods: 50 },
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
            about: "Wide and fast from the first move",
            size: Some(Size::new(38, 20)),
            pace: Pace::steady(90),
            length: 4,
            points: 10,
            ..Self::PLAIN
        },
        Self {
            name: "fullscreen",
            about: "A stroll over all the room there is",
            pace: Pace::steady(300),
            length: 8,
            ..Self::PLAIN
        },
        Self {
            name: "pocket",
            about: "Tiny; each key moves you at once",
            size: Some(Size::new(15, 10)),
            pace: Pace { first: 1000, last: 300, foods: 14 },
            step_on_key: true,
            length: 2,
            ..Self::PLAIN
        },
        Self {
            name: "pixel",
            about: "Start as one dot, heading anywhere",
            size: Some(Size::new(28, 28)),
            pace: Pace::steady(500),
            cell_pixels: Some(30),
            heading: None,
            ..Self::PLAIN
        },
        Self {
            name: "marathon",
            about: "A huge board, one move a second",
            size: Some(Size::new(50, 50)),
            length: 7,
            heading: Some(Dir::Up),
            ..Self::PLAIN
        },
    ];

    const PLAIN: Self = Self {
        name: "",
        about: "",
        size: None,
        pace: Pace::steady(1000),
        step_on_key: false,
        cell_pixels: None,
        length: 1,
        heading: Some(Dir::Right),
        points: 1,
        bonus: false,
    };

    /// This mode's rules for one snake and one food on an open board of `size`.
    pub fn rules(&self, size: Size) -> Rules {
        Rules {
            size,
            walls: Vec::new(),
            wrap: false,
            start: None,
            heading: self.heading,
            length: self.length,
            food: 1,
            points: self.points,
            bonus: self.bonus,
            players: 1,
            rivals: 0,
        }
    }
}

/// A time per move that falls evenly from `first` to `last` milliseconds over `foods` foods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    first: u64,
    last: u64,
    foods: u32,
}

impl Pace {
    const fn steady(millis: u64) -> Self {
        Self { first: millis, last: millis, foods: 1 }
    }

    /// The time per move once `eaten` foods are gone.
    pub fn period(self, eaten: u32) -> Duration {
        let fall = Duration::from_millis(self.first - self.last);
        Duration::from_millis(self.first) - fall * eaten.min(self.foods) / self.foods
    }
}
