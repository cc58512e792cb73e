//! Making and answering challenges.

pub mod commands;
mod model;
mod sql;
mod unnumbered;
pub mod wording;

use chaughts_rules::Color;

pub(crate) use self::sql::expiry_in;
use crate::button::Response;
use crate::challenge::commands::Proposal;
use crate::core::caller::{self, player_for};
use crate::core::store::{self, Store, Tx};
use crate::core::{Answer, Caller, GameId, Platform, PlayerId};
use crate::game::{self, Game, GameKind, Seat};
use crate::membership::{self, ClubSettings};
use crate::message::Audience;
use crate::play::start::{Opening, Setup, check_unfinished, is_rated, start_position};
use crate::{clock, invitation, limit, play, practice};

pub use self::model::{Challenge, ChallengeState, Rematch, Terms};
pub(crate) use self::sql::{open_challenges, open_to_anyone};

pub async fn propose(tx: &mut Tx, caller: &Caller, proposal: &Proposal) -> Answer {
    let wanted = proposal.terms;
    let defaults = membership::settings(tx, caller).await?;
    let layout = wanted.layout.unwrap_or(defaults.layout);
    let start = start_position(layout, proposal.fen.as_deref())?;
    let rated = is_rated(&start, wanted.rated, defaults.rated)?;
    let opponent = match &proposal.opponent {
        Some(person) if person.is_this_bot && proposal.is_match => {
            return Err(wording::match_with_the_computer().into());
        }
        Some(person) if person.is_this_bot => {
            let level = proposal.level.unwrap_or(1);
            let game = practice::begin_from(tx, caller, start, proposal.side, level).await?;
            return Ok(practice::wording::begun(game));
        }
        Some(person) => Some(player_for(tx, caller.place.platform, person).await?.id),
        None => None,
    };
    let pace = wanted.pace.unwrap_or(defaults.pace);
    issue(
        tx,
        caller,
        &defaults,
        Terms {
            opponent,
            start,
            side: proposal.side,
            pace,
            rated,
            is_match: proposal.is_match,
            rematch_of: None,
        },
    )
    .await
}

/// To the same game, on the club's usual terms.
async fn challenge_winner(tx: &mut Tx, caller: &Caller, game: &Game) -> Answer {
    let winner = play::results::winner_in(tx, game, caller.place.channel()).await?;
    let winner = winner.ok_or_else(|| play::wording::finished(game))?;
    let start = game.layout().start();
    let is_the_same = |open: &Challenge| {
        open.challenger == caller.player.id
            && open.terms.opponent == Some(winner)
            && open.terms.start == start
    };
    tx.lock_player(caller.player.id).await?;
    if let Some(open) =
        sql::open_challenges(tx, caller.scope()).await?.into_iter().find(is_the_same)
    {
        return Ok(wording::posted(&open, None).into());
    }
    let settings = membership::settings(tx, caller).await?;
    let rated = is_rated(&start, None, settings.rated)?;
    let terms = Terms {
        opponent: Some(winner),
        start,
        side: None,
        pace: settings.pace,
        rated,
        is_match: false,
        rematch_of: None,
    };
    issue(tx, caller, &settings, terms).await
}

async fn issue(tx: &mut Tx, caller: &Caller, settings: &ClubSettings, terms: Terms) -> Answer {
    check_unfinished(&terms.start)?;
    let venue = membership::venue(tx, caller, settings).await?;
    if let Some(opponent) = terms.opponent {
        check_may_play(tx, caller, opponent).await?;
    }
    limit::check_challenges(tx, caller.player.id).await?;
    limit::check_games(tx, caller.player.id).await?;
    let expires_at = clock::game_time(tx).await? + clock::CHALLENGE_LIFETIME;
    let challenge = sql::add(tx, venue, caller.player.id, terms, expires_at).await?;
    membership::spread(tx, venue, &wording::announcement(&challenge)).await?;
    Ok(match venue == caller.place.id {
        true => wording::posted(&challenge, None).reply(Audience::Receipt),
        false => wording::posted(&challenge, Some(&tx.place(venue).await?)).into(),
    })
}

