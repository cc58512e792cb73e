//! Keeping open pages up to date. After any commit, in any process, one query finds what has changed.
//! Then a game or a tournament is read once, and drawn from that for each of those who watch it.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::sse::Event;
use axum::response::{IntoResponse, Response, Sse};
use chaughts_club::browser::Visitor;
use chaughts_club::browser::live::{self, SharedGame, Watched};
use chaughts_club::browser::roster::Claim;
use chaughts_club::core::store::{self, News, SWEEP, Store};
use chaughts_club::core::{GameId, Known, PlayerId, TournamentId};
use chaughts_club::overview::view::GameList;
use chaughts_club::play::viewers;
use chaughts_club::say;
use futures_util::future::{join_all, select_all};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use tokio::sync::{Notify, OnceCell, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Site;
use super::context::Context;
use super::guard::Refusal;
use super::pages::parts::InClub;
use super::pages::tournament::SharedTournament;
use super::pages::{self, layout};
use super::reader::Reader;
use super::turns::lock;

/// After a look for changes, it rests this many times as long, however busy the club is.
const REST: u32 = 9;
const LONGEST_REST: Duration = Duration::from_millis(400);
const AFTER_FAILURE: Duration = Duration::from_secs(2);
/// By this a page knows that it is still connected.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// Anyone can change a list or a tournament, so its page is sent no more often than this.
const LISTS_REST: Duration = Duration::from_secs(2);
/// How often a spectator's right to watch is checked, and how long that may take.
const CHECK: Duration = Duration::from_secs(5);
/// Then the page loads again, which checks its sign-in and renews its clocks.
const LIFETIME: Duration = Duration::from_secs(600);
const MOST_FOR_A_PLAYER: usize = 20;

#[derive(Default)]
pub struct Watchers {
    states: Mutex<HashMap<Watched, watch::Sender<Arc<State>>>>,
    /// Each of a player's streams holds a clone.
    players: Mutex<HashMap<PlayerId, Arc<()>>>,
    /// The players who have a game's board in view. Each of their streams holds a clone.
    viewers: Mutex<HashMap<(GameId, PlayerId), Arc<()>>>,
    /// A change may have come between the reading of a new page's stamps and its being watched.
    has_newcomer: Notify,
}

/// A watched thing since its last change. It is read when the first page needs it.
#[derive(Default)]
struct State {
    stamp: i64,
    game: OnceCell<Arc<(SharedGame, Vec<Known>)>>,
    tournament: OnceCell<Arc<(SharedTournament, Vec<Known>)>>,
}

/// The kinds of page that are sent whole. The others are one player's own, and are told to reload.
enum Feed {
    Game(GameId),
    Tournament(TournamentId),
    ClubGames(InClub, Vec<GameId>),
    Reloads,
}

struct Follower {
    site: Arc<Site>,
    context: Context,
    feed: Feed,
    states: Vec<(Watched, watch::Receiver<Arc<State>>)>,
    /// Set if it has changed since the page was read.
    is_stale: bool,
    rested_at: Instant,
    end: Instant,
    _counted: Arc<()>,
    _viewing: Option<Arc<()>>,
}

#[derive(Deserialize)]
pub struct Seen {
    seen: i64,
}

/// What a player's lists depend on.
pub fn lists_of(visitor: &Visitor) -> Vec<Watched> {
    let clubs = visitor.clubs().filter_map(|sign_in| sign_in.club).map(Watched::Club);
    clubs.chain([Watched::Player(visitor.player.id)]).collect()
}

impl Reader {
    /// To be read before the page is, so that no change can fall between the page and its updates.
    pub async fn stamp(&self, watched: &[Watched]) -> Result<i64, Refusal> {
        Ok(live::stamps(&self.site.store, watched).await?.values().sum())
    }

    /// Where a list hears that it should load again.
    pub async fn live_lists(&self) -> Result<String, Refusal> {
        Ok(format!("/live/lists?seen={}", self.stamp(&lists_of(&self.visitor)).await?))
    }
}

type Stream = Result<Response, Refusal>;

pub async fn game(reader: Reader, Path(number): Path<GameId>, Query(page): Query<Seen>) -> Stream {
    reader.visit().may_see_game(number).await?;
    follow(reader, Feed::Game(number), vec![Watched::Game(number)], page.seen).await
}

pub async fn analysis(
    reader: Reader,
    Path(number): Path<GameId>,
    Query(page): Query<Seen>,
) -> Stream {
    reader.visit().may_see_game(number).await?;
    follow(reader, Feed::Reloads, vec![Watched::Game(number)], page.seen).await
}

pub async fn tournament(
    reader: Reader,
    Path(number): Path<TournamentId>,
    Query(page): Query<Seen>,
) -> Stream {
    reader.visit().may_see_tournament(number).await?;
    follow(reader, Feed::Tournament(number), vec![Watched::Tournament(number)], page.seen).await
}

pub async fn club_games(
    reader: Reader,
    Query(at): Query<InClub>,
    Query(page): Query<Seen>,
) -> Stream {
    let (at, list) = pages::watch::read(&reader, at).await?;
    let games = list.games.iter().map(|game| game.number).collect();
    let club = at.club.map(Watched::Club).into_iter().collect();
    follow(reader, Feed::ClubGames(at, games), club, page.seen).await
}

pub async fn lists(reader: Reader, Query(page): Query<Seen>) -> Stream {
    let watched = lists_of(&reader.visitor);
    follow(reader, Feed::Reloads, watched, page.seen).await
}

/// `seen` is the page's stamp of `watched`.
async fn follow(reader: Reader, feed: Feed, mut watched: Vec<Watched>, seen: i64) -> Stream {
    let site = reader.site.clone();
    let counted = lock(&site.watchers.players).entry(reader.visitor.player.id).or_default().clone();
    if Arc::strong_count(&counted) > MOST_FOR_A_PLAYER + 1 {
        let why = say!("web-too-many-boards", most = MOST_FOR_A_PLAYER);
        return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, why));
    }
    let mut viewing = None;
    if let Feed::Game(number) = feed {
        let viewer = (number, reader.visitor.player.id);
        viewing = Some(lock(&site.watchers.viewers).entry(viewer).or_default().clone());
        viewers::mark(&site.store, &[viewer]).await?;
    }
    let stamped = watched.len();
    if let Feed::ClubGames(_, games) = &feed {
        watched.extend(games.iter().copied().map(Watched::Game));
    }
    let stamps = live::stamps(&site.store, &watched).await?;
    let mut states: Vec<_> = {
        let mut all = lock(&site.watchers.states);
        let subscribe = |&one: &Watched| {
            let state = all.entry(one).or_default();
            note_stamp(state, stamps.get(&one).copied().unwrap_or_default());
            (one, state.subscribe())
        };
        watched.iter().map(subscribe).collect()
    };
    site.watchers.has_newcomer.notify_one();
    // The page's stamp does not cover these.
    states[stamped..].iter_mut().for_each(|(_, state)| state.mark_changed());
    let follower = Follower {
        context: reader.context(Vec::new()).await?,
        feed,
        states,
        is_stale: seen != watched[..stamped].iter().filter_map(|one| stamps.get(one)).sum::<i64>(),
        rested_at: Instant::now(),
        // Pages that connected together, after a restart, should not all come back together.
        end: Instant::now() + LIFETIME.mul_f32(0.5 + fastrand::f32() / 2.0),
        site: site.clone(),
        _counted: counted,
        _viewing: viewing,
    };
    let updates = stream::unfold(Some(follower), async |follower| {
        let mut follower = follower?;
        Some(match follower.next().await {
            Some(event) => (event, Some(follower)),
            None => (event("reload", "now"), None),
        })
    });
    let events = stream::iter([event("ping", "now")]).chain(updates).map(Ok::<_, Infallible>);
    let events = events.take_until(lapse(site, reader.enquiry.grounds()));
    // Otherwise nginx holds the events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)).into_response())
}

