//! The text of the commands that list what is stored.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use snake_data::{Entry, Level, Slot, Storage, Store};
use unicode_width::UnicodeWidthStr;

use crate::console;
use crate::files::Files;

pub(super) fn scores(store: &mut Store<Files>, json: bool) -> Result<String> {
    let scores = store.scores()?;
    if json {
        let entries: Vec<&Entry> = scores.tables().rev().flatten().collect();
        return Ok(serde_json::to_string_pretty(&entries)?);
    }
    let mut text = String::new();
    for entries in scores.tables().rev() {
        writeln!(text, "{}\n       Score  Length  Date (UTC)", entries[0].table)?;
        for (rank, entry) in (1..).zip(entries) {
            writeln!(text, "{rank:>3}.{:>8}{:>8}  {:.10}", entry.score, entry.length, entry.time)?;
        }
        let best = store.storage().describe(&Slot::BestGame(entries[0].id));
        writeln!(text, "  Best game: {best}\n")?;
    }
    Ok(if text.is_empty() { "No scores yet.".into() } else { text.trim_end().into() })
}

/// A saved game, as `--json` gives it.
#[derive(Serialize)]
struct ListedGame {
    number: usize,
    #[serde(flatten)]
    entry: Entry,
    file: String,
    /// In a match, the rounds that each snake has won.
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<String>,
}

pub(super) fn saved_games(store: &mut Store<Files>, json: bool) -> Result<String> {
    let mut list = Vec::new();
    for (number, game) in (1..).zip(store.saved_games()) {
        let entry = Entry { time: game.time(), ..Entry::of(&game.replay) };
        list.push(ListedGame {
            number,
            entry,
            rounds: game.replay.standing(),
            file: store.storage().describe(&game.slot),
        });
    }
    if json {
        return Ok(serde_json::to_string_pretty(&list)?);
    }
    if list.is_empty() {
        return Ok("No saved games.".into());
    }
    let mut text = String::from("  N   Score  Length  Saved (UTC)       Game\n");
    for ListedGame { number, entry: Entry { score, length, time, table, .. }, rounds, .. } in list {
        let rounds = rounds.map(|rounds| format!("; rounds {rounds}")).unwrap_or_default();
        writeln!(
            text,
            "{number:>3}{score:>8}{length:>8}  {:.16}  {table}{rounds}",
            time.replace('T', " ")
        )?;
    }
    Ok(text + "\nTo continue one: snake resume N. To delete one: snake resume --delete N.")
}

pub(super) fn levels(files: &Files) -> Result<String> {
    let mut text = format!("{:<20} {:<24} {:<8} From", "--level", "Name", "Size");
    for found in files.level_folders().all() {
        match found.level {
            Ok(level) => {
                let (handle, name) = (padded(&level.handle, 20), padded(&level.name, 24));
                let size = level.arena.size.to_string();
                write!(text, "\n{handle} {name} {size:<8} {}", found.origin)?;
            }
            Err(error) => console::warn(&error),
        }
    }
    Ok(text)
}

/// `text` with spaces up to `columns`. `format!` would count characters, not columns.
fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

/// Prints each level, or why it is none.
pub(super) fn check_levels(files: &Files, names: &[PathBuf]) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for name in names {
        match files.level_folders().find(name) {
            Ok(level) => {
                let grid = level.grid();
                console::print(&format!(
                    "{} ({}){}\n{}",
                    level.name,
                    level.arena.size,
                    particulars(&level),
                    grid.trim_end()
                ))?;
            }
            Err(error) => status = console::fail(&error),
        }
    }
    Ok(status)
}

/// What was read of a level's twists and of its keys as a stage, such as `, goal 12, twists dark`.
fn particulars(level: &Level) -> String {
    let mut text = String::new();
    if let Some(stage) = level.stage {
        text += &format!(", goal {}", stage.goal);
        text.extend(stage.par.map(|par| format!(", par {par}")));
        text.extend(stage.speed.map(|speed| format!(", speed {speed}")));
    }
    if !level.twists.is_empty() {
        text += &format!(", twists {}", level.twists);
    }
    text
}
