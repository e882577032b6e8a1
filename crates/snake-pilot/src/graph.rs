//! The board as a graph with a timetable: where each cell leads, and when it will be free.

use snake_core::{Dir, Field, Point, Size, Snake, Tile};

/// A cell's place in reading order. One past the last is [`TimedGraph::nowhere`].
pub(crate) type Cell = usize;

/// A number of moves from now.
pub(crate) type Time = i32;

/// Cells with up to `WAYS` exits each.
pub(crate) struct TimedGraph<const WAYS: usize> {
    size: Size,
    pub exits: Vec<[u32; WAYS]>,
    /// The first move on which each cell can be entered; 0 if it is free.
    pub opens: Vec<Time>,
    /// Whether each cell holds food, or the open exit.
    pub food: Vec<bool>,
    /// The moves that the snake's body takes to pass a cell.
    pub length: Time,
    /// When the snake's head was last in each cell, by `clock`.
    visited: Vec<u64>,
    clock: u64,
    // Scratch buffers for searches.
    came_from: Vec<u32>,
    queue: Vec<u32>,
}

/// One move of a walk, with what is needed to take it back.
struct Stride<const WAYS: usize> {
    cell: Cell,
    opened: Time,
    /// The other cells that this move could have gone to.
    untried: [Option<Cell>; WAYS],
}

const UNSEEN: u32 = u32::MAX;

impl<const WAYS: usize> TimedGraph<WAYS> {
    /// A graph on which no cell leads anywhere yet.
    pub fn new(size: Size) -> Self {
        let cells = size.area() + 1;
        Self {
            size,
            exits: vec![[size.area() as u32; WAYS]; cells],
            opens: vec![0; cells],
            food: vec![false; cells],
            length: 0,
            visited: vec![0; cells],
            clock: 0,
            came_from: vec![UNSEEN; cells],
            queue: Vec::new(),
        }
    }

    /// Where missing exits lead. It never opens.
    pub fn nowhere(&self) -> Cell {
        self.size.area()
    }

    pub fn cell(&self, at: Point) -> Cell {
        if self.size.contains(at) { self.size.index(at) } else { self.nowhere() }
    }

    pub fn point(&self, cell: Cell) -> Point {
        Point::new(cell as i32 % self.size.width, cell as i32 / self.size.width)
    }

    pub fn exits(&self, cell: Cell) -> [Cell; WAYS] {
        self.exits[cell].map(|exit| exit as Cell)
    }

    /// Notes that the head is in `cell` now.
    pub fn visit(&mut self, cell: Cell) {
        self.clock += 1;
        self.visited[cell] = self.clock;
    }

    /// Smaller for a cell that the head was in longer ago.
    pub fn last_visit(&self, cell: Cell) -> u64 {
        self.visited[cell]
    }

    /// Reads the timetable and the food off `field`, for `me` to plan with.
    pub fn survey(&mut self, field: &Field, me: &Snake) {
        self.opens.fill(0);
        self.food.fill(false);
        for snake in field.living() {
            // Another snake may eat and keep its tail for a move.
            let first =
                1 + (snake.pending_growth + snake.resting) as Time + Time::from(snake.id != me.id);
            for (time, at) in (first..).zip(field.body(snake)) {
                // A player knows where their own body lies, even in the dark.
                if snake.id == me.id || field.tile(at) != Tile::Dark {
                    self.opens[self.size.index(at)] = time;
                }
            }
        }
        for at in field.targets() {
            self.food[self.size.index(at)] = true;
        }
        let nowhere = self.nowhere();
        self.opens[nowhere] = Time::MAX;
        self.length = me.length as Time;
    }

    /// Calls `look` with the timetable as it will be once the snake has gone along `route`.
    pub fn after<T>(&mut self, route: &[Cell], look: impl FnOnce(&mut Self) -> T) -> T {
        let before: Vec<Time> = route.iter().map(|&cell| self.opens[cell]).collect();
        for (time, &cell) in (1..).zip(route) {
            self.opens[cell] = time + self.length;
        }
        let seen = look(self);
        for (&cell, time) in route.iter().zip(before) {
            self.opens[cell] = time;
        }
        seen
    }

