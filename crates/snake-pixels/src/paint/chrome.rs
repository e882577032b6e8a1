//! The words around the field: the status line, the hint and the panel.

use snake_core::{HintKind, Panel, Point, Rect, Role, Row, RowKind, Scene, Size, view};

use super::Painter;
use crate::canvas::{BLACK, Canvas, Paint, rounded_distance};
use crate::layout::SMALLEST;
use crate::text::{Font, TextStyle};

// A panel's measures, in units.
const PADDING: i32 = 22;
const TITLE: i32 = 56;
const ROW: i32 = 23;
const NOTE: i32 = 30;
const FOOT: i32 = 16;
const LETTERS: i32 = 21;
/// The width of an average letter of a row.
const LETTER: i32 = 8;

impl Painter<'_> {
    /// Paints the status line, and returns its pixels.
    pub fn status(&mut self) -> Rect {
        let (rect, unit, dim) = (self.layout.status, self.layout.unit, self.style(20, Role::Dim));
        self.canvas.fill(rect, self.colour(Role::Backdrop));
        let mut at = rect.origin + Point::new(unit.px(8), rect.size.height / 2);
        let gap = unit.px(if self.scene.status.len() > 5 { 13 } else { 26 });
        for stat in &self.scene.status {
            let (figure, style) = (stat.value.to_string(), self.style(26, stat.role));
            if at.x + self.font.width(&stat.to_string(), style.size) > rect.right() {
                break;
            }
            // Letters of two sizes stand on one line.
            let label = at + Point::new(0, (style.size - dim.size) / 4);
            at.x = self.font.write(self.canvas, label, stat.label, dim) + unit.px(7);
            at.x = self.font.write(self.canvas, at, &figure, style) + gap;
        }
        let x = rect.right() - unit.px(8) - self.font.width(self.scene.caption, dim.size);
        if x >= at.x {
            self.font.write(self.canvas, Point::new(x, at.y + unit.px(1)), self.scene.caption, dim);
        }
        rect
    }

    /// Paints the hint, and returns its pixels.
    pub fn hint(&mut self) -> Rect {
        let (rect, hints) = (self.layout.hint, self.scene.hints);
        self.canvas.fill(rect, self.colour(Role::Backdrop));
        let size = self.layout.unit.px(18);
        let (gap, space) = (self.layout.unit.px(22), self.layout.unit.px(5));
        let (mut width, mut count) = (-gap, 0);
        for hint in hints {
            let with_it = width + gap + self.font.width(&hint.to_string(), size);
            if with_it > rect.size.width && count > 0 {
                break;
            }
            (width, count) = (with_it, count + 1);
        }
        let mut at =
            rect.origin + Point::new((rect.size.width - width).max(0) / 2, rect.size.height / 2);
        for hint in &hints[..count] {
            let role = if hint.kind == HintKind::Error { Role::Danger } else { Role::Dim };
            let [key, label] = [Role::Text, role].map(|role| self.style(18, role));
            if !hint.key.is_empty() {
                at.x = self.font.write(self.canvas, at, &hint.key, key) + space;
            }
            at.x = self.font.write(self.canvas, at, &hint.label, label) + gap;
        }
        rect
    }

    /// Paints `panel` where it leaves the scene's focus in view.
    pub fn panel(&mut self, panel: &Panel) {
        let (layout, letters) = (self.layout, self.layout.unit.px(LETTERS));
        let px = |units| layout.unit.px(units);
        let width = |text: &str| self.font.width(text, letters);
        let columns = panel.detail_widths(width);
        let rows = panel.rows.iter().map(|row| {
            let details: i32 = columns[..row.details.len()].iter().map(|it| px(PADDING) + it).sum();
            width(&row.label) + px(PADDING) + width(&value(row, true)) + details
        });
        let widest = rows.chain([2 * width(&panel.title), px(LETTER * panel.width as i32)]).max();
        let foot = px(FOOT) + if panel.note.is_empty() { 0 } else { px(NOTE) };
        let size = Size::new(
            widest.unwrap_or(0) + 2 * px(PADDING),
            px(TITLE) + px(ROW) * panel.rows.len() as i32 + foot,
        );
        let keep_clear = self.scene.limelight().map(|cells| layout.cover(cells));
        let screen = Rect::from(self.canvas.size).grown(-px(6), -px(36));
        let rect = view::place(size, screen, keep_clear);

        self.panel_background(rect);
        let line = |y: i32, height: i32| Rect::new(rect.origin.x, y, rect.size.width, height);
        let title = self.style(36, panel.role);
        self.font.centred(
            self.canvas,
            line(rect.origin.y + px(4), px(TITLE - 4)),
            &panel.title,
            title,
        );
        let room = (rect.size.height - px(TITLE) - foot) / px(ROW);
        let visible = panel.visible_rows(room.max(1) as usize);
        if visible.len() < panel.rows.len() {
            let y = |row: usize| px(TITLE) + room * px(ROW) * row as i32 / panel.rows.len() as i32;
            let (top, bottom) = (y(visible.start), y(visible.end));
            let thumb = Rect::new(rect.right() - px(8), rect.origin.y + top, px(4), bottom - top);
            self.canvas.rounded_rect(thumb, px(2), self.colour(Role::Dim));
        }
        for (nth, index) in (0..).zip(visible) {
            let (row, line) =
                (&panel.rows[index], line(rect.origin.y + px(TITLE) + nth * px(ROW), px(ROW)));
            let selected = panel.selected == Some(index);
            if selected {
                self.canvas.rounded_rect(line.grown(-px(10), 0), px(8), self.colour(Role::Accent));
            }
            let style = self.style(LETTERS, if selected { Role::Panel } else { row.role });
            let (text, y) = (line.grown(-px(PADDING), 0), line.origin.y + px(ROW) / 2);
            let end = self.font.write(self.canvas, Point::new(text.origin.x, y), &row.label, style);
            let mut right = text.right();
            let mut write = |text: &str, right: i32| {
                let x = (right - self.font.width(text, letters)).max(end + px(LETTER));
                self.font.write(self.canvas, Point::new(x, y), text, style);
            };
            for (detail, width) in row.details.iter().zip(&columns).rev() {
                write(detail, right);
                right -= width + px(PADDING);
            }
            write(&value(row, selected), right);
        }
        let note = line(rect.bottom() - px(NOTE + FOOT / 2), px(NOTE)).grown(-px(10), 0);
        self.font.centred(self.canvas, note, &panel.note, self.style(18, Role::Dim));
    }

    /// A panel's ground, with a rim and a shadow.
    fn panel_background(&mut self, rect: Rect) {
        let (radius, blur) = (self.layout.unit.px(14), self.layout.unit.px(16));
        let (ground, rim) = (self.colour(Role::Panel), self.layout.unit.px(2));
        let cast = Rect { origin: rect.origin + Point::new(0, blur / 3), ..rect };
        self.canvas.paint(cast.grown(blur, blur), |at| {
            let near =
                1.0 - (rounded_distance(cast, radius as f32, at) / blur as f32).clamp(0.0, 1.0);
            Paint { colour: BLACK, alpha: 0.3 * near * near }
        });
        self.canvas.rounded_rect(rect, radius, ground.mix(self.colour(Role::Dim), 0.45));
        self.canvas.rounded_rect(rect.grown(-rim, -rim), radius - rim, ground);
    }
}

/// A row's value, with the marks that show what can be done to it.
fn value(row: &Row, selected: bool) -> String {
    match row.kind {
        RowKind::Choice if selected => format!("< {} >", row.value),
        RowKind::Input => format!("{}_", row.value),
        _ => row.value.clone(),
    }
}

/// Says what size is needed.
pub(crate) fn too_small(canvas: &mut Canvas, font: &mut Font, scene: &Scene) {
    let (theme, [title, needs]) = (scene.theme, scene.size_notice);
    let Size { width, height } = canvas.size;
    let style = TextStyle { size: 18, colour: theme.colour(Role::Text) };
    canvas.fill(canvas.size.into(), theme.colour(Role::Backdrop));
    for (y, text) in [(-style.size, title), (0, &format!("{needs} {SMALLEST}"))] {
        font.centred(canvas, Rect::new(0, height / 2 + y, width, style.size), text, style);
    }
}
