//! Reads the rows between `start` and `end`: finds the grid among the white space, then its walls.

use anyhow::Result;
use snake_core::{Arena, Point, Rules, Size};

use super::line::Line;

/// The part of the rows that is the grid, ring included.
struct Bounds<'a, 'b> {
    rows: &'b [Line<'a>],
    /// The first column, from 0.
    left: usize,
    /// The first column past it.
    right: usize,
}

/// Reads the `rows` after the line `start` into `arena`. Returns the line that the snake starts on.
pub(super) fn read<'a>(arena: &mut Arena, start: Line<'a>, rows: &[Line<'a>]) -> Result<Line<'a>> {
    check_row_ends(rows)?;
    let Bounds { rows, left, right } = find_bounds(start, rows);
    let grid = Size::new((right - left) as i32, rows.len() as i32);
    let largest = Size::new(*Rules::SIDES.end(), *Rules::SIDES.end());
    if !largest.holds(grid) {
        return Err(start.error(format!("the grid is {grid}; the limit is {largest}")));
    }
    if !grid.holds(Size::new(3, 3)) {
        return Err(start.error(format!("no room: a grid of {grid} is all border")));
    }
    arena.size = Size::new(grid.width - 2, grid.height - 2);

    let mut start_line = start;
    for (y, row) in (-1..).zip(rows) {
        for (x, c) in (-1..).zip(row.text.trim_end().chars().skip(left)) {
            let at = Point::new(x, y);
            match c {
                '\t' => return Err(row.error("a tab has no one width; use spaces")),
                _ if !arena.size.contains(at) => {}
                '#' => arena.walls.push(at),
                '@' if arena.start.is_some() => {
                    return Err(
                        row.error(format!("a second `@`, after line {}", start_line.number))
                    );
                }
                '@' => {
                    arena.start = Some(at);
                    start_line = *row;
                }
                _ => {}
            }
        }
    }
    Ok(start_line)
}

/// One stray space would widen the grid, and turn the border of all other rows into wall.
fn check_row_ends(rows: &[Line]) -> Result<()> {
    let drawn: Vec<&Line> = rows.iter().filter(|row| !row.is_blank()).collect();
    let Some(longest) = drawn.iter().max_by_key(|row| row.width()) else { return Ok(()) };
    let right = longest.width();
    for usual in right.saturating_sub(2)..right {
        let ends_there = |row: &&&Line| row.width() == usual && row.text.trim_end().ends_with('#');
        let all_others = drawn.iter().filter(ends_there).count() + 1 == drawn.len();
        if all_others && drawn.len() > 2 && longest.text.trim_end().ends_with('#') {
            return Err(longest.error(format!(
                "this row ends at column {right} and all others at {usual}; line them up"
            )));
        }
    }
    Ok(())
}

/// Around a drawn border, white space is layout. Without one it may be the ring itself.
fn find_bounds<'a, 'b>(start: Line, rows: &'b [Line<'a>]) -> Bounds<'a, 'b> {
    let drawn = || rows.iter().filter(|row| !row.is_blank());
    let left = drawn().map(Line::indent).min().unwrap_or(0);
    let right = drawn().map(Line::width).max().unwrap_or(0);
    let is_edge = |row: &Line| row.indent() == left && row.text.trim_start().starts_with('#');

    if let Some(top) = rows.iter().position(|row| !row.is_blank())
        && let Some(bottom) = rows.iter().rposition(|row| !row.is_blank())
    {
        if is_edge(&rows[top]) && rows[top].width() == right && is_edge(&rows[bottom]) {
            return Bounds { rows: &rows[top..=bottom], left, right };
        }
        if top == 0 {
            return Bounds { rows, left, right };
        }
    }
    // The top of the ring is blank, so the spaces give the size.
    let right = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    Bounds { rows, left: left.min(start.indent()), right }
}
