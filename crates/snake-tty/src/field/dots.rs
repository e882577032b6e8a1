//! Cells made of dots, two to a character: one dot where the board is large, and a small picture
//! where there is room to spare.

use snake_core::{Dir, Point, Rect, Role, Segment, SnakeId, Tile};

use super::Painter;
use crate::grid::{Cell, Grid, Pen};

impl Painter<'_> {
    /// Draws the character that holds the cell `at` and the one above or below it.
    pub(super) fn half_cell(&self, grid: &mut Grid, at: Point) {
        let upper = Point::new(at.x, at.y - (at.y - self.layout.cells.origin.y) % 2);
        let cell = Cell::of_dots(self.single_dot(upper), self.single_dot(upper.step(Dir::Down)));
        grid.put(self.layout.position(at), cell);
    }

    pub(super) fn zoomed_cell(&self, grid: &mut Grid, at: Point) {
        let (tile, square) = (self.scene.field.tile(at), self.layout.cover(Rect::single(at)));
        let dot =
            |x: i32, y: i32| self.zoomed_dot(at, tile, Point::new(x, y)).unwrap_or(self.floor(at));
        for Point { x, y } in square.size.points() {
            grid.put(
                square.origin + Point::new(x, y),
                Cell::of_dots(dot(x, 2 * y), dot(x, 2 * y + 1)),
            );
        }
        // The character that is wholly inside any picture.
        let middle =
            square.origin + Point::new((square.size.width - 1) / 2, square.size.height / 2);
        match tile {
            Tile::Bonus => grid
                .put(middle, Pen::new(Role::Bonus, Role::Floor).reverse().cell(self.countdown())),
            // What has no picture of its own is a plate with its two characters.
            Tile::Pickup(_) | Tile::OpenExit | Tile::ClosedExit | Tile::Sweeper(_) => {
                let pen = Pen::new(Role::of(tile), Role::Floor).reverse();
                for (x, glyph) in (0..).zip(self.symbols(tile)) {
                    grid.put(middle + Point::new(x, 0), pen.cell(glyph));
                }
            }
            Tile::Dark if !self.shades_dark => {
                grid.fill(square, Pen::new(Role::Wall, Role::Floor).cell('░'))
            }
            // The number is on the neck, since the head has its eyes.
            Tile::Snake(segment @ Segment { ahead: Some(dir), .. })
                if self.scene.field.neighbour(at, dir)
                    == self.scene.field.snakes()[segment.snake.index()].head
                    && let Some(number) = self.number(segment) =>
            {
                grid.put(
                    middle,
                    Pen::new(Role::Snake(segment.snake), Role::Floor).reverse().cell(number),
                );
            }
            _ => {}
        }
    }

    fn single_dot(&self, at: Point) -> Role {
        let segment = match self.scene.field.tile(at) {
            _ if !self.layout.cells.contains(at) => return Role::Backdrop,
            Tile::Snake(segment) => segment,
            Tile::Dark if !self.shades_dark => return Role::Dim,
            // A solid red line would pass for food.
            Tile::Closing => return Role::Dim,
            tile => return Role::of(tile),
        };
        // There is no room for a gap, so coils that lie side by side get different shades.
        let lane = match segment.ahead {
            None if self.has_crashed(segment) => return Role::Danger,
            None => return Role::Head(segment.snake),
            Some(Dir::Left | Dir::Right) => at.y,
            Some(Dir::Up | Dir::Down) => at.x,
        };
        if lane % 2 == 0 {
            self.scene.body_role(segment.snake, at)
        } else {
            Role::Shade(segment.snake)
        }
    }

    /// The colour of `dot` in the picture of the cell `at`; `None` where the floor shows.
    fn zoomed_dot(&self, at: Point, tile: Tile, dot: Point) -> Option<Role> {
        let side = self.layout.scale.dots();
        // From the centre, in half dots.
        let (x, y) = (2 * dot.x + 1 - side, 2 * dot.y + 1 - side);
        match tile {
            Tile::Floor | Tile::Sealed => None,
            Tile::Snake(segment) => self.snake_dot(at, segment, dot),
            Tile::Food if dot == Point::new(side / 2, 0) => Some(Role::Snake(SnakeId::FIRST)),
            Tile::Food if dot.y == 0 || x * x + (y - 1) * (y - 1) > side * side - 2 * side + 4 => {
                None
            }
            Tile::Bonus if x.abs() + y.abs() > side => None,
            Tile::Poison if x.abs().abs_diff(y.abs()) as i32 >= side / 2 => None,
            Tile::Portal(_)
                if x.abs().max(y.abs()) < side / 2 || x.abs().min(y.abs()) == side - 1 =>
            {
                None
            }
            Tile::Closing if (dot.x + dot.y) % 4 != 0 => None,
            Tile::Brick if dot.y == 0 || dot.x == side - 1 => None,
            Tile::Ghost(part) if !is_body(part, dot, side - 1) => None,
            _ => Some(Role::of(tile)),
        }
    }

    fn snake_dot(&self, at: Point, segment: Segment, dot: Point) -> Option<Role> {
        let last = self.layout.scale.dots() - 1;
        if !is_body(segment, dot, last) {
            None
        } else if segment.ahead.is_none() && dot.y > 0 && dot.x < last {
            Some(self.head_dot(segment, dot - Point::new(0, 1)))
        } else {
            Some(self.scene.body_role(segment.snake, at))
        }
    }

    /// `dot` counts from the corner of the head's square, whose side is odd.
    fn head_dot(&self, head: Segment, dot: Point) -> Role {
        let radius = self.layout.scale.dots() / 2 - 1;
        let (from_centre, ahead) = (dot - Point::new(radius, radius), self.facing(head).offset());
        let forward = from_centre.x * ahead.x + from_centre.y * ahead.y;
        let sideways = (from_centre.x * ahead.y + from_centre.y * ahead.x).abs();
        let is_eye = sideways == (radius + 1) / 2 && forward == (radius + 1) / 2;
        match (is_eye, self.has_crashed(head)) {
            (true, _) => Role::Shade(head.snake),
            (false, true) => Role::Danger,
            (false, false) => Role::Head(head.snake),
        }
    }
}

/// A body leaves one dot free above and to the right, where it does not go on. `last` is the
/// rightmost dot of a cell.
fn is_body(segment: Segment, dot: Point, last: i32) -> bool {
    match (dot.y == 0, dot.x == last) {
        (false, false) => true,
        (true, false) => segment.links(Dir::Up),
        (false, true) => segment.links(Dir::Right),
        (true, true) => false,
    }
}
