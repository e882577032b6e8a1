//! What a player can choose. The command line, the settings file and the menu all go through here.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use snake_core::{Game, Mode, Rules, Size, Theme};

use crate::bindings::{self, Bindings};
use crate::level::Level;
use crate::setup::{Setup, Speed};
use crate::words::{list, number, switch};

/// The choices in force.
#[derive(Clone)]
pub struct Settings {
    pub setup: Setup,
    pub seed: Option<u64>,
    pub theme: &'static Theme,
    pub animation: bool,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let (setup, bindings) = (Setup::default(), Bindings::default());
        Self { setup, seed: None, theme: &Theme::DEFAULT, animation: true, bindings }
    }
}

/// Something that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Mode,
    Speed,
    Board,
    Level,
    Wrap,
    Food,
    Players,
    Rivals,
    Seed,
    Theme,
    Animation,
}

/// A value for a [`Setting`]. It prints as it is typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Mode(&'static Mode),
    Speed(Option<Speed>),
    Board(Option<Size>),
    Level(Option<Arc<Level>>),
    Wrap(bool),
    Food(usize),
    Players(usize),
    Rivals(usize),
    Seed(Option<u64>),
    Theme(&'static Theme),
    Animation(bool),
}

impl Settings {
    pub fn get(&self, setting: Setting) -> Choice {
        let setup = &self.setup;
        match setting {
            Setting::Mode => Choice::Mode(setup.mode),
            Setting::Speed => Choice::Speed(setup.speed),
            Setting::Board => Choice::Board(setup.size),
            Setting::Level => Choice::Level(setup.level.clone()),
            Setting::Wrap => Choice::Wrap(setup.wrap),
            Setting::Food => Choice::Food(setup.food),
            Setting::Players => Choice::Players(setup.players),
            Setting::Rivals => Choice::Rivals(setup.rivals),
            Setting::Seed => Choice::Seed(self.seed),
            Setting::Theme => Choice::Theme(self.theme),
            Setting::Animation => Choice::Animation(self.animation),
        }
    }

    /// A level hides the size without forgetting it. A size can only show without the level.
    pub fn set(&mut self, choice: Choice) {
        let setup = &mut self.setup;
        match choice {
            Choice::Mode(mode) => setup.mode = mode,
            Choice::Speed(speed) => setup.speed = speed,
            Choice::Board(None) => setup.size = None,
            Choice::Board(size) => (setup.size, setup.level) = (size, None),
            Choice::Level(level) => setup.level = level,
            Choice::Wrap(wrap) => setup.wrap = wrap,
            Choice::Food(food) => setup.food = food,
            Choice::Players(players) => setup.players = players,
            Choice::Rivals(rivals) => setup.rivals = rivals,
            Choice::Seed(seed) => self.seed = seed,
            Choice::Theme(theme) => self.theme = theme,
            Choice::Animation(animation) => self.animation = animation,
        }
    }

    /// Fails if the choices do not make a game together.
    pub fn check(&self) -> Result<()> {
        self.check_snakes()?;
        Game::new(&self.setup.rules(), 0).map(drop)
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
    /// In the order of the menu, which is also the order to apply them in.
    pub const ALL: [Self; 11] = [
        Self::Mode,
        Self::Speed,
        Self::Board,
        Self::Level,
        Self::Wrap,
        Self::Food,
        Self::Players,
        Self::Rivals,
        Self::Seed,
        Self::Theme,
        Self::Animation,
    ];

    /// Its name in the menu.
    pub fn label(self) -> String {
        format!("{self:?}")
    }

    /// Its name in the settings file.
    pub fn key(self) -> String {
        self.label().to_lowercase()
    }

    /// Reads a value in any letter case. An error says what is allowed.
    /// Finding a level takes the disk, so the only one that this knows is `none`.
    pub fn parse(self, text: &str) -> Result<Choice> {
        let text = &*text.trim().to_lowercase();
        let unless = |word: &str| (text != word).then_some(text);
        let names = || format!("use {}", list(self.presets().iter().map(Choice::to_string), "or"));
        Ok(match self {
            Self::Mode | Self::Theme | Self::Level => {
                let known = self.presets().into_iter().find(|choice| choice.to_string() == text);
                known.with_context(names)?
            }
            Self::Speed => Choice::Speed(unless("auto").map(Speed::from_str).transpose()?),
            Self::Board => Choice::Board(unless("auto").map(size).transpose()?),
            Self::Wrap => Choice::Wrap(switch(text)?),
            Self::Food => Choice::Food(number(text, 1..=1000)?),
            Self::Players => Choice::Players(number(text, 1..=bindings::PLAYERS)?),
            Self::Rivals => Choice::Rivals(number(text, 0..=Rules::MAX_SNAKES - 1)?),
            Self::Seed => {
                Choice::Seed(unless("random").map(|text| number(text, 0..=u64::MAX)).transpose()?)
            }
            Self::Animation => Choice::Animation(switch(text)?),
        })
    }

    /// The values that the menu steps through.
    pub fn presets(self) -> Vec<Choice> {
        let words = match self {
            Self::Mode => return Mode::ALL.iter().map(Choice::Mode).collect(),
            Self::Theme => return Theme::ALL.iter().map(Choice::Theme).collect(),
            Self::Level => return vec![Choice::Level(None)],
            Self::Speed => "auto 1 2 4 6 8 10 12 15 20 30 60 200 1000",
            Self::Board => "auto 10x8 16x12 24x18 30x20 38x20 50x36 76x40 100x100",
            Self::Wrap | Self::Animation => "off on",
            Self::Food => "1 2 3 5 10 25",
            Self::Players => "1 2 3 4",
            Self::Rivals => "0 1 2 3 4 5",
            Self::Seed => "random 1 2 3 4 5",
        };
        words.split(' ').filter_map(|word| self.parse(word).ok()).collect()
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value: &dyn fmt::Display = match self {
            Self::Mode(mode) => &mode.name,
            Self::Theme(theme) => &theme.name,
            Self::Speed(None) | Self::Board(None) => &"auto",
            Self::Speed(Some(speed)) => speed,
            Self::Board(Some(size)) => size,
            Self::Level(None) => &"none",
            Self::Level(Some(level)) => &level.handle,
            Self::Wrap(true) | Self::Animation(true) => &"on",
            Self::Wrap(false) | Self::Animation(false) => &"off",
            Self::Food(count) | Self::Players(count) | Self::Rivals(count) => count,
            Self::Seed(None) => &"random",
            Self::Seed(Some(seed)) => seed,
        };
        value.fmt(f)
    }
}

fn size(text: &str) -> Result<Size> {
    let side = |text| number(text, Rules::SIDES).ok();
    let size = text.split_once(['x', '×']).and_then(|(w, h)| Some(Size::new(side(w)?, side(h)?)));
    size.with_context(|| {
        format!("use {0}x{0} to {1}x{1}, or auto", Rules::SIDES.start(), Rules::SIDES.end())
    })
}
