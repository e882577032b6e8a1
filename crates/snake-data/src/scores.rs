//! The top ten for each set of rules.

use serde::{Deserialize, Serialize};

use crate::replay::{GameId, Replay};
use crate::setup::Table;

const TOP: usize = 10;

/// One game in a table. It is stored, and printed as JSON, as it stands here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub table: Table,
    pub mode: String,
    pub score: u32,
    pub length: u32,
    pub moves: u64,
    /// In UTC; empty until it is stored.
    pub time: String,
    pub id: GameId,
}

impl Entry {
    pub fn of(replay: &Replay) -> Self {
        let (setup, result) = (&replay.setup, replay.result);
        Self {
            table: setup.table(),
            mode: setup.mode.name.into(),
            score: result.score,
            length: result.length,
            moves: result.moves,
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
    pub fn record(&mut self, entry: Entry) {
        let found = self.0.iter().rposition(|entries| entries[0].table == entry.table);
        let mut entries = found.map_or_else(Vec::new, |index| self.0.remove(index));
        entries.retain(|old| old.id != entry.id || old.score >= entry.score);
        match entries.iter_mut().find(|old| old.id == entry.id) {
            Some(old) if old.score == entry.score => *old = entry,
            Some(_) => {}
            // Of equal scores, the earlier stays ahead.
            None => entries.insert(entries.partition_point(|old| old.score >= entry.score), entry),
        }
        entries.truncate(TOP);
        self.0.push(entries);
    }

    /// Becomes `stored`, but for the entries that have not been stored.
    pub fn adopt(&mut self, stored: Self) {
        let known = std::mem::replace(self, stored).0.into_iter().flatten();
        known.filter(|entry| entry.time.is_empty()).for_each(|entry| self.record(entry));
    }

    pub fn table(&self, table: &Table) -> &[Entry] {
        self.tables().rfind(|entries| entries[0].table == *table).unwrap_or_default()
    }

    pub fn tables(&self) -> impl DoubleEndedIterator<Item = &[Entry]> {
        self.0.iter().map(Vec::as_slice)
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
    fn of_equal_scores_the_one_stored_first_stays_ahead() {
        let (mut stored, mut ours) = (Scores::default(), Scores::default());
        [1, 2, 1].into_iter().for_each(|id| stored.record(entry("a", id, 5)));
        ours.record(entry("a", 2, 5));
        ours.adopt(stored);
        assert!(ours.tables().flatten().map(|entry| entry.id).eq([1, 2].map(GameId)));
    }
}
