//! Draws the field and its frame. Each scale has its own art: `normal` in characters, and `dots`
//! in half blocks. What floats above the cells is in `overlays`.

mod dots;
mod normal;
mod overlays;

use snake_core::{Dir, EffectKind, Point, Rect, Role, Scene, Segment, view};

use crate::glyph::Charset;
use crate::grid::{Grid, Pen};
use crate::layout::{Layout, Scale};

#[derive(Clone, Copy)]
pub(crate) struct Painter<'a> {
    pub scene: &'a Scene<'a>,
    pub layout: Layout,
    pub charset: Charset,
    pub coloured: bool,
    /// Whether the dark has a colour that tells it from the floor.
    pub shades_dark: bool,
}

impl Painter<'_> {
    /// Draws the board's cell `at`.
    pub fn cell(&self, grid: &mut Grid, at: Point) {
        match self.layout.scale {
            Scale::Half => self.half_cell(grid, at),
            Scale::Normal => self.normal_cell(grid, at),
            Scale::Zoomed(_) => self.zoomed_cell(grid, at),
        }
    }

    /// The field with its frame.
    pub fn frame_rect(&self) -> Rect {
        self.layout.area.grown(self.charset.pick(1, 2), 1)
    }

    /// The frame turns to gold when the record falls.
    pub fn frame_role(&self) -> Role {
        if self.scene.has_effect(EffectKind::Record) { Role::Bonus } else { Role::Wall }
    }

    /// Draws the frame: solid where it kills, and dotted where the field goes on.
    pub fn frame(&self, grid: &mut Grid) {
        let Layout { cells, area, .. } = self.layout;
        let (field, width) = (self.scene.field, area.origin.x - self.frame_rect().origin.x);
        let pen = Pen::new(self.frame_role(), Role::Backdrop);
        let solid = self.charset.pick(['┌', '─', '┐', '│', ' ', '│', '└', '─', '┘'], ['#'; 9]);
        (1..=width).for_each(|width| grid.outline(area.grown(width, 1), solid, pen));

        let Rect { origin: Point { x, y }, size } = area;
        let sides = [
            Rect::new(x, y - 1, size.width, 1),
            Rect::new(area.right(), y, width, size.height),
            Rect::new(x, area.bottom(), size.width, 1),
            Rect::new(x - width, y, width, size.height),
        ];
        let sides = sides.into_iter().zip(view::hides(cells, field.size()));
        for (side, _) in sides.filter(|&(_, goes_on)| goes_on || field.wraps()) {
            grid.fill(side, pen.cell(self.charset.pick('·', ':')));
        }
    }

    fn scrolls(&self) -> bool {
        self.layout.cells.size != self.scene.field.size()
    }

    /// The floor's colour at `at`. A checked floor would flicker as it scrolls.
    fn floor(&self, at: Point) -> Role {
        let checked = !self.scrolls() && self.charset.has_symbols() && (at.x + at.y) % 2 == 1;
        if checked { Role::Checker } else { Role::Floor }
    }

    fn has_crashed(&self, head: Segment) -> bool {
        !self.scene.field.snakes()[head.snake.index()].alive()
    }

    fn facing(&self, head: Segment) -> Dir {
        self.scene.poses[head.snake.index()].facing
    }

    fn arrow(&self, dir: Dir) -> char {
        self.charset.pick(['▲', '►', '▼', '◄'], ['^', '>', 'v', '<'])[dir as usize]
    }

    /// What the bonus has left, from 9 down to 1.
    fn countdown(&self) -> char {
        self.scene.field.bonus().map_or(' ', |bonus| digit((9 * bonus.left).div_ceil(bonus.life)))
    }

    /// A snake's number, where there are several.
    fn number(&self, head: Segment) -> Option<char> {
        if self.scene.poses.len() > 1 { Some(digit(u32::from(head.snake.0) + 1)) } else { None }
    }
}

fn digit(number: u32) -> char {
    char::from_digit(number, 10).unwrap_or('?')
}
