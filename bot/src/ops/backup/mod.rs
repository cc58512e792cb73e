//! Backing up and restoring the database and the Matrix keys, as one file.

mod archive;
pub mod keys;

use std::path::{self, Path};

use anyhow::{Context, anyhow, bail, ensure};
use chaughts_club::core::store::Location;
use chaughts_club::upkeep::{Loading, Unmigrated};
use tokio_util::sync::CancellationToken;

use self::archive::{Manifest, Part, Writer};
use self::keys::Arrival;

pub struct Options {
    pub database_only: bool,
    /// Whether the bot has run since a backup that was made while it was stopped.
    pub outdated: bool,
}

/// Returns what to tell the operator.
pub async fn save(file: &Path, location: &Location, matrix: &Path) -> anyhow::Result<String> {
    // Not even an older backup: `backup` typed for `restore` would destroy the only copy.
    ensure!(
        file.symlink_metadata().is_err(),
        "{} exists already, and a backup replaces nothing. Name a new file",
        file.display()
    );
    let nothing = || {
        format!(
            "there is nothing to back up: Chaughts has never used {}. Give this command the bot's DATABASE_URL or \
             CHAUGHTS_DATA",
            describe(location)
        )
    };
    let unwritable = || format!("cannot write {}", file.display());
    let mut database = Unmigrated::existing(location).await?.with_context(nothing)?;
    let contents = database.snapshot().await?.with_context(nothing)?;

    // The keys come second, so that they can read every message that the database knows of.
    let keys = keys::copy(matrix)
        .with_context(|| format!("cannot copy the Matrix keys in {}", matrix.display()))?;
    let manifest = Manifest::new(contents, keys.were_in_use);
    let folder = path::absolute(file)?.with_file_name("");
    let mut writer = Writer::begin(&folder, &manifest).with_context(unwritable)?;
    for (name, bytes) in &keys.files {
        writer.add_matrix_file(name, bytes).with_context(unwritable)?;
    }
    for (table, columns) in &manifest.database.tables {
        let add = |rows: &[u8]| writer.add_rows(table, rows).with_context(unwritable);
        database.copy_out(table, columns, add).await?;
    }
    writer.finish(file).with_context(unwritable)?;
    database.close().await?;
    let keys = if keys.files.is_empty() {
        format!("There is no Matrix login in {}.", matrix.display())
    } else {
        "It holds the Matrix login and keys too, so keep it secret.".to_owned()
    };
    Ok(format!("Backed up {} to {}. {keys}", describe(location), file.display()))
}

/// Returns what to tell the operator.
pub async fn restore(
    file: &Path,
    location: &Location,
    matrix: &Path,
    options: &Options,
    stop: &CancellationToken,
) -> anyhow::Result<String> {
    // The whole file is checked before anything is touched.
    let mut key_files = Vec::new();
    let manifest = archive::read(file, async |part, bytes| {
        match part {
            Part::MatrixFile { name } if !options.database_only => key_files.push((name, bytes)),
            _ => {}
        }
        Ok(())
    })
    .await?;
    let has_keys = !key_files.is_empty();
    if has_keys {
        keys::ensure_vacant(matrix)?;
    }

    let is_outdated = options.outdated || manifest.database.was_in_use;
    let mut database = Unmigrated::existing_or_new(location).await?;
    let loading = async {
        let Some(mut loading) = database.begin_loading(&manifest.database).await? else {
            bail!(occupied(location));
        };
        load(file, &mut loading).await?;
        if is_outdated {
            loading.skip_lost_numbers().await?;
        }
        Ok(loading)
    };
    let loading = stop.run_until_cancelled(loading).await.context("interrupted").flatten();
    // sqlx's errors repeat their causes.
    let loading = loading.map_err(|error| anyhow!("nothing was restored: {error}"))?;
    let left_out = loading.foreign_tables();
    let is_new_device = options.outdated || manifest.matrix_in_use;
    let arrival = has_keys.then(|| Arrival::place(matrix, &key_files, is_new_device)).transpose();
    let arrival = arrival.with_context(|| {
        format!("nothing was restored: cannot write the Matrix keys to {}", matrix.display())
    })?;
    loading.commit().await.context("the database did not confirm the restore")?;
    if let Some(arrival) = arrival {
        arrival.keep();
    }
    database.close().await?;

    let made_at = manifest.made_at.format("%Y-%m-%d %H:%M UTC");
    let mut report = format!("Restored the backup of {made_at} into {}. ", describe(location));
    report += match (has_keys, is_new_device) {
        (false, _) => "No Matrix login was restored.",
        (true, false) => "On Matrix the bot will be the same device.",
        (true, true) => "On Matrix the bot will log in as a new device, and keep its identity.",
    };
    report += if is_outdated {
        " New games will skip the numbers that may have been used since."
    } else {
        " If the bot has run since the backup, restore with --outdated instead."
    };
    if !left_out.is_empty() {
        report.push_str(&format!(
            " Left out, as Chaughts did not make them: {}.",
            left_out.join(", ")
        ));
    }
    Ok(report)
}

async fn load(file: &Path, loading: &mut Loading<'_>) -> anyhow::Result<()> {
    archive::read(file, async |part, bytes| match part {
        Part::Rows { table } => loading.copy_in(&table, &bytes).await,
        Part::MatrixFile { .. } => Ok(()),
    })
    .await?;
    loading.complete().await
}

fn describe(location: &Location) -> String {
    match location {
        Location::Outside(_) => "the database in DATABASE_URL".to_owned(),
        Location::Private(folder) => format!("the private database in {}", folder.display()),
    }
}

fn occupied(location: &Location) -> String {
    let advice = match location {
        Location::Outside(_) => "Create an empty database, and name that in DATABASE_URL",
        Location::Private(_) => {
            "Stop the bot and move the folder postgres away, or set CHAUGHTS_DATA to a new folder"
        }
    };
    format!("{} is in use or holds data. {advice}", describe(location))
}
