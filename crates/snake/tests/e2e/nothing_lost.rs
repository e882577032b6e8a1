//! A game with points is never lost, whatever happens to the process that plays it.

use std::fs::{self, File};

use serde_json::Value;

use crate::BY_HAND;
use crate::rig::{Home, Signal, Terminal, wait_until};

/// Eats once, in eight moves. Two more moves down hit the wall.
const ONE_POINT: &str = "sssaaaaa";

impl Home {
    /// The moves of each saved game, as `snake resume --list` has them.
    pub fn saved_moves(&self) -> Vec<u64> {
        let games: Vec<Value> =
            serde_json::from_str(&self.run("resume --list --json").out).unwrap();
        games.iter().map(|game| game["moves"].as_u64().unwrap()).collect()
    }

    #[track_caller]
    fn wait_for_a_save(&self) {
        let saved = |(): &mut ()| self.saved_moves().pop();
        wait_until(&mut (), saved, |()| "a saved game".into());
    }

    /// A game with one point, paused.
    fn paused_with_a_point(&self) -> Terminal {
        let mut terminal = self.play(BY_HAND);
        terminal.send(ONE_POINT).wait_for("Score 1").send("p").wait_for("Paused");
        terminal
    }
}

#[test]
fn a_kill_in_a_pause_loses_nothing() {
    let home = Home::new();
    let mut terminal = home.paused_with_a_point();
    home.wait_for_a_save();
    terminal.process.signal(Signal::KILL);
    assert_eq!(terminal.status(), None);
    let result = home.play("resume").wait_for("Score 1").send("ss").wait_for("Game over").quit();
    assert!(result.starts_with("Score 1, length 3") && home.saved_moves().is_empty());
}

#[test]
fn a_kill_in_play_leaves_a_checkpoint_to_resume() {
    let home = Home::new();
    // The row is so long that the snake does not meet its tail, and so full that it soon eats.
    let mut terminal = home.play("500 5 --wrap --food 1000 --speed 10 --seed 1");
    terminal.send("d").wait("a checkpoint", |it| {
        it.screen();
        home.saved_moves().pop()
    });
    terminal.process.signal(Signal::KILL);
    assert_eq!(terminal.status(), None);
    let mut resumed = home.play("resume");
    assert!(!resumed.wait_for("Paused").text().contains("Score 0 "));
}

#[test]
fn r_asks_first_and_new_game_keeps_the_old_one() {
    let home = Home::new();
    let mut terminal = home.paused_with_a_point();
    terminal.send("rr").wait_for("Restart?").send("\r").wait_for("Paused").wait_for("Score 1");
    terminal.send("m").wait_for("Menu").send("s\r").wait_for("Score 0").quit();
    assert_eq!(home.saved_moves().len(), 1);

    let mut resumed = home.play("resume");
    resumed.wait_for("Paused").send("r").wait_for("Restart?").send("y").wait_for("Score 0").quit();
    assert_eq!(home.saved_moves().len(), 1);

    let mut resumed = home.play("resume");
    resumed.wait_for("Paused").send("r").choose("Give this game up").wait_for("Score 0").quit();
    assert_eq!((home.saved_moves(), home.scores()), (vec![], vec![1]));
}

#[test]
fn any_saved_game_can_be_listed_resumed_and_deleted() {
    let home = Home::new();
    assert!(home.paused_with_a_point().quit().ends_with("To continue it: snake resume"));
    for _ in 0..11 {
        home.play(BY_HAND).send("w").wait_for("p pause").quit();
    }
    assert_eq!(home.saved_moves().len(), 11);
    assert!(home.run("resume --list").ok().contains("\n 11       1       3  20"));
    home.run("resume 12").fails(1, "there is no saved game 12");

    // Also from a replay, in which that very game is being watched.
    let mut watching = home.play("replay best");
    watching.send("m").wait_for("Menu");
    watching
        .choose("Saved games")
        .wait_for("Enter resume")
        .send("w\r")
        .wait_for("Score 1  Length 3");
    watching.wait_for("Paused").send("m").wait_for("Menu").choose("Saved games");
    watching.wait_for("Enter resume").send("\x7f").wait_for("Delete this game?").send("y").quit();
    assert_eq!(home.saved_moves().len(), 10);

    assert!(home.run("resume --delete 1").ok().contains("Score 1, length 3"));
    assert_eq!(home.saved_moves().len(), 9);
}

