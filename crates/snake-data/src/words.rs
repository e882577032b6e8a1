//! Reads a switch or a number as people type it, and lists things in a sentence.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

pub fn switch(text: &str) -> Result<bool> {
    match text.to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => bail!("use true or false"),
    }
}

pub fn number<T>(text: &str, allowed: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    let number = text.trim().parse().ok().filter(|number| allowed.contains(number));
    number.with_context(|| {
        format!("use a whole number from {} to {}", allowed.start(), allowed.end())
    })
}

/// `a, b or c`, where `joint` is `or`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
