//! Migrates a replay of format 1, which names a mode and a level and stores no rules.
//!
//! This works out the rules as release 0.1.0 did. The figures and the choice of starts here
//! belong to the format: they stay as they are when the modes or the starts are retuned.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use snake_core::{Arena, Dir, Fixtures, Floor, Pace, Point, Rules, Size, Start, Twists};

use super::chosen::parse_setup;
use super::file::parse_tracks;
use super::{GameId, Replay, Summary, Tally};
use crate::{Level, Setting, Setup, text};

#[derive(Deserialize)]
pub(super) struct File {
    id: GameId,
    mode: String,
    board: String,
    speed: String,
    wrap: bool,
    food: usize,
    players: usize,
    rivals: usize,
    seed: String,
    result: Summary,
    level: Option<String>,
    turns: Vec<String>,
}

/// A mode as format 1 means it.
struct Mode {
    size: Size,
    length: u32,
    heading: Option<Dir>,
    points: u32,
    /// Milliseconds a move, at first and at last.
    millis: [u64; 2],
    /// The foods between those two.
    foods: u32,
}

#[rustfmt::skip]
fn mode(name: &str) -> Result<Mode> {
    let right = Some(Dir::Right);
    let mode = |[width, height]: [i32; 2], length, heading, points, millis, foods| {
        Mode { size: Size::new(width, height), length, heading, points, millis, foods }
    };
    Ok(match name {
        "classic"    => mode([24, 18], 4, right,         10, [140, 70],    50),
        "arcade"     => mode([38, 20], 4, right,         10, [90, 90],     0),
        "fullscreen" => mode([38, 20], 8, right,         1,  [300, 300],   0),
        "pocket"     => mode([15, 10], 2, right,         1,  [1000, 300],  14),
        "pixel"      => mode([28, 28], 1, None,          1,  [500, 500],   0),
        "marathon"   => mode([50, 50], 7, Some(Dir::Up), 1,  [1000, 1000], 0),
        _ => bail!("mode: format 1 has no {name}"),
    })
}

pub(super) fn migrate(file: File) -> Result<Replay> {
    let mut setup = parse_setup([
        (Setting::Mode, file.mode),
        (Setting::Board, file.board),
        (Setting::Speed, file.speed),
        (Setting::Wrap, file.wrap.to_string()),
        (Setting::Food, file.food.to_string()),
        (Setting::Players, file.players.to_string()),
        (Setting::Rivals, file.rivals.to_string()),
    ])?;
    if let Some(text) = file.level {
        setup.level = Some(Arc::new(Level::parse("", &text).context("level")?));
    }
    let mode = mode(setup.mode.name)?;
    setup.size = setup.size.or(Some(mode.size));
    let rules = rules(&setup, &mode)?;
    let table = setup.table(rules.size);
    // The file does not say whether its board was asked for. The mode's own is taken as not.
    if setup.size == setup.mode.size || setup.mode.size.is_none() || setup.level.is_some() {
        setup.size = None;
    }
    Ok(Replay {
        id: file.id,
        setup,
        table,
        seed: text::number(&file.seed, 0..=u64::MAX).context("seed")?,
        result: file.result,
        tracks: parse_tracks(&file.turns, rules.snakes())?,
        rules: Arc::new(rules),
        ghost: None,
        tally: Tally::default(),
    })
}

fn rules(setup: &Setup, mode: &Mode) -> Result<Rules> {
    let arena = setup.arena(mode.size);
    let heading = arena.heading.or(mode.heading);
    let [first, last] = mode.millis.map(Duration::from_millis);
    let snakes = setup.players + setup.rivals;
    Ok(Rules {
        starts: starts(&arena, snakes, mode.length, heading.unwrap_or(Dir::Right))?,
        size: arena.size,
        walls: arena.walls,
        wrap: arena.wrap,
        players: setup.players,
        random_heading: heading.is_none(),
        food: setup.food,
        points: mode.points,
        bonus: setup.mode.name == "classic",
        avoid_dead_ends: false,
        cap_length: false,
        pace: setup
            .speed
            .map_or(Pace { first, last, foods: mode.foods }, |speed| speed.pace(setup.mode)),
        step_on_key: setup.mode.name == "pocket",
        twists: Twists::NONE,
        goal: None,
        fixtures: Fixtures::default(),
        edible_wrecks: false,
        closing: None,
    })
}

/// Each head is on the free cell nearest to its place. Then, snake by snake, one that faces no
/// free cell is turned to where there is most room, and its body is laid.
fn starts(arena: &Arena, snakes: usize, length: u32, heading: Dir) -> Result<Vec<Start>> {
    ensure!(snakes <= Rules::MAX_SNAKES, "a game has at most {} snakes", Rules::MAX_SNAKES);
    let mut floor = Floor::of(arena);
    let length = length.min((floor.area().saturating_sub(1) / snakes) as u32);
    ensure!(length > 0, "the board has no room for its snakes");

    let mut starts = Vec::new();
    for nth in 0..snakes as i32 {
        let (place, heading) = match snakes {
            1 => (arena.start.unwrap_or(arena.size.centre()), heading),
            _ => lane(arena.size, nth, snakes as i32),
        };
        let head =
            floor.cells().min_by_key(|at| at.distance(place)).context("no room for a snake")?;
        floor.remove(head);
        starts.push(Start { head, heading, length });
    }
    for start in &mut starts {
        let room = |dir: Dir| floor.ahead(start.head, dir).count();
        if room(start.heading) == 0 {
            start.heading = Dir::ALL.into_iter().max_by_key(|&dir| room(dir)).unwrap_or(heading);
        }
        let body: Vec<_> =
            floor.behind(start.head, start.heading).take(length as usize - 1).collect();
        for at in body {
            floor.remove(at);
        }
    }
    Ok(starts)
}

/// The place and heading of one among `count` snakes.
fn lane(size: Size, nth: i32, count: i32) -> (Point, Dir) {
    let row = |nth: i32| (2 * nth + 1) * size.height / (2 * count);
    let y = if 2 * nth < count { row(nth) } else { size.height - 1 - row(count - 1 - nth) };
    if nth % 2 == 0 {
        (Point::new(size.width / 4, y), Dir::Right)
    } else {
        (Point::new(size.width - 1 - size.width / 4, y), Dir::Left)
    }
}
