//! A private, durable Postgres in a folder, shared by the processes that use it. Unix only.
//!
//! The first user to [join](PrivatePostgres::join) starts the server and the last to
//! [leave](PrivatePostgres::leave) stops it. Two environment variables steer where the server's
//! programs come from: `CHAUGHTS_POSTGRES_BIN` names their folder, and
//! `CHAUGHTS_POSTGRES_DOWNLOAD=never` forbids fetching them where none are installed.

mod account;
mod binaries;
mod cluster;
mod download;
mod error;
mod folder;
mod leftovers;
mod lock;
mod membership;
mod server;
mod socket;
#[cfg(test)]
mod tests;
mod watcher;

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;

pub use crate::binaries::OLDEST_MAJOR;
use crate::binaries::{Found, Sources};
pub use crate::error::Error;
use crate::error::Problem;
use crate::folder::Folder;
use crate::membership::Membership;
use crate::watcher::Watcher;

/// One user's hold on the private server, which runs for as long as anyone holds it.
///
/// Dropping the handle leaves too, but blocks the thread and only logs a failure.
#[derive(Debug)]
pub struct PrivatePostgres {
    // Fields drop in order, so the watcher cannot restart a server that was just stopped.
    watcher: Watcher,
    membership: Arc<Membership>,
}

impl PrivatePostgres {
    /// Starts the server in `data_folder/postgres`, or joins the one that runs there, and returns
    /// when it accepts connections.
    pub async fn join(data_folder: &Path) -> Result<Self, Error> {
        Self::join_with(data_folder, Sources::from_env()?).await
    }

    /// As [`Self::join`], but makes no cluster and fetches nothing. `None` if there is no cluster.
    pub async fn join_existing(data_folder: &Path) -> Result<Option<Self>, Error> {
        if cluster::major_version(&Folder::inspect(data_folder)?)?.is_none() {
            return Ok(None);
        }
        Self::join_with(data_folder, Sources::from_env()?.without_download()).await.map(Some)
    }

    async fn join_with(data_folder: &Path, sources: Sources) -> Result<Self, Error> {
        let data_folder = data_folder.to_owned();
        off_runtime(move || {
            let membership = Arc::new(Membership::join(&data_folder, sources)?);
            let watcher = Watcher::start(Arc::clone(&membership))?;
            Ok(Self { watcher, membership })
        })
        .await
    }

    /// The URL of the database `postgres`, as its superuser. A restart does not change it.
    pub fn url(&self) -> String {
        self.membership.socket().url()
    }

    /// Gives up the hold. The last user to leave stops the server and waits until it is down.
    pub async fn leave(self) -> Result<(), Error> {
        off_runtime(move || {
            // Moved whole, so that the fields also drop in order if this never gets to run.
            let handle = self;
            drop(handle.watcher);
            handle.membership.leave()
        })
        .await
    }
}

/// The major version of the installed Postgres that [`PrivatePostgres::join`] would start, or
/// `None` if it would fetch one. Changes nothing.
pub async fn installed_major(data_folder: &Path) -> Result<Option<u32>, Error> {
    let data_folder = data_folder.to_owned();
    off_runtime(move || match Sources::from_env()?.find(&Folder::inspect(&data_folder)?)? {
        Found::Installed(binaries) => Ok(Some(binaries.major)),
        Found::ToFetch(_) => Ok(None),
    })
    .await
}

/// `chaughts` in the user's data folder or, for root, a folder that an unprivileged Postgres can
/// reach. `None` for a user without a home.
pub fn default_data_folder() -> Option<PathBuf> {
    if account::is_root() {
        return Some(PathBuf::from("/var/lib/chaughts"));
    }
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.data_dir().join("chaughts"))
}

async fn off_runtime<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Error> {
    match tokio::task::spawn_blocking(work).await {
        Ok(result) => Ok(result?),
        Err(error) if error.is_panic() => resume_unwind(error.into_panic()),
        Err(_) => Err(Problem::Cancelled.into()),
    }
}
