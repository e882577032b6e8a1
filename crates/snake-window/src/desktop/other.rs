//! A desktop that we know nothing about but what minifb tells: it has no wait, so we poll.

use std::time::Duration;

use anyhow::{Context, Result};
use minifb::{MouseButton, MouseMode};
use snake_core::{Dir, Point, PointerAction, Waker};
use snake_pixels::{Monitor, Picture};

use crate::Wake;

const POLL_INTERVAL: Duration = Duration::from_millis(8);

pub(crate) fn check() -> Result<()> {
    Ok(())
}

pub(crate) struct Desktop {
    pub window: minifb::Window,
    button_was_down: bool,
}

impl Desktop {
    pub fn open(window: impl FnOnce(Monitor) -> minifb::Result<minifb::Window>) -> Result<Self> {
        Ok(Self {
            window: window(Monitor::default()).context("cannot open a window")?,
            button_was_down: false,
        })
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
        Ok(Wake { events: true, pointer: self.pointer(), ..Wake::default() })
    }

    /// What the mouse did before minifb's last update.
    fn pointer(&mut self) -> Vec<(PointerAction, Point)> {
        let (x, y) = self.window.get_mouse_pos(MouseMode::Discard).unwrap_or((-1.0, -1.0));
        let mut actions = vec![PointerAction::Move];
        let is_down = self.window.get_mouse_down(MouseButton::Left);
        if is_down && !self.button_was_down {
            actions.push(PointerAction::Press);
        }
        self.button_was_down = is_down;
        match self.window.get_scroll_wheel() {
            Some((_, turned)) if turned > 0.0 => actions.push(PointerAction::Wheel(Dir::Up)),
            Some((_, turned)) if turned < 0.0 => actions.push(PointerAction::Wheel(Dir::Down)),
            _ => {}
        }
        actions.into_iter().map(|action| (action, Point::new(x as i32, y as i32))).collect()
    }

    pub fn patch(&mut self, _picture: &Picture) -> bool {
        false
    }
}
