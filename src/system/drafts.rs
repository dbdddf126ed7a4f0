//! Scratch files that become a user's file in one step, and the clearing away of those that a kill left.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".fairseat-";
const RANDOM_LETTERS: usize = 6;
/// Far longer than the moment between making a draft and locking it.
const YOUNG: Duration = Duration::from_secs(60);

/// A scratch file in `folder`, readable as any new file would be. It is locked for as long as its writer lives.
pub(super) fn new(folder: &Path) -> io::Result<NamedTempFile> {
    clear_abandoned(folder);
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let draft = builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).tempfile_in(folder)?;
    // Where a file system has no locks, nobody can take this one either, and so nobody clears it away.
    let _ = draft.as_file().try_lock();
    Ok(draft)
}

fn is_abandoned(entry: &fs::DirEntry) -> io::Result<bool> {
    let name = entry.file_name();
    let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    let is_ours = letters.is_some_and(|rest| rest.len() == RANDOM_LETTERS && rest.chars().all(char::is_alphanumeric));
    if !is_ours || !entry.file_type()?.is_file() {
        return Ok(false);
    }
    let metadata = entry.metadata()?;
    let was_locked = metadata.len() > 0 || metadata.modified()?.elapsed().is_ok_and(|age| age > YOUNG);
    Ok(was_locked && File::open(entry.path())?.try_lock().is_ok())
}

/// Housekeeping, which never stops the write that it precedes.
fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_abandoned(&entry).is_ok_and(|abandoned| abandoned) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
