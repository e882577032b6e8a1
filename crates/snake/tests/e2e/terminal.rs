//! One table of cases, run against both terminal frontends.

use snake_core::{Point, Size};

use crate::games::bytes;
use crate::rig::{Home, Signal, Terminal};
use crate::{BY_HAND, SNAKE, in_both};

in_both! {
    a_game_from_the_first_key_to_the_next_game
    cells_are_square
    a_move_up_sends_only_what_changed
    half_sequences_do_not_stop_the_game
    every_way_out_gives_the_terminal_back
    errors_and_panics_stay_visible
    a_frontend_without_a_waker_sees_resizes_and_signals
    ctrl_z_gives_a_shell_and_fg_a_paused_game
    sigstop_comes_back_paused
    a_terminal_that_shrinks_pauses_and_loses_nothing
    a_tiny_terminal_plays_once_there_is_room
    fullscreen_takes_the_room_there_is
    a_hang_up_ends_it_and_keeps_the_game
    the_c_locale_gets_pure_ascii
    only_the_colours_that_are_allowed_are_sent
    an_unfit_terminal_is_named
    losing_focus_pauses_a_person_but_not_the_autopilot
    it_passes_the_frontend_check
}

/// A game that is under way, and that goes on for as long as it is left alone.
pub fn under_way(home: &Home, frontend: &str) -> Terminal {
    let mut terminal = home.play(&format!("--frontend {frontend} --theme ascii --wrap --seed 1"));
    terminal.send("w").wait_for("p pause");
    terminal
}

fn head(terminal: &mut Terminal) -> Point {
    terminal.wait("the head", |it| it.find('@'))
}

fn wait_for_a_move(terminal: &mut Terminal) {
    let before = head(terminal);
    terminal.wait("a move", |it| it.find('@').filter(|&now| now != before));
}

fn a_game_from_the_first_key_to_the_next_game(home: &Home, frontend: &str) {
    let mut terminal = home.play(&format!("--frontend {frontend} {BY_HAND}"));
    terminal.wait_for("Score 0  Length 2  Best 0").send("sssaaaaa").wait_for("Score 1  Length 3");
    terminal.send("p").wait_for("Paused").send("\x1b").wait_for_no("Paused");
    terminal.send("ss").wait_for("Game over").wait_for("Hit a wall");
    // Arrows that were on their way leave the result up: closing the help shows it again.
    terminal.send(&bytes("Up Left Up ?")).wait_for("Help").send(" ").wait_for("Game over");
    terminal.send("\r").wait_for("Score 0  Length 2  Best 1");
    assert!(terminal.quit().starts_with("Score 1, length 3"));
}

fn cells_are_square(home: &Home, frontend: &str) {
    let mut terminal = home.play(&format!("--frontend {frontend} --theme ascii 30 20 {BY_HAND}"));
    let start = head(&mut terminal);
    terminal.send(&("d".repeat(10) + &"w".repeat(10)));
    terminal.wait("twenty columns and ten rows", |it| {
        it.find('@').filter(|&at| at - start == Point::new(20, -10))
    });
}

fn a_move_up_sends_only_what_changed(home: &Home, frontend: &str) {
    let mut terminal = under_way(home, frontend);
    let before = terminal.output.len();
    (0..5).for_each(|_| wait_for_a_move(&mut terminal));
    // Scrolling would take the top of the frame along, and it would have to be drawn again.
    assert!(!terminal.output[before..].contains(&b'#'));
}

fn half_sequences_do_not_stop_the_game(home: &Home, frontend: &str) {
    let mut terminal = under_way(home, frontend);
    let column = head(&mut terminal).x;
    for half in ["\x1b[", "\x1bO", "\x1b[1;", "\x1b]"] {
        terminal.send(half);
        (0..2).for_each(|_| wait_for_a_move(&mut terminal));
        assert_eq!(head(&mut terminal).x, column);
    }
    terminal.send("\x1b[").send("C");
    terminal.wait("a turn to the right", |it| it.find('@').filter(|at| at.x > column));
}

fn every_way_out_gives_the_terminal_back(home: &Home, frontend: &str) {
    let keys = ["q", "\x03"].map(|key| (Some(key), None, 0));
    let signals =
        [Signal::TERM, Signal::INT, Signal::QUIT].map(|it| (None, Some(it), 128 + it.as_raw()));
    for (key, signal, status) in keys.into_iter().chain(signals) {
        let mut terminal = home.play(&format!("--frontend {frontend}"));
        assert!(!terminal.is_restored());
        terminal.send(key.unwrap_or(""));
        signal.inspect(|&signal| terminal.process.signal(signal));
        assert_eq!(terminal.status(), Some(status));
        assert!(terminal.is_restored() && terminal.text().contains("Score 0, length 4"));
    }
}

