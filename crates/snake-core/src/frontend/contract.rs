//! The two traits that a frontend implements. The host calls them; they never call the game.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use crate::{Event, Scene, Size};

/// Shows scenes.
///
/// The value owns its device from the moment that it is made, and **gives it back in `Drop`**, as
/// it found it. The app drops it on every way out, signals and panics included, and prints
/// messages only afterwards. A frontend registers no signal handler and never exits the process.
///
/// **It may start threads**, such as one that reads a device into a channel, and need not join
/// them. Every method of both traits is called on the thread that opened the frontend.
pub trait Renderer {
    /// Shows `scene`, which is complete: nothing of an earlier one may stay visible.
    ///
    /// Any scene may follow any other, with another board or theme, or be the same again. This is
    /// called first before any [`Input::poll`], then after each batch of events and each move.
    /// It must not wait for a frame or for input.
    ///
    /// A screen that is too small is no error: show the scene's
    /// [`size_notice`](Scene::size_notice), and return [`Drawn::TooSmall`]. Nor is an output that
    /// is gone, such as a closed pipe or window: return [`Drawn::Closed`]. An error saves the game
    /// too, but is printed, and the exit status is 1.
    fn draw(&mut self, scene: &Scene) -> Result<Drawn>;

    /// The largest board that would be wholly in view now, for a mode that takes all the room.
    ///
    /// With the default, `None`, such a mode gets [`DEFAULT_ROOM`].
    fn room(&self) -> Option<Size> {
        None
    }

    /// The largest board that would be wholly in view now, in the smallest cells that it draws.
    /// Several players are warned of a board that is larger. The default is the [`room`](Self::room).
    fn widest_view(&self) -> Option<Size> {
        self.room()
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

    /// What is on the screen now, as any bytes that differ when the picture does: its text, or
    /// its pixels. The game never asks for it. `snake_app::check::renderer` needs it.
    fn snapshot(&self) -> Option<Vec<u8>> {
        None
    }
}

/// The [room](Renderer::room) of a renderer that states none: that of an 80x24 terminal.
pub const DEFAULT_ROOM: Size = Size::new(38, 20);

/// What became of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawn {
    /// It is on the screen, and stays right until the game changes.
    Done,
    /// It is on the screen and in motion: draw again, this long after this frame was due.
    Again(Duration),
    /// It did not fit. The game stands still until one does; report [`Event::Resized`] to retry.
    TooSmall,
    /// The device takes no output for now, like a terminal whose flow is stopped. The game stands
    /// still, and the app tries again by itself.
    Blocked,
    /// The output is gone for good. The game is saved and ends, as after [`Event::Quit`].
    Closed,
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

    /// A way to end [`poll`](Self::poll)'s wait from another thread. It is asked for once.
    ///
    /// The app uses it when a signal arrives or a file has been read, and so a paused game can
    /// sleep for good. Without one, no `timeout` is longer than a tenth of a second.
    fn waker(&mut self) -> Option<Waker> {
        None
    }
}

/// Makes the current call of [`Input::poll`] return soon or, if there is none, the next one.
///
/// ```
/// # use snake_core::{Event, Waker};
/// // `poll` waits on `events`, and returns what it receives.
/// let (sender, events) = std::sync::mpsc::channel::<Option<Event>>();
/// let waker = Waker::new(move || _ = sender.send(None));
/// waker.wake();
/// assert_eq!(events.recv(), Ok(None));
/// ```
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    /// A waker that calls `wake`: on an ordinary thread, never in a signal handler, and possibly
    /// after the frontend is dropped.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    /// Ends the wait.
    pub fn wake(&self) {
        (self.0)();
    }
}

impl fmt::Debug for Waker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Waker")
    }
}

/// One value that owns a terminal or a window. Anything that is both halves is one.
pub trait Frontend: Renderer + Input {}

impl<T: Renderer + Input> Frontend for T {}
