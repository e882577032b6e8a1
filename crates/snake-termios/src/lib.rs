//! The `termios` frontend: raw mode and the alternate screen through crossterm, and ANSI output.

mod frame;

use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, style::Print};
use snake_core::{Drawn, Event, Frontend, Input, Launcher, Opening, Renderer, Scene, Size, Waker};
use snake_tty::{Capabilities, Terminal};

use frame::Frame;

/// This frontend, for `snake_app::main`.
pub const LAUNCHER: Launcher = Launcher {
    aliases: &["raw"],
    check: snake_tty::check,
    needs: snake_tty::NEEDS,
    ..Launcher::new("termios", open)
};

struct Termios {
    terminal: Terminal,
    frame: Frame,
    /// Whether the terminal is ours at the moment.
    taken: bool,
}

fn open(_: &Opening) -> Result<Box<dyn Frontend>> {
    let terminal = Terminal::new(Capabilities::detect()?);
    let mut termios = Termios { terminal, frame: Frame::new()?, taken: false };
    termios.resume()?;
    Ok(Box::new(termios))
}

impl Renderer for Termios {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        if self.frame.flow.is_blocked() && !self.frame.send()? {
            return Ok(Drawn::Blocked);
        }
        if let Some(preamble) = self.terminal.begin_full_redraw(scene) {
            self.frame.reset();
            self.frame.queue(Print(preamble));
        }
        let size = self.terminal.size();
        let drawn = self.terminal.show(scene, |change| self.frame.put(change, size));
        Ok(if self.frame.send()? { drawn } else { Drawn::Blocked })
    }

    fn room(&self) -> Option<Size> {
        Some(self.terminal.room())
    }

    fn widest_view(&self) -> Option<Size> {
        Some(self.terminal.widest_view())
    }

    fn snapshot(&self) -> Option<Vec<u8>> {
        Some(self.terminal.snapshot())
    }

    fn suspend(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.taken) {
            return Ok(());
        }
        self.frame.flow.restart();
        self.frame.reset();
        // Without an alternate screen, the prompt would come back inside the board.
        self.frame.queue(Clear(ClearType::All)).queue(cursor::MoveTo(0, 0));
        self.frame.queue(Print(Terminal::REPORTS_OFF)).queue(EnableLineWrap);
        let sent = self.frame.queue(LeaveAlternateScreen).queue(cursor::Show).send();
        terminal::disable_raw_mode().context("cannot leave raw mode").and(sent.map(drop))
    }

    fn resume(&mut self) -> Result<()> {
        terminal::enable_raw_mode().context("cannot put the terminal in raw mode")?;
        self.taken = true;
        // These go out with the first frame. Without wrap, the last cell cannot scroll the screen.
        self.frame.queue(EnterAlternateScreen).queue(cursor::Hide).queue(DisableLineWrap);
        self.frame.queue(Print(Terminal::REPORTS_ON));
        self.terminal.forget();
        Ok(())
    }
}

impl Input for Termios {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        self.terminal.poll(timeout)
    }

    fn waker(&mut self) -> Option<Waker> {
        self.terminal.waker()
    }
}

impl Drop for Termios {
    fn drop(&mut self) {
        // After a hang-up there is no terminal to give back.
        let _ = self.suspend();
    }
}
