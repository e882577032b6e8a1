//! One-way streets, on which a snake cannot be trapped.
//!
//! Rows run right and left in turn, and columns up and down, so each 2x2 block is a roundabout.
//! A cell has two exits: *round* its block, or *across* into the next one.
//!
//! ```text
//!   a → b → c → d        b and g share their exits, c and f,
//!   ↑   ↓   ↑   ↓        and nothing else leads to c or f.
//!   e ← f ← g ← h
//! ```
//!
//! # Why it cannot lose
//!
//! Cells come in pairs that share their two exits, and no other cell leads to those. The body
//! passes a cell's partner at most once, so it has entered at most one of the two exits. The other
//! is free, or it holds the one part of the body that was entered from nowhere: the tail, which
//! moves away as the head arrives. A cell with one exit is the only way to it, so the same holds.
//! A snake that keeps to the streets therefore always has a move, **whatever it chooses**.
//!
//! The proof needs only the pairs, so it holds for the streets that `cover` lays among walls too.
//!
//! # Odd sides
//!
//! A last odd row or column is taken in as a detour of the blocks beside it. With two odd sides
//! one corner is left over. It can stand in for its diagonal neighbour, its [twin](Twins), which
//! lies between the same two cells.

use snake_core::{Dir, Field, Point, Size};

use crate::graph::{Cell, TimedGraph};

/// A graph whose exits are `[round, across]`.
pub(crate) type Streets = TimedGraph<2>;

impl Streets {
    /// Whether a street leads through `cell`.
    pub fn covers(&self, cell: Cell) -> bool {
        self.exits(cell)[0] != self.nowhere()
    }

    /// Whether `cell` has two exits.
    pub fn is_fork(&self, cell: Cell) -> bool {
        self.exits(cell)[1] != self.nowhere()
    }

    /// How many cells the streets lead through.
    pub fn area(&self) -> usize {
        (0..self.nowhere()).filter(|&cell| self.covers(cell)).count()
    }

    /// How many of those have two exits.
    pub fn forks(&self) -> usize {
        (0..self.nowhere()).filter(|&cell| self.is_fork(cell)).count()
    }

    pub fn remove(&mut self, cell: Cell) {
        self.exits[cell] = [self.nowhere() as u32; 2];
    }

    /// Has `cell` and `partner` share their exits, if the partner leads to `beside` and neither is in
    /// a pair yet. No street is made that another runs back along.
    pub fn pair_up(&mut self, cell: Cell, partner: Cell, beside: Cell) {
        let next = self.exits(cell)[0];
        let are_free = self.covers(partner) && !self.is_fork(cell) && !self.is_fork(partner);
        let runs_back = self.exits(beside).contains(&cell) || self.exits(next).contains(&partner);
        if are_free && self.exits(partner)[0] == beside && !runs_back {
            self.exits[cell][1] = beside as u32;
            self.exits[partner][1] = next as u32;
        }
    }
}

/// Streets over an open `field`, with all roundabouts `clockwise` or all the other way.
pub(crate) fn lay(field: &Field, clockwise: bool) -> Streets {
    let size = field.size();
    let blocks = Size::new(size.width & !1, size.height & !1);
    let mut streets = Streets::new(size);
    let nowhere = Point::new(-1, -1);
    let mut link = |from: Point, exits: [Point; 2]| {
        streets.exits[size.index(from)] = exits.map(|exit| streets.cell(exit) as u32);
    };
    for at in blocks.points() {
        let along_row = if (at.y % 2 == 0) == clockwise { Dir::Right } else { Dir::Left };
        let along_column = if (at.x % 2 == 0) == clockwise { Dir::Up } else { Dir::Down };
        let (round, across) = if ((at.x + at.y) % 2 == 0) == clockwise {
            (along_row, along_column)
        } else {
            (along_column, along_row)
        };
        let (next, beyond) = (at.step(round), at.step(across));
        if size.contains(beyond) && !blocks.contains(beyond) {
            link(at, [beyond, nowhere]);
            link(beyond, [beyond.step(round), nowhere]);
            link(beyond.step(round), [next, nowhere]);
        } else {
            let beyond = Some(field.neighbour(at, across)).filter(|&to| blocks.contains(to));
            link(at, [next, beyond.unwrap_or(nowhere)]);
        }
    }
    streets
}

/// The cells of the roundabout that `cell` is on.
pub(crate) fn block(streets: &Streets, cell: Cell) -> impl Iterator<Item = Cell> {
    let round = move |&from: &Cell| Some(streets.exits(from)[0]).filter(|&next| next != cell);
    std::iter::successors(Some(cell), round)
}

/// Two cells that take one place in the streets of an odd-by-odd board.
#[derive(Clone, Copy)]
pub(crate) struct Twins {
    /// The one that the streets lead through.
    pub street: Point,
    /// The one that is left over.
    pub corner: Point,
}

impl Twins {
    pub fn of(Size { width, height }: Size) -> Option<Self> {
        if width % 2 == 0 || height % 2 == 0 {
            return None;
        }
        Some(Self {
            street: Point::new(width - 2, height - 2),
            corner: Point::new(width - 1, height - 1),
        })
    }
}
