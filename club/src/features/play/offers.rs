//! Resigning, aborting, draws and takebacks.

use chaughts_rules::{ByColor, Color};

use super::table::Table;
use super::wording;
use crate::button::OfferKind;
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, PlayerId, TournamentId};
use crate::game::{self, Ending, Offer};
use crate::limit;
use crate::message::sides::promotion_letter;

pub async fn resign(tx: &mut Tx, table: &mut Table, color: Color) -> store::Result<()> {
    table.finish(tx, Some(!color), Ending::Resignation, Some(table.game.player(color))).await
}

/// Resigns the player's running games: those in one tournament, or with none all of them.
pub async fn resign_all(
    tx: &mut Tx,
    player: PlayerId,
    tournament: Option<TournamentId>,
) -> store::Result<()> {
    for game in game::lock_running_of(tx, player).await? {
        let is_meant = tournament.is_none() || game.kind.tournament() == tournament;
        if let Some(color) = game.color_of(player).filter(|_| is_meant) {
            let mut table = Table::seat(tx, game).await?;
            resign(tx, &mut table, color).await?;
        }
    }
    Ok(())
}

pub async fn abort(tx: &mut Tx, table: &mut Table, color: Color) -> Answer<()> {
    if !table.game.can_abort() {
        return Err(wording::offers::too_late_to_abort(&table.game).into());
    }
    let actor = Some(table.game.player(color));
    // Otherwise a player could drop their weaker side of a match, and win it with the other.
    if let Some(other) = super::other_leg(tx, &table.game).await? {
        let other = game::lock(tx, other.number)
            .await?
            .filter(|other| other.is_running() && other.can_abort());
        let other = other.ok_or_else(|| wording::offers::match_under_way(&table.game))?;
        Table::seat(tx, other).await?.finish(tx, None, Ending::Aborted, actor).await?;
    }
    Ok(table.finish(tx, None, Ending::Aborted, actor).await?)
}

pub async fn offer(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    by: Color,
    kind: OfferKind,
) -> Answer<()> {
    let game = &mut table.game;
    if game.has_open_offer(kind, !by) {
        return agree(tx, caller, table, by, kind).await;
    }
    match (kind, game.kind.level()) {
        (OfferKind::Takeback, _) if !game.allows_takebacks() => {
            return Err(wording::offers::not_in_a_rated_game(game).into());
        }
        (OfferKind::Takeback, Some(_)) => return take_back(tx, caller, table, by).await,
        (OfferKind::Draw, Some(_)) => return offer_the_computer_a_draw(tx, table, by).await,
        _ => {}
    }
    if game.offer(kind, by).is_some() {
        return Err(wording::offers::already_offered(game, kind).into());
    }
    if kind == OfferKind::Takeback && game.plies_to_take_back(by).is_none() {
        return Err(wording::offers::nothing_to_take_back(game).into());
    }
    game.offers.push(Offer { kind, by, declined: false, revision: Some(game.revision) });
    game::save(tx, game).await?;
    Ok(table.announce(tx, &wording::offers::offered(&table.game, kind, by)).await?)
}

async fn offer_the_computer_a_draw(tx: &mut Tx, table: &mut Table, by: Color) -> Answer<()> {
    if !computer_takes_draw(table, !by).await? {
        return Err(wording::offers::computer_plays_on(&table.game).into());
    }
    Ok(table.finish(tx, None, Ending::Agreement, Some(table.game.player(by))).await?)
}

pub(super) async fn computer_takes_draw(table: &Table, computer: Color) -> store::Result<bool> {
    let position = table.game.position;
    let earlier = table.earlier()?;
    let thinking = move || chaughts_engine::accepts_draw(&position, &earlier, computer);
    Ok(tokio::task::spawn_blocking(thinking).await.unwrap_or(false))
}

pub async fn agree(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    color: Color,
    kind: OfferKind,
) -> Answer<()> {
    if !table.game.has_open_offer(kind, !color) {
        return Err(wording::offers::no_offer(&table.game, kind).into());
    }
    match kind {
        OfferKind::Draw => {
            Ok(table.finish(tx, None, Ending::Agreement, Some(caller.player.id)).await?)
        }
        OfferKind::Takeback => take_back(tx, caller, table, !color).await,
    }
}

pub async fn refuse(tx: &mut Tx, table: &mut Table, color: Color, kind: OfferKind) -> Answer<()> {
    let game = &mut table.game;
    let open = game
        .offers
        .iter_mut()
        .find(|offer| offer.kind == kind && offer.by != color && !offer.declined);
    match open {
        Some(offer) => offer.declined = true,
        None => return Err(wording::offers::no_offer(game, kind).into()),
    }
    game::save(tx, game).await?;
    Ok(table.announce(tx, &wording::offers::refused(&table.game, kind, color)).await?)
}

async fn take_back(tx: &mut Tx, caller: &Caller, table: &mut Table, asker: Color) -> Answer<()> {
    let game = &mut table.game;
    let mut plies = game
        .plies_to_take_back(asker)
        .ok_or_else(|| wording::offers::nothing_to_take_back(game))?;
    if !game.is_running() {
        // Its thread may have passed to a newer game.
        if tx.place(game.seats[asker].place).await?.game.is_some_and(|number| number != game.number)
        {
            return Err(wording::finished(game).into());
        }
        limit::check_practice_games(tx, caller.player.id).await?;
        game.result = None;
        // The game was lost at the last move that had an alternative.
        let moves = game::last_moves(tx, game, game.ply).await?;
        while plies + 2 <= game.ply
            && super::only_move(&moves[(game.ply - plies) as usize].before).is_some()
        {
            plies += 2;
        }
    }
    let undone = game::last_moves(tx, game, plies).await?;
    for played in &undone {
        let route = played.before.read_move(&played.text).map_err(|_| store::MISSING)?;
        if promotion_letter(&played.before, route.to_move()).is_some() {
            game.promotions.pop();
        }
    }
    let position = undone.first().ok_or(store::MISSING)?.before;
    game.set_position(position, game.ply - plies, caller.sent_at);
    game.lines = ByColor::default();
    game::drop_later_moves(tx, game).await?;
    table.restart_clock();
    Ok(table.publish(tx, wording::offers::taken_back(&table.game, plies), &[], None).await?)
}
