//! What the web board costs: a first load, 1,000 open boards, and 64 open pages of one tournament.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chaughts_rules::{Position, Variant};
use serde_json::json;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::rig::Server;
use crate::site::{Site, Tab};
use crate::table::{Table, game_of, pair};
use crate::timings::Timings;
use crate::usage;

/// Both players have each open.
const GAMES: usize = 500;
const ROUNDS: usize = 3;
/// In each half of a round, and each in another game.
const MOVES: usize = 80;
/// Ten moves a second, which is far more than 1,000 correspondence players make.
const PAUSE: Duration = Duration::from_millis(100);
/// Of the game whose first load is weighed.
const PLIES: usize = 80;
const ENTRANTS: usize = 64;
/// With one page open and with all, in each round.
const TOURNAMENT_MOVES: usize = 10;
/// Longer than a tournament's page rests, so that every move is sent to it.
const TOURNAMENT_PAUSE: Duration = Duration::from_millis(2100);

/// Tells of each update of an open page, with that page's place in its list.
struct Updates {
    tabs: JoinSet<Result<()>>,
    heard: UnboundedReceiver<(usize, Instant)>,
}

pub async fn run(server: &Server) -> Result<()> {
    rlimit::increase_nofile_limit(8 * GAMES as u64)?;
    first_load(&Site::start(server).await?).await?;
    boards(&Site::start(server).await?).await?;
    tournament(&Site::start(server).await?).await
}

async fn first_load(site: &Site) -> Result<()> {
    let start = Position::start(Variant::Chaughts);
    let mut table = Table::open(&site.rig, pair(&site.rig, 0), start).await?;
    for text in game_of(start.variant(), PLIES, &mut fastrand::Rng::with_seed(1)) {
        table.play(&site.rig, &text).await?;
    }
    let tab = site.tab(table.users[0], table.thread, "/game/1").await?;
    let page = tab.get(&tab.path).send().await?.text().await?;
    let positions = page.matches("&quot;fen&quot;").count();
    ensure!(positions == PLIES + 1, "stepping would need requests");
    // A browser leaves the large icon until the site is added to a home screen.
    let files =
        page.split(['"', '&', ';']).filter(|it| it.starts_with("/assets/") && it.contains('.'));
    let paths: BTreeSet<&str> =
        files.filter(|it| !it.ends_with("/icon.png")).chain([&*tab.path]).collect();
    let mut bytes = 0;
    for path in &paths {
        bytes += tab.get(path).header("Accept-Encoding", "gzip").send().await?.bytes().await?.len();
    }
    println!(
        "first load of a game of {PLIES} half-moves: {} KB in {} files, with all {positions} positions, so stepping needs no request",
        bytes / 1000,
        paths.len()
    );
    Ok(())
}

async fn boards(site: &Site) -> Result<()> {
    let rig = &site.rig;
    let start = Position::start(Variant::Chaughts);
    let first = game_of(start.variant(), 1, &mut fastrand::Rng::with_seed(1)).remove(0);
    let mut tables = Vec::new();
    let mut tabs = Vec::new();
    for index in 0..GAMES {
        let table = Table::open(rig, pair(rig, index), start).await?;
        for user in table.users {
            tabs.push(site.tab(user, table.thread, &format!("/game/{}", index + 1)).await?);
        }
        tables.push(table);
    }

    let [mut alone, mut watched, mut shown] = [(); 3].map(|()| Timings::default());
    let before = usage::resident_megabytes(rig.pid)?;
    let mut unplayed = tables.iter_mut();
    usage::reset_peak(rig.pid)?;
    for _ in 0..ROUNDS {
        for table in unplayed.by_ref().take(MOVES) {
            alone.add(table.play(rig, &first).await?);
            sleep(PAUSE).await;
        }
        let mut updates = Updates::of(&tabs).await?;
        let mut moved_at = Vec::new();
        for table in unplayed.by_ref().take(MOVES) {
            let sent = Instant::now();
            watched.add(table.play(rig, &first).await?);
            moved_at.extend([sent; 2]);
            sleep(PAUSE).await;
        }
        let heard = updates.take(moved_at.len()).await?;
        heard.iter().zip(moved_at).for_each(|((_, at), sent)| shown.add(*at - sent));
    }
    let [alone, watched] = [alone, watched].map(|times| times.quantile_ms(0.5));
    println!(
        "median ms of a chat move: {alone:.2} with no board open, {watched:.2} with {}; ratio {:.2}",
        tabs.len(),
        watched / alone
    );
    println!(
        "ms from a chat move to the new page: median {:.0}, longest {:.0}",
        shown.quantile_ms(0.5),
        shown.quantile_ms(1.0)
    );
    println!(
        "{:.0} MB more at the peak; {}",
        usage::peak_megabytes(rig.pid)? - before,
        rig.report()?
    );
    Ok(())
}

