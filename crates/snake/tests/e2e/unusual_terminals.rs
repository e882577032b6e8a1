//! Terminals, shells and keyboards that are not the usual ones, in both terminal frontends.

use rustix::termios::Action;
use snake_core::Size;

use crate::rig::{Home, Signal, Terminal, wait_until};
use crate::terminal::{output_with, under_way};
use crate::{BY_HAND, SNAKE, in_both};

in_both! {
    a_stopped_flow_pauses_the_game_and_hangs_nothing
    a_terminal_that_is_not_read_hangs_nothing
    a_job_in_the_background_can_be_killed
    gnu_screen_gets_no_true_colour
    without_an_alternate_screen_the_prompt_is_clean
    wide_symbols_are_not_used
    the_linux_console_gets_pure_ascii
    a_terminal_without_a_size_takes_the_environments
    wide_and_combining_characters_shift_nothing
    a_russian_layout_and_the_keypad_steer
    ctrl_c_in_the_kitty_encoding_quits
}

/// A game that soon has points, and that goes on for as long as it is left alone.
const ENDLESS: &str = "500 5 --wrap --food 1000 --speed 20 --seed 1";

fn a_stopped_flow_pauses_the_game_and_hangs_nothing(home: &Home, frontend: &str) {
    for (count, signal) in [(1, None), (2, Some(Signal::TERM))] {
        let mut terminal = home.play(&format!("--frontend {frontend} {ENDLESS}"));
        terminal.send("d").wait_for_no("Score 0 ").flow(Action::OOff);
        // The pause is what saves it, and is on the screen once the flow starts again.
        wait_until(&mut (), |()| home.saved_moves().get(count - 1).copied(), |()| "a save".into());
        terminal
            .flow(Action::OOn)
            .wait_for("Paused")
            .send("d")
            .wait_for_no("Paused")
            .flow(Action::OOff);
        match signal {
            Some(signal) => terminal.process.signal(signal),
            None => _ = terminal.send("q"),
        }
        assert_eq!(terminal.status(), Some(signal.map_or(0, |signal| 128 + signal.as_raw())));
        assert!(terminal.is_restored() && home.scores().len() == count);
    }
}

fn a_terminal_that_is_not_read_hangs_nothing(home: &Home, frontend: &str) {
    let options = format!("--frontend {frontend} 500 500 --wrap --food 1000 --speed 1000 --seed 1");
    let mut terminal = Terminal::sized(home.snake(&options), Size::new(300, 100));
    terminal.wait_for("q quit").send("d").wait_for_no("Score 0 ");
    wait_until(&mut (), |()| home.saved_moves().pop(), |()| "a save".into());
    assert_eq!(terminal.send("q").process.status(), Some(0));
    assert_eq!(home.scores().len(), 1);
}

fn a_job_in_the_background_can_be_killed(home: &Home, frontend: &str) {
    let mut shell = home.command("bash", "--norc --noediting -i");
    shell.env("PS1", "ready> ");
    let mut terminal = Terminal::start(shell);
    terminal.wait_for("ready>").send(&format!("{SNAKE} --frontend {frontend} --wrap\n"));
    terminal.wait_for("Score").send("w").wait_for("p pause").send("\x1a").wait_for("Stopped");
    terminal.send("kill %1\n").wait_for("unfinished");

    // In a script, `timeout` runs the game in the background from the start.
    let script = format!("timeout 0.3 $0 --frontend {frontend} --autopilot; echo ended with $?");
    let mut terminal = Terminal::start(home.shell(&script));
    assert!(terminal.wait_for("ended with 124").is_restored());
}

fn gnu_screen_gets_no_true_colour(home: &Home, frontend: &str) {
    let output = output_with(home, frontend, "COLORTERM", "truecolor");
    assert!(output.contains("38;5;") && !output.contains("38;2;"));
}

fn without_an_alternate_screen_the_prompt_is_clean(home: &Home, frontend: &str) {
    let mut terminal = under_way(home, frontend);
    terminal.quit();
    let output = String::from_utf8(terminal.output).unwrap();
    let mut screen = vt100::Parser::default();
    screen.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert!(screen.screen().contents().trim().starts_with("Score 0, length 4"));
    assert!(!screen.screen().contents().contains('#'));
}

