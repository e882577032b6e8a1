//! Holds an input to its contract. This one needs the real clock, so its limits are generous: they
//! catch a wait that never ends or never begins, not one that is a little off.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use snake_core::{Event, Input, Key};

/// A wait that takes this long counts as endless.
const NEVER: Duration = Duration::from_secs(5);
/// How long the input is left without a key.
const QUIET: Duration = Duration::from_millis(200);
/// An input that returns more often than this in that time is not asleep.
const MAX_RETURNS: usize = 200;
/// With a letter twice in a row, which must not be taken for one.
const TYPED: &str = "wwasd";

/// Holds `input` to the [`Input`] contract. `press` types letters on its device, all at once.
pub fn input(input: &mut dyn Input, mut press: impl FnMut(&str) + Send) -> Result<()> {
    thread::scope(|scope| {
        let (done, finished) = mpsc::channel::<()>();
        // A key is the only way to end a wait that ignores its timeout.
        let press = &mut press;
        scope.spawn(move || {
            if finished.recv_timeout(NEVER) == Err(RecvTimeoutError::Timeout) {
                press("x");
            }
        });
        let result = sleeps_until_its_timeout(input);
        drop(done);
        result
    })?;
    press(TYPED);
    reports_each_key_once(input)?;
    can_be_woken(input)
}

fn sleeps_until_its_timeout(input: &mut dyn Input) -> Result<()> {
    let end = Instant::now() + QUIET;
    for _ in 0..MAX_RETURNS {
        let left = end.saturating_duration_since(Instant::now());
        match input.poll(Some(left))? {
            Some(Event::Key(Key::Char('x'))) => bail!("it waits for a key, whatever its timeout"),
            Some(event @ (Event::Key(_) | Event::Quit)) => bail!("it reports {event:?} by itself"),
            _ if left.is_zero() => return Ok(()),
            _ => {}
        }
    }
    bail!("it returns at once, where it should sleep")
}

fn reports_each_key_once(input: &mut dyn Input) -> Result<()> {
    let (started, mut reported) = (Instant::now(), String::new());
    let mut last_key = started;
    while started.elapsed() < NEVER && (reported.len() < TYPED.len() || last_key.elapsed() < QUIET)
    {
        if let Some(Event::Key(Key::Char(c))) = input.poll(Some(QUIET))? {
            reported.push(c);
            last_key = Instant::now();
        }
        ensure!(TYPED.starts_with(&reported), "the keys {TYPED:?} came as {reported:?}");
    }
    ensure!(reported == TYPED, "the keys {TYPED:?} came as {reported:?}");
    Ok(())
}

fn can_be_woken(input: &mut dyn Input) -> Result<()> {
    let Some(waker) = input.waker() else { return Ok(()) };
    let started = Instant::now();
    waker.wake();
    input.poll(Some(NEVER))?;
    ensure!(started.elapsed() < NEVER, "its waker does not end the wait");
    Ok(())
}