async fn tournament(site: &Site) -> Result<()> {
    let rig = &site.rig;
    let channel = rig.discord.channel(rig.guild);
    let say = async |user, command, options| {
        rig.ask(rig.discord.slash(user, channel, command, options)).await
    };
    let users: Vec<u64> =
        (0..ENTRANTS).map(|index| rig.discord.user(&format!("player{index}"))).collect();
    say(users[0], "tournament create", json!({"system": "swiss"})).await?;
    let mut tabs = Vec::new();
    for &user in &users {
        say(user, "tournament join", json!({})).await?;
        tabs.push(site.tab(user, channel, "/tournament/1").await?);
    }
    say(users[0], "tournament start", json!({})).await?;
    // Until the first boards are out.
    sleep(Duration::from_secs(10)).await;
    let whites = "SELECT name, number FROM games JOIN players ON id = white_id ORDER BY number";
    let games: Vec<(String, i64)> = sqlx::query_as(whites).fetch_all(&rig.pool).await?;
    let mut games = games.iter();

    let [mut own, mut with_postgres] = [[0.0; 2]; 2];
    for _ in 0..ROUNDS {
        for (case, open) in [1, ENTRANTS].into_iter().enumerate() {
            let mut updates = Updates::of(&tabs[..open]).await?;
            let bot_before = usage::processor_ms(rig.pid)?;
            let postgres_before = usage::postgres_ms(&rig.pool).await?;
            for (white, game) in games.by_ref().take(TOURNAMENT_MOVES) {
                say(rig.discord.user(white), "move", json!({"game": game, "move": "e2-e3"}))
                    .await?;
                sleep(TOURNAMENT_PAUSE).await;
                updates.take(open).await?;
            }
            let bot = usage::processor_ms(rig.pid)? - bot_before;
            own[case] += bot;
            with_postgres[case] += bot + usage::postgres_ms(&rig.pool).await? - postgres_before;
        }
    }
    for (whose, [one, all]) in [("the bot's", own), ("the bot's and Postgres's", with_postgres)] {
        let moves = (ROUNDS * TOURNAMENT_MOVES) as f64;
        println!(
            "{whose} processor ms for a tournament move: {:.1} with one page open, {:.1} with {ENTRANTS}; ratio {:.2}",
            one / moves,
            all / moves,
            all / one
        );
    }
    Ok(())
}

impl Updates {
    async fn of(tabs: &[Tab]) -> Result<Updates> {
        let (tell, heard) = unbounded_channel();
        let mut updates = Updates { tabs: JoinSet::new(), heard };
        for (index, tab) in tabs.iter().enumerate() {
            updates.tabs.spawn(pass_on(tab.listen().await?, index, tell.clone()));
        }
        Ok(updates)
    }

    /// In the order of the pages.
    async fn take(&mut self, count: usize) -> Result<Vec<(usize, Instant)>> {
        let mut heard = Vec::new();
        while heard.len() < count {
            heard.extend(timeout(Duration::from_secs(10), self.heard.recv()).await?);
        }
        ensure!(self.tabs.try_join_next().is_none(), "a page was cut off");
        heard.sort();
        Ok(heard)
    }
}

async fn pass_on(
    mut events: reqwest::Response,
    index: usize,
    tell: UnboundedSender<(usize, Instant)>,
) -> Result<()> {
    while let Some(chunk) = events.chunk().await? {
        if chunk.ends_with(b"</html>\n\n") {
            tell.send((index, Instant::now()))?;
        }
    }
    Ok(())
}
