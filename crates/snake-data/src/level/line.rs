//! One line of a level file, which knows its number so that an error can name it.

use std::fmt;

use anyhow::{Error, anyhow};

use crate::text;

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

    /// Its key and value, if it has `=` or `:` between them.
    pub fn entry(&self) -> Option<Entry> {
        let (key, value) = self.text.split_once(['=', ':'])?;
        Some(Entry { key: key.trim().to_lowercase(), value: text::plain(value) })
    }

    /// Whether it has a colon where a key has `=`, and is no list of twists.
    pub fn is_sentence(&self) -> bool {
        let is_list =
            |entry: Entry| entry.is_twists() && !entry.value.replace(", ", ",").contains(' ');
        self.text.contains(':') && !self.text.contains('=') && !self.entry().is_some_and(is_list)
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

pub(super) struct Entry {
    /// In lower case.
    pub key: String,
    pub value: String,
}

impl Entry {
    pub fn is_twists(&self) -> bool {
        matches!(self.key.as_str(), "twists" | "twist")
    }

    pub fn without_comment(&self) -> &str {
        self.value.split([';', '#']).next().unwrap_or_default().trim()
    }

    pub fn first_word(&self) -> &str {
        self.without_comment().split(' ').next().unwrap_or_default()
    }
}
