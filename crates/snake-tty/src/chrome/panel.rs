//! A panel: its box, its rows, and the preview of a board beside them.

use snake_core::view::{self, Thumbnail};
use snake_core::{Columns, Field, ItemId, Panel, Point, Rect, Role, Row, RowKind, Size};

use super::{GAP, title_in_frame};
use crate::field::Painter;
use crate::glyph::Charset;
use crate::grid::{Cell, Grid, Pen};

/// The columns on each side of a row's text: the border, the cursor and a blank.
const MARGIN: i32 = 3;
/// The columns and rows for a preview, which hold any built-in level at one dot a cell.
const PREVIEW: Size = Size::new(42, 11);
/// On a narrower screen a preview would leave the rows unreadable.
const MIN_WIDTH_FOR_PREVIEW: i32 = 56;
/// The columns that a row keeps for its label and value, before any details.
const MIN_TEXT: i32 = 18;

/// A longer list scrolls.
const MAX_ROWS: usize = 22;

/// Draws `panel`, and returns where it is. `None` if only its title is shown, in the frame.
pub(crate) fn panel(grid: &mut Grid, painter: &Painter, panel: &Panel) -> Option<Rect> {
    let charset = grid.charset;
    let mut columns = Columns::of(panel, GAP, |text| charset.width(text));
    let row_width = |row: &Row| {
        charset.width(&row.label) + GAP + charset.width(&value(row, charset)) + columns.width(row)
    };
    let widest = panel
        .rows
        .iter()
        .map(row_width)
        .chain([charset.width(&panel.title), panel.width as i32])
        .max();
    let picture =
        if grid.size.width >= MIN_WIDTH_FOR_PREVIEW { panel.preview.as_ref() } else { None };
    let preview = if picture.is_some() { PREVIEW } else { Size::default() };
    // The first and last rows are left to the status line and the hint.
    let screen = Rect::from(grid.size).grown(0, -1);
    let rows = (panel.rows.len().clamp(panel.height, MAX_ROWS.max(panel.height)) as i32)
        .max(preview.height);
    // On a low screen, the note loses the blank row above it.
    let note_rows = if panel.note.is_empty() {
        0
    } else if screen.size.height < 12 {
        1
    } else {
        2
    };
    let size = Size::new(widest.unwrap_or(0) + 2 * MARGIN + preview.width, rows + 2 + note_rows);

    let cover = |cells| painter.layout.cover_in_view(cells);
    let Some(rect) =
        view::place_panel(painter.scene, panel, size, screen, painter.layout.cells, cover)
    else {
        title_in_frame(grid, &panel.title, panel.role, painter.frame_rect());
        return None;
    };
    draw_box(grid, panel, rect);
    let inner = rect.grown(-1, -1);
    if note_rows > 0 {
        let line = Rect::new(inner.origin.x, inner.bottom() - 1, inner.size.width, 1);
        grid.centred(
            line,
            &charset.shorten(&panel.note, line.size.width),
            Pen::new(Role::Dim, Role::Panel),
        );
    }

    let mut list =
        Rect { size: Size::new(inner.size.width, (inner.size.height - note_rows).max(1)), ..inner };
    if let Some(field) = picture {
        let width = PREVIEW.width.min(list.size.width / 2 + (list.size.width - 30).max(0) / 2);
        list.size.width -= width;
        draw_preview(grid, field, Rect::new(list.right(), list.origin.y, width, list.size.height));
    }
    columns.fit(list.size.width - 2 * (MARGIN - 1) - MIN_TEXT.min(panel.width as i32 / 2));
    let visible = panel.visible_rows(list.size.height as usize);
    let more = Pen::new(Role::Accent, Role::Panel);
    if visible.start > 0 {
        grid.put(Point::new(rect.origin.x + 2, rect.origin.y), more.cell(charset.pick('▲', '^')));
    }
    if visible.end < panel.rows.len() && panel.scroll_to.is_some() {
        grid.put(
            Point::new(rect.origin.x + 2, rect.bottom() - 1),
            more.cell(charset.pick('▼', 'v')),
        );
    }
    for (y, index) in (list.origin.y..).zip(visible) {
        let line = Rect::new(list.origin.x, y, list.size.width, 1);
        draw_row(grid, &panel.rows[index], panel.selected == Some(index), &columns, line);
    }
    Some(rect)
}

