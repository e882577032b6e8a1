//! The games that can be resumed.
//!
//! One rule keeps them safe, also when two copies play one game: a saved game is replaced or
//! removed only by a game that [continues](Replay::continues) it. Two copies that went different
//! ways are both kept. Only the player deletes a game with points.
//!
//! A game is usually kept under its id, and that text is changed only under the lock. Where the
//! name is taken or the lock is held, it is kept under a name made from its text. Such a text
//! never changes, so it needs no lock.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::Store;
use crate::{Folder, Listed, Replay, Slot, Storage, format};

/// How many saved games without points are kept.
const MAX_WITHOUT_POINTS: usize = 10;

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
        let mut games = self.unsaved.clone();
        for listed in self.storage.list(Folder::SavedGames) {
            let game = self.read_saved_game(listed).and_then(|game| self.verify(game));
            games.extend(self.note(game));
        }
        // Of two ways that one game went, the further comes first, whichever was saved later.
        let mut latest = HashMap::new();
        for game in &games {
            let time = latest.entry(game.replay.id).or_insert(game.written);
            *time = game.written.max(*time);
        }
        games.sort_by_key(|game| Reverse((latest[&game.replay.id], game.replay.result.moves)));

        let mut furthest: Vec<SavedGame> = Vec::new();
        for game in games {
            if !furthest.iter().any(|further| further.replay.continues(&game.replay)) {
                furthest.push(game);
            }
        }
        furthest
    }

    /// Removes a saved game, unless another copy has played it on since it was listed.
    pub fn delete_saved_game(&mut self, game: &SavedGame) -> Result<()> {
        let _lock = self.storage.lock(&game.slot);
        self.remove_saves_of(&game.replay)
    }

    /// Stores `replay` as a game to resume. If that fails, it is held for another try.
    pub(super) fn keep_for_resume(&mut self, replay: &Arc<Replay>, locked: bool) -> Result<()> {
        self.unsaved.retain(|earlier| !replay.continues(&earlier.replay));
        let written = self.write_saved_game(replay, locked);
        if written.is_err() {
            let (slot, written) = (usual_slot(replay), self.storage.now());
            self.unsaved.push(SavedGame { slot, written, replay: replay.clone() });
        }
        written
    }

    /// Removes every saved game that `replay` continues.
    pub(super) fn remove_saves_of(&mut self, replay: &Replay) -> Result<()> {
        self.unsaved.retain(|earlier| !replay.continues(&earlier.replay));
        for game in self.readable_saves("") {
            if replay.continues(&game.replay) {
                self.storage.remove(&game.slot)?;
            }
        }
        Ok(())
    }

    pub(super) fn remove_oldest_without_points(&self) -> Result<()> {
        let mut games = self.readable_saves("");
        games.retain(|game| !game.replay.has_stakes());
        games.sort_by_key(|game| Reverse(game.written));
        games.iter().skip(MAX_WITHOUT_POINTS).try_for_each(|old| self.storage.remove(&old.slot))
    }

    fn write_saved_game(&self, replay: &Replay, locked: bool) -> Result<()> {
        let mut earlier = self.readable_saves(&replay.id.to_string());
        let is_further = |game: &SavedGame| {
            game.replay.result.moves > replay.result.moves && game.replay.continues(replay)
        };
        if earlier.iter().any(is_further) {
            return Ok(());
        }
        earlier.retain(|game| replay.continues(&game.replay));

        let (usual, text) = (usual_slot(replay), replay.to_text()?);
        let is_ours = earlier.iter().any(|game| game.slot == usual);
        let slot = if locked && (is_ours || matches!(self.storage.read(&usual), Ok(None))) {
            usual.clone()
        } else {
            let name = format!("{}-{:016x}", replay.id, format::fingerprint(&text));
            Slot::In(Folder::SavedGames, name)
        };
        self.storage.write(&slot, &text)?;
        for game in earlier.iter().filter(|game| game.slot != slot && game.slot != usual) {
            self.storage.remove(&game.slot)?;
        }
        Ok(())
    }

    /// The saved games whose names start with `prefix`. What cannot be read may be a newer
    /// version's, and is left alone.
    fn readable_saves(&self, prefix: &str) -> Vec<SavedGame> {
        let mut listed = self.storage.list(Folder::SavedGames);
        listed.retain(|listed| listed.name.starts_with(prefix));
        listed.into_iter().filter_map(|listed| self.read_saved_game(listed).ok()).collect()
    }

    fn read_saved_game(&self, Listed { name, written }: Listed) -> Result<SavedGame> {
        let slot = Slot::In(Folder::SavedGames, name);
        let replay = self.read_replay(&slot)?;
        let replay = replay.with_context(|| format!("{} is gone", self.storage.describe(&slot)))?;
        Ok(SavedGame { slot, written, replay: Arc::new(replay) })
    }

    /// Fails if the game's turns do not give its recorded result.
    fn verify(&self, game: SavedGame) -> Result<SavedGame> {
        let played = game.replay.play().and(game.replay.ghost());
        played.with_context(|| self.storage.describe(&game.slot))?;
        Ok(game)
    }
}

fn usual_slot(replay: &Replay) -> Slot {
    Slot::In(Folder::SavedGames, replay.id.to_string())
}
