//! Reads, replaces and locks one file. It knows no format.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub(crate) const MIB: u64 = 1 << 20;
/// A lock held for longer than this belongs to a game that was stopped while it saved.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// A file's text, whichever Unicode form it was saved in. Reads no more than `limit` bytes.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String> {
    let too_large = || format!("the file is over the limit of {} MiB", limit / MIB);
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= limit, too_large());
    // A pipe or a device has no length.
    let mut bytes = Vec::new();
    ensure!(file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit, too_large());
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Puts `bytes` in the place of the file at `path`, so that a crash leaves the old or the new.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.parent().context("it has no folder")?)?;
        let Draft { mut file, target } = Draft::beside(path)?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(target)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails if [`replace`] would, or would have to make a folder.
pub(super) fn check_writable(path: &Path) -> Result<()> {
    Draft::beside(path).map(drop)
}

/// Takes the lock file at `path`. `None` if another process holds it. Where there can be no lock,
/// there is no file, and the caller goes ahead without one.
pub(super) fn lock(path: &Path) -> Option<Option<File>> {
    let created = fs::create_dir_all(path.parent()?).and_then(|()| File::create(path));
    let Ok(file) = created else { return Some(None) };
    let started = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if started.elapsed() > LOCK_TIMEOUT {
            return None;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Some(Some(file))
}

/// An empty file beside the one that it is to replace.
struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    fn beside(path: &Path) -> Result<Self> {
        // A link stays a link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&target).ok();
        ensure!(old.as_ref().is_none_or(|old| old.is_file()), "it is not a plain file");
        ensure!(!path.to_string_lossy().ends_with('/'), "it names a folder");
        ensure!(old.as_ref().is_none_or(|old| !old.permissions().readonly()), "it is read-only");
        let folder = target.parent().context("it has no folder")?;
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, target })
    }
}
