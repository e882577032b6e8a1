//! The names of the twists, and sets of them. Their rules are in `game/twists`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

/// A change of the rules that combines with any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Every second food leaves a wall.
    Bricks,
    /// Two pairs of portals.
    Portals,
    /// A bad fruit comes with each food.
    Poison,
    /// Head and tail swap after each food.
    Flip,
    /// Food steps away from the nearest head.
    Runaway,
    /// Only the cells near heads and food can be seen.
    Dark,
    /// Walls that patrol.
    Sweepers,
    /// Now and then a [`Power`](crate::Power) to pick up.
    Powers,
    /// The game ends when its time is up, and food adds time.
    Clock,
    /// Nothing kills.
    Zen,
}

impl Twist {
    /// Every twist. Score tables name them in this order, so a new one goes last.
    pub const ALL: [Self; 10] = [
        Self::Bricks,
        Self::Portals,
        Self::Poison,
        Self::Flip,
        Self::Runaway,
        Self::Dark,
        Self::Sweepers,
        Self::Powers,
        Self::Clock,
        Self::Zen,
    ];

    /// What `--twist` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bricks => "bricks",
            Self::Portals => "portals",
            Self::Poison => "poison",
            Self::Flip => "flip",
            Self::Runaway => "runaway",
            Self::Dark => "dark",
            Self::Sweepers => "sweepers",
            Self::Powers => "powers",
            Self::Clock => "clock",
            Self::Zen => "zen",
        }
    }
}

/// A set of twists. Its text is such as `bricks,dark`, or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u16);

impl Twists {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether it has `twist`.
    pub fn contains(self, twist: Twist) -> bool {
        self.0 & Self::from(twist).0 != 0
    }

    /// The twists of both sets.
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// With `twist` if it was missing, and without it if it was there.
    pub fn toggled(self, twist: Twist) -> Self {
        Self(self.0 ^ Self::from(twist).0)
    }

    /// Its twists, in the order of [`Twist::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.contains(twist))
    }

    /// The names of its twists.
    pub fn names(self) -> Vec<&'static str> {
        self.iter().map(Twist::name).collect()
    }
}

impl From<Twist> for Twists {
    fn from(twist: Twist) -> Self {
        Self(1 << twist as u16)
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().map(Self::from).fold(Self::NONE, Self::union)
    }
}

impl FromStr for Twists {
    type Err = Error;

    /// Reads names in any letter case, with commas, spaces or `+` between them, quoted or not.
    fn from_str(text: &str) -> Result<Self> {
        let mut twists = Self::NONE;
        for name in text.to_lowercase().split([',', ' ', '+', '[', ']', '"', '\'']) {
            match Twist::ALL.into_iter().find(|twist| twist.name() == name) {
                Some(twist) => twists = twists.union(twist.into()),
                None if name.is_empty() || name == "none" => {}
                None => bail!(
                    "there is no twist {name:?}; use any of {}, or none",
                    Twist::ALL.map(Twist::name).join(", ")
                ),
            }
        }
        Ok(twists)
    }
}

impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() { f.write_str("none") } else { f.write_str(&self.names().join(",")) }
    }
}
