//! Making and answering challenges.

mod model;
mod sql;
pub mod wording;

use chaughts_rules::{Color, Position, Variant};
use chrono::TimeDelta;

pub use self::model::{Challenge, ChallengeState, Terms};
use crate::command::{Action, Proposal, Response, Which};
use crate::core::caller::player_for;
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, PlayerId, Reach};
use crate::membership::{self, ClubSettings};
use crate::play::start::Setup;
use crate::play::wording::refusal;
use crate::play::{self, Game, Occasion, Seat};
use crate::{limit, practice, privacy, rating};

const LIFETIME: TimeDelta = TimeDelta::weeks(1);

pub fn start_position(variant: Variant, fen: Option<&str>) -> Answer<Position> {
    let position = fen.map_or(Ok(Position::start(variant)), |fen| Position::from_fen(variant, fen));
    Ok(position.map_err(|error| refusal::bad_fen(variant, &error))?)
}

pub async fn propose(tx: &mut Tx, caller: &Caller, proposal: &Proposal) -> Answer {
    let (wanted, defaults) = (proposal.terms, membership::settings(tx, caller).await?);
    let variant = wanted.variant.unwrap_or(defaults.variant);
    let start = start_position(variant, proposal.fen.as_deref())?;
    let is_custom = start != Position::start(variant);
    if start.outcome(&[]).is_some() {
        return Err(wording::finished_position().into());
    }
    if is_custom && wanted.rated == Some(true) {
        return Err(rating::wording::rated_from_a_position().into());
    }
    let opponent = match &proposal.opponent {
        Some(person) if person.is_this_bot && is_custom => {
            return Err(practice::wording::supplied_position().into());
        }
        Some(person) if person.is_this_bot => {
            return practice::begin(
                tx,
                caller,
                Some(variant),
                proposal.side,
                proposal.level.unwrap_or(1),
            )
            .await;
        }
        Some(person) => Some(player_for(tx, caller.place.platform, person).await?.id),
        None => None,
    };
    let days = Some(wanted.days.unwrap_or(defaults.days)).filter(|&days| days > 0);
    let rated = wanted.rated.unwrap_or(defaults.rated) && !is_custom;
    issue(
        tx,
        caller,
        &defaults,
        Terms { opponent, start, side: proposal.side, days, rated, rematch_of: None },
    )
    .await
}

async fn issue(tx: &mut Tx, caller: &Caller, settings: &ClubSettings, terms: Terms) -> Answer {
    let venue = membership::venue(tx, caller, settings).await?;
    if let Some(opponent) = terms.opponent {
        check_may_play(tx, caller, opponent).await?;
    }
    limit::check_challenges(tx, caller.player.id).await?;
    limit::check_games(tx, caller.player.id).await?;
    let challenge = tx.add_challenge(venue, caller.player.id, &terms, tx.now + LIFETIME).await?;
    membership::spread(tx, venue, &wording::announcement(&challenge)).await?;
    Ok(match venue == caller.place.id {
        true => wording::posted(&challenge, None).reply(Reach::Receipt),
        false => wording::posted(&challenge, Some(&tx.place(venue).await?)).into(),
    })
}

async fn check_may_play(tx: &mut Tx, caller: &Caller, opponent: PlayerId) -> Answer<()> {
    if opponent == caller.player.id {
        Err(wording::against_yourself().into())
    } else if tx.has_blocked(opponent, caller.player.id).await?
        || tx.platforms_of(opponent).await?.is_empty()
    {
        Err(privacy::wording::cannot_challenge(opponent).into())
    } else {
        Ok(())
    }
}

