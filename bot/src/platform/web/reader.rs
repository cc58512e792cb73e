//! Who is asking: checking a request's sign-in, and giving it its turn.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::Html;
use chaughts_club::browser::{Visit, Visitor};
use chaughts_club::core::PlayerId;
use chaughts_club::say;
use serde::Deserialize;
use tokio::task::spawn_blocking;

use super::context::Context;
use super::guard::{self, Allowance, Client, Refusal, header_text};
use super::pages::layout::{self, Page};
use super::turns::{Enquiry, Turn, Worker};
use super::{Site, sign_in};

/// How long a request waits for its turn.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) type Drawn = Result<Html<String>, Refusal>;

/// A signed-in browser's request, during its turn.
pub(super) struct Reader {
    pub site: Arc<Site>,
    pub visitor: Arc<Visitor>,
    pub enquiry: Enquiry,
    pub common: Common,
    path: String,
}

/// For what needs no sign-in.
pub(super) enum Anyone {
    SignedIn(Box<Reader>),
    Stranger(Arc<Site>, Arc<Client>),
}

/// What any address can carry.
#[derive(Default, Deserialize)]
pub(super) struct Common {
    /// An act's, which is the same for each try to send it.
    pub id: Option<String>,
    /// The token of the act that has led to this page.
    did: Option<String>,
    /// On a player's own computer, for a request that cannot have it in a header.
    key: Option<String>,
}

impl Site {
    pub(super) async fn turn(&self, worker: Worker) -> Result<Turn, Refusal> {
        match tokio::time::timeout(PATIENCE, self.turns.take(worker)).await {
            Ok(turn) => Ok(turn),
            Err(_) => Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, say!("web-busy"))),
        }
    }

    async fn identify(
        &self,
        request: &Parts,
        client: &Client,
        common: &Common,
    ) -> Result<Option<Visitor>, Refusal> {
        if let Some(local) = &self.local {
            // No cookie will do, since a browser sends those to every port of the machine.
            let bearer =
                header_text(&request.headers, header::AUTHORIZATION).strip_prefix("Bearer ");
            if !bearer.or(common.key.as_deref()).is_some_and(|key| local.fits(key)) {
                return Ok(None);
            }
            return Ok(Some(local.visitor(&self.store, client.wanted).await?));
        }
        let Some(secret) = sign_in::cookie(self, &request.headers) else { return Ok(None) };
        let _turn = self.turn(Worker::Address(client.address)).await?;
        Ok(Visitor::with_cookie(&self.store, &secret, client.wanted).await?)
    }

    pub(super) fn how_to_get_in(&self) -> Refusal {
        let how = match self.local {
            Some(_) => say!("web-needs-printed-link"),
            None => say!("web-not-signed-in"),
        };
        Refusal(StatusCode::UNAUTHORIZED, how)
    }
}

impl FromRequestParts<Arc<Site>> for Anyone {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Anyone, Refusal> {
        let client: Arc<Client> =
            request.extensions.get().cloned().ok_or_else(Refusal::our_fault)?;
        let Query(common) =
            Query::<Common>::try_from_uri(&request.uri).map_err(|_| Refusal::bad_request())?;
        let allowance = Allowance::of(request, common.did.is_some());
        let Some(visitor) = site.identify(request, &client, &common).await? else {
            guard::count(site, Worker::Address(client.address), allowance)?;
            return Ok(Anyone::Stranger(site.clone(), client));
        };
        let visitor = client.visitor.get_or_init(|| Arc::new(visitor)).clone();
        // By player, since many may share an address.
        let worker = Worker::Player(visitor.player.id);
        guard::count(site, worker, allowance)?;
        Ok(Anyone::SignedIn(Box::new(Reader {
            enquiry: Enquiry::new(site.clone(), site.turn(worker).await?),
            site: site.clone(),
            visitor,
            common,
            path: request.uri.path().to_owned(),
        })))
    }
}

impl FromRequestParts<Arc<Site>> for Reader {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Reader, Refusal> {
        match Anyone::from_request_parts(request, site).await? {
            Anyone::SignedIn(reader) => Ok(*reader),
            Anyone::Stranger(..) => Err(site.how_to_get_in()),
        }
    }
}

impl Reader {
    pub fn visit(&self) -> Visit<'_, Enquiry> {
        let Site { store, policy, .. } = &*self.site;
        Visit { store, visitor: &self.visitor, policy, roster: &self.enquiry }
    }

    /// `players` are those that the page names.
    pub async fn context(&self, mut players: Vec<PlayerId>) -> Result<Context, Refusal> {
        let visit = self.visit();
        let mut outcome = None;
        if let Some(token) = &self.common.did {
            // One puzzle's outcome must not show another's solution.
            let is_here = |page: &str| page.split('?').next() == Some(&self.path);
            outcome = visit.outcome(token).await?.filter(|outcome| is_here(&outcome.page));
        }
        players.extend(outcome.iter().flat_map(|outcome| outcome.notice.players()));
        Ok(Context {
            names: visit.names(&players).await?,
            visitor: Some(self.visitor.clone()),
            is_local: self.site.local.is_some(),
            waiting: visit.waiting_games().await?,
            outcome,
        })
    }

    pub async fn draw(
        self,
        players: Vec<PlayerId>,
        page: impl FnOnce(&Context) -> Page + Send + 'static,
    ) -> Drawn {
        let context = self.context(players).await?;
        hold_while(self, move || Html(layout::draw(&context, page(&context)))).await
    }
}

impl Anyone {
    pub async fn draw(self, page: impl FnOnce(&Context) -> Page + Send + 'static) -> Drawn {
        let context = match &self {
            Anyone::SignedIn(reader) => reader.context(Vec::new()).await?,
            Anyone::Stranger(site, client) => Context::bare(site, client),
        };
        self.work(move || Html(layout::draw(&context, page(&context)))).await
    }

    pub async fn work<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        match self {
            Anyone::SignedIn(reader) => hold_while(reader, work).await,
            Anyone::Stranger(site, _) => {
                hold_while(site.turn(Worker::Strangers).await?, work).await
            }
        }
    }
}

/// The work goes on if the client hangs up, so its turn must be held to the end.
async fn hold_while<T: Send + 'static>(
    turn: impl Send + 'static,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    let working = spawn_blocking(move || {
        let _held = turn;
        work()
    });
    working.await.map_err(|_| Refusal::our_fault())
}
