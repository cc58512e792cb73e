//! The layout of `postgres/`, and the permissions that let the server reach it.

use std::fs::{self, DirBuilder, Permissions};
use std::io::ErrorKind;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;

use crate::account::{Account, is_root};
use crate::error::{Context, Problem};

const UNFINISHED: &str = "unfinished-";

#[derive(Debug)]
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) account: Account,
}

impl Folder {
    /// Makes `data_folder/postgres` if need be, and sees that the server's user can enter it.
    pub(crate) fn open(data_folder: &Path) -> Result<Self, Problem> {
        let data_folder = path::absolute(data_folder).or_cannot("find", data_folder)?;
        create_with_parents(&data_folder)?;
        let data_folder = fs::canonicalize(&data_folder).or_cannot("find", &data_folder)?;
        let path = data_folder.join("postgres");
        check_fitness(&path)?;
        create_with_parents(&path)?;
        let account = Account::for_cluster(&path.join("cluster"))?;
        if is_root() {
            grant_entry(&account, &data_folder)?;
            grant_entry(&account, &path)?;
        }
        Ok(Self { path, account })
    }

    /// As [`Self::open`], but makes and changes nothing.
    pub(crate) fn inspect(data_folder: &Path) -> Result<Self, Problem> {
        let data_folder = path::absolute(data_folder).or_cannot("find", data_folder)?;
        let path = data_folder.join("postgres");
        check_fitness(&path)?;
        let account = Account::for_cluster(&path.join("cluster"))?;
        if let Some(above) = data_folder.ancestors().skip(1).find(|above| above.exists())
            && is_root()
            && !account.can_enter(above)?
        {
            return Err(Problem::Unreachable { user: account.name(), path: data_folder });
        }
        Ok(Self { path, account })
    }

    pub(crate) fn cluster(&self) -> PathBuf {
        self.path.join("cluster")
    }

    pub(crate) fn binaries(&self) -> PathBuf {
        self.path.join("binaries")
    }

    pub(crate) fn log(&self) -> PathBuf {
        self.path.join("server.log")
    }

    /// A fresh place to build something in before [`Self::publish`]. Its name is random because
    /// the `initdb` of a killed process may still be writing to an earlier one.
    pub(crate) fn workspace(&self) -> Result<TempDir, Problem> {
        tempfile::Builder::new()
            .prefix(UNFINISHED)
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(&self.path)
            .or_cannot("write to", &self.path)
    }

    /// Moves finished work into place in one durable step.
    pub(crate) fn publish(&self, work: &Path, place: &Path) -> Result<(), Problem> {
        fs::rename(work, place).or_cannot("create", place)?;
        let synced = fs::File::open(&self.path).and_then(|folder| folder.sync_all());
        synced.or_cannot("sync", &self.path)
    }

    /// Removes the workspaces of killed processes. One that resists goes the next time.
    pub(crate) fn sweep(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}

pub(crate) fn set_mode(path: &Path, mode: u32) -> Result<(), Problem> {
    fs::set_permissions(path, Permissions::from_mode(mode)).or_cannot("set the mode of", path)
}

fn check_fitness(path: &Path) -> Result<(), Problem> {
    let bytes = path.as_os_str().as_bytes();
    let reason = if bytes.contains(&b'\n') || bytes.contains(&b'\r') {
        "Postgres does not allow a line break in its path"
    } else if path.join("PG_VERSION").exists() {
        "it is the data folder of another Postgres"
    } else {
        return Ok(());
    };
    let path = path.to_owned();
    Err(Problem::UnfitFolder { path, reason })
}

fn create_with_parents(folder: &Path) -> Result<(), Problem> {
    if folder.is_dir() {
        return Ok(());
    }
    folder.parent().map(create_with_parents).transpose()?;
    let mode = if is_root() { 0o711 } else { 0o700 };
    match DirBuilder::new().mode(mode).create(folder) {
        // The umask may have taken away the server's way through.
        Ok(()) => set_mode(folder, mode),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && folder.is_dir() => Ok(()),
        Err(error) => Err(error).or_cannot("create", folder),
    }
}

/// Lets `account` pass through `folder` without listing it. Folders above are not ours to change.
fn grant_entry(account: &Account, folder: &Path) -> Result<(), Problem> {
    if account.can_enter(folder)? {
        return Ok(());
    }
    if account.can_enter(folder.parent().unwrap_or(folder))? {
        let found = fs::metadata(folder).or_cannot("read", folder)?;
        let in_group = found.gid() == account.gid;
        set_mode(folder, found.mode() | if in_group { 0o010 } else { 0o001 })?;
        if account.can_enter(folder)? {
            return Ok(());
        }
    }
    Err(Problem::Unreachable { user: account.name(), path: folder.to_owned() })
}
