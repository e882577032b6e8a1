//! Where things go in a window of any size. Cells are whole pixels, so their edges stay sharp.

use snake_core::{Opening, Point, Rect, Scene, Size, view};

use crate::canvas::Vec2;

/// The smallest window that is played in.
pub(crate) const SMALLEST: Size = Size::new(240, 200);
/// The window in which a unit is one pixel. All other lengths here are in units.
const STANDARD: Size = Size::new(760, 640);
const STATUS: i32 = 46;
const HINT: i32 = 36;
const BORDER: i32 = 8;
const MARGIN: i32 = 12;
/// A board whose cells would have fewer pixels than this is shown in part.
const TINY_CELL: i32 = 6;
const SCROLLING_CELL: i32 = 18;
/// The cell of a board that takes all the room.
const ROOMY_CELL: i32 = 24;

/// Pixels to a unit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Unit(f32);

impl Unit {
    pub fn of(window: Size) -> Self {
        let across = window.width as f32 / STANDARD.width as f32;
        Self(across.min(window.height as f32 / STANDARD.height as f32).max(0.6))
    }

    pub fn px(self, units: i32) -> i32 {
        (units as f32 * self.0).round() as i32
    }

    /// What a window needs beside its field.
    fn surround(self) -> Size {
        let border = 2 * self.px(BORDER);
        Size::new(border + 2 * self.px(MARGIN), border + self.px(STATUS) + self.px(HINT))
    }
}

/// The pixels that a window has for its field.
fn space(window: Size) -> Size {
    let surround = Unit::of(window).surround();
    Size::new(window.width - surround.width, window.height - surround.height)
}

/// The board that fills `window`.
pub(crate) fn room(window: Size) -> Size {
    let (space, cell) = (space(window), Unit::of(window).px(ROOMY_CELL));
    Size::new(space.width / cell, space.height / cell)
}

/// The largest board that `window` shows whole.
pub(crate) fn widest_view(window: Size) -> Size {
    let space = space(window);
    Size::new(space.width / TINY_CELL, space.height / TINY_CELL)
}

/// The screen that a window is to open on.
#[derive(Clone, Copy, Debug)]
pub struct Monitor {
    /// In pixels.
    pub size: Size,
    /// How many times their usual size the desktop shows things.
    pub scale: f32,
}

impl Default for Monitor {
    /// One that nothing is known of.
    fn default() -> Self {
        Self { size: Size::new(i32::MAX, i32::MAX), scale: 1.0 }
    }
}

/// A good size for a new window: scaled as the desktop is, as far as the screen has room.
pub fn window_for(opening: &Opening, monitor: Monitor) -> Size {
    let Size { width, height } = unscaled_window(opening);
    let (width, height) = (width as f32, height as f32);
    let fitting = (monitor.size.width as f32 / width).min(monitor.size.height as f32 / height);
    let scale = monitor.scale.max(1.0).min(fitting);
    Size::new((width * scale) as i32, (height * scale) as i32)
}

fn unscaled_window(opening: &Opening) -> Size {
    let Some(board) = opening.board else { return Size::new(1200, 720) };
    let cell = opening.cell_pixels.unwrap_or((1140 / board.width).min(700 / board.height).min(30));
    if cell < TINY_CELL {
        return Size::new(960, 720);
    }
    // The surround grows with the window, so this closes in on the size that has room for both.
    (0..6).fold(STANDARD, |window, _| {
        let surround = Unit::of(window).surround();
        let width = (board.width * cell + surround.width).clamp(STANDARD.width, 1800);
        Size::new(width, (board.height * cell + surround.height).clamp(STANDARD.height, 1040))
    })
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    pub unit: Unit,
    /// A cell's side.
    pub cell: i32,
    /// The whole board's pixels.
    pub world: Size,
    /// Those of them that are in view.
    pub view: Rect,
    /// Where that is in the window.
    pub area: Rect,
    /// The same with the border.
    pub frame: Rect,
    pub status: Rect,
    pub hint: Rect,
}

impl Layout {
    /// `before` is the last frame's, from which the view moves as little as it can.
    pub fn new(scene: &Scene, window: Size, before: Option<Self>) -> Self {
        let (unit, space, board) = (Unit::of(window), space(window), scene.field.size());
        let fitting = (space.width / board.width).min(space.height / board.height);
        let cell = if fitting < TINY_CELL { unit.px(SCROLLING_CELL) } else { fitting };
        let world = Size::new(board.width * cell, board.height * cell);
        let size = world.min(space);

        let snake = scene.field.snakes().iter().find(|snake| snake.head == scene.focus);
        let lag = snake.map_or(Vec2::default(), |it| Vec2::from(it.heading) * scene.lag(it));
        let focus = ((Vec2::from(scene.focus) + Vec2::new(0.5, 0.5) - lag) * cell as f32).pixel();
        let view = view::track(before.map(|before| before.view), size, world, focus);

        let (status, hint, border) = (unit.px(STATUS), unit.px(HINT), unit.px(BORDER));
        let area = Rect::new(0, status, window.width, window.height - status - hint).centred(size);
        let frame = area.grown(border, border);
        let width = frame.size.width.max(unit.px(STANDARD.width - 2 * MARGIN).min(space.width));
        let x = (window.width - width) / 2;
        let status = Rect::new(x, frame.origin.y - status, width, status);
        let hint = Rect::new(0, frame.bottom(), window.width, hint);
        Self { unit, cell, world, view, area, frame, status, hint }
    }

    /// For each side in the order of `Dir::ALL`, whether there is more of the board past it.
    pub fn hides(&self) -> [bool; 4] {
        view::hides(self.view, self.world)
    }

    /// Whether all around the field is as in `other`, wherever the view has scrolled to.
    pub fn has_surround_of(&self, other: Self) -> bool {
        Self { view: other.view, ..*self } == other && self.hides() == other.hides()
    }

    /// The pixels of the board's cell `at`, which may lie outside `area`.
    pub fn square(&self, at: Point) -> Rect {
        let origin = Point::new(at.x * self.cell, at.y * self.cell) - self.view.origin;
        Rect { origin: origin + self.area.origin, size: Size::new(self.cell, self.cell) }
    }

    /// The pixels of the board's `cells`.
    pub fn cover(&self, cells: Rect) -> Rect {
        let size = Size::new(cells.size.width * self.cell, cells.size.height * self.cell);
        Rect { size, ..self.square(cells.origin) }
    }

    /// The cells in view, without those at the rim, of which only a part may show.
    pub fn whole_cells(&self) -> Rect {
        self.cells_under(self.area.grown(-self.cell, -self.cell))
    }

    /// The cells in view that `pixels` touch.
    pub fn cells_under(&self, pixels: Rect) -> Rect {
        let Rect { origin, size } = pixels.within(self.area);
        if size.area() == 0 {
            return Rect::default();
        }
        let first = origin - self.area.origin + self.view.origin;
        let (x, y) = (first.x / self.cell, first.y / self.cell);
        let last = first + Point::new(size.width - 1, size.height - 1);
        Rect::new(x, y, last.x / self.cell + 1 - x, last.y / self.cell + 1 - y)
    }
}
