//! Lays out a scene's words in any unit. `measure` gives the width of a text in that unit.

use crate::{Hint, Panel, Rect, Row};

/// Those of `hints` that fit in `line`, each with its place. An earlier one gets its room first.
/// They are centred, with `gap` between them. The first is there even if it does not fit.
pub fn lay_out_hints(
    hints: &[Hint],
    line: Rect,
    gap: i32,
    measure: impl Fn(&Hint) -> i32,
) -> Vec<(&Hint, Rect)> {
    let mut placed = Vec::new();
    let mut x = 0;
    for hint in hints {
        let width = measure(hint);
        if x + width > line.size.width && !placed.is_empty() {
            continue;
        }
        placed.push((hint, Rect::new(x, line.origin.y, width, line.size.height)));
        x += width + gap;
    }
    let margin = (line.size.width - (x - gap)).max(0) / 2;
    for (_, place) in &mut placed {
        place.origin.x += line.origin.x + margin;
    }
    placed
}

/// How [`lay_out_hint_lines`] spaces things.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    /// The height of a hint.
    pub line_height: i32,
    /// Between two hints of a line.
    pub gap: i32,
    /// Between two lines.
    pub leading: i32,
}

/// As [`lay_out_hints`], over as many lines as `area` holds, from its top. Where there are several,
/// a message has one to itself.
pub fn lay_out_hint_lines(
    mut hints: &[Hint],
    area: Rect,
    spacing: Spacing,
    measure: impl Fn(&Hint) -> i32,
) -> Vec<(&Hint, Rect)> {
    let Spacing { line_height, gap, leading } = spacing;
    let lines = ((area.size.height + leading) / (line_height + leading)).max(1);
    let mut placed = Vec::new();
    for nth in 0..lines {
        let mut width = -gap;
        let fits = |(index, hint): &(usize, &Hint)| {
            width += measure(hint) + gap;
            *index == 0 || (width <= area.size.width && hint.id.is_some() && hints[0].id.is_some())
        };
        let count = if nth + 1 == lines {
            hints.len()
        } else {
            hints.iter().enumerate().take_while(fits).count()
        };
        let line = Rect::new(
            area.origin.x,
            area.origin.y + nth * (line_height + leading),
            area.size.width,
            line_height,
        );
        placed.extend(lay_out_hints(&hints[..count], line, gap, &measure));
        hints = &hints[count..];
    }
    placed
}

/// `text` if it fits in `room`, and else as much of it as fits with `ellipsis` after it.
pub fn shorten(text: &str, room: i32, ellipsis: &str, measure: impl Fn(&str) -> i32) -> String {
    if measure(text) <= room {
        return text.into();
    }
    let starts = text.char_indices().rev().map(|(end, _)| text[..end].trim_end().to_owned());
    starts.map(|start| start + ellipsis).find(|cut| measure(cut) <= room).unwrap_or_default()
}

/// The widths of a panel's columns of [`details`](Row::details).
#[derive(Clone, Debug)]
pub struct Columns {
    widths: Vec<i32>,
    gap: i32,
}

impl Columns {
    /// Each is as wide as its widest text, with `gap` before it.
    pub fn of(panel: &Panel, gap: i32, measure: impl Fn(&str) -> i32) -> Self {
        let mut widths = Vec::new();
        for row in &panel.rows {
            widths.resize(widths.len().max(row.details.len()), 0);
            for (width, detail) in widths.iter_mut().zip(&row.details) {
                *width = measure(detail).max(*width);
            }
        }
        Self { widths, gap }
    }

    /// Drops columns from the right until they take no more than `room`.
    pub fn fit(&mut self, room: i32) {
        while !self.widths.is_empty()
            && self.widths.iter().map(|width| self.gap + width).sum::<i32>() > room
        {
            self.widths.pop();
        }
    }

    /// What the details of `row` take, with the gaps before them.
    pub fn width(&self, row: &Row) -> i32 {
        self.widths.iter().take(row.details.len()).map(|width| self.gap + width).sum()
    }

    /// Each detail of `row` that is shown, and where it ends if the row ends at `right`.
    pub fn ends<'a>(&'a self, row: &'a Row, right: i32) -> impl Iterator<Item = (&'a str, i32)> {
        let mut end = right - self.width(row);
        row.details.iter().zip(&self.widths).map(move |(detail, width)| {
            end += self.gap + width;
            (detail.as_str(), end)
        })
    }
}
