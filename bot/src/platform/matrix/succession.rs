//! A new device that takes over from one that was logged out, or restored out of date.
//!
//! A restored device cannot go on: its ratchets would step back, so that it would use a message key
//! twice and could send what nobody can read. Its identity and the keys that it has received do not age.

use std::fs;
use std::path::Path;

use anyhow::Context;
use matrix_sdk::encryption::{BundleExportError, export_secrets_bundle_from_store};
use matrix_sdk::{Client, SqliteCryptoStore};
use matrix_sdk_crypto::store::CryptoStore;

use super::Config;
use super::login::saved_session;
use crate::ops::backup::keys::PREDECESSOR_FILE;

/// Call this before the first sync. It can be repeated after a failure.
pub async fn inherit(config: &Config, client: &Client, folder: &Path) -> anyhow::Result<()> {
    let marker = folder.join(PREDECESSOR_FILE);
    let old = saved_session(config, &marker)?;
    let Some(old) = old.filter(|old| client.user_id() == Some(&old.meta.user_id)) else {
        return Ok(());
    };
    let old_folder = folder.join(old.meta.device_id.as_str());
    let new_folder = folder.join(client.device_id().context("not logged in")?.as_str());
    let room_keys =
        SqliteCryptoStore::open(&old_folder, None).await?.get_inbound_group_sessions().await?;
    let new_store = SqliteCryptoStore::open(new_folder, None).await?;
    new_store.save_inbound_group_sessions(room_keys, None).await?;
    match export_secrets_bundle_from_store(&old_folder, None).await {
        Ok(Some((_, identity))) => client.encryption().import_secrets_bundle(&identity).await?,
        // The old device had no identity to pass on.
        Ok(None) | Err(BundleExportError::SecretExport(_)) => {}
        Err(error) => return Err(error.into()),
    }
    tracing::info!(
        old_device = old.meta.device_id.as_str(),
        "a new Matrix device has taken over; sign the old one out in the account's settings, unless it is already"
    );
    fs::remove_file(marker)?;
    Ok(fs::remove_dir_all(old_folder)?)
}
