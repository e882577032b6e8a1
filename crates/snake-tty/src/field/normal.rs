//! A cell as two characters. The symbols are blocks, which terminals draw themselves or find in
//! any monospace font, and a few from Windows Glyph List 4.

use snake_core::{Dir, Letters, Point, Power, Role, Segment, Tile};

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
                // Each is sent again whenever the view moves, so there they are few.
                let pitch = if self.scrolls() { 9 } else { 4 };
                let dotted =
                    (self.scrolls() || !self.coloured) && at.x % pitch == 1 && at.y % pitch == 1;
                if dotted && self.charset.letters.is_none() {
                    glyphs[0] = self.charset.pick('·', '.');
                }
            }
            // The same colour behind it closes the seams that some fonts leave.
            Tile::Wall if self.charset.has_symbols() => pen.bg = Role::Wall,
            Tile::Bonus => glyphs[1] = self.countdown(),
            Tile::Portal(_) => pen = pen.bold(),
            Tile::Dark if self.shades_dark => pen.bg = Role::Dark,
            Tile::Dark => pen = Pen::new(Role::Wall, Role::Floor),
            Tile::Pickup(_) | Tile::OpenExit | Tile::Sweeper(_) if self.charset.has_symbols() => {
                pen = Pen { bg: Role::Floor, ..pen }.reverse()
            }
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
            (Tile::Brick, _) => ['%'; 2],
            (Tile::Dark, None) if !self.shades_dark => [':', ' '],
            (Tile::Floor | Tile::Sealed, None) => [' '; 2],
            (_, letters) => [letters.unwrap_or(Letters::ASCII).of(tile), ' '],
        }
    }

    pub(super) fn symbols(&self, tile: Tile) -> [char; 2] {
        match tile {
            Tile::Wall => [if self.coloured { '█' } else { '▒' }; 2],
            Tile::Food => ['●', ' '],
            Tile::Bonus => ['♦', ' '],
            Tile::Brick => ['▓'; 2],
            Tile::Closing => ['/'; 2],
            Tile::Portal(pair) => {
                if pair % 2 == 0 {
                    ['(', ')']
                } else {
                    ['[', ']']
                }
            }
            Tile::Poison => ['♠', '!'],
            Tile::Sweeper(dir) => [self.arrow(dir); 2],
            Tile::Pickup(Power::Slow) => ['z', 'z'],
            Tile::Pickup(Power::Shrink) => ['>', '<'],
            Tile::Pickup(Power::Double) => ['x', '2'],
            Tile::Pickup(Power::Shield) => ['+', '1'],
            Tile::ClosedExit => ['╬'; 2],
            Tile::OpenExit => ['G', 'O'],
            Tile::Dark => [if self.shades_dark { ' ' } else { '░' }; 2],
            Tile::Ghost(part) => [if part.ahead.is_none() { '▓' } else { '▒' }; 2],
            // The body fills its cell but for a thin gap above and to the right, where it does not
            // go on. That keeps the coils apart, and the head, a whole cell, in line with it.
            Tile::Snake(segment) => match (segment.links(Dir::Up), segment.links(Dir::Right)) {
                (true, true) => ['█', '█'],
                (true, false) => ['█', '▊'],
                (false, true) => ['▇', '▇'],
                // No block has both gaps. A larger one than this would join two coils.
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
