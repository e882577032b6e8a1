//! The food, the bonus and the icon, drawn at the size that they are shown in.

use std::f32::consts::TAU;

use snake_core::{Bonus, Rect, Rgb, Role, Size, SnakeId, Theme};

use super::{Place, snake};
use crate::canvas::{BLACK, Canvas, Paint, Stroke, Vec2, WHITE, rounded_distance};

/// An apple that breathes, over a soft shadow.
pub(super) fn apple(canvas: &mut Canvas, theme: &Theme, place: Place, time: f32) {
    let shadow = place.at(0.0, 0.36);
    canvas.paint(shadow.ellipse_bounds(Vec2::new(0.36, 0.13) * place.side), |at| {
        let from = (at - shadow) * place.side.recip();
        Paint { colour: BLACK, alpha: 0.3 - 2.4 * from.x * from.x - 20.0 * from.y * from.y }
    });
    let place = place.scaled(1.0 + 0.06 * (time * TAU / 1.2).sin());
    let (side, red) = (place.side, theme.colour(Role::Food));
    let green = theme.colour(Role::Snake(SnakeId::FIRST));
    canvas.stroke(
        Stroke::even(place.at(0.0, -0.15), place.at(-0.04, -0.38), 0.035 * side),
        red.mix(BLACK, 0.4),
    );

    let lobes = [-0.1, 0.1].map(|x| Stroke {
        from: place.at(x, 0.02),
        to: place.at(x * 0.7, 0.14),
        radii: [0.27 * side, 0.25 * side],
    });
    let (keep_clear, dark) = (place.at(-0.14, -0.06), red.mix(BLACK, 0.32));
    canvas.paint(lobes[0].bounds().union(lobes[1].bounds()), |at| {
        let shade = (at - keep_clear).dot(at - keep_clear) * (3.0 / (side * side));
        Paint::edge(red.mix(dark, shade), lobes[0].distance(at).min(lobes[1].distance(at)))
    });
    let shine = Stroke::even(place.at(-0.22, 0.0), place.at(-0.15, -0.1), 0.045 * side);
    canvas.paint(shine.bounds(), |at| Paint::edge(WHITE, shine.distance(at)).faded(0.6));
    let leaf = Stroke {
        from: place.at(0.12, -0.33),
        to: place.at(0.27, -0.4),
        radii: [0.075 * side, 0.02 * side],
    };
    canvas.stroke(leaf, green);
}

/// A star that sways, in a ring that runs down with its time.
pub(super) fn star(canvas: &mut Canvas, theme: &Theme, place: Place, time: f32, bonus: Bonus) {
    let (gold, Place { centre, side }) = (theme.colour(Role::Bonus), place);
    let left = bonus.left as f32 / bonus.life as f32;
    let ring = if left < 0.25 { theme.colour(Role::Danger) } else { gold };
    canvas.paint(centre.square(side), |at| {
        let from = at - centre;
        let paint = Paint::edge(ring, (from.length() - 0.44 * side).abs() - 0.04 * side);
        let spent = paint.alpha > 0.0 && (from.x.atan2(-from.y) / TAU).rem_euclid(1.0) > left;
        paint.faded(if spent { 0.18 } else { 1.0 })
    });
    five_points(canvas, place, 0.03 * (time * TAU / 1.5).sin(), gold);
    canvas.disc(centre, 0.07 * side, gold.mix(WHITE, 0.55));
}

/// A plain star, leaning by `turns` of a circle.
pub(super) fn five_points(
    canvas: &mut Canvas,
    Place { centre, side }: Place,
    turns: f32,
    colour: Rgb,
) {
    for point in 0..5 {
        let to = centre + Vec2::around(turns + point as f32 / 5.0) * (0.3 * side);
        canvas.stroke(Stroke { from: centre, to, radii: [0.14 * side, 0.03 * side] }, colour);
    }
}

/// The game's icon: `side` by `side` pixels of `0xAARRGGBB`, row by row.
pub fn icon(side: i32) -> Vec<u32> {
    let (theme, size) = (Theme::DEFAULT, Size::new(side, side));
    let (mut canvas, tile) = (Canvas::new(size), Rect::from(size));
    let green = theme.colour(Role::Snake(SnakeId::FIRST));
    let place = Place { centre: Vec2::centre_of(tile), side: side as f32 / 3.7 };
    canvas.fill(tile, theme.colour(Role::Panel));
    let bends = [[-1.0, 1.0], [1.0, 1.0], [1.0, 0.0], [-1.0, 0.0], [-1.0, -1.0], [0.0, -1.0]];
    for pair in bends.map(|[x, y]| place.at(x, y)).windows(2) {
        canvas.stroke(Stroke::even(pair[0], pair[1], 0.35 * place.side), green);
    }
    let face = snake::Face::AT_REST;
    snake::head(&mut canvas, place.moved(Vec2::new(-0.05, -1.0)).scaled(1.15), face, green);
    apple(&mut canvas, &theme, place.moved(Vec2::new(1.05, -1.0)), 0.0);
    let with_alpha = |(at, pixel): (snake_core::Point, u32)| {
        let distance =
            rounded_distance(tile, side as f32 / 5.0, Vec2::from(at) + Vec2::new(0.5, 0.5));
        pixel | ((Paint::edge(Rgb(pixel), distance).alpha * 255.0) as u32) << 24
    };
    size.points().zip(canvas.pixels).map(with_alpha).collect()
}
