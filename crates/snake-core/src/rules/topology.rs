//! Which cell a step leads to: across the board, round its edges, and through portals.

use crate::{Dir, Point, Size};

/// Two cells that no snake ever lies on. A step into one goes on from the other, the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PortalPair(pub [Point; 2]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Topology {
    pub size: Size,
    pub wrap: bool,
    pub portals: Vec<PortalPair>,
}

impl Topology {
    /// The cell beside `at`, which may be a portal.
    #[inline]
    pub fn beside(&self, at: Point, dir: Dir) -> Point {
        self.wrapped(at.step(dir))
    }

    /// The cell that a step from `at` ends on.
    #[inline]
    pub fn neighbour(&self, at: Point, dir: Dir) -> Point {
        let next = self.beside(at, dir);
        for &PortalPair([a, b]) in &self.portals {
            if next == a || next == b {
                return self.beside(if next == a { b } else { a }, dir);
            }
        }
        next
    }

    /// `at`, brought onto the board if that wraps.
    #[inline]
    pub fn wrapped(&self, at: Point) -> Point {
        if self.wrap { self.size.wrap(at) } else { at }
    }

    /// The steps from `a` to `b`, if there were no walls and no portals.
    pub fn distance(&self, a: Point, b: Point) -> i32 {
        let axis = |gap: i32, side: i32| if self.wrap { gap.min(side - gap) } else { gap };
        axis((a.x - b.x).abs(), self.size.width) + axis((a.y - b.y).abs(), self.size.height)
    }
}
