//! What a player can choose. The command line, the settings file and the menu all go through here.

mod edit;
mod file;

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use snake_core::{DEFAULT_ROOM, Mode, Rules, Size, Skill, Theme, Twist, Twists};

use crate::text::{self, list, number, switch};
use crate::{BOARD_NAMES, Bindings, Colours, Level, Setup, Speed};
pub(crate) use edit::{set_bindings, set_choices};
pub use file::{Lookup, SettingsFile};

/// The choices in force.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Those that make the game.
    pub setup: Setup,
    /// The look.
    pub theme: &'static Theme,
    /// Whether snakes glide, and effects are shown.
    pub animation: bool,
    /// Whether there is sound; `None` leaves it to the frontend.
    pub sound: Option<bool>,
    /// The player's own colours, over the theme's.
    pub colours: Colours,
    /// Which key does what.
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let (setup, bindings) = (Setup::default(), Bindings::default());
        Self {
            setup,
            theme: &Theme::DEFAULT,
            animation: true,
            sound: None,
            colours: Colours::default(),
            bindings,
        }
    }
}

/// Something that can be chosen. `docs/settings.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Setting {
    Mode,
    Speed,
    Board,
    Level,
    Twists,
    Wrap,
    Food,
    Players,
    Rivals,
    Skill,
    Rounds,
    Seed,
    Theme,
    Animation,
    Sound,
}

/// A value for the [`Setting`] of the same name. It prints as it is typed.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Choice {
    Mode(&'static Mode),
    Speed(Option<Speed>),
    Board(Option<Size>),
    Level(Option<Arc<Level>>),
    Twists(Twists),
    Wrap(bool),
    Food(usize),
    Players(usize),
    Rivals(usize),
    Skill(Skill),
    Rounds(u8),
    Seed(Option<u64>),
    Theme(&'static Theme),
    Animation(bool),
    Sound(Option<bool>),
}

impl Settings {
    /// The value of `setting`.
    pub fn get(&self, setting: Setting) -> Choice {
        let setup = &self.setup;
        match setting {
            Setting::Mode => Choice::Mode(setup.mode),
            Setting::Speed => Choice::Speed(setup.speed),
            Setting::Board => Choice::Board(setup.size),
            Setting::Level => Choice::Level(setup.level.clone()),
            Setting::Twists => Choice::Twists(setup.twists),
            Setting::Wrap => Choice::Wrap(setup.wrap),
            Setting::Food => Choice::Food(setup.food),
            Setting::Players => Choice::Players(setup.players),
            Setting::Rivals => Choice::Rivals(setup.rivals),
            Setting::Skill => Choice::Skill(setup.skill),
            Setting::Rounds => Choice::Rounds(setup.rounds),
            Setting::Seed => Choice::Seed(setup.seed),
            Setting::Theme => Choice::Theme(self.theme),
            Setting::Animation => Choice::Animation(self.animation),
            Setting::Sound => Choice::Sound(self.sound),
        }
    }

    /// Takes a choice. A level hides the size without forgetting it, and a size drops the level.
    pub fn set(&mut self, choice: Choice) {
        let setup = &mut self.setup;
        match choice {
            Choice::Mode(mode) => setup.mode = mode,
            Choice::Speed(speed) => setup.speed = speed,
            Choice::Board(None) => setup.size = None,
            Choice::Board(size) => (setup.size, setup.level) = (size, None),
            Choice::Level(level) => setup.level = level,
            Choice::Twists(twists) => setup.twists = twists,
            Choice::Wrap(wrap) => setup.wrap = wrap,
            Choice::Food(food) => setup.food = food,
            Choice::Players(players) => setup.players = players,
            Choice::Rivals(rivals) => setup.rivals = rivals,
            Choice::Skill(skill) => setup.skill = skill,
            Choice::Rounds(rounds) => setup.rounds = rounds,
            Choice::Seed(seed) => setup.seed = seed,
            Choice::Theme(theme) => self.theme = theme,
            Choice::Animation(animation) => self.animation = animation,
            Choice::Sound(sound) => self.sound = sound,
        }
    }

    /// Fails if the choices do not make a game together.
    pub fn check(&self) -> Result<()> {
        self.check_snakes()?;
        self.setup.rules(DEFAULT_ROOM).map(drop)
    }

    /// Fails if there are too many snakes, or too few keys for the players.
    pub fn check_snakes(&self) -> Result<()> {
        let (Setup { players, rivals, .. }, most) = (&self.setup, Rules::MAX_SNAKES);
        ensure!(
            players + rivals <= most,
            "{players} players and {rivals} rivals are more than {most} snakes; use {} rivals or fewer",
            most - players
        );
        self.bindings.check(*players)
    }
}

impl Setting {
    /// In the order to apply them in.
    pub const ALL: [Self; 15] = [
        Self::Mode,
        Self::Speed,
        Self::Board,
        Self::Level,
        Self::Wrap,
        Self::Food,
        Self::Twists,
        Self::Players,
        Self::Rivals,
        Self::Skill,
        Self::Rounds,
        Self::Seed,
        Self::Theme,
        Self::Animation,
        Self::Sound,
    ];

    /// Its name in the settings file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Mode => "mode",
            Self::Speed => "speed",
            Self::Board => "board",
            Self::Level => "level",
            Self::Twists => "twists",
            Self::Wrap => "wrap",
            Self::Food => "food",
            Self::Players => "players",
            Self::Rivals => "rivals",
            Self::Skill => "skill",
            Self::Rounds => "rounds",
            Self::Seed => "seed",
            Self::Theme => "theme",
            Self::Animation => "animation",
            Self::Sound => "sound",
        }
    }

    /// Reads a value in any letter case. An error says what is allowed.
    /// Finding a level takes a [`Lookup`], so the only one that this knows is `none`.
    pub fn parse(self, text: &str) -> Result<Choice> {
        let text = &*text.trim().to_lowercase();
        Ok(match (self, text) {
            (Self::Mode | Self::Theme | Self::Level | Self::Skill, _) => {
                let presets = self.presets();
                let known = presets.iter().find(|choice| choice.to_string() == text);
                known.cloned().with_context(|| format!("use {}", list(&presets, "or")))?
            }
            (Self::Speed, _) => Choice::Speed(Speed::parse_or_auto(text)?),
            (Self::Twists, _) => Choice::Twists(text.parse()?),
            (Self::Board, "auto") => Choice::Board(None),
            (Self::Board, _)
                if let Some(&(_, size)) = BOARD_NAMES.iter().find(|(name, _)| *name == text) =>
            {
                Choice::Board(Some(size))
            }
            (Self::Board, _) => {
                let size = text::size(text, Rules::SIDES);
                Choice::Board(Some(
                    size.map_err(|allowed| anyhow!("{allowed}, or small, medium, large or auto"))?,
                ))
            }
            (Self::Wrap, _) => Choice::Wrap(switch(text)?),
            (Self::Food, _) => Choice::Food(number(text, 1..=1000)?),
            (Self::Players, _) => Choice::Players(number(text, 1..=Bindings::PLAYERS)?),
            (Self::Rivals, _) => Choice::Rivals(number(text, 0..=Rules::MAX_SNAKES - 1)?),
            (Self::Rounds, _) => Choice::Rounds(number(text, 1..=99)?),
            (Self::Seed, "random") => Choice::Seed(None),
            (Self::Seed, _) => Choice::Seed(Some(number(text, 0..=u64::MAX)?)),
            (Self::Animation, _) => Choice::Animation(switch(text)?),
            (Self::Sound, "auto") => Choice::Sound(None),
            (Self::Sound, _) => Choice::Sound(Some(switch(text)?)),
        })
    }

    /// The values that the menu steps through.
    pub fn presets(self) -> Vec<Choice> {
        let words = match self {
            Self::Mode => return Mode::ALL.iter().map(Choice::Mode).collect(),
            Self::Theme => return Theme::ALL.iter().map(Choice::Theme).collect(),
            Self::Twists => {
                return Twist::ALL
                    .map(Twists::from)
                    .into_iter()
                    .chain([Twists::NONE])
                    .map(Choice::Twists)
                    .collect();
            }
            Self::Skill => return Skill::ALL.map(Choice::Skill).into(),
            Self::Level => return vec![Choice::Level(None)],
            Self::Speed => "auto 1 2 4 6 8 10 12 15 20 30 60 200 1000",
            Self::Board => "auto 10x8 16x12 24x18 30x20 38x20 50x36 76x40 100x100",
            Self::Wrap | Self::Animation | Self::Sound => "off on",

            Self::Food => "1 2 3 5 10 25",
            Self::Players => "1 2 3 4",
            Self::Rivals => "0 1 2 3 4 5",
            Self::Rounds => "1 2 3 5 10",
            Self::Seed => "random 1 2 3 4 5",
        };
        words.split(' ').filter_map(|word| self.parse(word).ok()).collect()
    }
}

