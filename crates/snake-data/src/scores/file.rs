//! The text of the scores: one JSON object to a line, so that damage costs only the lines it hits.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{Scores, format};

const FORMAT: u32 = 1;

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    /// How many lines follow, which shows a file that was cut between two of them.
    entries: Option<usize>,
}

/// What could be read.
#[derive(Default)]
pub(crate) struct Parsed {
    pub scores: Scores,
    pub damaged: bool,
}

/// Fails only for a newer format.
pub(crate) fn parse(text: &str) -> Result<Parsed> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    let header = lines.peek().and_then(|line| serde_json::from_str::<Header>(line).ok());
    if let Some(header) = &header {
        format::check_version(header.format, FORMAT)?;
        lines.next();
    }
    let (mut scores, mut read, mut unreadable) = (Scores::default(), 0, false);
    for line in lines {
        match serde_json::from_str(line) {
            Ok(entry) => {
                scores.insert(entry);
                read += 1;
            }
            Err(_) => unreadable = true,
        }
    }
    let short = header.is_none_or(|header| header.entries.is_some_and(|entries| read < entries));
    Ok(Parsed { scores, damaged: unreadable || short })
}

pub(crate) fn to_text(scores: &Scores) -> Result<String> {
    let entries = || scores.tables().flatten();
    let header = Header { format: FORMAT, entries: Some(entries().count()) };
    let mut text = serde_json::to_string(&header)? + "\n";
    for entry in entries() {
        text += &(serde_json::to_string(entry)? + "\n");
    }
    Ok(text)
}
