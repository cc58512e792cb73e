//! The fault trial: many games at once while everything around the bot fails.
//!
//! `scripts/trial` runs it at full size. The seed fixes the moves and the order of the faults, but
//! not their timing against each other.

mod audit;
mod chaos;
mod on_discord;
mod on_matrix;
mod on_web;
pub mod proxy;
mod scoresheet;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::{JoinSet, LocalSet};

use self::chaos::Chaos;
use self::proxy::Proxy;
use self::scoresheet::Scoresheet;
use crate::matrix::rig::{Hall, Kind, Synapse};
use crate::support::{Database, assert_has};
use crate::web::site::Site;

/// What went wrong.
type Finding = String;

/// How long the games may stand still while no new fault comes. A place waits two minutes at most.
const RECOVERY: Duration = Duration::from_secs(300);

#[derive(Clone, Copy)]
struct Size {
    discord_games: usize,
    matrix_games: usize,
    kills: usize,
    /// Each kill waits for this many more moves on Discord, so that a slow machine tests as much.
    moves_per_kill: usize,
    longest_thought_ms: u64,
}

const SHORT: Size = Size {
    discord_games: 12,
    matrix_games: 2,
    kills: 8,
    moves_per_kill: 50,
    longest_thought_ms: 300,
};
const FULL: Size = Size {
    discord_games: 200,
    // By default Synapse lets an account be invited five times, and then every five minutes.
    matrix_games: 5,
    kills: 120,
    moves_per_kill: 100,
    longest_thought_ms: 4000,
};

#[derive(Clone, Copy, PartialEq)]
enum Sabotage {
    /// The bot's queries lose their lock on the game.
    RowLock,
    /// A send that fails counts as done.
    Outbox,
}

const FORGET_FAILED_POSTS: &str = "
    CREATE FUNCTION forget_post() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        UPDATE outbox SET state = 'sent' WHERE id = (SELECT min(id) FROM outbox WHERE place_id = new.id AND state = 'pending');
        RETURN new;
    END $$;
    CREATE TRIGGER sabotage AFTER UPDATE ON places FOR EACH ROW WHEN (new.failures > old.failures) EXECUTE FUNCTION forget_post()";

/// What the players, the faults and the audit share.
struct Trial {
    hall: Hall,
    /// ben's homeserver, where he has one of his own.
    far: Option<Arc<Synapse>>,
    /// One for each of the bot's processes.
    sites: Vec<Site>,
    size: Size,
    is_calm: Cell<bool>,
    turns_taken: Cell<usize>,
    counts: RefCell<BTreeMap<&'static str, usize>>,
}

impl Trial {
    fn count(&self, what: &'static str, times: usize) {
        *self.counts.borrow_mut().entry(what).or_default() += times;
    }

    /// Often no time at all, so that boards queue up behind each other.
    async fn think(&self, rng: &mut fastrand::Rng) {
        let longest =
            if self.is_calm.get() || rng.u8(..3) == 0 { 0 } else { self.size.longest_thought_ms };
        tokio::time::sleep(Duration::from_millis(20 + rng.u64(..=longest))).await;
    }
}

async fn run(sabotage: Option<Sabotage>) -> Result<(), Finding> {
    let full_seed = std::env::var("CHAUGHTS_FULL_TRIAL").ok().map(|seed| seed.parse().unwrap());
    let (size, seed) = full_seed.map_or((SHORT, 1), |seed| (FULL, seed));
    let mut rng = fastrand::Rng::with_seed(seed);

    let folder = tempfile::tempdir().unwrap();
    // A sabotage shows on Discord, so it needs no homeservers of its own.
    let (near, far) = if sabotage.is_some() {
        (Synapse::shared().await, None)
    } else {
        let [near, far] = Synapse::pair(None).await;
        (near, Some(far))
    };
    let mut hall = Hall::with(near, far.as_deref(), Database::create_in(folder.path()).await).await;
    hall.club.discord.limit_routes(5, Duration::from_secs(5));
    let mut tables = Vec::new();
    for kind in [Kind::Encrypted, Kind::Plain].into_iter().cycle().take(size.matrix_games) {
        let room = hall.room(kind).await;
        let table = hall.game(&room, "rated").await;
        let number = hall.club.database.count("games").await;
        tables.push((table, number));
    }
    hall.club.bot.kill();
    if sabotage == Some(Sabotage::Outbox) {
        hall.club.database.execute(FORGET_FAILED_POSTS).await;
    }
    let proxy = Proxy::start(&hall.club.database.url, sabotage == Some(Sabotage::RowLock)).await;
    let trial = Rc::new(Trial {
        hall,
        far,
        sites: (0..chaos::SHARDS).map(|_| Site::new()).collect(),
        size,
        is_calm: Cell::new(false),
        turns_taken: Cell::new(0),
        counts: RefCell::default(),
    });
    let mut chaos = Chaos::new(trial.clone(), proxy, folder.path(), rng.fork());

    let started = Instant::now();
    let verdict = LocalSet::new()
        .run_until(async {
            let mut players = JoinSet::new();
            on_discord::seat(&trial, &mut rng, &mut players);
            for (table, number) in tables {
                players.spawn_local(on_matrix::play(trial.clone(), table, number, rng.fork()));
            }
            tokio::select! {
                verdict = judge(&trial, players) => verdict,
                finding = chaos.run() => Err(finding),
                finding = audit::watch(&trial) => Err(finding),
            }
        })
        .await;
    chaos.count_effects();
    println!(
        "seed {seed}, {} s: {verdict:?}\n{:#?}",
        started.elapsed().as_secs(),
        trial.counts.borrow()
    );
    verdict
}

async fn judge(
    trial: &Trial,
    mut players: JoinSet<Result<Vec<Scoresheet>, Finding>>,
) -> Result<(), Finding> {
    let mut sheets = Vec::new();
    while let Some(played) = players.join_next().await {
        sheets.extend(played.unwrap()?);
    }
    audit::afterwards(trial, &sheets).await
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_lost_doubled_or_stuck() {
    run(None).await.unwrap();
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn it_fails_without_the_row_lock() {
    assert_has(&run(Some(Sabotage::RowLock)).await.unwrap_err(), "does not match its moves");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn it_fails_with_an_outbox_that_does_not_try_again() {
    assert_has(&run(Some(Sabotage::Outbox)).await.unwrap_err(), "missing or out of order");
}
