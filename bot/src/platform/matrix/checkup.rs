//! Checking Matrix without making a device, or opening the keys that a running bot may be using.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use matrix_sdk::Client;
use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::ruma::api::client::session::get_login_types::v3::LoginType;
use reqwest::{RequestBuilder, StatusCode};
use serde_json::{Value, json};

use super::Config;
use super::login::{self, UNREACHABLE};
use crate::ops::backup::keys::SESSION_FILE;
use crate::ops::doctor::{Finding, REQUEST_TIMEOUT};

const LOGIN: &str = "Matrix login";

pub async fn check(config: Config, folder: PathBuf) -> Vec<Finding> {
    let reached = homeserver(&config).await;
    let described = reached.as_ref().map(|(client, _)| format!("{} answers", client.homeserver()));
    let mut findings = vec![Finding::of("Matrix homeserver", described)];
    match check_login(&config, &folder, reached.ok()).await {
        Ok(found) => findings.extend(found),
        Err(error) => findings.push(Finding::failure(LOGIN, error)),
    }
    findings
}

/// A client that is not logged in, and whether the homeserver takes passwords.
async fn homeserver(config: &Config) -> anyhow::Result<(Client, bool)> {
    let requests = RequestConfig::new().disable_retry().timeout(REQUEST_TIMEOUT);
    let asking = async {
        let client = login::builder(config).request_config(requests).build().await?;
        let ways = client.matrix_auth().get_login_types().await?.flows;
        anyhow::Ok((client, ways.iter().any(|way| matches!(way, LoginType::Password(_)))))
    };
    asking.await.map_err(|error| anyhow!("{UNREACHABLE} ({})", error.root_cause()))
}

async fn check_login(
    config: &Config,
    folder: &Path,
    reached: Option<(Client, bool)>,
) -> anyhow::Result<Vec<Finding>> {
    let saved = login::saved_session(config, &folder.join(SESSION_FILE))?;
    let Some((client, takes_passwords)) = reached else { return Ok(Vec::new()) };
    let state = match saved {
        Some(session) if is_valid(&client, &session.tokens.access_token).await? => {
            let device = &session.meta.device_id;
            ensure!(
                folder.join(device.as_str()).is_dir(),
                "the keys of device {device} are missing. Restore the data folder's matrix folder, or move it away"
            );
            return Ok(vec![
                Finding::fine(LOGIN, format!("{}, device {device}", session.meta.user_id)),
                Finding::of("Matrix device", signature(&client, &session).await),
            ]);
        }
        Some(_) => "the saved device was logged out",
        None => "none is saved",
    };
    ensure!(takes_passwords, "{state}, and the homeserver takes no passwords. Use one that does");
    Ok(vec![Finding::note(
        LOGIN,
        format!(
            "{state}. The next start will try MATRIX_PASSWORD, which cannot be tried without making a device"
        ),
    )])
}

async fn signature(client: &Client, session: &MatrixSession) -> anyhow::Result<String> {
    let user = session.meta.user_id.as_str();
    let request = client.http_client().post(address(client, "v3/keys/query"));
    let asked = json!({"device_keys": {user: []}}).to_string();
    let keys = answer(request.bearer_auth(&session.tokens.access_token).body(asked)).await?;
    let signatures =
        &keys["device_keys"][user][session.meta.device_id.as_str()]["signatures"][user];
    let signing_keys = keys["self_signing_keys"][user]["keys"].as_object();
    if signing_keys.is_some_and(|keys| keys.keys().any(|key| signatures[key].is_string())) {
        return Ok("it is cross-signed".to_owned());
    }
    let mut advice = "it is not cross-signed, so some clients send it no keys. Restore the data folder's matrix \
                      folder, or start once with MATRIX_RESET_IDENTITY=yes"
        .to_owned();
    // Only a homeserver that keeps its accounts on a web page answers this.
    let accounts = answer(client.http_client().get(address(client, "v1/auth_metadata"))).await;
    if let Some(page) = accounts.unwrap_or_default()["account_management_uri"].as_str() {
        advice =
            format!("{advice}. Approve that first at {page}?action=org.matrix.cross_signing_reset");
    }
    bail!(advice)
}

async fn answer(request: RequestBuilder) -> anyhow::Result<Value> {
    let response = request.timeout(REQUEST_TIMEOUT).send().await.context(UNREACHABLE)?;
    Ok(serde_json::from_slice(&response.error_for_status()?.bytes().await?)?)
}

fn address(client: &Client, path: &str) -> String {
    format!("{}/_matrix/client/{path}", client.homeserver().as_str().trim_end_matches('/'))
}

/// matrix-sdk would make new keys for the device, so it is not given the token.
async fn is_valid(client: &Client, token: &str) -> anyhow::Result<bool> {
    let request = client.http_client().get(address(client, "v3/account/whoami"));
    let request = request.bearer_auth(token).timeout(REQUEST_TIMEOUT);
    let response = request.send().await.context(UNREACHABLE)?;
    if response.status() == StatusCode::UNAUTHORIZED {
        return Ok(false);
    }
    response.error_for_status().context("the homeserver did not confirm it. Try again")?;
    Ok(true)
}
