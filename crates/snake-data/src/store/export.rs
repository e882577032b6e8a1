//! Keeps a replay for good, under a name that a person can read.

use anyhow::{Context, Result};

use super::Store;
use crate::{Challenge, Folder, Replay, Slot, Storage};

/// The most letters of a level's name that go into a file's name.
const MAX_NAME: usize = 30;

impl<S: Storage> Store<S> {
    /// Writes `replay` as, say, `2027-01-04-pond-230`, and returns where. No other game is replaced.
    pub(super) fn export(&self, replay: &Replay) -> Result<String> {
        let what = match (replay.setup.challenge, &replay.setup.level) {
            (Some(Challenge::Daily(_)), _) => "daily",
            (_, Some(level)) => &level.name,
            (_, None) => replay.setup.mode.name,
        };
        let what: String = what.to_lowercase().chars().take(MAX_NAME).collect();
        let words: Vec<&str> =
            what.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let day = match replay.setup.challenge {
            Some(Challenge::Daily(day)) => day,
            _ => self.today(),
        };
        let name = format!("{day}-{}-{}", words.join("-"), replay.result.score);

        let text = replay.to_text()?;
        let names = [name.clone()].into_iter().chain((2..1000).map(|nth| format!("{name}-{nth}")));
        let is_usable = |slot: &Slot| {
            self.storage.read(slot).is_ok_and(|old| old.is_none_or(|old| old == text))
        };
        let slot = names
            .map(|name| Slot::In(Folder::Replays, name))
            .find(is_usable)
            .context("no name is free")?;
        self.storage.export(&slot, &text)?;
        Ok(self.storage.describe(&slot))
    }
}
