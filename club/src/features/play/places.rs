//! Keeping each game somewhere that the bot can post.

use chaughts_rules::Color;

use super::table::Table;
use super::wording::{self, board};
use crate::core::store::{Result, Store, Tx};
use crate::core::{Answer, Caller, Pending, Place, PlaceId, PlaceKind, Platform, PlayerId, caller};
use crate::game::{self, Game, Seat};
use crate::membership;

pub(crate) async fn direct(
    tx: &mut Tx,
    player: PlayerId,
    platform: Platform,
) -> Result<Option<Place>> {
    match tx.account(player, platform).await? {
        Some(account) => tx.place_for(platform, None, &account).await.map(Some),
        None => Ok(None),
    }
}

/// When a player acts from another channel, the game goes on there if its own place is lost, even
/// if their command is then refused.
pub(crate) async fn keep_reachable(
    tx: &mut Tx,
    caller: &Caller,
    game: &mut Game,
    color: Color,
) -> Result<()> {
    let seat = game.seats[color].place;
    if !caller.can_host || seat == caller.place.id {
        return Ok(());
    }
    let own = tx.place(seat).await?;
    let here = caller.place.channel();
    if own.channel() != here
        && own.platform == caller.place.platform
        && !game.kind.is_between_clubs()
    {
        game.spare_place = Some(here);
    }
    if own.closed
        && may_carry_on_here(caller, game, &own)
        && is_welcome_here(tx, caller, game).await?
        && let Some(locked) = game::lock(tx, game.number).await?
    {
        *game = locked;
        relocate(tx, game, seat, here).await?;
        tx.keep_so_far().await?;
    }
    Ok(())
}

/// Whether all who sit at a lost place may be moved to the caller's. Nobody is taken to a stranger's club.
fn may_carry_on_here(caller: &Caller, game: &Game, lost: &Place) -> bool {
    let is_shared = game.seats.0.iter().all(|seat| seat.place == lost.id);
    let moves_a_stranger =
        game.kind.is_between_clubs() && is_shared && lost.club != caller.place.club;
    lost.platform == caller.place.platform && !moves_a_stranger
}

/// A game between clubs cannot be brought into one that has barred its player, or keeps out of the pool.
async fn is_welcome_here(tx: &mut Tx, caller: &Caller, game: &Game) -> Result<bool> {
    if !game.kind.is_between_clubs() {
        return Ok(true);
    }
    let here = tx.place(caller.place.channel()).await?;
    if membership::is_barred(tx, &here, caller.player.id).await? {
        return Ok(false);
    }
    Ok(!game.kind.is_pool() || membership::is_in_pool(tx, here.id).await?)
}

pub(crate) async fn sit_here(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    color: Color,
) -> Answer<()> {
    if !caller.can_host && caller.place.club.is_some() {
        return Err(caller::cannot_post_here().into());
    }
    if !is_welcome_here(tx, caller, &table.game).await? {
        return Err(game::words::note(&table.game, say!("game-not-welcome-here")).into());
    }
    // Another game's thread would make a bare move there mean that game.
    let is_foreign = caller.place.game.is_some_and(|number| number != table.game.number);
    let here = if is_foreign { caller.place.channel() } else { caller.place.id };
    let old = tx.place(table.game.seats[color].place).await?;
    if old.closed && caller.can_host && may_carry_on_here(caller, &table.game, &old) {
        return Ok(relocate(tx, &mut table.game, old.id, here).await?);
    }
    table.game.seats[color].place = here;
    game::save(tx, &table.game).await?;
    let last = game::last_move(tx, &table.game).await?;
    let board = board::board(&table.game, wording::moved_here(), last.as_slice());
    let mut board = board.pinging(|_| false);
    board.envelope.is_asked_for = true;
    Ok(table.tell(tx, color, board).await?)
}

/// The game's own place, for whoever sits at `seat`, unless that is in the game's own channel.
async fn home(tx: &mut Tx, game: &Game, seat: PlaceId) -> Result<Option<Place>> {
    let seat = tx.place(seat).await?;
    // The other thread of a game between clubs is the opponent's, so each player's home is their direct chat.
    if game.kind.is_between_clubs() {
        let seated: Vec<&Seat> = game.seats.0.iter().filter(|it| it.place == seat.id).collect();
        return match seated[..] {
            [only] if seat.kind != PlaceKind::Direct => {
                direct(tx, only.player, seat.platform).await
            }
            _ => Ok(None),
        };
    }
    let threads = tx.threads_of(game.number).await?;
    if threads.iter().any(|thread| thread.channel() == seat.channel()) {
        return Ok(None);
    }
    match threads.iter().find(|thread| thread.platform == seat.platform).or(threads.first()) {
        Some(thread) if thread.closed => tx.place(thread.channel()).await.map(Some),
        thread => Ok(thread.cloned()),
    }
}

