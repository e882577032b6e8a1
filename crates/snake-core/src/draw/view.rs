//! The camera, in characters or in pixels: which part of a large field to show, where to point at
//! food that is out of sight, and where the things over the field go. A renderer keeps the last view.

mod placing;

use crate::{Dir, Field, Point, Rect, Size, Tile};
pub use placing::{Label, labels, place, place_banner, place_countdown, place_panel};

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

/// Signs to the food or the exit nearest to `focus`, and to the bonus, where `cells` does not hold them.
pub fn pointers(field: &Field, cells: Rect, focus: Point) -> impl Iterator<Item = Pointer> + use<> {
    let sign = move |target: Point, bonus: bool| {
        let x = target.x.min(cells.right() - 1).max(cells.origin.x);
        let at = Point::new(x, target.y.min(cells.bottom() - 1).max(cells.origin.y));
        if at == target {
            return None;
        }
        Some(Pointer { at, dir: Dir::nearest(target - at), bonus })
    };
    let food = field.targets().min_by_key(|food| food.distance(focus));
    let food = food.and_then(|food| sign(food, false));
    food.into_iter().chain(field.bonus().and_then(|bonus| sign(bonus.at, true)))
}

/// A whole field, shrunk to fit in a few dots.
#[derive(Clone, Copy, Debug)]
pub struct Thumbnail<'a> {
    field: &'a Field,
    /// The cells across and down that one dot stands for.
    shrink: i32,
}

impl<'a> Thumbnail<'a> {
    /// `field` in no more than `room` dots.
    pub fn new(field: &'a Field, room: Size) -> Self {
        let Size { width, height } = field.size();
        let shrink = ((width - 1) / room.width.max(1)).max((height - 1) / room.height.max(1)) + 1;
        Self { field, shrink }
    }

    /// Its dots across and down.
    pub fn size(self) -> Size {
        let Size { width, height } = self.field.size();
        Size::new((width - 1) / self.shrink + 1, (height - 1) / self.shrink + 1)
    }

    /// What the dot at `at` shows: anything that is there from the start, but food.
    pub fn tile(self, at: Point) -> Tile {
        let cells = Rect::new(at.x * self.shrink, at.y * self.shrink, self.shrink, self.shrink);
        let tiles =
            || cells.within(self.field.size().into()).points().map(|at| self.field.tile(at));
        // A wall one cell thick, across the dot, must still show.
        let is_wall = tiles().filter(|&tile| tile == Tile::Wall).count() >= self.shrink as usize;
        let ground = if is_wall { Tile::Wall } else { Tile::Floor };
        let stands_out = |tile: &Tile| {
            matches!(tile, Tile::Snake(_) | Tile::Portal(_) | Tile::Sweeper(_) | Tile::ClosedExit)
        };
        tiles().find(stands_out).unwrap_or(ground)
    }
}
