//! Collects one frame's output, in as few bytes as it can, and sends it: a move in one write.

use std::fmt::Write as _;
use std::io::Write;

use anyhow::{Context, Result};
use crossterm::Command;
use crossterm::cursor::{MoveDown, MoveLeft, MoveRight, MoveTo, MoveUp};
use crossterm::style::{Attribute, SetAttribute};
use snake_core::{Point, Size};
use snake_tty::{Change, Colour, Flow, LINE_FEED_KEEPS_COLUMN, SAFE_WRITE, Style};

pub(crate) struct Frame {
    terminal: Box<dyn Write>,
    pub flow: Flow,
    text: String,
    /// How much of `text` the terminal has taken.
    sent: usize,
    /// Where the cursor is, if that is known.
    cursor: Option<Point>,
    style: Style,
}

impl Frame {
    pub fn new() -> Result<Self> {
        let terminal = snake_tty::output()?;
        Ok(Self {
            terminal,
            flow: Flow::default(),
            text: String::new(),
            sent: 0,
            cursor: None,
            style: Style::default(),
        })
    }

    pub fn queue(&mut self, command: impl Command) -> &mut Self {
        // Writing to a string cannot fail.
        let _ = command.write_ansi(&mut self.text);
        self
    }

    /// Goes back to the terminal's own style, and stops trusting the cursor.
    pub fn reset(&mut self) {
        self.queue(SetAttribute(Attribute::Reset));
        (self.cursor, self.style) = (None, Style::default());
    }

    pub fn put(&mut self, Change { at, glyph, mut style }: Change, screen: Size) {
        if glyph.is_space() && !style.reverse {
            (style.fg, style.bold) = (self.style.fg, self.style.bold);
        }
        self.move_to(at);
        self.restyle(style);
        let _ = write!(self.text, "{glyph}");
        // Terminals disagree on where the cursor is after the last column, and after some glyphs.
        let next = Point::new(at.x + 1, at.y);
        self.cursor = if screen.contains(next) && glyph.is_simple() { Some(next) } else { None };
    }

    /// Sends what has been queued. Returns false if the terminal is blocked; the rest then waits.
    pub fn send(&mut self) -> Result<bool> {
        for piece in self.text.as_bytes()[self.sent..].chunks(SAFE_WRITE) {
            if !self.flow.wait_until_ready() {
                return Ok(false);
            }
            self.sent += piece.len();
            self.terminal
                .write_all(piece)
                .and_then(|()| self.terminal.flush())
                .context("cannot write to the terminal")?;
        }
        self.text.clear();
        self.sent = 0;
        Ok(true)
    }

    fn move_to(&mut self, to: Point) {
        let near = |gap: &Point| matches!(gap.y, 0 | 1) || matches!(gap.x, -3..=0);
        let Some(gap) = self.cursor.map(|from| to - from).filter(near) else {
            self.queue(MoveTo(to.x as u16, to.y as u16));
            return;
        };
        match gap.y {
            0 => {}
            1..=3 if LINE_FEED_KEEPS_COLUMN => self.text.extend((0..gap.y).map(|_| '\n')),
            1.. => _ = self.queue(MoveDown(gap.y as u16)),
            ..0 => _ = self.queue(MoveUp(-gap.y as u16)),
        }
        match gap.x {
            -3..=0 => self.text.extend((gap.x..0).map(|_| '\x08')),
            1.. => _ = self.queue(MoveRight(gap.x as u16)),
            ..-3 => _ = self.queue(MoveLeft(-gap.x as u16)),
        }
    }

    /// One sequence for all that differs. Crossterm would send one for each, and knows the
    /// first sixteen colours only by numbers that an eight-colour terminal does not.
    fn restyle(&mut self, style: Style) {
        let old = std::mem::replace(&mut self.style, style);
        if old == style {
            return;
        }
        self.text.push_str("\x1b[");
        if style.bold != old.bold {
            self.text.push_str(if style.bold { "1;" } else { "22;" });
        }
        if style.reverse != old.reverse {
            self.text.push_str(if style.reverse { "7;" } else { "27;" });
        }
        for (base, old, new) in [(30, old.fg, style.fg), (40, old.bg, style.bg)] {
            let _ = match new {
                _ if new == old => continue,
                Colour::Default => write!(self.text, "{};", base + 9),
                Colour::Indexed(index @ ..8) => write!(self.text, "{};", base + index),
                Colour::Indexed(index @ ..16) => write!(self.text, "{};", base + 52 + index),
                Colour::Indexed(index) => write!(self.text, "{};5;{index};", base + 8),
                Colour::Rgb([r, g, b]) => write!(self.text, "{};2;{r};{g};{b};", base + 8),
            };
        }
        self.text.pop();
        self.text.push('m');
    }
}
