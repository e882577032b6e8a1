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
/// In CSS pixels.
const TINY_CELL: i32 = 6;
const SCROLLING_CELL: i32 = 18;
/// The cell of a board that takes all the room.
const ROOMY_CELL: i32 = 24;

/// The side of a target for a finger, in CSS pixels.
const FINGER: f32 = 44.0;
/// The fewest CSS pixels to a unit: for a screen at arm's length, and for one in the hand.
const MIN_UNIT: f32 = 0.6;
const MIN_TOUCH_UNIT: f32 = 0.8;
/// The lines of hints on a touch screen that is held upright.
const UPRIGHT_HINT_LINES: i32 = 3;
/// Below them, where a phone has gestures of its own.
const UPRIGHT_MARGIN: i32 = 20;

/// What a picture is shown on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    /// The picture's pixels to a CSS pixel, which is about 0.2 mm on a phone.
    pub pixel_ratio: f32,
    /// Whether it is used with fingers, so that rows and hints must be large.
    pub touch: bool,
}

impl Default for Device {
    fn default() -> Self {
        Self { pixel_ratio: 1.0, touch: false }
    }
}

/// The measures for a window of one size on one device.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Unit {
    pixels: f32,
    window: Size,
    device: Device,
}

impl Unit {
    pub fn of(window: Size, device: Device) -> Self {
        let across = window.width as f32 / STANDARD.width as f32;
        let least = device.pixel_ratio * if device.touch { MIN_TOUCH_UNIT } else { MIN_UNIT };
        Self {
            pixels: across.min(window.height as f32 / STANDARD.height as f32).max(least),
            window,
            device,
        }
    }

    pub fn px(self, units: i32) -> i32 {
        (units as f32 * self.pixels).round() as i32
    }

    pub fn is_touch(self) -> bool {
        self.device.touch
    }

    /// The pixels for something of `units` that a pointer must be able to hit.
    pub fn target(self, units: i32) -> i32 {
        if self.device.touch {
            self.px(units).max((FINGER * self.device.pixel_ratio) as i32)
        } else {
            self.px(units)
        }
    }

    /// The height of one line of hints.
    pub fn hint_line(self) -> i32 {
        self.target(HINT - 8) + 2 * self.px(4)
    }

    fn is_upright_touch(self) -> bool {
        self.device.touch && 4 * self.window.width < 3 * self.window.height
    }

    fn hint_height(self) -> i32 {
        self.hint_line() * if self.is_upright_touch() { UPRIGHT_HINT_LINES } else { 1 }
    }

    /// The hints, and the margin below them.
    fn footer_height(self) -> i32 {
        self.hint_height() + if self.is_upright_touch() { self.px(UPRIGHT_MARGIN) } else { 0 }
    }

    /// A board whose cells would have fewer pixels than this is shown in part.
    fn tiny_cell(self) -> i32 {
        (TINY_CELL as f32 * self.device.pixel_ratio.max(1.0)) as i32
    }

    /// What a window needs beside its field.
    fn surround(self) -> Size {
        let (border, margin) =
            (2 * self.px(BORDER), if self.device.touch { 0 } else { 2 * self.px(MARGIN) });
        Size::new(border + margin, border + self.px(STATUS) + self.footer_height())
    }

    /// The pixels that the window has for its field.
    fn space(self) -> Size {
        let surround = self.surround();
        Size::new(self.window.width - surround.width, self.window.height - surround.height)
    }

    /// The board that fills the window.
    pub fn room(self) -> Size {
        self.cells_of(self.px(ROOMY_CELL))
    }

    /// The largest board that the window shows whole.
    pub fn widest_view(self) -> Size {
        self.cells_of(self.tiny_cell())
    }

    fn cells_of(self, side: i32) -> Size {
        Size::new(self.space().width / side, self.space().height / side)
    }

    /// Whether the window is large enough to play in.
    pub fn is_playable(self) -> bool {
        self.window.holds(SMALLEST) && self.widest_view().holds(Size::new(5, 5))
    }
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
        let surround = Unit::of(window, Device::default()).surround();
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
    pub fn new(scene: &Scene, unit: Unit, before: Option<Self>) -> Self {
        let (window, space, board) = (unit.window, unit.space(), scene.field.size());
        let fitting = (space.width / board.width).min(space.height / board.height);
        let cell = if fitting < unit.tiny_cell() { unit.px(SCROLLING_CELL) } else { fitting };
        let world = Size::new(board.width * cell, board.height * cell);
        let size = world.min(space);

        let snake = scene.field.snakes().iter().find(|snake| snake.head == scene.focus);
        let lag = snake.map_or(Vec2::default(), |it| Vec2::from(it.heading) * scene.lag(it));
        let focus = ((Vec2::from(scene.focus) + Vec2::new(0.5, 0.5) - lag) * cell as f32).pixel();
        let view = view::track(before.map(|before| before.view), size, world, focus);

        let (status, footer, border) = (unit.px(STATUS), unit.footer_height(), unit.px(BORDER));
        let area =
            Rect::new(0, status, window.width, window.height - status - footer).centred(size);
        let frame = area.grown(border, border);
        let width = frame.size.width.max(unit.px(STANDARD.width - 2 * MARGIN).min(space.width));
        let x = (window.width - width) / 2;
        let status = Rect::new(x, frame.origin.y - status, width, status);
        // Thumbs reach the bottom of the screen best, and a panel may then use all above it.
        let top = if unit.is_touch() { window.height - footer } else { frame.bottom() };
        let hint = Rect::new(0, top, window.width, unit.hint_height());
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
