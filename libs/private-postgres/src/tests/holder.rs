//! A second process that holds the server: this test program, run again.

use std::env;
use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use nix::unistd::Pid;

use super::{ask, join};

pub(super) struct Holder(Child);

impl Holder {
    /// The holder joins by a relative path, amid settings that are meant for another Postgres.
    pub(super) fn start(data: &Path) -> Self {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", "tests::holder::hold", "--ignored", "--nocapture"])
            .current_dir(data.parent().unwrap())
            .env("HOLD", data.file_name().unwrap())
            .env("DISCORD_TOKEN", "a secret")
            .envs([("PGHOST", data), ("PGDATA", data)])
            .envs([("PGPORT", "1"), ("PGUSER", "x"), ("PGDATABASE", "x")])
            .envs([("PGSSLMODE", "require"), ("LC_ALL", "POSIX")])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("holding UTF8")));
        Self(child)
    }

    pub(super) fn group(&self) -> Pid {
        Pid::from_raw(self.0.id().try_into().unwrap())
    }

    pub(super) fn leave(mut self) {
        drop(self.0.stdin.take());
        assert!(self.0.wait().unwrap().success());
    }

    /// Reads the holder's output to its end, which a server that inherited the pipe would prevent.
    pub(super) fn kill(mut self) {
        self.0.kill().unwrap();
        self.0.wait_with_output().unwrap();
    }
}

#[tokio::test]
#[ignore = "the body of a process that other tests start"]
async fn hold() {
    let Some(data) = env::var_os("HOLD") else {
        panic!("only other tests can run this");
    };
    let postgres = join(Path::new(&data)).await;
    println!("holding {}", ask(&postgres, "SHOW server_encoding").await);
    io::stdin().read_to_end(&mut Vec::new()).unwrap();
    postgres.leave().await.unwrap();
}
