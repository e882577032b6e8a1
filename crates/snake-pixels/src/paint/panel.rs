//! A panel: its card, its rows, and the preview of a board beside them.

use snake_core::view::{self, Thumbnail};
use snake_core::{
    Columns, Dir, Field, ItemId, Panel, Point, Rating, Rect, Role, Row, RowKind, Size,
};

use super::{Painter, Place, sprites};
use crate::canvas::{BLACK, Paint, Stroke, Vec2, rounded_distance};

// Measures, in units.
const PADDING: i32 = 24;
const TITLE: i32 = 58;
const ROW: i32 = 28;
const NOTE: i32 = 30;
const FOOT: i32 = 16;
const LETTERS: i32 = 23;
/// The width of an average letter of a row.
const LETTER: i32 = 9;
/// The room for an arrow beside a value.
const ARROW: i32 = 20;
const STAR: i32 = 23;
const PREVIEW_WIDTH: i32 = 410;
const PREVIEW_HEIGHT: i32 = 230;
const STACKED_BELOW: i32 = 600;
/// A longer list scrolls, so that the card does not fill the window.
const MAX_ROWS: usize = 16;

impl Painter<'_> {
    pub fn panel(&mut self, panel: &Panel) {
        let (layout, letters) = (self.layout, self.layout.unit.px(LETTERS));
        let px = |units| layout.unit.px(units);
        let width = |text: &str| self.font.width(text, letters);
        let mut columns = Columns::of(panel, px(PADDING), width);
        let row_width = |row: &Row| {
            width(&row.label)
                + px(PADDING)
                + row.rating.map_or(width(&row.value), |rating| px(STAR) * i32::from(rating.out_of))
                + px(ARROW) * arrows(row)
                + columns.width(row)
        };
        let widest = panel
            .rows
            .iter()
            .map(row_width)
            .chain([2 * width(&panel.title), px(LETTER * panel.width as i32)])
            .max();
        // On an upright screen the preview goes above the rows.
        let is_upright = self.canvas.size.width < px(STACKED_BELOW)
            && self.canvas.size.width < self.canvas.size.height;
        let preview = match panel.preview {
            Some(_) if is_upright => Size::new(0, px(PREVIEW_HEIGHT)),
            Some(_) => Size::new(px(PREVIEW_WIDTH), 0),
            None => Size::default(),
        };
        let row_height = self.row_height(panel);
        let foot = px(FOOT) + if panel.note.is_empty() { 0 } else { px(NOTE) };
        let rows = panel.rows.len().clamp(panel.height, MAX_ROWS.max(panel.height)) as i32;
        let size = Size::new(
            widest.unwrap_or(0) + 2 * px(PADDING) + preview.width,
            px(TITLE) + row_height * rows + foot + preview.height,
        );

        // A list for fingers takes the whole width of an upright screen.
        let size = if is_upright && row_height > px(ROW) {
            Size::new(self.canvas.size.width, size.height)
        } else {
            size
        };
        // The status line and the hints stay in view.
        let screen = Rect::new(
            0,
            layout.status.bottom(),
            self.canvas.size.width,
            layout.hint.origin.y - layout.status.bottom(),
        );
        let screen = if screen.size.holds(size) {
            screen
        } else if layout.unit.is_touch() {
            Rect::new(0, 0, self.canvas.size.width, layout.hint.origin.y).grown(0, -px(2))
        } else {
            Rect::from(self.canvas.size).grown(0, -px(36))
        };
        let cover = |cells| layout.cover(cells).within(layout.area);
        let Some(card) = view::place_panel(
            self.scene,
            panel,
            size,
            screen.grown(-px(6), 0),
            layout.whole_cells(),
            cover,
        ) else {
            return self.title_above_field(&panel.title, panel.role);
        };

        self.card(card);
        let line = |y: i32, height: i32| Rect::new(card.origin.x, y, card.size.width, height);
        self.font.centred(
            self.canvas,
            line(card.origin.y + px(4), px(TITLE - 4)),
            &panel.title,
            self.style(36, panel.role),
        );
        let note = line(card.bottom() - px(NOTE + FOOT / 2), px(NOTE)).grown(-px(10), 0);
        // A long note is written in smaller letters before it is cut.
        let text = self.font.shorten(&panel.note, note.size.width, px(14));
        self.font.centred(self.canvas, note, &text, self.style(19, Role::Dim));

        let mut list = line(card.origin.y + px(TITLE), card.size.height - px(TITLE) - foot);
        if let Some(field) = &panel.preview
            && is_upright
        {
            let height = preview.height.min(list.size.height / 3);
            self.preview(
                field,
                Rect::new(list.origin.x, list.origin.y, list.size.width, height)
                    .grown(-px(12), -px(6)),
            );
            list = Rect::new(
                list.origin.x,
                list.origin.y + height,
                list.size.width,
                list.size.height - height,
            );
        } else if let Some(field) = &panel.preview {
            // In a narrow window the preview gives way to the rows.
            let spare = list.size.width - (size.width - preview.width);
            let width = spare.max(list.size.width / 4);
            list.size.width -= width;
            self.preview(
                field,
                Rect::new(list.right(), list.origin.y, width, list.size.height).grown(-px(12), 0),
            );
        }
        columns.fit(list.size.width / 2);
        self.rows(panel, &columns, list);
    }

    /// Rows that can be chosen are tall enough for the pointer.
    fn row_height(&self, panel: &Panel) -> i32 {
        let unit = self.layout.unit;
        if panel.rows.iter().any(|row| row.id.is_some()) { unit.target(ROW) } else { unit.px(ROW) }
    }

    /// A rounded box with a rim and a shadow.
    pub(super) fn card(&mut self, rect: Rect) {
        let (radius, blur) = (self.layout.unit.px(14), self.layout.unit.px(16));
        let (background, rim) = (self.colour(Role::Panel), self.layout.unit.px(2));
        let shadow = Rect { origin: rect.origin + Point::new(0, blur / 3), ..rect };
        let (outer, inner) = (shadow.grown(blur, blur), rect.grown(-radius, -radius));
        // Only the ring around the card shows the shadow.
        let ring = [
            Rect::new(
                outer.origin.x,
                outer.origin.y,
                outer.size.width,
                inner.origin.y - outer.origin.y,
            ),
            Rect::new(
                outer.origin.x,
                inner.bottom(),
                outer.size.width,
                outer.bottom() - inner.bottom(),
            ),
            Rect::new(
                outer.origin.x,
                inner.origin.y,
                inner.origin.x - outer.origin.x,
                inner.size.height,
            ),
            Rect::new(
                inner.right(),
                inner.origin.y,
                outer.right() - inner.right(),
                inner.size.height,
            ),
        ];
        for side in ring {
            self.canvas.paint(side, |at| {
                let near = 1.0
                    - (rounded_distance(shadow, radius as f32, at) / blur as f32).clamp(0.0, 1.0);
                Paint { colour: BLACK, alpha: 0.3 * near * near }
            });
        }
        self.canvas.rounded_rect(rect, radius, background.mix(self.colour(Role::Dim), 0.45));
        self.canvas.rounded_rect(rect.grown(-rim, -rim), radius - rim, background);
    }

    /// Paints the rows that fit in `list`, with a scroll bar if not all do.
    fn rows(&mut self, panel: &Panel, columns: &Columns, list: Rect) {
        let (unit, height) = (self.layout.unit, self.row_height(panel));
        let room = (list.size.height / height).max(1);
        let visible = panel.visible_rows(room as usize);
        if visible.len() < panel.rows.len() {
            let y = |row: usize| room * height * row as i32 / panel.rows.len() as i32;
            let (top, bottom) = (y(visible.start), y(visible.end));
            let thumb =
                Rect::new(list.right() - unit.px(8), list.origin.y + top, unit.px(4), bottom - top);
            self.canvas.rounded_rect(thumb, unit.px(2), self.colour(Role::Dim));
        }
        for (nth, index) in (0..).zip(visible) {
            let line =
                Rect::new(list.origin.x, list.origin.y + nth * height, list.size.width, height);
            self.row(&panel.rows[index], panel.selected == Some(index), columns, line);
        }
    }

    /// The value and the details keep their room, and a label that is too long is cut short.
    fn row(&mut self, row: &Row, selected: bool, columns: &Columns, line: Rect) {
        let px = |units| self.layout.unit.px(units);
        let (arrow, text, y) =
            (px(ARROW), line.grown(-px(PADDING), 0), line.origin.y + line.size.height / 2);
        if selected {
            self.canvas.rounded_rect(line.grown(-px(10), 0), px(9), self.colour(Role::Accent));
        }
        let style = self.style(LETTERS, if selected { Role::Panel } else { row.role });
        for (detail, end) in columns.ends(row, text.right()) {
            let at = Point::new(end - self.font.width(detail, style.size), y);
            self.font.write(self.canvas, at, detail, style);
        }

        let value =
            if row.kind == RowKind::Input { format!("{}_", row.value) } else { row.value.clone() };
        let end = text.right() - columns.width(row) - arrow * arrows(row).min(1);
        let start = match row.rating {
            Some(rating) => self.stars(rating, Point::new(end, y), selected),
            None => {
                let start = end - self.font.width(&value, style.size);
                self.font.write(self.canvas, Point::new(start, y), &value, style);
                start
            }
        };
        let arrow_role = if selected { Role::Panel } else { Role::Dim };
        self.targets.add(line, row.id);
        if arrows(row) > 0 {
            self.chevron(Point::new(end + arrow * 2 / 3, y), Dir::Right, arrow_role);
        }
        if arrows(row) > 1 {
            self.chevron(Point::new(start - arrow * 2 / 3, y), Dir::Left, arrow_role);
            let width = self.layout.unit.target(2 * ARROW);
            let target = Rect::new(start - width, line.origin.y, width, line.size.height);
            self.targets.add(target, row.id.and_then(ItemId::previous));
        }

        let label_end = if value.is_empty() {
            line.right()
        } else {
            start - arrow * (arrows(row) - 1).max(0) - arrow / 2
        };
        let label = self.font.shorten(&row.label, label_end - text.origin.x, style.size);
        self.font.write(self.canvas, Point::new(text.origin.x, y), &label, style);
    }

    /// Paints stars that end at `end`, and returns where they start.
    fn stars(&mut self, Rating { earned, out_of }: Rating, end: Point, selected: bool) -> i32 {
        let step = self.layout.unit.px(STAR);
        let start = end.x - step * i32::from(out_of);
        let [full, ground] =
            if selected { [Role::Panel, Role::Accent] } else { [Role::Bonus, Role::Panel] }
                .map(|role| self.colour(role));
        for nth in 0..out_of {
            let centre = Point::new(start + step * i32::from(nth) + step / 2, end.y).into();
            let colour = if nth < earned { full } else { ground.mix(full, 0.2) };
            sprites::five_points(
                self.canvas,
                Place { centre, side: 1.35 * step as f32 },
                0.0,
                colour,
            );
        }
        start
    }

    fn chevron(&mut self, centre: Point, dir: Dir, role: Role) {
        let (ahead, reach) = (Vec2::from(dir), self.layout.unit.px(40) as f32 / 10.0);
        let tip = Vec2::from(centre) + ahead * (0.5 * reach);
        for side in [-1.0, 1.0] {
            let wing = tip - ahead * reach + ahead.across() * (side * reach);
            self.canvas.stroke(Stroke::even(wing, tip, 0.3 * reach), self.colour(role));
        }
    }

    /// Paints `field` whole in the middle of `area`, with its border unless it wraps.
    fn preview(&mut self, field: &Field, area: Rect) {
        let border = self.layout.unit.px(4);
        let room = area.grown(-border, -border).size;
        let thumbnail = Thumbnail::new(field, room);
        let dots = thumbnail.size();
        let side = (room.width / dots.width).min(room.height / dots.height).max(1);
        let rect = area.centred(Size::new(dots.width * side, dots.height * side));
        let frame = if field.wraps() { Role::Backdrop } else { Role::Wall };
        self.canvas.rounded_rect(rect.grown(border, border), border, self.colour(frame));
        for at in dots.points() {
            let square =
                Rect::new(rect.origin.x + at.x * side, rect.origin.y + at.y * side, side, side);
            let role = match Role::of(thumbnail.tile(at)) {
                Role::Floor if (at.x + at.y) % 2 == 1 => Role::Checker,
                role => role,
            };
            self.canvas.fill(square, self.colour(role));
        }
    }
}

/// How many arrows stand beside a row's value.
fn arrows(row: &Row) -> i32 {
    match row.kind {
        RowKind::Choice => 2,
        RowKind::Page => 1,
        _ => 0,
    }
}
