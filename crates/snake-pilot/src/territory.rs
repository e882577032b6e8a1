//! The fight for room. A snake's territory is the cells that it can reach before any other does.
//! A move is worth the territory that it leaves after the nearest opponent's best answer.

use snake_core::{Field, Snake};

use crate::graph::{Cell, Time, TimedGraph};

/// The cells that are shared out for one position, so that a large board makes no move late.
const MAX_CELLS: usize = 700;
/// An opponent further off than this is not fought with.
const RANGE: i32 = 40;

// What an opponent's troubles are worth, in cells of territory. Its own count for more.
const TRAP: i32 = 1000;
const SQUEEZE: i32 = 40;

/// Scratch buffers.
#[derive(Default)]
pub(crate) struct Territory {
    is_taken: Vec<bool>,
    queue: Vec<Claim>,
}

#[derive(Clone, Copy)]
struct Claim {
    cell: Cell,
    /// The index of the head that got there first.
    owner: usize,
}

/// One head's part of the board.
#[derive(Clone, Copy)]
struct Share {
    cells: i32,
    /// The first move on which a body beside it makes way.
    opens: Time,
    /// Whether it was still growing when the flood stopped.
    is_open_ended: bool,
}

impl Share {
    /// Its worth to `snake`, to which being trapped costs `trap`, and each cell too few `squeeze`.
    fn worth(self, snake: &Snake, trap: i32, squeeze: i32) -> i32 {
        if self.is_open_ended {
            return self.cells;
        }
        let length = snake.length as i32;
        let is_trapped = self.cells < self.opens.min(length + 2);
        self.cells - trap * i32::from(is_trapped) - squeeze * (length * 3 / 2 - self.cells).max(0)
    }
}

impl Territory {
    /// What the step to `next`, which no other head can take, is worth to `me`; `None` if no opponent is in range.
    pub fn worth(
        &mut self,
        graph: &TimedGraph<4>,
        field: &Field,
        me: &Snake,
        next: Cell,
    ) -> Option<i32> {
        let others = field.living().filter(|other| other.id != me.id);
        let opponent = others.min_by_key(|other| other.head.distance(me.head))?;
        if opponent.head.distance(me.head) > RANGE {
            return None;
        }
        let answers = graph
            .exits(graph.cell(opponent.head))
            .into_iter()
            .filter(|&cell| graph.opens[cell] <= 2);
        let outcomes = answers.map(|answer| {
            let [mine, theirs] = self.share_out(graph, [next, answer]);
            mine.worth(me, 3 * TRAP, 2 * SQUEEZE) - theirs.worth(opponent, TRAP, SQUEEZE)
        });
        outcomes.min()
    }

    /// Floods from both `heads` at once. A tie goes to the second.
    fn share_out(&mut self, graph: &TimedGraph<4>, heads: [Cell; 2]) -> [Share; 2] {
        let Self { is_taken, queue } = self;
        is_taken.resize(graph.nowhere() + 1, false);
        queue.extend([1, 0].map(|owner| Claim { cell: heads[owner], owner }));
        heads.into_iter().for_each(|head| is_taken[head] = true);
        let mut shares = [Share { cells: 0, opens: Time::MAX, is_open_ended: false }; 2];
        let (mut done, mut time) = (0, 1);
        while done < queue.len() && queue.len() < MAX_CELLS {
            time += 1;
            let frontier = done..queue.len();
            done = frontier.end;
            for index in frontier {
                let Claim { cell, owner } = queue[index];
                for exit in graph.exits(cell) {
                    if is_taken[exit] {
                        continue;
                    }
                    let share = &mut shares[owner];
                    if graph.opens[exit] <= time {
                        is_taken[exit] = true;
                        queue.push(Claim { cell: exit, owner });
                        share.cells += 1;
                    } else {
                        share.opens = share.opens.min(graph.opens[exit]);
                    }
                }
            }
        }

        queue[done..].iter().for_each(|claim| shares[claim.owner].is_open_ended = true);
        queue.drain(..).for_each(|claim| is_taken[claim.cell] = false);
        shares
    }
}
