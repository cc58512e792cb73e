//! Linking channels, and one person's accounts, across platforms.

pub mod commands;
mod sql;
pub(crate) mod wording;

use chrono::TimeDelta;

use crate::button::Subject;
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, PlaceId, PlayerId, caller};
use crate::message::Audience;
use crate::message::text::lines;
use crate::{clock, game, moderation, rating, tournament};

pub use self::sql::{Code, prune};

const CODE_MINUTES: i64 = 10;

pub async fn issue_code(tx: &mut Tx, caller: &Caller, subject: Subject) -> Answer {
    let channel = match subject {
        Subject::Channel => Some(moderated_channel(caller)?),
        Subject::Account => None,
    };
    let expires_at = tx.now + TimeDelta::minutes(CODE_MINUTES);
    let digits = sql::add_code(
        tx,
        &Code { platform: caller.place.platform, player: caller.player.id, channel, expires_at },
    )
    .await?;
    Ok(wording::code_issued(subject, caller.place.platform, &digits, CODE_MINUTES)
        .reply(Audience::Secret))
}

/// Any use spends the code, even one that fails, since others may have seen it.
pub async fn redeem(tx: &mut Tx, caller: &mut Caller, typed: &str) -> Answer {
    let digits: String = typed
        .to_uppercase()
        .replace('O', "0")
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect();
    let code = sql::take_code(tx, &digits)
        .await?
        .filter(|code| code.expires_at > tx.now)
        .ok_or_else(wording::bad_code)?;
    tx.keep_so_far().await?;
    match code.channel {
        None if caller.is_overheard => Err(wording::overheard().into()),
        _ if code.platform == caller.place.platform => Err(wording::same_platform().into()),
        None => link_accounts(tx, caller, code.player).await,
        Some(there) => link_channels(tx, caller, there).await,
    }
}

/// A link changes the whole club's ratings, so rights in one channel are not enough.
fn check_moderator(caller: &Caller) -> Answer<()> {
    if !caller.is_moderator {
        Err(wording::needs_a_moderator().into())
    } else if !caller.moderates_club()? {
        Err(moderation::wording::only_in_this_channel().into())
    } else {
        Ok(())
    }
}

fn moderated_channel(caller: &Caller) -> Answer<PlaceId> {
    check_moderator(caller)?;
    if !caller.can_host {
        return Err(caller::cannot_post_here().into());
    }
    Ok(caller.place.channel())
}

async fn link_channels(tx: &mut Tx, caller: &Caller, there: PlaceId) -> Answer {
    let here = moderated_channel(caller)?;
    let (host, guest) =
        if caller.place.platform.hosts_links() { (here, there) } else { (there, here) };
    if !sql::link_channels(tx, host, guest).await? {
        return Err(wording::channel_taken().into());
    }
    rebuild_ratings(tx, [host, guest]).await?;
    let news = wording::channels_linked(caller.player.id);
    tx.post(here, &news).await?;
    tx.post(there, &news).await?;
    Ok(news.reply(Audience::Receipt))
}

/// A room's games go with it into a club and out again.
async fn rebuild_ratings(tx: &mut Tx, channels: [PlaceId; 2]) -> store::Result<()> {
    for channel in channels {
        if let Some(club) = tx.place(channel).await?.home_club() {
            rating::rebuild(tx, Some(club)).await?;
        }
    }
    Ok(())
}

async fn link_accounts(tx: &mut Tx, caller: &mut Caller, other: PlayerId) -> Answer {
    let [mut kept, gone] = tx
        .lock_players_fully(caller.player.id, other)
        .await?
        .try_into()
        .map_err(|_| wording::account_taken())?;
    let platforms = tx.platforms_of(kept.id).await?;
    if tx.platforms_of(gone.id).await?.iter().any(|platform| platforms.contains(platform)) {
        return Err(wording::account_taken().into());
    }
    if game::lock_running_of(tx, gone.id).await?.iter().any(|game| game.color_of(kept.id).is_some())
        || tournament::is_shared_by(tx, kept.id, gone.id).await?
    {
        return Err(wording::playing_each_other().into());
    }
    kept.settings.language = kept.settings.language.or(gone.settings.language);
    kept.settings.solves_unnamed |= gone.settings.solves_unnamed;
    let now = clock::game_time(tx).await?;
    let planned_return = kept.vacation.back_at(now).max(gone.vacation.back_at(now));
    kept.vacation.absorb(&gone.vacation, now);
    let clubs = rating::clubs_rating(tx, gone.id).await?;
    sql::merge_players(tx, kept.id, gone.id).await?;
    for club in clubs {
        rating::rebuild(tx, club).await?;
    }
    tx.save_player(&kept).await?;
    let games = game::lock_running_of(tx, kept.id).await?;
    clock::follow_vacation(tx, &kept, games, now).await?;
    let mut reply = wording::accounts_linked();
    if kept.vacation.back_at(now) < planned_return {
        reply.text = lines![reply.text, clock::wording::vacation(&kept.vacation, now).text];
    }
    caller.player = kept;
    Ok(reply.into())
}

pub async fn unlink(tx: &mut Tx, caller: &mut Caller, subject: Subject) -> Answer {
    if subject == Subject::Account {
        let player = caller.player.id;
        let platform = caller.place.platform;
        if tx.platforms_of(player).await?.len() < 2 {
            return Err(wording::not_linked().into());
        }
        if !game::lock_running_of(tx, player).await?.is_empty()
            || !tournament::playing_in(tx, player, None).await?.is_empty()
        {
            return Err(wording::games_running().into());
        }
        let account = tx.account(player, platform).await?.unwrap_or_default();
        tx.sign_out(player).await?;
        sql::split_account(tx, player, platform).await?;
        caller.player = tx.player_for(platform, &account, &caller.player.name).await?;
        return Ok(wording::account_unlinked().into());
    }
    check_moderator(caller)?;
    let here = caller.place.channel();
    let there = tx.place(here).await?.linked.ok_or_else(wording::not_linked)?;
    sql::unlink_channels(tx, here, there).await?;
    rebuild_ratings(tx, [here, there]).await?;
    let news = wording::channels_unlinked(caller.player.id);
    tx.post(here, &news).await?;
    tx.post(there, &news).await?;
    Ok(news.reply(Audience::Receipt))
}
