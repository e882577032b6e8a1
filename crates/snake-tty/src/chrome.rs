//! Draws the words around the field: the status line, the hint and the panel.

use snake_core::{Hint, HintKind, Panel, Point, Rect, Role, Row, RowKind, Scene, Size, view};

use crate::grid::{Grid, Pen};
use crate::layout::SMALLEST;

/// Columns between two figures of the status line.
const GAP: i32 = 2;
/// Columns between two hints.
const HINT_GAP: i32 = 3;

/// Draws the status line above `frame` and the hint below it, both clear of `panel`.
pub(crate) fn lines(grid: &mut Grid, scene: &Scene, frame: Rect, panel: Option<Rect>) {
    let panel = panel.unwrap_or(frame);
    let (top, bottom) = (frame.origin.y.min(panel.origin.y), frame.bottom().max(panel.bottom()));
    let screen = Rect::from(grid.size);
    let figures: Vec<String> = scene.status.iter().map(|stat| stat.value.to_string()).collect();
    let stats = || scene.status.iter().zip(&figures);
    let needed: usize = stats().map(|(stat, figure)| stat.label.len() + 1 + figure.len()).sum();
    let needed = needed as i32 + GAP * (figures.len() as i32 - 1);
    let width = needed.max(frame.size.width - 2).min(screen.size.width);
    let line = screen.centred(Size::new(width, 1));
    let (mut at, end) = (Point::new(line.origin.x, top - 1), line.right());
    let dim = Pen::new(Role::Dim, Role::Backdrop);
    for (stat, figure) in stats() {
        if at.x + (stat.label.len() + figure.len()) as i32 >= end {
            break;
        }
        at.x = grid.text(at, end, stat.label, dim) + 1;
        at.x = grid.text(at, end, figure, Pen::new(stat.role, Role::Backdrop).bold()) + GAP;
    }
    let caption = end - grid.charset.width(scene.caption);
    if caption >= at.x {
        grid.text(Point::new(caption, at.y), end, scene.caption, dim);
    }
    hints(grid, scene.hints, bottom);
}

/// Draws as many of `hints` as fit in the middle of the row `y`.
fn hints(grid: &mut Grid, hints: &[Hint], y: i32) {
    let mut width = -HINT_GAP;
    let mut count = 0;
    for hint in hints {
        let with_it = width + HINT_GAP + grid.charset.width(&hint.to_string());
        if with_it > grid.size.width && count > 0 {
            break;
        }
        (width, count) = (with_it, count + 1);
    }
    let (mut at, end) = (Point::new((grid.size.width - width).max(0) / 2, y), grid.size.width);
    for hint in &hints[..count] {
        if !hint.key.is_empty() {
            at.x = grid.text(at, end, &hint.key, Pen::new(Role::Text, Role::Backdrop)) + 1;
        }
        let role = if hint.kind == HintKind::Error { Role::Danger } else { Role::Dim };
        at.x = grid.text(at, end, &hint.label, Pen::new(role, Role::Backdrop)) + HINT_GAP;
    }
}

/// Draws `panel` where it leaves `keep_clear` in view, and returns where that is.
pub(crate) fn panel(grid: &mut Grid, panel: &Panel, keep_clear: [Rect; 3]) -> Rect {
    let charset = grid.charset;
    let columns = panel.detail_widths(|text| charset.width(text));
    let rows = panel.rows.iter().map(|row| {
        let details: i32 = columns[..row.details.len()].iter().map(|width| GAP + width).sum();
        charset.width(&row.label) + GAP + charset.width(&value(row, false)) + details
    });
    let widest = rows.chain([charset.width(&panel.title), panel.width as i32]).max().unwrap_or(0);
    let note_rows = if panel.note.is_empty() { 0 } else { 2 };
    // The first and last rows are left to the status line and the hint.
    let screen = Rect::from(grid.size).grown(0, -1);
    let size = Size::new(widest + 6, panel.rows.len() as i32 + 2 + note_rows);
    let rect = view::place(size, screen, keep_clear);

    let pen = |fg: Role| Pen::new(fg, Role::Panel);
    let border = charset.pick(
        ['┌', '─', '┐', '│', ' ', '│', '└', '─', '┘'],
        ['+', '-', '+', '|', ' ', '|', '+', '-', '+'],
    );
    grid.fill(rect, pen(Role::Text).cell(' '));
    grid.outline(rect, border, pen(Role::Dim));
    grid.centred(rect, &format!(" {} ", panel.title), pen(panel.role).bold());

    let inner = rect.grown(-1, -1);
    let line = |nth: i32| Rect::new(inner.origin.x, inner.origin.y + nth, inner.size.width, 1);
    let visible = panel.visible_rows((inner.size.height - note_rows).max(1) as usize);
    let more = [
        (visible.start > 0, rect.origin.y, charset.pick('▲', '^')),
        (visible.end < panel.rows.len(), rect.bottom() - 1, charset.pick('▼', 'v')),
    ];
    for (_, y, mark) in more.into_iter().filter(|&(hidden, ..)| hidden) {
        grid.put(Point::new(rect.right() - 3, y), pen(Role::Accent).cell(mark));
    }
    for (nth, index) in (0..).zip(visible) {
        let (row, line) = (&panel.rows[index], line(nth));
        let mut pen = pen(row.role);
        if panel.selected == Some(index) {
            pen = Pen::new(Role::Accent, Role::Panel).reverse();
            grid.fill(line, pen.cell(' '));
            grid.put(line.origin, pen.cell(charset.pick('►', '>')));
        }
        let text = line.grown(-2, 0);
        let label_end = grid.text(text.origin, text.right(), &row.label, pen);
        let mut right = text.right();
        let mut write = |text: &str, right: i32| {
            let x = (right - charset.width(text)).max(label_end + 1);
            grid.text(Point::new(x, line.origin.y), right, text, pen);
        };
        for (detail, width) in row.details.iter().zip(&columns).rev() {
            write(detail, right);
            right -= width + GAP;
        }
        write(&value(row, panel.selected == Some(index)), right);
    }
    if note_rows > 0 {
        grid.centred(line(inner.size.height - 1), &panel.note, pen(Role::Dim));
    }
    rect
}

/// A row's value, with the marks that show what can be done to it.
fn value(row: &Row, selected: bool) -> String {
    match row.kind {
        RowKind::Choice if selected => format!("< {} >", row.value),
        RowKind::Choice => format!("  {}  ", row.value),
        RowKind::Input => format!("{}_ ", row.value),
        _ => row.value.clone(),
    }
}

/// Says what size is needed, in words short enough for nearly any terminal.
pub(crate) fn too_small(grid: &mut Grid, [title, needs]: [&str; 2]) {
    let lines = [title, needs, &SMALLEST.to_string()];
    let first = (grid.size.height - 3).div_euclid(2).max(grid.size.height.min(3) - 3);
    for (y, text) in (first..).zip(lines) {
        grid.centred(Rect::new(0, y, grid.size.width, 1), text, Grid::BLANK.pen);
    }
}
