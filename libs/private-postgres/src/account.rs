//! The system user that Postgres runs as, and how its programs are launched.

use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use nix::unistd::{Uid, User, getegid, geteuid};

use crate::error::{Context, Problem};

pub(crate) fn is_root() -> bool {
    geteuid().is_root()
}

#[derive(Debug)]
pub(crate) struct Account {
    pub(crate) uid: u32,
    pub(crate) gid: u32,
}

impl Account {
    /// Ourselves or, since Postgres refuses root, the cluster's owner or an unprivileged user.
    pub(crate) fn for_cluster(cluster: &Path) -> Result<Self, Problem> {
        let (uid, gid) = match fs::metadata(cluster) {
            _ if !is_root() => (geteuid().as_raw(), getegid().as_raw()),
            Ok(existing) if existing.uid() != 0 => (existing.uid(), existing.gid()),
            _ => ["postgres", "nobody"]
                .into_iter()
                .find_map(|name| User::from_name(name).ok().flatten())
                .map(|user| (user.uid.as_raw(), user.gid.as_raw()))
                .ok_or(Problem::NoAccount)?,
        };
        Ok(Self { uid, gid })
    }

    pub(crate) fn name(&self) -> String {
        match User::from_uid(Uid::from_raw(self.uid)) {
            Ok(Some(user)) => user.name,
            _ => self.uid.to_string(),
        }
    }

    /// A command with none of our secrets or files, out of reach of the terminal's Ctrl-C.
    pub(crate) fn command(&self, program: &Path) -> Command {
        // Files that Rust opens close on exec already, but those that we inherited do not.
        close_fds::set_fds_cloexec_threadsafe(3, &[]);
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs([("PATH", "/usr/bin:/bin"), ("LC_ALL", "C"), ("TZ", "UTC")])
            .envs(env::var_os("LD_LIBRARY_PATH").map(|paths| ("LD_LIBRARY_PATH", paths)))
            .current_dir("/")
            .stdin(Stdio::null())
            .process_group(0);
        if is_root() {
            command.uid(self.uid).gid(self.gid);
        }
        command
    }

    /// Asks the system, which knows about access lists as well as modes.
    pub(crate) fn can_enter(&self, folder: &Path) -> Result<bool, Problem> {
        let shell = Path::new("/bin/sh");
        let mut command = self.command(shell);
        command.args(["-c", r#"test -x "$1""#, "sh"]).arg(folder);
        Ok(command.status().or_cannot("run", shell)?.success())
    }

    pub(crate) fn take_over(&self, path: &Path) -> Result<(), Problem> {
        if is_root() {
            lchown(path, Some(self.uid), Some(self.gid)).or_cannot("change the owner of", path)?;
        }
        Ok(())
    }
}
