//! Points, sizes and directions, on a board or on a screen. `y` grows downwards.

use std::fmt;
use std::ops::{Add, Sub};

/// A cell, a character position or a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next point towards `dir`.
    #[inline]
    pub fn step(self, dir: Dir) -> Self {
        self + dir.offset()
    }

    /// Steps to `other` across an empty plane.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A width and a height. Prints as `24x18`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Size {
    /// The size `width` by `height`.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// How many points it holds.
    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    /// The middle point, rounded right and down.
    pub fn centre(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// Whether `other` is no wider and no taller.
    pub fn holds(self, other: Self) -> bool {
        other.width <= self.width && other.height <= self.height
    }

    /// The smaller width by the smaller height.
    pub fn min(self, other: Self) -> Self {
        Self::new(self.width.min(other.width), self.height.min(other.height))
    }

    /// Whether `at` lies inside, counting from (0, 0).
    #[inline]
    pub fn contains(self, at: Point) -> bool {
        (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y)
    }

    /// The point inside that `at` comes to if the edges lead round to the other side.
    #[inline]
    pub fn wrap(self, at: Point) -> Point {
        if self.contains(at) {
            return at;
        }
        Point::new(at.x.rem_euclid(self.width), at.y.rem_euclid(self.height))
    }

    /// The place of a point that it [contains](Self::contains), in a list stored row by row.
    #[inline]
    pub fn index(self, at: Point) -> usize {
        (at.y * self.width + at.x) as usize
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        Rect::from(self).points()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// Its top left point.
    pub origin: Point,
    /// Its extent.
    pub size: Size,
}

impl Rect {
    /// The rectangle whose top left point is `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { origin: Point::new(x, y), size: Size::new(width, height) }
    }

    /// The rectangle that holds only `at`.
    pub const fn single(at: Point) -> Self {
        Self { origin: at, size: Size::new(1, 1) }
    }

    /// The smallest rectangle that holds `a` and `b`.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    /// The first column past it.
    pub fn right(self) -> i32 {
        self.origin.x + self.size.width
    }

    /// The first row past it.
    pub fn bottom(self) -> i32 {
        self.origin.y + self.size.height
    }

    /// Whether `at` lies inside.
    pub fn contains(self, at: Point) -> bool {
        self.size.contains(at - self.origin)
    }

    /// With `x` more on the left and right, and `y` more above and below.
    pub fn grown(self, x: i32, y: i32) -> Self {
        let Self { origin, size } = self;
        Self::new(origin.x - x, origin.y - y, size.width + 2 * x, size.height + 2 * y)
    }

    /// The part that is also in `other`, which may be empty.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.origin.x.max(other.origin.x), self.origin.y.max(other.origin.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The smallest rectangle that holds both it and `other`.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.origin.x.min(other.origin.x), self.origin.y.min(other.origin.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(x, y, right - x, bottom - y)
    }

    /// A rectangle of `size` in the middle of this one.
    pub fn centred(self, size: Size) -> Self {
        let gap = Size::new(self.size.width - size.width, self.size.height - size.height);
        Self { origin: self.origin + gap.centre(), size }
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.origin.y..self.bottom())
            .flat_map(move |y| (self.origin.x..self.right()).map(move |x| Point::new(x, y)))
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self { origin: Point::default(), size }
    }
}

/// One of the four ways a snake can head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// Towards smaller `y`.
    Up,
    /// Towards greater `x`.
    Right,
    /// Towards greater `y`.
    Down,
    /// Towards smaller `x`.
    Left,
}

impl Dir {
    /// All four, clockwise, in the order of `dir as usize`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The one that points most nearly along `step`.
    pub fn nearest(step: Point) -> Self {
        let along = |dir: &Self| dir.offset().x * step.x + dir.offset().y * step.y;
        Self::ALL.into_iter().max_by_key(along).unwrap_or(Self::Up)
    }

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The two ways at right angles to it.
    pub fn sideways(self) -> [Self; 2] {
        [1, 3].map(|turns| Self::ALL[(self as usize + turns) % 4])
    }

    /// One step this way.
    #[inline]
    pub fn offset(self) -> Point {
        [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)][self as usize]
    }

    /// `up`, `right`, `down` or `left`.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}
