//! The format version that every stored file carries.

use std::fmt;

/// A file that a later release wrote. It is never changed.
#[derive(Debug)]
pub struct Newer {
    found: u32,
    known: u32,
}

/// Fails if a file's format, `found`, is past the `known` one.
pub fn check(found: u32, known: u32) -> Result<(), Newer> {
    if found > known { Err(Newer { found, known }) } else { Ok(()) }
}

impl fmt::Display for Newer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { found, known } = self;
        write!(f, "format {found} is from a newer version of snake (this one knows {known}), ")?;
        write!(f, "so the file is left untouched; upgrade to use it")
    }
}

impl std::error::Error for Newer {}
