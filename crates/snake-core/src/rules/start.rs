//! Chooses where the snakes of a new game start. The choice is stored in the [`Rules`], so this
//! may change from release to release.

use anyhow::{Context, Result, ensure};

use crate::{Arena, Dir, Floor, Point, Rules, Size, Start};

/// Starts for `snakes` snakes of up to `length` cells. A lone one faces `heading` if it can.
pub(crate) fn choose(
    arena: &Arena,
    snakes: usize,
    length: u32,
    heading: Dir,
) -> Result<Vec<Start>> {
    ensure!(
        (1..=Rules::MAX_SNAKES).contains(&snakes),
        "a game has 1 to {} snakes, players and rivals together, not {snakes}",
        Rules::MAX_SNAKES
    );
    let mut floor = Floor::of(arena);
    // One cell is kept for the first food.
    let length = length.min((floor.area().saturating_sub(1) / snakes) as u32);
    ensure!(length > 0, "no room: each snake needs a cell, and the food one more");

    let mut starts = Vec::new();
    for nth in 0..snakes {
        let mut start = match snakes {
            1 => Start { head: arena.start.unwrap_or(arena.size.centre()), heading, length },
            _ => lane(arena.size, nth, snakes, length),
        };
        if !floor.contains(start.head) {
            let nearest = floor.cells().min_by_key(|at| at.distance(start.head));
            start.head = nearest.context("no room for a snake")?;
        }
        floor.remove(start.head);
        starts.push(start);
    }
    for start in &mut starts {
        face_away_from_walls(&floor, start);
    }
    Ok(starts)
}

/// Where one of several snakes starts: on a row of its own, from the left and the right in turn.
fn lane(size: Size, nth: usize, count: usize, length: u32) -> Start {
    let (nth, count) = (nth as i32, count as i32);
    // The lower lanes mirror the upper ones, so that rounding favours nobody.
    let row = |nth: i32| (2 * nth + 1) * size.height / (2 * count);
    let y = if 2 * nth < count { row(nth) } else { size.height - 1 - row(count - 1 - nth) };
    if nth % 2 == 0 {
        Start { head: Point::new(size.width / 4, y), heading: Dir::Right, length }
    } else {
        Start { head: Point::new(size.width - 1 - size.width / 4, y), heading: Dir::Left, length }
    }
}

/// Turns a snake that has no free cell ahead to where there is most room.
fn face_away_from_walls(floor: &Floor, start: &mut Start) {
    let room = |dir: Dir| floor.ahead(start.head, dir).count();
    if room(start.heading) == 0 {
        start.heading = Dir::ALL.into_iter().max_by_key(|&dir| room(dir)).unwrap_or(start.heading);
    }
}
