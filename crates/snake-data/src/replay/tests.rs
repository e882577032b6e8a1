//! Replays come back from their text as the same game, and damage never goes unnoticed.

use proptest::prelude::*;
use snake_core::{DEFAULT_ROOM, Dir, Field, Mode, Tile, Twist};

use super::*;
use crate::{Level, StageId};

/// Each snake's wish or, if that is blocked, the next way round that is not.
fn careful_turns(field: &Field, wish: usize) -> Turns {
    let mut turns = [Dir::Up; Rules::MAX_SNAKES];
    for (turn, snake) in turns.iter_mut().zip(field.snakes()) {
        let mut ways = (0..4).map(|nth| Dir::ALL[(wish + snake.id.index() + nth) % 4]);
        let is_open = |&dir: &Dir| {
            matches!(field.tile(field.neighbour(snake.head, dir)), Tile::Floor | Tile::Food)
        };
        *turn = ways.find(is_open).unwrap_or(Dir::Up);
    }
    turns
}

prop_compose! {
    /// A replay, and the game that it was recorded from.
    fn any_game()(
        mode in 0..6usize, level in prop::option::of(0..12usize), wrap: bool, food in 1..40usize,
        rivals in 0..6usize, seed: Option<u64>, entropy: u64,
        twists in prop::sample::subsequence(&Twist::ALL[..], 0..6), stage in prop::option::weighted(0.2, 1..=30usize),
        wishes in prop::collection::vec(0..4usize, 0..150),
    ) -> (Game, Replay) {
        let stage = stage.and_then(StageId::numbered).map(|stage| Arc::new(stage.level()));
        let level = stage.or(level.map(|nth| Level::all_built_in()[nth].clone()));
        let twists = twists.into_iter().collect();
        let setup = Setup { mode: &Mode::ALL[mode], level, wrap, food, rivals, seed, twists, ..Setup::default() };
        let (mut game, mut replay) = Replay::begin(&setup, DEFAULT_ROOM, entropy).unwrap();
        for wish in wishes {
            if game.outcome().is_none() {
                let turns = careful_turns(game.field(), wish);
                replay.record_step(&mut game, &turns);
            }
        }
        (game, replay)
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]
    #[test]
    fn a_replay_comes_back_as_the_same_game((game, replay) in any_game()) {
        let back = Replay::parse(&replay.to_text().unwrap()).unwrap();
        let played = back.play().unwrap();
        prop_assert_eq!(played.field(), game.field());
        prop_assert_eq!(&back.rules, &replay.rules);
        // The next game after it is played by the same rules, for the same table.
        prop_assert_eq!(&back.setup.rules(DEFAULT_ROOM).unwrap(), &*replay.rules);
        prop_assert_eq!(back.setup.table(DEFAULT_ROOM), replay.table);
    }

    #[test]
    fn a_link_brings_the_same_game_and_one_that_is_cut_short_is_refused((game, replay) in any_game(), at: prop::sample::Index) {
        let link = replay.to_link().unwrap();
        let played = Replay::from_link(&format!("{link}).")).unwrap().play().unwrap();
        prop_assert_eq!(played.field(), game.field());
        prop_assert!(Replay::from_link(&link[..at.index(link.len())]).is_err());
    }

    #[test]
    fn a_replay_that_is_cut_short_is_refused((_, replay) in any_game(), at: prop::sample::Index) {
        let text = replay.to_text().unwrap();
        prop_assert!(Replay::parse(&text[..at.index(text.trim_end().len())]).is_err());
    }

    #[test]
    fn damage_is_refused_or_leaves_the_result_as_it_was(
        (game, replay) in any_game(), at: prop::sample::Index, noise in "[-0-9URDLé\"= \n]{0,3}",
    ) {
        let mut text = replay.to_text().unwrap();
        let at = at.index(text.len());
        text.replace_range(at..=at, &noise);
        if let Ok(played) = Replay::parse(&text).and_then(|back| back.play()) {
            prop_assert_eq!(Summary::of(&played), Summary::of(&game));
        }
    }
}

#[test]
fn only_the_stored_rules_decide_a_game() {
    let (mut game, mut replay) = Replay::begin(&Setup::default(), DEFAULT_ROOM, 7).unwrap();
    replay.record_step(&mut game, &[Dir::Up; 6]);
    let renamed = replay.to_text().unwrap().replace("mode = \"classic\"", "mode = \"marathon\"");
    let back = Replay::parse(&renamed).unwrap();
    assert_eq!(back.setup.mode.name, "marathon");
    assert_eq!(back.play().unwrap().field(), game.field());
}

#[test]
fn a_file_of_another_kind_is_refused_before_it_is_parsed() {
    let error = |text: &str| Replay::parse(text).unwrap_err().to_string();
    assert!(error("a,b,c\n1,2,3\n").starts_with("no `format`"));
    assert!(error(&format!("format = 1\n{}", "1,2\n".repeat(9000))).starts_with("too many"));
    assert!(error("format = 3 # next\n[").contains("newer version"));
}

#[test]
fn a_race_keeps_its_ghost_and_counts_for_a_stage_only_by_that_stages_rules() {
    let stage = Challenge::Stage(StageId::FIRST);
    let (mut game, mut earlier) = Replay::begin(&stage.setup(), DEFAULT_ROOM, 1).unwrap();
    earlier.record_step(&mut game, &[Dir::Up; 6]);
    let race = Replay::parse(&earlier.race(|_| true, 2).unwrap().1.to_text().unwrap()).unwrap();
    assert_eq!(race.ghost().unwrap().unwrap().0.field(), game.field());
    assert_eq!((race.setup.challenge, race.result.moves), (Some(stage), 0));

    let eased =
        Replay::parse(&earlier.to_text().unwrap().replace("goal = 18", "goal = 1")).unwrap();
    assert_eq!(eased.race(|_| true, 3).unwrap().1.setup.challenge, None);
}

#[test]
fn a_link_past_a_limit_is_refused() {
    use base64::Engine;
    let link = |text: &str| {
        base64::engine::general_purpose::URL_SAFE_NO_PAD
            .encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
    };
    let text = Replay::begin(&Setup::default(), DEFAULT_ROOM, 1).unwrap().1.to_text().unwrap();
    let endless = text.replace("turns = [\"\"]", "turns = [\"R9000000\"]");
    for link in ["A".repeat(20_000), link(&" ".repeat(1 << 20)), link(&endless)] {
        assert!(Replay::from_link(&link).unwrap_err().to_string().contains("too long"));
    }
}
