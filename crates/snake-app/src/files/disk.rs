//! Reads, replaces and locks one file. It knows no format.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

pub(crate) const MIB: u64 = 1 << 20;
/// Long enough for another game to save. After that the store does without the lock.
const LOCK_TIMEOUT: Duration = Duration::from_millis(200);
/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// A file's text, whichever Unicode form it was saved in. Reads no more than `limit` bytes.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String> {
    read_checked(path, limit, 0, |_| Ok(()))
}

/// As [`read_text`], but the rest is read only if `check` accepts the first `head` bytes.
pub(super) fn read_checked(
    path: &Path,
    limit: u64,
    head: u64,
    check: fn(&str) -> Result<()>,
) -> Result<String> {
    let too_large = || format!("the file is over the limit of {} MiB", limit / MIB);
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= limit, too_large());
    // A pipe or a device has no length.
    let mut file = file.take(limit + 1);
    let mut bytes = Vec::new();
    file.by_ref().take(head).read_to_end(&mut bytes)?;
    check(&encoding_rs::UTF_8.decode(&bytes).0)?;
    file.read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, too_large());
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Puts `bytes` in the place of the file at `path`, so that a crash leaves the old or the new.
/// Once this returns, the new outlasts a crash of the machine.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let target = follow_links(path)?;
        let folder = target.parent().context("it has no folder")?;
        make_folder(folder)?;
        let mut draft = draft_for(&target)?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        sync_folder(folder);
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails if [`replace`] would, or would have to make a folder.
pub(super) fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.to_string_lossy().ends_with('/'), "it names a folder");
    draft_for(&follow_links(path)?).map(drop)
}

/// Keeps other games out until it is dropped. It is empty where the file system has no locks.
pub(crate) struct Lock {
    _file: Option<File>,
}

/// Takes the lock file at `path`. `None` if another process holds it.
pub(super) fn lock(path: &Path) -> Option<Lock> {
    // If the file cannot be made, the write that follows will fail too, and say why.
    let Ok(file) = make_folder(path.parent()?).and_then(|()| File::create(path)) else {
        return Some(Lock { _file: None });
    };
    let started = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if started.elapsed() > LOCK_TIMEOUT {
            return None;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Some(Lock { _file: Some(file) })
}

/// Where `path` leads, even if nothing is there yet. Writing there keeps a link a link.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    bail!("it is a loop of links")
}

/// An empty file beside `target`, to take its place.
fn draft_for(target: &Path) -> Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    ensure!(old.as_ref().is_none_or(|old| old.is_file()), "it is not a plain file");
    ensure!(old.as_ref().is_none_or(|old| !old.permissions().readonly()), "it is read-only");
    let folder = target.parent().context("it has no folder")?;
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        // Some file systems have no modes.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    Ok(draft)
}

fn make_folder(folder: &Path) -> std::io::Result<()> {
    let missing = folder.ancestors().take_while(|folder| !folder.exists()).count();
    fs::create_dir_all(folder)?;
    folder.ancestors().skip(1).take(missing).for_each(sync_folder);
    Ok(())
}

/// A new name in a folder is durable only after this. Not every system can do it.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
