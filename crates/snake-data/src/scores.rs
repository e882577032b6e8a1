//! The top ten for each set of rules.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ledger::Ledger;
use crate::{Folder, GameId, Replay, Slot, text};

const TOP: usize = 10;

/// A score table's name, such as `classic 24x18, wrap`. It is stored, so it may never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table(pub(crate) String);

impl Table {
    /// The table for the same rules with a known seed, which can be rehearsed.
    pub(crate) fn with_seed(&self, seed: u64) -> Self {
        Self(format!("{}, seed {seed}", self.without_seed()))
    }

    /// The table for a race by rules that its choices would not give today.
    pub(crate) fn with_other_rules(&self) -> Self {
        Self(format!("{self}, other rules"))
    }

    /// Its name without the fingerprint that tells two levels of one name apart.
    pub fn short_name(&self) -> String {
        let parts =
            self.0.split(", ").map(|part| part.rsplit_once(" #").map_or(part, |(name, _)| name));
        text::plain(&parts.collect::<Vec<_>>().join(", "))
    }

    /// The table for the same rules with any seed.
    pub(crate) fn without_seed(&self) -> Self {
        match self.0.rsplit_once(", seed ") {
            Some((rules, seed)) if seed.parse::<u64>().is_ok() => Self(rules.into()),
            _ => self.clone(),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One game in a table. It is stored, and printed as JSON, as it stands here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The table that it counts in.
    pub table: Table,
    /// The name of its mode.
    pub mode: String,
    /// Its points.
    pub score: u32,
    /// The snake's length.
    pub length: u32,
    /// Moves made.
    pub moves: u64,
    /// In UTC, as RFC 3339 gives it; empty until it is stored.
    pub time: String,
    /// Which game it is.
    pub id: GameId,
}

impl Entry {
    /// The entry for a game as far as it has come.
    pub fn of(replay: &Replay) -> Self {
        Self {
            table: replay.table.clone(),
            mode: replay.setup.mode.name.into(),
            score: replay.result.score,
            length: replay.result.length,
            moves: replay.result.moves,
            time: String::new(),
            id: replay.id,
        }
    }
}

/// The tables, each best first and never empty. The one that was played last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores(Vec<Vec<Entry>>);

impl Scores {
    /// Enters a game. One that is there already keeps the better of its two results.
    /// A game without points gets no entry, and only makes its table the one played last.
    pub fn record(&mut self, entry: Entry) {
        if entry.score > 0 {
            self.insert(entry);
            return;
        }
        let entries = self.take_table(&entry.table);
        if !entries.is_empty() {
            self.0.push(entries);
        }
    }

    /// Becomes `stored`, but for the entries that have not been stored.
    pub fn adopt(&mut self, stored: Self) {
        let known = std::mem::replace(self, stored);
        for entry in known.0.into_iter().flatten() {
            let is_same = |stored: &Entry| {
                (stored.id, stored.score, stored.moves) == (entry.id, entry.score, entry.moves)
            };
            if entry.time.is_empty() && !self.table(&entry.table).iter().any(is_same) {
                self.record(entry);
            }
        }
    }

    /// The entries of `table`, best first.
    pub fn table(&self, table: &Table) -> &[Entry] {
        self.tables().rfind(|entries| entries[0].table == *table).unwrap_or_default()
    }

    /// Every table, the one that was played last coming last.
    pub fn tables(&self) -> impl DoubleEndedIterator<Item = &[Entry]> {
        self.0.iter().map(Vec::as_slice)
    }

    fn take_table(&mut self, table: &Table) -> Vec<Entry> {
        match self.0.iter().rposition(|entries| entries[0].table == *table) {
            Some(index) => self.0.remove(index),
            None => Vec::new(),
        }
    }
}

impl Ledger for Scores {
    type Entry = Entry;

    const NAME: &str = "score";
    const FORMAT: u32 = 1;
    const SLOT: Slot = Slot::Scores;
    const PENDING: Folder = Folder::PendingScores;

    fn damaged_slot(nth: u32) -> Slot {
        Slot::DamagedScores(nth)
    }

    /// As [`record`](Self::record), for an entry of any score. Release 0.1.0 stored those of none.
    fn insert(&mut self, entry: Entry) {
        let mut entries = self.take_table(&entry.table);
        entries.retain(|old| old.id != entry.id || old.score >= entry.score);
        match entries.iter_mut().find(|old| old.id == entry.id) {
            Some(old) if old.score == entry.score && old.moves <= entry.moves => *old = entry,
            Some(_) => {}
            // Of equal scores, the earlier stays ahead.
            None => entries.insert(entries.partition_point(|old| old.score >= entry.score), entry),
        }
        entries.truncate(TOP);
        self.0.push(entries);
    }

    fn entries(&self) -> Vec<Entry> {
        self.0.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(table: &str, id: u64, score: u32) -> Entry {
        let (table, mode, time) = (Table(table.into()), String::new(), String::new());
        Entry { table, mode, score, length: 0, moves: 0, time, id: GameId(id) }
    }

    #[test]
    fn a_table_keeps_its_best_ten_and_each_game_once() {
        let mut scores = Scores::default();
        (0..12).for_each(|id| scores.record(entry("a", id, id as u32)));
        scores.record(entry("b", 20, 99));
        scores.record(entry("a", 5, 50));
        scores.record(entry("a", 11, 3));
        let points = |table: &str| -> Vec<u32> {
            scores.table(&Table(table.into())).iter().map(|entry| entry.score).collect()
        };
        assert_eq!(points("a"), [50, 11, 10, 9, 8, 7, 6, 4, 3, 2]);
        assert_eq!(points("b"), [99]);
    }

    #[test]
    fn an_entry_gets_its_time_once_it_is_stored() {
        let (mut stored, mut ours) = (Scores::default(), Scores::default());
        stored.record(Entry { time: "2027-01-04T12:00:00Z".into(), ..entry("a", 1, 5) });
        ours.record(entry("a", 1, 5));
        ours.adopt(stored.clone());
        assert_eq!(ours, stored);
    }

    #[test]
    fn of_equal_scores_the_one_stored_first_stays_ahead() {
        let (mut stored, mut ours) = (Scores::default(), Scores::default());
        [1, 2, 1].into_iter().for_each(|id| stored.record(entry("a", id, 5)));
        ours.record(entry("a", 2, 5));
        ours.adopt(stored);
        assert!(ours.tables().flatten().map(|entry| entry.id).eq([1, 2].map(GameId)));
    }
}
