//! The campaign: its stages in order, and the chapters that they fall into.

use std::sync::Arc;

use snake_core::{Rgb, Role, Theme};

use crate::level::{BuiltIn, built_in};
use crate::{Level, Setup};

const STAGES_PER_CHAPTER: usize = 6;

/// Progress is stored by these handles, so they may move but never change.
const STAGES: [BuiltIn; 30] = built_in!("stages":
    "first-bite" "stepping-stones" "hedges" "round-the-world" "windfall" "hare"
    "mirage" "two-wells" "sandstorm" "bad-dates" "oasis" "pyramid"
    "snowplough" "about-turn" "thaw" "crossing" "hairpin" "avalanche"
    "lantern" "still-water" "toadstools" "bats" "cave-in" "wormholes"
    "airlock" "zero-g" "asteroids" "reactor" "black-hole" "ouroboros"
);

const CHAPTERS: [Chapter; STAGES.len().div_ceil(STAGES_PER_CHAPTER)] = [
    Chapter { name: "Meadow", colours: [0x0c1510, 0x17291c, 0x1c3122, 0x4f8a4a] },
    Chapter { name: "Desert", colours: [0x18110a, 0x2e2213, 0x372917, 0xb8965a] },
    Chapter { name: "Glacier", colours: [0x0a141d, 0x142a3a, 0x193245, 0xa5cde6] },
    Chapter { name: "Cavern", colours: [0x0e0c0d, 0x2b2527, 0x332c2e, 0x80706a] },
    Chapter { name: "Orbit", colours: [0x07061a, 0x15123a, 0x1b1745, 0x7a72d6] },
];

/// Six stages with one look.
#[derive(Debug)]
pub struct Chapter {
    /// What it is called.
    pub name: &'static str,
    /// Backdrop, floor, checker and wall.
    colours: [u32; 4],
}

impl Chapter {
    /// The default theme in its colours.
    pub fn theme(&self) -> Theme {
        let mut theme = Theme::DEFAULT;
        let roles = [Role::Backdrop, Role::Floor, Role::Checker, Role::Wall];
        for (role, colour) in roles.into_iter().zip(self.colours) {
            theme.set_colour(role, Rgb(colour));
        }
        theme
    }
}

/// A stage's place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StageId(usize);

impl StageId {
    /// Where the campaign begins.
    pub const FIRST: Self = Self(0);
    /// How many stages there are.
    pub const COUNT: usize = STAGES.len();

    /// Every stage, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// The stage with this number, from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().find(|stage| stage.number() == number)
    }

    /// The stage with this handle.
    pub fn named(handle: &str) -> Option<Self> {
        Self::all().find(|stage| stage.handle() == handle)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// The stage after it.
    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    /// What it is stored by, and what `--level` takes.
    pub fn handle(self) -> &'static str {
        STAGES[self.0].handle
    }

    /// The chapter that it is in.
    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.0 / STAGES_PER_CHAPTER]
    }

    /// Whether it is the first of its chapter.
    pub fn opens_chapter(self) -> bool {
        self.0.is_multiple_of(STAGES_PER_CHAPTER)
    }

    /// What it is called. This is far quicker than reading its [level](Self::level).
    pub fn name(self) -> String {
        Level::name_in(STAGES[self.0].text).unwrap_or_default()
    }

    /// Its level file, read.
    pub fn level(self) -> Level {
        // A test reads every one.
        Level::parse(self.handle(), STAGES[self.0].text).unwrap_or_default()
    }

    /// The seed is fixed, so that par means the same to everyone.
    pub(super) fn setup(self) -> Setup {
        Setup {
            level: Some(Arc::new(self.level())),
            seed: Some(self.number() as u64),
            ..Setup::default()
        }
    }
}
