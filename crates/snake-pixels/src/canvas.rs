//! The pixel buffer, and anti-aliased shapes on it.
//!
//! A shape is a function that gives the distance to its outline, negative inside. Within half a
//! pixel of the outline a pixel is blended, so any shape is smooth at any size.

use std::ops::{Add, Mul, Sub};

use snake_core::{Dir, Point, Rect, Rgb, Size};

pub(crate) const WHITE: Rgb = Rgb(0xffffff);
pub(crate) const BLACK: Rgb = Rgb(0);

/// A place or a step, in pixels and their fractions.
#[derive(Clone, Copy, Default)]
pub(crate) struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The step of length 1 that is `turns` of a circle clockwise from up.
    pub fn around(turns: f32) -> Self {
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        Self::new(sin, -cos)
    }

    pub fn centre_of(rect: Rect) -> Self {
        Self::from(rect.origin) + Self::new(rect.size.width as f32, rect.size.height as f32) * 0.5
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Turned a quarter clockwise.
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn pixel(self) -> Point {
        Point::new(self.x.round() as i32, self.y.round() as i32)
    }

    /// The pixels that an ellipse around it touches.
    pub fn ellipse_bounds(self, radii: Self) -> Rect {
        let [first, last] =
            [self - radii, self + radii].map(|at| Point::new(at.x as i32, at.y as i32));
        Rect::spanning(first, last)
    }

    pub fn disc_bounds(self, radius: f32) -> Rect {
        self.ellipse_bounds(Self::new(radius, radius))
    }

    /// The pixels within `reach` of it, and a margin.
    pub fn square(self, reach: f32) -> Rect {
        let reach = reach as i32 + 2;
        Rect { origin: self.pixel(), size: Size::default() }.grown(reach, reach)
    }
}

impl From<Point> for Vec2 {
    fn from(at: Point) -> Self {
        Self::new(at.x as f32, at.y as f32)
    }
}

impl From<Dir> for Vec2 {
    fn from(dir: Dir) -> Self {
        dir.offset().into()
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A line with round ends, whose radius changes evenly from one to the other.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub from: Vec2,
    pub to: Vec2,
    pub radii: [f32; 2],
}

impl Stroke {
    pub fn even(from: Vec2, to: Vec2, radius: f32) -> Self {
        Self { from, to, radii: [radius; 2] }
    }

    #[inline]
    pub fn distance(&self, at: Vec2) -> f32 {
        let (line, at) = (self.to - self.from, at - self.from);
        let along = (at.dot(line) * (line.dot(line) + 1e-6).recip()).clamp(0.0, 1.0);
        (at - line * along).length() - self.radii[0] - (self.radii[1] - self.radii[0]) * along
    }

    /// The pixels that it touches.
    pub fn bounds(&self) -> Rect {
        self.from.disc_bounds(self.radii[0]).union(self.to.disc_bounds(self.radii[1]))
    }
}

/// The distance from `at` to `rect` with its corners rounded.
#[inline]
pub(crate) fn rounded_distance(rect: Rect, radius: f32, at: Vec2) -> f32 {
    let at = at - Vec2::centre_of(rect);
    let x = at.x.abs() - rect.size.width as f32 / 2.0 + radius;
    let y = at.y.abs() - rect.size.height as f32 / 2.0 + radius;
    Vec2::new(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
}

/// A colour, and how much of it covers a pixel.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub colour: Rgb,
    pub alpha: f32,
}

impl Paint {
    /// For a pixel at `distance` from a shape's outline.
    #[inline]
    pub fn edge(colour: Rgb, distance: f32) -> Self {
        Self { colour, alpha: (0.5 - distance).clamp(0.0, 1.0) }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }
}

pub(crate) struct Canvas {
    pub size: Size,
    /// `0xRRGGBB`, row by row.
    pub pixels: Vec<u32>,
    /// Nothing is drawn outside this.
    clip: Rect,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![0; size.area()], clip: size.into() }
    }

    /// Calls `draw` with all but `rect` masked.
    pub fn within(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = rect.within(outer);
        if self.clip.size.area() > 0 {
            draw(self);
        }
        self.clip = outer;
    }

    pub fn fill(&mut self, rect: Rect, colour: Rgb) {
        self.each_row(rect, |_, row| row.fill(colour.0));
    }

    /// Copies the pixels of `from` to the rectangle at `to`. The two may overlap.
    pub fn copy(&mut self, from: Rect, to: Point) {
        let Size { width, height } = from.size;
        for nth in 0..height {
            // A row is read before it is written over.
            let row = Point::new(0, if to.y > from.origin.y { height - 1 - nth } else { nth });
            let start = self.size.index(from.origin + row);
            self.pixels.copy_within(start..start + width as usize, self.size.index(to + row));
        }
    }

    /// Blends into each pixel of `rect` the paint for its centre.
    #[inline]
    pub fn paint(&mut self, rect: Rect, shader: impl Fn(Vec2) -> Paint) {
        self.each_row(rect, |first, row| {
            for (nth, pixel) in row.iter_mut().enumerate() {
                let Paint { colour, alpha } =
                    shader(Vec2::from(first) + Vec2::new(nth as i32 as f32 + 0.5, 0.5));
                *pixel = Rgb(*pixel).mix(colour, alpha).0;
            }
        });
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgb) {
        self.paint(centre.disc_bounds(radius), |at| {
            Paint::edge(colour, (at - centre).length() - radius)
        });
    }

    pub fn stroke(&mut self, stroke: Stroke, colour: Rgb) {
        self.paint(stroke.bounds(), |at| Paint::edge(colour, stroke.distance(at)));
    }

    /// A filled rectangle with round corners.
    pub fn rounded_rect(&mut self, rect: Rect, radius: i32, colour: Rgb) {
        self.fill(rect.grown(0, -radius), colour);
        for y in [rect.origin.y, rect.bottom() - radius] {
            let strip = Rect::new(rect.origin.x, y, rect.size.width, radius);
            self.paint(strip, |at| Paint::edge(colour, rounded_distance(rect, radius as f32, at)));
        }
    }

    #[inline]
    fn each_row(&mut self, rect: Rect, mut visit: impl FnMut(Point, &mut [u32])) {
        let rect = rect.within(self.clip);
        if rect.size.width == 0 {
            return;
        }
        for y in rect.origin.y..rect.bottom() {
            let first = Point::new(rect.origin.x, y);
            visit(first, &mut self.pixels[self.size.index(first)..][..rect.size.width as usize]);
        }
    }
}