fn errors_and_panics_stay_visible(home: &Home, frontend: &str) {
    for (count, trial) in [(1, "error"), (2, "panic")] {
        let mut terminal = Terminal::start(home.trial(frontend, trial));
        terminal.wait_for("Score").send("w").wait_for("p pause").send("!");
        assert_eq!(terminal.status(), Some(1));
        assert!(terminal.is_restored() && terminal.screen().contents().contains("on purpose"));
        assert_eq!(home.saved_games().len(), count);
    }
}

fn a_frontend_without_a_waker_sees_resizes_and_signals(home: &Home, frontend: &str) {
    let mut terminal = Terminal::sized(home.trial(frontend, "error"), Size::new(20, 5));
    terminal.wait_for("32x10").resize(Terminal::USUAL);
    terminal.wait_for("Score").process.signal(Signal::TERM);
    assert_eq!(terminal.status(), Some(143));
}

fn ctrl_z_gives_a_shell_and_fg_a_paused_game(home: &Home, frontend: &str) {
    let mut shell = home.command("bash", "--norc --noediting -i");
    shell.env("PS1", "ready> ");
    let mut terminal = Terminal::start(shell);
    terminal
        .wait_for("ready>")
        .send(&format!("{SNAKE} --frontend {frontend} --theme ascii --wrap\n"));
    terminal.wait_for("Score").send("w").wait_for("p pause").send("\x1a").wait_for("Stopped");
    assert!(terminal.is_restored());
    terminal.send("fg\n").wait_for("Paused").wait_for("Score").send("d").wait_for_no("Paused");
    wait_for_a_move(&mut terminal);
    terminal.send("q").wait_for("unfinished");
}

fn sigstop_comes_back_paused(home: &Home, frontend: &str) {
    let mut terminal = under_way(home, frontend);
    terminal.process.signal(Signal::STOP);
    terminal.wait("the stop", |it| it.process.proc("stat").contains(") T ").then_some(()));
    terminal.process.signal(Signal::CONT);
    terminal.wait_for("Paused").wait_for("Score").quit();
    assert!(terminal.is_restored());
}

fn a_terminal_that_shrinks_pauses_and_loses_nothing(home: &Home, frontend: &str) {
    let mut command = home.snake(&format!("--frontend {frontend} {BY_HAND}"));
    command.env("LINES", "24").env("COLUMNS", "80");
    let mut terminal = Terminal::start(command);
    terminal.wait_for("Score").send("sssaaaaa").wait_for("Score 1");
    terminal.resize(Size::new(10, 3)).wait_for("32x10").wait_for("Paused");
    terminal.resize(Size::new(100, 30)).wait_for("Score 1").wait_for("Paused").wait_for("q quit");
    assert!(terminal.quit().contains("Score 1, length 3"));
}

fn a_tiny_terminal_plays_once_there_is_room(home: &Home, frontend: &str) {
    for size in [Size::new(20, 5), Size::new(1, 1)] {
        let mut terminal =
            Terminal::sized(home.snake(&format!("--frontend {frontend} --speed 50")), size);
        terminal.wait("the screen to be taken", |it| it.screen().alternate_screen().then_some(()));
        terminal.resize(Terminal::USUAL).wait_for("Steer to start").send("w").wait_for("Game over");
    }
}

fn fullscreen_takes_the_room_there_is(home: &Home, frontend: &str) {
    let mut terminal =
        home.play(&format!("--frontend {frontend} --mode fullscreen --theme ascii --seed 1"));
    terminal.wait_for(&"#".repeat(80)).resize(Size::new(100, 30)).wait_for(&"#".repeat(100));
    terminal.send("w").wait_for("p pause").quit();
    assert!(home.run("resume --list").ok().contains("fullscreen 48x26"));
    // A resumed game keeps its size, and the next one takes the room again.
    home.play(&format!("resume --frontend {frontend} --theme ascii"))
        .wait_for("::::")
        .send("r")
        .wait_for_no("::");
    // A board that was asked for stays.
    home.play(&format!("--frontend {frontend} 30 12 --mode fullscreen --seed 1"))
        .send("w")
        .wait_for("p pause")
        .quit();
    let mut resumed = home.play(&format!("resume --frontend {frontend}"));
    resumed
        .wait_for("Paused")
        .send("r")
        .wait_for("Steer to start")
        .send("w")
        .wait_for("p pause")
        .quit();
    assert!(home.run("resume --list").ok().lines().nth(1).unwrap().contains("fullscreen 30x12"));
}

