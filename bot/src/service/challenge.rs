//! Making and answering challenges.

use chaughts_rules::{Color, Position, Variant};
use chrono::TimeDelta;

use super::caller::player_for;
use super::{Answer, Caller, actions, start};
use crate::command::{Action, Proposal, Response, Which};
use crate::model::{Challenge, ChallengeState, DEFAULT_DAYS, Game, PlayerId, Terms};
use crate::store::{self, Tx};
use crate::view::{self, Message, Reach};

const LIFETIME: TimeDelta = TimeDelta::weeks(1);

pub fn start_position(variant: Variant, fen: Option<&str>) -> Answer<Position> {
    let position = fen.map_or(Ok(Position::start(variant)), |fen| Position::from_fen(variant, fen));
    Ok(position.map_err(|error| view::refusal::bad_fen(variant, &error))?)
}

pub async fn propose(tx: &mut Tx, caller: &Caller, proposal: &Proposal) -> Answer {
    let start =
        start_position(proposal.variant.unwrap_or(Variant::Chaughts), proposal.fen.as_deref())?;
    if start.outcome(&[]).is_some() {
        return Err(view::challenge::finished_position().into());
    }
    let opponent = match &proposal.opponent {
        Some(person) if person.is_bot => return Err(view::challenge::against_a_bot().into()),
        Some(person) => Some(player_for(tx, caller.place.platform, person).await?.id),
        None => None,
    };
    let days = Some(proposal.days.unwrap_or(DEFAULT_DAYS)).filter(|&days| days > 0);
    issue(tx, caller, Terms { opponent, start, side: proposal.side, days, rematch_of: None }).await
}

async fn issue(tx: &mut Tx, caller: &Caller, terms: Terms) -> Answer {
    caller.club()?;
    if terms.opponent == Some(caller.player.id) {
        return Err(view::challenge::against_yourself().into());
    }
    if !caller.can_host {
        return Err(view::play::cannot_post_here().into());
    }
    let challenge =
        tx.add_challenge(caller.place.id, caller.player.id, &terms, tx.now + LIFETIME).await?;
    spread(tx, &challenge, &view::challenge::announcement(&challenge)).await?;
    Ok(view::challenge::posted(&challenge).reply(Reach::Receipt))
}

/// Posts where the challenge was made, and in the channel linked with that.
async fn spread(tx: &mut Tx, challenge: &Challenge, message: &Message) -> store::Result<()> {
    tx.post(challenge.place, message).await?;
    let channel = tx.place(challenge.place).await?.channel();
    match tx.place(channel).await?.linked {
        Some(linked) => tx.post(linked, message).await,
        None => Ok(()),
    }
}

/// The old game is locked, so two players who ask at once get one game.
pub async fn rematch(tx: &mut Tx, caller: &Caller, game: &Game, color: Color) -> Answer {
    if game.is_running() {
        return Err(view::challenge::not_over_yet().into());
    }
    if let Some(rematch) = tx.running_rematch(game.number, caller.player.id).await? {
        return Err(view::challenge::rematch_under_way(&rematch).into());
    }
    let open = tx.open_challenges(caller.scope()).await?;
    match open.into_iter().find(|challenge| challenge.terms.rematch_of == Some(game.number)) {
        Some(mine) if mine.challenger == caller.player.id => {
            Ok(view::challenge::posted(&mine).into())
        }
        Some(theirs) => respond(tx, caller, Response::Accept, theirs.number).await,
        None => {
            let terms = Terms {
                opponent: Some(game.player(!color)),
                start: game.start,
                side: Some(!color),
                days: game.clock.days,
                rematch_of: Some(game.number),
            };
            issue(tx, caller, terms).await
        }
    }
}

pub async fn respond(tx: &mut Tx, caller: &Caller, response: Response, number: i64) -> Answer {
    caller.club()?;
    let challenge = tx.lock_challenge(number, caller.scope()).await?;
    let challenge = challenge.ok_or_else(|| view::challenge::no_such_challenge(number))?;
    if challenge.state != ChallengeState::Open || challenge.expires_at <= tx.now {
        return Err(view::challenge::no_longer_open(&challenge).into());
    }
    if response == Response::Accept && challenge.challenger == caller.player.id {
        return Err(view::challenge::against_yourself().into());
    }
    if !may_respond(&challenge, caller.player.id, response) {
        return Err(view::challenge::not_yours(&challenge, response).into());
    }
    let (state, news) = match response {
        Response::Accept => return start::begin(tx, caller, &challenge).await,
        Response::Decline => (ChallengeState::Declined, view::challenge::declined(&challenge)),
        Response::Cancel => (ChallengeState::Cancelled, view::challenge::cancelled(&challenge)),
    };
    tx.set_challenge_state(number, state).await?;
    spread(tx, &challenge, &news).await?;
    Ok(news.reply(Reach::Receipt))
}

fn may_respond(challenge: &Challenge, player: PlayerId, response: Response) -> bool {
    match (response, challenge.terms.opponent) {
        (Response::Cancel, _) => challenge.challenger == player,
        (_, Some(opponent)) => opponent == player,
        (Response::Accept, None) => challenge.challenger != player,
        (Response::Decline, None) => false,
    }
}

/// With no number, the word may be meant for a challenge or for an offer in a game.
pub async fn respond_unnumbered(tx: &mut Tx, caller: &Caller, response: Response) -> Answer {
    let mut challenges = tx.open_challenges(caller.scope()).await?;
    challenges.retain(|challenge| may_respond(challenge, caller.player.id, response));
    let is_here = |challenge: &Challenge| challenge.place == caller.place.id;
    let is_clear = challenges.iter().any(is_here) || caller.place.game.is_none();
    let offers = open_offers(tx, caller, response).await?;
    if challenges.iter().any(is_here) || caller.place.game.is_some() && !offers.is_empty() {
        challenges.retain(is_here);
    }
    match (challenges.as_slice(), offers.as_slice()) {
        ([], []) => Err(view::challenge::none_to_answer(response).into()),
        ([only], []) if is_clear => respond(tx, caller, response, only.number).await,
        ([], [(game, action)]) => {
            actions::act(tx, caller, Which(Some(game.number), Some(game.revision)), action).await
        }
        _ => Err(view::challenge::which_to_answer(&challenges, &offers, response).into()),
    }
}

/// The opponents' offers in the caller's games here, each with the action that answers it.
async fn open_offers(
    tx: &mut Tx,
    caller: &Caller,
    response: Response,
) -> store::Result<Vec<(Game, Action)>> {
    let answer = match response {
        Response::Accept => Action::Agree,
        Response::Decline => Action::Refuse,
        Response::Cancel => return Ok(Vec::new()),
    };
    let mut games = tx.running_games(caller.scope(), caller.place.club.is_some()).await?;
    games.retain(|game| caller.place.game.is_none_or(|number| number == game.number));
    let offers = games.iter().flat_map(|game| {
        let open = game
            .offers
            .iter()
            .filter(|offer| !offer.declined && game.player(offer.by) != caller.player.id);
        open.map(|offer| (game.clone(), answer(offer.kind)))
    });
    Ok(offers.collect())
}
