//! Scores, replays and saved games: nothing is ever lost.

use std::fs;

use serde_json::Value;

use crate::BY_HAND;
use crate::rig::{Home, Signal, Terminal};

const SCORES: &str = "data/snake/scores.jsonl";
/// Eats once, and runs into the bottom wall.
const ONE_POINT: &str = "sssaaaaass";

impl Home {
    pub fn scores(&self) -> Vec<u64> {
        let entries: Vec<Value> = serde_json::from_str(&self.run("scores --json").ok()).unwrap();
        entries.iter().map(|entry| entry["score"].as_u64().unwrap()).collect()
    }

    /// The result line of each saved game.
    pub fn saved_games(&self) -> Vec<String> {
        let files =
            fs::read_dir(self.path("data/snake/left")).unwrap().map(|it| it.unwrap().path());
        let games = files.filter(|path| path.extension().is_some_and(|ending| ending == "toml"));
        games.map(|path| self.run(&format!("replay {} --check", path.display())).ok()).collect()
    }

    /// Plays a whole game, and returns what is printed after it.
    fn score_one(&self, options: &str) -> String {
        self.play(&format!("{BY_HAND} {options}")).send(ONE_POINT).wait_for("Game over").quit()
    }
}

#[test]
fn a_recording_is_watched_stepped_and_checked() {
    let home = Home::new();
    home.run("--record nowhere/game").fails(1, "cannot write nowhere/game");
    home.write("notes", "precious");
    home.run("--record notes").fails(1, "notes exists and is no replay");
    let result = home.score_one("--record game");
    for which in ["game", "last", "best"] {
        assert_eq!(home.run(&format!("replay {which} --check")).ok().trim(), result);
    }
    let mut watched = home.play("replay game --frontend ncurses");
    watched.send("..").wait_for("Paused").wait_for("Move 2").send("p+++++++").wait_for("Game over");
    assert_eq!((watched.quit(), home.scores()), (result, vec![1]));

    let text = home.read("game");
    let cases = [
        (text.replace("score = 1", "score = 9"), "but it records \"Score 9"),
        (text.replace("D3", "D4000000000"), "the limit is 30000000"),
        (text.replace("format = 2", "format = 3"), "newer version"),
        (text[..text.len() - 9].into(), "not a whole replay"),
    ];
    for (text, cause) in cases {
        home.write("game", text);
        home.run("replay game --check").fails(1, cause);
    }
}

#[test]
fn the_autopilot_is_recorded_but_does_not_count() {
    let home = Home::new();
    home.play("6 6 --autopilot --speed 1000 --record game").wait_for("You win").quit();
    assert!(home.run("replay game --check").ok().contains("length 36"));
    assert!(home.scores().is_empty());
}

#[test]
fn a_game_is_counted_once_however_often_it_is_left() {
    let home = Home::new();
    home.play(BY_HAND).send("sss").wait_for("p pause").quit();
    let mut resumed = home.play("resume --frontend ncurses");
    resumed.wait_for("Paused").send("aaaaa").wait_for("Score 1").process.signal(Signal::TERM);
    assert_eq!((resumed.status(), home.scores()), (Some(143), vec![1]));
    let mut from_menu = home.play("");
    from_menu
        .send("m")
        .wait_for("Saved games")
        .choose("Saved games")
        .wait_for("Enter resume")
        .send("\r")
        .wait_for("Paused")
        .send("ss")
        .wait_for("Game over");
    assert_eq!(from_menu.quit(), "Score 1, length 3, 10 moves. Hit a wall.");
    assert_eq!(home.scores(), [1]);
}

#[test]
fn leaving_a_second_game_does_not_lose_the_first() {
    let home = Home::new();
    home.play(BY_HAND).send("sssaaaaa").wait_for("Score 1").quit();
    home.play(BY_HAND).send("wwww").wait_for("p pause").quit();
    assert!(home.play("resume").send("ww").wait_for("Game over").quit().starts_with("Score 0"));
    assert!(home.play("resume").send("ss").wait_for("Game over").quit().starts_with("Score 1"));
    assert!(home.saved_games().is_empty());
}

#[test]
fn an_unwritable_folder_warns_once_and_keeps_the_best_for_the_run() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut terminal = home.play(BY_HAND);
    for _ in 0..2 {
        terminal
            .send(ONE_POINT)
            .wait_for("Not saved")
            .send("\r")
            .wait_for("Score 0  Length 2  Best 1");
    }
    assert_eq!(terminal.quit().matches("warning: cannot write").count(), 1);
}

