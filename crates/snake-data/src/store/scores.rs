//! The stored scores and each table's best game.
//!
//! The score file is read again and changed under the lock, so that games which run at once lose
//! none of each other's. While another game holds the lock, a score waits in a text of its own.
//! Every reader counts those, and the next writer moves them into the file.

use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};

use super::Store;
use crate::scores::file::{self, Parsed};
use crate::{Entry, Folder, Replay, Scores, Slot, Storage};

/// The scores as they are stored now.
struct Stored {
    scores: Scores,
    damaged: bool,
    /// Where those are that are not in the score file yet.
    pending: Vec<Slot>,
}

impl<S: Storage> Store<S> {
    /// The stored scores. A damaged file is set aside, with a warning.
    pub fn scores(&mut self) -> Result<Scores> {
        let Stored { scores, damaged, .. } = self.read_scores()?;
        if damaged && let Some(_lock) = self.storage.lock(&Slot::Scores) {
            let mended = self.read_scores().and_then(|stored| self.write_scores(&stored));
            self.note(mended.context("the score file is damaged"));
        }
        Ok(scores)
    }

    /// Enters a game, keeps it if it is its table's best, and returns the scores as they now are.
    pub(super) fn enter_score(&mut self, replay: &Replay, locked: bool) -> Result<Scores> {
        let mut stored = self.read_scores()?;
        let entry = Entry { time: timestamp(self.storage.now()), ..Entry::of(replay) };
        let former_best = stored.scores.table(&entry.table).first().map(|best| best.id);
        stored.scores.record(entry.clone());

        let is_best = stored.scores.table(&entry.table).first() == Some(&entry);
        let mut kept = Ok(());
        if is_best {
            kept = self.write_replay(&Slot::BestGame(entry.id), replay);
        }
        if locked {
            self.write_scores(&stored)?;
        } else {
            self.write_pending(entry)?;
        }
        kept?;
        if let Some(former) = former_best
            && is_best
            && former != replay.id
        {
            self.storage.remove(&Slot::BestGame(former))?;
        }
        Ok(stored.scores)
    }

    fn read_scores(&self) -> Result<Stored> {
        // A writer removes a pending score after it has written the file, so read in the other order.
        let mut listed = self.storage.list(Folder::PendingScores);
        listed.sort_by_key(|listed| listed.written);
        let (mut pending, mut entries) = (Vec::new(), Vec::new());
        for slot in listed.into_iter().map(|listed| Slot::In(Folder::PendingScores, listed.name)) {
            if let Ok(Parsed { scores, damaged: false }) = self.parse_scores(&slot) {
                entries.extend(scores.tables().flatten().cloned());
                pending.push(slot);
            }
        }
        let Parsed { mut scores, damaged } = self.parse_scores(&Slot::Scores)?;
        for entry in entries {
            scores.record(entry);
        }
        Ok(Stored { scores, damaged, pending })
    }

    fn parse_scores(&self, slot: &Slot) -> Result<Parsed> {
        let read = || match self.storage.read(slot)? {
            Some(text) => file::parse(&text),
            None => Ok(Parsed::default()),
        };
        read().with_context(|| self.storage.describe(slot))
    }

    /// The caller holds the lock.
    fn write_scores(&mut self, stored: &Stored) -> Result<()> {
        if stored.damaged {
            self.set_scores_aside()?;
        }
        self.storage.write(&Slot::Scores, &file::to_text(&stored.scores)?)?;
        stored.pending.iter().try_for_each(|slot| self.storage.remove(slot))
    }

    fn write_pending(&self, entry: Entry) -> Result<()> {
        let name = format!("{}-{}-{}", entry.id, entry.score, entry.moves);
        let mut alone = Scores::default();
        alone.record(entry);
        self.storage.write(&Slot::In(Folder::PendingScores, name), &file::to_text(&alone)?)
    }

    fn set_scores_aside(&mut self) -> Result<()> {
        let is_free = |slot: &Slot| !matches!(self.storage.read(slot), Ok(Some(_)));
        let aside = (1..).map(Slot::DamagedScores).find(is_free).context("no name is free")?;
        self.storage.copy(&Slot::Scores, &aside)?;
        let name = self.storage.describe(&aside);
        self.warn(anyhow!(
            "the score file was damaged and is set aside as {name}; what could be read is kept"
        ));
        Ok(())
    }
}

/// `time` in UTC, as RFC 3339 gives it. A clock that is set before 1970 gives 1970.
pub(super) fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
