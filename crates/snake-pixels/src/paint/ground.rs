//! The backdrop, the border, the grass and the walls.

use snake_core::{Dir, Point, Rect, Role, Scene, SnakeId, Theme, Tile};

use super::{Painter, Place};
use crate::canvas::{BLACK, Canvas, Paint, Stroke, Vec2, rounded_distance};

impl Painter<'_> {
    /// Paints all around the field. The border is solid where it kills, and broken where the
    /// field goes on.
    pub fn surround(&mut self) {
        let (layout, backdrop, wall) =
            (self.layout, self.colour(Role::Backdrop), self.colour(Role::Wall));
        let Rect { origin: Point { x, y }, size } = layout.area;
        let (window, border) = (self.canvas.size, x - layout.frame.origin.x);
        let (right, bottom) = (x + size.width, y + size.height);
        let sides = [
            Rect::new(0, 0, window.width, y),
            Rect::new(right, y, window.width - right, size.height),
            Rect::new(0, bottom, window.width, window.height - bottom),
            Rect::new(0, y, x, size.height),
        ];
        let beside = [layout.area.grown(0, border), layout.area.grown(border, 0)];
        for (nth, (side, goes_on)) in sides.into_iter().zip(layout.hides()).enumerate() {
            self.canvas.within(side, |canvas| {
                canvas.fill(side, backdrop);
                canvas.rounded_rect(layout.frame, border, wall);
                if goes_on || self.scene.field.wraps() {
                    canvas.paint(beside[nth % 2], |at| {
                        let from = at - Vec2::from(layout.area.origin);
                        let along = [from.x, from.y][nth % 2];
                        let dash = ((along / layout.cell.max(12) as f32).fract() - 0.5).abs() < 0.3;
                        let thin = rounded_distance(layout.area, 0.0, at) < border as f32 * 0.3;
                        Paint { colour: backdrop, alpha: if dash && thin { 0.0 } else { 1.0 } }
                    });
                }
            });
        }
    }
}

/// A faint tuft on about one cell in nine, always the same ones. Themes made for contrast have none.
pub(super) fn grass(canvas: &mut Canvas, theme: &Theme, at: Point, place: Place) {
    let mixed = (at.x as u32 * 503 + at.y as u32 + 1).wrapping_mul(0x9e37_79b1);
    let scatter = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16;
    if !theme.by_colour_alone || !scatter.is_multiple_of(9) {
        return;
    }
    let colour = theme.colour(Role::Floor).mix(theme.colour(Role::Snake(SnakeId::FIRST)), 0.2);
    let x = (scatter % 5) as f32 * 0.1 - 0.2;
    for [lean, top] in [[-0.15, 0.14], [0.0, 0.05], [0.15, 0.14]] {
        let (from, to) = (place.at(x + lean * 0.4, 0.33), place.at(x + lean, top));
        canvas.stroke(Stroke { from, to, radii: [0.035 * place.side, 0.012 * place.side] }, colour);
    }
}

/// A wall cell: flush where it meets other walls, rounded where it ends, with a face towards us.
pub(super) fn wall(canvas: &mut Canvas, scene: &Scene, at: Point, square: Rect) {
    let (field, side) = (scene.field, square.size.width);
    let [up, right, down, left] =
        Dir::ALL.map(|dir| side * i32::from(field.tile(field.neighbour(at, dir)) == Tile::Wall));
    let Point { x, y } = square.origin;
    let block = Rect::new(x - left, y - up, side + left + right, side + up + down);
    let top =
        Rect::new(x - left, y - up - side, block.size.width, block.size.height + side - side / 6);
    let (colour, radius) = (scene.theme.colour(Role::Wall), side as f32 * 0.28);
    canvas.paint(square, |at| {
        let face = Paint::edge(BLACK, -rounded_distance(top, radius, at)).alpha;
        Paint::edge(colour.mix(BLACK, 0.3 * face), rounded_distance(block, radius, at))
    });
}
