//! How a frontend presents itself to the host, before it has opened anything.

use anyhow::Result;

use crate::{Frontend, Size};

/// A frontend's name and constructor. Make one with [`Launcher::new`].
#[derive(Clone, Copy, Debug)]
pub struct Launcher {
    /// What `--frontend` takes.
    pub name: &'static str,
    /// Other names that `--frontend` takes.
    pub aliases: &'static [&'static str],
    /// Takes the device. It is called before the app starts any thread, so it may set the locale
    /// or the environment for a C library.
    pub open: fn(&Opening) -> Result<Box<dyn Frontend>>,
    /// Says why it cannot work here, without touching the device. The first frontend that passes
    /// and opens is the default.
    pub check: fn() -> Result<()>,
    /// What `check` looks for, to end the sentence "It would work with ...".
    pub needs: &'static str,
    /// What it does with the console, which decides where the result lines go.
    pub console: Console,
}

impl Launcher {
    /// A frontend that works anywhere and may use the console. Set other fields with `..`.
    pub const fn new(name: &'static str, open: fn(&Opening) -> Result<Box<dyn Frontend>>) -> Self {
        Self { name, aliases: &[], open, check: || Ok(()), needs: "", console: Console::Borrowed }
    }
}

/// What a frontend does with standard output and error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Console {
    /// It draws there, as in a terminal. Results are printed once it is dropped.
    Borrowed,
    /// It leaves them alone, as a window does. The controls and each result are printed at once.
    Unused,
    /// Standard output carries its own data, such as frames. Results go to standard error.
    OwnsStdout,
}

/// What a frontend may want to know before its first scene, such as to size a window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    /// The first board; `None` if it will take all the [room](crate::Renderer::room) there is.
    pub board: Option<Size>,
    /// The side of a cell in pixels, where the mode asks for one.
    pub cell_pixels: Option<i32>,
}
