//! The camera, in characters or in pixels: which part of a large field to show, where to point at
//! food that is out of sight, and where a panel hides the least. A renderer keeps the last view.

use crate::{Dir, Field, Point, Rect, Size};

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
