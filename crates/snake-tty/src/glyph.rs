//! Text as what a terminal puts in its cells: characters with their accents, one or two columns wide.

use std::fmt::{self, Write};

use snake_core::{Letters, Rating};
use unicode_width::UnicodeWidthChar;

use crate::Repertoire;

/// The combining marks that are kept on one character.
const MAX_MARKS: usize = 2;

/// A character with its combining marks. It is never a control character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    base: char,
    marks: [Option<char>; MAX_MARKS],
}

impl Glyph {
    /// What stands in the second column of a wide glyph. It is never sent.
    pub(crate) const COVERED: Self = Self::new('\0');
    pub(crate) const SPACE: Self = Self::new(' ');

    pub(crate) const fn new(base: char) -> Self {
        Self { base, marks: [None; MAX_MARKS] }
    }

    /// Whether it is a blank.
    pub fn is_space(self) -> bool {
        self == Self::SPACE
    }

    /// Whether every terminal moves its cursor by just one column for it.
    pub fn is_simple(self) -> bool {
        self.marks[0].is_none() && self.width() == 1
    }

    pub(crate) fn width(self) -> i32 {
        // Nothing before the Korean letters is wide, and most glyphs come before them.
        if self.base >= '\u{1100}' && self.base.width() == Some(2) { 2 } else { 1 }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.base)?;
        self.marks.iter().flatten().try_for_each(|&mark| f.write_char(mark))
    }
}

/// The characters that may be used.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Charset {
    pub repertoire: Repertoire,
    /// The theme's own letters, if it has any. Such a theme is all ASCII.
    pub letters: Option<Letters>,
}

impl Charset {
    /// Whether blocks, lines and symbols may be drawn with.
    pub fn has_symbols(self) -> bool {
        self.repertoire == Repertoire::Unicode && self.letters.is_none()
    }

    /// Whichever of the two it allows.
    pub fn pick<T>(self, symbol: T, ascii: T) -> T {
        if self.has_symbols() { symbol } else { ascii }
    }

    /// `text` as glyphs that it allows. Any other character becomes `?`.
    pub fn glyphs(self, text: &str) -> Vec<Glyph> {
        let mut glyphs: Vec<Glyph> = Vec::new();
        for c in text.chars() {
            if c.width() != Some(0) {
                glyphs.push(Glyph::new(self.stand_in(c)));
            } else if let Some(last) = glyphs.last_mut()
                && let Some(free) = last.marks.iter_mut().find(|mark| mark.is_none())
                && self.has_symbols()
                && !is_format_character(c)
            {
                *free = Some(c);
            }
        }
        glyphs
    }

    /// The columns that `text` takes.
    pub fn width(self, text: &str) -> i32 {
        if text.is_ascii() {
            return text.len() as i32;
        }
        self.glyphs(text).into_iter().map(Glyph::width).sum()
    }

    pub fn stars(self, rating: Rating) -> String {
        rating.spelled(self.pick('★', '*'), self.pick('☆', '.'))
    }

    /// `text`, cut short with an ellipsis if it takes more than `columns`.
    pub fn shorten(self, text: &str, columns: i32) -> String {
        snake_core::shorten(text, columns, self.pick("…", ".."), |text| self.width(text))
    }

    fn stand_in(self, c: char) -> char {
        let allows_wide = self.repertoire != Repertoire::Ascii && self.letters.is_none();
        match c.width() {
            Some(1) if c.is_ascii() => self.letters.map_or(c, |letters| letters.in_text(c)),
            Some(1) if self.has_symbols() => c,
            Some(2) if allows_wide => c,
            _ => '?',
        }
    }
}

/// Joiners, direction marks and variation selectors. Terminals disagree on what they do to a line.
fn is_format_character(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..)
}
