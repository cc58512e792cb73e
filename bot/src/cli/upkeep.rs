//! The subcommands that look after a bot: they never migrate its database.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use chaughts_club::core::Platform;
use chaughts_club::core::store::Location;

use super::config::Config;
use super::session::stop_on_signal;
use crate::ops::backup::{self, Options};
use crate::ops::doctor::{self, Finding, Verdict, examine};

pub fn backup(file: &Path) -> anyhow::Result<()> {
    let config = Config::load()?;
    let location = config.database()?;
    let matrix = config.matrix_folder()?;
    tell(&config, async {
        let saving = backup::save(file, &location, &matrix);
        stop_on_signal()?.run_until_cancelled(saving).await.context("interrupted")?
    })
}

pub fn restore(file: &Path, options: Options) -> anyhow::Result<()> {
    let config = Config::load()?;
    let location = config.database()?;
    let matrix = config.matrix_folder()?;
    tell(&config, async {
        backup::restore(file, &location, &matrix, &options, &stop_on_signal()?).await
    })
}

fn tell(config: &Config, work: impl Future<Output = anyhow::Result<String>>) -> anyhow::Result<()> {
    config.start_logging();
    let report = tokio::runtime::Runtime::new()?.block_on(work)?;
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub fn doctor() -> anyhow::Result<()> {
    let (config, mistakes) = Config::survey()?;
    let mut findings: Vec<_> =
        mistakes.into_iter().map(|mistake| Finding::failure("settings", mistake)).collect();
    if findings.is_empty() {
        findings.push(match (&config.discord, &config.matrix) {
            (None, None) => Finding::failure("settings", super::session::NO_PLATFORM),
            _ => Finding::fine("settings", "all can be read"),
        });
    }
    findings.extend(config.notes.iter().map(|note| Finding::note("settings", note)));
    // With a check on each worker blocked, nothing would keep the time.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(5).enable_all().build()?;
    findings.extend(runtime.block_on(examine_parts(config)));
    // A check that was given up on is not waited for.
    runtime.shutdown_background();

    // The exit code stands even if nobody reads to the end.
    let _ = findings.iter().try_for_each(|finding| writeln!(io::stdout(), "{finding}"));
    let failures = findings.iter().filter(|finding| finding.verdict == Verdict::Failure).count();
    ensure!(failures == 0, "{failures} to mend");
    Ok(())
}

async fn examine_parts(config: Config) -> Vec<Finding> {
    let data_folder = config.data_folder();
    let location = config.database();
    let matrix_folder = config.matrix_folder();
    let needs_folder = config.matrix.is_some() || !matches!(location, Ok(Location::Outside(_)));
    let platforms = [
        config.discord.as_ref().map(|_| Platform::Discord),
        config.matrix.as_ref().map(|_| Platform::Matrix),
    ];
    // A part that lacks its data folder is skipped, since that is reported here.
    let folder = examine(doctor::folder::SUBJECT, async move {
        vec![match data_folder {
            _ if !needs_folder => Finding::fine(doctor::folder::SUBJECT, "not needed"),
            Ok(folder) => doctor::folder::check(&folder),
            Err(error) => Finding::failure(doctor::folder::SUBJECT, error),
        }]
    });
    let database = examine(doctor::database::SUBJECT, async move {
        let Ok(location) = location else { return Vec::new() };
        doctor::database::check(location, platforms.into_iter().flatten().collect()).await
    });
    let discord = examine("Discord", async move {
        let Some(config) = config.discord else { return Vec::new() };
        config.check().await
    });
    let matrix = examine("Matrix", async move {
        let (Some(config), Ok(folder)) = (config.matrix, matrix_folder) else { return Vec::new() };
        config.check(folder).await
    });
    [folder.await, database.await, discord.await, matrix.await].into_iter().flatten().collect()
}
