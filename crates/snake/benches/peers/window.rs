//! Games in a window, under Xvfb.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use snake_core::{Rect, Size};

use crate::meter::{Usage, memory, millis};
use crate::rig::{Desktop, Home};
use crate::table::{self, Column};
use crate::{SNAKE, STRAIGHT, floor, is_installed};

const ROWS: [&str; 5] = [
    "CPU in play, ms/s",
    "memory, MiB",
    "frames a second",
    "longest gap between frames, ms",
    "paused, wake-ups a second",
];
const SECOND: Duration = Duration::from_secs(1);

struct Contender {
    name: &'static str,
    command: Command,
    /// The key that sets it off, and the seconds until it moves.
    start: &'static str,
    countdown: u32,
    pause: Option<&'static str>,
}

pub fn compare() {
    let home = Home::new();
    let ours = |name, options: &str| {
        let command = home.command(SNAKE, &format!("{STRAIGHT} {options}"));
        Contender { name, command, start: "Right", countdown: 0, pause: Some("p") }
    };
    let mut all = vec![ours("window", ""), ours("window, no animation", "--no-animation")];
    if is_installed("gnome-nibbles") {
        let mut command = home.command("gnome-nibbles", "--start --mute --players 1");
        command.env("GSETTINGS_BACKEND", "memory").env("NO_AT_BRIDGE", "1");
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        all.push(Contender {
            name: "gnome-nibbles",
            command,
            start: "",
            countdown: 4,
            pause: Some("ctrl+p"),
        });
    }
    if is_installed("snake4") {
        let command = home.command("snake4", "");
        all.push(Contender { name: "snake4", command, start: "1", countdown: 0, pause: Some("p") });
    }
    let command = home.command(std::env::current_exe().unwrap(), floor::WINDOW);
    all.push(Contender {
        name: "minifb's bare present",
        command,
        start: "",
        countdown: 0,
        pause: None,
    });
    table::print(
        "window",
        ROWS,
        &all.into_iter().map(measure).collect::<Vec<_>>(),
        "gnome-nibbles",
    );
}

fn measure(Contender { name, command, start, countdown, pause }: Contender) -> Column<5> {
    let desktop = Desktop::start(Size::new(1100, 850)).managed();
    let mut game = desktop.run(command);
    sleep(2 * SECOND);
    desktop.press(start);
    sleep(countdown * SECOND + SECOND / 4);
    let usage = Usage::over(&game, 3 * SECOND);
    if let Some(status) = game.0.try_wait().unwrap() {
        println!("{name} ended while it was measured, with {status}");
        return Column { name, figures: [None; 5] };
    }
    let memory = memory(&game);
    let gaps = name.starts_with("window").then(|| {
        let window = desktop.rect(&desktop.window("^Snake$"));
        // One line of pixels along the snake's row.
        frame_gaps(
            &desktop,
            Rect::new(window.origin.x, window.origin.y + 340, window.size.width, 1),
        )
    });
    let rate = gaps.as_ref().map(|gaps| gaps.len() as f64 * 1e3 / gaps.iter().sum::<f64>());
    let longest = gaps.and_then(|gaps| gaps.into_iter().reduce(f64::max));
    let paused = pause.map(|key| {
        desktop.press(key);
        sleep(2 * SECOND);
        Usage::over(&game, 2 * SECOND).wakeups
    });
    Column { name, figures: [Some(usage.cpu_ms), Some(memory), rate, longest, paused] }
}

/// Milliseconds between changes in `rect`, over three seconds.
fn frame_gaps(desktop: &Desktop, rect: Rect) -> Vec<f64> {
    let (started, mut shown, mut changes) = (Instant::now(), desktop.pixels(rect), Vec::new());
    while started.elapsed() < 3 * SECOND {
        let pixels = desktop.pixels(rect);
        if pixels != shown {
            shown = pixels;
            changes.push(Instant::now());
        }
        sleep(SECOND / 2000);
    }
    // A frame may arrive in several pieces.
    changes.dedup_by(|later, first| millis(*later - *first) < 4.0);
    changes.windows(2).map(|pair| millis(pair[1] - pair[0])).collect()
}
