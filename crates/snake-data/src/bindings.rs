//! Which key does what: the defaults, the player's own keys, and the names that keys go by.

mod layouts;
mod presets;

use std::fmt;

use anyhow::{Result, bail};
use snake_core::{Dir, Key};

use crate::text::list;
pub use layouts::KeyboardLayout;
pub use presets::KeyPreset;

/// The keypad's middle key is player 4's second key for down. A lone player who steers with the
/// keys around it hits it too easily, so it is not theirs.
const KEYPAD_MIDDLE: Binding =
    Binding { key: Key::Char('5'), action: Action::Steer { player: 3, dir: Dir::Down } };

/// What a key can be bound to. It prints as under `[keys]` in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Turn a snake.
    Steer {
        /// Whose, from 0.
        player: usize,
        /// Which way.
        dir: Dir,
    },
    /// Pause, or continue.
    Pause,
    /// Open the menu.
    Menu,
    /// Show the help.
    Help,
    /// Start another game.
    Restart,
    /// Save and leave.
    Quit,
    /// Make the next move at once.
    Hurry,
    /// Turn the sound off, or on.
    Mute,
}

impl Action {
    /// All that is not steering.
    pub const COMMANDS: [Self; 7] =
        [Self::Pause, Self::Menu, Self::Help, Self::Restart, Self::Quit, Self::Hurry, Self::Mute];

    /// A player's four, in the order that keys are named in: up, left, down, right.
    pub fn steering(player: usize) -> [Self; 4] {
        [Dir::Up, Dir::Left, Dir::Down, Dir::Right].map(|dir| Self::Steer { player, dir })
    }

    /// The commands, then each player's steering.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::COMMANDS.into_iter().chain((0..Bindings::PLAYERS).flat_map(Self::steering))
    }

    /// Whether a key of the player's own may take its default key without a word.
    fn gives_way(self) -> bool {
        matches!(self, Self::Steer { .. } | Self::Hurry | Self::Mute)
    }

    fn default_keys(self) -> Vec<Key> {
        let chars = |text: &str| text.chars().map(Key::Char).collect();
        match self {
            Self::Pause => vec![Key::Char('p'), Key::Char(' '), Key::Esc],
            Self::Menu => chars("m"),
            Self::Help => chars("?"),
            Self::Restart => chars("r"),
            Self::Quit => chars("q"),
            Self::Hurry => chars("f"),
            Self::Mute => chars("v"),
            Self::Steer { player: 0, dir } => vec![Key::Arrow(dir)],
            // In the order of `Dir::ALL`: up, right, down, left.
            Self::Steer { player: 1, dir } => chars(["w", "d", "s", "a"][dir as usize]),
            Self::Steer { player: 2, dir } => chars(["k", "l", "j", "h"][dir as usize]),
            Self::Steer { dir, .. } => chars(["8", "6", "52", "4"][dir as usize]),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Steer { player, dir } => return write!(f, "player{}.{}", player + 1, dir.name()),
            Self::Pause => "pause",
            Self::Menu => "menu",
            Self::Help => "help",
            Self::Restart => "restart",
            Self::Quit => "quit",
            Self::Hurry => "hurry",
            Self::Mute => "mute",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Binding {
    key: Key,
    action: Action,
}

/// The keys in force. No key has two actions.
#[derive(Clone, Debug)]
pub struct Bindings(Vec<Binding>);

impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        Action::all().all(|action| self.keys(action).eq(other.keys(action)))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self::without(&[])
    }
}

impl Bindings {
    /// How many people can share a keyboard.
    pub const PLAYERS: usize = 4;

    /// The defaults, without any for the actions that are `rebound`.
    pub(crate) fn without(rebound: &[Action]) -> Self {
        let mut bindings = Vec::new();
        for action in Action::all().filter(|action| !rebound.contains(action)) {
            bindings.extend(action.default_keys().into_iter().map(|key| Binding { key, action }));
        }
        Self(bindings)
    }

    /// Adds a key. It may take over a default key that gives way, unless that action is `rebound` too.
    pub(crate) fn add(&mut self, key: Key, action: Action, rebound: &[Action]) -> Result<()> {
        if let Some(index) = self.0.iter().position(|old| old.key == key) {
            let old = self.0.remove(index).action;
            if old != action && (rebound.contains(&old) || !old.gives_way()) {
                let key = key_name(key);
                bail!(
                    "the key {key:?} is bound twice, to {old} and {action}; give one another key"
                );
            }
        }
        self.0.push(Binding { key, action });
        Ok(())
    }

