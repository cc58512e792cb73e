//! What can go wrong, in words that say what to do.

use std::io;
use std::path::{Path, PathBuf};

use crate::binaries::OLDEST_MAJOR;

/// Why the private Postgres could not be joined or left. The message says what to do.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] Problem);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error(
        "cannot {action} {path}: {cause}. Check its owner, its permissions and the free space, \
         or set CHAUGHTS_DATA to another folder"
    )]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("cannot use {path:?}: {reason}. Set CHAUGHTS_DATA to another folder")]
    UnfitFolder { path: PathBuf, reason: &'static str },
    #[error(
        "Postgres does not run as root, and there is no user `postgres` or `nobody` to run it as. \
         Add one, run as an ordinary user, or set DATABASE_URL"
    )]
    NoAccount,
    #[error(
        "Postgres does not run as root, and its user `{user}` cannot reach {path}. Set \
         CHAUGHTS_DATA to a folder whose parents anyone may enter, such as /var/lib/chaughts, \
         or run as an ordinary user"
    )]
    Unreachable { user: String, path: PathBuf },
    #[error("CHAUGHTS_POSTGRES_DOWNLOAD is {0:?}. Set it to `never`, or unset it")]
    DownloadSetting(String),
    #[error(
        "no Postgres server of version {OLDEST_MAJOR} or newer was found, and \
         CHAUGHTS_POSTGRES_DOWNLOAD forbids fetching one. Install one, name the folder of its \
         programs in CHAUGHTS_POSTGRES_BIN, or set DATABASE_URL"
    )]
    NotInstalled,
    #[error(
        "CHAUGHTS_POSTGRES_BIN names {path}, which has no `postgres` and `initdb` of version \
         {OLDEST_MAJOR} or newer that the server's user can run ({cause}). Correct it or unset it"
    )]
    WrongBinFolder { path: PathBuf, cause: String },
    #[error(
        "the Postgres that was fetched into {path} does not run on this system ({cause}). Install \
         the system's own, as with `apt-get install postgresql`, or set DATABASE_URL"
    )]
    FetchedCopy { path: PathBuf, cause: String },
    #[error(
        "the database in {path} belongs to Postgres {wanted}, but the server available is \
         {available}, so it was left untouched. Install Postgres {wanted} (CHAUGHTS_POSTGRES_BIN \
         can name the folder of its programs). With that, `chaughts backup` and \
         `chaughts restore` can move the data to another version"
    )]
    OtherMajor { path: PathBuf, wanted: String, available: String },
    #[error(
        "cannot fetch Postgres from {site}: {cause}. Try again, install a Postgres server, or set \
         DATABASE_URL"
    )]
    Download { site: String, cause: String },
    #[error(
        "{program} failed. Mend what it reports (time zones come in the package tzdata), install \
         the system's own Postgres, or set DATABASE_URL:\n{output}"
    )]
    Program { program: &'static str, output: String },
    #[error("a Postgres that was started by hand runs in {0}. Stop it with `pg_ctl stop` first")]
    StartedByHand(PathBuf),
    #[error("the private Postgres did not {action} in time. See {log}, then try again")]
    Timeout { action: &'static str, log: PathBuf },
    #[error("cannot start a thread to watch Postgres: {0}. Raise the limit on processes")]
    Thread(io::Error),
    #[error("the program is shutting down")]
    Cancelled,
}

/// Adds the action and the path to an I/O error.
pub(crate) trait Context<T> {
    fn or_cannot(self, action: &'static str, path: &Path) -> Result<T, Problem>;
}

impl<T> Context<T> for io::Result<T> {
    fn or_cannot(self, action: &'static str, path: &Path) -> Result<T, Problem> {
        self.map_err(|cause| Problem::File { action, path: path.to_owned(), cause })
    }
}
