//! The text of a replay, and so of a saved game: format 2. `docs/files.md` describes it.
//! An older file is read by `format1`, and is written in this format if it is saved again.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::chosen::Chosen;
use super::stored_rules::StoredRules;
use super::{GameId, Replay, Summary, Tally, Track, format1};
use crate::format::{self, line_of};
use crate::{Table, text};

const FORMAT: u32 = 2;
const HEADING: &str = "# A game of snake. Watch it with: snake replay FILE\n";
const NOT_A_REPLAY: &str = "this is not a whole replay, as --record writes them";
/// A replay has a few hundred TOML tokens, however long its game. Parsing costs memory for each.
const MAX_TOKENS: usize = 10_000;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    id: GameId,
    table: Table,
    /// Text, since TOML's integers stop at 63 bits.
    seed: String,
    result: Summary,
    turns: Vec<String>,
    ghost: Option<Vec<String>>,
    tally: Option<Vec<u8>>,
    chosen: Chosen,
    rules: StoredRules,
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
        rules.check().context("rules")?;
        let seed = text::number(&file.seed, 0..=u64::MAX).context("seed")?;
        let ghost = file
            .ghost
            .map(|turns| parse_tracks(&turns, rules.snakes()))
            .transpose()
            .context("ghost")?;
        Ok(Self {
            tally: Tally::from_list(&file.tally.unwrap_or_default(), rules.snakes())
                .context("tally")?,
            ghost: ghost.map(Arc::from),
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
            ghost: self.ghost.as_ref().map(|tracks| tracks.iter().map(Track::to_string).collect()),
            tally: self.tally.to_list(self.rules.snakes()),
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
