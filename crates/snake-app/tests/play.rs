//! How the game feels, to the millisecond: scripts through the real loop, on a clock of their own.

#![allow(clippy::unwrap_used)]

use std::time::Duration;

use snake_app::headless::{self, Step, Text};
use snake_core::{Dir, Drawn, EffectKind, Event, Key, Point, Renderer, Scene, Size};

/// What the last scene showed, and what the frames before it did.
#[derive(Default)]
struct Seen {
    text: Text,
    heads: Vec<Point>,
    facing: Option<Dir>,
    /// Each place of the first head, in turn.
    path: Vec<Point>,
    frames: usize,
    /// The first snake's length as each shower began.
    showers: Vec<u32>,
    /// The kind of each effect, as it began.
    effects: Vec<EffectKind>,
}

impl Renderer for Seen {
    fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
        self.heads = scene.field.snakes().iter().map(|snake| snake.head).collect();
        self.facing = Some(scene.poses[0].facing);
        self.path.push(self.heads[0]);
        self.path.dedup();
        self.frames += 1;
        self.effects.extend(scene.effects.iter().filter(|it| it.age.is_zero()).map(|it| it.kind));
        if scene.effects.iter().any(|it| it.kind == EffectKind::Shower && it.age.is_zero()) {
            self.showers.push(scene.field.snakes()[0].length);
        }
        self.text.draw(scene)
    }

    fn room(&self) -> Option<Size> {
        Some(Size::new(31, 17))
    }

    fn widest_view(&self) -> Option<Size> {
        Some(Size::new(50, 40))
    }
}

impl Seen {
    /// The first snake's moves, as arrows.
    fn moves(&self) -> String {
        let arrow =
            |pair: &[Point]| match Dir::ALL.iter().position(|&dir| pair[0].step(dir) == pair[1]) {
                Some(dir) => ['^', '>', 'v', '<'][dir],
                None => '?',
            };
        self.path.windows(2).map(arrow).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.text.0.contains(words)
    }
}

/// Plays a script of words: milliseconds to wait, an arrow, a named event, or keys to type.
fn play(options: &str, script: &str) -> Seen {
    let steps = |word: &str| match (word, Dir::ALL.into_iter().find(|dir| dir.name() == word)) {
        (_, Some(dir)) => vec![Step::arrow(dir)],
        ("enter", _) => vec![Step::key('\n')],
        ("space", _) => vec![Step::key(' ')],
        ("esc", _) => vec![Step::Event(Event::Key(Key::Esc))],
        ("resize", _) => vec![Step::Event(Event::Resized)],
        ("held-p", _) => vec![Step::Event(Event::KeyRepeat(Key::Char('p')))],
        ("blur", _) => vec![Step::Event(Event::FocusLost)],
        ("stall", _) => vec![Step::Stall(Duration::from_secs(5))],
        _ => word.parse().map_or_else(
            |_| word.replace('\'', "").chars().map(Step::key).collect(),
            |ms| vec![Step::wait(ms)],
        ),
    };
    let script: Vec<Step> =
        script.split_whitespace().flat_map(steps).chain([Step::wait(0)]).collect();
    let mut seen = Seen::default();
    headless::play(&format!("--seed 1 {options}"), &script, &mut seen).unwrap();
    seen
}

/// At ten moves a second, the first of them with the first key.
#[track_caller]
fn check(script: &str, moves: &str) {
    assert_eq!(play("40 40 --speed 10", script).moves(), moves);
}

#[test]
fn steering() {
    check("5000", "");
    check("right 10 up left 200", ">^<");
    check("left 10 left 200", ">>>");
    check(&format!("right 10 {} 500", "down right ".repeat(10)), ">v>vvv");
    check(&format!("{} up 100", "right 33 ".repeat(15)), ">>>>>^");
    check("W 10 A 100 s 100 L 100", "^<v>");
    check("'5 500", "");
    check("'8 10 '4 100 '2 100 '6 100", "^<v>");
}

