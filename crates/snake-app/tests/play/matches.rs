//! Several snakes: the countdown, the rounds and their tally.

use snake_core::Dir;

use crate::play;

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
