//! Levels: the built-in ones, and reading nsnake's text format. `docs/levels.md` describes it.

mod grid;
mod line;
mod marks;
mod stage;

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use snake_core::{Arena, Dir, Mode, Point, Size, Twists};

use crate::{format, text};
use line::Line;
use marks::Marks;
pub use stage::Stage;

/// The newest version that this build reads.
const FORMAT: u32 = 1;

/// A level inside the binary.
pub(crate) struct BuiltIn {
    pub handle: &'static str,
    pub text: &'static str,
}

/// The files with these names in a folder of this crate.
macro_rules! built_in {
    ($folder:literal: $($name:literal)*) => {
        [$(BuiltIn {
            handle: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".nsnake")),
        }),*]
    };
}
pub(crate) use built_in;

/// From gentle to hard.
const BUILT_IN: [BuiltIn; 12] = built_in!("levels":
    "pond" "pillars" "lanes" "corners" "crossroads" "orchard"
    "portals" "rooms" "slalom" "fortress" "coil" "labyrinth"
);

/// A board with walls and a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// What `--level` takes to find it. It is empty for a level that came out of a replay.
    pub handle: String,
    /// What it calls itself.
    pub name: String,
    /// A line about it. It may be empty.
    pub comment: String,
    /// All that is inside its outer ring.
    pub arena: Arena,
    /// The twists that it is always played with.
    pub twists: Twists,
    /// What makes it a stage, if it is one.
    pub stage: Option<Stage>,
}

impl Level {
    /// The built-in level with this handle.
    pub fn built_in(handle: &str) -> Option<Self> {
        let level = BUILT_IN.iter().find(|level| level.handle == handle)?;
        Self::parse(level.handle, level.text).ok()
    }

    /// Every built-in level, from gentle to hard.
    pub fn all_built_in() -> Vec<Arc<Self>> {
        BUILT_IN.iter().filter_map(|level| Self::built_in(level.handle)).map(Arc::new).collect()
    }

    /// Reads a level. `handle` is also its name, unless it gives one. Errors name the line.
    pub fn parse(handle: &str, text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = Line::split(&text);
        let Some(last) = lines.iter().rfind(|line| !line.is_blank()) else {
            bail!("line 1: the file is empty; a level is a grid between `start` and `end`");
        };
        let Some(start) = lines.iter().position(|line| line.is("start")) else {
            return Err(last.error("no `start`; put it on a line above the grid"));
        };
        let Some(end) = (start..lines.len()).find(|&index| lines[index].is("end")) else {
            return Err(last.error("no `end`; put it on a line below the grid"));
        };

        let mut level = Self { handle: handle.into(), ..Self::default() };
        level.arena.heading = Some(Dir::Right);
        let keys = [&lines[..start], &lines[end + 1..]].concat();
        for line in &keys {
            match level.read_key(line) {
                // A line with a colon may be a sentence, and then is no key.
                Err(cause) if !line.is_sentence() => {
                    return Err(line.error(format!("{cause:#}")));
                }
                _ => {}
            }
        }
        if level.name.is_empty() {
            level.name = text::plain(handle);
        }
        level.stage = Stage::read(&keys)?;
        let mut marks = Marks::for_level(&level);
        let start_line =
            grid::read(&mut level.arena, &mut marks, lines[start], &lines[start + 1..end])?;
        marks.place(&mut level.arena)?;
        // A level that has room only with wrap is still a level.
        let wrapped = Arena { wrap: true, ..level.arena.clone() };
        Mode::CLASSIC.rules(wrapped, 1).map_err(|cause| start_line.error(cause))?;
        Ok(level)
    }

    /// The name that a level's `text` gives first, without reading its grid.
    pub(crate) fn name_in(text: &str) -> Option<String> {
        let entry =
            Line::split(text).iter().filter_map(Line::entry).find(|entry| entry.key == "name")?;
        Some(entry.value)
    }

    /// The grid with its ring, each row ending in a newline.
    pub fn grid(&self) -> String {
        let Arena { size, walls, start, .. } = &self.arena;
        let outer = Size::new(size.width + 2, size.height + 2);
        let ring = Point::new(1, 1);
        let mut cells = vec!['#'; outer.area()];
        for at in size.points() {
            cells[outer.index(at + ring)] = ' ';
        }
        for &wall in walls {
            cells[outer.index(wall + ring)] = '#';
        }
        if let Some(start) = *start {
            cells[outer.index(start + ring)] = '@';
        }
        for (at, mark) in marks::drawn(&self.arena.fixtures) {
            cells[outer.index(at + ring)] = mark;
        }
        cells.chunks(outer.width as usize).flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    fn read_key(&mut self, line: &Line) -> Result<()> {
        ensure!(!line.is("start"), "a second `start`; a file holds one level");
        // A comment's key starts with `;` or `#`, so it is unknown, and ignored like the others.
        let Some(entry) = line.entry() else { return Ok(()) };
        let word = entry.first_word();
        match entry.key.as_str() {
            "name" => self.name = entry.value,
            "comment" => self.comment = entry.value,
            _ if entry.is_twists() => {
                self.twists = entry.without_comment().parse().context("twists")?
            }
            "wrap" => self.arena.wrap = text::switch(word).context("wrap")?,
            "heading" => self.arena.heading = Some(text::direction(word).context("heading")?),
            "format" => format::check_version(word.parse().unwrap_or(FORMAT), FORMAT)?,
            _ => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
