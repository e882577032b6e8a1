//! Lays out the field for the first move: walls, the floor that can be reached, and the snakes.

use anyhow::{Context, Result, ensure};

use crate::{Dir, Field, Point, Rules, Segment, Snake, SnakeId, Tile};

/// Where a snake should start, if there is room there.
struct Berth {
    at: Point,
    heading: Dir,
}

/// The field before any food lands. `heading` is for a lone snake.
pub(crate) fn field(rules: &Rules, heading: Dir) -> Result<Field> {
    let (size, snakes) = (rules.size, rules.snakes());
    let sides = 1..=*Rules::SIDES.end();
    ensure!(sides.contains(&size.width) && sides.contains(&size.height), "no board is {size}");
    ensure!(
        rules.players > 0 && snakes <= Rules::MAX_SNAKES,
        "a game has 1 to {} snakes, players and rivals together, not {snakes}",
        Rules::MAX_SNAKES
    );
    ensure!(rules.food > 0 && rules.length > 0, "a game needs food and a snake");

    let mut field = Field::new(size, rules.wrap);
    for &wall in rules.walls.iter().filter(|&&wall| size.contains(wall)) {
        field.put(wall, Tile::Wall);
    }
    if !rules.walls.is_empty() {
        seal_unreachable(&mut field, rules.start);
    }
    // One cell is kept for the first food.
    let length = rules.length.min(field.free_cells().saturating_sub(1) / snakes as u32);
    ensure!(length > 0, "no room: each snake needs a cell, and the food one more");

    // All heads are placed before any body, so that no body takes the place of a head.
    for id in (0..snakes as u8).map(SnakeId) {
        let berth = match snakes {
            1 => Berth { at: rules.start.unwrap_or(size.centre()), heading },
            _ => lane(rules, id),
        };
        add_head(&mut field, id, berth, length)?;
    }
    for index in 0..snakes {
        lay_body(&mut field, index);
    }
    Ok(field)
}

/// Seals all floor but the space around `start` or, without one, the largest space.
fn seal_unreachable(field: &mut Field, start: Option<Point>) {
    let mut kept = start.map(|start| seal_space(field, start)).unwrap_or_default();
    let settled = !kept.is_empty();
    for at in field.size().points() {
        let space = seal_space(field, at);
        if !settled && space.len() > kept.len() {
            kept = space;
        }
    }
    for at in kept {
        field.put(at, Tile::Floor);
    }
}

/// Seals the floor that is joined to `from`, and returns it.
fn seal_space(field: &mut Field, from: Point) -> Vec<Point> {
    let mut space = Vec::new();
    let mut seal = |field: &mut Field, at: Point, done: usize| {
        if field.tile(at) == Tile::Floor {
            field.put(at, Tile::Sealed);
            space.push(at);
        }
        space.get(done).copied()
    };
    let (mut next, mut done) = (seal(field, from, 0), 0);
    while let Some(at) = next {
        done += 1;
        for dir in Dir::ALL {
            next = seal(field, field.neighbour(at, dir), done);
        }
    }
    space
}

/// Where one of several snakes starts: on a row of its own, from the left and the right in turn.
fn lane(rules: &Rules, id: SnakeId) -> Berth {
    let (size, nth, count) = (rules.size, i32::from(id.0), rules.snakes() as i32);
    // The lower lanes mirror the upper ones, so that rounding favours nobody.
    let row = |nth: i32| (2 * nth + 1) * size.height / (2 * count);
    let y = if 2 * nth < count { row(nth) } else { size.height - 1 - row(count - 1 - nth) };
    match nth % 2 {
        0 => Berth { at: Point::new(size.width / 4, y), heading: Dir::Right },
        _ => Berth { at: Point::new(size.width - 1 - size.width / 4, y), heading: Dir::Left },
    }
}

fn add_head(
    field: &mut Field,
    id: SnakeId,
    Berth { at, heading }: Berth,
    length: u32,
) -> Result<()> {
    let free = |&at: &Point| field.tile(at) == Tile::Floor;
    let nearest = || field.size().points().filter(free).min_by_key(|other| other.distance(at));
    let head = Some(at).filter(free).or_else(nearest).context("no room for a snake")?;
    field.put(head, Tile::Snake(Segment { snake: id, ahead: None, behind: None }));
    field.snakes.push(Snake {
        id,
        head,
        tail: head,
        heading,
        length,
        pending_growth: length - 1,
        score: 0,
        trail: None,
        crash: None,
    });
    Ok(())
}

/// Turns a snake away from a wall in its face, and lays it out straight as far as there is room.
fn lay_body(field: &mut Field, index: usize) {
    let mut snake = field.snakes[index].clone();
    let room = |dir: Dir| {
        let line = std::iter::successors(Some(snake.head), |&at| Some(field.neighbour(at, dir)));
        line.skip(1).take_while(|&at| field.tile(at) == Tile::Floor).count()
    };
    if room(snake.heading) == 0 {
        snake.heading = Dir::ALL.into_iter().max_by_key(|&dir| room(dir)).unwrap_or(snake.heading);
    }
    let (ahead, back) = (snake.heading, snake.heading.opposite());
    while snake.pending_growth > 0 && field.tile(snake.tail.step(back)) == Tile::Floor {
        field.relink(snake.tail, |tail| tail.behind = Some(back));
        snake.tail = snake.tail.step(back);
        let tail = Segment { snake: snake.id, ahead: Some(ahead), behind: None };
        field.put(snake.tail, Tile::Snake(tail));
        snake.pending_growth -= 1;
    }
    field.snakes[index] = snake;
}
