//! Starts, adopts and stops the server. Callers hold the gate lock.

use std::fs::{self, File};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};

use crate::binaries::{Binaries, Sources};
use crate::error::{Context, Problem};
use crate::folder::Folder;
use crate::lock::Lock;
use crate::socket::{PORT, Socket};
use crate::{cluster, leftovers};

/// Locked by the server's processes alone, which inherit it as their standard input. Unlike a
/// pid, it tells for certain whether any of them lives.
const SERVER_LOCK: &str = "server.lock";

/// Given on the command line, where no configuration file can override them.
const SETTINGS: [&str; 5] = [
    "--listen_addresses=",
    "--unix_socket_permissions=0700",
    "--fsync=on",
    "--synchronous_commit=on",
    "--full_page_writes=on",
];

/// Enough for crash recovery on a slow disk.
const PATIENCE: Duration = Duration::from_secs(300);
/// How long processes may live without a socket before they count as orphans.
const ORPHAN_GRACE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(25);
const LONGEST_LOG: u64 = 1 << 20;

#[derive(Debug)]
pub(crate) struct Server {
    pub(crate) folder: Folder,
    pub(crate) socket: Socket,
    sources: Sources,
    lock: Lock,
}

impl Server {
    pub(crate) fn new(folder: Folder, sources: Sources) -> Result<Self, Problem> {
        Ok(Self {
            socket: Socket::of(&folder)?,
            lock: Lock::open(folder.path.join(SERVER_LOCK))?,
            folder,
            sources,
        })
    }

    /// Returns when the running server, or else a new one, accepts connections.
    pub(crate) fn ensure_running(&self) -> Result<(), Problem> {
        self.wait_while_alive("start", || self.socket.is_ready())?;
        if self.lock.is_free()? {
            self.start()?;
        }
        Ok(())
    }

    /// Asks for a fast shutdown, which ends sessions and writes a checkpoint, and waits for it.
    pub(crate) fn stop(&self) -> Result<(), Problem> {
        let mut asked = false;
        self.wait_while_alive("stop", || {
            // Only a server that listens vouches for the pid in its file.
            if !asked && self.socket.is_listening() {
                let pid = leftovers::recorded_pid(&self.folder.cluster());
                asked = pid.is_some_and(|pid| kill(pid, Signal::SIGINT).is_ok());
            }
            false
        })?;
        if asked { self.socket.remove() } else { Ok(()) }
    }

    /// Waits until `done` or until no process of the server is left, ending any orphans.
    fn wait_while_alive(
        &self,
        action: &'static str,
        mut done: impl FnMut() -> bool,
    ) -> Result<(), Problem> {
        let mut last_heard = Instant::now();
        self.poll(action, || {
            if self.lock.is_free()? || done() {
                return Ok(true);
            }
            if self.socket.is_listening() {
                last_heard = Instant::now();
            } else if last_heard.elapsed() > ORPHAN_GRACE {
                leftovers::quit_orphans(&self.folder.account, self.lock.duplicate()?)?;
            }
            Ok(false)
        })
    }

    fn start(&self) -> Result<(), Problem> {
        self.folder.sweep();
        let binaries = self.sources.choose(&self.folder)?;
        cluster::create_if_missing(&self.folder, &binaries)?;
        leftovers::clear_pid_file(&self.folder.cluster())?;
        self.socket.prepare(&self.folder.account)?;
        let mut child = self.spawn(&binaries)?;
        let started = self.poll("start", || match child.try_wait() {
            Ok(Some(status)) => Err(Problem::Program {
                program: "postgres",
                output: format!("{}\n({status})", last_lines(&self.folder.log())),
            }),
            _ => Ok(self.socket.is_ready()),
        });
        // Whoever stops the server, only its parent can reap it.
        let reaper = thread::Builder::new().spawn(move || child.wait());
        reaper.map_err(Problem::Thread)?;
        started?;
        let major = binaries.major;
        let place = self.folder.path.display();
        tracing::info!("Started a private Postgres {major} in {place}");
        Ok(())
    }

    fn spawn(&self, binaries: &Binaries) -> Result<Child, Problem> {
        let log = self.folder.log();
        let mut postgres = self.folder.account.command(&binaries.postgres);
        postgres
            .arg("-D")
            .arg(self.folder.cluster())
            .args(["-k", &self.socket.folder, "-p", &PORT.to_string()])
            .args(SETTINGS)
            .stdin(Lock::open(self.folder.path.join(SERVER_LOCK))?.hand_over()?)
            .stdout(open_log(&log)?)
            .stderr(open_log(&log)?);
        postgres.spawn().or_cannot("run", &binaries.postgres)
    }

    fn poll(
        &self,
        action: &'static str,
        mut done: impl FnMut() -> Result<bool, Problem>,
    ) -> Result<(), Problem> {
        let began = Instant::now();
        while !done()? {
            if began.elapsed() > PATIENCE {
                let log = self.folder.log();
                return Err(Problem::Timeout { action, log });
            }
            // Each knock on a recovering server costs a line in its log, so knock ever more slowly.
            thread::sleep((began.elapsed() / 10).clamp(POLL, Duration::from_secs(1)));
        }
        Ok(())
    }
}

fn open_log(log: &Path) -> Result<File, Problem> {
    if fs::metadata(log).is_ok_and(|found| found.len() > LONGEST_LOG) {
        fs::rename(log, log.with_extension("log.old")).or_cannot("rename", log)?;
    }
    let mut options = File::options();
    options.append(true).create(true).mode(0o600);
    options.open(log).or_cannot("open", log)
}

fn last_lines(log: &Path) -> String {
    let bytes = fs::read(log).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<_> = text.lines().collect();
    lines[lines.len().saturating_sub(8)..].join("\n")
}
