//! What floats over the cells: effects, pointers to food that is out of sight, and name tags.

use snake_core::{Effect, EffectKind, Rect, Role, Size, Snake, Tile, view};

use super::Painter;
use crate::canvas::{Paint, Stroke, Vec2};
use crate::text::TextStyle;

/// In units.
const LABEL_LETTERS: i32 = 18;

impl<'a> Painter<'a> {
    /// Paints them, and returns the pixels that they may have touched.
    pub fn overlays(&mut self) -> Vec<Rect> {
        let Self { canvas, font, targets, scene, layout } = self;
        let (scene, layout, mut touched) = (*scene, *layout, Vec::new());
        canvas.within(layout.area, |canvas| {
            let mut painter = Painter { canvas, font, targets, scene, layout };
            for effect in scene.effects {
                match effect.kind {
                    EffectKind::Shower => painter.shower(effect, &mut touched),
                    EffectKind::Crash => touched.push(painter.burst(effect, Role::Danger, 1.7)),
                    EffectKind::Meal(meal) => {
                        let role = if meal.bonus { Role::Bonus } else { Role::Food };
                        touched.push(painter.burst(effect, role, 1.0));
                        touched.push(painter.points(effect, meal.points));
                    }
                    EffectKind::Spark(role) => touched.push(painter.burst(effect, role, 1.4)),
                    EffectKind::Record => touched.push(painter.burst(effect, Role::Bonus, 3.5)),
                    _ => {}
                }
            }

            if layout.view.size != layout.world {
                let pointers = view::pointers(scene.field, layout.whole_cells(), scene.focus);
                touched.extend(pointers.map(|pointer| painter.pointer(pointer)));
            }
            if scene.poses.len() > 1 && !scene.theme.by_colour_alone {
                touched
                    .extend(scene.field.snakes().iter().filter_map(|snake| painter.number(snake)));
            }
            for label in painter.labels() {
                touched.push(painter.label(label));
            }
        });
        touched
    }

    /// The specks fall behind everything but the floor, so they never hide the play.
    fn shower(&mut self, effect: &Effect, touched: &mut Vec<Rect>) {
        let (area, side) = (self.layout.area, self.layout.unit.px(3));
        for speck in effect.specks(Effect::POOL) {
            let at = Vec2::new(speck.x * area.size.width as f32, speck.y * area.size.height as f32);
            let rect = Rect { origin: area.origin + at.pixel(), size: Size::new(side, side) };
            if self
                .layout
                .cells_under(rect)
                .points()
                .all(|at| self.scene.field.tile(at) == Tile::Floor)
            {
                self.canvas.fill(rect, self.colour(speck.role));
                touched.push(rect);
            }
        }
    }

    /// Sparks that fly `reach` cells out, and shrink.
    fn burst(&mut self, effect: &Effect, role: Role, reach: f32) -> Rect {
        let (place, colour, left) =
            (self.place(effect.at), self.colour(role), 1.0 - effect.progress());
        let out = reach * (1.0 - 0.7 * left * left * left);
        for spark in 0..10 {
            let step = Vec2::around(spark as f32 / 10.0 + 0.03)
                * (out * if spark % 2 == 0 { 1.0 } else { 0.7 });
            let radii = [0.02, 0.1 * reach].map(|radius| radius * left * place.side);
            let spark = Stroke {
                from: place.moved(step * (1.0 - 0.3 * left)).centre,
                to: place.moved(step).centre,
                radii,
            };
            self.canvas.paint(spark.bounds(), |at| {
                Paint::edge(colour, spark.distance(at)).faded((3.0 * left).min(1.0))
            });
        }
        place.centre.square((out + 0.1 * reach) * place.side)
    }

    /// What a meal paid, rising from it.
    fn points(&mut self, effect: &Effect, points: u32) -> Rect {
        let (text, style, progress) =
            (format!("+{points}"), self.style(20, Role::Text), effect.progress());
        let style = TextStyle {
            colour: style.colour.mix(self.colour(Role::Floor), progress.powi(3)),
            ..style
        };
        let rise = self.layout.cell as f32 * 0.6 + style.size as f32 * (0.3 + progress);
        let centre = (self.place(effect.at).centre - Vec2::new(0.0, rise)).pixel();
        let rect = Rect { origin: centre, size: Size::default() }
            .grown(self.font.width(&text, style.size) / 2 + 2, style.size / 2);
        self.font.centred(self.canvas, rect, &text, style);
        rect
    }

    fn pointer(&mut self, pointer: view::Pointer) -> Rect {
        let colour = self.colour(if pointer.bonus { Role::Bonus } else { Role::Food });
        let (place, ahead) = (self.place(pointer.at), Vec2::from(pointer.dir));
        for sideways in [-0.4, 0.4] {
            let wing = place.moved(ahead.across() * sideways).centre;
            self.canvas.stroke(
                Stroke::even(wing, place.moved(ahead * 0.4).centre, 0.13 * place.side),
                colour,
            );
        }
        place.centre.square(0.6 * place.side)
    }

    /// A snake's number on its neck, for a theme whose colours do not tell snakes apart.
    fn number(&mut self, snake: &Snake) -> Option<Rect> {
        let field = self.scene.field;
        let neck = field.head(snake)?.behind?;
        let at =
            Some(field.neighbour(snake.head, neck)).filter(|&at| field.tile(at) != Tile::Dark)?;
        let further = field.segment(at)?.behind.map(Vec2::from).unwrap_or_default();
        let place = self.place(at).moved(further * self.scene.lag(snake));
        let (rect, size) = (place.centre.square(0.4 * place.side), self.layout.cell * 4 / 5);
        self.canvas.disc(place.centre, 0.34 * place.side, self.colour(Role::Snake(snake.id)));
        let style = TextStyle { size, colour: self.colour(Role::Floor) };
        self.font.centred(self.canvas, rect, &(snake.id.0 + 1).to_string(), style);
        Some(rect)
    }

    /// Where the snakes' names go.
    pub(super) fn labels(&self) -> Vec<view::Label<'a>> {
        let layout = self.layout;
        let cells_for = |text: &str| {
            let Size { width, height } = self.label_size(text);
            Size::new((width - 1) / layout.cell + 1, (height - 1) / layout.cell + 1)
        };
        view::labels(self.scene, layout.cells_under(layout.area), cells_for)
    }

    fn label_size(&self, text: &str) -> Size {
        let size = self.style(LABEL_LETTERS, Role::Floor).size;
        Size::new(self.font.width(text, size) + size, size * 5 / 4)
    }

    /// A snake's name on a rounded plate.
    fn label(&mut self, label: view::Label) -> Rect {
        let size = self.label_size(label.text);
        let rect = self.layout.cover(label.cells).centred(size);
        self.canvas.rounded_rect(rect, size.height / 2, self.colour(Role::Snake(label.snake)));
        self.font.centred(self.canvas, rect, label.text, self.style(LABEL_LETTERS, Role::Floor));
        rect
    }
}
