//! Fits any board on any terminal: whole and as large as it can be, else the part around the head.

use snake_core::{Point, Rect, Scene, Size, view};

/// The smallest terminal that is played in.
pub(crate) const SMALLEST: Size = Size::new(32, 10);

/// The rows around the field: the status line, the frame's two, and the hint.
const MARGIN_ROWS: i32 = 4;
/// Without rows of their own, the status line and the hint stand in the frame.
const FRAME_ROWS: i32 = 2;
const MAX_ZOOM: i32 = 4;

/// How large a board's cell is. At each scale it is square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scale {
    /// One column by half a row.
    Half,
    /// Two columns by one row.
    Normal,
    /// This many times the normal size.
    Zoomed(i32),
}

impl Scale {
    /// A cell's side in dots. A dot is one column by half a row.
    pub fn dots(self) -> i32 {
        match self {
            Self::Half => 1,
            Self::Normal => 2,
            Self::Zoomed(zoom) => 2 * zoom,
        }
    }

    /// The cells that fit on `screen` inside the frame, with all the lines around it.
    pub fn room(self, screen: Size) -> Size {
        // An ASCII frame is two columns thick.
        let sides = if self == Self::Half { 2 } else { 4 };
        self.cells_in(Size::new(screen.width - sides, screen.height - MARGIN_ROWS))
    }

    /// Whether `board` fits on `screen`, if need be with nothing around it but a thin frame.
    fn just_holds(self, board: Size, screen: Size) -> bool {
        self.most(screen).holds(board)
    }

    /// The largest board that it [just holds](Self::just_holds).
    pub fn most(self, screen: Size) -> Size {
        self.cells_in(Size::new(screen.width - 2, screen.height - FRAME_ROWS))
    }

    fn cells_in(self, characters: Size) -> Size {
        Size::new(characters.width / self.dots(), 2 * characters.height / self.dots())
    }
}

/// What a terminal and a theme can draw with.
#[derive(Clone, Copy)]
pub(crate) struct Art {
    /// Half blocks in colour, which larger cells are drawn with.
    pub dots: bool,
    /// The same, where one dot's colour may be all that tells things apart.
    pub single_dots: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    pub scale: Scale,
    /// The board's cells that are in view.
    pub cells: Rect,
    /// Where they are on the screen.
    pub area: Rect,
    /// The rows of the status line and the hint. On a low screen they are the frame's.
    pub status_row: i32,
    pub hint_row: i32,
}

impl Layout {
    /// `before` is the last frame's, from which the view moves as little as it can.
    pub fn new(scene: &Scene, screen: Size, art: Art, before: Option<Self>) -> Self {
        let board = scene.field.size();
        let scale = choose_scale(scene, screen, art);
        let size =
            if scale.just_holds(board, screen) { board } else { scale.room(screen).min(board) };
        let cells = view::track(before.map(|before| before.cells), size, board, scene.focus);
        let characters = Size::new(size.width * scale.dots(), (size.height * scale.dots() + 1) / 2);

        let spare = screen.height - characters.height;
        let mut area = Rect::from(screen).centred(characters);
        // With one row to spare beside the frame, the status line gets it.
        area.origin.y = if spare < MARGIN_ROWS { spare - 1 } else { spare / 2 };
        let status_row = (area.origin.y - 2).max(0);
        let hint_row = (area.bottom() + 1).min(screen.height - 1);
        Self { scale, cells, area, status_row, hint_row }
    }

    /// The board's cells that one line of text of `columns` covers.
    pub fn cells_for(&self, columns: i32) -> Size {
        let dots = self.scale.dots();
        Size::new((columns + dots - 1) / dots, (2 + dots - 1) / dots)
    }

    /// The part of the screen that shows the board's `cells`.
    pub fn cover(&self, cells: Rect) -> Rect {
        let dots = self.scale.dots();
        let Point { x, y } = cells.origin - self.cells.origin;
        let (top, bottom) =
            ((y * dots).div_euclid(2), ((y + cells.size.height) * dots + 1).div_euclid(2));
        Rect {
            origin: self.area.origin + Point::new(x * dots, top),
            size: Size::new(cells.size.width * dots, bottom - top),
        }
    }

    /// As [`cover`](Self::cover), but only the part that is in view.
    pub fn cover_in_view(&self, cells: Rect) -> Rect {
        self.cover(cells).within(self.area)
    }

    /// Where the board's cell `at` begins on the screen.
    pub fn position(&self, at: Point) -> Point {
        self.cover(Rect::single(at)).origin
    }
}

fn choose_scale(scene: &Scene, screen: Size, art: Art) -> Scale {
    let board = scene.field.size();
    let mut zooms = (2..=MAX_ZOOM).rev().map(Scale::Zoomed);
    if art.dots
        && let Some(zoomed) = zooms.find(|scale| scale.room(screen).holds(board))
    {
        return zoomed;
    }
    let is_worth_halving = Scale::Half.just_holds(board, screen) || scene.shared;
    if art.single_dots && is_worth_halving && !Scale::Normal.just_holds(board, screen) {
        Scale::Half
    } else {
        Scale::Normal
    }
}
