//! The cluster: Postgres's own data folder.

use std::fs;
use std::io::ErrorKind;

use crate::binaries::Binaries;
use crate::error::{Context, Problem};
use crate::folder::Folder;

/// The name of the superuser, and of the database that `initdb` makes.
pub(crate) const SUPERUSER: &str = "postgres";

/// The major version that made the cluster, or `None` if there is no cluster yet.
pub(crate) fn major_version(folder: &Folder) -> Result<Option<String>, Problem> {
    let file = folder.cluster().join("PG_VERSION");
    match fs::read_to_string(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        text => Ok(Some(text.or_cannot("read", &file)?.trim().to_owned())),
    }
}

/// Builds the cluster aside and then moves it into place, so that a half-made one is never seen.
pub(crate) fn create_if_missing(folder: &Folder, binaries: &Binaries) -> Result<(), Problem> {
    if major_version(folder)?.is_some() {
        return Ok(());
    }
    tracing::info!("Creating a database in {}", folder.cluster().display());
    let workspace = folder.workspace()?;
    folder.account.take_over(workspace.path())?;
    let mut initdb = folder.account.command(&binaries.initdb);
    initdb
        .args(["--username", SUPERUSER, "--encoding=UTF8", "--locale=C"])
        // The socket's permissions decide who gets in.
        .args(["--auth-local=trust", "--auth-host=reject", "--pgdata"])
        .arg(workspace.path());
    let output = initdb.output().or_cannot("run", &binaries.initdb)?;
    if !output.status.success() {
        return Err(Problem::Program {
            program: "initdb",
            output: String::from_utf8_lossy(&output.stderr).trim().to_owned(),
        });
    }
    folder.publish(workspace.path(), &folder.cluster())
}