#[test]
fn the_head_faces_its_new_way_before_it_moves() {
    let seen = play("--speed 1", "right 10 up");
    assert_eq!((seen.moves().as_str(), seen.facing), (">", Some(Dir::Up)));
}

#[test]
fn a_stop_gives_time_for_bearings_and_steering_goes_on_at_once() {
    check("right 10 P up 5000 p 799", ">");
    check("right 10 p up 5000 p 900", ">>>");
    check("right 10 p 5000 p 10 up", ">^");
    check("right 10 m 5000 m 799", ">");
    check("right 10 p held-p held-p held-p 5000", ">");
    for cause in ["resize", "blur"] {
        assert!(play("", &format!("right 10 {cause} 5000")).says("[Paused]"));
        check(&format!("right 10 {cause} 5000 down"), ">v");
        assert!(!play("--autopilot", &format!("500 {cause} 500")).says("[Paused]"));
    }
}

#[test]
fn a_stalled_machine_plays_no_burst() {
    check("right 10 stall 99", ">>");
}

#[test]
fn a_late_turn_at_a_wall_is_saved_and_a_later_one_is_not() {
    // The fatal move is due after 200 ms.
    let late = |delay: u32| play("5 5 --speed 10", &format!("right {} up 10", 200 + delay));
    assert_eq!(late(60).moves(), ">>^");
    assert!(late(120).says("[Game over]"));
    // A turn into the wall can be taken back too.
    assert_eq!(play("9 5 --speed 10", "up 110 right 100 up 120 right").moves(), "^^>>");
    assert!(play("9 5 --speed 10 --players 2", "up 2400").says("takes the round]"));
}

#[test]
fn arrows_after_a_crash_leave_the_result_up() {
    assert!(play("5 5 --speed 10", "up 400 left up w 1000").says("Hit a wall"));
    assert!(play("5 5 --speed 10", "up 400 enter").says("Steer to start"));
}

#[test]
fn the_pace_does_not_drift_and_a_pause_draws_nothing() {
    let seen = play("500 5 --speed 7", "right 30001");
    assert_eq!((seen.moves().len(), seen.frames), (211, 212));
    assert_eq!(play("", "right 10 p 10 60000").frames, play("", "right 10 p 10").frames);
    let fast = play("500 5 --speed 1000", "right 160");
    assert!(fast.heads[0].x > 250 + 144 && fast.frames < 15);
}

#[test]
fn the_modes() {
    let modes = [
        ("classic", Size::new(24, 18), 4, 140),
        ("arcade", Size::new(38, 20), 4, 90),
        ("fullscreen", Size::new(31, 17), 8, 300),
        ("pocket", Size::new(15, 10), 2, 1000),
        ("pixel", Size::new(28, 28), 1, 500),
        ("marathon", Size::new(50, 50), 7, 1000),
    ];
    for (mode, size, length, millis) in modes {
        let after = |script: &str| play(&format!("--mode {mode}"), script);
        let ready = after("");
        assert!(
            ready.says(&format!("Length {length} ")) && ready.heads == [size.centre()],
            "{mode}"
        );
        assert_eq!(after(&format!("up {}", millis - 1)).moves(), "^", "{mode}");
        assert_eq!(after(&format!("up {millis}")).moves(), "^^", "{mode}");
    }
    assert_eq!(play("--mode marathon", "").facing, Some(Dir::Up));
    assert_eq!(play("--mode pocket", "right 1 right 1 left 1 up").moves(), ">>^");
    let periods = |mode: usize| {
        [0, 1, 999].map(|eaten| snake_core::Mode::ALL[mode].pace.period(eaten).as_millis())
    };
    assert_eq!([periods(0), periods(3)], [[140, 138, 70], [1000, 950, 300]]);
    for dir in Dir::ALL {
        assert_eq!(play("--mode pixel", dir.name()).heads, [Point::new(14, 14).step(dir)]);
    }
}

