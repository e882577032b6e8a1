//! Keeps a [`Ledger`] whole while several games run.
//!
//! Its file is read again and changed under the lock, so that games which run at once lose none of
//! each other's entries. While another game holds the lock, an entry waits in a text of its own.
//! Every reader counts those, and the next writer moves them into the file.

use anyhow::{Context, Result, anyhow};

use super::Store;
use crate::ledger::{self, Ledger, Parsed};
use crate::{Slot, Storage, format};

/// A ledger as it is stored now.
pub(super) struct Stored<L> {
    pub ledger: L,
    damaged: bool,
    /// Where the entries are that are not in its file yet.
    pending: Vec<Slot>,
}

impl<S: Storage> Store<S> {
    /// Reads a ledger. A damaged file is set aside, with a warning.
    pub(super) fn open_ledger<L: Ledger>(&mut self) -> Result<L> {
        let Stored { ledger, damaged, .. } = self.read_ledger()?;
        if damaged && let Some(_lock) = self.storage.lock(&L::SLOT) {
            let mended = self.read_ledger::<L>().and_then(|stored| self.write_ledger(&stored));
            self.note(mended.with_context(|| format!("the {} file is damaged", L::NAME)));
        }
        Ok(ledger)
    }

    pub(super) fn read_ledger<L: Ledger>(&self) -> Result<Stored<L>> {
        // A writer removes a pending entry after it has written the file, so read in the other order.
        let mut listed = self.storage.list(L::PENDING);
        listed.sort_by_key(|listed| listed.written);
        let (mut pending, mut entries) = (Vec::new(), Vec::new());
        for slot in listed.into_iter().map(|listed| Slot::In(L::PENDING, listed.name)) {
            if let Ok(Parsed { ledger, damaged: false }) = self.parse_ledger::<L>(&slot) {
                entries.extend(ledger.entries());
                pending.push(slot);
            }
        }
        let Parsed { mut ledger, damaged } = self.parse_ledger::<L>(&L::SLOT)?;
        entries.into_iter().for_each(|entry| ledger.insert(entry));
        Ok(Stored { ledger, damaged, pending })
    }

    /// Writes `stored` if the caller holds the lock, and else only what was `added` to it.
    pub(super) fn commit<L: Ledger>(
        &mut self,
        stored: &Stored<L>,
        added: &L,
        locked: bool,
    ) -> Result<()> {
        if locked {
            return self.write_ledger(stored);
        }
        let text = ledger::to_text(added)?;
        self.storage
            .write(&Slot::In(L::PENDING, format!("{:016x}", format::fingerprint(&text))), &text)
    }

    fn parse_ledger<L: Ledger>(&self, slot: &Slot) -> Result<Parsed<L>> {
        let read = || match self.storage.read(slot)? {
            Some(text) => ledger::parse(&text),
            None => Ok(Parsed::default()),
        };
        read().with_context(|| self.storage.describe(slot))
    }

    /// The caller holds the lock.
    fn write_ledger<L: Ledger>(&mut self, stored: &Stored<L>) -> Result<()> {
        if stored.damaged {
            self.set_aside::<L>()?;
        }
        self.storage.write(&L::SLOT, &ledger::to_text(&stored.ledger)?)?;
        stored.pending.iter().try_for_each(|slot| self.storage.remove(slot))
    }

    fn set_aside<L: Ledger>(&mut self) -> Result<()> {
        let is_free = |slot: &Slot| !matches!(self.storage.read(slot), Ok(Some(_)));
        let aside = (1..).map(L::damaged_slot).find(is_free).context("no name is free")?;
        self.storage.copy(&L::SLOT, &aside)?;
        let (what, name) = (L::NAME, self.storage.describe(&aside));
        self.warn(anyhow!(
            "the {what} file was damaged and is set aside as {name}; what could be read is kept"
        ));
        Ok(())
    }
}
