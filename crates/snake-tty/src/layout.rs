//! Fits any board on any terminal: whole where it can, else the part around the head.

use snake_core::{Point, Rect, Scene, Size, view};

/// The smallest terminal that is played in.
pub(crate) const SMALLEST: Size = Size::new(32, 10);

/// How large a board's cell is. Either way it is square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scale {
    /// Two columns by one row.
    Wide,
    /// One column by half a row.
    Half,
}

impl Scale {
    /// The cells that fit on `screen` beside the frame, the status line and the hint.
    pub fn room(self, screen: Size) -> Size {
        match self {
            Self::Wide => Size::new((screen.width - 4) / 2, screen.height - 4),
            Self::Half => Size::new(screen.width - 2, (screen.height - 4) * 2),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    pub scale: Scale,
    /// The board's cells that are in view.
    pub cells: Rect,
    /// Where they are on the screen.
    pub area: Rect,
}

impl Layout {
    /// `before` is the last frame's, from which the view moves as little as it can.
    pub fn new(scene: &Scene, screen: Size, half_blocks: bool, before: Option<Self>) -> Self {
        let board = scene.field.size();
        let fits = |scale: Scale| scale.room(screen).holds(board);
        let half = half_blocks && !fits(Scale::Wide) && (fits(Scale::Half) || scene.shared);
        let scale = if half { Scale::Half } else { Scale::Wide };
        let size = scale.room(screen).min(board);
        let cells = view::track(before.map(|before| before.cells), size, board, scene.focus);
        let area = Rect::from(screen).centred(match scale {
            Scale::Wide => Size::new(size.width * 2, size.height),
            Scale::Half => Size::new(size.width, (size.height + 1) / 2),
        });
        Self { scale, cells, area }
    }

    /// The board's cells that one line of text of `columns` covers.
    pub fn cells_for(&self, columns: i32) -> Size {
        match self.scale {
            Scale::Wide => Size::new((columns + 1) / 2, 1),
            Scale::Half => Size::new(columns, 2),
        }
    }

    /// The part of the screen that shows the board's `cells`.
    pub fn cover(&self, cells: Rect) -> Rect {
        let origin = self.position(cells.origin);
        let end = self.position(Point::new(cells.right(), cells.bottom() - 1)) - origin;
        Rect { origin, size: Size::new(end.x, end.y + 1) }
    }

    /// Where the board's cell `at` begins on the screen.
    pub fn position(&self, at: Point) -> Point {
        let Point { x, y } = at - self.cells.origin;
        self.area.origin
            + match self.scale {
                Scale::Wide => Point::new(x * 2, y),
                Scale::Half => Point::new(x, y.div_euclid(2)),
            }
    }
}
