//! What a page can ask for. Only the frame and its files come by GET, so a link alone does nothing.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Sse};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use chaughts_club::browser::steps::{self, Steps};
use chaughts_club::browser::{
    self, Ask, COOKIE_DAYS, Languages, Page, Visit, Visitor, Watched, wording,
};
use chaughts_club::catalog::help;
use chaughts_club::command::{Command, Misuse};
use chaughts_club::core::{ClubId, GameId, Message, TournamentId, store};
use chaughts_club::say;
use chaughts_rules::{Position, Square, Variant};
use cookie::{Cookie, SameSite};
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::task::spawn_blocking;

use super::guard::{self, Allowance, Refusal};
use super::turns::{Enquiry, Turn, Worker};
use super::view::View;
use super::{Site, address, assets, html, watch};

/// How long a request waits for its turn.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long it waits for a platform to say who may see what.
const PLATFORM_PATIENCE: Duration = Duration::from_secs(5);
/// A player's own games are listed without the open challenges, sooner than late.
const OWN_LIST_PATIENCE: Duration = Duration::from_secs(2);

type Shared = State<Arc<Site>>;
type Spoken = Extension<Languages>;

pub(super) fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/assets/{version}/{name}", get(assets::get))
        .route("/sign-in", post(sign_in))
        .route("/open", post(open))
        .route("/refresh", post(open))
        .route("/do", post(act))
        .route("/steps", post(further_steps))
        .route("/why", post(why_not))
        .route("/changes/{what}", get(changes))
        .fallback(get(frame))
        .layer(middleware::from_fn_with_state(site.clone(), guard::check))
        .with_state(site)
}

async fn frame(
    State(site): Shared,
    Extension(languages): Spoken,
    uri: Uri,
) -> Result<Html<String>, Refusal> {
    address::read(uri.path()).ok_or_else(no_such_page)?;
    Ok(Html(html::frame(site.local.is_some(), languages.shown).into_string()))
}

fn refusal(status: StatusCode, why: Message) -> Refusal {
    Refusal(status, why.text)
}

fn no_such_page() -> Refusal {
    Refusal(StatusCode::NOT_FOUND, say!("web-no-such-page"))
}

fn failed(error: store::Error) -> Refusal {
    store::report("a request to the web board", &error);
    match store::is_lasting(&error) {
        true => refusal(StatusCode::INTERNAL_SERVER_ERROR, help::misuse(&Misuse::Failed)),
        false => Refusal(StatusCode::SERVICE_UNAVAILABLE, say!("web-no-database")),
    }
}

impl Site {
    async fn turn(&self, worker: Worker) -> Result<Turn, Refusal> {
        match tokio::time::timeout(PATIENCE, self.turns.take(worker)).await {
            Ok(turn) => Ok(turn),
            Err(_) => Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, say!("web-busy"))),
        }
    }

    fn visit<'a>(
        &'a self,
        visitor: &'a Visitor,
        languages: Languages,
        roster: &'a Enquiry<'a>,
    ) -> Visit<'a, Enquiry<'a>> {
        Visit { store: &self.store, visitor, languages, policy: &self.policy, roster }
    }

    fn is_secure(&self) -> bool {
        self.origin.starts_with("https:")
    }

    /// The prefix keeps other sites of the same domain from setting it.
    fn cookie_name(&self) -> &'static str {
        if self.is_secure() { "__Host-chaughts" } else { "chaughts" }
    }

    fn cookie(&self, headers: &HeaderMap) -> Option<String> {
        let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
        let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
        Some(cookies.find(|cookie| cookie.name() == self.cookie_name())?.value().to_owned())
    }
}

struct SignedIn(Arc<Visitor>);

impl FromRequestParts<Arc<Site>> for SignedIn {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<SignedIn, Refusal> {
        if let Some(local) = &site.local {
            // No cookie will do, since a browser sends those to every port of the machine.
            let key = parts.uri.query().and_then(|query| query.strip_prefix("key="));
            if !key.is_some_and(|key| local.key.fits(key)) {
                return Err(refusal(StatusCode::UNAUTHORIZED, wording::needs_printed_link()));
            }
            return Ok(SignedIn(local.visitor.clone()));
        }
        let stranger = || refusal(StatusCode::UNAUTHORIZED, wording::not_signed_in());
        let &client = parts.extensions.get::<IpAddr>().ok_or_else(stranger)?;
        let mut visitor = None;
        if let Some(secret) = site.cookie(&parts.headers) {
            let _turn = site.turn(Worker::Address(client)).await?;
            visitor = Visitor::with_cookie(&site.store, &secret).await.map_err(failed)?;
        }
        let who = visitor.as_ref().map_or(Worker::Address(client), |it| Worker::Player(it.player));
        guard::count(site, who, Allowance::of(parts.uri.path()).unwrap_or(Allowance::Opening))?;
        Ok(SignedIn(Arc::new(visitor.ok_or_else(stranger)?)))
    }
}

#[derive(Deserialize)]
struct Link {
    secret: String,
}

async fn sign_in(
    State(site): Shared,
    Extension(client): Extension<IpAddr>,
    headers: HeaderMap,
    Json(link): Json<Link>,
) -> Result<impl IntoResponse, Refusal> {
    let old = site.cookie(&headers);
    let _turn = site.turn(Worker::Address(client)).await?;
    let secret =
        browser::redeem(&site.store, &link.secret, old.as_deref()).await.map_err(failed)?;
    let secret = secret.ok_or_else(|| refusal(StatusCode::GONE, wording::link_spent()))?;
    let cookie = Cookie::build((site.cookie_name(), secret))
        .path("/")
        .http_only(true)
        .secure(site.is_secure())
        .same_site(SameSite::Lax)
        .max_age(cookie::time::Duration::days(COOKIE_DAYS.into()));
    Ok(([(header::SET_COOKIE, cookie.to_string())], Json(())))
}

