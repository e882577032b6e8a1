//! Values as people type them, and lists as a sentence gives them. Each error says what is allowed.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use snake_core::{Dir, Size};

/// Reads `true`, `on`, `yes` or `1`, or their opposites, in any letter case.
pub fn switch(text: &str) -> Result<bool> {
    match text.to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => bail!("use true or false"),
    }
}

/// Reads a whole number within `allowed`.
pub fn number<T>(text: &str, allowed: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    match text.trim().parse() {
        Ok(number) if allowed.contains(&number) => Ok(number),
        _ => bail!("use a whole number from {} to {}", allowed.start(), allowed.end()),
    }
}

/// Reads a size such as `24x18`, whose sides are within `sides`.
pub fn size(text: &str, sides: RangeInclusive<i32>) -> Result<Size> {
    if let Some((width, height)) = text.split_once(['x', '×'])
        && let (Ok(width), Ok(height)) =
            (number(width, sides.clone()), number(height, sides.clone()))
    {
        return Ok(Size::new(width, height));
    }
    bail!("use {0}x{0} to {1}x{1}", sides.start(), sides.end())
}

/// Reads a direction's name in any letter case.
pub fn direction(text: &str) -> Result<Dir> {
    let dir = Dir::ALL.into_iter().find(|dir| text.eq_ignore_ascii_case(dir.name()));
    dir.context("use up, right, down or left")
}

/// `a, b or c`, where `joint` is `or`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `text` as one short line without control characters, which is safe to put on any screen.
pub fn plain(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    let line: String = text.replace(char::is_control, " ").trim().chars().take(MAX_CHARS).collect();
    line.trim_end().into()
}
