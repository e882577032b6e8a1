//! Draws the field: tiles, snakes, the frame, and what floats above them.
//!
//! Every character here is in Windows Glyph List 4, which all common monospace fonts cover.

use snake_core::{Dir, Letters, Point, Rect, Role, Scene, Segment, Tile, view};

use crate::glyph::Charset;
use crate::grid::{Cell, Grid, Pen};
use crate::layout::{Layout, Scale};

/// The specks of a shower that a terminal shows.
const SPECKS: usize = 36;

/// In some fonts a block spills into the next column. A no-break space there differs from the
/// floor's space, so it is drawn again when the snake leaves, and no line stays behind.
const BESIDE_BLOCK: char = '\u{a0}';

pub(crate) struct Painter<'a> {
    pub scene: &'a Scene<'a>,
    pub layout: Layout,
    pub charset: Charset,
    pub coloured: bool,
}

impl Painter<'_> {
    /// Draws the board's cell `at`.
    pub fn cell(&self, grid: &mut Grid, at: Point) {
        let position = self.layout.position(at);
        if self.layout.scale == Scale::Half {
            let upper = Point::new(at.x, at.y - (at.y - self.layout.cells.origin.y) % 2);
            let pen = Pen::new(self.dot(upper), self.dot(upper.step(Dir::Down)));
            return grid.put(position, pen.cell(if pen.fg == pen.bg { ' ' } else { '▀' }));
        }
        let [left, right] = self.pair(at);
        grid.put(position, left);
        grid.put(position.step(Dir::Right), right);
    }

    /// A cell as one spot of colour.
    fn dot(&self, at: Point) -> Role {
        match self.scene.field.tile(at) {
            _ if !self.layout.cells.contains(at) => Role::Backdrop,
            Tile::Snake(head) if head.ahead.is_none() => match self.crashed(head) {
                true => Role::Danger,
                false => Role::Head(head.snake),
            },
            tile => Role::of(tile),
        }
    }

    /// A cell as two characters.
    fn pair(&self, at: Point) -> [Cell; 2] {
        let field = self.scene.field;
        let tile = field.tile(at);
        let scrolls = self.layout.cells.size != field.size();
        // A checked floor would flicker as it scrolls; a few dots show the motion instead.
        let checked = !scrolls
            && !matches!(tile, Tile::Snake(_))
            && self.charset.has_symbols()
            && (at.x + at.y) % 2 == 1;
        let dotted = (scrolls || !self.coloured) && at.x % 4 == 1 && at.y % 4 == 1;
        let mut pen = Pen::new(Role::of(tile), if checked { Role::Checker } else { Role::Floor });
        let mut glyphs = match (self.charset.letters, self.charset.has_symbols(), tile) {
            (Some(letters), ..) => [letters.of(tile), if tile == Tile::Wall { '#' } else { ' ' }],
            (_, _, Tile::Floor | Tile::Sealed) if dotted => [self.charset.pick('·', '.'), ' '],
            (_, _, Tile::Floor | Tile::Sealed) => [' '; 2],
            (_, false, Tile::Wall) => ['#'; 2],
            (_, false, _) => [Letters::ASCII.of(tile), ' '],
            (_, _, Tile::Wall) => [if self.coloured { '█' } else { '▒' }; 2],
            (_, _, Tile::Food) => ['●', ' '],
            (_, _, Tile::Bonus) => ['♦', ' '],
            // The body is half a cell thick, which leaves a gap between its coils.
            (_, _, Tile::Snake(part)) => [
                if part.links(Dir::Down) { '█' } else { '▀' },
                if part.links(Dir::Right) { '▀' } else { BESIDE_BLOCK },
            ],
            _ => [Letters::ASCII.of(tile), ' '],
        };
        match (tile, field.bonus()) {
            (Tile::Floor | Tile::Sealed, _) => pen.fg = Role::Wall,
            // The same colour behind it closes the seams that some fonts leave.
            (Tile::Wall, _) if self.charset.has_symbols() => pen.bg = Role::Wall,
            (Tile::Bonus, Some(bonus)) => glyphs[1] = digit((9 * bonus.left).div_ceil(bonus.life)),
            (Tile::Snake(head), _) if head.ahead.is_none() => {
                self.face(head, &mut glyphs, &mut pen)
            }
            _ => {}
        }
        glyphs.map(|glyph| pen.cell(glyph))
    }

    fn face(&self, head: Segment, glyphs: &mut [char; 2], pen: &mut Pen) {
        let (facing, crashed) = (self.scene.poses[head.snake.index()].facing, self.crashed(head));
        if crashed {
            pen.fg = Role::Danger;
        }
        let mut spare = 1;
        if self.charset.has_symbols() {
            let eyes = [['▲', ' '], [':', '►'], ['▼', ' '], ['◄', ':']][facing as usize];
            (*glyphs, *pen) = (if crashed { ['x'; 2] } else { eyes }, pen.reverse());
            spare = usize::from(facing != Dir::Right);
        }
        let snakes = self.scene.field.snakes();
        if snakes.len() > 1 {
            glyphs[spare] = digit(u32::from(head.snake.0) + 1);
        }
        // A letter has no front. Where a theme wants it bare, the arrow stays only until the turn.
        let turning = facing != snakes[head.snake.index()].heading;
        let always = self.charset.letters.is_none() && snakes.len() == 1;
        if !self.charset.has_symbols() && (turning || always) {
            glyphs[1] = self.arrow(facing);
        }
    }

    fn crashed(&self, head: Segment) -> bool {
        !self.scene.field.snakes()[head.snake.index()].alive()
    }

    fn arrow(&self, dir: Dir) -> char {
        self.charset.pick(['▲', '►', '▼', '◄'], ['^', '>', 'v', '<'])[dir as usize]
    }

    /// The columns that the frame takes on each side.
    pub fn frame_width(&self) -> i32 {
        self.charset.pick(1, 2)
    }

    /// Draws the frame: solid where it kills, and dotted where the field goes on.
    pub fn frame(&self, grid: &mut Grid) {
        let Layout { cells, area, .. } = self.layout;
        let (field, width) = (self.scene.field, self.frame_width());
        let pen = Pen::new(Role::Wall, Role::Backdrop);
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

    /// Draws the shower, and the pointers to food that is out of sight. Returns their cells.
    pub fn markers(&self, grid: &mut Grid) -> Vec<Point> {
        let Self { scene, layout, .. } = self;
        let (cells, mut marked) = (layout.cells, Vec::new());
        let mut on_floor = |grid: &mut Grid, at: Point, glyph: char, fg: Role| {
            let position = layout.position(at);
            let Cell { glyph: under, pen } = grid.cells[grid.size.index(position)];
            let bare = layout.scale == Scale::Wide || under.is_space();
            if bare && !matches!(scene.field.tile(at), Tile::Snake(_) | Tile::Food | Tile::Bonus) {
                grid.put(position, Pen::new(fg, pen.bg).cell(glyph));
                marked.push(at);
            }
        };
        for speck in scene.effects.iter().flat_map(|effect| effect.specks(SPECKS)) {
            let x = (speck.x * cells.size.width as f32) as i32;
            let at = cells.origin + Point::new(x, (speck.y * cells.size.height as f32) as i32);
            if cells.contains(at) && scene.field.tile(at) == Tile::Floor {
                on_floor(grid, at, self.charset.pick('▪', '\''), speck.role);
            }
        }
        for pointer in view::pointers(scene.field, cells, scene.focus) {
            let fg = if pointer.bonus { Role::Bonus } else { Role::Food };
            on_floor(grid, pointer.at, self.arrow(pointer.dir), fg);
        }
        marked
    }

    /// Draws the snakes' names. Returns whether there were any.
    pub fn tags(&self, grid: &mut Grid) -> bool {
        let layout = self.layout;
        let measure = |text: &str| layout.cells_for(self.charset.width(text));
        // There is often room beside the board.
        let area = layout.cells.grown(layout.cells_for(layout.area.origin.x).width - 1, 0);
        let labels = view::labels(self.scene, area, measure);
        for label in &labels {
            let at = layout.position(label.cells.origin);
            let pen = Pen::new(Role::Snake(label.snake), Role::Floor).bold();
            grid.text(at, grid.size.width, label.text, pen);
        }
        !labels.is_empty()
    }
}

fn digit(number: u32) -> char {
    char::from_digit(number, 10).unwrap_or('?')
}