#[test]
fn every_tenth_food_sets_off_a_shower() {
    assert_eq!(play("--autopilot --speed 20", "40000").showers[..3], [14, 24, 34]);
    assert!(play("--autopilot --speed 20 --no-animation", "40000").showers.is_empty());
}

#[test]
fn players_start_on_the_side_of_their_keys_and_aim_during_a_countdown() {
    let start = play("--players 4", "").heads;
    assert!(start.iter().map(|head| head.x > 12).eq([true, false, false, true]));
    let counting = play("--players 4 --speed 10", "up 800 s k '5 1200");
    assert!(counting.says("Starting in 1") && counting.heads == start);
    let turned = play("--players 4 --speed 10", "down 800 up s k '5 1300").heads;
    let dirs = [Dir::Up, Dir::Down, Dir::Up, Dir::Down];
    assert!(start.iter().zip(dirs).map(|(head, dir)| head.step(dir)).eq(turned));
    for stop in ["blur", "p", "m m"] {
        assert_eq!(
            play("--players 2", &format!("up 800 {stop} 5000")).heads,
            play("--players 2", "").heads
        );
    }
}

/// Player 1 turns up into the wall, and loses a round.
const LOSE: &str = "up 3000";

#[test]
fn a_match_goes_to_the_first_to_its_rounds_and_one_key_starts_the_rematch() {
    let after = |script: String| play("--players 2 --speed 10 --rounds 2", &script);
    let first = after(LOSE.into());
    assert!(
        first.says("[P2 takes the round]")
            && first.says("P2 0 *.")
            && first.says("Enter next round")
    );
    let second = after(format!("{LOSE} enter {LOSE}"));
    assert!(second.says("[P2 wins the match]") && second.says("Enter rematch"));
    let rematch = after(format!("{LOSE} enter {LOSE} enter"));
    assert!(rematch.says("Starting in 3") && rematch.says("P2 0 .."));
}

#[test]
fn a_match_that_is_left_between_rounds_or_in_one_is_saved_with_its_tally() {
    for leave in ["", "enter 2200"] {
        let new_game = if leave.is_empty() { "m enter" } else { "m s enter" };
        let resumed = play(
            "--players 2 --speed 10",
            &format!("{LOSE} {leave} {new_game} 10 m ssss enter 10 enter"),
        );
        assert!(resumed.says("P2 0 *.."), "{}", resumed.text.0);
    }
}

#[test]
fn restarting_between_rounds_asks_first_and_names_the_tally() {
    let asked = play("--players 2 --speed 10", &format!("{LOSE} r"));
    assert!(asked.says("[Restart?]") && asked.says("Rounds 0:1"));
    assert!(play("--players 2 --speed 10", &format!("{LOSE} r n")).says("P2 0 *.."));
}

#[test]
fn players_are_offered_a_board_that_keeps_them_in_sight() {
    let warned = play("60 10 --players 2", "10 up 5000");
    assert!(warned.says("[Too large to share]") && warned.says("Play on an open 31x10"));
    assert_eq!(play("60 10 --players 2", "10 enter").heads[0].x, 23);
    assert!(play("60 10 --players 2", "10 down enter up").says("Starting in 3"));
    assert!(play("60 10 --rivals 1", "10").says("Steer to start"));
}

#[test]
fn the_autopilot_starts_again_by_itself() {
    let results =
        headless::play("6 6 --autopilot --speed 1000", &[Step::wait(8000)], &mut Text::default());
    assert_eq!(
        results.unwrap().iter().filter(|line| line.ends_with("Filled the board.")).count(),
        3
    );
}

