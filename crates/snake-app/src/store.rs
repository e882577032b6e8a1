//! The stored files: where they are, and how any of them is read and replaced.
//! `docs/files.md` describes each format.

mod config;
mod levels;
mod replays;
mod saver;
mod scores;

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use etcetera::base_strategy::{BaseStrategy, Xdg};
use tempfile::NamedTempFile;
use toml_edit::Document;

use crate::replay::GameId;
use crate::version;

pub(crate) use config::Config;
pub(crate) use levels::Levels;
pub(crate) use replays::read as read_replay;
pub(crate) use saver::BackgroundSaver;

const MIB: u64 = 1 << 20;
/// A lock held for longer than this belongs to a game that was stopped while it saved.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(crate) struct Store {
    config: PathBuf,
    /// The user's data folder, which holds ours and nsnake's.
    share: PathBuf,
}

impl Store {
    pub fn locate() -> Result<Self> {
        let folders = Xdg::new().context("cannot find your home folder; set HOME")?;
        Ok(Self {
            config: folders.config_dir().join("snake/config.toml"),
            share: folders.data_dir(),
        })
    }

    /// The paths, as comments for the top of a settings file.
    pub fn describe(&self) -> String {
        let paths = [
            ("Settings", self.config.clone()),
            ("Scores", self.scores_path()),
            ("Replays", self.data("replays")),
            ("Left games", self.data("left")),
            ("Levels", self.data("levels")),
        ];
        paths.map(|(what, path)| format!("# {what:<12}{}\n", path.display())).concat()
    }

    /// The games that were left, the most recent first.
    pub fn saved_games(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.data("left")).into_iter().flatten().flatten();
        let mut games: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        games.retain(|path| path.extension().is_some_and(|ending| ending == "toml"));
        games.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|it| it.modified()).ok())
        });
        games
    }

    fn saved_path(&self, game: GameId) -> PathBuf {
        self.data(&format!("left/{game}.toml"))
    }

    pub fn last_path(&self) -> PathBuf {
        self.data("replays/last.toml")
    }

    /// Where a game is kept while it is the best of its table.
    pub fn best_path(&self, game: GameId) -> PathBuf {
        self.data(&format!("replays/best-{game}.toml"))
    }

    fn scores_path(&self) -> PathBuf {
        self.data("scores.jsonl")
    }

    fn data(&self, name: &str) -> PathBuf {
        self.share.join("snake").join(name)
    }
}

/// A file's text, whichever Unicode form it was saved in. Reads no more than `limit` bytes.
fn read_text(path: &Path, limit: u64) -> Result<String> {
    let too_large = || format!("the file is over the limit of {} MiB", limit / MIB);
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= limit, too_large());
    // A pipe or a device has no length.
    let mut bytes = Vec::new();
    ensure!(file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit, too_large());
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Parses TOML whose `format` is at most `known`. An error names the line.
fn read_toml(text: &str, known: u32) -> Result<Document<&str>> {
    let document = Document::parse(text).map_err(|error| {
        anyhow!("line {}: {}", line_of(text, error.span()), error.message().trim())
    })?;
    let format = document.get("format").and_then(|format| format.as_integer()).unwrap_or(0);
    version::check(format.clamp(0, u32::MAX.into()) as u32, known)?;
    Ok(document)
}

fn line_of(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

/// Puts `text` in the place of the file at `path`, so that a crash leaves the old or the new.
fn replace(path: &Path, text: &str) -> Result<()> {
    let write = || {
        let Draft { file: mut draft, target } = draft_for(path)?;
        draft.as_file_mut().write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails if a replay could not be put at `path`, or would take the place of something else.
pub(crate) fn check_recording(path: &Path) -> Result<()> {
    let name = path.display();
    let cannot = || format!("cannot write {name}; choose a file in a folder that you can write to");
    draft_for(path).with_context(cannot)?;
    let precious = fs::metadata(path).is_ok_and(|old| old.len() > 0) && read_replay(path).is_err();
    ensure!(
        !precious,
        "{name} exists and is no replay of this version; remove it, or choose another name"
    );
    Ok(())
}

/// An empty file beside the one that it is to replace.
struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

fn draft_for(path: &Path) -> Result<Draft> {
    // A link stays a link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&target).ok();
    ensure!(old.as_ref().is_none_or(|old| old.is_file()), "it is not a plain file");
    ensure!(!path.to_string_lossy().ends_with('/'), "it names a folder");
    ensure!(old.as_ref().is_none_or(|old| !old.permissions().readonly()), "it is read-only");
    let folder = target.parent().context("it has no folder")?;
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(Draft { file: draft, target })
}

fn make_folder_of(path: &Path) -> Result<&Path> {
    let folder = path.parent().context("a stored file has no folder")?;
    fs::create_dir_all(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(folder)
}

/// Makes the folder of `path`, and keeps other games from changing it until the result is dropped.
fn lock_folder_of(path: &Path) -> Result<File> {
    let path = make_folder_of(path)?.join(".lock");
    let cannot = || format!("cannot write {}", path.display());
    let (file, started) = (File::create(&path).with_context(cannot)?, Instant::now());
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_TIMEOUT => {
                std::thread::sleep(Duration::from_millis(2));
            }
            Err(TryLockError::WouldBlock) => {
                bail!("{}: another game holds this lock; end it", cannot())
            }
            result => return result.map(|()| file).with_context(cannot),
        }
    }
}
