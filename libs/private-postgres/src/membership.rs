//! Counts the server's users, across processes, with two file locks.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::binaries::Sources;
use crate::error::Problem;
use crate::folder::Folder;
use crate::lock::Lock;
use crate::server::Server;
use crate::socket::Socket;

#[derive(Debug)]
pub(crate) struct Membership {
    server: Server,
    /// Held alone while joining, leaving or restarting, so that those never overlap.
    gate: Lock,
    /// Shared by every user, so it is free just when the last has gone.
    users: Lock,
    present: AtomicBool,
}

impl Membership {
    pub(crate) fn join(data_folder: &Path, sources: Sources) -> Result<Self, Problem> {
        let folder = Folder::open(data_folder)?;
        let membership = Self {
            gate: Lock::open(folder.path.join("gate.lock"))?,
            users: Lock::open(folder.path.join("users.lock"))?,
            server: Server::new(folder, sources)?,
            present: AtomicBool::new(false),
        };
        membership.enter()?;
        Ok(membership)
    }

    fn enter(&self) -> Result<(), Problem> {
        let _gate = self.gate.hold()?;
        self.users.share()?;
        self.present.store(true, Ordering::SeqCst);
        self.server.ensure_running()
    }

    pub(crate) fn socket(&self) -> &Socket {
        &self.server.socket
    }

    /// Restarts the server if it has died.
    pub(crate) fn revive(&self) -> Result<(), Problem> {
        if self.socket().is_listening() {
            return Ok(());
        }
        let _gate = self.gate.hold()?;
        let cluster = self.server.folder.cluster();
        // An empty database must not silently take the place of a lost one.
        if !cluster.join("PG_VERSION").exists() {
            return Err(Problem::UnfitFolder {
                path: cluster,
                reason: "the database has vanished from it",
            });
        }
        if !self.socket().is_listening() {
            tracing::warn!("The private Postgres has died, so starting it again");
        }
        self.server.ensure_running()
    }

    pub(crate) fn leave(&self) -> Result<(), Problem> {
        if !self.present.swap(false, Ordering::SeqCst) {
            return Ok(());
        }
        let _gate = self.gate.hold()?;
        self.users.release()?;
        if self.users.is_free()? {
            self.server.stop()?;
        }
        Ok(())
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        if let Err(problem) = self.leave() {
            tracing::warn!("Cannot stop the private Postgres: {problem}");
        }
    }
}
