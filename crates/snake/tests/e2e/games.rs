//! Whole games from real keys. Each must give the same result in all three frontends.

use crate::BY_HAND;
use crate::rig::Home;
use crate::window::Seat;

struct Game {
    options: &'static str,
    /// By their X names. They arrive together.
    keys: &'static str,
    result: &'static str,
}

/// On the 5x5 board the snake starts in the middle, heading right, two cells from each wall.
const GAMES: [Game; 6] = [
    // Two quick turns are both kept.
    Game {
        options: "5 5 --speed 1",
        keys: "Up Left",
        result: "Score 0, length 4, 4 moves. Hit a wall.",
    },
    // The first key cannot reverse the snake.
    Game {
        options: "5 5 --speed 20",
        keys: "Left",
        result: "Score 0, length 4, 3 moves. Hit a wall.",
    },
    // Caps Lock changes nothing.
    Game {
        options: "5 7 --speed 20",
        keys: "W",
        result: "Score 0, length 4, 4 moves. Hit a wall.",
    },
    // Steering in a pause is not kept.
    Game {
        options: "5 9 --speed 20",
        keys: "P Up P Right",
        result: "Score 0, length 4, 3 moves. Hit a wall.",
    },
    // Keys that mean nothing do nothing.
    Game {
        options: "5 7 --speed 20",
        keys: "F5 KP_Begin alt+q KP_Up",
        result: "Score 0, length 4, 4 moves. Hit a wall.",
    },
    // Eating.
    Game {
        options: BY_HAND,
        keys: EAT_AND_CRASH,
        result: "Score 1, length 3, 10 moves. Hit a wall.",
    },
];

const EAT_AND_CRASH: &str = "Down Down Down Left Left Left Left Left Down Down";

/// What a terminal sends for keys with these X names.
pub fn bytes(keys: &str) -> String {
    let bytes = |key| match key {
        "Up" | "KP_Up" => "\x1b[A",
        "Down" => "\x1bOB",
        "Right" => "\x1b[C",
        "Left" => "\x1b[D",
        "F5" => "\x1b[15~",
        "KP_Begin" => "\x1b[E",
        "alt+q" => "\x1bq",
        letter => letter,
    };
    keys.split(' ').map(bytes).collect()
}

fn in_a_terminal(frontend: &str) {
    for Game { options, keys, result } in GAMES {
        let home = Home::new();
        let mut terminal = home.play(&format!("--frontend {frontend} --seed 1 {options}"));
        terminal.send(&bytes(keys)).wait_for("Game over");
        assert_eq!(terminal.quit(), result, "{keys}");
        assert_eq!(home.run("replay last --check").ok().trim(), result);
    }
}

#[test]
fn termios() {
    in_a_terminal("termios");
}

#[test]
fn ncurses() {
    in_a_terminal("ncurses");
}

#[test]
fn window() {
    for Game { options, keys, result } in GAMES {
        let home = Home::new();
        let mut seat = Seat::start(&home, &format!("--seed 1 {options}"));
        seat.desktop.press(keys);
        seat.wait_for_line(result);
        seat.desktop.press("Q");
        assert_eq!(seat.process.status(), Some(0));
    }
}
