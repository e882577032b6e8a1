//! Every built-in level can be filled. The proof is a cycle through all its cells: a snake that
//! follows one never crashes, and meets every food.

#![allow(clippy::unwrap_used)]

use std::collections::{HashMap, HashSet};

use snake_core::{Dir, Floor, Point};
use snake_data::Level;

/// For each cell, the neighbours that it is joined to.
type Links = HashMap<Point, Vec<Point>>;

fn link(links: &mut Links, a: Point, b: Point) {
    links.entry(a).or_default().push(b);
    links.entry(b).or_default().push(a);
}

fn unlink(links: &mut Links, a: Point, b: Point) {
    links.entry(a).or_default().retain(|&other| other != b);
    links.entry(b).or_default().retain(|&other| other != a);
}

fn links_of(links: &Links, at: Point) -> Vec<Point> {
    links.get(&at).cloned().unwrap_or_default()
}

/// Gives the black cell `from` one more link along an augmenting path, trying `dirs` in order.
fn augment(
    floor: &Floor,
    links: &mut Links,
    from: Point,
    dirs: [Dir; 4],
    seen: &mut HashSet<Point>,
) -> bool {
    for white in dirs.map(|dir| from.step(dir)) {
        if !floor.contains(white) || links_of(links, from).contains(&white) || !seen.insert(white) {
            continue;
        }
        let taken = links_of(links, white);
        if taken.len() == 2 {
            let Some(&other) =
                taken.iter().find(|&&other| augment(floor, links, other, dirs, seen))
            else {
                continue;
            };
            unlink(links, other, white);
        }
        link(links, from, white);
        return true;
    }
    false
}

fn loop_through(links: &Links, start: Point) -> HashSet<Point> {
    let (mut cells, mut next) = (HashSet::new(), vec![start]);
    while let Some(at) = next.pop() {
        if cells.insert(at) {
            next.extend(links_of(links, at));
        }
    }
    cells
}

/// Gives every cell two links, which makes loops, and joins those where two run side by side.
fn has_cycle(floor: &Floor, dirs: [Dir; 4]) -> bool {
    let mut links = Links::new();
    for black in floor.cells().filter(|at| (at.x + at.y) % 2 == 0) {
        if !(0..2).all(|_| augment(floor, &mut links, black, dirs, &mut HashSet::new())) {
            return false;
        }
    }
    if floor.cells().any(|at| links_of(&links, at).len() != 2) {
        return false;
    }
    let first = floor.cells().next().unwrap();
    loop {
        let main = loop_through(&links, first);
        let joins = |&(a, dir): &(Point, Dir)| {
            let b = a.step(dir);
            main.contains(&a)
                && !main.contains(&b)
                && links_of(&links, a)
                    .iter()
                    .any(|&next| links_of(&links, b).contains(&next.step(dir)))
        };
        let Some((a, dir)) = floor.cells().flat_map(|at| Dir::ALL.map(|dir| (at, dir))).find(joins)
        else {
            return main.len() == floor.area();
        };
        let b = a.step(dir);
        let next = links_of(&links, a)
            .into_iter()
            .find(|next| links_of(&links, b).contains(&next.step(dir)))
            .unwrap();
        unlink(&mut links, a, next);
        unlink(&mut links, b, next.step(dir));
        link(&mut links, a, b);
        link(&mut links, next, next.step(dir));
    }
}

#[test]
fn every_built_in_level_has_a_cycle_through_all_its_cells() {
    let all = Dir::ALL;
    let orders = (0..4)
        .flat_map(|turn| [1, 3].map(|step| [0, 1, 2, 3].map(|nth| all[(turn + step * nth) % 4])));
    for level in Level::all_built_in() {
        let floor = Floor::of(&level.arena);
        assert!(orders.clone().any(|dirs| has_cycle(&floor, dirs)), "{}", level.name);
    }
}