#[test]
fn the_menu_does_what_the_options_do() {
    let same = |keys: &str, options: &str| {
        let chosen = play("", &format!("m s enter {keys} esc esc up 900"));
        assert_eq!(chosen.text.0, play(options, "up 900").text.0, "{keys}");
    };
    same("s d", "--mode arcade");
    same("ss d", "--speed fast");
    same("sss d sss d", "38 20 --wrap");
    same("sssssss dd s enter d s a esc", "--food 3 --players 2 --rivals 4");
    same("ssss enter ss enter", "--level pillars");
    same("sssss enter enter sss d esc", "--twist bricks,flip");
    same("ww enter s d s d s d esc", "--rivals 1 --skill hard --rounds 5");
    // The last row opens the exact values.
    same("w enter '2.5 enter esc", "--speed 2.5");
    same("w enter s '30x9 enter esc", "30 9");
    same("w enter sss '42 enter esc", "--seed 42");
    assert!(play("", "m s enter w enter s '3x3 enter").says("use 5x5 to 500x500"));
    // A value is taken when the row is left, and looking at modes keeps it.
    same("w enter s '30x9 down esc ss d a", "30 9");
    // A value that is no preset is still there after a step away and back.
    assert!(play("--seed 4242", "m s enter w enter sss d a").says("Seed 4242"));
    assert!(play("31 9", "m s enter sss d d a a").says("Board 31x9"));
    // A game under way goes on as it was.
    assert_eq!(play("--speed 10", "up 10 m ss enter ss d esc esc 800").moves(), "^^");
}

#[test]
fn space_restarts_unless_it_was_a_late_try_to_pause() {
    assert!(play("5 5 --speed 10", "up 400 space").says("Hit a wall"));
    assert!(play("5 5 --speed 10", "up 2000 space").says("Steer to start"));
}

#[test]
fn the_hurry_key_makes_the_next_move_at_once() {
    assert_eq!(play("--speed 1", "right 10 f 10 f 10").moves(), ">>>");
}

#[test]
fn rebinding_a_steering_key_never_makes_an_arrow_quit() {
    let controls = "m www enter w enter";
    let seen = play("", &format!("{controls} ss enter q"));
    assert!(seen.says("the only key for quit"), "{}", seen.text.0);
    assert_eq!(play("", &format!("{controls} ss enter x esc esc esc x")).moves(), "^");
}

#[test]
fn passing_the_record_and_filling_the_board_have_their_moments() {
    // The first game eats three foods on its way up, and the second more on its way right.
    let first = "up 2000";
    assert!(!play("20 7 --food 130", first).effects.contains(&EffectKind::Record));
    let second = play("20 7 --food 130", &format!("{first} enter right 3000"));
    assert!(second.effects.contains(&EffectKind::Record) && second.says("New record, by"));
    assert!(play("6 6 --autopilot --speed 50", "9000").effects.contains(&EffectKind::Win));
}

#[test]
fn the_records_play_a_best_game_and_its_end_leads_back_to_them() {
    let records = "up 2000 m sssss enter";
    assert!(play("20 7 --food 130", records).says("classic 20x7, food 130, seed 1 30"));
    let watched = format!("{records} enter enter 5000");
    assert!(play("20 7 --food 130", &watched).says("Move 4"));
    assert!(play("20 7 --food 130", &format!("{watched} esc")).says("[Records]"));
}

/// The keys of a stage's stored run, each in time for its move.
fn stored_run(handle: &str, millis: u32) -> String {
    let path =
        format!("{}/../snake-data/tests/stage-runs/{handle}.toml", env!("CARGO_MANIFEST_DIR"));
    let run = snake_data::Replay::parse(&std::fs::read_to_string(path).unwrap()).unwrap();
    let keys: Vec<&str> = run.playback().map(|turns| turns[0].name()).collect();
    format!("{} {} {} {millis}", keys[0], millis / 2, keys[1..].join(&format!(" {millis} ")))
}

