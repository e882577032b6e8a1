//! One line of a level file, which knows its number so that an error can name it.

use std::fmt;

use anyhow::{Error, anyhow};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn split(text: &'a str) -> Vec<Self> {
        (1..).zip(text.lines()).map(|(number, text)| Self { number, text }).collect()
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.text.trim().eq_ignore_ascii_case(keyword)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The columns of white space before its first character.
    pub fn indent(&self) -> usize {
        self.text.chars().take_while(|c| c.is_whitespace()).count()
    }

    /// The columns up to its last character that is not white space.
    pub fn width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    pub fn error(&self, cause: impl fmt::Display) -> Error {
        anyhow!("line {}: {cause}", self.number)
    }
}