#[derive(Deserialize)]
struct Opening {
    address: String,
}

async fn open(
    State(site): Shared,
    SignedIn(visitor): SignedIn,
    Extension(languages): Spoken,
    Json(opening): Json<Opening>,
) -> Result<Json<View>, Refusal> {
    let command = address::read(&opening.address).ok_or_else(no_such_page)?;
    answer(
        site,
        visitor,
        languages,
        Ask { id: format!("{:x}", fastrand::u128(..)), command, club: None },
    )
    .await
}

#[derive(Deserialize)]
struct Doing {
    /// Sent again with each retry.
    id: u64,
    command: Command,
    club: Option<ClubId>,
    #[serde(rename = "move")]
    typed: Option<String>,
}

async fn act(
    State(site): Shared,
    SignedIn(visitor): SignedIn,
    Extension(languages): Spoken,
    Json(doing): Json<Doing>,
) -> Result<Json<View>, Refusal> {
    let command = match doing.typed {
        Some(typed) => doing.command.with_move(typed),
        None => doing.command,
    };
    answer(site, visitor, languages, Ask { id: doing.id.to_string(), command, club: doing.club })
        .await
}

async fn answer(
    site: Arc<Site>,
    visitor: Arc<Visitor>,
    languages: Languages,
    ask: Ask,
) -> Result<Json<View>, Refusal> {
    // Heavy commands have a queue of their own, and would hold up moves in this one.
    let turn = if ask.command.is_heavy() {
        None
    } else {
        Some(site.turn(Worker::Player(visitor.player)).await?)
    };
    let is_own_list = matches!(ask.command, Command::Games(_));
    let patience = if is_own_list { OWN_LIST_PATIENCE } else { PLATFORM_PATIENCE };
    let broken = |_| refusal(StatusCode::INTERNAL_SERVER_ERROR, help::misuse(&Misuse::Failed));
    // Drawing and thinking go on if the client hangs up, so their turn must be held to the end.
    let working = tokio::spawn(async move {
        let enquiry = Enquiry::new(&site.platforms, &site.turns, turn, patience);
        let page = site.visit(&visitor, languages, &enquiry).answer(&ask).await.map_err(failed)?;
        let language = page.directory.language;
        let frame = (language != languages.shown)
            .then(|| html::frame(site.local.is_some(), language).into_string());
        spawn_blocking(move || View::of(&page).in_frame(frame)).await.map_err(broken)
    });
    working.await.map_err(broken)?.map(Json)
}

#[derive(Deserialize)]
struct Further {
    variant: Variant,
    fen: String,
    key: String,
}

async fn further_steps(
    State(site): Shared,
    SignedIn(visitor): SignedIn,
    Extension(languages): Spoken,
    Json(asked): Json<Further>,
) -> Result<Json<Steps>, Refusal> {
    let turn = site.turn(Worker::Player(visitor.player)).await?;
    let find = move || {
        let _held = turn;
        steps::from_key(
            &Position::from_fen(asked.variant, &asked.fen).ok()?,
            &asked.key,
            languages.shown,
        )
    };
    let found = spawn_blocking(find).await.ok().flatten();
    found.map(Json).ok_or(Refusal(StatusCode::BAD_REQUEST, say!("web-no-such-step")))
}

#[derive(Deserialize)]
struct Stray {
    variant: Variant,
    fen: String,
    from: String,
    to: String,
}

/// A tap on a square that was not offered teaches the rule, and can play nothing.
async fn why_not(
    State(site): Shared,
    SignedIn(visitor): SignedIn,
    Extension(languages): Spoken,
    Json(tap): Json<Stray>,
) -> Result<Json<View>, Refusal> {
    let turn = site.turn(Worker::Player(visitor.player)).await?;
    let explain = move || {
        let _held = turn;
        let position = Position::from_fen(tap.variant, &tap.fen).ok()?;
        let why = steps::why_not(&position, Square::named(&tap.from)?, Square::named(&tap.to)?);
        let mut page = Page::notice(why.in_language(languages.shown), None);
        page.directory.language = languages.shown;
        Some(View::of(&page))
    };
    let view = spawn_blocking(explain).await.ok().flatten();
    view.map(Json).ok_or(Refusal(StatusCode::BAD_REQUEST, say!("web-bad-tap")))
}

async fn changes(
    State(site): Shared,
    SignedIn(visitor): SignedIn,
    Extension(languages): Spoken,
    Path(what): Path<String>,
) -> Result<impl IntoResponse, Refusal> {
    let watched = match what.split_once('-').map(|(kind, number)| (kind, number.parse())) {
        Some(("game", Ok(number))) => Watched::Game(GameId(number)),
        Some(("tournament", Ok(number))) => Watched::Tournament(TournamentId(number)),
        None if what == "mine" => Watched::Player(visitor.player),
        _ => return Err(no_such_page()),
    };
    let turn = site.turn(Worker::Player(visitor.player)).await?;
    let enquiry = Enquiry::new(&site.platforms, &site.turns, Some(turn), PLATFORM_PATIENCE);
    if !site.visit(&visitor, languages, &enquiry).may_watch(watched).await.map_err(failed)? {
        return Err(no_such_page());
    }
    let too_many = || {
        Refusal(
            StatusCode::TOO_MANY_REQUESTS,
            say!("web-too-many-boards", most = watch::MOST_FOR_A_PLAYER),
        )
    };
    let stream = site.watchers.stream(visitor.player, watched).ok_or_else(too_many)?;
    let stream = stream.take_until(watch::lapse(site.clone(), enquiry.grounds()));
    // Otherwise nginx holds the events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(stream)))
}
