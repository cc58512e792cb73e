//! Start-up and shutdown of the subcommands that open the database.

use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use chaughts_club::core::Platform;
use chaughts_club::core::store::{Database, Store};
use chaughts_club::jobs::Misconfigured;
use chaughts_club::{pool, privacy};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use super::config::Config;
use crate::ops::monitor::Monitor;
use crate::platform::{self, Platforms, terminal, web};

const FIRST_RESTART_WAIT: Duration = Duration::from_secs(5);
/// Keeps well below Discord's limit of 1,000 logins a day.
const LONGEST_RESTART_WAIT: Duration = Duration::from_secs(300);
/// With the time to close the database, this stays within the minute that deploy/compose.yaml allows.
const LAST_WORK: Duration = Duration::from_secs(30);

pub const NO_PLATFORM: &str = "no platform is configured. Set DISCORD_TOKEN, or MATRIX_HOMESERVER, MATRIX_USER and \
    MATRIX_PASSWORD, in the environment or in a .env file (see .env.example). To try the games with no account, run: \
    chaughts play";

pub fn serve() -> anyhow::Result<()> {
    let config = Config::load()?;
    let is_alone = match (&config.discord, &config.matrix) {
        (None, None) => bail!(NO_PLATFORM),
        (discord, matrix) => discord.is_none() || matrix.is_none(),
    };
    // Serving only the other platform would look like health.
    ensure!(cfg!(feature = "discord") || config.discord.is_none(), platform::left_out("Discord"));
    ensure!(cfg!(feature = "matrix") || config.matrix.is_none(), platform::left_out("Matrix"));
    with_database(&config, async |mut store, stop| {
        if config.policy.is_pool_off {
            pool::end_all(&store).await?;
        }
        if let Some(web) = &config.web {
            store.web_url = Some(web.origin().into());
            web.start(&store, &config.policy, Platforms::new(&store, config.discord.as_ref()))
                .await?;
        }
        if let Some(address) = config.http {
            let discord =
                config.discord.as_ref().map(|discord| (Platform::Discord, discord.shards));
            let matrix = config.matrix.as_ref().map(|_| (Platform::Matrix, None));
            let platforms = discord.into_iter().chain(matrix).collect();
            Monitor { store: store.clone(), platforms }.start(address).await?;
        }
        let discord = async {
            let Some(discord) = &config.discord else { return Ok(()) };
            keep_running("Discord", is_alone, &stop, || discord.serve(&store, &stop)).await
        };
        let matrix = async {
            let Some(matrix) = &config.matrix else { return Ok(()) };
            let folder = config.matrix_folder()?;
            keep_running("Matrix", is_alone, &stop, || matrix.serve(&folder, &store, &stop)).await
        };
        let (discord, matrix) = tokio::join!(discord, matrix);
        discord.and(matrix)
    })
}

/// A platform that fails is started again, unless it is the only one: then the process ends, and
/// the operator or the service manager sees that.
async fn keep_running<F: Future<Output = anyhow::Result<()>>>(
    platform: &str,
    is_alone: bool,
    stop: &CancellationToken,
    run: impl Fn() -> F,
) -> anyhow::Result<()> {
    let mut wait = FIRST_RESTART_WAIT;
    while let Err(error) = run().await {
        if is_alone {
            return Err(error);
        }
        tracing::error!("{platform} has stopped: {error:#}");
        if error.is::<Misconfigured>() {
            return Err(error);
        }
        if stop.run_until_cancelled(tokio::time::sleep(wait)).await.is_none() {
            break;
        }
        wait = (2 * wait).min(LONGEST_RESTART_WAIT);
    }
    Ok(())
}

pub fn play(is_in_a_browser: bool) -> anyhow::Result<()> {
    let config = Config::load()?;
    let pictures = config.data_folder()?.join("boards");
    with_database(&config, async |store, stop| {
        if is_in_a_browser {
            return web::play(&store, &stop).await;
        }
        terminal::run(&store, pictures, &config.policy, stop).await
    })
}

pub fn forget(account: &str, is_confirmed: bool) -> anyhow::Result<()> {
    let typed = account.trim().trim_start_matches("<@").trim_end_matches('>');
    let (platform, account) = if typed.contains(':') {
        (Platform::Matrix, format!("@{}", typed.trim_start_matches('@')))
    } else if typed.parse::<u64>().is_ok() {
        (Platform::Discord, typed.to_owned())
    } else {
        (Platform::Terminal, typed.to_lowercase())
    };
    with_database(&Config::load()?, async |store, _| {
        let found = privacy::forget_account(&store, platform, &account, is_confirmed).await?;
        let (name, games) = found.with_context(|| {
            format!("no player has the account {account:?}. Give a Discord user id or a whole Matrix id, not a name")
        })?;
        ensure!(
            is_confirmed,
            "that is {name}, on {}. To delete their data, with any linked account, and resign their running \
             games ({games}), run this again with --yes",
            platform.id()
        );
        println!("Forgot {name}. Running games resigned: {games}.");
        Ok(())
    })
}

fn with_database(
    config: &Config,
    work: impl AsyncFnOnce(Store, CancellationToken) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    config.start_logging();
    config.keep_endings();
    let runtime = tokio::runtime::Runtime::new()?;
    let done = runtime.block_on(async {
        let database = Database::open(&config.database()?).await?;
        let stop = stop_on_signal()?;
        let overdue = async {
            stop.cancelled().await;
            tokio::time::sleep(LAST_WORK).await;
        };
        // Whatever is cut short here was not committed, or is still in the outbox.
        let done = tokio::select! {
            done = work(database.store.clone(), stop.clone()) => done,
            () = database.store.exchange_news() => Ok(()),
            () = overdue => Err(anyhow!("stopped without finishing. See whether Postgres is frozen")),
        };
        done.and(database.close().await)
    });
    // A read of the terminal's input cannot be interrupted, so it is not waited for.
    runtime.shutdown_background();
    done
}

pub fn stop_on_signal() -> std::io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let mut signal = signal(kind)?;
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            tracing::debug!("stopping");
            stop.cancel();
        });
    }
    Ok(stop)
}
