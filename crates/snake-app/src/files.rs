//! [`Storage`] on the disk: which file each slot is. `docs/files.md` describes them.

mod disk;
mod moving;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use etcetera::base_strategy::{BaseStrategy, Xdg};
use snake_data::{Folder, Level, Listed, Replay, Slot, Storage};

use crate::levels::Levels;
pub(crate) use disk::{MIB, read_text};

#[derive(Clone)]
pub(crate) struct Files {
    settings: PathBuf,
    /// The user's data folder, which holds ours and nsnake's.
    share: PathBuf,
    /// The file that `--record` names.
    recording: PathBuf,
}

impl Files {
    pub fn locate() -> Result<Self> {
        // That is AppData on Windows, and the XDG folders elsewhere.
        let folders =
            etcetera::choose_base_strategy().context("cannot find your home folder; set HOME")?;
        // Release 0.1.0 used the XDG folders on Windows too.
        if cfg!(windows)
            && let Ok(old) = Xdg::new()
        {
            moving::move_contents(
                &old.config_dir().join("snake"),
                &folders.config_dir().join("snake"),
            )?;
            moving::move_contents(
                &old.data_dir().join("snake"),
                &folders.data_dir().join("snake"),
            )?;
        }
        let settings = folders.config_dir().join("snake/config.toml");
        Ok(Self { settings, share: folders.data_dir(), recording: PathBuf::new() })
    }

    /// Makes `path` the [`Slot::Recording`]. Fails if a replay could not be put there, or would
    /// take the place of something else.
    pub fn record_to(&mut self, path: PathBuf) -> Result<()> {
        let name = path.display();
        disk::check_writable(&path).with_context(|| {
            format!("cannot write {name}; choose a file in a folder that you can write to")
        })?;
        let has_content = fs::metadata(&path).is_ok_and(|old| old.len() > 0);
        ensure!(
            !has_content || read_replay(&path).is_ok(),
            "{name} exists and is no replay of this version; remove it, or choose another name"
        );
        self.recording = path;
        Ok(())
    }

    /// Where levels are looked for.
    pub fn level_folders(&self) -> Levels {
        Levels::in_folders(self.data("levels"), &self.share)
    }

    /// The paths, as comments for the top of a settings file.
    pub fn overview(&self) -> String {
        let paths = [
            ("Settings", self.path(&Slot::Settings)),
            ("Scores", self.path(&Slot::Scores)),
            ("Progress", self.path(&Slot::Progress)),
            ("Replays", self.folder(Folder::Replays)),
            ("Saved games", self.folder(Folder::SavedGames)),
            ("Levels", self.data("levels")),
        ];
        paths.map(|(what, path)| format!("# {what:<13}{}\n", path.display())).concat()
    }

    pub fn path(&self, slot: &Slot) -> PathBuf {
        match slot {
            Slot::Settings => self.settings.clone(),
            Slot::Recording => self.recording.clone(),
            _ => self.data(&slot.name()),
        }
    }

    fn folder(&self, folder: Folder) -> PathBuf {
        self.data(folder.name())
    }

    fn data(&self, name: &str) -> PathBuf {
        self.share.join("snake").join(name)
    }
}

impl Storage for Files {
    type Lock = disk::Lock;

    fn read(&self, slot: &Slot) -> Result<Option<String>> {
        let path = self.path(slot);
        let limit = if *slot == Slot::Settings { MIB } else { Replay::MAX_BYTES };
        if path.exists() { read_text(&path, limit).map(Some) } else { Ok(None) }
    }

    fn write(&self, slot: &Slot, text: &str) -> Result<()> {
        disk::replace(&self.path(slot), text.as_bytes())
    }

    fn copy(&self, from: &Slot, to: &Slot) -> Result<()> {
        disk::replace(&self.path(to), &fs::read(self.path(from))?)
    }

    fn remove(&self, slot: &Slot) -> Result<()> {
        match fs::remove_file(self.path(slot)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result.with_context(|| format!("cannot remove {}", self.describe(slot))),
        }
    }

    fn list(&self, folder: Folder) -> Vec<Listed> {
        let mut listed = Vec::new();
        for entry in fs::read_dir(self.folder(folder)).into_iter().flatten().flatten() {
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(folder.ending())
                && let Ok(written) = fs::metadata(entry.path()).and_then(|file| file.modified())
            {
                listed.push(Listed { name: name.into(), written });
            }
        }
        listed
    }

    fn lock(&self, slot: &Slot) -> Option<Self::Lock> {
        let guarded = self.path(if *slot == Slot::Settings { slot } else { &Slot::Scores });
        disk::lock(&guarded.with_file_name(".lock"))
    }

    fn describe(&self, slot: &Slot) -> String {
        self.path(slot).display().to_string()
    }

    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn levels(&self) -> Vec<Arc<Level>> {
        self.level_folders().usable()
    }
}

/// The replay in any file.
pub(crate) fn read_replay(path: &Path) -> Result<Replay> {
    let text = disk::read_checked(path, Replay::MAX_BYTES, Replay::HEAD_BYTES, Replay::check_head);
    text.and_then(|text| Replay::parse(&text)).with_context(|| path.display().to_string())
}
