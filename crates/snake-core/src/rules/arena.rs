//! The place where a game is played, before any snake is on it: its walls, and the floor that
//! snakes can reach.

use super::topology::Topology;
use crate::{Dir, Point, PortalPair, Size};

/// A board as a level or a size describes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arena {
    /// The playing area, without its border.
    pub size: Size,
    /// Walls inside the playing area.
    pub walls: Vec<Point>,
    /// Whether the edges lead round to the other side.
    pub wrap: bool,
    /// Where a lone snake's head starts; `None` is near the centre of the largest open space.
    pub start: Option<Point>,
    /// Where a lone snake heads at first; `None` leaves it to the mode.
    pub heading: Option<Dir>,
    /// What its level places, beside the walls.
    pub fixtures: Fixtures,
}

/// Things in places that a level has chosen. A twist that finds none of its own places them itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fixtures {
    /// They join floor that nothing else need join.
    pub portals: Vec<PortalPair>,
    /// Each sets off from its cell, unless a snake starts there.
    pub sweepers: Vec<Sweeper>,
    /// A stage's exit. It is among the walls too.
    pub exit: Option<Point>,
}

/// Where a patrolling wall starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sweeper {
    /// Its first cell.
    pub at: Point,
    /// The way it goes at first.
    pub heading: Dir,
}

impl From<Size> for Arena {
    /// An open board with a solid border.
    fn from(size: Size) -> Self {
        Self { size, ..Self::default() }
    }
}

/// The cells of an [`Arena`] that snakes can reach.
#[derive(Clone, Debug)]
pub struct Floor {
    topology: Topology,
    reachable: Vec<bool>,
}

impl Floor {
    /// The space that holds the arena's start or, without one, its largest space.
    pub fn of(arena: &Arena) -> Self {
        let portals = arena.fixtures.portals.clone();
        Self::new(
            Topology { size: arena.size, wrap: arena.wrap, portals },
            &arena.walls,
            arena.start,
        )
    }

    pub(crate) fn new(topology: Topology, walls: &[Point], start: Option<Point>) -> Self {
        let size = topology.size;
        let portals: Vec<Point> = topology.portals.iter().flat_map(|pair| pair.0).collect();
        let mut floor = Self { topology, reachable: vec![true; size.area()] };
        if walls.is_empty() && portals.is_empty() {
            return floor;
        }
        for &wall in walls.iter().chain(&portals) {
            floor.remove(wall);
        }
        let mut kept = start.map(|start| floor.take_space(start)).unwrap_or_default();
        let has_start = !kept.is_empty();
        for at in size.points() {
            let space = floor.take_space(at);
            if !has_start && space.len() > kept.len() {
                kept = space;
            }
        }
        for at in kept {
            floor.reachable[size.index(at)] = true;
        }
        floor
    }

    /// The size of its arena.
    pub fn size(&self) -> Size {
        self.topology.size
    }

    pub(crate) fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Whether `at` is one of its cells.
    pub fn contains(&self, at: Point) -> bool {
        self.topology.size.contains(at) && self.reachable[self.topology.size.index(at)]
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.topology.size.points().filter(|&at| self.contains(at))
    }

    /// How many cells it has.
    pub fn area(&self) -> usize {
        self.reachable.iter().filter(|&&reachable| reachable).count()
    }

    /// Takes `at` out of the floor, as when a snake is put there.
    pub fn remove(&mut self, at: Point) {
        if self.topology.size.contains(at) {
            self.reachable[self.topology.size.index(at)] = false;
        }
    }

    /// The cell that a step from `at` leads to, through a portal, or the edge if the arena wraps.
    pub fn neighbour(&self, at: Point, dir: Dir) -> Point {
        self.topology.neighbour(at, dir)
    }

    /// The cells in a straight line after `from`, up to the first that is not floor.
    pub fn ahead(&self, from: Point, dir: Dir) -> impl Iterator<Item = Point> {
        let line = std::iter::successors(Some(from), move |&at| Some(self.neighbour(at, dir)));
        line.skip(1).take_while(move |&at| at != from && self.contains(at))
    }

    /// The cells that a body would cover behind `head`. A body is never laid through an edge.
    pub fn behind(&self, head: Point, heading: Dir) -> impl Iterator<Item = Point> {
        let line = std::iter::successors(Some(head), move |at| Some(at.step(heading.opposite())));
        line.skip(1).take_while(|&at| self.contains(at))
    }

    /// Removes the cells that are joined to `from`, and returns them.
    fn take_space(&mut self, from: Point) -> Vec<Point> {
        if !self.contains(from) {
            return Vec::new();
        }
        self.remove(from);
        let mut space = vec![from];
        let mut visited = 0;
        while let Some(&at) = space.get(visited) {
            visited += 1;
            for dir in Dir::ALL {
                let next = self.neighbour(at, dir);
                if self.contains(next) {
                    self.remove(next);
                    space.push(next);
                }
            }
        }
        space
    }
}