fn event(name: &str, data: &str) -> Event {
    Event::default().event(name).data(data)
}

fn note_stamp(state: &watch::Sender<Arc<State>>, stamp: i64) {
    if state.borrow().stamp != stamp {
        state.send_replace(Arc::new(State { stamp, ..State::default() }));
    }
}

impl Follower {
    /// Gives nothing when the page should load again by itself.
    async fn next(&mut self) -> Option<Event> {
        if self.is_stale || Instant::now() > self.end {
            return None;
        }
        let changes = self.states.iter_mut().map(|(_, state)| Box::pin(state.changed()));
        let Ok(changed) = timeout(HEARTBEAT, select_all(changes)).await.map(|(_, index, _)| index)
        else {
            return Some(event("ping", "now"));
        };
        sleep_until(self.rested_at).await;
        if !matches!(self.feed, Feed::Game(_)) {
            self.rested_at = Instant::now() + LISTS_REST;
        }
        let (first, state) = &self.states[0];
        let has_club_changed =
            matches!(first, Watched::Club(_)) && (changed == 0 || state.has_changed().ok()?);
        if has_club_changed {
            return None;
        }
        let drawn = self.draw().await;
        let page = drawn.inspect_err(|error| store::report("a live page", error)).ok()??;
        Some(event("page", &page))
    }

