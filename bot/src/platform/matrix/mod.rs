//! Matrix: text commands, numbered replies and reactions in, events out.
//!
//! Events are handled as sync brings them, in order of arrival. The SDK saves its sync token before
//! anything is handled, so each room has a position of its own, from which any gap is paged.

mod address;
mod addressing;
pub mod checkup;
mod courier;
mod direct;
mod errands;
mod event;
mod html;
mod input;
mod invites;
mod login;
mod members;
mod menus;
mod numbers;
mod output;
mod people;
mod profile;
mod reader;
mod requests;
mod rooms;
mod succession;
mod throttle;
mod timeline;
mod upload;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use chaughts_club::core::store::Store;
use chaughts_club::jobs;
use chaughts_club::room::{self, LoginLock};
use tokio_util::sync::CancellationToken;

use self::courier::MatrixCourier;
use self::rooms::Rooms;
use crate::platform::MatrixConfig as Config;

const STANDBY_POLL: Duration = Duration::from_secs(2);

/// Serves Matrix until `stop`, whenever no other process does. The login is kept in `folder`.
pub async fn run(
    config: &Config,
    folder: &Path,
    store: &Store,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    while let Some(mut lock) = stop.run_until_cancelled(wait_for_lock(store)).await {
        let mut lock_lost = std::pin::pin!(lock.lost());
        let login = tokio::select! {
            login = login::open(config, folder) => login?,
            () = &mut lock_lost => continue,
            () = stop.cancelled() => break,
        };
        tracing::info!(
            user = login.client.user_id().map(|user| user.as_str()),
            "connected to Matrix"
        );
        let rooms =
            Arc::new(Rooms::new(login.client.clone(), store.clone(), config.policy.clone()));
        let courier =
            Arc::new(MatrixCourier::new(login.client.clone(), store.clone(), rooms.clone()));
        tokio::select! {
            () = jobs::run(store, courier, stop) => {}
            // The next round finds the device logged out, and logs in as a new one.
            () = rooms.follow() => tokio::time::sleep(STANDBY_POLL).await,
            _ = async { tokio::join!(profile::complete(&login.client), invites::answer_all(config, &login.client, store)) } => {}
            () = members::answer_all(&login.client, store) => {}
            () = lock_lost => tracing::warn!("Matrix must wait for the database"),
        }
    }
    Ok(())
}

async fn wait_for_lock(store: &Store) -> LoginLock {
    let mut has_said = false;
    loop {
        match room::try_login_lock(store).await {
            Ok(Some(lock)) => return lock,
            Ok(None) if !std::mem::replace(&mut has_said, true) => {
                tracing::info!("another process holds the Matrix login, so this one stands by");
            }
            _ => {}
        }
        tokio::time::sleep(STANDBY_POLL).await;
    }
}
