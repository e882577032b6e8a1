//! The `ncurses` frontend: terminal modes and output through ncurses, in wide characters.

// The unsound calls that `clippy.toml` lists.
#![forbid(clippy::disallowed_methods)]

mod pairs;

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Result, ensure};
use ncurses as nc;
use rustix::termios::{self, OptionalActions, OutputModes};
use snake_core::{
    Drawn, Event, Frontend, Input, Launcher, Opening, Point, Renderer, Scene, Size, Waker,
};
use snake_tty::{Capabilities, Change, Depth, Flow, SAFE_WRITE, Terminal};

use pairs::Pairs;

/// This frontend, for `snake_app::main`.
pub const LAUNCHER: Launcher =
    Launcher { check: snake_tty::check, needs: snake_tty::NEEDS, ..Launcher::new("ncurses", open) };

/// About the most that ncurses sends for a glyph, and for a move or a change of style before it.
const GLYPH_BYTES: usize = 4;
const JUMP_BYTES: usize = 48;

struct Curses {
    terminal: Terminal,
    flow: Flow,
    pairs: Pairs,
}

fn open(_: &Opening) -> Result<Box<dyn Frontend>> {
    // This sets the locale, which ncurses must find in place.
    let mut capabilities = Capabilities::detect()?;
    #[allow(unsafe_code)]
    // SAFETY: both descriptors stay open for the life of the process, and the modes are C strings.
    let (input, output) =
        unsafe { (libc::fdopen(0, c"r".as_ptr()), libc::fdopen(1, c"w".as_ptr())) };
    // `initscr` would exit the process where this returns null.
    ensure!(
        !nc::newterm(None, output, input).is_null(),
        "ncurses does not know the terminal type {:?}; set TERM, for example to xterm-256color",
        std::env::var("TERM").unwrap_or_default()
    );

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
    // With output processing on, a terminal that says it is ready may still take only a few bytes.
    let mut modes = termios::tcgetattr(stdout())?;
    modes.output_modes.remove(OutputModes::OPOST);
    termios::tcsetattr(stdout(), OptionalActions::Now, &modes)?;
    nc::def_prog_mode();
    nc::leaveok(nc::stdscr(), true);
    // Else ncurses looks for input during each refresh, and puts the rest off if there is any.
    nc::typeahead(-1);
    let terminal = Terminal::new(capabilities);
    let mut curses = Curses { terminal, flow: Flow::default(), pairs: Pairs::default() };
    curses.resume()?;
    Ok(Box::new(curses))
}

impl Renderer for Curses {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let Self { terminal, flow, pairs } = self;
        if !flow.wait_until_ready() {
            return Ok(Drawn::Blocked);
        }
        if let Some(preamble) = terminal.begin_full_redraw(scene) {
            send(preamble)?;
            // The app has SIGWINCH, and LINES and COLUMNS may be stale, so ncurses must be told.
            nc::resize_term(terminal.size().height, terminal.size().width);
            nc::attr_set(nc::A_NORMAL(), 0);
            nc::clear();
        }
        // ncurses writes all of an update however long that takes, so each must be a small one.
        let (mut bytes, mut follows) = (0, None);
        let drawn = terminal.show(scene, |Change { at, glyph, style }| {
            if bytes + JUMP_BYTES + GLYPH_BYTES > SAFE_WRITE {
                update();
                bytes = 0;
                flow.wait_until_ready();
            }
            if flow.is_blocked() {
                return;
            }
            bytes += GLYPH_BYTES + if follows == Some((at, style)) { 0 } else { JUMP_BYTES };
            follows = Some((at + Point::new(1, 0), style));
            pairs.select(style);
            // This fails in the last cell, but only to move the cursor on.
            nc::mvaddstr(at.y, at.x, &glyph.to_string());
            nc::touchline(nc::curscr(), at.y, 1);
        });
        if flow.is_blocked() {
            terminal.forget();
            return Ok(Drawn::Blocked);
        }
        if bytes > 0 {
            update();
        }
        Ok(drawn)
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
        if nc::isendwin() {
            return Ok(());
        }
        self.flow.restart();
        if !self.flow.wait_until_ready() {
            // What follows will hang until the app ends the process, so the modes go first.
            nc::reset_shell_mode();
        }
        let sent = send(Terminal::REPORTS_OFF);
        // Without an alternate screen, the prompt would come back under the board.
        nc::attr_set(nc::A_NORMAL(), 0);
        nc::clear();
        nc::refresh();
        nc::endwin();
        sent
    }

    fn resume(&mut self) -> Result<()> {
        // After `endwin`, a refresh takes the terminal again.
        nc::refresh();
        nc::curs_set(nc::CURSOR_VISIBILITY::CURSOR_INVISIBLE);
        self.terminal.forget();
        send(Terminal::REPORTS_ON)
    }
}

impl Input for Curses {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        self.terminal.poll(timeout)
    }

    fn waker(&mut self) -> Option<Waker> {
        self.terminal.waker()
    }
}

impl Drop for Curses {
    fn drop(&mut self) {
        // After a hang-up there is no terminal to give back.
        let _ = self.suspend();
    }
}

/// Sends the rows that were drawn on.
fn update() {
    // A snake going up looks to ncurses like text that scrolls, so it would scroll half the
    // screen and then mend it. It looks for that only among the changed rows of `newscr`, and
    // updates those marked in `curscr` just as well.
    nc::wnoutrefresh(nc::stdscr());
    nc::untouchwin(nc::newscr());
    nc::doupdate();
}

/// Sends a sequence that ncurses has no call for.
fn send(sequence: &str) -> Result<()> {
    stdout().write_all(sequence.as_bytes())?;
    Ok(stdout().flush()?)
}