fn a_hang_up_ends_it_and_keeps_the_game(home: &Home, frontend: &str) {
    for (count, trap) in [(1, ""), (2, "trap '' HUP;")] {
        let script = format!("{trap} exec $0 --frontend {frontend} --wrap");
        let mut terminal = Terminal::start(home.shell(&script));
        terminal.wait_for("Score").send("w").wait_for("p pause").send("p").wait_for("Paused");
        assert!(matches!(terminal.hang_up().status(), Some(0 | 129)));
        assert_eq!(home.saved_games().len(), count);
    }
}

/// All that is sent for a menu and a crash, with `name` set to `value`.
pub fn output_with(home: &Home, frontend: &str, name: &str, value: &str) -> String {
    home.write("cafe.txt", "name=Café\nstart\n#########\n#   #   #\n#  @    #\n#########\nend");
    let mut command = home.snake(&format!("--frontend {frontend} --level cafe.txt --speed 50"));
    command.env(name, value);
    let mut terminal = Terminal::start(command);
    terminal.wait_for("Score").send("m").wait_for("Menu").send("md").wait_for("Game over").quit();
    String::from_utf8(terminal.output).unwrap()
}

fn the_c_locale_gets_pure_ascii(home: &Home, frontend: &str) {
    assert!(output_with(home, frontend, "LC_ALL", "C").is_ascii());
    assert!(output_with(home, frontend, "LANG", "xx_XX.UTF-8").is_ascii());
    assert!(output_with(home, frontend, "LANG", "C.UTF-8").contains("Café"));
}

fn only_the_colours_that_are_allowed_are_sent(home: &Home, frontend: &str) {
    let codes = |name: &str, value: &str| -> Vec<u32> {
        let output = output_with(home, frontend, name, value);
        let styles = output.split("\x1b[").filter_map(|rest| {
            let end = rest.find(|c: char| !c.is_ascii_digit() && c != ';')?;
            rest[end..].starts_with('m').then_some(&rest[..end])
        });
        styles.flat_map(|style| style.split(';')).filter_map(|code| code.parse().ok()).collect()
    };
    assert!(codes("NO_COLOR", "1").iter().all(|code| matches!(code, ..30 | 39 | 49)));
    let eight = codes("TERM", "screen");
    assert!(eight.contains(&32) && eight.iter().all(|code| *code < 50 && ![38, 48].contains(code)));
    assert!(codes("TERM", "screen-256color").contains(&38));
}

fn an_unfit_terminal_is_named(home: &Home, frontend: &str) {
    let cases = [
        ("TERM=dumb $0 --frontend $1", "cannot move the cursor"),
        ("env -u TERM $0 --frontend $1", "set TERM"),
        ("$0 --frontend $1 < /dev/null", "standard input is not a terminal"),
        ("$0 --frontend $1 > out", "standard output is not a terminal"),
    ];
    for (script, cause) in cases {
        let mut shell = home.shell(script);
        shell.arg(frontend);
        let mut terminal = Terminal::sized(shell, Size::new(200, 24));
        assert_eq!(terminal.status(), Some(1));
        terminal.wait_for(cause).wait_for("--frontend window would work");
    }
}

fn losing_focus_pauses_a_person_but_not_the_autopilot(home: &Home, frontend: &str) {
    under_way(home, frontend).send("\x1b[O").wait_for("Paused");
    let mut demo = home.play(&format!("--frontend {frontend} --theme ascii --autopilot"));
    demo.send("\x1b[O");
    (0..3).for_each(|_| wait_for_a_move(&mut demo));
}

fn it_passes_the_frontend_check(home: &Home, frontend: &str) {
    let mut terminal = Terminal::start(home.trial(frontend, "check"));
    let keys = terminal.wait("the check of the input", |it| {
        it.screen();
        home.keys_asked_for()
    });
    terminal.send(&keys);
    assert_eq!(terminal.status(), Some(0), "{}", terminal.text());
    assert!(terminal.is_restored());
}

#[test]
fn both_show_the_same_text() {
    for options in ["--level rooms", "76 19", "200 200 --theme retro"] {
        let homes = [Home::new(), Home::new()];
        let mut one = homes[0].play(&format!("--frontend termios {options} {BY_HAND}"));
        let mut two = homes[1].play(&format!("--frontend ncurses {options} {BY_HAND}"));
        for (keys, sign) in [("", "Steer"), ("ddsap", "Paused"), ("m", "Menu"), ("?", "Help")] {
            one.send(keys).wait_for(sign);
            two.send(keys).wait_for(sign);
            one.wait("the same text", |one| (one.text() == two.text()).then_some(()));
        }
    }
}
