//! The `ncurses` frontend: terminal modes and output through ncurses, in wide characters.

// The unsound calls that `clippy.toml` lists.
#![forbid(clippy::disallowed_methods)]

mod pairs;

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Result, ensure};
use ncurses as nc;
use snake_core::{Drawn, Event, Frontend, Input, Launcher, Opening, Renderer, Scene, Size, Waker};
use snake_tty::{Capabilities, Change, Depth, Keyboard, Screen};

use pairs::Pairs;

/// This frontend, for `snake_app::main`.
pub const LAUNCHER: Launcher =
    Launcher { check: snake_tty::check, needs: snake_tty::NEEDS, ..Launcher::new("ncurses", open) };

struct Curses {
    screen: Screen,
    keyboard: Keyboard,
    pairs: Pairs,
    /// The size that ncurses was last told.
    size: Option<Size>,
}

fn open(_: &Opening) -> Result<Box<dyn Frontend>> {
    // This sets the locale, which ncurses must find in place.
    let mut capabilities = Capabilities::detect()?;
    #[allow(unsafe_code)]
    // SAFETY: both descriptors stay open for the life of the process, and the modes are C strings.
    let (input, output) =
        unsafe { (libc::fdopen(0, c"r".as_ptr()), libc::fdopen(1, c"w".as_ptr())) };
    // `initscr` would exit the process where this returns null.
    ensure!(!nc::newterm(None, output, input).is_null(), "ncurses cannot use this terminal type");

    // Until it has ended once, ncurses writes after every move of the cursor, not once a frame.
    // With colours on, coming back would also reset the user's palette.
    nc::endwin();
    nc::refresh();
    if capabilities.depth > Depth::Mono {
        nc::start_color();
        nc::use_default_colors();
        capabilities.depth = Depth::of(nc::COLORS());
    }
    nc::raw();
    nc::noecho();
    nc::leaveok(nc::stdscr(), true);
    // Else ncurses looks for input during each refresh, and puts the rest off if there is any.
    nc::typeahead(-1);
    let (screen, keyboard) = (Screen::new(capabilities), Keyboard::default());
    let mut curses = Curses { screen, keyboard, pairs: Pairs::default(), size: None };
    curses.resume()?;
    Ok(Box::new(curses))
}

impl Renderer for Curses {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let size = self.keyboard.size();
        if self.size.replace(size) != Some(size) {
            // The app has SIGWINCH, and LINES and COLUMNS may be stale, so ncurses must be told.
            nc::resize_term(size.height.max(1), size.width.max(1));
            nc::clearok(nc::curscr(), true);
            self.screen.forget();
        }
        let mut changed = false;
        let drawn = self.screen.show(scene, size, |Change { at, glyph, style }| {
            self.pairs.select(style);
            // This fails in the last cell, but only to move the cursor on.
            nc::mvaddstr(at.y, at.x, glyph.encode_utf8(&mut [0; 4]));
            nc::touchline(nc::curscr(), at.y, 1);
            changed = true;
        });
        if changed {
            // A snake going up looks to ncurses like text that scrolls, so it would scroll half
            // the screen and then mend it. It looks for that only among the changed rows of
            // `newscr`, and updates those marked in `curscr` just as well.
            nc::wnoutrefresh(nc::stdscr());
            nc::untouchwin(nc::newscr());
            nc::doupdate();
        }
        Ok(drawn)
    }

    fn room(&self) -> Option<Size> {
        Some(Screen::room(self.keyboard.size()))
    }

    fn snapshot(&self) -> Option<Vec<u8>> {
        Some(self.screen.snapshot())
    }

    fn suspend(&mut self) -> Result<()> {
        if nc::isendwin() {
            return Ok(());
        }
        let sent = send(Keyboard::REPORTS_OFF);
        nc::endwin();
        sent
    }

    fn resume(&mut self) -> Result<()> {
        // After `endwin`, a refresh takes the terminal again.
        nc::refresh();
        nc::curs_set(nc::CURSOR_VISIBILITY::CURSOR_INVISIBLE);
        self.size = None;
        send(Keyboard::REPORTS_ON)
    }
}

impl Input for Curses {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        let event = self.keyboard.poll(timeout)?;
        self.size.take_if(|_| matches!(event, Some(Event::Resized | Event::Redraw)));
        Ok(event)
    }

    fn waker(&mut self) -> Option<Waker> {
        self.keyboard.waker()
    }
}

impl Drop for Curses {
    fn drop(&mut self) {
        // After a hang-up there is no terminal to give back.
        let _ = self.suspend();
    }
}

/// Sends a sequence that ncurses has no call for.
fn send(sequence: &str) -> Result<()> {
    stdout().write_all(sequence.as_bytes())?;
    Ok(stdout().flush()?)
}
