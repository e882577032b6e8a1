//! What a finished game adds to: the scores, its table's best game, and the progress.

use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::Store;
use crate::{Achievement, Challenge, Date, Entry, Progress, Replay, Scores, Slot, Storage};

/// A daily game that ends this soon after midnight was begun on its day.
const PAST_MIDNIGHT: Duration = Duration::from_secs(30 * 60);

impl<S: Storage> Store<S> {
    /// The stored scores. A damaged file is set aside, with a warning.
    pub fn scores(&mut self) -> Result<Scores> {
        self.open_ledger()
    }

    /// The stored progress. A damaged file is set aside, with a warning.
    pub fn progress(&mut self) -> Result<Progress> {
        self.open_ledger()
    }

    /// Where the best game of the table that was last scored in is kept.
    pub fn best_game(&mut self) -> Result<Option<Slot>> {
        Ok(self.scores()?.tables().next_back().map(|entries| Slot::BestGame(entries[0].id)))
    }

    /// `best`, or the game that it raced if that is the better. A race counts in a table for its
    /// seed, so a lost race is still the best of that table.
    pub fn ghost_to_race(&mut self, best: Replay) -> Result<Replay> {
        if let Some(entry) = self.scores()?.table(&best.table.without_seed()).first()
            && let Ok(Some(raced)) = self.read_replay(&Slot::BestGame(entry.id))
            && raced.seed == best.seed
            && raced.result.score > best.result.score
        {
            return Ok(raced);
        }
        Ok(best)
    }

    /// The day that it is now.
    pub fn today(&self) -> Date {
        Date::of(self.storage.now())
    }

    /// Enters a game, keeps it if it is its table's best, and returns the scores as they now are.
    pub(super) fn enter_score(&mut self, replay: &Replay, locked: bool) -> Result<Scores> {
        let mut stored = self.read_ledger::<Scores>()?;
        let entry = Entry { time: timestamp(self.storage.now()), ..Entry::of(replay) };
        let former_best = stored.ledger.table(&entry.table).first().map(|best| best.id);
        stored.ledger.record(entry.clone());
        let is_best = stored.ledger.table(&entry.table).first() == Some(&entry);
        let mut kept = Ok(());
        if is_best {
            kept = self.write_replay(&Slot::BestGame(entry.id), replay);
        }
        let mut added = Scores::default();
        added.record(entry);
        self.commit(&stored, &added, locked)?;
        kept?;
        if let Some(former) = former_best
            && is_best
            && former != replay.id
        {
            self.storage.remove(&Slot::BestGame(former))?;
        }
        Ok(stored.ledger)
    }

    /// Enters what a stage or a daily game achieved. Any other game adds nothing.
    pub(super) fn enter_progress(&mut self, replay: &Replay, locked: bool) -> Result<()> {
        let Some(challenge) = replay.challenge() else { return Ok(()) };
        let earlier = self.storage.now().checked_sub(PAST_MIDNIGHT).map(Date::of);
        let played = match challenge {
            Challenge::Daily(day) if Some(day) == earlier => day,
            _ => self.today(),
        };
        let Some(achievement) = Achievement::of(&replay.play()?, &replay.setup, played) else {
            return Ok(());
        };
        let (mut stored, mut added) = (self.read_ledger::<Progress>()?, Progress::default());
        added.record(achievement);
        stored.ledger.merge(&added);
        self.commit(&stored, &added, locked)
    }
}

/// `time` in UTC, as RFC 3339 gives it. A clock that is set before 1970 gives 1970.
pub(super) fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
