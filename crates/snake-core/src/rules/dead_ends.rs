//! Finds the cells that a snake cannot leave alive, so that no food is put there.
//!
//! A *pocket* is floor that hangs on the rest by a single cell. A snake that goes in comes out
//! only if there is a room in there to turn in that holds all of it; a corridor is no such room.
//! Stored games depend on this, so what it finds may never change.

use crate::{Dir, Floor, Point, Size};

/// For each cell, the longest snake that could eat there and come out again.
#[derive(Clone, Debug)]
pub(crate) struct DeadEnds {
    size: Size,
    max_length: Vec<u32>,
    /// The cells where at least a short snake could, in reading order.
    survivable: Vec<Point>,
}

impl DeadEnds {
    /// `None` if the floor has no dead end.
    pub fn of(floor: &Floor) -> Option<Self> {
        let size = floor.size();
        let mut max_length = vec![u32::MAX; size.area()];
        for pocket in pockets(floor) {
            for at in pocket.cells {
                max_length[size.index(at)] = pocket.turning_room;
            }
        }
        for at in blind_alleys(floor) {
            max_length[size.index(at)] = 0;
        }
        if max_length.iter().all(|&length| length == u32::MAX) {
            return None;
        }
        let survivable = floor.cells().filter(|&at| max_length[size.index(at)] > 0).collect();
        Some(Self { size, max_length, survivable })
    }

    /// How many cells are fatal to a snake that is long enough.
    pub fn area(&self) -> usize {
        self.max_length.iter().filter(|&&length| length < u32::MAX).count()
    }

    /// Whether eating at `at` is certain death for a snake of `length`.
    pub fn is_fatal(&self, at: Point, length: u32) -> bool {
        length > self.max_length[self.size.index(at)]
    }

    /// The cells where it is not, in reading order.
    pub fn safe_cells(&self, length: u32) -> impl Iterator<Item = Point> {
        self.survivable.iter().copied().filter(move |&at| !self.is_fatal(at, length))
    }
}

/// The cells from which no loop can be reached without turning back.
fn blind_alleys(floor: &Floor) -> Vec<Point> {
    let mut rest = floor.clone();
    let mut alleys = Vec::new();
    for start in floor.cells() {
        let mut at = start;
        while rest.contains(at) {
            let exits: Vec<Point> = neighbours(&rest, at).take(2).collect();
            if exits.len() == 2 {
                break;
            }
            rest.remove(at);
            alleys.push(at);
            at = exits.first().copied().unwrap_or(at);
        }
    }
    alleys
}

fn neighbours(floor: &Floor, at: Point) -> impl Iterator<Item = Point> {
    Dir::ALL
        .into_iter()
        .map(move |dir| floor.neighbour(at, dir))
        .filter(|&next| floor.contains(next))
}

struct Pocket {
    /// Its cells, without those of the pockets within it.
    cells: Vec<Point>,
    /// The index of the pocket that it is within.
    outer: Option<usize>,
    /// The most such cells that it, or any pocket within it, has.
    turning_room: u32,
}

/// A cell as a depth-first search left it.
#[derive(Clone, Copy)]
struct Visit {
    at: Point,
    /// The index of the visit that it was reached from.
    parent: usize,
    /// The earliest visit that its subtree touches.
    low: usize,
    /// The visits in its subtree, which follow it in the list.
    subtree: usize,
}

/// Every pocket that holds less than half of the floor.
fn pockets(floor: &Floor) -> Vec<Pocket> {
    let Some(any) = floor.cells().next() else { return Vec::new() };
    // Search again from the centroid of the first tree, which is in no such pocket.
    let first = search(floor, any);
    let centre =
        first.iter().rfind(|visit| 2 * visit.subtree > first.len()).map_or(any, |visit| visit.at);
    let visits = search(floor, centre);

    let mut pockets: Vec<Pocket> = Vec::new();
    let mut pocket_of: Vec<Option<usize>> = vec![None; visits.len()];
    for (index, visit) in visits.iter().enumerate().skip(1) {
        let hangs_on_parent = visit.low >= visit.parent && 2 * visit.subtree < visits.len();
        pocket_of[index] = pocket_of[visit.parent];
        if hangs_on_parent {
            pocket_of[index] = Some(pockets.len());
            pockets.push(Pocket {
                cells: Vec::new(),
                outer: pocket_of[visit.parent],
                turning_room: 0,
            });
        }
        if let Some(pocket) = pocket_of[index] {
            pockets[pocket].cells.push(visit.at);
        }
    }
    for index in (0..pockets.len()).rev() {
        let pocket = &mut pockets[index];
        pocket.turning_room = pocket.turning_room.max(pocket.cells.len() as u32);
        let room = pocket.turning_room;
        if let Some(outer) = pocket.outer {
            pockets[outer].turning_room = pockets[outer].turning_room.max(room);
        }
    }
    pockets
}

/// Tarjan's search for cut vertices, without recursion. Returns the visits in their order.
fn search(floor: &Floor, root: Point) -> Vec<Visit> {
    let size = floor.size();
    let mut index_of = vec![None; size.area()];
    let mut visits: Vec<Visit> = Vec::new();
    let mut stack = vec![(root, 0)];
    while let Some((at, parent)) = stack.pop() {
        if index_of[size.index(at)].is_some() {
            continue;
        }
        let index = visits.len();
        index_of[size.index(at)] = Some(index);
        let mut low = index;
        for next in neighbours(floor, at) {
            match index_of[size.index(next)] {
                Some(earlier) => low = low.min(earlier),
                None => stack.push((next, index)),
            }
        }
        visits.push(Visit { at, parent, low, subtree: 1 });
    }
    for index in (1..visits.len()).rev() {
        let child = visits[index];
        let parent = &mut visits[child.parent];
        parent.low = parent.low.min(child.low);
        parent.subtree += child.subtree;
    }
    visits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Arena;

    #[test]
    fn a_corridor_adds_nothing_to_the_room_at_its_end() {
        let size = Size::new(20, 5);
        let is_open = |at: &Point| at.x < 8 || at.y == 2 || (at.x >= 18 && at.y == 3);
        let walls = size.points().filter(|at| !is_open(at)).collect();
        let dead_ends = DeadEnds::of(&Floor::of(&Arena { walls, ..size.into() }));
        let is_fatal = |at, length| dead_ends.as_ref().is_some_and(|it| it.is_fatal(at, length));
        for at in [Point::new(9, 2), Point::new(19, 3)] {
            assert!(!is_fatal(at, 3) && is_fatal(at, 4), "{at:?}");
        }
        assert!(!is_fatal(Point::new(3, 3), 30));
    }
}
