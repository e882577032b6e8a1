//! The stored scores and each table's best game. They are read again and merged under the lock,
//! so that games which run at once lose none of each other's.

use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};

use super::Store;
use crate::scores::file::{self, Parsed};
use crate::{Entry, Replay, Scores, Slot, Storage};

impl<S: Storage> Store<S> {
    /// The stored scores. A damaged file is set aside, with a warning.
    pub fn scores(&mut self) -> Result<Scores> {
        let Parsed { scores, damaged } = self.read_scores()?;
        if damaged && let Some(_lock) = self.storage.lock(&Slot::Scores) {
            let mended = self.scores_to_change().and_then(|scores| self.write_scores(&scores));
            self.note(mended.context("the score file is damaged"));
        }
        Ok(scores)
    }

    /// Enters a game, keeps it if it is its table's best, and returns the scores as they now are.
    pub(super) fn enter_score(&mut self, replay: &Replay) -> Result<Scores> {
        let _lock = self.storage.lock(&Slot::Scores).context("another game holds the lock")?;
        let mut scores = self.scores_to_change()?;
        let entry = Entry { time: timestamp(self.storage.now()), ..Entry::of(replay) };
        let former_best = scores.table(&entry.table).first().map(|best| best.id);
        scores.record(entry.clone());

        let mut replaces_best = false;
        if scores.table(&entry.table).first() == Some(&entry) {
            let written = self.write_replay(&Slot::BestGame(entry.id), replay);
            replaces_best = self.note(written).is_some();
        }
        self.write_scores(&scores)?;
        if let Some(former) = former_best
            && replaces_best
            && former != entry.id
        {
            self.storage.remove(&Slot::BestGame(former))?;
        }
        Ok(scores)
    }

    /// The scores as they are now, with a damaged file copied aside. The caller holds the lock.
    fn scores_to_change(&mut self) -> Result<Scores> {
        let Parsed { scores, damaged } = self.read_scores()?;
        if damaged {
            let is_free = |slot: &Slot| !matches!(self.storage.read(slot), Ok(Some(_)));
            let aside = (1..).map(Slot::DamagedScores).find(is_free).context("no name is free")?;
            self.storage.copy(&Slot::Scores, &aside)?;
            let name = self.storage.describe(&aside);
            self.warn(anyhow!(
                "the score file was damaged and is set aside as {name}; what could be read is kept"
            ));
        }
        Ok(scores)
    }

    fn read_scores(&self) -> Result<Parsed> {
        let read = || match self.storage.read(&Slot::Scores)? {
            Some(text) => file::parse(&text),
            None => Ok(Parsed::default()),
        };
        read().with_context(|| self.storage.describe(&Slot::Scores))
    }

    fn write_scores(&self, scores: &Scores) -> Result<()> {
        self.storage.write(&Slot::Scores, &file::to_text(scores)?)
    }
}

/// `time` in UTC, as RFC 3339 gives it. A clock that is set before 1970 gives 1970.
pub(super) fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