#[test]
fn a_saved_game_that_does_not_open_is_named_and_the_next_resumes() {
    let home = Home::new();
    home.paused_with_a_point().quit();
    home.write("data/snake/left/cut.toml", "format = 2\nid = \"1");
    home.write("data/snake/left/future.toml", "format = 3\n");
    let printed = home.play("resume").wait_for("Score 1").quit().replace('\n', "");
    assert!(printed.contains("cut.toml") && printed.contains("future.toml: format 3"), "{printed}");
}

#[test]
fn of_two_copies_of_one_game_the_further_survives() {
    for crashes in [false, true] {
        let home = Home::new();
        home.paused_with_a_point().quit();
        let [mut ahead, mut behind] = [(); 2].map(|()| home.play("resume"));
        ahead.wait_for("Paused").send("wwww").quit();
        let further = home.saved_moves();
        if crashes {
            behind.wait_for("Paused").send("ss").wait_for("Game over");
        }
        behind.quit();
        assert!(further[0] >= 12 && home.saved_moves() == further);
    }
}

#[test]
fn a_lock_that_is_never_let_go_stops_nothing_and_loses_nothing() {
    let home = Home::new();
    home.write("data/snake/.lock", "");
    let lock = File::open(home.path("data/snake/.lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = home.play(BY_HAND);
    terminal.send(ONE_POINT).send("ss").wait_for("Game over").send("m").wait_for("Menu");
    assert_eq!(terminal.send("\x03").status(), Some(0));
    assert!(!terminal.text().contains("warning"));
    assert_eq!(home.scores(), [1]);
}

#[test]
fn a_file_system_without_locks_or_modes_stores_everything() {
    let home = Home::new();
    for (count, fault) in [(1, "flock:error=ENOLCK"), (2, "fchmod:error=EPERM")] {
        let mut terminal = Terminal::start(home.traced(fault, BY_HAND));
        let printed = terminal.wait_for("Score").send(ONE_POINT).wait_for("Score 1").quit();
        assert!(!printed.contains("warning"), "{printed}");
        assert_eq!((home.scores().len(), home.saved_moves().len()), (count, count));
    }
}

#[test]
fn a_settings_file_that_is_a_dangling_link_stays_a_link() {
    let home = Home::new();
    fs::create_dir_all(home.path("config/snake")).unwrap();
    std::os::unix::fs::symlink("../../dotfiles/snake.toml", home.path("config/snake/config.toml"))
        .unwrap();
    home.play("")
        .send("m")
        .wait_for("Menu")
        .choose("Game setup")
        .wait_for("Wrap")
        .choose("Wrap")
        .wait_for("< on >")
        .quit();
    assert!(home.path("config/snake/config.toml").is_symlink());
    assert!(home.read("dotfiles/snake.toml").contains("wrap = true"));
}

#[test]
fn a_huge_file_of_another_kind_is_refused_in_little_memory() {
    let home = Home::new();
    home.write("table.csv", "12,34,café\n".repeat(5_000_000));
    let limited =
        |args: &str| crate::Ran::of(home.shell(&format!("ulimit -d 51200; exec $0 {args}")));
    limited("replay table.csv").fails(1, "not a whole replay");
    limited("--record table.csv").fails(1, "exists and is no replay");
}

#[test]
fn a_watched_game_shows_the_real_best_counts_once_and_owns_up_to_an_edit() {
    let home = Home::new();
    home.paused_with_a_point().quit();
    home.play("replay best").wait_for("Score 0  Length 2  Best 1");

    home.play("--players 2 --speed 50 --record duel")
        .send("\x1b[A")
        .wait_for("takes the round")
        .quit();
    let mut watching = home.play("replay duel");
    let first = watching.wait_for("takes the round").wait_for("Enter play again").text();
    watching.send("\rp").wait_for("Paused").send("p");
    watching.wait("the same tally", |it| (it.text() == first).then_some(()));

    home.write(
        "edited",
        home.read("data/snake/replays/last.toml").replace("score = 0", "score = 70"),
    );
    let printed = home.play("replay edited").wait_for("This differs from its record").quit();
    assert!(printed.replace('\n', "").contains("differs from its record: Score 70"), "{printed}");
}
