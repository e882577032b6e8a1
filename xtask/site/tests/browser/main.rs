//! The built site in headless Chromium. `cargo xtask web --test` runs these.

#![allow(clippy::unwrap_used)]

mod driver;
mod twin;

use std::fs;

use driver::{Browser, DESKTOP, PHONE, Screen, address};
use serde_json::json;
use snake_core::{Dir, Event, Size};
use snake_data::Replay;
use twin::Twin;

/// A game that moves with each key and otherwise takes two seconds, on a board full of food.
const BY_HAND: &str = "mode = 'pocket'\nspeed = 0.5\nseed = 1\nfood = 140";
const STAGE_RUNS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/snake-data/tests/stage-runs");

/// Counts the page's calls for frames, timers and sounds in `window.calls`.
const COUNT_CALLS: &str = "window.calls = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0, start: 0 };
    for (const name in calls) {
        const owner = name == 'start' ? AudioBufferSourceNode.prototype : window, real = owner[name];
        owner[name] = function (...args) { calls[name]++; return real.apply(this, args) };
    }
    window.idle = async () => {
        const before = JSON.stringify(calls);
        await scheduler.postTask(() => {}, { delay: 400 });
        return before == JSON.stringify(calls);
    }";

/// Eats its way up into the wall.
fn crash(browser: &Browser) -> &Browser {
    browser.press(&"ArrowUp ".repeat(6)).wait_for("[Game over]")
}

#[test]
fn keys_play_a_game_and_a_pause_runs_nothing() {
    let browser = Browser::start(DESKTOP);
    browser.before_load(COUNT_CALLS);
    browser.before_load(&format!("localStorage['snake/config.toml'] = {}", json!(BY_HAND)));
    browser.open("").wait_for("Steer to start");
    assert_eq!(browser.eval("calls.start"), 0);
    browser.press("d d p").wait_for("[Paused]").wait_for("Score 2");
    browser
        .wait("the page to rest", || browser.eval("idle()").as_bool().filter(|&is_idle| is_idle));
    assert!(browser.eval("calls.start").as_u64() > Some(0));

    // Ctrl-M is the browser's, and `q` has nothing to quit.
    browser
        .call("Input.dispatchKeyEvent", json!({ "type": "keyDown", "key": "m", "modifiers": 2 }));
    crash(browser.press("q p")).wait_for("Hit a wall").press("m").wait_for("Game setup");
    assert!(!browser.text().contains("Quit"));
    let origins = browser.eval("performance.getEntriesByType('resource').map(entry => entry.name)");
    assert!(
        origins
            .as_array()
            .unwrap()
            .iter()
            .all(|name| name.as_str().unwrap().starts_with(address()))
    );
}

#[test]
fn one_drag_makes_several_turns_and_the_page_stays_still() {
    let browser = Browser::playing(PHONE, BY_HAND);
    browser
        .wait_for("Swipe to start")
        .swipe(&[Dir::Up, Dir::Left, Dir::Down, Dir::Left])
        .wait_for("Length 6");
    assert_eq!(
        browser.eval("[scrollX, scrollY, visualViewport.scale, getSelection().toString()]"),
        json!([0, 0, 1, ""])
    );
    assert_eq!(browser.eval("[game.width, game.height]"), json!([1170, 2532]));
}

#[test]
fn taps_and_clicks_reach_the_menu_and_a_stage_on_any_screen() {
    let small =
        |width, height| Screen { size: Size::new(width, height), pixel_ratio: 2.0, touch: true };
    let mut browser = Browser::start(DESKTOP);
    // Each screen starts from the same first screen, without a game to continue.
    browser.before_load("localStorage.clear(); localStorage['snake/config.toml'] = 'seed = 1'");
    for screen in [DESKTOP, PHONE, small(360, 640), small(640, 360)] {
        browser.set_screen(screen);
        browser.open("");
        let mut twin = Twin::new(screen);
        for (label, shown) in
            [("Menu", "[Menu]"), ("Campaign", "[Campaign"), ("1. First bite", "To eat 18")]
        {
            twin.choose(&browser, label);
            browser.wait_for(shown);
        }
        if screen.touch {
            browser.swipe(&[Dir::Right]).wait_for("Pause");
            twin.send(Event::Swipe(Dir::Right));
            twin.choose(&browser, "Pause");
            browser.wait_for("Tap Continue");
        }
    }
}

