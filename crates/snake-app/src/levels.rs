//! Finds levels: ours, the user's, and nsnake's where it is installed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result};
use snake_data::{Level, StageId};

use crate::files::{MIB, read_text};

/// What editors add to the name of a file's old version.
const BACKUP_ENDINGS: [&str; 3] = ["~", ".bak", ".orig"];

/// The folders to look in, after the built-in levels. The default has none.
#[derive(Default)]
pub(crate) struct Levels(Vec<PathBuf>);

/// A level, or why a file is none.
pub(crate) struct Found {
    pub level: Result<Level>,
    pub origin: String,
}

impl Levels {
    /// `own` is the folder of the user's levels, and `share` their data folder.
    pub fn in_folders(own: PathBuf, share: &Path) -> Self {
        let system = env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
        let system = system.unwrap_or("/usr/local/share:/usr/share".into());
        let mut folders = vec![own, share.join("nsnake/levels")];
        for folder in env::split_paths(&system).map(|share| share.join("games/nsnake/levels")) {
            if !folders.contains(&folder) {
                folders.push(folder);
            }
        }
        Self(folders)
    }

    /// Every level, each with a handle that finds it and no other.
    pub fn all(&self) -> Vec<Found> {
        let mut found = Vec::new();
        let mut taken = HashSet::from(["none".to_owned()]);
        for level in Level::all_built_in() {
            taken.insert(level.handle.clone());
            found.push(Found { level: Ok(Arc::unwrap_or_clone(level)), origin: "built in".into() });
        }
        for path in self.files() {
            let is_first = taken.insert(stem(&path).to_lowercase());
            let level = if is_first { by_stem(&path) } else { by_path(&path) };
            found.push(Found {
                level,
                origin: path.parent().unwrap_or(&path).display().to_string(),
            });
        }
        found
    }

    /// Every level that opens.
    pub fn usable(&self) -> Vec<Arc<Level>> {
        self.all().into_iter().filter_map(|found| found.level.ok()).map(Arc::new).collect()
    }

    /// The level for a handle, a path, a name as the level gives it, or a stage's handle.
    pub fn find(&self, wanted: &Path) -> Result<Level> {
        let name = wanted.to_string_lossy().to_lowercase();
        if let Some(level) = Level::built_in(&name) {
            return Ok(level);
        }
        if let Some(path) = self.files().find(|path| stem(path).to_lowercase() == name) {
            return by_stem(&path);
        }
        if wanted.exists() || wanted.components().count() > 1 {
            return by_path(wanted);
        }
        let mut levels = self.all().into_iter().filter_map(|found| found.level.ok());
        let named = levels.find(|level| level.name.to_lowercase() == name);
        named.or_else(|| Some(StageId::named(&name)?.level())).with_context(|| {
            format!("there is no level or file {wanted:?}; `snake levels` lists the names")
        })
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.0.iter().flat_map(|folder| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut files: Vec<_> =
                entries.map(|entry| entry.path()).filter(|path| is_level(path)).collect();
            files.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
            files
        })
    }
}

/// Whether a file in a folder of levels is meant as one, and is not nsnake's scores, a backup or
/// a note. A level need not end in `.nsnake`, so for another ending its text decides.
fn is_level(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if name.starts_with('.')
        || BACKUP_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || !path.is_file()
    {
        return false;
    }
    let has_grid = |text: String| {
        text.split(['\n', '\r']).any(|line| line.trim().eq_ignore_ascii_case("start"))
    };
    name.ends_with(".nsnake") || read_text(path, MIB).is_ok_and(has_grid)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn by_stem(path: &Path) -> Result<Level> {
    let level = read_text(path, MIB).and_then(|text| Level::parse(&stem(path), &text));
    level.with_context(|| path.display().to_string())
}

fn by_path(path: &Path) -> Result<Level> {
    let mut level = by_stem(path)?;
    level.handle = std::path::absolute(path)?.display().to_string();
    Ok(level)
}
