//! A desktop that we know nothing about but what minifb tells: it has no wait, so we poll.

use std::time::Duration;

use anyhow::{Context, Result};
use snake_core::Waker;
use snake_pixels::{Monitor, Picture};

use crate::Wake;

const POLL_INTERVAL: Duration = Duration::from_millis(8);

pub(crate) fn check() -> Result<()> {
    Ok(())
}

pub(crate) struct Desktop {
    pub window: minifb::Window,
}

impl Desktop {
    pub fn open(window: impl FnOnce(Monitor) -> minifb::Result<minifb::Window>) -> Result<Self> {
        Ok(Self { window: window(Monitor::default()).context("cannot open a window")? })
    }

    pub fn waker(&mut self) -> Option<Waker> {
        // No wait is longer than `POLL_INTERVAL`, so each ends soon by itself.
        Some(Waker::new(|| {}))
    }

    pub fn is_lost(&self) -> bool {
        false
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Result<Wake> {
        std::thread::sleep(timeout.map_or(POLL_INTERVAL, |timeout| timeout.min(POLL_INTERVAL)));
        Ok(Wake { events: true, ..Wake::default() })
    }

    pub fn patch(&mut self, _picture: &Picture) -> bool {
        false
    }
}
