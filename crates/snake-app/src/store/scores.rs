//! The score file: one JSON object to a line, so that damage costs only the lines that it hits.

use std::fs;

use anyhow::{Context, Error, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::{MIB, Store, lock_folder_of, read_text, replace};
use crate::scores::Scores;
use crate::version;

const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 64 * MIB;

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    /// How many lines follow, which shows a file that was cut between two of them.
    entries: Option<usize>,
}

/// What could be read.
struct Salvage {
    scores: Scores,
    damaged: bool,
}

impl Store {
    /// The stored scores. A damaged file is set aside, and `warn` is told.
    pub fn scores(&self, warn: &mut dyn FnMut(Error)) -> Result<Scores> {
        let Salvage { scores, damaged } = self.read_scores()?;
        if damaged {
            let mend = |_lock| self.write_scores(&self.scores_to_change(warn)?);
            if let Err(error) = lock_folder_of(&self.scores_path()).and_then(mend) {
                warn(error.context("the score file is damaged"));
            }
        }
        Ok(scores)
    }

    /// The scores as they are now, with a damaged file copied aside. The caller holds the lock.
    pub(super) fn scores_to_change(&self, warn: &mut dyn FnMut(Error)) -> Result<Scores> {
        let (path, Salvage { scores, damaged }) = (self.scores_path(), self.read_scores()?);
        if damaged {
            let mut names = (1..).map(|nth| path.with_extension(format!("damaged-{nth}")));
            let aside = names.find(|name| !name.exists()).context("no name is free")?;
            let name = aside.display();
            fs::copy(&path, &aside).with_context(|| format!("cannot write {name}"))?;
            warn(anyhow!(
                "the score file was damaged and is set aside as {name}; what could be read is kept"
            ));
        }
        Ok(scores)
    }

    pub(super) fn write_scores(&self, scores: &Scores) -> Result<()> {
        let entries = || scores.tables().flatten();
        let header = Header { format: FORMAT, entries: Some(entries().count()) };
        let mut text = serde_json::to_string(&header)? + "\n";
        for entry in entries() {
            text += &(serde_json::to_string(entry)? + "\n");
        }
        replace(&self.scores_path(), &text)
    }

    fn read_scores(&self) -> Result<Salvage> {
        let path = self.scores_path();
        if !path.exists() {
            return Ok(Salvage { scores: Scores::default(), damaged: false });
        }
        let salvage = read_text(&path, MAX_BYTES).and_then(|text| decode(&text));
        salvage.with_context(|| path.display().to_string())
    }
}

fn decode(text: &str) -> Result<Salvage> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    let header = lines.peek().and_then(|line| serde_json::from_str::<Header>(line).ok());
    if let Some(header) = &header {
        version::check(header.format, FORMAT)?;
        lines.next();
    }
    let (mut scores, mut read, mut unreadable) = (Scores::default(), 0, false);
    for line in lines {
        match serde_json::from_str(line) {
            Ok(entry) => {
                scores.record(entry);
                read += 1;
            }
            Err(_) => unreadable = true,
        }
    }
    let short = header.is_none_or(|header| header.entries.is_some_and(|entries| read < entries));
    Ok(Salvage { scores, damaged: unreadable || short })
}
