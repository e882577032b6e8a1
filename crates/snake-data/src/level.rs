//! Levels, in nsnake's text format. `docs/levels.md` describes it.

use std::fmt;

use anyhow::{Result, anyhow, bail, ensure};
use snake_core::{Dir, Game, Mode, Point, Rules, Size};

use crate::version;
use crate::words::switch;

/// The version that this build writes, and the newest that it reads.
const FORMAT: u32 = 1;

macro_rules! built_in {
    ($($name:literal)*) => {
        [$(BuiltIn { name: $name, text: include_str!(concat!("../levels/", $name, ".nsnake")) }),*]
    };
}

/// A level inside the binary.
pub struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

/// From gentle to hard.
pub const BUILT_IN: [BuiltIn; 12] = built_in!(
    "pond" "pillars" "lanes" "corners" "crossroads" "orchard"
    "portals" "rooms" "slalom" "fortress" "coil" "labyrinth"
);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// What `--level` takes to find it.
    pub handle: String,
    pub name: String,
    pub comment: String,
    /// Inside the outer ring, as are the points.
    pub size: Size,
    pub wrap: bool,
    walls: Vec<Point>,
    start: Option<Point>,
    heading: Option<Dir>,
}

/// A line of the file, and its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn is(&self, keyword: &str) -> bool {
        self.text.trim().eq_ignore_ascii_case(keyword)
    }

    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn indent(&self) -> usize {
        self.text.chars().take_while(|c| c.is_whitespace()).count()
    }

    fn width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    fn error(&self, cause: impl fmt::Display) -> anyhow::Error {
        anyhow!("line {}: {cause}", self.number)
    }
}

impl Level {
    /// Reads a level. `handle` is also its name, unless it gives one. Errors name the line.
    pub fn parse(handle: &str, text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<Line> =
            (1..).zip(text.lines()).map(|(number, text)| Line { number, text }).collect();
        let Some(last) = lines.iter().rfind(|line| !line.is_blank()) else {
            bail!("line 1: the file is empty; a level is a grid between `start` and `end`");
        };
        let start = lines.iter().position(|line| line.is("start"));
        let start =
            start.ok_or_else(|| last.error("no `start`; put it on a line above the grid"))?;
        let rows = lines[start..].iter().position(|line| line.is("end"));
        let end =
            start + rows.ok_or_else(|| last.error("no `end`; put it on a line below the grid"))?;

        let mut level = Self { handle: handle.into(), ..Self::default() };
        for line in lines[..start].iter().chain(&lines[end + 1..]) {
            level.read_key(line).map_err(|cause| line.error(cause))?;
        }
        if level.name.is_empty() {
            level.name = plain(handle);
        }
        let place = level.read_grid(lines[start], &lines[start + 1..end])?;
        let rules = level.shape(Rules { wrap: true, ..Mode::CLASSIC.rules(level.size) });
        Game::new(&rules, 0).map_err(|cause| place.error(cause))?;
        Ok(level)
    }

    /// `rules`, on this level.
    pub fn shape(&self, rules: Rules) -> Rules {
        Rules {
            size: self.size,
            walls: self.walls.clone(),
            wrap: rules.wrap || self.wrap,
            start: self.start,
            heading: self.heading.or(Some(Dir::Right)),
            ..rules
        }
    }

    /// The grid with its ring, each row ending in a newline.
    pub fn grid(&self) -> String {
        let outer = Size::new(self.size.width + 3, self.size.height + 2);
        let ring = Point::new(1, 1);
        let mut cells: Vec<char> = (outer.points())
            .map(|at| match at {
                _ if at.x == outer.width - 1 => '\n',
                _ if self.size.contains(at - ring) => ' ',
                _ => '#',
            })
            .collect();
        self.walls.iter().for_each(|&at| cells[outer.index(at + ring)] = '#');
        self.start.iter().for_each(|&at| cells[outer.index(at + ring)] = '@');
        cells.into_iter().collect()
    }

