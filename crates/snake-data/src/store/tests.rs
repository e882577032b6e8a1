//! What is kept when, on a storage in memory.

use snake_core::{DEFAULT_ROOM, Dir, Rules, Size};

use super::*;
use crate::{Challenge, Folder, GameId, MemoryStorage, Setup};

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
    Store::new(MemoryStorage::default())
}

impl Store<MemoryStorage> {
    fn save(&mut self, replay: &Arc<Replay>, occasion: Occasion) -> bool {
        let replies = self.perform(Request::SaveGame(replay.clone(), occasion));
        !replies.iter().any(|reply| matches!(reply, Reply::SavingFailed))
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
fn a_saved_replay_of_a_daily_game_is_named_for_its_day() {
    let setup = Challenge::Daily("2027-01-01".parse().unwrap()).setup();
    let (_, replay) = Replay::begin(&setup, DEFAULT_ROOM, 1).unwrap();
    assert!(store().export(&replay).unwrap().contains("2027-01-01-daily-0"));
}

#[test]
fn a_demo_is_only_recorded() {
    let mut store = store();
    store.start_recording();
    store.save(&game(1, "RRRRR"), Occasion::Demo);
    assert!(store.has(Slot::Recording) && !store.has(Slot::LastGame));
    assert_eq!(store.scored_ids(), [0; 0]);
}

#[test]
fn a_failure_is_warned_of_once_and_made_good_when_writes_work_again() {
    let mut store = store();
    store.storage.fail_writes(true);
    assert!(!store.save(&game(1, "RRRRR"), Occasion::Ended));
    store.save(&game(2, "RRRRRRRRRRRR"), Occasion::Left);
    assert_eq!(store.take_warnings().len(), 1);
    assert!(!store.retry());
    assert_eq!(store.saved_moves(), [12]);

    store.storage.fail_writes(false);
    assert!(store.retry());
    let mut next_run = Store::new(store.storage.clone());
    assert_eq!((next_run.saved_moves(), next_run.scored_ids()), (vec![12], vec![2, 1]));
}

#[test]
fn a_game_with_points_outlasts_any_number_without() {
    let mut store = store();
    store.save(&game(1, "RRRRRRR"), Occasion::Left);
    for id in 2..30 {
        store.save(&game(id, ""), Occasion::Left);
    }
    assert_eq!(store.saved_moves(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7]);
    assert_eq!(store.scored_ids(), [1]);
}

#[test]
fn a_copy_that_is_behind_neither_rolls_a_game_back_nor_removes_it() {
    for (steering, occasion, saved) in [
        ("RRR", Occasion::Left, vec![9]),
        ("RRRU", Occasion::Ended, vec![9]),
        ("RRRU", Occasion::Left, vec![9, 4]),
        ("RRRUUUUUUUU", Occasion::Ended, vec![9]),
    ] {
        let mut store = store();
        store.save(&game(1, "RRRRRRRRR"), Occasion::Left);
        store.save(&game(1, steering), occasion);
        assert_eq!(store.saved_moves(), saved, "{steering} {occasion:?}");
    }
}

#[test]
fn a_saved_game_that_does_not_open_is_named_passed_over_and_never_touched() {
    let whole = game(2, "RRRR").to_text().unwrap();
    let edited = whole.replace("score = ", "score = 9");
    for text in [&whole[..whole.len() / 2], "format = 3\n", &edited] {
        let mut store = store();
        store.save(&game(1, "RRR"), Occasion::Left);
        let slot = Slot::In(Folder::SavedGames, "other".into());
        store.storage.write(&slot, text).unwrap();
        assert_eq!(store.saved_moves(), [3]);
        assert!(store.take_warnings()[0].to_string().contains("other"));
        store.save(&game(1, "RRRU"), Occasion::Ended);
        assert_eq!(store.storage.read(&slot).unwrap().as_deref(), Some(text));
    }
}

#[test]
fn each_of_several_damaged_saved_games_is_named() {
    let mut store = store();
    for name in ["one", "other"] {
        store.storage.write(&Slot::In(Folder::SavedGames, name.into()), "garbage").unwrap();
    }
    assert!(store.saved_games().is_empty());
    assert_eq!(store.take_warnings().len(), 2);
}

#[test]
fn nothing_is_lost_while_another_game_holds_the_lock() {
    let mut store = store();
    store.save(&game(1, "RRRRR"), Occasion::Left);
    store.storage.hold_lock(true);
    assert!(store.save(&game(1, "RRRRRRR"), Occasion::Left));
    assert!(store.save(&game(2, "RRRRRRRRRRRRRRRRRRRR"), Occasion::Ended));
    assert_eq!((store.saved_moves(), store.scored_ids()), (vec![7], vec![2, 1]));

    store.storage.hold_lock(false);
    store.save(&game(1, "RRRRRRRU"), Occasion::Ended);
    assert_eq!((store.saved_moves(), store.scored_ids()), (vec![], vec![2, 1]));
    assert!(store.storage.list(Folder::PendingScores).is_empty());
}
