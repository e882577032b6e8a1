//! Reads the rows between `start` and `end`: finds the grid among the white space, then its walls.

use anyhow::Result;
use snake_core::{Arena, Point, Rules, Size};

use super::line::Line;
use super::marks::Marks;

/// `#`, and what people draw walls with in an editor that has more than ASCII.
const WALLS: [char; 5] = ['#', '█', '▓', '■', '＃'];
/// So many rows side by side can be a room that is built out from the border.
const ROOM_ROWS: usize = 3;

/// The part of the rows that is the grid, ring included.
struct Bounds<'a, 'b> {
    rows: &'b [Line<'a>],
    /// The first column, from 0.
    left: usize,
    /// The first column past it.
    right: usize,
}

/// Reads the `rows` after the line `start` into `arena`. Returns the line that the snake starts on.
pub(super) fn read<'a>(
    arena: &mut Arena,
    marks: &mut Marks<'a>,
    start: Line<'a>,
    rows: &[Line<'a>],
) -> Result<Line<'a>> {
    let rows: Vec<Line> = rows.iter().filter_map(without_comment).collect();
    check_row_ends(&rows)?;
    let walls = wall_characters(&rows);
    let Bounds { rows, left, right } = find_bounds(start, &rows, &walls);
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
                '@' if !arena.size.contains(at) => {
                    return Err(row.error("the `@` is on the border; move it inside"));
                }
                _ if walls.contains(&c) && !arena.size.contains(at) => {}
                _ if walls.contains(&c) => arena.walls.push(at),
                '@' if arena.start.is_some() => {
                    return Err(
                        row.error(format!("a second `@`, after line {}", start_line.number))
                    );
                }
                '@' => {
                    arena.start = Some(at);
                    start_line = *row;
                }
                _ => marks.note(c, at, *row),
            }
        }
    }
    Ok(start_line)
}

/// `row` up to a `;` that starts it or follows its last wall. `None` if it is all comment.
fn without_comment<'a>(row: &Line<'a>) -> Option<Line<'a>> {
    let Some((before, _)) = row.text.split_once(';') else { return Some(*row) };
    if before.trim().is_empty() && !row.text.trim_end().ends_with(WALLS) {
        return None;
    }
    let after_border = before.trim_end().ends_with(WALLS) && !row.text.trim_end().ends_with(WALLS);
    Some(if after_border { Line { text: before.trim_end(), ..*row } } else { *row })
}

/// What is wall. A grid without any of [`WALLS`] may have its border in other characters, such as
/// `X` or `+-|`, and then those are its walls too.
fn wall_characters(rows: &[Line]) -> Vec<char> {
    let drawn: Vec<&str> =
        rows.iter().map(|row| row.text.trim()).filter(|row| !row.is_empty()).collect();
    let [top, inner @ .., bottom] = drawn.as_slice() else { return WALLS.into() };
    let sides =
        inner.iter().flat_map(|row| [row.chars().next(), row.chars().next_back()]).flatten();
    let mut border: Vec<char> = top.chars().chain(bottom.chars()).chain(sides).collect();
    border.sort_unstable();
    border.dedup();

    let has_usual_walls = drawn.iter().any(|row| row.contains(WALLS));
    let is_closed = !border.iter().any(|c| [' ', '.', '@'].contains(c));
    let has_floor = inner.iter().any(|row| row.contains(|c| c != '@' && !border.contains(&c)));
    if !has_usual_walls && is_closed && has_floor { border } else { WALLS.into() }
}

/// A row that sticks out would widen the grid, and turn the border of all other rows into wall.
/// A line of words among the rows would become a row.
fn check_row_ends(rows: &[Line]) -> Result<()> {
    let drawn: Vec<&Line> = rows.iter().filter(|row| !row.is_blank()).collect();
    let ends_in_wall = |row: &Line| row.text.trim_end().ends_with(WALLS);
    let ending_at =
        |width: usize| drawn.iter().filter(|row| row.width() == width && ends_in_wall(row)).count();
    // The border is where most rows end.
    let mut ends = drawn.iter().take(ROOM_ROWS).map(|row| row.width());
    let Some(border) = ends.find(|&width| 2 * ending_at(width) > drawn.len()) else {
        return Ok(());
    };

    for run in drawn.chunk_by(|a, b| (a.width() > border) == (b.width() > border)) {
        let row = run[0];
        if row.width() > border && run.len() < ROOM_ROWS {
            let end = row.width();
            return Err(row.error(format!(
                "this row ends at column {end} and the border is at {border}; line them up"
            )));
        }
    }
    let has_words = |row: &Line| {
        row.text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2)
    };
    match drawn.iter().find(|row| !ends_in_wall(row) && has_words(row)) {
        Some(row) => {
            Err(row.error("this is text, not a row of the grid; start a comment here with `;`"))
        }
        None => Ok(()),
    }
}

/// Around a drawn border, white space is layout. Without one it may be the ring itself.
fn find_bounds<'a, 'b>(start: Line, rows: &'b [Line<'a>], walls: &[char]) -> Bounds<'a, 'b> {
    let drawn = || rows.iter().filter(|row| !row.is_blank());
    let left = drawn().map(Line::indent).min().unwrap_or(0);
    let right = drawn().map(Line::width).max().unwrap_or(0);
    let is_edge = |row: &Line| row.indent() == left && row.text.trim_start().starts_with(walls);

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
