use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};

use serde_json::Value;

/// A Python helper that answers each line with a line of JSON, and ends when its input does.
#[derive(Clone)]
pub struct Script(Arc<Mutex<Process>>);

struct Process {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Script {
    pub fn run(name: &str, argument: &str) -> Script {
        let package = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut child = Command::new(package.join("../target/matrix-venv/bin/python"))
            .arg(package.join("tests/bot/matrix/python").join(name))
            .arg(argument)
            .env_clear()
            .env("TMPDIR", std::env::temp_dir())
            .env("PYTHONUTF8", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("run `scripts/setup test`, which installs Synapse and matrix-nio");
        let answers = BufReader::new(child.stdout.take().unwrap());
        Script(Arc::new(Mutex::new(Process { child, answers })))
    }

    /// Waits on another thread, since the loopback Discord runs on the test's.
    pub async fn ask(&self, line: String) -> Value {
        let script = self.clone();
        let asked = line.clone();
        let answer = tokio::task::spawn_blocking(move || {
            let mut process = script.0.lock().unwrap();
            let mut answer = String::new();
            writeln!(process.child.stdin.as_ref().unwrap(), "{asked}").unwrap();
            process.answers.read_line(&mut answer).unwrap();
            answer
        });
        serde_json::from_str(&answer.await.unwrap())
            .unwrap_or_else(|_| panic!("Python failed at {line}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.child.wait();
    }
}
