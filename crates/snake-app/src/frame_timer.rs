//! When the loop draws, and how long it sleeps. It reads no clock: each time is handed in.

use std::time::Duration;

use snake_core::Drawn;

/// Moves that come faster than this are made in batches, since no screen could show each.
const MIN_MOVE_GAP: Duration = Duration::from_millis(16);
/// A move this close before a frame waits for it, which keeps the frames evenly spaced.
const NEAR_FRAME: Duration = Duration::from_millis(17);

/// How often a device that takes no output is tried again.
const BLOCKED_RETRY: Duration = Duration::from_millis(250);

pub(crate) struct FrameTimer {
    /// Whether something other than a move has changed the scene.
    stale: bool,
    /// Whether a move has not been drawn yet.
    moved: bool,
    last_move: Option<Duration>,
    /// When the frontend wants its next frame.
    next_frame: Option<Duration>,
}

impl FrameTimer {
    pub fn new() -> Self {
        Self { stale: true, moved: false, last_move: None, next_frame: None }
    }

    /// Asks for a frame at once.
    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    pub fn moved(&mut self, now: Duration) {
        self.moved = true;
        self.last_move = Some(now);
    }

    pub fn is_due(&self, now: Duration) -> bool {
        match self.next_frame {
            _ if self.stale => true,
            Some(frame) => frame <= now || (self.moved && frame > now + NEAR_FRAME),
            None => self.moved,
        }
    }

    /// Notes a frame that was begun at `now`.
    pub fn drawn(&mut self, now: Duration, drawn: Drawn) {
        self.stale = false;
        self.moved = false;
        self.next_frame = match (drawn, self.next_frame) {
            // An extra frame, for a key, leaves the rhythm as it is.
            (Drawn::Again(_), Some(due)) if due > now => Some(due),
            (Drawn::Again(gap), Some(due)) if due + gap > now => Some(due + gap),
            (Drawn::Again(gap), _) => Some(now + gap),
            (Drawn::Blocked, _) => Some(now + BLOCKED_RETRY),
            _ => None,
        };
    }

    /// How long to sleep if the UI wants to be woken at `wake`; `None` is until an event.
    pub fn sleep(&self, now: Duration, wake: Option<Duration>) -> Option<Duration> {
        if self.stale {
            return Some(Duration::ZERO);
        }
        let earliest = self.last_move.map_or(Duration::ZERO, |last| last + MIN_MOVE_GAP);
        let wake = wake.map(|wake| wake.max(earliest));
        Some(wake.into_iter().chain(self.next_frame).min()?.saturating_sub(now))
    }
}
