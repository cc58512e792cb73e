//! Running the subcommands that look after a bot.

use super::{Database, Ran, chaughts, run};

pub type Settings = Vec<(&'static str, String)>;

/// Leaves the test's runtime free to answer as Discord.
pub async fn subcommand(settings: &Settings, arguments: &[&str]) -> Ran {
    let mut command = chaughts();
    command.args(arguments).envs(settings.clone());
    tokio::task::spawn_blocking(move || run(&mut command, "")).await.unwrap()
}

impl Ran {
    /// The output of a command that must have worked.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    /// All that a command printed, which must have failed.
    #[track_caller]
    pub fn failed(self) -> String {
        assert_eq!(self.code, Some(1), "{}{}", self.out, self.err);
        self.out + &self.err
    }
}

impl Database {
    /// Those that the migrations have made.
    pub async fn tables(&self) -> Vec<String> {
        let query = sqlx::query_scalar(
            "SELECT tablename::text FROM pg_tables
             WHERE schemaname = 'public' AND tablename NOT IN ('_sqlx_migrations', 'test_clock')",
        );
        query.fetch_all(&self.pool).await.unwrap()
    }
}
