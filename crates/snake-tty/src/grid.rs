//! A screenful of characters, and the ways to write on it.

use snake_core::{Letters, Point, Rect, Role, Size};
use unicode_width::UnicodeWidthChar;

/// One character position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub glyph: char,
    pub pen: Pen,
}

/// A look, in the theme's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pen {
    pub fg: Role,
    pub bg: Role,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    Bold,
    Reverse,
}

impl Pen {
    pub const fn new(fg: Role, bg: Role) -> Self {
        Self { fg, bg, emphasis: Emphasis::Plain }
    }

    pub fn bold(self) -> Self {
        Self { emphasis: Emphasis::Bold, ..self }
    }

    pub fn reverse(self) -> Self {
        Self { emphasis: Emphasis::Reverse, ..self }
    }

    pub const fn cell(self, glyph: char) -> Cell {
        Cell { glyph, pen: self }
    }
}

/// The characters that may be used.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Charset {
    pub unicode: bool,
    /// The theme's own letters, if it has any.
    pub letters: Option<Letters>,
}

impl Charset {
    /// Whichever of the two it allows.
    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.unicode { unicode } else { ascii }
    }

    /// `text` as characters that it allows, one column each.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = char> {
        text.chars().filter_map(move |c| match c.width() {
            Some(0) => None,
            Some(1) if self.unicode || c.is_ascii() => {
                Some(self.letters.map_or(c, |letters| letters.in_text(c)))
            }
            _ => Some('?'),
        })
    }

    pub fn width(self, text: &str) -> i32 {
        self.glyphs(text).count() as i32
    }
}

pub(crate) struct Grid {
    pub size: Size,
    pub cells: Vec<Cell>,
    pub charset: Charset,
}

impl Grid {
    pub const BLANK: Cell = Pen::new(Role::Text, Role::Backdrop).cell(' ');

    pub fn new(size: Size, charset: Charset) -> Self {
        Self { size, cells: vec![Self::BLANK; size.area()], charset }
    }

    /// Sets a cell, if it is on the screen.
    pub fn put(&mut self, at: Point, cell: Cell) {
        if self.size.contains(at) {
            self.cells[self.size.index(at)] = cell;
        }
    }

    pub fn fill(&mut self, rect: Rect, cell: Cell) {
        rect.points().for_each(|at| self.put(at, cell));
    }

    /// Writes `text` from `at`, up to but not including the column `end`. Returns the next column.
    pub fn text(&mut self, at: Point, end: i32, text: &str, pen: Pen) -> i32 {
        let mut next = at.x;
        for (x, glyph) in (at.x..end).zip(self.charset.glyphs(text)) {
            self.put(Point::new(x, at.y), pen.cell(glyph));
            next = x + 1;
        }
        next
    }

    /// Writes `text` in the middle of the first row of `line`.
    pub fn centred(&mut self, line: Rect, text: &str, pen: Pen) {
        let gap = (line.size.width - self.charset.width(text)).max(0) / 2;
        self.text(line.origin + Point::new(gap, 0), line.right(), text, pen);
    }

    /// Draws the outermost cells of `rect` with nine `glyphs`, which picture it row by row.
    pub fn outline(&mut self, rect: Rect, glyphs: [char; 9], pen: Pen) {
        let (left, top) = (rect.origin.x, rect.origin.y);
        let (right, bottom) = (rect.right() - 1, rect.bottom() - 1);
        let third =
            |at: i32, first: i32, last: i32| usize::from(at > first) + usize::from(at == last);
        let rows = (left..=right).flat_map(|x| [Point::new(x, top), Point::new(x, bottom)]);
        let columns = (top..=bottom).flat_map(|y| [Point::new(left, y), Point::new(right, y)]);
        for at in rows.chain(columns) {
            self.put(at, pen.cell(glyphs[3 * third(at.y, top, bottom) + third(at.x, left, right)]));
        }
    }
}