fn wide_symbols_are_not_used(home: &Home, frontend: &str) {
    let mut terminal = home.play(&format!("--frontend {frontend}"));
    assert!(!terminal.text().is_ascii() && terminal.output.windows(4).any(|it| it == b"\x1b[6n"));
    // The answer of a terminal in which three symbols took six columns.
    terminal.send("\x1b[1;7R").wait("ASCII", |it| it.text().is_ascii().then_some(()));
}

fn the_linux_console_gets_pure_ascii(home: &Home, frontend: &str) {
    assert!(output_with(home, frontend, "TERM", "linux").is_ascii());
}

fn a_terminal_without_a_size_takes_the_environments(home: &Home, frontend: &str) {
    for (size, table) in [("", "38x20"), ("COLUMNS=60 LINES=20", "28x16")] {
        let script =
            format!("stty rows 0 cols 0; {size} exec $0 --frontend {frontend} --mode fullscreen");
        Terminal::start(home.shell(&script)).wait_for("Score").send("w").wait_for("p pause").quit();
        assert!(home.run("resume --list").ok().lines().nth(1).unwrap().ends_with(table));
    }
}

fn wide_and_combining_characters_shift_nothing(home: &Home, frontend: &str) {
    let right_edge = |name: &str| {
        home.write("maze", format!("name = {name}\nstart\n{0}\n#@\n#\n{0}\nend", "#".repeat(30)));
        let mut terminal = home.play(&format!("--frontend {frontend} --level maze"));
        terminal
            .wait_for(name)
            .send("m")
            .wait_for("Menu")
            .send("m")
            .wait_for_no("Menu")
            .wait_for(name);
        let row = terminal.text().lines().position(|line| line.contains(name)).unwrap() as u16;
        let screen = terminal.screen();
        let is_used = |column: &u16| {
            let cell = screen.cell(row, *column).unwrap();
            cell.is_wide_continuation() || !cell.contents().trim().is_empty()
        };
        (0..80).rfind(is_used)
    };
    assert_eq!([right_edge("迷路"), right_edge("Cafe\u{301}")], [right_edge("Maze"); 2]);
}

fn a_russian_layout_and_the_keypad_steer(home: &Home, frontend: &str) {
    for keys in ["ыыЫфффффыы", "2224444422", "\x1bOr\x1bOr\x1bOraaaaass"] {
        let mut terminal = home.play(&format!("--frontend {frontend} {BY_HAND}"));
        assert_eq!(terminal.send(keys).wait_for("Game over").send("й").status(), Some(0));
        assert!(terminal.text().contains("Score 1, length 3, 10 moves"), "{keys}");
    }
}

fn ctrl_c_in_the_kitty_encoding_quits(home: &Home, frontend: &str) {
    assert_eq!(under_way(home, frontend).send("\x1b[99;5u").status(), Some(0));
}

#[test]
fn an_unknown_terminal_type_plays_in_termios_and_ncurses_names_the_cure() {
    let home = Home::new();
    assert!(output_with(&home, "termios", "TERM", "xterm-nonesuch").contains("38;5;"));
    let mut terminal =
        Terminal::sized(home.shell("TERM=xterm-nonesuch $0 --frontend ncurses"), Size::new(200, 9));
    assert_eq!(terminal.status(), Some(1));
    terminal
        .wait_for("set TERM, for example to xterm-256color")
        .wait_for("--frontend termios would");
}

#[test]
fn a_frontend_in_the_settings_that_does_not_open_gives_way() {
    let home = Home::new();
    home.write("config/snake/config.toml", "frontend = 'window'");
    Terminal::start(home.shell("DISPLAY=nonsense exec $0")).wait_for("Score").quit();
}

#[test]
fn a_game_that_asks_for_more_than_the_machine_has_still_takes_keys() {
    let home = Home::new();
    let mut terminal = home.play("500 500 --autopilot --speed 1000 --food 1000 --rivals 5");
    terminal.send("+++++++").wait_for_no("Score 0 ").send("p").wait_for("Paused").quit();
}
