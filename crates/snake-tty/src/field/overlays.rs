//! What floats above the cells: the shower, pointers to food that is out of sight, and labels.

use snake_core::view::{self, Label};
use snake_core::{Point, Role, Tile};

use super::Painter;
use crate::grid::{Grid, Pen};
use crate::layout::Scale;

/// The specks of a shower that a terminal shows.
const SPECKS: usize = 60;
/// The cells around anything in play that no speck falls on.
const CLEARANCE: i32 = 1;

impl<'a> Painter<'a> {
    /// Draws the shower and the pointers. Returns the cells that they are on.
    pub fn markers(&self, grid: &mut Grid) -> Vec<Point> {
        let mut marked = self.shower(grid);
        for pointer in view::pointers(self.scene.field, self.layout.cells, self.scene.focus) {
            let role = if pointer.bonus { Role::Bonus } else { Role::Food };
            let under = self.scene.field.tile(pointer.at);
            if matches!(
                under,
                Tile::Floor | Tile::Sealed | Tile::Wall | Tile::Dark | Tile::Ghost(_)
            ) {
                self.mark(grid, self.layout.position(pointer.at), self.arrow(pointer.dir), role);
                marked.push(pointer.at);
            }
        }
        marked
    }

    /// A speck is a thin stroke on bare floor, well clear of the play, so it cannot pass for food.
    fn shower(&self, grid: &mut Grid) -> Vec<Point> {
        let (cells, area, dots) = (self.layout.cells, self.layout.area, self.layout.scale.dots());
        let mut specks =
            self.scene.effects.iter().flat_map(|effect| effect.specks(SPECKS)).peekable();
        let in_play = if specks.peek().is_some() { self.scene.in_play() } else { Vec::new() };
        let mut marked = Vec::new();
        for speck in specks {
            let dot = Point::new(
                (speck.x * area.size.width as f32) as i32,
                (speck.y * 2.0 * area.size.height as f32) as i32,
            );
            let at = cells.origin + Point::new(dot.x / dots, dot.y / dots);
            let is_clear =
                !in_play.iter().any(|rect| rect.grown(CLEARANCE, CLEARANCE).contains(at));
            if is_clear && cells.contains(at) && self.scene.field.tile(at) == Tile::Floor {
                let stroke = if dot.y % 2 == 0 { '\'' } else { ',' };
                self.mark(grid, area.origin + Point::new(dot.x, dot.y / 2), stroke, speck.role);
                marked.push(at);
            }
        }
        marked
    }

    /// Puts `glyph` on the background at `position`, unless that would hide half a cell.
    fn mark(&self, grid: &mut Grid, position: Point, glyph: char, role: Role) {
        let under = grid.cells[grid.size.index(position)];
        if self.layout.scale != Scale::Half
            || (under.glyph.is_space() && under.pen.bg == Role::Floor)
        {
            grid.put(position, Pen::new(role, under.pen.bg).cell(glyph));
        }
    }

    /// Draws the snakes' names, and returns where they are.
    pub fn labels(&self, grid: &mut Grid) -> Vec<Label<'a>> {
        let layout = self.layout;
        let measure = |text: &str| layout.cells_for(self.charset.width(text));
        // There is often room beside the board.
        let area = layout.cells.grown(layout.cells_for(layout.area.origin.x).width - 1, 0);
        let labels = view::labels(self.scene, area, measure);
        for label in &labels {
            let cover = layout.cover(label.cells);
            let at = Point::new(cover.origin.x, cover.bottom() - 1);
            grid.text(
                at,
                grid.size.width,
                label.text,
                Pen::new(Role::Snake(label.snake), Role::Floor).bold(),
            );
        }
        labels
    }
}
