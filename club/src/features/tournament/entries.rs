//! Joining and leaving. Before the start that only changes the announcement.

use super::{Stage, Tournament, ladder, moderates, pairings, rounds, sql, wording};
use crate::core::store::{Result, Tx};
use crate::core::{Answer, Caller, ClubId, PlaceId, PlayerId, caller};
use crate::message::{Audience, Kind, Message, Text};
use crate::{limit, membership, play};

/// Posts the announcement, or brings it up to date where it is still known.
pub(super) async fn publish(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    for channel in membership::with_linked(tx, tournament.place).await? {
        let topic = format!("tournament {} {channel}", tournament.number);
        let is_posted = tx.has_post_on(channel, &topic).await?;
        let message = if tournament.is_ladder() {
            ladder::wording::announcement(tournament)
        } else {
            wording::announcement(tournament)
        };
        let message = message.editable().on_topic(topic);
        if is_posted {
            tx.edit_post(channel, message).await?;
        } else if tournament.stage == Stage::Open
            || tournament.is_ladder() && tournament.entrants.is_empty() && !tournament.is_over()
        {
            tx.post(channel, &message).await?;
        }
    }
    Ok(())
}

/// Tells of a change of players, given the tournament as it was before. Returns the receipt.
async fn tell(tx: &mut Tx, before: &Tournament, news: Message) -> Result<Message> {
    if before.stage != Stage::Open && !before.is_ladder() {
        return rounds::announce(tx, before, &news).await.map(|()| news);
    }
    let tournament = sql::lock(tx, before.number).await?;
    publish(tx, &tournament).await?;
    Ok(news.of_kind(Kind::Acknowledgement))
}

pub(super) async fn join(tx: &mut Tx, caller: &Caller, tournament: &Tournament) -> Answer {
    let player = caller.player.id;
    if tournament.has_player(player) {
        return Err(wording::already_entered(tournament).into());
    }
    let returning = tournament.seed_of(player).filter(|_| tournament.awaits_return_of(player));
    if returning.is_none() && !tournament.takes_entries() {
        return Err(wording::too_late(tournament).into());
    }
    if returning.is_none() && tournament.seed_of(player).is_some() && !tournament.is_ladder() {
        return Err(wording::no_way_back(tournament).into());
    }
    membership::check_not_barred(tx, caller).await?;
    let home = tx.place(tournament.place).await?;
    let here = caller.place.channel();
    // The games open in this channel, which someone who joined from another may not be able to see.
    if here != home.id && Some(here) != home.linked {
        return Err(wording::join_there(tournament, &home).into());
    }
    if !caller.may_view(tx, here).await? {
        return Err(membership::wording::channel_out_of_sight().into());
    }
    if !caller.can_host {
        return Err(caller::cannot_post_here().into());
    }
    let taken =
        if tournament.is_ladder() { tournament.rungs().len() } else { tournament.entrants.len() };
    if returning.is_none() && taken >= tournament.format.system.most_players() {
        return Err(wording::full(tournament).into());
    }
    limit::check_games(tx, player).await?;
    if tournament.is_ladder() {
        return ladder::join(tx, caller, tournament).await;
    }
    if let Some(seed) = returning {
        return Ok(come_back(tx, tournament.clone(), seed, here).await?.reply(Audience::Receipt));
    }
    sql::add_entrant(tx, tournament, player, here).await?;
    Ok(tell(tx, tournament, wording::joined(tournament, player)).await?.reply(Audience::Receipt))
}

async fn come_back(
    tx: &mut Tx,
    mut tournament: Tournament,
    seed: usize,
    channel: PlaceId,
) -> Result<Message> {
    let entrant = &mut tournament.entrants[seed];
    entrant.channel = channel;
    entrant.withdrawn = false;
    entrant.is_absent = false;
    sql::save_entrant(tx, tournament.number, entrant).await?;
    let news = wording::came_back(&tournament, tournament.entrants[seed].player);
    rounds::announce(tx, &tournament, &news).await?;
    // The timer would miss a return and a result that cancel out in its count.
    rounds::advance(tx, &mut tournament, Text::default()).await?;
    Ok(news)
}

pub(super) async fn leave(
    tx: &mut Tx,
    caller: &Caller,
    tournament: &Tournament,
    is_confirmed: bool,
) -> Answer {
    if !tournament.has_player(caller.player.id) {
        return Err(wording::not_entered(tournament).into());
    }
    if tournament.stage == Stage::Running && !is_confirmed {
        return Ok(wording::confirm_withdrawal(tournament).into());
    }
    Ok(withdraw(tx, tournament, caller.player.id).await?.reply(Audience::Receipt))
}

/// The players whom this organiser may take out. Once it has begun, only a moderator with no stake
/// in it may take out someone who is not late.
pub(super) async fn removable(
    tx: &mut Tx,
    caller: &Caller,
    tournament: &Tournament,
) -> Answer<Vec<PlayerId>> {
    let mut players = tournament.players_with_more();
    if tournament.stage != Stage::Running {
        return Ok(players);
    }
    let is_in_it = tournament.seed_of(caller.player.id).is_some();
    if is_in_it || !moderates(tx, caller, tournament.place).await? {
        let running = sql::games(tx, tournament.number, true).await?;
        let late = pairings::late_players(&running, tx.now);
        players.retain(|player| late.contains(player));
    }
    Ok(players)
}

/// Unlike a withdrawal, this leaves the player's running games alone.
pub(super) async fn remove(
    tx: &mut Tx,
    caller: &Caller,
    tournament: &Tournament,
    player: PlayerId,
    is_confirmed: bool,
) -> Answer {
    if !tournament.has_player(player) {
        return Err(wording::is_not_in(tournament, player).into());
    }
    if !tournament.has_more_for(player) {
        return Err(wording::no_later_round(tournament, player).into());
    }
    if !removable(tx, caller, tournament).await?.contains(&player) {
        return Err(wording::removal_needs_a_moderator(tournament, player).into());
    }
    if !is_confirmed {
        return Ok(wording::confirm_removal(tournament, player).into());
    }
    sql::drop_entrant(tx, tournament, player).await?;
    let news = wording::removed(tournament, player, caller.player.id);
    rounds::announce(tx, tournament, &news).await?;
    if tournament.stage == Stage::Open || tournament.is_ladder() {
        let tournament = sql::lock(tx, tournament.number).await?;
        publish(tx, &tournament).await?;
    }
    Ok(news.reply(Audience::Receipt))
}

/// The player's running games in it are resigned. `rounds` then forfeits the rest.
async fn withdraw(tx: &mut Tx, tournament: &Tournament, player: PlayerId) -> Result<Message> {
    sql::drop_entrant(tx, tournament, player).await?;
    play::offers::resign_all(tx, player, Some(tournament.number)).await?;
    tell(tx, tournament, wording::left(tournament, player)).await
}

pub async fn withdraw_everywhere(
    tx: &mut Tx,
    player: PlayerId,
    club: Option<ClubId>,
) -> Result<()> {
    for number in sql::playing_in(tx, player, club).await? {
        let tournament = sql::lock(tx, number).await?;
        withdraw(tx, &tournament, player).await?;
    }
    Ok(())
}