    /// The moves of the longest walk from `from`, left after move `now`, that turns up in `effort`
    /// tries, up to `goal`. Unlike a quickest way, it can wind about until the body has made room.
    pub fn longest_walk(&mut self, from: Cell, now: Time, goal: usize, effort: usize) -> usize {
        let (mut walk, mut longest) = (Vec::<Stride<WAYS>>::new(), 0);
        let mut untried = self.exits_by_room(from, now + 1);
        for _ in 0..effort {
            if walk.len() == goal {
                break;
            }
            if let Some(cell) = untried.iter_mut().find_map(Option::take) {
                let time = now + walk.len() as Time + 1;
                let opened = std::mem::replace(&mut self.opens[cell], time + self.length);
                walk.push(Stride { cell, opened, untried });
                untried = self.exits_by_room(cell, time + 1);
                longest = longest.max(walk.len());
                continue;
            }

            let Some(last) = walk.pop() else { break };
            (self.opens[last.cell], untried) = (last.opened, last.untried);
        }

        walk.iter().rev().for_each(|stride| self.opens[stride.cell] = stride.opened);
        longest
    }

    /// The exits of `cell` that are open at `time`, the most hemmed in first. That wastes least room.
    fn exits_by_room(&self, cell: Cell, time: Time) -> [Option<Cell>; WAYS] {
        let is_open = |cell: &Cell| self.opens[*cell] <= time;
        let mut exits = self.exits(cell).map(|exit| Some(exit).filter(is_open));
        exits.sort_by_key(|exit| {
            exit.map(|exit| self.exits(exit).into_iter().filter(is_open).count())
        });
        exits
    }

    /// A quickest way from `from`, left after move `now`, to a cell that `goal` accepts.
    /// It may cross cells that the body will have left by then. `from` is not part of it.
    pub fn search(
        &mut self,
        from: Cell,
        now: Time,
        goal: impl FnMut(&Self, Cell, Time) -> bool,
    ) -> Option<Vec<Cell>> {
        self.search_through(from, now, |graph, cell, time| graph.opens[cell] <= time, goal)
    }

    /// As [`search`](Self::search), through the cells that `is_open` accepts at the time they are reached.
    #[inline]
    pub fn search_through(
        &mut self,
        from: Cell,
        now: Time,
        is_open: impl Fn(&Self, Cell, Time) -> bool,
        mut goal: impl FnMut(&Self, Cell, Time) -> bool,
    ) -> Option<Vec<Cell>> {
        self.queue.push(from as u32);
        self.came_from[from] = from as u32;
        let (mut done, mut time, mut found) = (0, now, None);
        'search: while done < self.queue.len() {
            time += 1;
            let frontier = done..self.queue.len();
            done = frontier.end;
            for index in frontier {
                let cell = self.queue[index];
                for exit in self.exits(cell as Cell) {
                    if is_open(self, exit, time) && self.came_from[exit] == UNSEEN {
                        self.came_from[exit] = cell;
                        self.queue.push(exit as u32);
                        if goal(self, exit, time) {
                            found = Some(exit);
                            break 'search;
                        }
                    }
                }
            }
        }
        let back = |&cell: &Cell| Some(self.came_from[cell] as Cell).filter(|&cell| cell != from);
        let mut way: Vec<Cell> = std::iter::successors(found, back).collect();
        way.reverse();
        for cell in self.queue.drain(..) {
            self.came_from[cell as Cell] = UNSEEN;
        }
        found.map(|_| way)
    }
}

/// Whether `me` can move to `at` now, leaving other heads aside.
pub(crate) fn enterable(field: &Field, me: &Snake, at: Point) -> bool {
    match field.tile(at) {
        Tile::Sweeper(_) => false,
        Tile::Snake(_) => at == me.tail && me.pending_growth == 0 && me.length > 2,
        tile => !tile.is_fixed(),
    }
}

/// The way from `me`'s head to the cell `to` beside it.
pub(crate) fn towards(field: &Field, me: &Snake, to: Point) -> Dir {
    let leads_there = |&dir: &Dir| field.neighbour(me.head, dir) == to;
    Dir::ALL.into_iter().find(leads_there).unwrap_or(me.heading)
}
