//! Logging in once, keeping the device and its keys, and cross-signing it.

use std::fs::{self, DirBuilder, File};
use std::io::Write;
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use chaughts_club::jobs::misconfigured;
use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::encryption::CrossSigningResetAuthType;
use matrix_sdk::ruma::DeviceId;
use matrix_sdk::ruma::api::client::uiaa::{AuthData, Password};
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::{Client, ClientBuilder};

use super::{Config, succession};
use crate::ops::backup::keys::{LOCK_FILE, PREDECESSOR_FILE, SESSION_FILE, unless_missing};

pub const UNREACHABLE: &str =
    "cannot reach the Matrix homeserver. Check the network and MATRIX_HOMESERVER";

pub struct Login {
    pub client: Client,
    /// Two processes on one set of keys would corrupt them.
    _folder_lock: File,
}

pub async fn open(config: &Config, folder: &Path) -> anyhow::Result<Login> {
    let unusable =
        || format!("cannot keep the Matrix login in {}. Check CHAUGHTS_DATA", folder.display());
    fs::create_dir_all(folder.parent().unwrap_or(folder)).with_context(unusable)?;
    DirBuilder::new().recursive(true).mode(0o700).create(folder).with_context(unusable)?;
    let folder_lock = File::create(folder.join(LOCK_FILE)).with_context(unusable)?;
    while let Err(fs::TryLockError::WouldBlock) = folder_lock.try_lock() {
        tracing::info!("waiting for another process to let go of the Matrix keys");
        tokio::time::sleep(Duration::from_secs(5)).await;
    }
    let client = match restore(config, folder).await? {
        Some(client) => client,
        None => {
            // Another account must be refused before it has a login here.
            saved_session(config, &folder.join(PREDECESSOR_FILE))?;
            log_in(config, folder).await?
        }
    };
    succession::inherit(config, &client, folder)
        .await
        .context("cannot take over the old device's keys")?;
    if let Err(error) = cross_sign(config, &client).await {
        tracing::warn!(
            "the bot's Matrix device is not cross-signed, so some clients will not talk to it: {error:#}"
        );
    }
    Ok(Login { client, _folder_lock: folder_lock })
}

/// Each device has a folder of its own, so a new login never meets an old device's keys.
async fn client(config: &Config, folder: &Path, device: &DeviceId) -> anyhow::Result<Client> {
    let builder = builder(config)
        .sqlite_store(folder.join(device.as_str()), None)
        .request_config(RequestConfig::new().retry_limit(3).timeout(Duration::from_secs(30)));
    builder.build().await.context(UNREACHABLE)
}

pub fn builder(config: &Config) -> ClientBuilder {
    if config.homeserver.contains("://") {
        Client::builder().homeserver_url(&config.homeserver)
    } else {
        Client::builder().server_name_or_homeserver_url(&config.homeserver)
    }
}

pub fn saved_session(config: &Config, file: &Path) -> anyhow::Result<Option<MatrixSession>> {
    let saved = unless_missing(fs::read(file)).context("cannot read the saved Matrix login")?;
    let Some(saved) = saved else { return Ok(None) };
    let session: MatrixSession = serde_json::from_slice(&saved)
        .map_err(|_| misconfigured("the saved Matrix login is damaged. Restore the data folder's matrix folder, or move it away"))?;
    let user = &session.meta.user_id;
    if ![user.as_str(), user.localpart()].iter().any(|name| {
        name.trim_start_matches('@').eq_ignore_ascii_case(config.user.trim_start_matches('@'))
    }) {
        bail!(misconfigured(
            "the saved Matrix login is not for MATRIX_USER. To change accounts, move the data folder's matrix folder away"
        ));
    }
    Ok(Some(session))
}

async fn restore(config: &Config, folder: &Path) -> anyhow::Result<Option<Client>> {
    let Some(session) = saved_session(config, &folder.join(SESSION_FILE))? else { return Ok(None) };
    let client = client(config, folder, &session.meta.device_id).await?;
    client.restore_session(session).await.context("cannot open the saved Matrix keys")?;
    match client.whoami().await {
        Err(error) if matches!(error.client_api_error_kind(), Some(ErrorKind::UnknownToken(_))) => {
            tracing::warn!("the bot's Matrix device was logged out, so it logs in as a new one");
            fs::rename(folder.join(SESSION_FILE), folder.join(PREDECESSOR_FILE))?;
            Ok(None)
        }
        // Sync goes on trying if the homeserver is only down.
        _ => Ok(Some(client)),
    }
}

async fn log_in(config: &Config, folder: &Path) -> anyhow::Result<Client> {
    let device = DeviceId::new();
    let client = client(config, folder, &device).await?;
    let login = client.matrix_auth().login_username(&config.user, &config.password);
    if let Err(error) =
        login.device_id(device.as_str()).initial_device_display_name("Chaughts").await
    {
        fs::remove_dir_all(folder.join(device.as_str()))?;
        // The Matrix Authentication Service has codes of its own, so this goes by the status.
        let status = error.as_client_api_error().map(|error| error.status_code.as_u16());
        if error.client_api_error_kind().is_some() && matches!(status, Some(400 | 401 | 403)) {
            return Err(misconfigured(format!(
                "the homeserver refused MATRIX_USER and MATRIX_PASSWORD ({error}). Check both, and that the \
                 account may log in with a password"
            )));
        }
        if status == Some(429) {
            return Err(error)
                .context("the homeserver takes no more logins for now. Try again later");
        }
        return Err(error).context(UNREACHABLE);
    }
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec(&client.matrix_auth().session())?)?;
    file.as_file().sync_all()?;
    file.persist(folder.join(SESSION_FILE))?;
    Ok(client)
}

async fn cross_sign(config: &Config, client: &Client) -> anyhow::Result<()> {
    let encryption = client.encryption();
    let user = client.user_id().context("not logged in")?;
    let has_identity = encryption.request_user_identity(user).await?.is_some();
    let device = encryption.get_own_device().await?;
    if has_identity && device.is_some_and(|device| device.is_cross_signed_by_owner()) {
        return Ok(());
    }
    // Replacing an identity makes clients warn everyone who knew it, so the operator has to ask.
    let owns_identity =
        encryption.cross_signing_status().await.is_some_and(|status| status.is_complete());
    if has_identity && !owns_identity && !config.resets_identity {
        bail!(
            "restore the data folder's matrix folder, or start once with MATRIX_RESET_IDENTITY=yes"
        );
    }
    if let Some(reset) = encryption.reset_cross_signing().await? {
        let challenge = match reset.auth_type() {
            CrossSigningResetAuthType::Uiaa(challenge) => challenge,
            CrossSigningResetAuthType::OAuth(asked) => {
                bail!("approve the bot's identity at {}, then start again", asked.approval_url)
            }
        };
        let mut password = Password::new(user.to_owned().into(), config.password.clone());
        password.session = challenge.session.clone();
        reset.auth(Some(AuthData::Password(password))).await?;
    }
    Ok(())
}
