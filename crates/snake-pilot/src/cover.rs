//! Lays [streets](crate::streets) among walls.
//!
//! It starts from the roundabouts that fit between the walls, and bends their links along
//! augmenting paths until each cell has two: that makes loops. Where two loops run side by side in
//! opposite directions, their cells pair up and share exits, as on an open board. A cell that no
//! loop can take, or whose loop cannot be joined, is left out.

use std::collections::VecDeque;

use snake_core::{Dir, Field, Point, Rect, Size};

use crate::streets::Streets;

/// Layouts that are tried, at most, and layouts times cells.
const TRIES: usize = 64;
const EFFORT: usize = 100_000;
/// The cells that a search for an augmenting path looks at.
const MAX_SEARCH: usize = 3000;

/// The best of several layouts. `None` if the floor is too narrow for streets.
pub(crate) fn lay(field: &Field) -> Option<Streets> {
    let floor: Vec<bool> = field.size().points().map(|at| !field.tile(at).is_fixed()).collect();
    let tries = (EFFORT / floor.len()).clamp(1, TRIES);
    let layouts = (0..tries).filter_map(|variant| Loops::find(field.size(), &floor, variant));
    layouts.map(|loops| loops.join(field)).max_by_key(|streets| (streets.area(), streets.forks()))
}

/// A cell, and the way that its loop leaves it.
#[derive(Clone, Copy)]
struct Step {
    at: Point,
    heading: Dir,
}

/// Links between neighbouring cells, without a direction.
struct Loops {
    size: Size,
    /// The cells that are still meant to be in a loop.
    wanted: Vec<bool>,
    /// For each cell, whether it is linked towards each of [`Dir::ALL`].
    links: Vec<[bool; 4]>,
    /// The order to try directions in, which makes one layout differ from another.
    dirs: [Dir; 4],
    /// For each cell of the present search, the way back to where it was reached from.
    came_from: Vec<Option<Dir>>,
}

impl Loops {
    fn find(size: Size, floor: &[bool], variant: usize) -> Option<Self> {
        let (turn, stride) = (variant / 4 % 4, if variant % 32 < 16 { 1 } else { 3 });
        let mut loops = Self {
            size,
            wanted: floor.into(),
            links: vec![[false; 4]; floor.len()],
            dirs: [0, 1, 2, 3].map(|nth| Dir::ALL[(turn + stride * nth) % 4]),
            came_from: vec![None; floor.len()],
        };
        let seeded = loops.add_roundabouts(Point::new(variant as i32 % 2, variant as i32 / 2 % 2));
        if 3 * seeded < floor.iter().filter(|&&is_floor| is_floor).count() {
            return None;
        }
        let mut cells: Vec<Point> = size.points().collect();
        if variant >= 32 {
            cells.reverse();
        }
        cells.retain(|&at| !loops.complete(at));
        while let Some(at) = cells.pop() {
            if !loops.complete(at) {
                cells.extend(loops.leave_out(at));
            }
        }
        Some(loops)
    }

    /// Makes a loop of each 2x2 block of floor on the grid through `origin`. Returns their cells' count.
    fn add_roundabouts(&mut self, origin: Point) -> usize {
        let mut cells = 0;
        for corner in self.size.points().filter(|at| at.x % 2 == origin.x && at.y % 2 == origin.y) {
            if Rect::new(corner.x, corner.y, 2, 2).points().all(|at| self.is_wanted(at)) {
                let mut at = corner;
                for dir in [Dir::Right, Dir::Down, Dir::Left, Dir::Up] {
                    self.toggle(at, dir);
                    at = at.step(dir);
                }
                cells += 4;
            }
        }
        cells
    }

    fn is_wanted(&self, at: Point) -> bool {
        self.size.contains(at) && self.wanted[self.size.index(at)]
    }

    fn is_linked(&self, at: Point, dir: Dir) -> bool {
        self.size.contains(at) && self.links[self.size.index(at)][dir as usize]
    }

