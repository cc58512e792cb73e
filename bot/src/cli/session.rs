//! Start-up and shutdown of the subcommands that open the database.

use anyhow::Context;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use super::config::Config;
use crate::store::Store;
use crate::{discord, terminal};

pub fn serve() -> anyhow::Result<()> {
    let config = Config::load()?;
    let discord = config.discord.as_ref().context(
        "no platform is configured. Set DISCORD_TOKEN, in the environment or in a .env file (see .env.example). \
         To try the games with no account, run: chaughts play",
    )?;
    with_database(&config, async |store, stop| discord::run(discord, store, stop).await)
}

pub fn play() -> anyhow::Result<()> {
    let config = Config::load()?;
    let pictures = config.data_folder()?.join("boards");
    with_database(&config, async |store, stop| terminal::run(&store, pictures, stop).await)
}

fn with_database(
    config: &Config,
    work: impl AsyncFnOnce(Store, CancellationToken) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // Other crates' logs can hold tokens.
    let ours = Targets::new().with_target("chaughts", Level::INFO);
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().with_writer(std::io::stderr))
        .with(ours)
        .init();

    let runtime = tokio::runtime::Runtime::new()?;
    let done = runtime.block_on(async {
        let database = config.open_database().await?;
        let done = work(database.store.clone(), stop_on_signal()?).await;
        done.and(database.close().await)
    });
    // A read of the terminal's input cannot be interrupted, so it is not waited for.
    runtime.shutdown_background();
    done
}

fn stop_on_signal() -> std::io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signal, stop) = (signal(kind)?, stop.clone());
        tokio::spawn(async move {
            signal.recv().await;
            stop.cancel();
        });
    }
    Ok(stop)
}
