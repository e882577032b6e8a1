//! The text of a replay, and so of a saved game: format 2. `docs/files.md` describes it.
//! An older file is read by `format1`, and is written in this format if it is saved again.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use snake_core::{Arena, Pace, Point, Rules, Size, Start};

use super::{GameId, Replay, Summary, Track, format1};
use crate::format::{self, line_of};
use crate::{Choice, Level, Setting, Settings, Setup, Table, text};

const FORMAT: u32 = 2;
const HEADING: &str = "# A game of snake. Watch it with: snake replay FILE\n";
const NOT_A_REPLAY: &str = "this is not a whole replay, as --record writes them";
/// A replay has a few hundred TOML tokens, however long its game. Parsing costs memory for each.
const MAX_TOKENS: usize = 10_000;
/// So that no score can overflow.
const MAX_POINTS: u32 = 1000;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    id: GameId,
    table: Table,
    /// Text, since TOML's integers stop at 63 bits.
    seed: String,
    result: Summary,
    turns: Vec<String>,
    chosen: Chosen,
    rules: StoredRules,
}

/// A [`Setup`], spelled as in the settings file.
#[derive(Serialize, Deserialize)]
struct Chosen {
    mode: String,
    board: String,
    speed: String,
    wrap: bool,
    same_seed: bool,
    level: Option<ChosenLevel>,
}

/// What a level has beside its size and walls, which are in the rules.
#[derive(Serialize, Deserialize)]
struct ChosenLevel {
    name: String,
    wrap: bool,
    start: Option<[i32; 2]>,
    heading: Option<String>,
}

/// A field that must be there comes last, so that a file which is cut short never parses.
#[derive(Serialize, Deserialize)]
struct StoredRules {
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
    starts: Vec<StoredStart>,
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

impl Replay {
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = 64 << 20;
    /// How much of a file [`check_head`](Self::check_head) needs.
    pub const HEAD_BYTES: u64 = 64 << 10;

    /// Fails unless `head`, the start of a file, could be that of a replay which this build reads.
    /// This refuses a large file of another kind before all of it is read.
    pub fn check_head(head: &str) -> Result<()> {
        let format = stated_format(head).with_context(|| format!("no `format`; {NOT_A_REPLAY}"))?;
        Ok(format::check_version(format, FORMAT)?)
    }

    /// Reads a replay of any released format.
    pub fn parse(text: &str) -> Result<Self> {
        Self::check_head(text)?;
        let mut tokens = toml_parser::Source::new(text).lex();
        ensure!(tokens.nth(MAX_TOKENS).is_none(), "too many entries; {NOT_A_REPLAY}");
        if stated_format(text) < Some(FORMAT) {
            return format1::migrate(deserialize(text)?);
        }
        let file: File = deserialize(text)?;
        let rules = file.rules.load().context("rules")?;
        let seed = text::number(&file.seed, 0..=u64::MAX).context("seed")?;
        Ok(Self {
            id: file.id,
            setup: file.chosen.load(&rules, seed).context("chosen")?,
            table: file.table,
            seed,
            result: file.result,
            tracks: parse_tracks(&file.turns, rules.snakes())?,
            rules: Arc::new(rules),
        })
    }

    /// Its file, in the newest format.
    pub fn to_text(&self) -> Result<String> {
        let mut document = toml_edit::ser::to_document(&File {
            format: FORMAT,
            id: self.id,
            table: self.table.clone(),
            seed: self.seed.to_string(),
            result: self.result,
            turns: self.tracks.iter().map(Track::to_string).collect(),
            chosen: Chosen::of(&self.setup),
            rules: StoredRules::of(&self.rules),
        })?;
        // These two read better as sections than on one line each.
        for name in ["chosen", "rules"] {
            if let Ok(section) = document.remove(name).unwrap_or_default().into_table() {
                document.insert(name, section.into());
            }
        }
        Ok(format!("{HEADING}{document}"))
    }
}

/// The number on a file's `format =` line.
fn stated_format(text: &str) -> Option<u32> {
    text.lines().find_map(|line| {
        let value = line.trim_start().strip_prefix("format")?.trim_start().strip_prefix('=')?;
        value.split('#').next()?.trim().parse().ok()
    })
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T> {
    let document =
        format::parse_toml(text, FORMAT).map_err(|error| anyhow!("{error}; {NOT_A_REPLAY}"))?;
    T::deserialize(toml_edit::de::Deserializer::from(document)).map_err(|error| {
        anyhow!("line {}: {}; {NOT_A_REPLAY}", line_of(text, error.span()), error.message())
    })
}

pub(super) fn parse_tracks(turns: &[String], snakes: usize) -> Result<Vec<Track>> {
    ensure!(turns.len() == snakes, "turns: there must be one list for each of {snakes} snakes");
    let tracks: Vec<Track> =
        turns.iter().map(|text| text.parse()).collect::<Result<_>>().context("turns")?;
    let moves: u64 = tracks.iter().map(Track::moves).sum();
    ensure!(
        moves <= Replay::MAX_MOVES,
        "it has {moves} moves, and the limit is {}",
        Replay::MAX_MOVES
    );
    Ok(tracks)
}

/// The set-up that these values, spelled as in the settings file, come to.
pub(super) fn parse_setup<const N: usize>(values: [(Setting, String); N]) -> Result<Setup> {
    let mut settings = Settings::default();
    for (setting, value) in values {
        settings.set(setting.parse(&value).context(setting.key())?);
    }
    Ok(settings.setup)
}

impl Chosen {
    fn of(setup: &Setup) -> Self {
        Self {
            mode: setup.mode.name.into(),
            board: Choice::Board(setup.size).to_string(),
            speed: Choice::Speed(setup.speed).to_string(),
            wrap: setup.wrap,
            same_seed: setup.seed.is_some(),
            level: setup.level.as_ref().map(|level| ChosenLevel {
                name: level.name.clone(),
                wrap: level.arena.wrap,
                start: level.arena.start.map(|at| [at.x, at.y]),
                heading: level.arena.heading.map(|dir| dir.name().into()),
            }),
        }
    }

    fn load(self, rules: &Rules, seed: u64) -> Result<Setup> {
        let mut setup = parse_setup([
            (Setting::Mode, self.mode),
            (Setting::Board, self.board),
            (Setting::Speed, self.speed),
            (Setting::Wrap, self.wrap.to_string()),
            (Setting::Food, rules.food.to_string()),
            (Setting::Players, rules.players.to_string()),
            (Setting::Rivals, rules.snakes().saturating_sub(rules.players).to_string()),
        ])?;
        if self.same_seed {
            setup.seed = Some(seed);
        }
        if let Some(level) = self.level {
            setup.level = Some(Arc::new(level.load(rules).context("level")?));
        }
        Ok(setup)
    }
}

impl ChosenLevel {
    fn load(self, rules: &Rules) -> Result<Level> {
        let arena = Arena {
            size: rules.size,
            walls: rules.walls.clone(),
            wrap: self.wrap,
            start: self.start.map(|[x, y]| Point::new(x, y)),
            heading: self.heading.as_deref().map(text::direction).transpose()?,
        };
        ensure!(arena.start.is_none_or(|at| arena.size.contains(at)), "its start is off the board");
        let name = text::plain(&self.name);
        Ok(Level { handle: String::new(), name, comment: String::new(), arena })
    }
}

impl StoredRules {
    fn of(rules: &Rules) -> Self {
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
            starts: rules.starts.iter().map(start).collect(),
        }
    }

    fn load(self) -> Result<Rules> {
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
        Ok(Rules {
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
