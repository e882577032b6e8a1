//! The game's name and its offers, on the first screen: as large as there is free floor for.
//! And the figures that count a round in.

use snake_core::{Banner, Point, Rect, Role, Size, SnakeId, lay_out_hints, view};

use super::{Painter, Place, snake, sprites};
use crate::canvas::{Stroke, Vec2};

// Measures, in units.
const TITLE_SIZES: [i32; 3] = [104, 72, 44];
const COUNTDOWN_LETTERS: i32 = 130;
const OFFER_LETTERS: i32 = 22;
const OFFER_HEIGHT: i32 = 36;
const MARGIN: i32 = 18;

impl Painter<'_> {
    pub fn banner(&mut self, banner: &Banner) {
        let layout = self.layout;
        let px = |units| layout.unit.px(units);
        let line = Rect::new(0, 0, layout.area.size.width - 2 * px(MARGIN), px(OFFER_HEIGHT));
        let offers = lay_out_hints(&banner.offers, line, px(10), |offer| {
            self.hint_width(offer, OFFER_LETTERS)
        });
        let offers_width =
            offers.iter().map(|(_, place)| place.size.width + px(10)).sum::<i32>() - px(10);
        let labels = self.labels();

        for letters in TITLE_SIZES {
            let style = self.style(letters, Role::Text);
            // The mascot stands before the name, and is as wide as the letters are tall.
            let title = Size::new(
                style.size + self.font.width(banner.title, style.size),
                style.size * 3 / 4,
            );
            let size = Size::new(
                title.width.max(offers_width) + 2 * px(MARGIN),
                title.height + line.size.height + px(2 * MARGIN + 6),
            );
            let cover = |cells| layout.cover(cells).grown(px(4), px(4)).within(layout.area);
            let Some(card) = view::place_banner(self.scene, size, layout.area, &labels, cover)
            else {
                continue;
            };

            self.card(card);
            let left = card.centred(title).origin.x;
            let middle = card.origin.y + px(MARGIN - 4) + title.height / 2;
            self.mascot(Place {
                centre: Point::new(left + style.size * 2 / 5, middle).into(),
                side: style.size as f32 * 0.3,
            });
            self.font.write(
                self.canvas,
                Point::new(left + style.size, middle),
                banner.title,
                style,
            );
            for &(offer, place) in &offers {
                let origin = Point::new(
                    layout.area.origin.x + px(MARGIN) + place.origin.x,
                    card.bottom() - px(MARGIN) - place.size.height,
                );
                self.hint(offer, Rect { origin, ..place }, OFFER_LETTERS, Role::Backdrop);
            }
            return;
        }
        self.title_above_field(banner.title, Role::Accent);
    }

    /// A large figure, where it hides no snake.
    pub fn countdown(&mut self, figure: u8) {
        let (layout, style) = (self.layout, self.style(COUNTDOWN_LETTERS, Role::Accent));
        let size = Size::new(style.size * 3 / 4, style.size * 3 / 4);
        let cover = |cells| layout.cover(cells).within(layout.area);
        match view::place_countdown(self.scene, size, layout.area, &self.labels(), cover) {
            Some(card) => {
                self.card(card);
                self.font.centred(self.canvas, card, &figure.to_string(), style);
            }
            None => self.title_above_field(&figure.to_string(), Role::Accent),
        }
    }

    /// A short snake that turns towards an apple.
    fn mascot(&mut self, place: Place) {
        let green = self.colour(Role::Snake(SnakeId::FIRST));
        let bends =
            [place.at(1.1, 0.6), place.at(-1.0, 0.6), place.at(-1.0, -0.55), place.at(-0.1, -0.55)];
        for pair in bends.windows(2) {
            self.canvas.stroke(Stroke::even(pair[0], pair[1], 0.35 * place.side), green);
        }
        let face = snake::Face::AT_REST;
        snake::head(self.canvas, place.moved(Vec2::new(-0.1, -0.55)).scaled(1.15), face, green);
        sprites::apple(self.canvas, self.scene.theme, place.moved(Vec2::new(1.05, -0.55)), 0.0);
    }
}