/// Brings a game back from a place that a player chose, and says whether it was one.
pub(crate) async fn send_home(tx: &mut Tx, game: &mut Game, seat: PlaceId) -> Result<bool> {
    let Some(home) = home(tx, game, seat).await? else { return Ok(false) };
    relocate(tx, game, seat, home.id).await.map(|()| true)
}

async fn send_all_home(tx: &mut Tx, place: PlaceId) -> Result<()> {
    for mut game in game::lock_seated_at(tx, place).await? {
        send_home(tx, &mut game, place).await?;
    }
    Ok(())
}

/// Handles a place that keeps failing: the games that players have moved there go back.
pub async fn give_up_guests(store: &Store, place: PlaceId) -> Result<()> {
    let mut tx = store.begin().await?;
    send_all_home(&mut tx, place).await?;
    tx.commit().await
}

async fn relocate(tx: &mut Tx, game: &mut Game, from: PlaceId, to: PlaceId) -> Result<()> {
    reseat(tx, game, from, to).await?;
    tx.forward_posts(from, to, Some(game.number)).await?;
    tx.post(to, &wording::place_lost(game)).await
}

pub(crate) async fn reseat(tx: &mut Tx, game: &mut Game, from: PlaceId, to: PlaceId) -> Result<()> {
    for seat in game.seats.0.iter_mut().filter(|seat| seat.place == from) {
        seat.place = to;
    }
    game::save(tx, game).await
}

/// Closes a thread. Its games and waiting posts go to `heir`.
pub(crate) async fn fold(tx: &mut Tx, thread: PlaceId, heir: PlaceId) -> Result<()> {
    for mut game in game::lock_seated_at(tx, thread).await? {
        reseat(tx, &mut game, thread, heir).await?;
    }
    tx.set_closed(thread, true).await?;
    tx.forward_posts(thread, heir, None).await
}

/// Records the platform's id for a new thread. With none, its game stays in the channel.
pub async fn thread_opened(
    store: &Store,
    thread: PlaceId,
    external_id: Option<&str>,
) -> Result<()> {
    let mut tx = store.begin().await?;
    let place = tx.place(thread).await?;
    match external_id {
        _ if place.external_id.is_some() => {}
        None => fold(&mut tx, thread, place.channel()).await?,
        Some(id) => match tx.find_place(place.platform, id).await? {
            // Someone gave a command there before the thread was recorded.
            Some(known) => fold(&mut tx, thread, known.id).await?,
            None => tx.set_external_id(thread, id).await?,
        },
    }
    tx.commit().await
}

/// Sets aside a post that the platform refuses for good, and pings its reader in its place.
pub async fn skip_post(store: &Store, place: PlaceId, post: &Pending) -> Result<()> {
    if let Some(thread) = post.opens {
        thread_opened(store, thread, None).await?;
    }
    let mut tx = store.begin().await?;
    tx.set_posts_aside(place, Some(post.id)).await?;
    if let Some(stand_in) = wording::could_not_post(&post.message) {
        tx.post(place, &stand_in).await?;
    }
    tx.commit().await
}

/// Handles a place that the platform refuses for good. A channel's posts wait until it opens
/// again or their game is picked up elsewhere.
pub async fn lose(store: &Store, place: &Place) -> Result<()> {
    let mut tx = store.begin().await?;
    match place.kind {
        PlaceKind::Direct => {
            send_all_home(&mut tx, place.id).await?;
            tx.set_posts_aside(place.id, None).await?;
            tx.set_closed(place.id, true).await?;
        }
        PlaceKind::Thread => {
            fold(&mut tx, place.id, place.channel()).await?;
            if tx.place(place.channel()).await?.closed {
                close_channel(&mut tx, place.channel()).await?;
            }
        }
        PlaceKind::Channel => close_channel(&mut tx, place.id).await?,
    }
    tx.commit().await
}

async fn close_channel(tx: &mut Tx, channel: PlaceId) -> Result<()> {
    for thread in tx.unopened_threads(channel).await? {
        fold(tx, thread, channel).await?;
    }
    for mut game in game::lock_seated_at(tx, channel).await? {
        let refuge = match home(tx, &game, channel).await? {
            Some(home) if !home.closed => Some(home.id),
            home => {
                let spare = game.spare_place.take().filter(|&spare| spare != channel);
                spare.or(home.map(|home| home.id))
            }
        };
        if let Some(refuge) = refuge {
            relocate(tx, &mut game, channel, refuge).await?;
        }
    }
    tx.set_closed(channel, true).await
}
