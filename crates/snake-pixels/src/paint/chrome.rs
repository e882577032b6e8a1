//! The words around the field: the status line, the hints, and the notice for a window that is too
//! small. The `panel` and the `banner` go over the field.

use snake_core::{
    Hint, HintKind, Point, Rating, Rect, Role, Scene, Size, Spacing, lay_out_hint_lines,
};

use super::Painter;
use crate::canvas::Canvas;
use crate::layout::SMALLEST;
use crate::text::{Font, TextStyle};

/// The letters of a hint, in units.
const HINT_LETTERS: i32 = 19;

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
            at.x = self.font.write(self.canvas, at, &figure, style);
            if let Some(rating) = stat.rating {
                at.x = self.rounds(rating, at + Point::new(unit.px(5), 0), stat.role);
            }
            at.x += gap;
        }
        let x = rect.right() - unit.px(8) - self.font.width(self.scene.caption, dim.size);
        if x >= at.x {
            self.font.write(self.canvas, Point::new(x, at.y + unit.px(1)), self.scene.caption, dim);
        }
        rect
    }

    /// Paints a match's rounds as dots from `at` on, and returns where they end.
    fn rounds(&mut self, rating: Rating, at: Point, role: Role) -> i32 {
        if rating.is_long() {
            return self.font.write(
                self.canvas,
                at,
                &format!("({})", rating.earned),
                self.style(20, role),
            );
        }
        let (step, colour) = (self.layout.unit.px(13), self.colour(role));
        for nth in 0..rating.out_of {
            let centre = at + Point::new(step * i32::from(nth) + step / 2, 0);
            let faded = if nth < rating.earned { 0.0 } else { 0.8 };
            self.canvas.disc(
                centre.into(),
                0.4 * step as f32,
                colour.mix(self.colour(Role::Backdrop), faded),
            );
        }
        at.x + step * i32::from(rating.out_of)
    }

    /// Paints as many of `hints` as fit, and returns their line's pixels.
    pub fn hints(&mut self, hints: &[Hint]) -> Rect {
        let line = self.layout.hint;
        self.canvas.fill(line, self.colour(Role::Backdrop));
        let unit = self.layout.unit;
        let (gap, background) =
            if unit.is_touch() { (unit.px(8), Role::Panel) } else { (0, Role::Backdrop) };
        let area = line.grown(-gap, -unit.px(4));
        let spacing = Spacing {
            line_height: unit.hint_line() - 2 * unit.px(4),
            gap,
            leading: 2 * unit.px(4),
        };
        let placed =
            lay_out_hint_lines(hints, area, spacing, |hint| self.hint_width(hint, HINT_LETTERS));
        // The last line stays at the bottom, so that the buttons stay put when a message comes.
        let bottom = placed.last().map_or(area.bottom(), |(_, place)| place.bottom());
        for (hint, mut place) in placed {
            place.origin.y += area.bottom() - bottom;
            let background = if hint.id.is_some() { background } else { Role::Backdrop };
            self.hint(hint, place.within(line), HINT_LETTERS, background);
        }
        line
    }

    /// The width of a hint in letters of `size` units, with its margins.
    pub(super) fn hint_width(&self, hint: &Hint, size: i32) -> i32 {
        let size = self.layout.unit.px(size);
        let width = self.font.width(&hint.to_string(), size) + size;
        if self.layout.unit.is_touch() && hint.id.is_some() {
            (width + size / 2).max(self.layout.unit.target(0))
        } else {
            width
        }
    }

    /// Paints `hint` as a pill at `place`, and makes it a target for the pointer.
    pub(super) fn hint(&mut self, hint: &Hint, place: Rect, size: i32, mut background: Role) {
        let mut roles =
            [Role::Text, if hint.kind == HintKind::Error { Role::Danger } else { Role::Dim }];
        if hint.id.is_some() && hint.id == self.scene.hovered {
            (background, roles) = (Role::Accent, [Role::Panel; 2]);
        }
        self.canvas.rounded_rect(place, place.size.height / 2, self.colour(background));
        let [key, label] = roles.map(|role| self.style(size, role));
        if hint.key.is_empty() {
            // A long message is written in smaller letters before it is cut.
            let text = self.font.shorten(&hint.label, place.size.width, label.size * 2 / 3);
            self.font.centred(
                self.canvas,
                place,
                &text,
                if hint.id.is_some() { key } else { label },
            );
        } else {
            let mut at = place.origin + Point::new(key.size / 2, place.size.height / 2);
            at.x = self.font.write(self.canvas, at, &format!("{} ", hint.key), key) + key.size / 12;
            self.font.write(self.canvas, at, &hint.label, label);
        }
        self.targets.add(place, hint.id);
    }

    /// Paints a title at the end of the status line, for a panel or a banner that has no room on
    /// the field.
    pub(super) fn title_above_field(&mut self, title: &str, role: Role) {
        let (line, style) = (self.layout.status, self.style(26, Role::Backdrop));
        let size = Size::new(
            self.font.width(title, style.size) + 2 * style.size,
            line.size.height * 3 / 4,
        );
        let pill = Rect::new(
            line.right() - size.width,
            line.centred(size).origin.y,
            size.width,
            size.height,
        );
        self.canvas.rounded_rect(pill, size.height / 2, self.colour(role));
        self.font.centred(self.canvas, pill, title, style);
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
