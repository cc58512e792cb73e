//! What a killed server leaves behind: its pid file, and backends still busy with a query.

use std::fs::{self, File};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Stdio;

use nix::unistd::Pid;

use crate::account::Account;
use crate::error::{Context, Problem};

const PID_FILE: &str = "postmaster.pid";

/// The pid that the server's main process recorded. It may since have gone to another process.
pub(crate) fn recorded_pid(cluster: &Path) -> Option<Pid> {
    let record = fs::read(cluster.join(PID_FILE)).ok()?;
    let pid = String::from_utf8_lossy(&record).lines().next()?.parse().ok()?;
    // Numbers below 1 would signal whole groups of processes.
    (pid > 0).then(|| Pid::from_raw(pid))
}

/// Removes the pid file of a dead server, which would bar a new one if its pid were in use again.
pub(crate) fn clear_pid_file(cluster: &Path) -> Result<(), Problem> {
    let file = cluster.join(PID_FILE);
    let Ok(record) = fs::read(&file) else {
        return Ok(());
    };
    let record = String::from_utf8_lossy(&record);
    let lines: Vec<_> = record.lines().collect();
    // A copy of a live cluster has a pid file too, but it names the original.
    if let [_pid, data, _started, port, sockets, ..] = lines[..]
        && fs::canonicalize(data).ok() == fs::canonicalize(cluster).ok()
    {
        if sockets.is_empty() {
            // Not one of ours, and there is no socket to ask. Postgres judges the pid itself.
            return Ok(());
        }
        if UnixStream::connect(format!("{sockets}/.s.PGSQL.{port}")).is_ok() {
            return Err(Problem::StartedByHand(cluster.to_owned()));
        }
    }
    fs::remove_file(&file).or_cannot("remove", &file)
}

/// Tells each process that has the server's lock file as its input to quit at once, as Postgres
/// does after a crash. Without `/proc`, orphans end when their queries do.
///
/// It runs as the server's user, since root in a container may not see the files of other users.
pub(crate) fn quit_orphans(account: &Account, server_lock: File) -> Result<(), Problem> {
    const SCRIPT: &str =
        "cd /proc && for p in [0-9]*; do [ $p/fd/0 -ef $$/fd/1 ] && kill -QUIT $p; done";
    let shell = Path::new("/bin/sh");
    let mut command = account.command(shell);
    command.args(["-c", SCRIPT]);
    command.stdout(server_lock).stderr(Stdio::null());
    command.status().map(drop).or_cannot("run", shell)
}
