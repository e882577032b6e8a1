//! The field as a liquid-crystal display: each cell is a few square dots, and nothing glides.

use snake_core::{Dir, Point, Power, Rect, Role, Scene, Segment, Tile};

use crate::canvas::Canvas;

/// Dots along a cell's side.
const DOTS: i32 = 5;
/// In a cell of fewer pixels, gaps between the dots would leave too little of them.
const MIN_SIDE_FOR_GAPS: i32 = 4 * DOTS;

pub(super) fn cell(canvas: &mut Canvas, scene: &Scene, at: Point, square: Rect) {
    let (tile, side) = (scene.field.tile(at), square.size.width);
    let ink = match tile {
        Tile::Sealed => return,
        Tile::Snake(part) => scene.body_role(part.snake, at),
        _ => Role::of(tile),
    };
    canvas.fill(square, scene.theme.colour(Role::Floor));
    let gap = i32::from(side >= MIN_SIDE_FOR_GAPS);
    let edge = |nth: i32| nth * side / DOTS;
    for Point { x, y } in Rect::new(0, 0, DOTS, DOTS).points() {
        let dot = Point::new(x - DOTS / 2, y - DOTS / 2);
        let role = if is_lit(scene, tile, dot) { ink } else { Role::Checker };
        let corner = square.origin + Point::new(edge(x), edge(y));
        let [width, height] = [x, y].map(|nth| edge(nth + 1) - edge(nth) - gap);
        canvas.fill(Rect::new(corner.x, corner.y, width, height), scene.theme.colour(role));
    }
}

/// `dot` is counted from the cell's middle one.
fn is_lit(scene: &Scene, tile: Tile, dot: Point) -> bool {
    let (x, y) = (dot.x.abs(), dot.y.abs());
    match tile {
        // A hollow brick, where a snake is solid.
        Tile::Wall => x.max(y) != 1,
        Tile::Food => (1..=2).contains(&(x + y)),
        Tile::Bonus => x == y || x + y == 1,
        Tile::Snake(part) => is_snake_lit(scene, part, dot),
        Tile::Ghost(_) => x.max(y) <= 1,
        Tile::Brick => (x + y) % 2 == 0,
        Tile::Portal(pair) => {
            if pair % 2 == 0 {
                x.max(y) == 2 && x != y
            } else {
                x.max(y) == 2
            }
        }
        Tile::Closing => dot.x == -dot.y,
        Tile::Poison => x == y,
        Tile::Sweeper(dir) => {
            dot.x * dir.offset().x
                + dot.y * dir.offset().y
                + (dot.x * dir.offset().y + dot.y * dir.offset().x).abs()
                <= 2
        }
        Tile::Pickup(Power::Slow) => x <= y,
        Tile::Pickup(Power::Shrink) => y == 0,
        Tile::Pickup(Power::Double) => x == 1,
        Tile::Pickup(_) => x.min(y) == 0,
        Tile::ClosedExit => x != 1 || dot.y == -2,
        Tile::OpenExit => x == 2 || dot.y == -2,
        _ => false,
    }
}

fn is_snake_lit(scene: &Scene, part: Segment, dot: Point) -> bool {
    let forward = |dir: Dir| dot.x * dir.offset().x + dot.y * dir.offset().y;
    let sideways = |dir: Dir| (dot.x * dir.offset().y + dot.y * dir.offset().x).abs();
    let in_link =
        Dir::ALL.into_iter().any(|dir| part.links(dir) && forward(dir) == 2 && sideways(dir) <= 1);
    if part.ahead.is_some() {
        return in_link || dot.x.abs().max(dot.y.abs()) <= 1;
    }
    let facing = scene.poses[part.snake.index()].facing;
    let is_eye = forward(facing) == 0 && sideways(facing) == 1;
    let is_corner = dot.x.abs() == 2 && dot.y.abs() == 2;
    !is_eye && !is_corner
}
