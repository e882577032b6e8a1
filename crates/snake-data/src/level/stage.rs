//! The keys that make a level a stage.

use anyhow::{Context, Result};

use super::line::Line;
use crate::{Speed, text};

/// What a stage has beside its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// The foods that open its exit.
    pub goal: u32,
    /// The moves within which a finish earns a star.
    pub par: Option<u32>,
    /// In place of the mode's, unless the player asks for another.
    pub speed: Option<Speed>,
}

impl Stage {
    /// The most foods that a goal can be: all that the largest board holds.
    const MAX_GOAL: u32 = 250_000;

    /// The stage that the lines around a grid describe, if any.
    pub(super) fn read(lines: &[Line]) -> Result<Option<Self>> {
        // Release 0.1.0 ignored these keys, so a plain level may have any words for them.
        let count = |text: &str| text::number(text, 1..=Self::MAX_GOAL);
        let has_twists = lines.iter().filter_map(Line::entry).any(|entry| entry.is_twists());
        let goal = match value(lines, "goal", count) {
            Err(error) if has_twists => return Err(error),
            Ok(Some(goal)) => goal,
            _ => return Ok(None),
        };
        let par = value(lines, "par", |text| text::number(text, 1..=u32::MAX))?;
        let speed = value(lines, "speed", Speed::parse_or_auto)?.flatten();
        Ok(Some(Self { goal, par, speed }))
    }
}

/// The last value for `key`, as `parse` reads its first word.
fn value<T>(
    lines: &[Line],
    key: &'static str,
    parse: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    for line in lines.iter().rev() {
        if let Some(entry) = line.entry().filter(|entry| entry.key == key) {
            let value = parse(&entry.first_word().to_lowercase()).context(key);
            return value.map(Some).map_err(|cause| line.error(format!("{cause:#}")));
        }
    }
    Ok(None)
}
