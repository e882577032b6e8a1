//! Paints the parts of a scene on the canvas. [`Picture`](crate::Picture) decides which parts need
//! it. Any cell can be painted by itself, with the parts of its neighbours that reach into it.

mod appetite;
mod banner;
mod chrome;
mod ground;
mod lcd;
mod overlays;
mod panel;
mod props;
mod snake;
mod sprites;

use snake_core::{Point, Rgb, Role, Scene, Targets, Tile};

use crate::canvas::{Canvas, Vec2};
use crate::layout::Layout;
use crate::text::{Font, TextStyle};

pub(crate) use appetite::swollen_cells;
pub(crate) use chrome::too_small;
pub(crate) use props::is_animated;
pub(crate) use snake::TAPER;
pub use sprites::icon;

pub(crate) struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub font: &'a mut Font,
    /// Where the hints and rows were painted.
    pub targets: &'a mut Targets,
    pub scene: &'a Scene<'a>,
    pub layout: Layout,
}

/// A cell on the canvas. Art is measured in cells, from its centre.
#[derive(Clone, Copy)]
struct Place {
    centre: Vec2,
    side: f32,
}

impl Place {
    fn at(self, x: f32, y: f32) -> Vec2 {
        self.centre + Vec2::new(x, y) * self.side
    }

    fn moved(self, by: Vec2) -> Self {
        Self { centre: self.centre + by * self.side, ..self }
    }

    fn scaled(self, factor: f32) -> Self {
        Self { side: self.side * factor, ..self }
    }
}

impl Painter<'_> {
    /// Paints the board's cell `at`, and nothing outside it.
    pub fn cell(&mut self, at: Point) {
        let (scene, square, place) = (self.scene, self.layout.square(at), self.place(at));
        let (tile, theme) = (scene.field.tile(at), scene.theme);
        self.canvas.within(square.within(self.layout.area), |canvas| {
            let floor = if (at.x + at.y) % 2 == 0 { Role::Floor } else { Role::Checker };
            let ground = match tile {
                Tile::Sealed => Role::Backdrop,
                Tile::Dark => Role::Dark,
                _ => floor,
            };
            canvas.fill(square, theme.colour(ground));
            if tile == Tile::Dark && theme.letters.is_none() {
                return;
            }
            if let Some(letters) = theme.letters {
                let role = if matches!(tile, Tile::Floor | Tile::Sealed | Tile::Dark) {
                    Role::Dim
                } else {
                    Role::of(tile)
                };
                let style =
                    TextStyle { size: square.size.height * 9 / 8, colour: theme.colour(role) };
                return self.font.centred(
                    canvas,
                    square,
                    letters.of(tile).encode_utf8(&mut [0; 4]),
                    style,
                );
            }
            if theme.dot_matrix {
                return lcd::cell(canvas, scene, at, square);
            }
            if tile != Tile::Sealed {
                ground::grass(canvas, theme, at, place);
            }
            let time = scene.clock.map_or(0.0, |clock| (clock.as_secs_f64() % 600.0) as f32);
            match (tile, scene.field.bonus()) {
                (Tile::Wall, _) => ground::wall(canvas, scene, at, square),
                (Tile::Food, _) => sprites::apple(canvas, theme, place, time),
                (Tile::Bonus, Some(bonus)) => sprites::star(canvas, theme, place, time, bonus),
                _ => props::paint(canvas, theme, tile, place, time),
            }
            snake::parts_in(canvas, scene, at, place, time);
        });
    }

    fn place(&self, at: Point) -> Place {
        Place { centre: Vec2::centre_of(self.layout.square(at)), side: self.layout.cell as f32 }
    }

    fn colour(&self, role: Role) -> Rgb {
        self.scene.theme.colour(role)
    }

    /// Letters of `size` units.
    fn style(&self, size: i32, role: Role) -> TextStyle {
        TextStyle { size: self.layout.unit.px(size), colour: self.colour(role) }
    }
}
