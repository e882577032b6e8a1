//! Chooses where the snakes of a new game start. The choice is stored in the [`Rules`], so this
//! may change from release to release.

use anyhow::{Context, Result, ensure};

use crate::{Arena, Dir, Floor, Point, Rules, Size, Start};

/// The free cells that each snake has ahead of it, where the board allows: time to find one's
/// snake and turn.
pub const RUNWAY: usize = 5;
/// What it costs to face another way than was wished, in cells of distance.
const TURN_COST: i32 = 3;
/// The same for each cell of the body that finds no room.
const MISSING_CELL_COST: i32 = 2;

/// The arrows and the keypad are on the right of a keyboard, and `wasd` and `hjkl` to their left.
const STARTS_LEFT: [bool; Rules::MAX_SNAKES] = [false, true, true, false, true, false];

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
    let floor = Floor::of(arena);
    // One cell is kept for the first food.
    let length = length.min((floor.area().saturating_sub(1) / snakes) as u32);
    ensure!(length > 0, "no room: each snake needs a cell, and the food one more");

    let lone = Start { head: arena.start.unwrap_or(arena.size.centre()), heading, length };
    if snakes == 1 && floor.contains(lone.head) && (arena.start.is_some() || arena.walls.is_empty())
    {
        return Ok(vec![facing_free_floor(&floor, lone)]);
    }
    let wishes: Vec<Start> = match snakes {
        1 => vec![lone],
        _ => (0..snakes).map(|nth| lane(arena.size, nth, snakes, length)).collect(),
    };
    // All get the same runway: the longest that there is room for.
    let mut runways = (0..=RUNWAY).rev();
    runways.find_map(|runway| place_all(&floor, &wishes, runway)).context("no room for the snakes")
}

/// Where one of several snakes would start on an open board: on a row of its own, and on the side
/// where its keys are.
fn lane(size: Size, nth: usize, count: usize, length: u32) -> Start {
    let (nth, count) = (nth as i32, count as i32);
    // The lower lanes mirror the upper ones, so that rounding favours nobody.
    let row = |nth: i32| (2 * nth + 1) * size.height / (2 * count);
    let y = if 2 * nth < count { row(nth) } else { size.height - 1 - row(count - 1 - nth) };
    if STARTS_LEFT[nth as usize] {
        Start { head: Point::new(size.width / 4, y), heading: Dir::Right, length }
    } else {
        Start { head: Point::new(size.width - 1 - size.width / 4, y), heading: Dir::Left, length }
    }
}

/// Turns a snake that has no free cell ahead to where there is most room.
fn facing_free_floor(floor: &Floor, start: Start) -> Start {
    let room = |dir: Dir| floor.ahead(start.head, dir).count();
    if room(start.heading) > 0 {
        return start;
    }
    Start {
        heading: Dir::ALL.into_iter().max_by_key(|&dir| room(dir)).unwrap_or(start.heading),
        ..start
    }
}

/// A start near each wish, with `runway` cells ahead that no other snake lies on or heads through.
fn place_all(floor: &Floor, wishes: &[Start], runway: usize) -> Option<Vec<Start>> {
    // A body is laid over any floor but that of snakes, so it must not reach an earlier runway.
    let mut for_bodies = floor.clone();
    let mut unclaimed = floor.clone();
    let mut starts = Vec::new();
    for &wish in wishes {
        let fits = |start: &Start| {
            unclaimed.contains(start.head)
                && unclaimed.ahead(start.head, start.heading).take(runway).count() == runway
                && body(&for_bodies, *start)
                    .all(|at| unclaimed.contains(at) && !is_ahead(floor, *start, runway, at))
        };
        let start = if fits(&wish) { wish } else { nearest(&unclaimed, wish, fits)? };

        let cells: Vec<Point> = body(&for_bodies, start).chain([start.head]).collect();
        let ahead: Vec<Point> = unclaimed.ahead(start.head, start.heading).take(runway).collect();
        cells.iter().for_each(|&at| for_bodies.remove(at));
        cells.iter().chain(&ahead).for_each(|&at| unclaimed.remove(at));
        starts.push(start);
    }
    Some(starts)
}

/// Of the starts on `floor` that `fits` accepts, the one most like `wish`.
fn nearest(floor: &Floor, wish: Start, fits: impl Fn(&Start) -> bool) -> Option<Start> {
    let cost = |start: &Start| {
        let missing = start.length as i32 - 1 - body(floor, *start).count() as i32;
        let turned = i32::from(start.heading != wish.heading);
        start.head.distance(wish.head) + TURN_COST * turned + MISSING_CELL_COST * missing
    };
    let all =
        floor.cells().flat_map(|head| Dir::ALL.map(|heading| Start { head, heading, ..wish }));
    all.filter(fits).min_by_key(cost)
}

/// The cells behind the head that a snake starts on.
fn body(floor: &Floor, start: Start) -> impl Iterator<Item = Point> {
    floor.behind(start.head, start.heading).take(start.length as usize - 1)
}

/// Whether `at` is on a snake's own runway, as its tail can be where the board wraps.
fn is_ahead(floor: &Floor, start: Start, runway: usize, at: Point) -> bool {
    floor.ahead(start.head, start.heading).take(runway).any(|ahead| ahead == at)
}
