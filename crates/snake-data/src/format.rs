//! What all stored formats share: the version that each carries, and TOML errors with their line.

use std::fmt;
use std::ops::Range;

use anyhow::{Result, anyhow};
use toml_edit::Document;

/// The error for a file that a later release wrote. Such a file is never changed.
#[derive(Debug)]
pub struct NewerFormat {
    found: u32,
    known: u32,
}

impl fmt::Display for NewerFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { found, known } = self;
        write!(f, "format {found} is from a newer version of snake (this one knows {known}), ")?;
        write!(f, "so the file is left untouched; upgrade to use it")
    }
}

impl std::error::Error for NewerFormat {}

/// Fails if a file's format, `found`, is past the `known` one.
pub(crate) fn check_version(found: u32, known: u32) -> Result<(), NewerFormat> {
    if found > known { Err(NewerFormat { found, known }) } else { Ok(()) }
}

/// Parses TOML whose `format` is at most `known`. An error names the line.
pub(crate) fn parse_toml(text: &str, known: u32) -> Result<Document<&str>> {
    let document = Document::parse(text).map_err(|error| {
        anyhow!("line {}: {}", line_of(text, error.span()), error.message().trim())
    })?;
    let format = document.get("format").and_then(|format| format.as_integer()).unwrap_or(0);
    check_version(format.clamp(0, u32::MAX.into()) as u32, known)?;
    Ok(document)
}

/// The number, from 1, of the line where `span` starts.
pub(crate) fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let start = span.map_or(0, |span| span.start);
    1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count()
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
