//! A Windows console, through crossterm. Its event reader is sound here, since the console hands
//! over whole events and not bytes.

use std::io::{self, Write, stdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Result, ensure};
use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, KeyCode, KeyEvent, KeyEventKind, KeyModifiers,
    MouseButton, MouseEventKind,
};
use crossterm::execute;
use snake_core::{Dir, Event, Key, Point, PointerAction, Size, Waker};

use super::Report;
use crate::{Capabilities, Depth, Repertoire};

/// A console takes any amount at once.
pub const SAFE_WRITE: usize = usize::MAX;
/// Whether, in raw mode, a line feed moves straight down.
pub const LINE_FEED_KEEPS_COLUMN: bool = false;

/// Standard output, which turns UTF-8 into what the console takes, whatever its code page.
pub fn output() -> io::Result<Box<dyn Write>> {
    Ok(Box::new(stdout()))
}

/// Fails if the console cannot show a game. Asking turns escape sequences on.
pub(super) fn check_type() -> Result<()> {
    ensure!(
        crossterm::ansi_support::supports_ansi(),
        "this console has no escape sequences; they need Windows 10 or later"
    );
    Ok(())
}

impl Capabilities {
    /// Any console with escape sequences has all colours, and its fonts have the symbols.
    pub fn detect() -> Result<Self> {
        let wants_none = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Ok(Self {
            depth: if wants_none { Depth::Mono } else { Depth::True },
            repertoire: Repertoire::Unicode,
        })
    }
}

/// Whether the terminal takes output. A console has no flow control, so it always does.
#[derive(Debug, Default)]
pub struct Flow(());

impl Flow {
    /// Whether [`SAFE_WRITE`] bytes can be written now.
    pub fn wait_until_ready(&mut self) -> bool {
        true
    }

    /// Whether it was not ready the last time.
    pub fn is_blocked(&self) -> bool {
        false
    }

    /// Starts the flow if it is stopped.
    pub fn restart(&mut self) {}
}

/// The [`Input`](snake_core::Input) half of a terminal frontend. Make it before the console is put
/// in raw mode: dropping it restores the mode that it found.
pub struct Keyboard {
    /// `None` is the waker's.
    reports: Receiver<Option<Report>>,
    sender: Sender<Option<Report>>,
    size: Size,
}

impl Keyboard {
    /// The terminal's size, as of the last [`Event::Resized`].
    pub fn size(&self) -> Size {
        self.size
    }

    /// The next event, or what the mouse did.
    pub(crate) fn next_report(&mut self, timeout: Option<Duration>) -> Result<Option<Report>> {
        let report = self.reports.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok().flatten();
        // The console reports its buffer's size, and does so when only the buffer has changed.
        if report == Some(Report::Event(Event::Resized)) {
            let now = size();
            if now == self.size {
                return Ok(None);
            }
            self.size = now;
        }
        Ok(report)
    }

    /// A console's symbols are always narrow, so there is nothing to ask.
    pub(crate) fn ask_width(&mut self) -> &'static str {
        ""
    }

    pub(crate) fn take_measured(&mut self) -> Option<Repertoire> {
        None
    }

    pub(crate) fn new_waker(&mut self) -> Option<Waker> {
        let sender = self.sender.clone();
        Some(Waker::new(move || _ = sender.send(None)))
    }
}

impl Default for Keyboard {
    fn default() -> Self {
        // Without it there is no mouse, and the keys still work.
        let _ = execute!(stdout(), EnableMouseCapture);
        let (sender, reports) = mpsc::channel();
        let from_thread = sender.clone();
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                if let Some(report) = report(event)
                    && from_thread.send(Some(report)).is_err()
                {
                    return;
                }
            }
            let _ = from_thread.send(Some(Report::Event(Event::Quit)));
        });
        Self { reports, sender, size: size() }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = execute!(stdout(), DisableMouseCapture);
    }
}

fn size() -> Size {
    crossterm::terminal::size()
        .map_or(Size::new(80, 24), |(width, height)| Size::new(width.into(), height.into()))
}

fn report(event: event::Event) -> Option<Report> {
    Some(match event {
        // Each key comes twice: pressed, and released.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            Report::Event(key_event(key)?)
        }
        event::Event::Mouse(mouse) => {
            let action = match mouse.kind {
                MouseEventKind::Moved => PointerAction::Move,
                MouseEventKind::Down(MouseButton::Left) => PointerAction::Press,
                MouseEventKind::ScrollUp => PointerAction::Wheel(Dir::Up),
                MouseEventKind::ScrollDown => PointerAction::Wheel(Dir::Down),
                _ => return None,
            };
            Report::Pointer(action, Point::new(mouse.column.into(), mouse.row.into()))
        }
        event::Event::Resize(..) => Report::Event(Event::Resized),
        event::Event::FocusLost => Report::Event(Event::FocusLost),
        _ => return None,
    })
}

fn key_event(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Event> {
    // AltGr, which types characters, is reported as Ctrl and Alt together.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    Some(Event::Key(match code {
        KeyCode::Char('c') if is_control => return Some(Event::Quit),
        KeyCode::Char('l') if is_control => return Some(Event::Redraw),
        KeyCode::Char(c) if !is_control => return Event::typed(c),
        KeyCode::Up => Key::Arrow(Dir::Up),
        KeyCode::Right => Key::Arrow(Dir::Right),
        KeyCode::Down => Key::Arrow(Dir::Down),
        KeyCode::Left => Key::Arrow(Dir::Left),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    }))
}
