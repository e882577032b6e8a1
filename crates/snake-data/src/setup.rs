//! A mode and what the options changed about it. From this come a game's rules and its score table.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result, bail};
use snake_core::{Arena, Dir, Mode, Pace, Rules, Size, Skill, Twists};

use crate::{Challenge, Level, Stage, Table, format};

/// All that a player chooses about a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The rules that the rest adjusts.
    pub mode: &'static Mode,
    /// In place of the mode's.
    pub size: Option<Size>,
    /// In place of any size.
    pub level: Option<Arc<Level>>,
    /// In place of the mode's.
    pub speed: Option<Speed>,
    /// Whether the edges lead round, even on a level that is not made for it.
    pub wrap: bool,
    /// Pieces of food at once.
    pub food: usize,
    /// People on the keyboard.
    pub players: usize,
    /// Computer snakes.
    pub rivals: usize,
    /// How well they play.
    pub skill: Skill,
    /// The rounds that win a match.
    pub rounds: u8,
    /// `None` is another one for each game.
    pub seed: Option<u64>,
    /// Beside those that the level brings.
    pub twists: Twists,
    /// The stage or the day that all of this was set by.
    pub challenge: Option<Challenge>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: &Mode::CLASSIC,
            size: None,
            level: None,
            speed: None,
            wrap: false,
            food: 1,
            players: 1,
            rivals: 0,
            skill: Skill::default(),
            rounds: 3,
            seed: None,
            twists: Twists::NONE,
            challenge: None,
        }
    }
}

impl Setup {
    /// The playing area, unless it is all the room there is.
    pub fn board(&self) -> Option<Size> {
        match &self.level {
            Some(level) => Some(level.arena.size),
            None => self.size.or(self.mode.size),
        }
    }

    /// The rules for a screen that has `room`. Fails if the choices do not make a game together.
    pub fn rules(&self, room: Size) -> Result<Rules> {
        let rules = self.mode.rules(self.arena(room), self.players + self.rivals)?;
        Ok(Rules {
            food: self.food,
            players: self.players,
            pace: self.pace(),
            twists: self.all_twists(),
            goal: self.stage().map(|stage| stage.goal),
            // A stage ends at its exit, which must not be walled in.
            closing: if self.stage().is_some() { None } else { rules.closing },
            ..rules
        })
    }

    /// Its seed or, if it has none, one made of `entropy` that is short enough to type.
    pub fn seed_or(&self, entropy: u64) -> u64 {
        self.seed.unwrap_or(entropy >> 32)
    }

    /// Whether several snakes play, in rounds.
    pub fn is_match(&self) -> bool {
        self.players + self.rivals > 1
    }

    /// The player's twists and the level's.
    pub fn all_twists(&self) -> Twists {
        self.twists.union(self.level.as_ref().map_or(Twists::NONE, |level| level.twists))
    }

    /// What makes its level a stage, if it is one.
    pub fn stage(&self) -> Option<Stage> {
        self.level.as_ref()?.stage
    }

    /// The player's speed, or else the stage's.
    fn fixed_speed(&self) -> Option<Speed> {
        self.speed.or(self.stage().and_then(|stage| stage.speed))
    }

    /// The time per move.
    pub fn pace(&self) -> Pace {
        self.fixed_speed().map_or(self.mode.pace, |speed| speed.pace(self.mode))
    }

    /// The score table for games like this on a screen that has `room`.
    pub fn table(&self, room: Size) -> Table {
        if let Some(challenge) = self.challenge {
            return Table(challenge.to_string());
        }
        let Arena { size, wrap, heading, .. } = self.arena(room);
        let mut name = format!("{} {size}", self.mode.name);
        if let Some(level) = &self.level {
            // Two levels may have one name, so the grid's fingerprint is part of it.
            let shape = level.grid() + heading.unwrap_or(Dir::Right).name();
            name += &format!(", level {} #{:08x}", level.name, format::fingerprint(&shape) >> 32);
        }
        if let Some(stage) = self.stage() {
            name += &format!(", goal {}", stage.goal);
        }
        if !self.all_twists().is_empty() {
            name += &format!(", {}", self.all_twists().names().join("+"));
        }
        if let Some(speed) = self.fixed_speed() {
            name += &format!(", speed {}", speed.moves_per_second(self.mode));
        }
        if wrap {
            name += ", wrap";
        }
        if self.food > 1 {
            name += &format!(", food {}", self.food);
        }
        if self.players > 1 {
            name += &format!(", players {}", self.players);
        }
        if self.rivals > 0 {
            name += &format!(", rivals {}", self.rivals);
            if self.skill != Skill::Normal {
                name += &format!(", {}", self.skill.name());
            }
        }
        match self.seed {
            Some(seed) => Table(name).with_seed(seed),
            None => Table(name),
        }
    }

    pub(crate) fn arena(&self, room: Size) -> Arena {
        let side = |side: i32| side.clamp(*Rules::SIDES.start(), *Rules::SIDES.end());
        let mut arena = match &self.level {
            Some(level) => level.arena.clone(),
            None => self.board().unwrap_or(Size::new(side(room.width), side(room.height))).into(),
        };
        arena.wrap |= self.wrap;
        arena
    }
}

/// The boards that go by a name.
pub const BOARD_NAMES: [(&str, Size); 3] =
    [("small", Size::new(16, 12)), ("medium", Size::new(24, 18)), ("large", Size::new(38, 20))];

/// A steady speed, in place of a mode's own pace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    /// Well under the speed that the mode starts at.
    Slow,
    /// Well over the mode's average speed.
    Fast,
    /// Moves per second.
    Exact(f64),
}

impl Speed {
    /// Reads a speed, or a word for the mode's own pace.
    pub(crate) fn parse_or_auto(text: &str) -> Result<Option<Self>> {
        if matches!(text, "auto" | "normal") { Ok(None) } else { text.parse().map(Some) }
    }

    /// What it comes to in `mode`.
    pub fn moves_per_second(self, mode: &Mode) -> f64 {
        let [first, last] =
            [mode.pace.first, mode.pace.last].map(|period| period.as_secs_f64().recip());
        let rounded =
            |speed: f64| if speed < 3.0 { (2.0 * speed).round() / 2.0 } else { speed.round() };
        match self {
            Self::Slow => rounded(0.7 * first),
            Self::Fast => rounded(1.6 * (first + last) / 2.0),
            Self::Exact(moves) => moves,
        }
    }

    pub(crate) fn pace(self, mode: &Mode) -> Pace {
        Pace::steady(Duration::from_secs_f64(self.moves_per_second(mode).recip()))
    }
}

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (text, text.parse()) {
            ("slow", _) => Ok(Self::Slow),
            ("fast", _) => Ok(Self::Fast),
            (_, Ok(moves @ 0.5..=1000.0)) => Ok(Self::Exact(moves)),
            _ => bail!("use 0.5 to 1000 moves per second, or slow, normal or fast"),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slow => f.write_str("slow"),
            Self::Fast => f.write_str("fast"),
            Self::Exact(moves) => moves.fmt(f),
        }
    }
}
