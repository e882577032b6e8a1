//! A cell as two characters. The symbols are blocks, which terminals draw themselves or find in
//! any monospace font, and a few from Windows Glyph List 4.

use snake_core::{Dir, Letters, Point, Role, Segment, Tile};

use super::Painter;
use crate::grid::{Grid, Pen};

impl Painter<'_> {
    pub(super) fn normal_cell(&self, grid: &mut Grid, at: Point) {
        let tile = self.scene.field.tile(at);
        let mut pen = Pen::new(Role::of(tile), self.floor(at));
        let mut glyphs =
            if self.charset.has_symbols() { self.symbols(tile) } else { self.letters(tile) };
        match tile {
            Tile::Floor | Tile::Sealed => {
                pen.fg = Role::Wall;
                // Where the floor is not checked, a few dots show the motion.
                let dotted = (self.scrolls() || !self.coloured) && at.x % 4 == 1 && at.y % 4 == 1;
                if dotted && self.charset.letters.is_none() {
                    glyphs[0] = self.charset.pick('·', '.');
                }
            }
            // The same colour behind it closes the seams that some fonts leave.
            Tile::Wall if self.charset.has_symbols() => pen.bg = Role::Wall,
            Tile::Bonus => glyphs[1] = self.countdown(),
            Tile::Snake(segment) => {
                pen = Pen::new(self.scene.body_role(segment.snake, at), Role::Floor);
                if segment.ahead.is_none() {
                    self.face(segment, &mut glyphs, &mut pen);
                }
            }
            _ => {}
        }
        let position = self.layout.position(at);
        grid.put(position, pen.cell(glyphs[0]));
        grid.put(position.step(Dir::Right), pen.cell(glyphs[1]));
    }

    fn letters(&self, tile: Tile) -> [char; 2] {
        match (tile, self.charset.letters) {
            (Tile::Wall, _) => ['#'; 2],
            (Tile::Floor | Tile::Sealed, None) => [' '; 2],
            (_, letters) => [letters.unwrap_or(Letters::ASCII).of(tile), ' '],
        }
    }

    fn symbols(&self, tile: Tile) -> [char; 2] {
        match tile {
            Tile::Wall => [if self.coloured { '█' } else { '▒' }; 2],
            Tile::Food => ['●', ' '],
            Tile::Bonus => ['♦', ' '],
            // The body fills its cell but for a thin gap above and to the right, where it does not
            // go on. That keeps the coils apart, and the head, a whole cell, in line with it.
            Tile::Snake(segment) => match (segment.links(Dir::Up), segment.links(Dir::Right)) {
                (true, true) => ['█', '█'],
                (true, false) => ['█', '▊'],
                (false, true) => ['▇', '▇'],
                (false, false) => ['▇', '▖'],
            },
            _ => self.letters(tile),
        }
    }

    fn face(&self, head: Segment, glyphs: &mut [char; 2], pen: &mut Pen) {
        let (facing, number) = (self.facing(head), self.number(head));
        if self.has_crashed(head) {
            pen.fg = Role::Danger;
        } else if self.scene.theme.by_colour_alone && number.is_none() {
            pen.fg = Role::Head(head.snake);
        }
        if self.charset.has_symbols() {
            *pen = pen.reverse();
            *glyphs = match (number, facing) {
                _ if self.has_crashed(head) => [number.unwrap_or('x'), 'x'],
                (Some(number), Dir::Left) => [self.arrow(facing), number],
                (Some(number), _) => [number, self.arrow(facing)],
                (None, _) => [['°', '°'], [' ', ':'], ['.', '.'], [':', ' ']][facing as usize],
            };
            return;
        }
        // A letter has no front. Where a theme wants it bare, the arrow stays only until the turn.
        let turning = facing != self.scene.field.snakes()[head.snake.index()].heading;
        glyphs[1] = match number {
            _ if turning => self.arrow(facing),
            Some(number) => number,
            None if self.charset.letters.is_none() => self.arrow(facing),
            None => ' ',
        };
    }
}
