//! Finds a way along the streets that is quick now, and leaves the next food quick to reach.
//!
//! The shortest way often seals off pockets of free cells, and food that lands in one has to wait
//! for the tail. So a route costs its length, plus a multiple of the mean time from its end to a
//! free cell. Starting from the shortest, the planner tries the other exit at one fork after
//! another, each with and without a sweep of the pockets, and keeps what is cheapest.

use crate::graph::{Cell, Time};
use crate::streets::Streets;

/// How many foods the state that a route leaves behind will weigh on.
const FORESIGHT: f32 = 3.5;
/// Forks tried for one food, at most.
const TRIES: usize = 36;
/// Tries times cells for one food, at most, so that a large board never makes a move late.
const EFFORT: usize = 200_000;

/// The planner's scratch buffers, kept between foods.
pub(crate) struct Planner {
    /// The cells that the streets lead through.
    area: usize,
    marks: Vec<Mark>,
    queue: Vec<Cell>,
    /// For each coming move, a body cell that the flood has met and that opens then.
    waiting: Vec<Option<u32>>,
}

/// What the last flood found out about a cell.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// Reached without waiting for the tail.
    Near,
    /// Reached only after the body has opened.
    Far,
}

struct Route {
    cells: Vec<Cell>,
    cost: f32,
}

impl Planner {
    pub fn new(streets: &Streets) -> Self {
        Self { area: streets.area(), marks: Vec::new(), queue: Vec::new(), waiting: Vec::new() }
    }

    /// The cells from the one after `head` to a food.
    pub fn route(&mut self, streets: &mut Streets, head: Cell) -> Option<Vec<Cell>> {
        let shortest = complete(streets, head, Vec::new())?;
        let mut best = self.better_of_sweep(streets, head, shortest);
        let mut untried = forks(streets, head, &best.cells);
        for attempt in 0..TRIES.min(EFFORT / streets.nowhere()) {
            if untried.is_empty() {
                break;
            }
            // A large prime scatters the tries along the route.
            let fork = untried.swap_remove(attempt * 7919 % untried.len());
            let start = best.cells[..fork.index].iter().copied().chain([fork.exit]).collect();
            let Some(cells) = complete(streets, head, start) else { continue };
            let other = self.better_of_sweep(streets, head, cells);
            if other.cost < best.cost {
                best = other;
                untried = forks(streets, head, &best.cells);
            }
        }
        Some(best.cells)
    }

    /// `cells` as they are or with the pockets swept, whichever costs less.
    fn better_of_sweep(&mut self, streets: &mut Streets, head: Cell, cells: Vec<Cell>) -> Route {
        let plain = self.price(streets, cells);
        let swept = self.sweep(streets, head, &plain.cells);
        if swept == plain.cells {
            return plain;
        }
        let swept = self.price(streets, swept);
        if swept.cost < plain.cost { swept } else { plain }
    }

    fn price(&mut self, streets: &mut Streets, cells: Vec<Cell>) -> Route {
        let (end, now) = (cells[cells.len() - 1], cells.len() as Time);
        let next_food = streets.after(&cells, |streets| self.flood(streets, end, now));
        Route { cost: now as f32 + FORESIGHT * next_food, cells }
    }

    /// The mean moves to a free cell from food eaten at `from` on move `now`, if the snake could
    /// wait for the body to open. Marks each cell on the way.
    fn flood(&mut self, streets: &Streets, from: Cell, now: Time) -> f32 {
        let Self { area, marks, queue, waiting } = self;
        marks.clear();
        marks.resize(streets.nowhere() + 1, Mark::Unseen);
        (marks[from], marks[streets.nowhere()]) = (Mark::Near, Mark::Near);
        waiting.clear();
        waiting.resize(streets.length as usize + 2, None);
        queue.clear();
        queue.push(from);

        let free = *area as Time - streets.length - 1;
        let (mut done, mut found, mut sum) = (0, 0, 0);
        for moves in 1.. {
            let frontier = done..queue.len();
            done = frontier.end;
            if found >= free || (frontier.is_empty() && moves > streets.length) {
                break;
            }
            if let Some(&Some(cell)) = waiting.get(moves as usize) {
                queue.push(cell as Cell);
            }
            for index in frontier {
                let cell = queue[index];
                for exit in streets.exits(cell) {
                    if marks[exit] != Mark::Unseen {
                        continue;
                    }
                    // Eating keeps the tail where it is for one move.
                    let wait = streets.opens[exit] + 1 - now;
                    if wait <= 0 || streets.opens[exit] == 0 {
                        marks[exit] = marks[cell];
                        (found, sum) = (found + 1, sum + i64::from(moves));
                        queue.push(exit);
                        continue;
                    }
                    marks[exit] = Mark::Far;
                    if wait <= moves {
                        queue.push(exit);
                    } else {
                        waiting[wait as usize] = Some(exit as u32);
                    }
                }
            }
        }
        sum as f32 / found.max(1) as f32
    }

    /// `route`, with a detour through each pocket beside it that the last flood found sealed.
    fn sweep(&mut self, streets: &Streets, head: Cell, route: &[Cell]) -> Vec<Cell> {
        let marks = &mut self.marks;
        route.iter().for_each(|&cell| marks[cell] = Mark::Near);
        let mut swept = Vec::with_capacity(route.len());
        for &next in route {
            let (start, from) = (swept.len(), swept.last().copied().unwrap_or(head));
            // Keeping to one side goes all round the pocket, and ends beside `next`.
            let side = usize::from(streets.exits(from)[0] != next);
            let mut at = from;
            while swept.len() == start || !streets.exits(at).contains(&next) {
                let (exits, time) = (streets.exits(at), swept.len() as Time + 1);
                let in_pocket = |&cell: &Cell| {
                    marks[cell] != Mark::Near && streets.opens[cell] <= time && !streets.food[cell]
                };
                let Some(exit) = [exits[1 - side], exits[side]].into_iter().find(in_pocket) else {
                    swept.truncate(start);
                    break;
                };
                (marks[exit], at) = (Mark::Near, exit);
                swept.push(exit);
            }
            swept.push(next);
        }
        swept
    }
}

/// `start`, continued by the shortest way to a food.
fn complete(streets: &mut Streets, head: Cell, mut start: Vec<Cell>) -> Option<Vec<Cell>> {
    let (from, now) = (start.last().copied().unwrap_or(head), start.len() as Time);
    // A twin can hold food while the body is on the other one, and is no meal as the tail leaves.
    let meal =
        |streets: &Streets, cell: Cell, time| streets.food[cell] && streets.opens[cell] < time;
    if start.is_empty() || !meal(streets, from, now) {
        start.extend(streets.after(&start, |streets| streets.search(from, now, meal))?);
    }
    Some(start)
}

/// An exit that a route could take in place of its cell at `index`.
struct Fork {
    index: usize,
    exit: Cell,
}

fn forks(streets: &Streets, head: Cell, route: &[Cell]) -> Vec<Fork> {
    let fork = |(index, &next): (usize, &Cell)| {
        let from = index.checked_sub(1).map_or(head, |before| route[before]);
        let exit = streets.exits(from).into_iter().find(|&exit| exit != next)?;
        let body = &route[index.saturating_sub(streets.length as usize - 1)..index];
        let is_open = streets.opens[exit] <= index as Time + 1 && !body.contains(&exit);
        if is_open { Some(Fork { index, exit }) } else { None }
    };
    route.iter().enumerate().filter_map(fork).collect()
}