    fn read_key(&mut self, line: &Line) -> Result<()> {
        ensure!(!line.is("start"), "a second `start`; a file holds one level");
        // A comment's key starts with `;` or `#`, so it is unknown, and ignored like the others.
        let Some((key, value)) = line.text.split_once('=') else { return Ok(()) };
        let (key, value) = (key.trim().to_lowercase(), plain(value));
        let word = value.split([' ', ';', '#']).next().unwrap_or_default();
        match key.as_str() {
            "name" => self.name = value,
            "comment" => self.comment = value,
            "wrap" => self.wrap = switch(word).map_err(|e| anyhow!("wrap: {e}"))?,
            "heading" => {
                let dir = Dir::ALL.into_iter().find(|dir| word.eq_ignore_ascii_case(dir.name()));
                self.heading = Some(dir.ok_or(anyhow!("heading: use up, right, down or left"))?);
            }
            "format" => version::check(word.parse().unwrap_or(FORMAT), FORMAT)?,
            _ => {}
        }
        Ok(())
    }

    /// Reads the `rows` after the line `start`. Returns the line that the snake starts on.
    fn read_grid<'a>(&mut self, start: Line<'a>, rows: &[Line<'a>]) -> Result<Line<'a>> {
        let drawn = || rows.iter().filter(|row| !row.is_blank());
        let left = drawn().map(Line::indent).min().unwrap_or(0);
        let right = drawn().map(Line::width).max().unwrap_or(0);
        let is_edge = |row: &&Line| row.indent() == left && row.text.trim_start().starts_with('#');
        // One stray space would widen the grid, and turn the border of all other rows into wall.
        let ends_at = |width| {
            drawn().filter(move |row| row.width() == width && row.text.trim_end().ends_with('#'))
        };
        let usual = (right.saturating_sub(2)..right)
            .find(|&width| ends_at(width).count() + 1 == drawn().count());
        if let Some((usual, row)) = usual.filter(|_| drawn().count() > 2).zip(ends_at(right).next())
        {
            return Err(row.error(format!(
                "this row ends at column {right} and all others at {usual}; line them up"
            )));
        }
        // Around a drawn border, white space is layout. Without one it may be the ring itself.
        let (rows, indent, end) = match (drawn().next().filter(is_edge), drawn().next_back()) {
            (Some(top), Some(bottom)) if top.width() == right && is_edge(&bottom) => {
                (&rows[top.number - start.number - 1..bottom.number - start.number], left, right)
            }
            _ if rows.first().is_some_and(|top| !top.is_blank()) => (rows, left, right),
            _ => {
                let widths = rows.iter().map(|row| row.text.chars().count());
                (rows, left.min(start.indent()), widths.max().unwrap_or(0))
            }
        };
        let grid = Size::new((end - indent) as i32, rows.len() as i32);
        let most = Size::new(*Rules::SIDES.end(), *Rules::SIDES.end());
        if !most.holds(grid) {
            return Err(start.error(format!("the grid is {grid}; the limit is {most}")));
        }
        if !grid.holds(Size::new(3, 3)) {
            return Err(start.error(format!("no room: a grid of {grid} is all border")));
        }
        self.size = Size::new(grid.width - 2, grid.height - 2);

        let mut place = start;
        for (y, row) in (-1..).zip(rows) {
            for (x, c) in (-1..).zip(row.text.trim_end().chars().skip(indent)) {
                let at = Point::new(x, y);
                match c {
                    '\t' => return Err(row.error("a tab has no one width; use spaces")),
                    _ if !self.size.contains(at) => {}
                    '#' => self.walls.push(at),
                    '@' if self.start.is_some() => {
                        return Err(row.error(format!("a second `@`, after line {}", place.number)));
                    }
                    '@' => (self.start, place) = (Some(at), *row),
                    _ => {}
                }
            }
        }
        Ok(place)
    }
}

/// All of the level that a game depends on, as a file.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "name = {}", self.name)?;
        if self.wrap {
            writeln!(f, "wrap = true")?;
        }
        if let Some(heading) = self.heading {
            writeln!(f, "heading = {}", heading.name())?;
        }
        writeln!(f, "start\n{}end", self.grid())
    }
}

/// `text` as one short line without control characters.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
        .trim()
        .chars()
        .take(80)
        .collect::<String>()
        .trim_end()
        .into()
}

#[cfg(test)]
mod tests;