    async fn draw(&mut self) -> store::Result<Option<String>> {
        let states: Vec<Arc<State>> =
            self.states.iter_mut().map(|(_, state)| state.borrow_and_update().clone()).collect();
        let store = &self.site.store;
        let stamp = states[0].stamp;
        let mut context = self.context.clone();
        match &self.feed {
            Feed::Reloads => Ok(None),
            Feed::Game(number) => {
                let read = states[0].game(store, *number).await?;
                let game = &read.0.view.game;
                context.names.players.clone_from(&read.1);
                context.waiting.retain(|waiting| waiting != number);
                if context.me().is_some_and(|me| game.waits_for(me)) && game.learner().is_none() {
                    context.waiting.push(*number);
                }
                let draw =
                    move || layout::draw(&context, pages::game::draw(&context, &read.0, "", stamp));
                Ok(spawn_blocking(draw).await.ok())
            }
            Feed::Tournament(number) => {
                let read = states[0].tournament(store, *number).await?;
                context.names.players.clone_from(&read.1);
                Ok(Some(layout::draw(&context, pages::tournament::draw(&context, &read.0, stamp))))
            }
            Feed::ClubGames(at, numbers) => {
                let mut list = GameList { games: Vec::new(), now: Default::default() };
                for (state, &number) in states[1..].iter().zip(numbers) {
                    let read = state.game(store, number).await?;
                    list.games.push(read.0.view.game.clone());
                    list.now = list.now.max(read.0.view.now);
                    context.names.players.extend(read.1.iter().cloned());
                }
                Ok(Some(layout::draw(&context, pages::watch::draw(&context, *at, &list, stamp))))
            }
        }
    }
}

impl State {
    async fn game(
        &self,
        store: &Store,
        number: GameId,
    ) -> store::Result<Arc<(SharedGame, Vec<Known>)>> {
        let reading = self.game.get_or_try_init(async || {
            let shared = live::game(store, number).await?;
            let players =
                live::players(store, &pages::parts::players_in([&shared.view.game])).await?;
            Ok(Arc::new((shared, players)))
        });
        reading.await.cloned()
    }

    async fn tournament(
        &self,
        store: &Store,
        number: TournamentId,
    ) -> store::Result<Arc<(SharedTournament, Vec<Known>)>> {
        let reading = self.tournament.get_or_try_init(async || {
            let shared = SharedTournament::new(live::tournament(store, number).await?);
            let players = live::players(store, &shared.players()).await?;
            Ok(Arc::new((shared, players)))
        });
        reading.await.cloned()
    }
}

/// Waits until the platform no longer confirms all that a spectator's right to watch rests on.
async fn lapse(site: Arc<Site>, grounds: Vec<Claim>) {
    loop {
        sleep(CHECK).await;
        let checks = grounds.iter().map(|claim| site.platforms.confirm_within(CHECK, claim));
        if join_all(checks).await.iter().any(|answer| *answer != Some(true)) {
            return;
        }
    }
}

pub(super) async fn notice_changes(site: Arc<Site>) {
    let mut changes = site.store.subscribe(News::Changes);
    loop {
        let started = Instant::now();
        if let Err(error) = site.watchers.look(&site.store).await {
            store::report("the web board", &error);
            sleep(AFTER_FAILURE).await;
            continue;
        }
        sleep((REST * started.elapsed()).min(LONGEST_REST)).await;
        tokio::select! {
            _ = changes.wait(SWEEP) => {}
            () = site.watchers.has_newcomer.notified() => {}
        }
    }
}

/// A page follows its game only while its tab is in view.
pub(super) async fn mark_viewers(site: Arc<Site>) {
    loop {
        sleep(viewers::MARK_EVERY).await;
        lock(&site.watchers.viewers).retain(|_, held| Arc::strong_count(held) > 1);
        let present: Vec<_> = lock(&site.watchers.viewers).keys().copied().collect();
        if !present.is_empty()
            && let Err(error) = viewers::mark(&site.store, &present).await
        {
            store::report("the web board", &error);
        }
    }
}

impl Watchers {
    async fn look(&self, store: &Store) -> store::Result<()> {
        lock(&self.players).retain(|_, held| Arc::strong_count(held) > 1);
        lock(&self.states).retain(|_, state| !state.is_closed());
        let watched: Vec<Watched> = lock(&self.states).keys().copied().collect();
        if watched.is_empty() {
            return Ok(());
        }
        let stamps = live::stamps(store, &watched).await?;
        for (watched, state) in lock(&self.states).iter() {
            if let Some(&stamp) = stamps.get(watched) {
                note_stamp(state, stamp);
            }
        }
        Ok(())
    }
}