async fn accept(tx: &mut Tx, caller: &Caller, challenge: &Challenge) -> Answer {
    membership::check_not_barred(tx, caller).await?;
    if !caller.can_host {
        return Err(play::wording::cannot_post_here().into());
    }
    for player in [caller.player.id, challenge.challenger] {
        limit::check_games(tx, player).await?;
    }
    tx.set_challenge_state(challenge.number, ChallengeState::Accepted).await?;

    // Each player is told on their own platform.
    let (posted_in, here) = (tx.place(challenge.place).await?, caller.place.channel());
    let is_cross_play = posted_in.platform != caller.place.platform;
    let channel = if posted_in.closed && !is_cross_play { here } else { posted_in.channel() };
    let (terms, color) = (&challenge.terms, !play::start::side_or_random(challenge.terms.side));
    let own = Seat { player: caller.player.id, place: if is_cross_play { here } else { channel } };
    let setup = Setup {
        number: challenge.number,
        start: terms.start,
        seats: play::start::seats(
            color,
            own,
            Seat { player: challenge.challenger, place: channel },
        ),
        days: terms.days,
        occasion: Occasion { rated: terms.rated, ..Occasion::default() },
        started_by: Some((caller.player.id, caller.sent_at)),
    };
    let game = play::start::open(tx, setup).await?;
    // The challenge showed there too.
    if let Some(linked) = tx.place(channel).await?.linked.filter(|_| !is_cross_play) {
        tx.post(linked, &wording::started(&game).pinging(|_| false)).await?;
    }
    Ok(wording::accepted(&game, color).reply(Reach::Receipt))
}

/// The old game is locked, so two players who ask at once get one game.
pub async fn rematch(tx: &mut Tx, caller: &Caller, game: &Game, color: Color) -> Answer {
    if game.is_running() {
        return Err(wording::not_over_yet().into());
    }
    if let Some(level) = game.occasion.level {
        return practice::begin(tx, caller, Some(game.variant()), Some(!color), level).await;
    }
    if let Some(rematch) = tx.running_rematch(game.number, caller.player.id).await? {
        return Err(wording::rematch_under_way(&rematch).into());
    }
    let open = tx.open_challenges(caller.scope()).await?;
    match open.into_iter().find(|challenge| challenge.terms.rematch_of == Some(game.number)) {
        Some(mine) if mine.challenger == caller.player.id => {
            Ok(wording::posted(&mine, None).into())
        }
        Some(theirs) => respond(tx, caller, Response::Accept, theirs.number).await,
        None => {
            let terms = Terms {
                opponent: Some(game.player(!color)),
                start: game.start,
                side: Some(!color),
                days: game.clock.days,
                rated: game.occasion.rated,
                rematch_of: Some(game.number),
            };
            let settings = membership::settings(tx, caller).await?;
            issue(tx, caller, &settings, terms).await
        }
    }
}

pub async fn respond(tx: &mut Tx, caller: &Caller, response: Response, number: i64) -> Answer {
    caller.club()?;
    let challenge = tx.lock_challenge(number, caller.scope()).await?;
    let challenge = challenge.ok_or_else(|| wording::no_such_challenge(number))?;
    let posted_in = tx.place(challenge.place).await?;
    let is_party =
        [Some(challenge.challenger), challenge.terms.opponent].contains(&Some(caller.player.id));
    if !is_party && !caller.may_view(tx, posted_in.channel()).await? {
        return Err(wording::no_such_challenge(number).into());
    }
    if challenge.state != ChallengeState::Open || challenge.expires_at <= tx.now {
        return Err(wording::no_longer_open(&challenge).into());
    }
    if response == Response::Accept {
        check_may_play(tx, caller, challenge.challenger).await?;
    }
    if !may_respond(&challenge, caller.player.id, response) {
        return Err(wording::not_yours(&challenge, response).into());
    }
    let (state, news) = match response {
        // If the bot cannot post there, the game opens here.
        Response::Accept
            if !posted_in.closed && !caller.may_view(tx, posted_in.channel()).await? =>
        {
            return Err(wording::out_of_sight(&challenge).into());
        }
        Response::Accept => return accept(tx, caller, &challenge).await,
        Response::Decline => (ChallengeState::Declined, wording::declined(&challenge)),
        Response::Cancel => (ChallengeState::Cancelled, wording::cancelled(&challenge)),
    };
    tx.set_challenge_state(number, state).await?;
    membership::spread(tx, challenge.place, &news).await?;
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
        ([], []) => Err(wording::none_to_answer(response).into()),
        ([only], []) if is_clear => respond(tx, caller, response, only.number).await,
        ([], [(game, action)]) => {
            play::actions::act(tx, caller, Which(Some(game.number), Some(game.revision)), action)
                .await
        }
        _ => Err(wording::which_to_answer(&challenges, &offers, response).into()),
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
