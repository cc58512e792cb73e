//! Deadlines, reminders, outages and vacations.
//!
//! A player is late only as of the time that their platform was last seen: connected, and with no
//! command left waiting there. What happens by date, and cannot be undone, also waits until the
//! platform is steady: seen for an hour, with no outage and no jump of the clock.

pub mod commands;
mod correction;
pub(crate) mod reminders;
mod sql;
pub(crate) mod wording;

use chaughts_rules::Color;
use chrono::TimeDelta;

pub use self::sql::is_seen;
pub(crate) use self::sql::{game_time, is_steady, read_until, trusted_time};
use crate::core::store::{Result, Store, Tx};
use crate::core::{
    Answer, Caller, GameId, PlaceId, PlaceKind, Platform, Player, PlayerId, Shards, Time,
};
use crate::game::{self, Ending, Game, Notice, STANDSTILL};
use crate::play;
use crate::play::table::Table;

/// A platform that has not been seen for longer than this is cut off.
pub const OUTAGE: TimeDelta = TimeDelta::seconds(30);
/// How long a challenge, a search or an invitation stays open, not counting outages.
pub(crate) const CHALLENGE_LIFETIME: TimeDelta = TimeDelta::weeks(1);

/// Records that shards are seen, gives back any outage, and sends the notices that are due.
/// `unread` has the platform's ids of the places whose commands cannot be read. Returns the time.
pub async fn tick(
    store: &Store,
    platform: Platform,
    shards: Shards,
    unread: &[String],
) -> Result<Time> {
    let mut tx = store.begin().await?;
    if correction::gone_back_from(&mut tx).await?.is_some() {
        let now = tx.now;
        tx.commit().await?;
        return correction::follow_clock_back(store).await.map(|()| now);
    }
    let now = tx.now;
    let (before, seen_at) = sql::mark_seen(&mut tx, platform, shards).await?;
    let mut has_given_back = seen_at - before > OUTAGE;
    if has_given_back {
        let games = sql::lock_games_waiting_on(&mut tx, platform).await?;
        give_back(&mut tx, games, before, seen_at).await?;
        sql::shift_waits(&mut tx, platform, before, seen_at - before).await?;
        sql::mark_outage(&mut tx, platform, before, seen_at).await?;
        correction::restore_vacations(&mut tx, seen_at - before).await?;
    }
    for (place, since) in sql::mark_unread(&mut tx, platform, unread, seen_at).await? {
        if seen_at - since > OUTAGE {
            let games = sql::lock_games_unread_at(&mut tx, place).await?;
            give_back(&mut tx, games, since, seen_at).await?;
        }
        sql::unmark_unread(&mut tx, place).await?;
        has_given_back = true;
    }
    let has_game_due = sql::has_game_due(&mut tx, platform, seen_at).await?;
    if has_given_back {
        tx.commit().await?;
    } else {
        tx.commit_quietly().await?;
    }
    if has_game_due {
        give_notices(store, platform, seen_at).await?;
    }
    Ok(now)
}

async fn give_notices(store: &Store, platform: Platform, seen_at: Time) -> Result<()> {
    loop {
        let mut tx = store.begin().await?;
        // Stopping well short of an outage lets the next tick mark the platform in time.
        let is_overrunning = tx.now - seen_at > OUTAGE / 3;
        let as_of = seen_at.min(tx.now);
        let due = if is_overrunning {
            None
        } else {
            sql::lock_game_due(&mut tx, platform, as_of).await?
        };
        let Some(mut game) = due else { return tx.commit_quietly().await };
        let notice = game.clock.take_notice(as_of);
        game::save(&mut tx, &game).await?;
        if let Some(notice) = notice {
            let table = Table::seat(&mut tx, game).await?;
            give_notice(&mut tx, table, platform, notice).await?;
        }
        tx.commit().await?;
    }
}

async fn give_back(tx: &mut Tx, games: Vec<Game>, from: Time, to: Time) -> Result<()> {
    for mut game in games {
        game.clock.give_back(from, to);
        game::save(tx, &game).await?;
    }
    Ok(())
}

/// Gives a locked game the outage that is under way, so that its clock can be changed as of `now`.
async fn give_back_so_far(tx: &mut Tx, game: &mut Game, now: Time) -> Result<()> {
    let platform = tx.place(game.seats[game.turn()].place).await?.platform;
    if let Some(seen_at) = sql::seen_at(tx, platform).await?
        && now - seen_at > OUTAGE
    {
        game.clock.give_back(seen_at, now);
        game.clock.running_since = game.clock.running_since.max(now);
    }
    Ok(())
}

/// Adds time for this move.
pub(crate) async fn extend(tx: &mut Tx, game: &mut Game, more: TimeDelta) -> Result<()> {
    let now = game_time(tx).await?;
    give_back_so_far(tx, game, now).await?;
    game.clock.extend(more, now);
    game::save(tx, game).await
}

/// Gives the player to move the full time, unless an extension has left them more.
async fn top_up(tx: &mut Tx, table: &mut Table) -> Result<()> {
    let now = game_time(tx).await?;
    give_back_so_far(tx, &mut table.game, now).await?;
    let before = table.game.clock;
    table.restart_clock();
    table.game.clock.deadline = table.game.clock.deadline.max(before.deadline);
    game::save(tx, &table.game).await
}

/// Whether the player to move cannot be told of the game, by no choice of their own.
async fn is_cut_off(tx: &mut Tx, game: &mut Game) -> Result<bool> {
    let mover = game.turn();
    let since = tx.now - OUTAGE;
    let seat = game.seats[mover].place;
    if !tx.is_unreachable(seat, game.number, since).await? {
        return Ok(false);
    }
    let has_gone_home = play::places::send_home(tx, game, seat).await?;
    let place = tx.place(game.seats[mover].place).await?;
    // Whoever closes their direct chat must not stop a stranger's game by that.
    if game.kind.is_between_clubs() && place.kind == PlaceKind::Direct && place.closed {
        return Ok(false);
    }
    Ok(!has_gone_home || place.closed)
}

