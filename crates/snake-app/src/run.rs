//! The one loop: move, draw, and sleep until a key or the next deadline.

use std::time::Duration;

use anyhow::Result;
use snake_core::{Drawn, Event, Frontend};

use crate::app::{App, Job};

/// Events taken between two frames at most, so that a flood of keys cannot stop the game.
const BATCH: usize = 256;
/// A move this close before a frame waits for it, which keeps the frames evenly spaced.
const NEAR: Duration = Duration::from_millis(17);

/// The clock, the disk and the signals: the real ones, or a script's.
pub(crate) trait Host {
    /// The time since the start.
    fn now(&self) -> Duration;
    /// The longest that the frontend may wait, where it cannot be woken.
    fn max_poll(&self) -> Option<Duration>;
    fn perform(&mut self, job: Job, app: &mut App);
    /// Asks for the process to be stopped, as by Ctrl-Z.
    fn suspend(&mut self);
    /// Deals with signals and finished work. Returns whether there was any.
    fn handle_signals(&mut self, app: &mut App, frontend: &mut dyn Frontend) -> Result<bool>;
}

/// Runs `app` until it is done.
pub(crate) fn run(app: &mut App, frontend: &mut dyn Frontend, host: &mut impl Host) -> Result<()> {
    // When the frontend wants its next frame, and whether it needs one at once.
    let (mut frame, mut stale) = (None::<Duration>, true);
    while !app.done {
        if let Some(room) = frontend.room() {
            app.set_room(room);
        }
        let now = host.now();
        let moved = app.advance(now);
        if stale || frame.map_or(moved, |due| due <= now || (moved && due > now + NEAR)) {
            let mut drawn = frontend.draw(&app.scene())?;
            if app.set_too_small(drawn == Drawn::TooSmall) {
                drawn = frontend.draw(&app.scene())?;
            }
            app.done |= drawn == Drawn::Closed;
            frame = match (drawn, frame) {
                (Drawn::Again(_), Some(due)) if due > now => Some(due),
                (Drawn::Again(gap), Some(due)) if due + gap > now => Some(due + gap),
                (Drawn::Again(gap), _) => Some(now + gap),
                _ => None,
            };
        }
        perform_jobs(app, host);

        let wake = app.next_wake().into_iter().chain(frame).min();
        let sleep = wake.map(|wake| wake.saturating_sub(host.now()));
        let mut timeout = sleep.into_iter().chain(host.max_poll()).min();
        stale = false;
        for _ in 0..BATCH {
            let Some(event) = frontend.poll(timeout)? else { break };
            app.handle(host.now(), event);
            perform_jobs(app, host);
            if event == Event::Suspend {
                host.suspend();
            }
            (timeout, stale) = (Some(Duration::ZERO), true);
            if app.done {
                return Ok(());
            }
        }
        stale |= host.handle_signals(app, frontend)?;
    }
    Ok(())
}

pub(crate) fn perform_jobs(app: &mut App, host: &mut impl Host) {
    for job in app.take_jobs() {
        host.perform(job, app);
    }
}
