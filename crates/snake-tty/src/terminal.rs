//! A [`Screen`] and a [`Keyboard`] that keep each other up to date. A frontend built on this is
//! left with the terminal's modes, and with sending the cells.

use std::time::Duration;

use anyhow::Result;
use snake_core::{Drawn, Event, Input, Scene, Size, Waker};

use crate::layout::SMALLEST;
use crate::sys::Report;
use crate::{Capabilities, Change, Keyboard, Repertoire, Screen};

/// The terminal on standard input and output.
pub struct Terminal {
    screen: Screen,
    keyboard: Keyboard,
    /// Whether it has been asked how wide its symbols are.
    asked_width: bool,
    /// Whether what it shows is not known.
    picture_lost: bool,
}

impl Terminal {
    /// Send this on taking the terminal: as [`Keyboard::REPORTS_ON`], and it reports the mouse.
    pub const REPORTS_ON: &str = "\x1b[?1004h\x1b[?2004h\x1b[?1000h\x1b[?1003h\x1b[?1006h";
    /// Send this before giving the terminal back.
    pub const REPORTS_OFF: &str = "\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?2004l\x1b[?1004l";

    /// A terminal whose picture is not known yet.
    pub fn new(capabilities: Capabilities) -> Self {
        let (screen, keyboard) = (Screen::new(capabilities), Keyboard::default());
        Self { screen, keyboard, asked_width: false, picture_lost: true }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.keyboard.size()
    }

    /// For [`Renderer::room`](snake_core::Renderer::room).
    pub fn room(&self) -> Size {
        Screen::room(self.size())
    }

    /// For [`Renderer::widest_view`](snake_core::Renderer::widest_view).
    pub fn widest_view(&self) -> Size {
        self.screen.widest_view(self.size())
    }

    /// For [`Renderer::snapshot`](snake_core::Renderer::snapshot).
    pub fn snapshot(&self) -> Vec<u8> {
        self.screen.snapshot()
    }

    /// Forgets what it shows, so that the next scene is sent whole.
    pub fn forget(&mut self) {
        self.picture_lost = true;
    }

    /// Call this before [`show`](Self::show). If the picture was lost, it returns bytes to send
    /// first, and the frontend must stop trusting the cursor and the style.
    pub fn begin_full_redraw(&mut self, scene: &Scene) -> Option<&'static str> {
        // Only the terminal knows how wide its symbols are.
        let may_use_symbols = self.screen.capabilities.repertoire != Repertoire::Ascii
            && scene.theme.letters.is_none();
        let asks = may_use_symbols && !self.asked_width && self.size().holds(SMALLEST);
        if !asks && !self.picture_lost {
            return None;
        }
        self.picture_lost = false;
        self.screen.forget();
        if !asks {
            return Some("");
        }
        self.asked_width = true;
        Some(self.keyboard.ask_width())
    }

    /// Calls `send` with what must change for `scene`.
    pub fn show(&mut self, scene: &Scene, send: impl FnMut(Change)) -> Drawn {
        self.screen.show(scene, self.keyboard.size(), send)
    }
}

impl Input for Terminal {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        let mut event = match self.keyboard.next_report(timeout)? {
            Some(Report::Event(event)) => Some(event),
            Some(Report::Pointer(action, at)) => self.screen.pointer(action, at),
            None => None,
        };
        if let Some(repertoire) = self.keyboard.take_measured()
            && repertoire != self.screen.capabilities.repertoire
        {
            self.screen.capabilities.repertoire = repertoire;
            self.picture_lost = true;
            event = event.or(Some(Event::Redraw));
        }
        self.picture_lost |= matches!(event, Some(Event::Resized | Event::Redraw));
        Ok(event)
    }

    fn waker(&mut self) -> Option<Waker> {
        self.keyboard.waker()
    }
}
