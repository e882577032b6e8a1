//! Moves what an earlier release stored to where this one looks.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::disk;

/// Moves each file below `from` to the same place below `to`. One whose place is taken stays.
/// A file is removed only once its copy is safe, so a move that is cut short goes on the next time.
pub(super) fn move_contents(from: &Path, to: &Path) -> Result<()> {
    let Ok(entries) = fs::read_dir(from) else { return Ok(()) };
    for entry in entries {
        let entry = entry?;
        let (old, new) = (entry.path(), to.join(entry.file_name()));
        if old.is_dir() {
            move_contents(&old, &new)?;
        } else if !new.exists() {
            let bytes = fs::read(&old).with_context(|| format!("cannot move {}", old.display()))?;
            disk::replace(&new, &bytes)?;
            // What cannot be removed is only a spare copy now.
            let _ = fs::remove_file(&old);
        }
    }
    // This fails, as it should, if anything has stayed.
    let _ = fs::remove_dir(from);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_moves_but_what_would_replace_a_file() {
        let home = tempfile::tempdir().unwrap();
        let path = |name: &str| home.path().join(name);
        for name in ["old/scores", "old/left/game", "old/taken", "new/taken"] {
            disk::replace(&path(name), name.as_bytes()).unwrap();
        }
        move_contents(&path("old"), &path("new")).unwrap();
        let texts = ["new/scores", "new/left/game", "new/taken", "old/taken"]
            .map(|name| fs::read_to_string(path(name)).unwrap());
        assert_eq!(texts, ["old/scores", "old/left/game", "new/taken", "old/taken"]);
        assert!(!path("old/left").exists());
    }
}
