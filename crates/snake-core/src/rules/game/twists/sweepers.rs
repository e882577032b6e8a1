//! `sweepers`: walls that patrol at half a snake's speed, and turn back at whatever they meet.

use super::{Game, Hooks, has_free_side, sides};
use crate::{Dir, Field, Point, Sweeper, Tile};

const MOVES_PER_STEP: u64 = 2;
const CELLS_PER_SWEEPER: usize = 110;
const MAX_SWEEPERS: usize = 300;
/// The fewest cells that one patrols.
const MIN_LANE: usize = 5;

#[derive(Debug)]
pub(super) struct Sweepers;

impl Hooks for Sweepers {
    fn set_up(&self, game: &mut Game) {
        let marked = game.rules.fixtures.sweepers.clone();
        if !marked.is_empty() {
            return marked.into_iter().for_each(|sweeper| add(&mut game.field, sweeper));
        }
        let count =
            (game.field.free_cells() as usize).div_ceil(CELLS_PER_SWEEPER).min(MAX_SWEEPERS);
        for heading in Dir::ALL.into_iter().cycle().skip(1).take(count) {
            let place = game
                .pick_cell(|game, at| !game.is_near_head(at) && has_lane(&game.field, at, heading));
            if let Some(at) = place {
                add(&mut game.field, Sweeper { at, heading });
            }
        }
    }

    fn after_move(&self, game: &mut Game) {
        let field = &mut game.field;
        // It never steps right up to a head, so a snake always has a move in which to turn.
        let by_a_head: Vec<Point> =
            field.living().flat_map(|snake| sides(field, snake.head)).collect();
        if game.moves.is_multiple_of(MOVES_PER_STEP) {
            for index in 0..field.sweepers.len() {
                step_or_turn(field, index, &by_a_head);
            }
        }
        // Nor does it stay in the only way that a snake has. It backs off, if need be after a turn.
        let boxed_in = field.living().filter(|snake| !has_free_side(field, snake.head));
        for at in boxed_in.flat_map(|snake| sides(field, snake.head)).collect::<Vec<_>>() {
            if let Some(index) = field.sweepers.iter().position(|&sweeper| sweeper == at)
                && !step_or_turn(field, index, &by_a_head)
            {
                step_or_turn(field, index, &by_a_head);
            }
        }
    }
}

/// Moves a sweeper on, unless the next cell is taken or `forbidden`. Returns whether it did.
fn step_or_turn(field: &mut Field, index: usize, forbidden: &[Point]) -> bool {
    let from = field.sweepers[index];
    let Tile::Sweeper(heading) = field.actual(from) else { return false };
    let to = field.topology.beside(from, heading);
    if field.actual(to) != Tile::Floor || forbidden.contains(&to) {
        field.put(from, Tile::Sweeper(heading.opposite()));
        return false;
    }
    field.put(from, Tile::Floor);
    field.put(to, Tile::Sweeper(heading));
    field.sweepers[index] = to;
    true
}

fn add(field: &mut Field, Sweeper { at, heading }: Sweeper) {
    if field.actual(at) == Tile::Floor {
        field.put(at, Tile::Sweeper(heading));
        field.sweepers.push(at);
    }
}

/// Whether the line through `at` is long enough, and has room to step aside all along it.
fn has_lane(field: &Field, at: Point, heading: Dir) -> bool {
    let is_open = |at: Point| !field.actual(at).is_fixed();
    let run = |dir: Dir| {
        let line = std::iter::successors(Some(at), move |at| Some(at.step(dir)));
        line.take_while(|&at| is_open(at))
    };
    let lane: Vec<Point> = run(heading).chain(run(heading.opposite()).skip(1)).collect();
    let has_side = |cell: &Point| heading.sideways().into_iter().any(|dir| is_open(cell.step(dir)));
    lane.len() >= MIN_LANE && lane.iter().all(has_side)
}
