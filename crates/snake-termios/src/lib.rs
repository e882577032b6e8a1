//! The `termios` frontend: raw mode and the alternate screen through crossterm, and ANSI output.

mod frame;

use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, style::Print};
use snake_core::{Drawn, Event, Frontend, Input, Launcher, Opening, Renderer, Scene, Size, Waker};
use snake_tty::{Capabilities, Keyboard, Screen};

use frame::Frame;

/// This frontend, for `snake_app::main`.
pub const LAUNCHER: Launcher = Launcher {
    aliases: &["raw"],
    check: snake_tty::check,
    needs: snake_tty::NEEDS,
    ..Launcher::new("termios", open)
};

struct Termios {
    screen: Screen,
    keyboard: Keyboard,
    frame: Frame,
    /// Whether the terminal is ours at the moment.
    taken: bool,
}

fn open(_: &Opening) -> Result<Box<dyn Frontend>> {
    let screen = Screen::new(Capabilities::detect()?);
    let keyboard = Keyboard::default();
    let mut termios = Termios { screen, keyboard, frame: Frame::new()?, taken: false };
    termios.resume()?;
    Ok(Box::new(termios))
}

impl Renderer for Termios {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let size = self.keyboard.size();
        let drawn = self.screen.show(scene, size, |change| self.frame.put(change, size));
        self.frame.send()?;
        Ok(drawn)
    }

    fn room(&self) -> Option<Size> {
        Some(Screen::room(self.keyboard.size()))
    }

    fn snapshot(&self) -> Option<Vec<u8>> {
        Some(self.screen.snapshot())
    }

    fn suspend(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.taken) {
            return Ok(());
        }
        self.frame.reset();
        self.frame.queue(Print(Keyboard::REPORTS_OFF)).queue(EnableLineWrap);
        let sent = self.frame.queue(LeaveAlternateScreen).queue(cursor::Show).send();
        terminal::disable_raw_mode().context("cannot leave raw mode").and(sent)
    }

    fn resume(&mut self) -> Result<()> {
        terminal::enable_raw_mode().context("cannot put the terminal in raw mode")?;
        self.taken = true;
        // These go out with the first frame. Without wrap, the last cell cannot scroll the screen.
        self.frame.queue(EnterAlternateScreen).queue(cursor::Hide).queue(DisableLineWrap);
        self.frame.queue(Print(Keyboard::REPORTS_ON)).reset();
        self.screen.forget();
        Ok(())
    }
}

impl Input for Termios {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        let event = self.keyboard.poll(timeout)?;
        if let Some(Event::Resized | Event::Redraw) = event {
            self.frame.reset();
            self.screen.forget();
        }
        Ok(event)
    }

    fn waker(&mut self) -> Option<Waker> {
        self.keyboard.waker()
    }
}

impl Drop for Termios {
    fn drop(&mut self) {
        // After a hang-up there is no terminal to give back.
        let _ = self.suspend();
    }
}
