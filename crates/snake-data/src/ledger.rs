//! What the scores and the progress share: entries that merge, stored as one JSON object to a
//! line, so that damage costs only the lines it hits.

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Folder, Slot, format};

/// A collection that takes any entry any number of times, and keeps the best.
pub(crate) trait Ledger: Default {
    type Entry: Serialize + DeserializeOwned;

    /// What a message calls its file.
    const NAME: &str;
    const FORMAT: u32;
    const SLOT: Slot;
    /// Where entries wait while another game holds the lock.
    const PENDING: Folder;

    /// Where the nth file that is found damaged is set aside.
    fn damaged_slot(nth: u32) -> Slot;

    fn insert(&mut self, entry: Self::Entry);

    fn entries(&self) -> Vec<Self::Entry>;
}

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    /// How many lines follow, which shows a file that was cut between two of them.
    entries: Option<usize>,
}

/// What could be read.
#[derive(Default)]
pub(crate) struct Parsed<L> {
    pub ledger: L,
    pub damaged: bool,
}

/// Fails only for a newer format.
pub(crate) fn parse<L: Ledger>(text: &str) -> Result<Parsed<L>> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    let header = lines.peek().and_then(|line| serde_json::from_str::<Header>(line).ok());
    if let Some(header) = &header {
        format::check_version(header.format, L::FORMAT)?;
        lines.next();
    }
    let (mut ledger, mut read, mut unreadable) = (L::default(), 0, false);
    for line in lines {
        match serde_json::from_str(line) {
            Ok(entry) => {
                ledger.insert(entry);
                read += 1;
            }
            Err(_) => unreadable = true,
        }
    }
    let short = header.is_none_or(|header| header.entries.is_some_and(|entries| read < entries));
    Ok(Parsed { ledger, damaged: unreadable || short })
}

pub(crate) fn to_text<L: Ledger>(ledger: &L) -> Result<String> {
    let entries = ledger.entries();
    let header = Header { format: L::FORMAT, entries: Some(entries.len()) };
    let mut text = serde_json::to_string(&header)? + "\n";
    for entry in entries {
        text += &(serde_json::to_string(&entry)? + "\n");
    }
    Ok(text)
}