    /// Makes `key` the first key for `action`, in place of the one that was. If another action is
    /// left without a key by that, it gets the old one. Fails if `key` cannot be bound, or if a
    /// command would get a steering key that way, since those also move through the menus.
    pub fn rebind(&mut self, action: Action, key: Key) -> Result<()> {
        let key = parse_key(&key_name(key))?;
        let old = self.key(action).filter(|&old| old != key);
        let loser = self.0.iter().find(|binding| binding.key == key).map(|binding| binding.action);
        let steers = |action| matches!(action, Action::Steer { .. });
        if let Some(command) = loser.filter(|&loser| steers(action) && !steers(loser))
            && self.keys(command).count() == 1
        {
            bail!("that is the only key for {command}; change {command} first");
        }
        self.0.retain(|binding| binding.key != key && Some(binding.key) != old);
        self.0.insert(0, Binding { key, action });
        if let (Some(action), Some(key)) = (loser, old)
            && self.key(action).is_none()
        {
            self.0.push(Binding { key, action });
        }
        Ok(())
    }

    /// Fails if one of several `players` has lost a key to another.
    pub fn check(&self, players: usize) -> Result<()> {
        let mut needed = (0..players).flat_map(Action::steering);
        match needed.find(|&action| self.key(action).is_none()) {
            Some(action) if players > 1 => {
                bail!("no key is left for {action}; set one under [keys]")
            }
            _ => Ok(()),
        }
    }

    /// What `key` does, in either letter case, with this many `players` at the keyboard.
    /// A lone player steers with everybody's keys.
    pub fn action(&self, key: Key, players: usize) -> Option<Action> {
        let key = match key {
            Key::Keypad(digit) => Key::Char(char::from_digit(digit.into(), 10)?),
            other => lower_case(other),
        };
        let binding = self.0.iter().find(|binding| binding.key == key)?;
        match binding.action {
            Action::Steer { dir, .. } if players == 1 && *binding != KEYPAD_MIDDLE => {
                Some(Action::Steer { player: 0, dir })
            }
            Action::Steer { player, .. } if player >= players => None,
            action => Some(action),
        }
    }

    /// The keys for `action`.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.action == action).map(|binding| binding.key)
    }

    /// The first key for `action`.
    pub fn key(&self, action: Action) -> Option<Key> {
        self.keys(action).next()
    }

    /// The names of the keys for `action`.
    pub fn key_names(&self, action: Action) -> Vec<String> {
        self.keys(action).map(key_name).collect()
    }
}

/// The keys that go by a word.
const NAMED: [Key; 7] = [
    Key::Arrow(Dir::Up),
    Key::Arrow(Dir::Down),
    Key::Arrow(Dir::Left),
    Key::Arrow(Dir::Right),
    Key::Char(' '),
    Key::Esc,
    Key::Backspace,
];

/// The key with this name, in any letter case.
pub fn parse_key(text: &str) -> Result<Key> {
    if let Ok(c) = text.parse::<char>()
        && !c.is_control()
    {
        return Ok(lower_case(Key::Char(c)));
    }
    match NAMED.into_iter().find(|&key| text.eq_ignore_ascii_case(&key_name(key))) {
        Some(key) => Ok(key),
        None => {
            bail!("{text:?} is not a key; use one character, {}", list(NAMED.map(key_name), "or"))
        }
    }
}

/// A key's name in the settings file.
pub fn key_name(key: Key) -> String {
    match key {
        Key::Arrow(dir) => dir.name().into(),
        Key::Char(' ') => "space".into(),
        Key::Char(c) => c.into(),
        Key::Keypad(digit) => digit.to_string(),
        Key::Enter => "enter".into(),
        Key::Esc => "esc".into(),
        Key::Backspace => "backspace".into(),
        _ => String::new(),
    }
}

fn lower_case(key: Key) -> Key {
    match key {
        Key::Char(c) => Key::Char(c.to_lowercase().next().unwrap_or(c)),
        other => other,
    }
}
