//! When moves are due. Each deadline follows from the last one, so small delays never add up.

use std::time::Duration;

/// How long a lone player's fatal move waits for a late key.
const GRACE: Duration = Duration::from_millis(90);
/// How long people get to get ready after a stop.
const HOLD: Duration = Duration::from_millis(800);
/// A move later than this was a stall, and the time is not made up.
const STALL: Duration = Duration::from_millis(35);

#[derive(Default)]
pub(super) struct Pacer {
    due: Duration,
    /// When the last move was due, while it is still gliding.
    last: Option<Duration>,
    wait: Wait,
}

#[derive(Default, PartialEq)]
enum Wait {
    #[default]
    Usual,
    Held,
    Grace,
}

impl Pacer {
    pub fn start(&mut self, due: Duration) {
        *self = Self { due, last: None, wait: Wait::Usual };
    }

    pub fn hold(&mut self, now: Duration, period: Duration) {
        *self = Self { due: now + HOLD.max(period), last: None, wait: Wait::Held };
    }

    pub fn grant_grace(&mut self, now: Duration) {
        (self.due, self.wait) = (now + GRACE, Wait::Grace);
    }

    pub fn moved(&mut self, now: Duration, period: Duration) {
        let at = if now - self.due > STALL { now } else { self.due };
        *self = Self { due: at + period, last: Some(at), wait: Wait::Usual };
    }

    pub fn due(&self) -> Duration {
        self.due
    }

    pub fn is_held(&self) -> bool {
        self.wait == Wait::Held
    }

    pub fn in_grace(&self) -> bool {
        self.wait == Wait::Grace
    }

    pub fn progress(&self, now: Duration, glide: Duration) -> f32 {
        self.last.map_or(1.0, |last| now.saturating_sub(last).div_duration_f32(glide).min(1.0))
    }
}
