//! The `window` frontend: a pixel buffer of our own, in a minifb window.

mod keys;

mod desktop;

use std::time::Duration;

use anyhow::{Context, Result};
use minifb::WindowOptions;
use snake_core::{Console, Drawn, Event, Frontend, Input, Launcher, Opening};
use snake_core::{Point, PointerAction, Renderer, Scene, Size, Waker};

use desktop::Desktop;
use keys::Keys;
use snake_pixels::Picture;

/// This frontend, for `snake_app::main`.
pub const LAUNCHER: Launcher = Launcher {
    aliases: &["pixel"],
    check: desktop::check,
    needs: "a display",
    console: Console::Unused,
    ..Launcher::new("window", open)
};

/// What a wait on the desktop came to.
#[derive(Default)]
struct Wake {
    /// minifb has events to read.
    events: bool,
    /// Some of the window was uncovered.
    exposed: bool,
    /// What the mouse did, and at which pixel.
    pointer: Vec<(PointerAction, Point)>,
}

struct Window {
    desktop: Desktop,
    picture: Picture,
    keys: Keys,
    /// As last reported.
    size: Size,
    focused: bool,
    /// Whether the picture has a new buffer that minifb has not been given yet.
    is_resizing: bool,
}

fn open(opening: &Opening) -> Result<Box<dyn Frontend>> {
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut size = Size::default();
    let mut desktop = Desktop::open(|monitor| {
        size = snake_pixels::window_for(opening, monitor);
        minifb::Window::new("Snake", size.width as usize, size.height as usize, options)
    })?;
    // Its limiter would sleep after reading the keys. The app keeps the pace.
    desktop.window.set_target_fps(0);
    let keys = Keys::default();
    desktop.window.set_input_callback(Box::new(keys.clone()));
    Ok(Box::new(Window {
        desktop,
        picture: Picture::new(size)?,
        keys,
        size,
        focused: false,
        is_resizing: false,
    }))
}

impl Window {
    fn present(&mut self) -> Result<()> {
        let Size { width, height } = self.picture.size();
        let window = &mut self.desktop.window;
        self.is_resizing = false;
        let shown =
            window.update_with_buffer(self.picture.pixels(), width as usize, height as usize);
        shown.context("cannot draw in the window")
    }

    /// minifb has no events for a window's state, so this looks for changes in it.
    fn next_event(&mut self) -> Option<Event> {
        let is_lost = self.desktop.is_lost();
        let window = &mut self.desktop.window;
        let (width, height) = window.get_size();
        let (size, focused) = (Size::new(width as i32, height as i32), window.is_active());
        if let Some(event) = self.keys.pop() {
            Some(event)
        } else if is_lost || !window.is_open() {
            Some(Event::Quit)
        } else if size != self.size {
            self.size = size;
            self.picture.resize(size);
            self.is_resizing = true;
            Some(Event::Resized)
        } else if self.focused && !focused {
            // Without a window manager it never has the focus, so only losing it counts.
            self.focused = false;
            self.keys.release_all();
            Some(Event::FocusLost)
        } else {
            self.focused = focused;
            None
        }
    }
}

impl Renderer for Window {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        if self.desktop.is_lost() {
            return Ok(Drawn::Closed);
        }
        let drawn = self.picture.draw(scene)?;
        if !self.picture.changes().is_empty() && !self.desktop.patch(&self.picture) {
            self.present()?;
        }
        Ok(drawn)
    }

    fn room(&self) -> Option<Size> {
        self.picture.room()
    }

    fn widest_view(&self) -> Option<Size> {
        self.picture.widest_view()
    }

    fn snapshot(&self) -> Option<Vec<u8>> {
        self.picture.snapshot()
    }
}

impl Input for Window {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        if let Some(event) = self.next_event() {
            return Ok(Some(event));
        }
        // On Windows, minifb repaints from the last buffer whenever it reads events, and that one is freed.
        if cfg!(windows) && self.is_resizing {
            return Ok(None);
        }
        let wake = self.desktop.wait(timeout)?;
        for &(action, at) in &wake.pointer {
            self.keys.extend(self.picture.pointer(action, at));
        }
        if self.desktop.is_lost() {
            return Ok(Some(Event::Quit));
        } else if wake.exposed {
            self.present()?;
        } else if wake.events {
            self.desktop.window.update();
        }
        Ok(self.next_event())
    }

    fn waker(&mut self) -> Option<Waker> {
        self.desktop.waker()
    }
}
