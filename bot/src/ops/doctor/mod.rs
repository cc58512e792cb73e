//! `chaughts doctor`: what is wrong, and how to mend it. It changes nothing.

pub mod database;
pub mod folder;

use std::fmt;
use std::time::Duration;

/// For one request to a platform.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// For all checks of one part.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Fine,
    /// The bot can run, but the operator may want to act.
    Note,
    Failure,
}

pub struct Finding {
    pub verdict: Verdict,
    subject: String,
    text: String,
}

impl Finding {
    pub fn new(verdict: Verdict, subject: &str, text: impl fmt::Display) -> Finding {
        // The alternate form of an error has its causes.
        let text = format!("{text:#}").replace('\n', " ");
        Finding { verdict, subject: subject.to_owned(), text }
    }

    pub fn of(subject: &str, checked: Result<String, impl fmt::Display>) -> Finding {
        match checked {
            Ok(text) => Finding::fine(subject, text),
            Err(error) => Finding::failure(subject, error),
        }
    }

    pub fn fine(subject: &str, text: impl fmt::Display) -> Finding {
        Finding::new(Verdict::Fine, subject, text)
    }

    pub fn note(subject: &str, text: impl fmt::Display) -> Finding {
        Finding::new(Verdict::Note, subject, text)
    }

    pub fn failure(subject: &str, text: impl fmt::Display) -> Finding {
        Finding::new(Verdict::Failure, subject, text)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Fine => "ok",
            Verdict::Note => "note",
            Verdict::Failure => "FAIL",
        };
        write!(out, "{verdict:4}  {}: {}", self.subject, self.text)
    }
}

/// Starts one part's checks at once. They have a task of their own, so even one that blocks is given up on.
pub fn examine(
    subject: &'static str,
    checks: impl Future<Output = Vec<Finding>> + Send + 'static,
) -> impl Future<Output = Vec<Finding>> {
    let running = tokio::time::timeout(PATIENCE, tokio::spawn(checks));
    async move {
        let text = match running.await {
            Ok(Ok(findings)) => return findings,
            Ok(Err(panic)) => format!("the check itself failed: {panic}"),
            Err(_) => {
                format!("no answer within {PATIENCE:?}. See whether it is frozen or overloaded")
            }
        };
        vec![Finding::failure(subject, text)]
    }
}