#[test]
fn a_damaged_score_file_is_set_aside_and_what_is_readable_survives() {
    let home = Home::new();
    home.score_one("");
    home.score_one("");
    let whole = home.read(SCORES).into_bytes();
    let first_two_lines =
        whole.split_inclusive(|&byte| byte == b'\n').take(2).flatten().copied().collect();
    let damaged: [(Vec<u8>, usize); 4] = [
        (vec![], 0),
        (vec![0xff, 0, 0x1b], 0),
        (whole[..whole.len() - 9].into(), 1),
        (first_two_lines, 1),
    ];
    for (nth, (bytes, readable)) in (1..).zip(damaged) {
        home.write(SCORES, &bytes);
        assert!(home.score_one("").contains("damaged"));
        assert_eq!(
            fs::read(home.path(&format!("data/snake/scores.damaged-{nth}"))).unwrap(),
            bytes
        );
        assert_eq!(home.scores().len(), readable + 1);
    }
}

#[test]
fn files_of_a_newer_version_are_left_untouched() {
    let home = Home::new();
    let newer = [
        (SCORES, "{\"format\":2}\n"),
        ("data/snake/replays/last.toml", "format = 3\n"),
        ("config/snake/config.toml", "format = 2\nmode = 'future'\n"),
    ];
    newer.iter().for_each(|(name, text)| home.write(name, text));
    let printed = home.play(BY_HAND).send("wmss\rsd").wait_for("< pixel >").quit();
    assert_eq!(printed.matches("newer version").count(), newer.len(), "{printed}");
    newer.iter().for_each(|(name, text)| assert_eq!(home.read(name), *text));
}

#[test]
fn twenty_games_that_finish_at_once_keep_all_that_belong() {
    let home = Home::new();
    let mut games: Vec<Terminal> = (0..20).map(|_| home.play(BY_HAND)).collect();
    for (nth, game) in games.iter_mut().enumerate() {
        game.send(if nth % 3 == 0 { ONE_POINT } else { "wwwwww" });
    }
    games.iter_mut().for_each(|game| _ = game.wait_for("Game over").quit());
    assert_eq!(home.scores(), [1; 7]);
    assert!(home.run("replay best --check").ok().starts_with("Score 1"));
}

#[test]
fn a_kill_at_each_step_of_saving_leaves_every_file_whole() {
    let mut kills_in_mid_write = 0;
    // Leaving writes the saved game, the last game, the best game and the scores.
    for (call, nth) in ["fsync", "rename,renameat,renameat2"]
        .into_iter()
        .flat_map(|call| (1..=4).map(move |nth| (call, nth)))
    {
        let home = Home::new();
        home.play(BY_HAND).send("sssaaaaa").wait_for("Score 1").quit();
        let mut terminal =
            Terminal::start(home.traced(&format!("{call}:signal=KILL:when={nth}"), "resume"));
        terminal.wait_for("Paused").send("sq");
        assert_eq!(terminal.status(), None, "{call} {nth} was never reached");

        let drafts = home.command("find", "data -name .tmp*").output().unwrap().stdout;
        kills_in_mid_write += usize::from(!drafts.is_empty());
        assert_eq!((home.scores(), home.saved_games().len()), (vec![1], 1));
        home.run("replay last --check").ok();
        home.run("replay best --check").ok();
    }
    assert!(kills_in_mid_write >= 6, "{kills_in_mid_write}");
}

#[test]
fn a_full_disk_leaves_the_old_files() {
    let home = Home::new();
    home.score_one("");
    let files = || [SCORES, "data/snake/replays/last.toml"].map(|name| home.read(name));
    let before = files();
    let mut terminal = Terminal::start(home.shell(&format!("ulimit -f 0; exec $0 {BY_HAND}")));
    let printed = terminal.wait_for("Score").send("wwwwww").wait_for("Not saved").quit();
    assert!(printed.contains("warning: cannot write"));
    assert_eq!(files(), before);
}

#[test]
fn a_warning_is_printed_also_when_no_game_begins() {
    let home = Home::new();
    home.write(SCORES, "{\"format\":1}\ngarbage\n");
    let error = home.command(crate::SNAKE, "").output().unwrap().stderr;
    assert!(String::from_utf8(error).unwrap().contains("scores.damaged-1"));

    home.write("data/snake/progress.jsonl", "{\"format\":2}\n");
    let error = home.command(crate::SNAKE, "campaign 5").output().unwrap().stderr;
    assert!(String::from_utf8(error).unwrap().contains("newer version"));
}
