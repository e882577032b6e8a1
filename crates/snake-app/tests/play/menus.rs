//! The menu and its pages, the help, and the questions.

use crate::play;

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
fn rebinding_a_steering_key_never_makes_an_arrow_quit() {
    let controls = "m www enter w enter";
    let seen = play("", &format!("{controls} ss enter q"));
    assert!(seen.says("the only key for quit"), "{}", seen.text.0);
    assert_eq!(play("", &format!("{controls} ss enter x esc esc esc x")).moves(), "^");
}

#[test]
fn the_records_play_a_best_game_and_its_end_leads_back_to_them() {
    let records = "up 2000 m sssss enter";
    assert!(play("20 7 --food 130", records).says("classic 20x7, food 130, seed 1 30"));
    let watched = format!("{records} enter enter 5000");
    assert!(play("20 7 --food 130", &watched).says("Move 4"));
    assert!(play("20 7 --food 130", &format!("{watched} esc")).says("[Records]"));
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
