//! Copying the Matrix folder while the bot may be writing to it, and putting a copy in place.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tempfile::TempDir;

pub const SESSION_FILE: &str = "session.json";
pub const LOCK_FILE: &str = "lock";
/// The old device's login, until its keys have been taken over.
pub const PREDECESSOR_FILE: &str = "predecessor.json";

/// A file's path within the folder, and its bytes.
pub type KeyFile = (PathBuf, Vec<u8>);

pub struct Copied {
    pub files: Vec<KeyFile>,
    pub were_in_use: bool,
}

pub fn copy(folder: &Path) -> anyhow::Result<Copied> {
    // A bot may start or stop meanwhile.
    let was_in_use = is_in_use(folder)?;
    let mut files = Vec::new();
    for name in [SESSION_FILE, PREDECESSOR_FILE] {
        files.extend(unless_missing(fs::read(folder.join(name)))?.map(|read| (name.into(), read)));
    }
    if !files.is_empty() {
        for device in list(folder)?.iter().filter(|path| path.is_dir()) {
            let is_store = |path: &&PathBuf| path.extension().is_some_and(|it| it == "sqlite3");
            for store in list(device)?.iter().filter(is_store) {
                files.push((store.strip_prefix(folder)?.to_owned(), copy_store(store, folder)?));
            }
        }
    }
    Ok(Copied { files, were_in_use: was_in_use || is_in_use(folder)? })
}

/// A plain copy could be torn, and would lack what is still in the write-ahead log.
#[cfg(feature = "matrix")]
fn copy_store(store: &Path, workspace: &Path) -> anyhow::Result<Vec<u8>> {
    use rusqlite::{Connection, OpenFlags};

    let copy = tempfile::NamedTempFile::new_in(workspace)?;
    let source = Connection::open_with_flags(store, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    source.execute("VACUUM INTO CAST(?1 AS TEXT)", [copy.path().as_os_str().as_encoded_bytes()])?;
    // The copy loses this mode, and matrix-sdk sets it only in a new store.
    Connection::open(copy.path())?.pragma_update(None, "journal_mode", "wal")?;
    Ok(fs::read(copy.path())?)
}

#[cfg(not(feature = "matrix"))]
fn copy_store(_: &Path, _: &Path) -> anyhow::Result<Vec<u8>> {
    Err(crate::platform::left_out("Matrix"))
}

fn is_in_use(folder: &Path) -> io::Result<bool> {
    let Some(lock) = unless_missing(File::open(folder.join(LOCK_FILE)))? else { return Ok(false) };
    match lock.try_lock_shared() {
        Ok(()) => Ok(false),
        Err(TryLockError::WouldBlock) => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

pub fn ensure_vacant(folder: &Path) -> anyhow::Result<()> {
    let shown = folder.display();
    let unreadable = || format!("cannot read {shown}");
    ensure!(
        !is_in_use(folder).with_context(unreadable)?,
        "a running bot is using the Matrix keys in {shown}. Stop it first"
    );
    let found = unless_missing(list(folder)).with_context(unreadable)?.unwrap_or_default();
    ensure!(
        found.iter().all(|path| path.ends_with(LOCK_FILE)),
        "{shown} holds a Matrix login already. To keep it, which is best if it is this bot's, add \
         --database-only. Otherwise move that folder away"
    );
    Ok(())
}

/// A restored folder, which is removed again unless it is kept.
pub struct Arrival(Option<PathBuf>);

impl Arrival {
    /// With `is_new_device`, the login is only one for a new device to inherit from.
    pub fn place(folder: &Path, files: &[KeyFile], is_new_device: bool) -> io::Result<Arrival> {
        let data_folder = folder.with_file_name("");
        fs::create_dir_all(&data_folder)?;
        let workspace = TempDir::with_prefix_in("unfinished-matrix-", &data_folder)?;
        let staged = workspace.path();
        fs::set_permissions(staged, Permissions::from_mode(0o700))?;
        for (name, bytes) in files {
            write_durably(&staged.join(name), bytes)?;
        }
        if is_new_device {
            unless_missing(fs::rename(staged.join(SESSION_FILE), staged.join(PREDECESSOR_FILE)))?;
        }
        File::open(staged)?.sync_all()?;
        unless_missing(fs::remove_file(folder.join(LOCK_FILE)))?;
        // This fails unless the folder is missing or empty.
        fs::rename(staged, folder)?;
        let arrival = Arrival(Some(folder.to_owned()));
        File::open(data_folder)?.sync_all()?;
        Ok(arrival)
    }

    pub fn keep(mut self) {
        self.0 = None;
    }
}

impl Drop for Arrival {
    fn drop(&mut self) {
        let _ = self.0.take().map(fs::remove_dir_all);
    }
}

fn write_durably(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    File::open(folder)?.sync_all()
}

fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
