//! A storage that lasts only as long as the program, for tests and for hosts that keep nothing.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::{Folder, Listed, Slot, Storage};

/// Texts in memory. A clone shares them, as two running games share a disk.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<State>>);

#[derive(Debug, Default)]
struct State {
    texts: HashMap<Slot, Text>,
    /// Its clock: a second passes with each write.
    writes: u64,
    writes_fail: bool,
    lock_is_held: bool,
}

#[derive(Debug)]
struct Text {
    text: String,
    written: SystemTime,
}

impl MemoryStorage {
    /// Makes every write fail from now on, as on a full disk; or work again.
    pub fn fail_writes(&self, fail: bool) {
        self.0.borrow_mut().writes_fail = fail;
    }

    /// Acts as if a stopped game held every lock; or let go of them.
    pub fn hold_lock(&self, hold: bool) {
        self.0.borrow_mut().lock_is_held = hold;
    }
}

impl Storage for MemoryStorage {
    type Lock = ();

    fn read(&self, slot: &Slot) -> Result<Option<String>> {
        Ok(self.0.borrow().texts.get(slot).map(|stored| stored.text.clone()))
    }

    fn write(&self, slot: &Slot, text: &str) -> Result<()> {
        let written = self.now();
        let mut state = self.0.borrow_mut();
        if state.writes_fail {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        state.writes += 1;
        state.texts.insert(slot.clone(), Text { text: text.into(), written });
        Ok(())
    }

    fn remove(&self, slot: &Slot) -> Result<()> {
        self.0.borrow_mut().texts.remove(slot);
        Ok(())
    }

    fn list(&self, folder: Folder) -> Vec<Listed> {
        let mut listed = Vec::new();
        for (slot, stored) in &self.0.borrow().texts {
            if let Slot::In(its_folder, name) = slot
                && *its_folder == folder
            {
                listed.push(Listed { name: name.clone(), written: stored.written });
            }
        }
        listed
    }

    fn lock(&self, _: &Slot) -> Option<()> {
        if self.0.borrow().lock_is_held { None } else { Some(()) }
    }

    fn describe(&self, slot: &Slot) -> String {
        format!("{slot:?}")
    }

    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(self.0.borrow().writes)
    }
}