#[test]
fn a_reload_keeps_the_game_and_hiding_the_page_pauses_it() {
    let browser = Browser::playing(DESKTOP, BY_HAND);
    browser.press("d d d").wait_for("Score 3");
    browser.eval("document.dispatchEvent(new Event('visibilitychange'))");
    browser.wait_for("[Paused]").press("s").wait_for("Score 4");
    browser.reload().wait_for("Continue (score").press("Enter").wait_for("[Paused]");
    assert!(!browser.text().contains("Score 0"));
}

#[test]
fn two_tabs_lose_nothing() {
    let browser = Browser::playing(DESKTOP, BY_HAND);
    let first = browser
        .post("/execute/sync", json!({ "script": "return window.name = 'first'", "args": [] }));
    let second = browser.post("/window/new", json!({ "type": "tab" }));
    browser.post("/window", json!({ "handle": second["handle"] }));
    browser.open("").press("d");
    crash(&browser).wait_for("Score 6");
    browser.post("/window", json!({ "handle": first }));
    crash(&browser).wait_for("1. 6").wait_for("2. 5");
    browser.reload().wait_for("Best 6");
}

#[test]
fn where_storage_is_refused_or_full_it_plays_on_and_says_so() {
    let faults = [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
    ];
    for fault in faults {
        let browser = Browser::start(DESKTOP);
        browser.before_load(fault);
        browser.open("").press("w").wait_for("[Game over]").wait_for("storage is off or full");
        browser.press("Enter").wait_for("Steer to start");
    }
}

#[test]
fn a_copied_link_races_its_ghost_and_a_bad_one_is_explained_as_text() {
    let sender = Browser::playing(DESKTOP, BY_HAND);
    sender.call(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    crash(&sender).press("c").wait_for("Link copied");
    let link = sender.eval("navigator.clipboard.readText()");
    let fragment = link.as_str().unwrap().strip_prefix(address()).unwrap().to_owned();
    drop(sender);

    let friend = Browser::start(DESKTOP);
    friend
        .open(&fragment)
        .wait_for("Race a ghost that scored 5")
        .press("ArrowUp")
        .wait_for("Score 1");
    friend.reload().wait_for("Continue (score").press("Enter").wait_for("Ahead 0");
    crash(&friend).wait_for("Level with the ghost");
    friend.open(&fragment[..fragment.len() - 9]).wait_for("The link is damaged").press("Escape");
    friend.open(&format!("#race={}", "A".repeat(100_000))).wait_for("too long").press("Escape");

    let text = fs::read_to_string(format!("{STAGE_RUNS}/hedges.toml")).unwrap();
    let marked_up =
        Replay::parse(&text.replace("stage = \"hedges\"", "").replace("Hedges", "<b id=x>hi</b>"))
            .unwrap();
    friend.open(&format!("#race={}", marked_up.to_link().unwrap())).wait_for("<b id=x>hi</b>");
    assert!(friend.eval("document.getElementById('x')").is_null());
}

#[test]
fn replays_travel_both_ways_with_the_same_result() {
    let browser = Browser::playing(DESKTOP, BY_HAND);
    crash(&browser).wait_for("Score 5").press("x").wait_for("Replay saved as");
    let downloaded = browser.wait("the download", || {
        let path = fs::read_dir(browser.folder.path()).unwrap().next()?.unwrap().path();
        Replay::parse(&fs::read_to_string(path).ok()?).ok()
    });
    assert_eq!(
        snake_ui::result_line(&downloaded.play().unwrap()),
        "Score 5, length 7, 6 moves. Hit a wall."
    );

    // This stage has four twists, and each draws on the random generator.
    let path = fs::canonicalize(format!("{STAGE_RUNS}/ouroboros.toml")).unwrap();
    let native = Replay::parse(&fs::read_to_string(&path).unwrap()).unwrap().result;
    let input = browser.post("/element", json!({ "using": "css selector", "value": "#file" }));
    let input = input.as_object().unwrap().values().next().unwrap().as_str().unwrap();
    browser.post(&format!("/element/{input}/value"), json!({ "text": path }));
    browser.wait_for("replay").wait_for("To eat").press("+ + + + + + +").wait_for("[You win]");
    browser.wait_for(&format!("Score {} Length {}", native.score, native.length));
    assert!(!browser.text().contains("differs"));
}

#[test]
fn reduced_motion_turns_animation_off() {
    let browser = Browser::playing(DESKTOP, "");
    browser.press("m ArrowUp ArrowUp Enter").wait_for("Animation on");
    let features = json!({ "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] });
    browser.call("Emulation.setEmulatedMedia", features);
    browser.wait_for("Animation off");
}
