//! What is kept when. The UI sends a [`Request`], the host hands it to a [`Store`] on whatever
//! thread suits it, and each [`Reply`] goes back to the UI as a message.

mod export;
mod ledgers;
mod saves;
mod scores;

use std::io;
use std::sync::Arc;

use anyhow::{Context, Error, Result};

use crate::{
    Bindings, Choice, Date, Level, NewerFormat, Progress, Replay, Scores, Slot, Storage, settings,
};
pub use saves::SavedGame;

/// Work for a [`Store`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Request {
    /// Keep a game wherever it belongs on this occasion.
    SaveGame(Arc<Replay>, Occasion),
    /// Write choices into the settings file.
    SaveSettings(Vec<Choice>),
    /// Write these keys into the settings file.
    SaveBindings(Bindings),
    /// Answer with [`Reply::SavedGames`].
    ListSavedGames,
    /// Remove a saved game, and answer with [`Reply::SavedGames`].
    DeleteSavedGame(SavedGame),
    /// Answer with [`Reply::Levels`].
    ListLevels,
    /// Answer with [`Reply::Replay`].
    LoadReplay(Slot),
    /// Keep a replay for good, and answer with [`Reply::Exported`].
    ExportReplay(Arc<Replay>),
    /// Answer with [`Reply::Progress`].
    LoadProgress,
}

/// Why a game is stored, which decides where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// It is still being played. It is kept as one to resume, in case the program is killed.
    Checkpoint,
    /// The player left it. It is scored, and kept as the last game and as one to resume.
    Left,
    /// It is over, or was given up. It is scored, and kept as the last game.
    Ended,
    /// The computer played it. It is only recorded, if that was asked for.
    Demo,
}

/// What has come of a [`Request`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Reply {
    /// The scores as they are now stored, with those of other running games.
    Scores(Scores),
    /// The games that can be resumed, the latest first.
    SavedGames(Vec<SavedGame>),
    /// The levels that can be played.
    Levels(Vec<Arc<Level>>),
    /// The replay that was asked for; `None` if there is none that opens.
    Replay(Option<Arc<Replay>>),
    /// Storing games has begun to fail.
    SavingFailed,
    /// It works again.
    SavingRecovered,
    /// Where a replay was put; `None` if that failed.
    Exported(Option<String>),
    /// The progress as it is now stored, and the day that it is.
    Progress(Progress, Date),
}

/// Carries out requests on a [`Storage`].
#[derive(Debug)]
pub struct Store<S> {
    storage: S,
    records: bool,
    /// Games to resume, and games to score, whose writes have failed so far.
    unsaved: Vec<SavedGame>,
    unscored: Vec<Arc<Replay>>,
    /// Whether the last game was stored in every place where it belongs.
    last_stored: bool,
    warnings: Vec<Error>,
}

