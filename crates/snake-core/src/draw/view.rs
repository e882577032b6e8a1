//! The camera, in characters or in pixels: which part of a large field to show, where to point at
//! food that is out of sight, and where a panel or a label hides the least.
//! A renderer keeps the last view.

use crate::{Dir, Field, Point, RUNWAY, Rect, Scene, Size, SnakeId, Tile};

/// Moves `view` over a `world` as little as keeps `focus` within its middle third.
pub fn follow(view: Rect, world: Size, focus: Point) -> Rect {
    let axis = |start: i32, seen: i32, all: i32, focus: i32| {
        let start = start.min(focus - seen / 3).max(focus + 1 + seen / 3 - seen);
        start.min(all - seen).max(0)
    };
    let x = axis(view.origin.x, view.size.width, world.width, focus.x);
    let y = axis(view.origin.y, view.size.height, world.height, focus.y);
    Rect { origin: Point::new(x, y), size: view.size }
}

/// A view of `size` that [follows](follow) on from the one `before` or, if that had another size
/// or there was none, starts with `focus` in its middle.
pub fn track(before: Option<Rect>, size: Size, world: Size, focus: Point) -> Rect {
    let centred = Rect { origin: focus - size.centre(), size };
    follow(before.filter(|view| view.size == size).unwrap_or(centred), world, focus)
}

/// For each side of `view`, in the order of [`Dir::ALL`], whether `world` goes on past it.
pub fn hides(view: Rect, world: Size) -> [bool; 4] {
    [view.origin.y > 0, view.right() < world.width, view.bottom() < world.height, view.origin.x > 0]
}

/// A sign on the rim of the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// The cell in view that is nearest to the thing.
    pub at: Point,
    /// The way from there.
    pub dir: Dir,
    /// Whether the thing is the bonus, and not food.
    pub bonus: bool,
}

/// Signs to the food nearest to `focus` and to the bonus, where `cells` does not hold them.
pub fn pointers(field: &Field, cells: Rect, focus: Point) -> impl Iterator<Item = Pointer> + use<> {
    let sign = move |target: Point, bonus: bool| {
        let x = target.x.min(cells.right() - 1).max(cells.origin.x);
        let at = Point::new(x, target.y.min(cells.bottom() - 1).max(cells.origin.y));
        if at == target {
            return None;
        }
        let gap = target - at;
        let along = |dir: &Dir| dir.offset().x * gap.x + dir.offset().y * gap.y;
        let dir = Dir::ALL.into_iter().max_by_key(along)?;
        Some(Pointer { at, dir, bonus })
    };
    let food = field.food().iter().min_by_key(|food| food.distance(focus));
    let food = food.and_then(|&food| sign(food, false));
    food.into_iter().chain(field.bonus().and_then(|bonus| sign(bonus.at, true)))
}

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
        let line =
            std::iter::successors(Some(snake.head), |&at| Some(field.neighbour(at, snake.heading)));
        runways.extend(line.take(1 + RUNWAY));
    }
    let mut placed: Vec<Label> = Vec::new();
    for (snake, pose) in field.snakes().iter().zip(&scene.poses) {
        let (Some(text), true) = (pose.tag, area.contains(snake.head)) else { continue };
        let size = measure(text);
        let harm = |at: Point| match field.tile(at) {
            _ if !area.contains(at) || runways.contains(&at) => 1000,
            _ if placed.iter().any(|label| label.cells.contains(at)) => 1000,
            Tile::Floor | Tile::Sealed | Tile::Wall => 0,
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