async fn give_notice(
    tx: &mut Tx,
    mut table: Table,
    platform: Platform,
    notice: Notice,
) -> Result<()> {
    let mover = table.game.turn();
    let mut reminder = wording::reminder(&table.game, notice);
    match notice {
        Notice::Closed => return table.finish(tx, None, Ending::Abandoned, None).await,
        // It has declined to answer, and may be free to by now.
        _ if table.is_computer(mover) => return table.ask_computer(tx).await,
        _ if table.game.voters().is_some() => {
            return play::voting::on_notice(tx, &mut table, notice).await;
        }
        // Nobody runs out of time in a game that they cannot be told of.
        _ if is_cut_off(tx, &mut table.game).await? => {
            if table.game.clock.pace.has_clock() {
                if tx.now - table.game.changed_at >= STANDSTILL && is_steady(tx, platform).await? {
                    return table.finish(tx, None, Ending::Abandoned, None).await;
                }
                top_up(tx, &mut table).await?;
            }
        }
        Notice::TimeUp if table.game.kind.tournament().is_some() => {
            return end_on_time(tx, &mut table, None).await;
        }
        Notice::Lost => return end_on_time(tx, &mut table, None).await,
        Notice::TimeUp => table.announce(tx, &wording::time_up(&table.game)).await?,
        _ => {
            let others = reminders::take_others(tx, &table.game).await?;
            reminder = wording::with_other_games(reminder, &others);
            table.tell(tx, mover, reminder.clone()).await?;
        }
    }
    let player = &table.players[mover];
    if player.settings.dm_reminders
        && let Some(direct) =
            play::places::direct(tx, player.id, platform).await?.filter(|place| !place.closed)
    {
        tx.post(direct.id, &reminder).await?;
    }
    Ok(())
}

/// Gives the full time from now to a player whose board has only now arrived.
pub async fn board_arrived_late(store: &Store, number: GameId, place: PlaceId) -> Result<()> {
    let mut tx = store.begin().await?;
    let waits_there = |game: &Game| game.is_running() && game.seats[game.turn()].place == place;
    if let Some(game) = game::lock(&mut tx, number).await?.filter(waits_there) {
        let mut table = Table::seat(&mut tx, game).await?;
        top_up(&mut tx, &mut table).await?;
    }
    tx.commit().await
}

fn check_opponent_is_late(table: &Table, color: Color, now: Time) -> Answer<()> {
    if table.game.turn() == color {
        Err(wording::own_clock(&table.game).into())
    } else if table.game.clock.is_late(now) {
        Ok(())
    } else {
        Err(wording::not_late(&table.game).into())
    }
}

pub(crate) async fn claim(tx: &mut Tx, table: &mut Table, color: Color) -> Answer<()> {
    check_opponent_is_late(table, color, tx.now)?;
    let is_cut_off = is_cut_off(tx, &mut table.game).await?;
    let game = &table.game;
    let platform = tx.place(game.seats[!color].place).await?.platform;
    let seen_at = sql::seen_at(tx, platform).await?;
    if is_cut_off
        || sql::may_have_unread_move(tx, game.number).await?
        || !seen_at.is_some_and(|seen_at| game.clock.is_late(seen_at) && tx.now - seen_at <= OUTAGE)
    {
        return Err(wording::cut_off(game).into());
    }
    let claimant = game.player(color);
    Ok(end_on_time(tx, table, Some(claimant)).await?)
}

async fn end_on_time(tx: &mut Tx, table: &mut Table, claimant: Option<PlayerId>) -> Result<()> {
    let winner = table.game.winner_on_time();
    table.finish(tx, winner, Ending::Timeout, claimant).await
}

pub(crate) async fn give_time(tx: &mut Tx, table: &mut Table, color: Color) -> Answer<()> {
    check_opponent_is_late(table, color, tx.now)?;
    if table.game.kind.tournament().is_some() {
        return Err(wording::no_extensions(&table.game).into());
    }
    top_up(tx, table).await?;
    Ok(table.announce(tx, &wording::more_time(&table.game)).await?)
}

pub(crate) async fn vacation(tx: &mut Tx, caller: &Caller, days: Option<i64>) -> Answer {
    let Some(days) = days else {
        return Ok(wording::vacation(&caller.player.vacation, tx.now).into());
    };
    let mut player = tx.lock_player(caller.player.id).await?;
    // With every game locked, a move that hands over the turn sees the vacation or is seen by it.
    let games = game::lock_running_of(tx, player.id).await?;
    let now = game_time(tx).await?;
    let most = player.vacation.most_days(now);
    if days > most {
        return Err(wording::too_few_days(most).into());
    }
    player.vacation.start(days, now);
    tx.save_player(&player).await?;
    follow_vacation(tx, &player, games, now).await?;
    Ok(wording::vacation(&player.vacation, now).into())
}

/// Stops the player's clocks in these games until they are back, or starts them if they are.
pub(crate) async fn follow_vacation(
    tx: &mut Tx,
    player: &Player,
    games: Vec<Game>,
    now: Time,
) -> Result<()> {
    for mut game in games.into_iter().filter(|game| game.player(game.turn()) == player.id) {
        give_back_so_far(tx, &mut game, now).await?;
        game.clock.pause_until(player.vacation.back_at(now), now);
        game::save(tx, &game).await?;
    }
    Ok(())
}
