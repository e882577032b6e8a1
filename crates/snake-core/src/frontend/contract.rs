//! The contract between the game and a frontend.

use std::io::PipeReader;
use std::time::Duration;

use anyhow::Result;

use crate::{Event, Scene, Size};

/// Shows scenes.
///
/// The value owns its device from the moment that it is made, and **gives it back in `Drop`**, as
/// it found it. The app drops it on every way out, signals and panics included, and prints
/// messages only afterwards. A frontend registers no signal handler and never exits the process.
pub trait Renderer {
    /// Shows `scene`, which is complete: nothing of an earlier one may stay visible.
    ///
    /// Any scene may follow any other, with another board or theme, or be the same again. This is
    /// called first before any [`Input::poll`], then after each batch of events and each move.
    /// It must not wait for a frame or for input. A screen that is too small is no error: say
    /// there what size is needed, and return [`Drawn::TooSmall`].
    fn draw(&mut self, scene: &Scene) -> Result<Drawn>;

    /// The largest board that would be wholly in view now, for a mode that takes all the room.
    fn room(&self) -> Option<Size> {
        None
    }

    /// Gives the device back for a while, because the process is about to stop.
    /// It may be called again, or the value dropped, without a [`resume`](Self::resume).
    fn suspend(&mut self) -> Result<()> {
        Ok(())
    }

    /// Takes the device again after [`suspend`](Self::suspend). The picture on it is lost.
    /// A frontend that sends only what changed should then send the next scene whole.
    fn resume(&mut self) -> Result<()> {
        Ok(())
    }
}

/// What became of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    /// It is on the screen, and stays right until the game changes.
    Done,
    /// It is on the screen and in motion: draw again, this long after this frame was due.
    Again(Duration),
    /// It did not fit. The game stands still until one does; report [`Event::Resized`] to retry.
    TooSmall,
}

/// Reports events.
pub trait Input {
    /// Returns the oldest event not yet reported, waiting for one no longer than `timeout`.
    ///
    /// - Events come **once each and in order**, however quickly they were made.
    /// - A zero `timeout` only looks; `None` waits for as long as it takes. Wait asleep.
    /// - `Ok(None)` may come early, and the app will call again. It must not come late, whatever
    ///   half-finished input there is, since this wait is the game's pace.
    /// - When the device is closed or gone, report [`Event::Quit`].
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>>;

    /// Offers a pipe that gets a byte when the app needs to run, as on a signal.
    ///
    /// Return `true` to promise that [`poll`](Self::poll) will read what arrives there and return.
    /// Otherwise the app keeps its timeouts short, and all works at a few more wake-ups.
    fn watch(&mut self, alarm: PipeReader) -> bool {
        drop(alarm);
        false
    }
}

/// One value that owns a terminal or a window. Anything that is both halves is one.
pub trait Frontend: Renderer + Input {}

impl<T: Renderer + Input> Frontend for T {}

/// What a frontend may want to know before its first scene, such as to size a window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    /// The first board; `None` if it will take all the [room](Renderer::room) there is.
    pub board: Option<Size>,
    /// The side of a cell in pixels, where the mode asks for one.
    pub cell_pixels: Option<i32>,
}

/// A frontend's name and constructor. Make one with [`Launcher::new`].
#[derive(Clone, Copy, Debug)]
pub struct Launcher {
    /// What `--frontend` takes.
    pub name: &'static str,
    /// Other names that `--frontend` takes.
    pub aliases: &'static [&'static str],
    /// Takes the device. Call it before any other thread starts, as the app does: it may have to
    /// set the locale or the environment for a C library.
    pub open: fn(&Opening) -> Result<Box<dyn Frontend>>,
    /// Says why it cannot work here, without touching the device. The first frontend that passes
    /// is the default.
    pub check: fn() -> Result<()>,
    /// What `check` looks for, to end the sentence "It would work with ...".
    pub needs: &'static str,
    /// Whether it leaves the console alone, so that controls and results can be printed in play.
    pub spares_console: bool,
    /// Whether it only stands in for one that was left out of the build, to say so in `check`.
    pub absent: bool,
}

impl Launcher {
    /// A frontend that works anywhere and may use the console. Set other fields with `..`.
    pub const fn new(name: &'static str, open: fn(&Opening) -> Result<Box<dyn Frontend>>) -> Self {
        Self {
            name,
            aliases: &[],
            open,
            check: || Ok(()),
            needs: "",
            spares_console: false,
            absent: false,
        }
    }

    /// The one among `all` with this name or alias, in any letter case.
    pub fn find(all: &[Self], name: &str) -> Option<Self> {
        let is_named = |it: &&Self| {
            it.aliases.iter().chain([&it.name]).any(|it| name.eq_ignore_ascii_case(it))
        };
        all.iter().find(is_named).copied()
    }
}