impl<S: Storage> Store<S> {
    /// A store on `storage`.
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            records: false,
            unsaved: Vec::new(),
            unscored: Vec::new(),
            last_stored: true,
            warnings: Vec::new(),
        }
    }

    /// Has each game also go to [`Slot::Recording`].
    pub fn start_recording(&mut self) {
        self.records = true;
    }

    /// What it works on.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// Whether each game also goes to [`Slot::Recording`].
    pub fn records(&self) -> bool {
        self.records
    }

    /// Does what is asked. What goes wrong becomes a [warning](Self::take_warnings).
    pub fn perform(&mut self, request: Request) -> Vec<Reply> {
        match request {
            Request::SaveGame(replay, occasion) => self.save_game(&replay, occasion),
            Request::SaveSettings(choices) => {
                let saved = self.edit_settings(|text| settings::set_choices(text, &choices));
                self.note(saved);
                Vec::new()
            }
            Request::SaveBindings(bindings) => {
                let saved = self.edit_settings(|text| settings::set_bindings(text, &bindings));
                self.note(saved);
                Vec::new()
            }
            Request::ListSavedGames => vec![Reply::SavedGames(self.saved_games())],
            Request::DeleteSavedGame(game) => {
                let deleted = self.delete_saved_game(&game);
                self.note(deleted);
                vec![Reply::SavedGames(self.saved_games())]
            }
            Request::ExportReplay(replay) => {
                let place = self.export(&replay);
                vec![Reply::Exported(self.note(place))]
            }
            Request::LoadProgress => {
                let progress = self.progress();
                vec![Reply::Progress(self.note(progress).unwrap_or_default(), self.today())]
            }
            Request::ListLevels => vec![Reply::Levels(self.storage.levels())],
            Request::LoadReplay(slot) => {
                let replay = self.read_replay(&slot);
                vec![Reply::Replay(self.note(replay).flatten().map(Arc::new))]
            }
        }
    }

    /// The replay in `slot`, if there is one.
    pub fn read_replay(&self, slot: &Slot) -> Result<Option<Replay>> {
        let read = || self.storage.read(slot)?.map(|text| Replay::parse(&text)).transpose();
        read().with_context(|| self.storage.describe(slot))
    }

    /// Notes something that went wrong, unless that is known already.
    pub fn warn(&mut self, warning: Error) {
        // A full disk is one fault however many files it stops, but each bad file is its own.
        let cause = |error: &Error| match error.downcast_ref::<io::Error>() {
            Some(cause) => cause.to_string(),
            None => format!("{error:#}"),
        };
        if self.warnings.iter().all(|known| cause(known) != cause(&warning)) {
            self.warnings.push(warning);
        }
    }

    /// What has gone wrong since the last call, each cause once.
    pub fn take_warnings(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.warnings)
    }

    /// Tries once more to store the games and scores whose writes failed. A host calls this
    /// before it ends. Returns whether every game that was left can now be resumed.
    pub fn retry(&mut self) -> bool {
        if !self.unsaved.is_empty() || !self.unscored.is_empty() {
            let lock = self.storage.lock(&Slot::Scores);
            self.retry_with(lock.is_some());
        }
        self.unsaved.is_empty()
    }

    fn retry_with(&mut self, locked: bool) {
        // Each failure was warned of the first time, and is held for yet another try.
        for game in std::mem::take(&mut self.unsaved) {
            let _ = self.keep_for_resume(&game.replay, locked);
        }
        // An ended game's saves stay by now: another process may have saved it again since.
        for replay in std::mem::take(&mut self.unscored) {
            let _ = self.score(&replay, locked);
        }
    }

    /// One failure does not stop the other writes, and nothing is removed before what replaces
    /// it is safe.
    fn save_game(&mut self, replay: &Arc<Replay>, occasion: Occasion) -> Vec<Reply> {
        let lock = if occasion == Occasion::Demo { None } else { self.storage.lock(&Slot::Scores) };
        let locked = lock.is_some();
        self.retry_with(locked);

        let (mut results, mut replies) = (Vec::new(), Vec::new());
        if matches!(occasion, Occasion::Checkpoint | Occasion::Left) {
            results.push(self.keep_for_resume(replay, locked));
        }
        // A match may be stored between two rounds, when there is nothing yet to record or score.
        let is_played = replay.result.moves > 0;
        if is_played && self.records && occasion != Occasion::Checkpoint {
            results.push(self.write_replay(&Slot::Recording, replay));
        }
        if is_played && matches!(occasion, Occasion::Left | Occasion::Ended) {
            results.push(self.write_replay(&Slot::LastGame, replay));
            match self.score(replay, locked) {
                Ok(scores) => replies.push(Reply::Scores(scores)),
                Err(error) => results.push(Err(error)),
            }
        }
        match occasion {
            Occasion::Left => results.push(self.remove_oldest_without_points()),
            // Until its score is safe, and any next round of its match, a saved game is all that is left.
            Occasion::Ended
                if !self.unscored.iter().any(|held| held.id == replay.id)
                    && !self.holds_a_match(replay) =>
            {
                results.push(self.remove_saves_of(replay))
            }
            _ => {}
        }

        // Checkpoints that go on working are no news, and must not wake the host.
        let stored = results.iter().all(Result::is_ok) && !self.holds_a_match(replay);
        if stored != self.last_stored {
            self.last_stored = stored;
            replies.push(if stored { Reply::SavingRecovered } else { Reply::SavingFailed });
        }
        for result in results {
            self.note(result);
        }
        replies
    }

    /// Whether a round other than `replay`, with a tally, is still waiting to be written.
    fn holds_a_match(&self, replay: &Replay) -> bool {
        self.unsaved.iter().any(|game| game.replay.id != replay.id && !game.replay.tally.is_empty())
    }

    /// Enters a game's score and progress. If that fails, it is held for another try.
    fn score(&mut self, replay: &Arc<Replay>, locked: bool) -> Result<Scores> {
        let progress = self.enter_progress(replay, locked);
        let scores = self.enter_score(replay, locked);
        if progress.is_err() || (scores.is_err() && replay.result.score > 0) {
            self.unscored.push(replay.clone());
        }
        progress.and(scores)
    }

    fn edit_settings(&self, change: impl FnOnce(Option<&str>) -> Result<String>) -> Result<()> {
        // A game that holds the lock for long is stopped, and a choice is not worth waiting for it.
        let _lock = self.storage.lock(&Slot::Settings);
        let edit = || change(self.storage.read(&Slot::Settings)?.as_deref());
        let text = edit().with_context(|| self.storage.describe(&Slot::Settings))?;
        self.storage.write(&Slot::Settings, &text)
    }

    /// Writes `replay` in `slot`, unless a newer version's file is there.
    fn write_replay(&self, slot: &Slot, replay: &Replay) -> Result<()> {
        if let Ok(Some(old)) = self.storage.read(slot)
            && let Err(error) = Replay::check_head(&old)
            && error.is::<NewerFormat>()
        {
            return Err(error.context(self.storage.describe(slot)));
        }
        self.storage.write(slot, &replay.to_text()?)
    }

    /// The value, or else a warning.
    fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }
}

#[cfg(test)]
mod tests;
