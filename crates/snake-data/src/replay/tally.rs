//! The rounds that each snake of a match has won.

use anyhow::{Result, ensure};
use snake_core::{Rules, SnakeId};

/// The rounds that each snake has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u8; Rules::MAX_SNAKES]);

impl Tally {
    /// Whether nobody has won a round.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The rounds that `snake` has won.
    pub fn wins(self, snake: SnakeId) -> u8 {
        self.0[snake.index()]
    }

    /// With one more round for `winner`, if there is one.
    pub fn after(mut self, winner: Option<SnakeId>) -> Self {
        if let Some(winner) = winner {
            self.0[winner.index()] = self.wins(winner).saturating_add(1);
        }
        self
    }

    /// The snake that has won `rounds` rounds, and with them the match.
    pub fn champion(self, rounds: u8) -> Option<SnakeId> {
        (0..Rules::MAX_SNAKES as u8).map(SnakeId).find(|&snake| self.wins(snake) >= rounds)
    }

    /// As a file stores it: a figure for each of `snakes`, or none at all.
    pub(super) fn to_list(self, snakes: usize) -> Option<Vec<u8>> {
        if self.is_empty() { None } else { Some(self.0[..snakes].into()) }
    }

    pub(super) fn from_list(list: &[u8], snakes: usize) -> Result<Self> {
        ensure!(
            list.len() <= snakes.min(Rules::MAX_SNAKES),
            "it has more figures than there are snakes"
        );
        let mut tally = Self::default();
        tally.0[..list.len()].copy_from_slice(list);
        Ok(tally)
    }
}