#[test]
fn a_stage_gives_its_stars_and_leads_to_the_next() {
    let won = format!("c enter {}", stored_run("first-bite", 200));
    assert!(play("", &won).says("Bonuses: 3 of 3 yes"), "{}", play("", &won).text.0);
    assert!(play("", &format!("{won} enter")).says("A star follows every fifth food"));
    let list = play("", &format!("{won} esc"));
    assert!(
        list.says("1. First bite 3/3")
            && list.says("3. Hedges 0/3")
            && list.says("4. Round the world locked")
    );
    assert!(play("", "c s enter").says("[Campaign 0/90]"));
}

#[test]
fn a_crash_on_a_stage_retries_by_itself() {
    let failed = play("--speed 50 --wrap", "c enter up 2500");
    assert!(failed.says("Hit a wall   Steer to start") && failed.says("Move 0"));
    assert!(play("", "c enter right 5000").says("The exit was not open yet"));
}

#[test]
fn the_last_key_of_a_flips_beat_steers_the_new_head() {
    // Each cell holds food, so the first move eats. The tail is three cells behind the start.
    let seen = play("20 9 --twist flip --food 170 --speed 10", "right 100 down 100 up 550");
    assert_eq!(seen.path[..2], [Point::new(10, 4), Point::new(7, 4)]);
    // It went up, ate and flipped again, which left its tail above the row.
    assert!(seen.says("*v*"), "{}", seen.text.0);
}

#[test]
fn a_ghost_shows_the_lead_and_touches_nothing() {
    let race = |keys: &str| play("20 7 --food 130 --speed 10", &format!("up 2000 g {keys}"));
    assert!(play("--speed 10", "up 2000 g down 250").says("~"));
    assert!(race("down 50").says("Ahead 0"));
    assert!(race("up 2000").says("Level with the ghost"));
    assert!(race("right 3000").says("You beat the ghost by"));
}

#[test]
fn a_replay_winds_back_to_the_same_positions() {
    let watch = "up 2000 m ssssss enter s enter";
    let at = |keys: &str| {
        play("20 15 --food 40 --twist poison,runaway --speed 10", &format!("{watch} {keys}")).text.0
    };
    assert_eq!(at("5000 left , left"), at("10 p b . . . . ."));
    assert!(at("5000 b").contains("Move 0"));
}

#[test]
fn a_daily_game_ends_the_run_with_a_line_to_share() {
    let script = [Step::key('t'), Step::key('\n'), Step::arrow(Dir::Up), Step::wait(9000)];
    let lines = headless::play("", &script, &mut Text::default()).unwrap();
    assert!(
        lines[1].starts_with("Snake daily 1970-01-01 (Pond + ") && lines[1].ends_with("streak 1"),
        "{lines:?}"
    );
}

#[test]
fn the_menu_does_not_take_a_stage_away() {
    assert!(play("", "c enter m s enter ss d m").says("To eat"));
    assert!(play("", "c enter up 10 m r").says("To eat"));
}

/// Chooses the Dvorak keys, in which `,` and `n` steer.
const DVORAK: &str = "m www enter w enter left esc esc esc";

#[test]
fn the_keys_of_a_replay_win_over_steering() {
    let watch = format!("{DVORAK} up 2000 m up up up up enter down enter");
    assert!(play("20 15 --speed 10", &format!("{watch} 5000 ,")).says("Move 7"));
}

#[test]
fn a_question_takes_no_from_a_key_that_steers() {
    let asked = format!("{DVORAK} up 10 r");
    assert!(play("20 7 --food 130", &asked).says("Restart?"));
    assert!(!play("20 7 --food 130", &format!("{asked} n")).says("Restart?"));
}

#[test]
fn the_help_gives_the_rules_of_the_game_at_hand() {
    let (plain, stage) = (play("", "?"), play("", "c enter ?"));
    assert!(plain.says("Fill the board") && plain.says("snakes kill"));
    assert!(stage.says("exit opens") && !stage.says("Fill the board"));
    assert!(!play("--twist zen", "?").says("snakes kill"));
}
