//! Measures our frontends beside other Snakes. `docs/performance.md` explains each figure.

#![allow(clippy::unwrap_used)]

#[path = "../../tests/rig/mod.rs"]
mod rig;

mod floor;
mod meter;
mod pilot;
mod table;
mod terminal;
mod wide;
mod window;

use std::env;

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

/// A short snake going straight, ten times a second. With this seed no food is in its row.
const STRAIGHT: &str = "--wrap --speed 10 --seed 1";

fn main() {
    let parts: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let asked = |part: &str| parts.iter().any(|asked| asked == part);
    if asked(floor::TERMINAL) {
        return floor::terminal();
    } else if asked(floor::RULES) {
        return floor::terminal_with_rules();
    } else if asked(floor::WINDOW) {
        return floor::window();
    }
    let wanted = |part: &str| parts.is_empty() || asked(part);
    wanted("terminal").then(terminal::compare);
    wanted("window").then(window::compare);
    wanted("wide").then(wide::measure);
    wanted("pilot").then(pilot::measure);
}

/// Whether a peer's Debian package is installed. Says so if not.
fn is_installed(name: &str) -> bool {
    let found = std::path::Path::new("/usr/games").join(name).exists();
    if !found {
        println!("{name} is missing, and left out: apt-get install {name}");
    }
    found
}
