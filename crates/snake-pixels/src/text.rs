//! Text in the embedded font, Nunito, whose licence is `font/OFL.txt`. The file has every
//! character of the original, without its tables for kerning, ligatures and hinting.

use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef, ScaleFont};
use anyhow::Result;
use snake_core::{Point, Rect, Rgb};

use crate::canvas::{Canvas, Paint};

/// The height of a capital letter, as a share of the size.
const CAPITAL: f32 = 0.52;

/// A size in pixels, and a colour.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub size: i32,
    pub colour: Rgb,
}

pub(crate) struct Font {
    face: FontRef<'static>,
    glyphs: HashMap<Letter, Glyph>,
}

#[derive(PartialEq, Eq, Hash)]
struct Letter {
    c: char,
    size: i32,
}

#[derive(Default)]
struct Glyph {
    /// From where it stands on the baseline.
    bounds: Rect,
    coverage: Vec<f32>,
}

impl Font {
    pub fn new() -> Result<Self> {
        let face = FontRef::try_from_slice(include_bytes!("../font/Nunito-ExtraBold.ttf"))?;
        Ok(Self { face, glyphs: HashMap::new() })
    }

    /// Drops the glyphs drawn so far, whose sizes a new layout will not use.
    pub fn forget(&mut self) {
        self.glyphs.clear();
    }

    pub fn width(&self, text: &str, size: i32) -> i32 {
        self.advances(text, size).sum::<f32>().ceil() as i32
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub fn shorten(&self, text: &str, room: i32, size: i32) -> String {
        snake_core::shorten(text, room, "…", |text| self.width(text, size))
    }

    /// Writes `text` from `at`, which is level with the middle of a capital. Returns its right end.
    pub fn write(&mut self, canvas: &mut Canvas, at: Point, text: &str, style: TextStyle) -> i32 {
        let baseline = at.y + (style.size as f32 * CAPITAL / 2.0).round() as i32;
        let mut x = at.x as f32;
        for (c, advance) in text.chars().zip(self.advances(text, style.size).collect::<Vec<_>>()) {
            let Glyph { bounds, coverage } = self.glyph(Letter { c, size: style.size });
            // On whole pixels, so that a letter is equally sharp wherever it stands.
            let origin = bounds.origin + Point::new(x.round() as i32, baseline);
            canvas.paint(Rect { origin, ..*bounds }, |at| {
                let at = Point::new(at.x as i32, at.y as i32) - origin;
                Paint { colour: style.colour, alpha: coverage[bounds.size.index(at)] }
            });
            x += advance;
        }
        x as i32
    }

    /// Writes `text` in the middle of `rect`, in smaller letters if it would not fit.
    pub fn centred(&mut self, canvas: &mut Canvas, rect: Rect, text: &str, mut style: TextStyle) {
        let fitting = style.size * rect.size.width / self.width(text, style.size).max(1);
        style.size = fitting.clamp(style.size * 2 / 3, style.size);
        let gap = (rect.size.width - self.width(text, style.size)).max(0) / 2;
        let at = rect.origin + Point::new(gap, rect.size.height / 2);
        canvas.within(rect.grown(0, style.size), |canvas| _ = self.write(canvas, at, text, style));
    }

    fn advances(&self, text: &str, size: i32) -> impl Iterator<Item = f32> {
        let face = self.face.as_scaled(size as f32);
        text.chars().map(move |c| face.h_advance(face.glyph_id(c)))
    }

    fn glyph(&mut self, letter: Letter) -> &Glyph {
        self.glyphs.entry(letter).or_insert_with_key(|&Letter { c, size }| {
            let glyph = self.face.glyph_id(c).with_scale(size as f32);
            let Some(outline) = self.face.outline_glyph(glyph) else { return Glyph::default() };
            let area = outline.px_bounds();
            let bounds = Rect::new(
                area.min.x as i32,
                area.min.y as i32,
                area.width() as i32,
                area.height() as i32,
            );
            let mut coverage = vec![0.0; bounds.size.area()];
            outline.draw(|x, y, alpha| {
                coverage[bounds.size.index(Point::new(x as i32, y as i32))] = alpha
            });
            Glyph { bounds, coverage }
        })
    }
}
