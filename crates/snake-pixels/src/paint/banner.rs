//! The game's name and its offers, on the first screen: as large as there is free floor for.
//! And the figures that count a round in.

use snake_core::{Banner, Point, Rect, Role, Size, SnakeId, Spacing, lay_out_hint_lines, view};

use super::{Painter, Place, snake, sprites};
use crate::canvas::{Stroke, Vec2};

// Measures, in units.
const TITLE_SIZES: [i32; 3] = [104, 72, 44];
const COUNTDOWN_LETTERS: i32 = 130;
const OFFER_LETTERS: i32 = 22;
const OFFER_HEIGHT: i32 = 36;
const ROOM_ABOVE: i32 = 150;
const MARGIN: i32 = 18;

impl Painter<'_> {
    /// Returns whether there was room for the offers.
    pub fn banner(&mut self, banner: &Banner) -> bool {
        let layout = self.layout;
        let px = |units| layout.unit.px(units);
        // On an upright phone the field is small, and there is room above it.
        let above =
            Rect::new(0, 0, self.canvas.size.width, layout.status.origin.y).grown(0, -px(MARGIN));
        let screen = if layout.unit.is_touch() && above.size.height >= px(ROOM_ABOVE) {
            above
        } else {
            layout.area
        };
        let spacing =
            Spacing { line_height: layout.unit.target(OFFER_HEIGHT), gap: px(10), leading: px(10) };
        let lines = Rect::new(
            0,
            0,
            screen.size.width - 2 * px(MARGIN),
            2 * spacing.line_height + spacing.leading,
        );
        let offers = lay_out_hint_lines(&banner.offers, lines, spacing, |offer| {
            self.hint_width(offer, OFFER_LETTERS)
        });
        let places = || offers.iter().map(|(_, place)| *place);
        let offers_width =
            lines.size.width - 2 * places().map(|place| place.origin.x).min().unwrap_or(0);
        let offers_height = places().map(Rect::bottom).max().unwrap_or(0);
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
                title.height + offers_height + px(2 * MARGIN + 6),
            );
            let cover = |cells| layout.cover(cells).grown(px(4), px(4)).within(layout.area);
            let Some(card) = view::place_banner(self.scene, size, screen, &labels, cover) else {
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
                    screen.origin.x + px(MARGIN) + place.origin.x,
                    card.bottom() - px(MARGIN) - offers_height + place.origin.y,
                );
                self.hint(offer, Rect { origin, ..place }, OFFER_LETTERS, Role::Backdrop);
            }
            return true;
        }
        self.title_above_field(banner.title, Role::Accent);
        false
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
