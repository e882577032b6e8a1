//! Which key does what.

use std::fmt;

use anyhow::{Context, Result, bail};
use snake_core::{Dir, Key};

use crate::words::list;

/// How many people can share a keyboard.
pub const PLAYERS: usize = 4;
/// A lone player steers with the keys of this many. The last set is the keypad, whose 5 is
/// too easily hit by someone who uses its arrows.
const SOLO_SETS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer { player: usize, dir: Dir },
    Pause,
    Menu,
    Help,
    Restart,
    Quit,
}

impl Action {
    pub const COMMANDS: [Self; 5] =
        [Self::Pause, Self::Menu, Self::Help, Self::Restart, Self::Quit];

    /// A player's four, in the order that keys are named in: up, left, down, right.
    pub fn steering(player: usize) -> [Self; 4] {
        [Dir::Up, Dir::Left, Dir::Down, Dir::Right].map(|dir| Self::Steer { player, dir })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::COMMANDS.into_iter().chain((0..PLAYERS).flat_map(Self::steering))
    }
}

/// As under `[keys]` in the settings file.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Steer { player, dir } => write!(f, "player{}.{}", player + 1, dir.name()),
            command => f.write_str(&format!("{command:?}").to_lowercase()),
        }
    }
}

/// The default keys, in the order of [`Action::all`].
#[rustfmt::skip]
const DEFAULTS: [&str; 5 + 4 * PLAYERS] = [
    "p space esc", "m", "?", "r", "q",
    "up", "left", "down", "right",
    "w", "a", "s", "d",
    "k", "h", "j", "l",
    "8", "4", "5 2", "6",
];

#[derive(Clone, Copy)]
pub struct Binding {
    pub key: Key,
    pub action: Action,
}

#[derive(Clone)]
pub struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        let bind = |(action, names): (Action, &'static str)| {
            names.split(' ').filter_map(move |name| Some(Binding { key: key(name).ok()?, action }))
        };
        Self(Action::all().zip(DEFAULTS).flat_map(bind).collect())
    }
}

impl Bindings {
    /// The defaults, without any for `replaced`.
    pub fn without(replaced: &[Action]) -> Self {
        let mut bindings = Self::default();
        bindings.0.retain(|binding| !replaced.contains(&binding.action));
        bindings
    }

    /// Adds a key. It may take over a player's default key, unless that action is among `chosen`.
    pub fn add(&mut self, new: Binding, chosen: &[Action]) -> Result<()> {
        if let Some(index) = self.0.iter().position(|old| old.key == new.key) {
            let old = self.0.remove(index).action;
            if old != new.action && (chosen.contains(&old) || Action::COMMANDS.contains(&old)) {
                let (key, new) = (name(new.key), new.action);
                bail!("the key {key:?} is bound twice, to {old} and {new}; give one another key");
            }
        }
        self.0.push(new);
        Ok(())
    }

    /// Fails if one of `players` has lost a key to another.
    pub fn check(&self, players: usize) -> Result<()> {
        let mut needed = (0..players).flat_map(Action::steering);
        match needed.find(|&action| self.keys(action).is_empty()) {
            Some(action) if players > 1 => {
                bail!("no key is left for {action}; set one under [keys]")
            }
            _ => Ok(()),
        }
    }

    /// What `key` does, in either letter case, with this many `players` at the keyboard.
    pub fn action(&self, key: Key, players: usize) -> Option<Action> {
        let key = match key {
            Key::Char(c) => Key::Char(lower(c)),
            other => other,
        };
        match self.0.iter().find(|binding| binding.key == key)?.action {
            Action::Steer { player, .. } if players > 1 && player >= players => None,
            Action::Steer { player, dir } if players == 1 => {
                (player < SOLO_SETS).then_some(Action::Steer { player: 0, dir })
            }
            action => Some(action),
        }
    }

    /// The names of the keys for `action`.
    pub fn keys(&self, action: Action) -> Vec<String> {
        let bound = self.0.iter().filter(|binding| binding.action == action);
        bound.map(|binding| name(binding.key)).collect()
    }

    /// The name of the first key for `action`.
    pub fn key(&self, action: Action) -> String {
        self.keys(action).into_iter().next().unwrap_or_default()
    }

    /// A player's keys in a word, such as `arrows` or `wasd`; `None` if one is missing.
    pub fn steering(&self, player: usize) -> Option<String> {
        let keys = Action::steering(player).map(|action| self.key(action));
        let letters = keys.iter().all(|key| key.chars().count() == 1);
        keys.iter().all(|key| !key.is_empty()).then(|| match keys.concat().as_str() {
            "upleftdownright" => "arrows".into(),
            "khjl" => "hjkl".into(),
            _ => keys.join(if letters { "" } else { "/" }),
        })
    }

    /// The sets of keys that a lone player can use.
    pub fn solo_steering(&self) -> String {
        list((0..SOLO_SETS).filter_map(|player| self.steering(player)), "or")
    }
}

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
pub fn key(text: &str) -> Result<Key> {
    let mut chars = text.chars();
    match (chars.next(), chars.next()) {
        (Some(c), None) if !c.is_control() => Ok(Key::Char(lower(c))),
        _ => (NAMED.into_iter().find(|&key| text.eq_ignore_ascii_case(&name(key)))).with_context(
            || {
                let names = list(NAMED.map(name), "or");
                format!("{text:?} is not a key; use one character, {names}")
            },
        ),
    }
}

fn name(key: Key) -> String {
    match key {
        Key::Arrow(dir) => dir.name().into(),
        Key::Char(' ') => "space".into(),
        Key::Char(c) => c.into(),
        Key::Enter => "enter".into(),
        Key::Esc => "esc".into(),
        Key::Backspace => "backspace".into(),
    }
}

fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}
