//! A replay's `[rules]` section, which with the seed and the turns decides the game.

use std::num::NonZero;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use snake_core::{Closing, Fixtures, Pace, Point, PortalPair, Rules, Size, Start, Sweeper, Twists};

use crate::text;

/// So that no meal can overflow.
const MAX_POINTS: u32 = 1000;

/// A field that must be there comes last, so that a file which is cut short never parses.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredRules {
    size: String,
    /// Rows of `#` and `.`.
    walls: Option<String>,
    wrap: bool,
    players: usize,
    food: usize,
    points: u32,
    bonus: bool,
    avoid_dead_ends: bool,
    cap_length: bool,
    pace: StoredPace,
    step_on_key: bool,
    random_heading: bool,
    twists: Option<String>,
    goal: Option<u32>,
    exit: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[[i32; 2]; 2]>,
    /// Each as `x y heading`, all in one text, since a level may have thousands.
    sweepers: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    edible_wrecks: bool,
    closing: Option<StoredClosing>,
    starts: Vec<StoredStart>,
}

#[derive(Serialize, Deserialize)]
struct StoredClosing {
    after: u32,
    every: NonZero<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredPace {
    first_ns: u32,
    last_ns: u32,
    foods: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredStart {
    head: [i32; 2],
    heading: String,
    length: u32,
}

impl StoredRules {
    pub fn of(rules: &Rules) -> Self {
        let Pace { first, last, foods } = rules.pace;
        let start = |start: &Start| StoredStart {
            head: [start.head.x, start.head.y],
            heading: start.heading.name().into(),
            length: start.length,
        };
        Self {
            size: rules.size.to_string(),
            walls: draw_walls(rules.size, &rules.walls),
            wrap: rules.wrap,
            players: rules.players,
            food: rules.food,
            points: rules.points,
            bonus: rules.bonus,
            avoid_dead_ends: rules.avoid_dead_ends,
            cap_length: rules.cap_length,
            pace: StoredPace {
                first_ns: first.as_nanos() as u32,
                last_ns: last.as_nanos() as u32,
                foods,
            },
            step_on_key: rules.step_on_key,
            random_heading: rules.random_heading,
            twists: twists_text(rules.twists),
            goal: rules.goal,
            edible_wrecks: rules.edible_wrecks,
            closing: rules.closing.map(|Closing { after, every }| StoredClosing { after, every }),
            exit: rules.fixtures.exit.map(|at| [at.x, at.y]),
            portals: rules
                .fixtures
                .portals
                .iter()
                .map(|pair| pair.0.map(|at| [at.x, at.y]))
                .collect(),
            sweepers: write_sweepers(&rules.fixtures.sweepers),
            starts: rules.starts.iter().map(start).collect(),
        }
    }

    pub fn load(self) -> Result<Rules> {
        let size = text::size(&self.size, 1..=*Rules::SIDES.end()).context("size")?;
        ensure!(self.points <= MAX_POINTS, "points: the limit is {MAX_POINTS}");
        let [first, last] =
            [self.pace.first_ns, self.pace.last_ns].map(|ns| Duration::from_nanos(ns.into()));
        ensure!(
            first >= last && last >= Duration::from_millis(1),
            "pace: it must fall, to 1 ms at the least"
        );
        let mut starts = Vec::new();
        for StoredStart { head: [x, y], heading, length } in self.starts {
            let heading = text::direction(&heading).context("heading")?;
            starts.push(Start { head: Point::new(x, y), heading, length });
        }
        let point = |[x, y]: [i32; 2]| Point::new(x, y);
        let fixtures = Fixtures {
            portals: self.portals.into_iter().map(|pair| PortalPair(pair.map(point))).collect(),
            sweepers: read_sweepers(size, &self.sweepers.unwrap_or_default())
                .context("sweepers")?,
            exit: self.exit.map(point),
        };

        ensure!(fixtures.portals.len() <= 2, "portals: the limit is two pairs");
        Ok(Rules {
            twists: self.twists.unwrap_or_default().parse().context("twists")?,
            goal: self.goal,
            edible_wrecks: self.edible_wrecks,
            closing: self.closing.map(|StoredClosing { after, every }| Closing { after, every }),
            fixtures,
            size,
            walls: read_walls(size, self.walls.as_deref().unwrap_or_default())?,
            wrap: self.wrap,
            starts,
            players: self.players,
            random_heading: self.random_heading,
            food: self.food,
            points: self.points,
            bonus: self.bonus,
            avoid_dead_ends: self.avoid_dead_ends,
            cap_length: self.cap_length,
            pace: Pace { first, last, foods: self.pace.foods },
            step_on_key: self.step_on_key,
        })
    }
}

fn draw_walls(size: Size, walls: &[Point]) -> Option<String> {
    if walls.is_empty() {
        return None;
    }
    let mut cells = vec!['.'; size.area()];
    for &wall in walls {
        cells[size.index(wall)] = '#';
    }
    Some(cells.chunks(size.width as usize).flat_map(|row| row.iter().chain(&['\n'])).collect())
}

fn read_walls(size: Size, rows: &str) -> Result<Vec<Point>> {
    let mut walls = Vec::new();
    for (y, row) in (0..).zip(rows.split_whitespace()) {
        ensure!(
            row.len() == size.width as usize && y < size.height,
            "walls: the grid is not {size}"
        );
        let columns = (0..).zip(row.bytes()).filter(|&(_, cell)| cell == b'#');
        walls.extend(columns.map(|(x, _)| Point::new(x, y)));
    }
    Ok(walls)
}

pub(super) fn twists_text(twists: Twists) -> Option<String> {
    if twists.is_empty() { None } else { Some(twists.to_string()) }
}

fn write_sweepers(sweepers: &[Sweeper]) -> Option<String> {
    let each = sweepers
        .iter()
        .map(|Sweeper { at, heading }| format!("{} {} {}", at.x, at.y, heading.name()));
    each.reduce(|list, next| list + ", " + &next)
}

fn read_sweepers(size: Size, list: &str) -> Result<Vec<Sweeper>> {
    let mut sweepers = Vec::new();
    for item in list.split_terminator(',') {
        let words: Vec<&str> = item.split_whitespace().collect();
        let [x, y, heading] = words[..] else { bail!("give each as x, y and a heading") };
        let at =
            Point::new(text::number(x, 0..=size.width - 1)?, text::number(y, 0..=size.height - 1)?);
        sweepers.push(Sweeper { at, heading: text::direction(heading)? });
    }
    Ok(sweepers)
}