impl Choice {
    /// The setting that it is a value for.
    pub fn setting(&self) -> Setting {
        match self {
            Self::Mode(_) => Setting::Mode,
            Self::Speed(_) => Setting::Speed,
            Self::Board(_) => Setting::Board,
            Self::Level(_) => Setting::Level,
            Self::Twists(_) => Setting::Twists,
            Self::Wrap(_) => Setting::Wrap,
            Self::Food(_) => Setting::Food,
            Self::Players(_) => Setting::Players,
            Self::Rivals(_) => Setting::Rivals,
            Self::Skill(_) => Setting::Skill,
            Self::Rounds(_) => Setting::Rounds,
            Self::Seed(_) => Setting::Seed,
            Self::Theme(_) => Setting::Theme,
            Self::Animation(_) => Setting::Animation,
            Self::Sound(_) => Setting::Sound,
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value: &dyn fmt::Display = match self {
            Self::Mode(mode) => &mode.name,
            Self::Theme(theme) => &theme.name,
            Self::Speed(None) | Self::Board(None) | Self::Sound(None) => &"auto",
            Self::Speed(Some(speed)) => speed,
            Self::Board(Some(size)) => size,
            Self::Level(None) => &"none",
            Self::Level(Some(level)) => &level.handle,
            Self::Wrap(true) | Self::Animation(true) | Self::Sound(Some(true)) => &"on",
            Self::Wrap(false) | Self::Animation(false) | Self::Sound(Some(false)) => &"off",
            Self::Food(count) | Self::Players(count) | Self::Rivals(count) => count,
            Self::Twists(twists) => twists,
            Self::Skill(skill) => &skill.name(),
            Self::Rounds(rounds) => rounds,
            Self::Seed(None) => &"random",
            Self::Seed(Some(seed)) => seed,
        };
        value.fmt(f)
    }
}
