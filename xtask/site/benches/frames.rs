//! The frame rate in Chromium on a phone's screen, and our own work in each frame.
//! `cargo xtask bench web` runs this.

#![allow(clippy::unwrap_used)]

#[path = "../tests/browser/driver.rs"]
mod driver;

use std::time::Duration;

use driver::{Browser, PHONE};

const PLAY: Duration = Duration::from_secs(20);

/// Notes in `window.work` how long each of the page's frame callbacks takes.
const TIME_FRAMES: &str = "window.work = []; const real = requestAnimationFrame;
    window.requestAnimationFrame = callback => real(() => {
        const start = performance.now(); callback(); work.push(performance.now() - start);
    })";

fn main() {
    println!(
        "\n| 390x844 at a ratio of 3 | frames a second | median, ms | 99th percentile | longest |\n|---|---:|---:|---:|---:|"
    );
    let cases = [
        ("the usual game", ""),
        ("six twists", "twists = 'bricks,portals,poison,sweepers,powers,dark'"),
        ("six snakes", "rivals = 5\ntwists = 'zen'"),
        ("100x100, scrolling", "board = '100x100'"),
    ];
    for (case, settings) in cases {
        let browser = Browser::start(PHONE);
        browser.before_load(TIME_FRAMES);
        browser.before_load(&format!("localStorage['snake/config.toml'] = `{settings}`"));
        // A touch after the keys that start the autopilot brings back the layout for fingers.
        browser.open("").press("m ArrowUp ArrowUp ArrowUp Enter Enter").wait_for("faster");
        browser.touch(&[PHONE.size.centre()]).wait_for("Faster").eval("work.length = 0");
        std::thread::sleep(PLAY);
        let mut work: Vec<f64> = serde_json::from_value(browser.eval("work")).unwrap();
        work.sort_by(f64::total_cmp);
        let [median, high, longest] =
            [50, 99, 100].map(|percent| work[(work.len() - 1) * percent / 100]);
        println!(
            "| {case} | {:.1} | {median:.1} | {high:.1} | {longest:.1} |",
            work.len() as f64 / PLAY.as_secs_f64()
        );
    }
}
