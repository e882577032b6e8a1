//! Builds the field for the first move from the rules: the walls, the sealed floor and the snakes.
//! Stored games depend on this, so what it builds may never change.

use anyhow::{Result, ensure};

use super::topology::Topology;
use crate::{Field, Fixtures, Floor, Point, Rules, Segment, Snake, SnakeId, Start, Tile};

/// The field before any food lands, with the snakes at `starts`. Fails if they do not fit.
pub(crate) fn field(rules: &Rules, mut floor: Floor, starts: &[Start]) -> Result<Field> {
    let cells: u64 = starts.iter().map(|start| u64::from(start.length)).sum();
    ensure!(cells < floor.area() as u64, "no room for the snakes and a piece of food");

    let mut field = Field::new(floor.topology().clone());
    field.twists = rules.twists;
    if !rules.is_open() {
        for at in rules.size.points().filter(|&at| !floor.contains(at)) {
            field.put(at, Tile::Sealed);
        }
        for &wall in rules.walls.iter().filter(|&&wall| rules.size.contains(wall)) {
            field.put(wall, Tile::Wall);
        }
    }
    for (nth, pair) in (0..).zip(&rules.fixtures.portals) {
        pair.0.into_iter().for_each(|at| field.put(at, Tile::Portal(nth)));
    }
    // All heads are placed before any body, so that no body takes the place of a head.
    for start in starts {
        ensure!(floor.contains(start.head), "a snake does not start on free floor");
        floor.remove(start.head);
    }
    for &start in starts {
        add_snake(&mut field, &mut floor, start);
    }
    Ok(field)
}

/// The floor that the snakes can reach. Fails if the rules make no game.
pub(crate) fn floor(rules: &Rules) -> Result<Floor> {
    check(rules)?;
    let topology =
        Topology { size: rules.size, wrap: rules.wrap, portals: rules.fixtures.portals.clone() };
    Ok(Floor::new(topology, &rules.walls, Some(rules.starts[0].head)))
}

pub(crate) fn check(rules: &Rules) -> Result<()> {
    let (size, sides) = (rules.size, 1..=*Rules::SIDES.end());
    ensure!(sides.contains(&size.width) && sides.contains(&size.height), "no board is {size}");
    ensure!(
        rules.snakes() <= Rules::MAX_SNAKES && (1..=rules.snakes()).contains(&rules.players),
        "a game has 1 to {} snakes, and a player among them",
        Rules::MAX_SNAKES
    );
    let all_have_cells = rules.starts.iter().all(|start| start.length > 0);
    ensure!(rules.food > 0 && all_have_cells, "a game needs food, and each snake a cell");
    let Fixtures { portals, exit, .. } = &rules.fixtures;
    let places: Vec<Point> = portals.iter().flat_map(|pair| pair.0).chain(*exit).collect();
    ensure!(places.iter().all(|&at| size.contains(at)), "a portal or the exit is off the board");
    // A step through a portal must lead back the same way, or a body could not be followed.
    let is_shared = |(index, at): (usize, &Point)| places[..index].contains(at);
    ensure!(
        !places.iter().enumerate().any(is_shared),
        "two portals, or one and the exit, share a cell"
    );
    ensure!(exit.is_none_or(|at| rules.walls.contains(&at)), "the exit is not in a wall");
    Ok(())
}

/// Lays a snake out straight behind its head, as far as `floor` has room.
fn add_snake(field: &mut Field, floor: &mut Floor, Start { head, heading, length }: Start) {
    let id = SnakeId(field.snakes.len() as u8);
    let body: Vec<_> = floor.behind(head, heading).take(length as usize - 1).collect();
    field.put(head, Tile::Snake(Segment { snake: id, ahead: None, behind: None }));
    let mut tail = head;
    for &at in &body {
        field.relink(tail, |segment| segment.behind = Some(heading.opposite()));
        field.put(at, Tile::Snake(Segment { snake: id, ahead: Some(heading), behind: None }));
        floor.remove(at);
        tail = at;
    }
    let pending_growth = length - 1 - body.len() as u32;
    field.snakes.push(Snake { pending_growth, ..Snake::new(id, head, tail, heading, length) });
}
