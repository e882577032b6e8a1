//! The campaign's stages can be won, and every daily game can be played and stays as it is.

#![allow(clippy::unwrap_used)]

use std::time::Duration;

use snake_core::{DEFAULT_ROOM, Dir, Game, SnakeId, Tile, Twist, Twists};
use snake_data::{
    Achievement, Challenge, Date, MemoryStorage, Occasion, Progress, Replay, Request, Slot,
    StageId, Stars, Storage, Store,
};

/// `cargo run --example stage_runs` makes these.
fn stored_run(stage: StageId) -> Replay {
    let path = format!("{}/tests/stage-runs/{}.toml", env!("CARGO_MANIFEST_DIR"), stage.handle());
    Replay::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn stage(number: usize) -> StageId {
    StageId::numbered(number).unwrap()
}

#[test]
fn each_stage_has_a_run_that_earns_three_stars_and_par_leaves_room() {
    for stage in StageId::all() {
        let (setup, run, handle) =
            (Challenge::Stage(stage).setup(), stored_run(stage), stage.handle());
        assert_eq!(
            (setup.rules(DEFAULT_ROOM).unwrap(), setup.seed),
            ((*run.rules).clone(), Some(run.seed)),
            "{handle}"
        );
        assert_eq!(Stars::of(&run.play().unwrap(), &setup).count(), 3, "{handle}");
        assert!(DEFAULT_ROOM.holds(run.rules.size), "{handle}");

        let par = setup.stage().unwrap().par.unwrap();
        assert!(u64::from(par) >= run.result.moves * 5 / 4, "{handle}");
        let at_par = run.rules.pace.first * par;
        assert!(
            (Duration::from_secs(60)..Duration::from_secs(180)).contains(&at_par),
            "{handle}: {at_par:?}"
        );
    }
}

#[test]
fn a_stage_has_the_name_of_its_level() {
    for stage in StageId::all() {
        assert_eq!(stage.name(), stage.level().name);
    }
}

#[test]
fn each_twist_is_taught_alone_before_it_is_mixed() {
    let mut taught = Twists::NONE;
    for twists in StageId::all().map(|stage| stage.level().twists) {
        if twists.iter().count() == 1 {
            taught = taught.union(twists);
        }
        assert_eq!(taught.union(twists), taught);
    }
    assert_eq!(taught, Twists::from_iter(Twist::ALL));
}

fn finish(store: &mut Store<MemoryStorage>, number: usize) {
    store.perform(Request::SaveGame(stored_run(stage(number)).into(), Occasion::Ended));
}

fn open_stages(progress: &Progress) -> Vec<usize> {
    StageId::all().filter(|&stage| progress.is_open(stage)).map(StageId::number).collect()
}

#[test]
fn a_finish_opens_the_next_two_stages() {
    let mut store = Store::new(MemoryStorage::default());
    assert_eq!(open_stages(&store.progress().unwrap()), [1]);
    finish(&mut store, 1);
    finish(&mut store, 3);
    let progress = store.progress().unwrap();
    assert_eq!((open_stages(&progress), progress.next_stage()), (vec![1, 2, 3, 4, 5], stage(4)));
}

#[test]
fn stars_outlast_a_second_copy_a_held_lock_a_full_disk_and_damage() {
    let storage = MemoryStorage::default();
    let [mut ours, mut theirs] = [(); 2].map(|()| Store::new(storage.clone()));
    finish(&mut ours, 1);
    finish(&mut theirs, 2);
    storage.hold_lock(true);
    finish(&mut ours, 3);
    storage.hold_lock(false);
    storage.fail_writes(true);
    finish(&mut theirs, 4);
    storage.fail_writes(false);
    theirs.retry();
    let text = storage.read(&Slot::Progress).unwrap().unwrap() + "{\"stage\": cut";
    storage.write(&Slot::Progress, &text).unwrap();

    assert_eq!(ours.progress().unwrap().star_count(), 12);
    assert_eq!(storage.read(&Slot::DamagedProgress(1)).unwrap(), Some(text));
}

#[test]
fn progress_of_a_newer_format_is_left_as_it_is() {
    let (storage, newer) = (MemoryStorage::default(), "{\"format\":2}\n");
    storage.write(&Slot::Progress, newer).unwrap();
    finish(&mut Store::new(storage.clone()), 1);
    assert_eq!(storage.read(&Slot::Progress).unwrap().unwrap(), newer);
}

fn ten_years() -> impl Iterator<Item = Date> {
    std::iter::successors("2027-01-01".parse().ok(), |day: &Date| Some(day.next())).take(3660)
}

#[test]
fn a_streak_counts_only_days_that_were_played_on_the_day() {
    let days: Vec<Date> = ten_years().take(6).collect();
    let mut progress = Progress::default();
    for (day, played) in [(0, 0), (1, 3), (2, 2), (3, 3)] {
        let setup = Challenge::Daily(days[day]).setup();
        let game = Replay::begin(&setup, DEFAULT_ROOM, 1).unwrap().0;
        progress.record(Achievement::of(&game, &setup, days[played]).unwrap());
    }
    assert_eq!([3, 4, 5].map(|today| progress.streak(days[today])), [2, 2, 0]);
}

/// Friends on different releases must get the same game: the figure here may never change.
#[test]
fn every_day_of_ten_years_is_playable_and_pinned() {
    let mut fingerprint = 0_u64;
    for day in ten_years() {
        let setup = Challenge::Daily(day).setup();
        let (game, replay): (Game, _) = Replay::begin(&setup, DEFAULT_ROOM, 1).unwrap();
        let (field, snake) = (game.field(), &game.field().snakes()[0]);
        assert!(setup.level.is_some() && (1..=2).contains(&setup.twists.iter().count()), "{day}");
        assert_eq!(field.food().len(), 1, "{day}");
        let is_safe =
            |at| !field.tile(at).is_fixed() && !matches!(field.tile(at), Tile::Sweeper(_));
        assert!(field.ahead(snake.head, snake.heading).take(2).all(is_safe), "{day}");
        assert!(Dir::ALL.iter().any(|&dir| !game.would_crash(SnakeId::FIRST, &[dir])), "{day}");
        let portals =
            field.size().points().filter(|&at| matches!(field.tile(at), Tile::Portal(_))).count();
        assert_eq!(portals, if setup.twists.contains(Twist::Portals) { 4 } else { 0 }, "{day}");

        let text = format!("{field}{}{}{:?}", setup.twists, replay.seed, replay.rules.pace.first);
        fingerprint = text
            .bytes()
            .fold(fingerprint, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    }
    assert_eq!(fingerprint, 8255717325663454492);
}
