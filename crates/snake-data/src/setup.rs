//! A mode and what the options changed about it: all that makes two games alike.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use snake_core::{Mode, Rules, Size};

use crate::level::Level;

/// The room to take where no screen says how much there is: that of an 80x24 terminal.
pub const USUAL_ROOM: Size = Size::new(38, 20);

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub mode: &'static Mode,
    /// In place of the mode's.
    pub size: Option<Size>,
    pub level: Option<Arc<Level>>,
    /// In place of the mode's.
    pub speed: Option<Speed>,
    pub wrap: bool,
    pub food: usize,
    pub players: usize,
    pub rivals: usize,
}

impl Default for Setup {
    fn default() -> Self {
        let mode = &Mode::CLASSIC;
        Self {
            mode,
            size: None,
            level: None,
            speed: None,
            wrap: false,
            food: 1,
            players: 1,
            rivals: 0,
        }
    }
}

impl Setup {
    /// The playing area, unless it is all the room there is.
    pub fn board(&self) -> Option<Size> {
        self.level.as_ref().map(|level| level.size).or(self.size).or(self.mode.size)
    }

    /// The same with its size settled, for a screen that has `room`.
    pub fn fitted(&self, room: Size) -> Self {
        let side = |side: i32| side.clamp(*Rules::SIDES.start(), *Rules::SIDES.end());
        let all = Size::new(side(room.width), side(room.height));
        Self { size: self.board().map_or(Some(all), |_| self.size), ..self.clone() }
    }

    /// The same with its size left to the mode again, if that takes all the room.
    pub fn unfitted(&self) -> Self {
        let size = self.size.filter(|&size| self.mode.size.is_some_and(|usual| usual != size));
        Self { size, ..self.clone() }
    }

    pub fn rules(&self) -> Rules {
        let Self { wrap, food, players, rivals, .. } = *self;
        let open = self.mode.rules(self.board().unwrap_or(USUAL_ROOM));
        let rules = Rules { wrap, food, players, rivals, ..open };
        match &self.level {
            Some(level) => level.shape(rules),
            None => rules,
        }
    }

    /// The time per move once `eaten` foods are gone.
    pub fn period(&self, eaten: u32) -> Duration {
        self.speed.map_or(self.mode.pace.period(eaten), |Speed(moves)| {
            Duration::from_secs_f64(moves.recip())
        })
    }

    /// The score table that games like this share.
    pub fn table(&self) -> Table {
        let Rules { size, wrap, heading, .. } = self.rules();
        // Two levels may have one name, so the grid's fingerprint is part of it.
        let level = self.level.as_ref().map(|level| {
            let shape = level.grid() + heading.map_or("", |dir| dir.name());
            format!("level {} #{:08x}", level.name, fingerprint(&shape) >> 32)
        });
        let parts = [
            Some(format!("{} {size}", self.mode.name)),
            level,
            self.speed.map(|speed| format!("speed {speed}")),
            wrap.then(|| "wrap".into()),
            (self.food > 1).then(|| format!("food {}", self.food)),
            (self.players > 1).then(|| format!("players {}", self.players)),
            (self.rivals > 0).then(|| format!("rivals {}", self.rivals)),
        ];
        Table(parts.into_iter().flatten().collect::<Vec<String>>().join(", "))
    }
}

/// A score table's name, such as `classic 24x18, wrap`. It is stored, so it may never change.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Table(pub String);

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Moves per second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let moves = text.parse().ok().filter(|moves| (0.5..=1000.0).contains(moves));
        moves.map(Self).context("use 0.5 to 1000 moves per second, or auto")
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
