//! What is kept when, on a storage in memory.

use snake_core::{DEFAULT_ROOM, Dir, Rules, Size};

use super::*;
use crate::{GameId, MemoryStorage, Setup};

/// A game on a wrapping board full of food, steered by letters. Nearly every move scores.
fn game(id: u64, steering: &str) -> Arc<Replay> {
    let setup = Setup { size: Some(Size::new(40, 40)), wrap: true, food: 1000, ..Setup::default() };
    let (mut game, mut replay) = Replay::begin(&setup, DEFAULT_ROOM, id).unwrap();
    for letter in steering.chars() {
        let dir = Dir::ALL["URDL".find(letter).unwrap()];
        replay.record_step(&mut game, &[dir; Rules::MAX_SNAKES]);
    }
    Arc::new(replay)
}

fn store() -> Store<MemoryStorage> {
    Store::new(MemoryStorage::default(), false)
}

impl Store<MemoryStorage> {
    fn save(&mut self, replay: &Arc<Replay>, occasion: Occasion) -> bool {
        let replies = self.perform(Request::SaveGame(replay.clone(), occasion));
        replies.iter().any(|reply| matches!(reply, Reply::GameStored(true)))
    }

    fn saved_moves(&mut self) -> Vec<u64> {
        self.saved_games().iter().map(|game| game.replay.result.moves).collect()
    }

    fn scored_ids(&mut self) -> Vec<u64> {
        self.scores().unwrap().tables().flatten().map(|entry| entry.id.0).collect()
    }

    fn has(&self, slot: Slot) -> bool {
        self.read_replay(&slot).unwrap().is_some()
    }
}

#[test]
fn a_game_that_is_left_is_scored_once_and_can_be_resumed_until_it_ends() {
    let mut store = store();
    assert!(store.save(&game(1, "RRRRR"), Occasion::Left));
    assert_eq!((store.saved_moves(), store.scored_ids()), (vec![5], vec![1]));
    assert!(store.save(&game(1, "RRRRRUU"), Occasion::Ended));
    assert_eq!((store.saved_moves(), store.scored_ids()), (vec![], vec![1]));
    assert_eq!(store.read_replay(&Slot::LastGame).unwrap().unwrap().result.moves, 7);
}

#[test]
fn only_the_best_game_of_a_table_is_kept() {
    let mut store = store();
    for (id, steering) in [(1, "RRRRRR"), (2, "RRRRRRRRRRRRRRRR"), (3, "RRRRRR")] {
        store.save(&game(id, steering), Occasion::Ended);
    }
    assert_eq!([1, 2, 3].map(|id| store.has(Slot::BestGame(GameId(id)))), [false, true, false]);
}

#[test]
fn a_demo_is_only_recorded() {
    let mut store = Store::new(MemoryStorage::default(), true);
    store.save(&game(1, "RRRRR"), Occasion::Demo);
    assert!(store.has(Slot::Recording) && !store.has(Slot::LastGame));
    assert_eq!(store.scored_ids(), [0; 0]);
}

#[test]
fn a_failure_is_reported_each_time_and_warned_of_once() {
    let mut store = store();
    store.storage.fail_writes(true);
    assert!(!store.save(&game(1, "RRRRR"), Occasion::Ended));
    assert!(!store.save(&game(2, "RRRRR"), Occasion::Ended));
    assert_eq!(store.take_warnings().len(), 1);
}