    fn linked(&self, at: Point) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| self.is_linked(at, dir))
    }

    fn toggle(&mut self, at: Point, dir: Dir) {
        self.links[self.size.index(at)][dir as usize] ^= true;
        self.links[self.size.index(at.step(dir))][dir.opposite() as usize] ^= true;
    }

    /// Gives `at` its two links, unless it is left out. Returns whether that is done.
    fn complete(&mut self, at: Point) -> bool {
        while self.is_wanted(at) && self.linked(at).count() < 2 {
            if !self.augment(at) {
                return false;
            }
        }
        true
    }

    /// Gives `start` one more link, along the shortest path to another cell that lacks one. The
    /// path's steps are by turns unlinked and linked, so toggling them all changes no cell between.
    fn augment(&mut self, start: Point) -> bool {
        let (mut seen, mut done, mut end) = (vec![start], 0, None);
        while end.is_none() && done < seen.len().min(MAX_SEARCH) {
            let at = seen[done];
            done += 1;
            let adds_link = at.distance(start) % 2 == 0;
            for dir in self.dirs {
                let next = at.step(dir);
                let is_new = self.is_wanted(next)
                    && next != start
                    && self.came_from[self.size.index(next)].is_none();
                if is_new && self.is_linked(at, dir) != adds_link {
                    self.came_from[self.size.index(next)] = Some(dir.opposite());
                    seen.push(next);
                    if adds_link && self.linked(next).count() < 2 {
                        end = Some(next);
                    }
                }
            }
        }
        let mut at = end.unwrap_or(start);
        while let Some(back) = self.came_from[self.size.index(at)] {
            self.toggle(at, back);
            at = at.step(back);
        }
        seen.into_iter().for_each(|at| self.came_from[self.size.index(at)] = None);
        end.is_some()
    }

    /// Gives up on `at`, and returns the cells that lose a link by that.
    fn leave_out(&mut self, at: Point) -> Vec<Point> {
        self.wanted[self.size.index(at)] = false;
        let dirs: Vec<Dir> = self.linked(at).collect();
        dirs.iter().for_each(|&dir| self.toggle(at, dir));
        dirs.into_iter().map(|dir| at.step(dir)).collect()
    }

    /// Directs the loops, and keeps the largest set of them that pairs of cells join up.
    fn join(&self, field: &Field) -> Streets {
        let mut streets = Streets::new(self.size);
        let mut largest = Vec::new();
        let mut smaller = Vec::new();
        for start in self.size.points() {
            if let Some(dir) = self.linked(start).next()
                && !streets.covers(streets.cell(start))
            {
                let mut network = self.spread(&mut streets, start, dir);
                if network.len() > largest.len() {
                    std::mem::swap(&mut network, &mut largest);
                }
                smaller.extend(network);
            }
        }
        for Step { at, .. } in smaller {
            streets.remove(streets.cell(at));
        }
        // Each further pair is one more fork to choose at.
        for Step { at, heading } in largest {
            for side in heading.sideways() {
                streets.pair_up(
                    streets.cell(at),
                    streets.cell(field.neighbour(at.step(heading), side)),
                    streets.cell(field.neighbour(at, side)),
                );
            }
        }
        streets
    }

    /// Directs the loop through `start`, and each loop that runs beside one that is directed.
    /// Returns their steps.
    fn spread(&self, streets: &mut Streets, start: Point, heading: Dir) -> Vec<Step> {
        let mut network = Vec::new();
        let mut waiting = VecDeque::from(self.direct(streets, start, heading));
        while let Some(step @ Step { at, heading }) = waiting.pop_front() {
            network.push(step);
            for side in heading.sideways() {
                let (partner, beside) = (at.step(heading).step(side), at.step(side));
                let is_free =
                    !streets.is_fork(streets.cell(at)) && !streets.covers(streets.cell(partner));
                if is_free && self.is_linked(partner, heading.opposite()) {
                    waiting.extend(self.direct(streets, partner, heading.opposite()));
                    streets.pair_up(streets.cell(at), streets.cell(partner), streets.cell(beside));
                }
            }
        }
        network
    }

    /// Makes the loop through `start` one-way, and returns its steps.
    fn direct(&self, streets: &mut Streets, start: Point, heading: Dir) -> Vec<Step> {
        let next = |&Step { at, heading }: &Step| {
            let to = at.step(heading);
            let onward = self.linked(to).find(|&dir| dir != heading.opposite())?;
            if to == start { None } else { Some(Step { at: to, heading: onward }) }
        };
        let steps: Vec<Step> =
            std::iter::successors(Some(Step { at: start, heading }), next).collect();
        for &Step { at, heading } in &steps {
            streets.exits[self.size.index(at)][0] = streets.cell(at.step(heading)) as u32;
        }
        steps
    }
}
