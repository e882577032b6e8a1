//! Where a panel, a banner or a label goes, so that it hides as little of the game as it can.

use super::pointers;
use crate::{Dir, Panel, Placement, Point, RUNWAY, Rect, Scene, Size, SnakeId, Tile};

/// Where on `screen` to put a panel of `size`: as near to the middle as leaves
/// [`keep_clear`](crate::Scene::limelight) in view.
pub fn place(size: Size, screen: Rect, keep_clear: [Rect; 3]) -> Rect {
    let size = size.min(screen.size);
    let middle = screen.centred(size);
    let Point { x, y } = middle.origin;
    let beside = |avoid: Rect| {
        [
            Point::new(x, avoid.bottom()),
            Point::new(x, avoid.origin.y - size.height),
            Point::new(avoid.right(), y),
            Point::new(avoid.origin.x - size.width, y),
        ]
    };
    let on_screen = keep_clear.into_iter().flat_map(beside).map(|at| {
        let x = at.x.clamp(screen.origin.x, screen.right() - size.width);
        let y = at.y.clamp(screen.origin.y, screen.bottom() - size.height);
        Rect { origin: Point::new(x, y), size }
    });
    let cost = |rect: &Rect| {
        (keep_clear.map(|part| rect.within(part).size.area()), rect.origin.distance(middle.origin))
    };
    on_screen.chain([middle]).min_by_key(cost).unwrap_or(middle)
}

/// The place for a box of `size` on `screen` that is nearest to `wish` and hides none of `keep_clear`.
fn place_clear(size: Size, screen: Rect, wish: Point, keep_clear: &[Rect]) -> Option<Rect> {
    /// With more things in view than this, no gap is large enough to be worth the search.
    const MAX_OBSTACLES: usize = 60;
    let obstacles: Vec<Rect> =
        keep_clear.iter().copied().filter(|rect| overlap(*rect, screen)).collect();
    if !screen.size.holds(size) || obstacles.len() > MAX_OBSTACLES {
        return None;
    }
    // The best place is at the wish, or against the side of an obstacle, in each direction.
    let xs = obstacles
        .iter()
        .flat_map(|rect| [rect.right(), rect.origin.x - size.width])
        .chain([wish.x]);
    let ys = obstacles
        .iter()
        .flat_map(|rect| [rect.bottom(), rect.origin.y - size.height])
        .chain([wish.y]);
    let places = xs.flat_map(|x| ys.clone().map(move |y| Point::new(x, y))).map(|at| {
        let x = at.x.clamp(screen.origin.x, screen.right() - size.width);
        let y = at.y.clamp(screen.origin.y, screen.bottom() - size.height);
        Rect { origin: Point::new(x, y), size }
    });
    let clear = places.filter(|&place| !obstacles.iter().any(|&rect| overlap(place, rect)));
    clear.min_by_key(|place| place.origin.distance(wish))
}

/// Where `panel`, which needs `size`, goes on a `screen` that shows the board's cells `in_view`.
/// `cover` gives the part of the screen that some cells are shown on. `None` if the panel must not
/// be over the board at all.
pub fn place_panel(
    scene: &Scene,
    panel: &Panel,
    size: Size,
    screen: Rect,
    in_view: Rect,
    cover: impl Fn(Rect) -> Rect,
) -> Option<Rect> {
    let middle = screen.centred(size.min(screen.size));
    match panel.placement {
        Placement::Centre => Some(middle),
        Placement::OffBoard => None,
        Placement::BesideFocus => Some(place(size, screen, scene.limelight().map(cover))),
        Placement::ClearOfPlay => {
            let signs =
                pointers(scene.field, in_view, scene.focus).map(|sign| Rect::single(sign.at));
            let in_play: Vec<Rect> = scene.in_play().into_iter().chain(signs).map(cover).collect();
            place_clear(size, screen, middle.origin, &in_play)
        }
    }
}

/// Where a banner of `size` goes within `area`: above the middle, and clear of all that is in
/// play, of every snake and of their `labels`. `cover` is as for [`place_panel`].
pub fn place_banner(
    scene: &Scene,
    size: Size,
    area: Rect,
    labels: &[Label],
    cover: impl Fn(Rect) -> Rect,
) -> Option<Rect> {
    let mut cells = scene.in_play();
    cells.extend(snakes_and_labels(scene, labels));
    let upper_half = Rect { size: Size::new(area.size.width, area.size.height / 2), ..area };
    let wish = upper_half.centred(size).origin;
    // It looks best in the middle, so it moves only up and down.
    let column = area.centred(Size::new(size.width, area.size.height)).within(area);
    place_clear(size, column, wish, &cells.into_iter().map(cover).collect::<Vec<_>>())
}

/// Where a countdown's figure goes: near the middle, and clear of the snakes and their `labels`.
pub fn place_countdown(
    scene: &Scene,
    size: Size,
    area: Rect,
    labels: &[Label],
    cover: impl Fn(Rect) -> Rect,
) -> Option<Rect> {
    let keep_clear: Vec<Rect> = snakes_and_labels(scene, labels).map(cover).collect();
    place_clear(size, area, area.centred(size).origin, &keep_clear)
}

fn snakes_and_labels(scene: &Scene, labels: &[Label]) -> impl Iterator<Item = Rect> {
    let snakes = scene.field.snakes().iter().map(|snake| Rect::spanning(snake.tail, snake.head));
    snakes.chain(labels.iter().map(|label| label.cells))
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.within(b).size.area() > 0
}

/// A snake's [tag](crate::Pose::tag), and the cells to show it on.
#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    /// Whose it is.
    pub snake: SnakeId,
    /// What it says.
    pub text: &'a str,
    /// Where it goes. That may be beside the board.
    pub cells: Rect,
}

/// Places the tag of each snake whose head is in `area`: near it, and clear of the way ahead of
/// every snake, of the snakes, the food and the other tags. `measure` gives a text's size in cells.
pub fn labels<'a>(scene: &Scene<'a>, area: Rect, measure: impl Fn(&str) -> Size) -> Vec<Label<'a>> {
    let field = scene.field;
    if scene.poses.iter().all(|pose| pose.tag.is_none()) {
        return Vec::new();
    }
    let mut runways = Vec::new();
    for snake in field.snakes() {
        runways.push(snake.head);
        runways.extend(field.ahead(snake.head, snake.heading).take(RUNWAY));
    }
    let mut placed: Vec<Label> = Vec::new();
    for (snake, pose) in field.snakes().iter().zip(&scene.poses) {
        let (Some(text), true) = (pose.tag, area.contains(snake.head)) else { continue };
        let size = measure(text);
        let harm = |at: Point| match field.tile(at) {
            _ if !area.contains(at) || runways.contains(&at) => 1000,
            _ if placed.iter().any(|label| label.cells.contains(at)) => 1000,
            Tile::Floor | Tile::Sealed | Tile::Wall | Tile::Dark => 0,
            _ => 30,
        };
        // The usual place is just above the body.
        let middle = snake.head.step(snake.heading.opposite()).step(Dir::Up);
        let usual = Rect { origin: middle - size.centre(), size };
        let cost = |label: &Rect| {
            let shift = label.origin - usual.origin;
            label.points().map(harm).sum::<i32>() + shift.x.abs() + 2 * shift.y.abs()
        };
        let origins = Rect::single(usual.origin).grown(size.width + RUNWAY as i32, size.height + 2);
        let best = origins.points().map(|origin| Rect { origin, size }).min_by_key(cost);
        placed.push(Label { snake: snake.id, text, cells: best.unwrap_or(usual) });
    }
    placed
}
