//! The games that are set for the player, and the same for everyone: the `campaign`'s stages and
//! the `daily` games. No option or setting changes them.

mod campaign;
mod daily;

use std::fmt;

use crate::{Date, Setup};
pub use campaign::{Chapter, StageId};

/// One such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// A stage of the campaign.
    Stage(StageId),
    /// The game of a day.
    Daily(Date),
}

impl Challenge {
    /// Its level, twists and seed.
    pub fn setup(self) -> Setup {
        let setup = match self {
            Self::Stage(stage) => stage.setup(),
            Self::Daily(date) => daily::setup(date),
        };
        Setup { challenge: Some(self), ..setup }
    }
}

/// The name of its score table, which is stored and so may never change.
impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stage(stage) => write!(f, "stage {}", stage.handle()),
            Self::Daily(date) => write!(f, "daily {date}"),
        }
    }
}
