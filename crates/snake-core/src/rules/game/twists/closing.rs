//! A match's rule: a round that drags on is walled in from the edges. Each ring is marked before it
//! closes, and a cell stays open while a snake is on it or a head is beside it. When little room
//! is left, the round goes to the snake with the most points.

use super::{Game, Hooks, sides};
use crate::{Closing, Ending, Field, GameEvent, Point, Tile};

/// The board is not closed to fewer cells than this, across or down.
const LAST_SIDE: i32 = 8;

#[derive(Debug)]
pub(super) struct ClosingIn;

impl Hooks for ClosingIn {
    fn after_move(&self, game: &mut Game) {
        let Some(Closing { after, every }) = game.rules.closing else { return };
        let Some(moves) = game.moves.checked_sub(after.into()) else { return };
        if moves.is_multiple_of(every.get().into()) {
            let (field, size) = (&mut game.field, game.rules.size);
            let last_ring = ((size.width.min(size.height) - LAST_SIDE) / 2).max(1) as u32;
            field.marked_rings += 1;
            if field.marked_rings > last_ring + 1 {
                return game.finish(Ending::TimeUp, game.leader());
            }
            if field.marked_rings <= last_ring {
                let ring = size.points().filter(|&at| field.ring_of(at) == field.marked_rings);
                field.doomed.extend(ring.collect::<Vec<_>>());
            }
            game.events.push(GameEvent::ClosingIn);
        }
        close(&mut game.field);
    }
}

fn close(field: &mut Field) {
    let by_a_head: Vec<Point> = field.living().flat_map(|snake| sides(field, snake.head)).collect();
    let mut doomed = std::mem::take(&mut field.doomed);
    doomed.retain(|&at| !field.actual(at).is_fixed());
    for &at in &doomed {
        match field.actual(at) {
            Tile::Snake(_) | Tile::Sweeper(_) => {}
            Tile::Closing if field.ring_of(at) < field.marked_rings && !by_a_head.contains(&at) => {
                field.put(at, Tile::Brick)
            }
            Tile::Closing => {}
            _ => {
                field.unlist(at);
                field.put(at, Tile::Closing);
            }
        }
    }
    field.doomed = doomed;
}
