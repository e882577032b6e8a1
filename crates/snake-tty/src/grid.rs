//! A screenful of characters, and the ways to write on it.

use snake_core::{Dir, Point, Rect, Role, Size, Targets};

use crate::glyph::{Charset, Glyph};

/// One character position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub glyph: Glyph,
    pub pen: Pen,
}

impl Cell {
    /// One dot above another.
    pub fn of_dots(upper: Role, lower: Role) -> Self {
        // A background stays the character's background, which may be the terminal's own.
        if upper == lower {
            Pen::new(upper, upper).cell(if upper.is_background() { ' ' } else { '█' })
        } else if upper.is_background() {
            Pen::new(lower, upper).cell('▄')
        } else {
            Pen::new(upper, lower).cell('▀')
        }
    }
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
        Cell { glyph: Glyph::new(glyph), pen: self }
    }
}

pub(crate) struct Grid {
    pub size: Size,
    pub cells: Vec<Cell>,
    pub charset: Charset,
    /// Where the hints and rows were drawn.
    pub targets: Targets,
}

impl Grid {
    pub const BLANK: Cell = Pen::new(Role::Text, Role::Backdrop).cell(' ');

    pub fn new(size: Size, charset: Charset) -> Self {
        Self { size, cells: vec![Self::BLANK; size.area()], charset, targets: Targets::default() }
    }

    /// Sets a cell, if it is on the screen. What is left of a wide glyph there becomes a blank.
    pub fn put(&mut self, at: Point, cell: Cell) {
        if !self.size.contains(at) {
            return;
        }
        let index = self.size.index(at);
        let old = std::mem::replace(&mut self.cells[index], cell);
        if old.glyph == Glyph::COVERED {
            self.cells[index - 1].glyph = Glyph::SPACE;
        } else if self.cells.get(index + 1).is_some_and(|next| next.glyph == Glyph::COVERED) {
            self.cells[index + 1].glyph = Glyph::SPACE;
        }
    }

    pub fn fill(&mut self, rect: Rect, cell: Cell) {
        rect.points().for_each(|at| self.put(at, cell));
    }

    /// Writes `text` from `at`, up to but not including the column `end`. Returns the next column.
    pub fn text(&mut self, at: Point, end: i32, text: &str, pen: Pen) -> i32 {
        let (mut x, end) = (at.x, end.min(self.size.width));
        for glyph in self.charset.glyphs(text) {
            if x + glyph.width() > end {
                break;
            }
            let first = Point::new(x, at.y);
            if glyph.width() == 2 && self.size.contains(first) {
                self.put(first.step(Dir::Right), pen.cell(' '));
                self.put(first, Cell { glyph, pen });
                self.cells[self.size.index(first) + 1].glyph = Glyph::COVERED;
            } else {
                self.put(first, Cell { glyph, pen });
            }
            x += glyph.width();
        }
        x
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
