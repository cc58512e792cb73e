//! File locks, which the system releases however their holder ends.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;

use crate::error::{Context, Problem};

/// An open lock file. Each one counts as a holder of its own, even within one process.
#[derive(Debug)]
pub(crate) struct Lock {
    file: File,
    path: PathBuf,
}

/// Unlocks when dropped. Closing would not do: a child that another thread has just forked keeps
/// the file open until its exec.
pub(crate) struct Guard<'a>(&'a Lock);

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        let _ = self.0.release();
    }
}

impl Lock {
    pub(crate) fn open(path: PathBuf) -> Result<Self, Problem> {
        let mut options = File::options();
        options.read(true).append(true).create(true).mode(0o600);
        let file = options.open(&path).or_cannot("open", &path)?;
        Ok(Self { file, path })
    }

    /// Waits for the lock and holds it alone until the guard drops.
    pub(crate) fn hold(&self) -> Result<Guard<'_>, Problem> {
        self.wait_for(File::lock)?;
        Ok(Guard(self))
    }

    /// Holds the lock along with others until [`Self::release`].
    pub(crate) fn share(&self) -> Result<(), Problem> {
        self.wait_for(File::lock_shared)
    }

    pub(crate) fn release(&self) -> Result<(), Problem> {
        self.file.unlock().or_cannot("unlock", &self.path)
    }

    /// The locked file, for a child. It stays locked until the child's last descendant ends.
    pub(crate) fn hand_over(self) -> Result<File, Problem> {
        self.wait_for(File::lock)?;
        Ok(self.file)
    }

    pub(crate) fn is_free(&self) -> Result<bool, Problem> {
        match self.file.try_lock() {
            Ok(()) => self.release().map(|()| true),
            Err(TryLockError::WouldBlock) => Ok(false),
            Err(TryLockError::Error(error)) => Err(error).or_cannot("lock", &self.path),
        }
    }

    pub(crate) fn duplicate(&self) -> Result<File, Problem> {
        self.file.try_clone().or_cannot("open", &self.path)
    }

    fn wait_for(&self, lock: fn(&File) -> io::Result<()>) -> Result<(), Problem> {
        loop {
            match lock(&self.file) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result.or_cannot("lock", &self.path),
            }
        }
    }
}