fn draw_box(grid: &mut Grid, panel: &Panel, rect: Rect) {
    let border = grid.charset.pick(
        ['┌', '─', '┐', '│', ' ', '│', '└', '─', '┘'],
        ['+', '-', '+', '|', ' ', '|', '+', '-', '+'],
    );
    grid.fill(rect, Pen::new(Role::Text, Role::Panel).cell(' '));
    grid.outline(rect, border, Pen::new(Role::Dim, Role::Panel));
    grid.centred(rect, &format!(" {} ", panel.title), Pen::new(panel.role, Role::Panel).bold());
}

/// The value and the details keep their room, and a label that is too long is cut short.
fn draw_row(grid: &mut Grid, row: &Row, selected: bool, columns: &Columns, line: Rect) {
    let (charset, y) = (grid.charset, line.origin.y);
    let mut pen = Pen::new(row.role, Role::Panel);
    if selected {
        pen = Pen::new(Role::Accent, Role::Panel).reverse();
        grid.fill(line, pen.cell(' '));
        grid.put(line.origin, pen.cell(charset.pick('►', '>')));
    }
    let text = line.grown(1 - MARGIN, 0);
    for (detail, end) in columns.ends(row, text.right()) {
        grid.text(Point::new(end - charset.width(detail), y), end, detail, pen);
    }
    let (value, end) = (value(row, charset), text.right() - columns.width(row));
    let start = (end - charset.width(&value)).max(text.origin.x + text.size.width / 4);
    let is_gold = row.rating.is_some_and(|rating| rating.earned > 0) && !selected;
    grid.text(
        Point::new(start, y),
        end,
        &value,
        if is_gold { Pen { fg: Role::Bonus, ..pen } } else { pen },
    );
    let label_end = if value.is_empty() { line.right() } else { start - 1 };
    grid.text(text.origin, label_end, &charset.shorten(&row.label, label_end - text.origin.x), pen);

    grid.targets.add(line, row.id);
    if row.kind == RowKind::Choice {
        grid.targets.add(Rect::new(start - 1, y, 3, 1), row.id.and_then(ItemId::previous));
    }
}

/// A row's value, with the marks that show what can be done to it.
fn value(row: &Row, charset: Charset) -> String {
    if let Some(rating) = row.rating {
        return charset.stars(rating);
    }
    match row.kind {
        RowKind::Choice => format!("< {} >", row.value),
        RowKind::Page => format!("{} {}", row.value, charset.pick('»', '>')),
        RowKind::Input => format!("{}_ ", row.value),
        _ => row.value.clone(),
    }
}

/// Draws `field` whole in the middle of `area`, with its border, at one dot a cell or fewer.
fn draw_preview(grid: &mut Grid, field: &Field, area: Rect) {
    let thumbnail = Thumbnail::new(field, Size::new(area.size.width - 2, 2 * area.size.height - 2));
    let dots = thumbnail.size();
    let rect = area.centred(Size::new(dots.width + 2, (dots.height + 3) / 2));
    let role = |at: Point| match at {
        _ if dots.contains(at) => Role::of(thumbnail.tile(at)),
        _ if at.y > dots.height => Role::Panel,
        // Where the board wraps, its border is dotted.
        _ if field.wraps() && (at.x + at.y) % 2 == 0 => Role::Floor,
        _ => Role::Wall,
    };
    for at in rect.size.points() {
        let [upper, lower] = [-1, 0].map(|dy| role(Point::new(at.x - 1, 2 * at.y + dy)));
        let colour = if upper.is_background() { lower } else { upper };
        let cell = match (upper.is_background(), lower.is_background()) {
            _ if grid.charset.has_symbols() && upper != lower => Cell::of_dots(upper, lower),
            (true, true) => Pen::new(Role::Text, Role::Floor).cell(' '),
            (false, true) => Pen::new(colour, Role::Floor).cell('"'),
            (true, false) => Pen::new(colour, Role::Floor).cell('.'),
            (false, false) => Pen::new(colour, Role::Floor).cell(grid.charset.pick('█', '#')),
        };
        grid.put(rect.origin + at, cell);
    }
}