async fn check_may_play(tx: &mut Tx, caller: &Caller, opponent: PlayerId) -> Answer<()> {
    if opponent == caller.player.id {
        Err(wording::against_yourself().into())
    } else if membership::has_blocked(tx, opponent, caller.player.id).await?
        || tx.platforms_of(opponent).await?.is_empty()
    {
        Err(wording::cannot_challenge(opponent).into())
    } else {
        Ok(())
    }
}

async fn accept(tx: &mut Tx, caller: &Caller, challenge: &Challenge) -> Answer {
    check_unfinished(&challenge.terms.start)?;
    membership::check_not_barred(tx, caller).await?;
    if !caller.can_host {
        return Err(caller::cannot_post_here().into());
    }
    for player in [caller.player.id, challenge.challenger] {
        limit::check_games(tx, player).await?;
    }
    sql::set_state(tx, challenge.number, ChallengeState::Accepted).await?;

    // Each player is told on their own platform.
    let posted_in = tx.place(challenge.place).await?;
    let here = caller.place.channel();
    let is_cross_play = posted_in.platform != caller.place.platform;
    let channel = if posted_in.closed && !is_cross_play { here } else { posted_in.channel() };
    let terms = &challenge.terms;
    let color = !play::start::side_or_random(challenge.terms.side);
    let own = Seat { player: caller.player.id, place: if is_cross_play { here } else { channel } };
    let other = Seat { player: challenge.challenger, place: channel };
    let setup = |number, color, other_leg: Option<GameId>| Setup {
        number,
        start: terms.start,
        seats: play::start::seats(color, own, other),
        pace: terms.pace,
        kind: GameKind::Challenge { rated: terms.rated },
        started_by: Some((caller.player.id, caller.sent_at)),
        opening: Opening::Announced,
        lead: other_leg.map(wording::part_of_a_match).into(),
    };
    if terms.is_match {
        let (first, second) = (challenge.number, game::next_number(tx).await?);
        sql::set_second_game(tx, first, second).await?;
        let news = wording::match_begun(challenge, caller.player.id, second);
        let setups = [setup(first, color, Some(second)), setup(second, !color, Some(first))];
        let game = play::start::open_match(tx, setups, &news).await?;
        for told in membership::with_linked(tx, channel).await? {
            let is_seated = [own.place, other.place].contains(&told);
            if !is_seated || tx.place(told).await?.platform.has_free_threads() {
                tx.post(told, &news).await?;
            }
        }
        return Ok(play::wording::accepted(&game, color).reply(Audience::Receipt));
    }
    let game = play::start::open(tx, setup(challenge.number, color, None)).await?;
    // The challenge showed there too.
    if let Some(linked) = tx.place(channel).await?.linked.filter(|_| !is_cross_play) {
        tx.post(linked, &play::wording::started(&game).pinging(|_| false)).await?;
    }
    Ok(play::wording::accepted(&game, color).reply(Audience::Receipt))
}

