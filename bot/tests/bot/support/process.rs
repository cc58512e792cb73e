use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;

/// The binary with no setting of the developer's, so that it can reach no real service.
pub fn chaughts() -> Command {
    let built = env!("CARGO_BIN_EXE_chaughts");
    let mut command = Command::new(std::env::var_os("CHAUGHTS_UNDER_TEST").unwrap_or(built.into()));
    command
        .env_clear()
        .current_dir("/")
        .env("CHAUGHTS_POSTGRES_DOWNLOAD", "never")
        .env("TZ", "UTC");
    command.envs(
        ["PATH", "CHAUGHTS_POSTGRES_BIN"]
            .into_iter()
            .filter_map(|name| Some((name, std::env::var_os(name)?))),
    );
    command
}

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    let output = command.stdin(file.reopen().unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Says whether the process was there to get it.
pub fn signal(process: u32, name: &str) -> bool {
    let kill = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).output();
    kill.unwrap().status.success()
}

/// A running `chaughts serve`.
pub struct Bot {
    child: Child,
    log: NamedTempFile,
}

impl Bot {
    pub fn serve(settings: &[(&str, String)]) -> Bot {
        let log = NamedTempFile::new().unwrap();
        let writer = || log.as_file().try_clone().unwrap();
        let mut command = chaughts();
        command
            .arg("serve")
            .envs(settings.iter().cloned())
            .stdin(Stdio::null())
            .stdout(writer())
            .stderr(writer());
        Bot { child: command.spawn().unwrap(), log }
    }

    /// Everything that it has printed.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn terminate(&mut self) {
        assert!(signal(self.child.id(), "TERM"));
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub async fn exit(&mut self) -> ExitStatus {
        super::eventually("the bot exits", async || self.has_exited()).await;
        self.child.wait().unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
