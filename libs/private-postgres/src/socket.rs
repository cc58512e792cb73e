//! The server's Unix socket: where it is, who may reach it, and whether it answers.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::account::Account;
use crate::cluster::SUPERUSER;
use crate::error::{Context, Problem};
use crate::folder::Folder;

/// Without TCP, the port only names the socket's file.
pub(crate) const PORT: u16 = 5432;

/// macOS allows 103 bytes for a socket's path, Linux a few more.
const LONGEST_FOLDER: usize = 103 - "/.s.PGSQL.5432".len();

#[derive(Debug)]
pub(crate) struct Socket {
    pub(crate) folder: String,
}

impl Socket {
    /// Beside the cluster if that path can name a socket, else in `/tmp`. `TMPDIR` would not do,
    /// since every user of the server must arrive at the same place.
    pub(crate) fn of(folder: &Folder) -> Result<Self, Problem> {
        let folder = match folder.path.join("socket").to_str() {
            // Postgres and its clients read commas and quotes as the syntax of a list.
            Some(path) if path.len() <= LONGEST_FOLDER && !path.contains([',', '"']) => path.into(),
            _ => {
                let found = fs::metadata(&folder.path).or_cannot("read", &folder.path)?;
                let uid = folder.account.uid;
                format!("/tmp/chaughts-{uid}-{}-{}", found.dev(), found.ino())
            }
        };
        Ok(Self { folder })
    }

    /// Spells out every part, so that none is taken from `PGHOST` and the like.
    pub(crate) fn url(&self) -> String {
        let host = utf8_percent_encode(&self.folder, NON_ALPHANUMERIC);
        format!("postgres://{SUPERUSER}@{host}:{PORT}/{SUPERUSER}?sslmode=disable")
    }

    /// Makes an empty folder for the socket that only `account` can enter.
    pub(crate) fn prepare(&self, account: &Account) -> Result<(), Problem> {
        let folder = Path::new(&self.folder);
        self.remove()?;
        let created = DirBuilder::new().mode(0o700).create(folder);
        created.or_cannot("create", folder)?;
        account.take_over(folder)
    }

    pub(crate) fn remove(&self) -> Result<(), Problem> {
        match fs::remove_dir_all(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result.or_cannot("remove", Path::new(&self.folder)),
        }
    }

    /// Whether the server's main process lives, though it may be starting or stopping.
    pub(crate) fn is_listening(&self) -> bool {
        UnixStream::connect(self.file()).is_ok()
    }

    /// Whether the server lets clients in, or would if it had a connection to spare.
    pub(crate) fn is_ready(&self) -> bool {
        const TOO_MANY_CONNECTIONS: &[u8] = b"\0C53300\0";
        let mut reply = Vec::new();
        // A refusal can end in a reset, after the reply.
        let _ = self.log_in_and_out(&mut reply);
        let mut fields = reply.windows(TOO_MANY_CONNECTIONS.len());
        reply.starts_with(b"R") || fields.any(|field| field == TOO_MANY_CONNECTIONS)
    }

    fn log_in_and_out(&self, reply: &mut Vec<u8>) -> io::Result<()> {
        const TERMINATE: &[u8] = b"X\0\0\0\x04";
        let startup = format!("\0\x03\0\0user\0{SUPERUSER}\0\0");
        let length = (4 + startup.len() as u32).to_be_bytes();
        let mut stream = UnixStream::connect(self.file())?;
        stream.set_read_timeout(Some(Duration::from_secs(5)))?;
        stream.write_all(&[&length, startup.as_bytes(), TERMINATE].concat())?;
        stream.read_to_end(reply).map(drop)
    }

    fn file(&self) -> PathBuf {
        Path::new(&self.folder).join(format!(".s.PGSQL.{PORT}"))
    }
}