/// The old game is locked, so two players who ask at once get one game.
pub async fn rematch(tx: &mut Tx, caller: &Caller, game: &Game, color: Color) -> Answer {
    if game.is_running() {
        return Err(wording::not_over_yet().into());
    }
    if let Some(level) = game.kind.level() {
        let game = practice::begin_from(tx, caller, game.start, Some(!color), level).await?;
        return Ok(practice::wording::begun(game));
    }
    if game.kind.is_between_clubs() {
        return invitation::rematch(tx, caller, game, color).await;
    }
    let other_leg = play::other_leg(tx, game).await?;
    if let Some(other) = other_leg.as_ref().filter(|other| other.is_running()) {
        return Err(wording::match_not_over(other).into());
    }
    // Either game of a match stands for both.
    let of =
        other_leg.as_ref().map_or(game.number, |other| GameId(other.number.0.min(game.number.0)));
    if let Some(rematch) = sql::running_rematch(tx, of, caller.player.id).await? {
        return Err(wording::rematch_under_way(&rematch).into());
    }
    let open = sql::open_challenges(tx, caller.scope()).await?;
    match open.into_iter().find(|challenge| challenge.terms.rematch_of == Some(of)) {
        Some(mine) if mine.challenger == caller.player.id => {
            Ok(wording::posted(&mine, None).into())
        }
        Some(theirs) => respond(tx, caller, Response::Accept, theirs.number).await,
        None => {
            let terms = Terms {
                opponent: Some(game.player(!color)),
                start: game.start,
                side: Some(!color),
                pace: game.clock.pace,
                rated: game.kind.is_rated(),
                is_match: other_leg.is_some(),
                rematch_of: Some(of),
            };
            let settings = membership::settings(tx, caller).await?;
            issue(tx, caller, &settings, terms).await
        }
    }
}

/// The offer to play a finished game again, if one is open or has been accepted.
pub(crate) async fn rematch_of(tx: &mut Tx, game: &Game) -> store::Result<Option<Rematch>> {
    if !game.kind.is_between_clubs() {
        return sql::rematch_of(tx, game.number).await;
    }
    let offer = invitation::rematch_of(tx, game.number).await?;
    Ok(offer.map(|offer| Rematch { challenger: offer.player, game: offer.game }))
}

pub async fn respond(tx: &mut Tx, caller: &Caller, response: Response, number: GameId) -> Answer {
    caller.club()?;
    let challenge = sql::lock(tx, number, caller.scope()).await?;
    let challenge = challenge.ok_or_else(|| wording::no_such_challenge(number))?;
    let posted_in = tx.place(challenge.place).await?;
    let is_party =
        [Some(challenge.challenger), challenge.terms.opponent].contains(&Some(caller.player.id));
    if !is_party && !caller.may_view(tx, posted_in.channel()).await? {
        return Err(wording::no_such_challenge(number).into());
    }
    // An answer that has waited through an outage was in time if the outage began in time.
    let answered_at = clock::read_until(tx, caller.place.platform).await?;
    if challenge.state != ChallengeState::Open || challenge.expires_at <= answered_at {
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
            if !posted_in.closed
                && posted_in.channel() != caller.place.channel()
                && !caller.may_view(tx, posted_in.channel()).await? =>
        {
            return Err(wording::out_of_sight(&challenge).into());
        }
        Response::Accept => return accept(tx, caller, &challenge).await,
        Response::Decline => (ChallengeState::Declined, wording::declined(&challenge)),
        Response::Cancel => (ChallengeState::Cancelled, wording::cancelled(&challenge)),
    };
    sql::set_state(tx, number, state).await?;
    membership::spread(tx, challenge.place, &news).await?;
    Ok(news.reply(Audience::Receipt))
}

pub fn may_respond(challenge: &Challenge, player: PlayerId, response: Response) -> bool {
    match (response, challenge.terms.opponent) {
        (Response::Cancel, _) => challenge.challenger == player,
        (_, Some(opponent)) => opponent == player,
        (Response::Accept, None) => challenge.challenger != player,
        (Response::Decline, None) => false,
    }
}

/// Ends the challenges whose week is over. On Discord their post is changed, and elsewhere a notice follows it.
pub async fn expire(store: &Store, platform: Platform) -> store::Result<()> {
    loop {
        let mut tx = store.begin().await?;
        let Some(challenge) = sql::lock_expired(&mut tx, platform).await? else {
            return tx.commit_quietly().await;
        };
        sql::set_state(&mut tx, challenge.number, ChallengeState::Expired).await?;
        for place in membership::with_linked(&mut tx, challenge.place).await? {
            let news = wording::expired(&challenge);
            if tx.place(place).await?.platform == Platform::Discord {
                tx.edit_post(place, news).await?;
            } else {
                tx.post(place, &news).await?;
            }
        }
        tx.commit().await?;
    }
}
