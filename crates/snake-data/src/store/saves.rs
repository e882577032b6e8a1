//! The games that can be resumed.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::Store;
use crate::{Folder, Listed, Replay, Slot, Storage};

/// How many saved games are kept.
const MAX_SAVED: usize = 10;

/// A game that can be resumed.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// Where it is kept.
    pub slot: Slot,
    /// When it was saved.
    pub written: SystemTime,
    /// The game so far.
    pub replay: Arc<Replay>,
}

impl SavedGame {
    /// When it was saved, in UTC, as RFC 3339 gives it.
    pub fn time(&self) -> String {
        super::scores::timestamp(self.written)
    }
}

impl<S: Storage> Store<S> {
    /// The games that can be resumed, the latest first. One that cannot gets a warning.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        let mut games = Vec::new();
        for listed in self.storage.list(Folder::SavedGames) {
            let game = self.read_saved_game(listed);
            games.extend(self.note(game).flatten());
        }
        games.sort_by_key(|game| Reverse(game.written));
        games
    }

    /// Removes a saved game.
    pub fn delete_saved_game(&mut self, game: &SavedGame) -> Result<()> {
        self.storage.remove(&game.slot)
    }

    pub(super) fn keep_for_resume(&mut self, replay: &Replay) -> Result<()> {
        self.write_replay(&slot_of(replay), replay)?;
        self.saved_games().iter().skip(MAX_SAVED).try_for_each(|old| self.storage.remove(&old.slot))
    }

    pub(super) fn remove_saves_of(&self, replay: &Replay) -> Result<()> {
        self.storage.remove(&slot_of(replay))
    }

    fn read_saved_game(&self, Listed { name, written }: Listed) -> Result<Option<SavedGame>> {
        let slot = Slot::In(Folder::SavedGames, name);
        let Some(replay) = self.read_replay(&slot)? else { return Ok(None) };
        replay.play().with_context(|| self.storage.describe(&slot))?;
        Ok(Some(SavedGame { slot, written, replay: Arc::new(replay) }))
    }
}

fn slot_of(replay: &Replay) -> Slot {
    Slot::In(Folder::SavedGames, replay.id.to_string())
}
