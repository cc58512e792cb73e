//! What a player can look up outside any one game.

pub(crate) mod commands;
mod sql;
pub(crate) mod wording;

use chaughts_rules::{Color, Layout};

use self::wording::{GAMES_PER_PAGE, Overview};
use crate::challenge::{self, Challenge};
use crate::core::command::{Shelf, Who};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Span};
use crate::game;
use crate::{guide, membership, rating, tournament};

const FINISHED_SHOWN: i64 = 3;

pub async fn games(tx: &mut Tx, caller: &Caller, page: usize) -> Answer {
    let player = caller.player.id;
    let mut games = game::running(tx, caller.scope(), false).await?;
    games.sort_by_key(|game| (!game.waits_for(player), game.clock.deadline));
    let pages = games.len().div_ceil(GAMES_PER_PAGE).max(1);
    let page = page.min(pages - 1);
    let mut running = Vec::new();
    for game in games.into_iter().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE) {
        let place =
            tx.place(game.seats[game.color_of(player).unwrap_or(Color::White)].place).await?;
        running.push((game, place));
    }
    let mut challenges = challenge::open_challenges(tx, caller.scope()).await?;
    let is_own = |challenge: &Challenge| {
        challenge.challenger == player || challenge.terms.opponent.is_some()
    };
    if caller.is_browser
        && !challenges.iter().all(is_own)
        && !caller.may_view(tx, caller.place.channel()).await?
    {
        challenges.retain(is_own);
    }
    let finished = game::finished(tx, caller.scope(), FINISHED_SHOWN).await?;
    let (now, has_club) = (tx.now, caller.place.club.is_some());
    let mut overview = wording::overview(&Overview {
        player,
        running,
        page,
        pages,
        challenges,
        finished,
        now,
        has_club,
        back_at: caller.player.vacation.until(now),
    });
    overview.text.0.push(Span::Page("/".into()));
    Ok(overview.into())
}

pub async fn list(tx: &mut Tx, caller: &Caller, shelf: Shelf, page: usize) -> Answer {
    if shelf == Shelf::Running(caller.player.id) {
        return games(tx, caller, page).await;
    }
    // One more than a page tells whether another follows.
    let (skip, most) = (page * GAMES_PER_PAGE, GAMES_PER_PAGE + 1);
    let games = if shelf == Shelf::Finished(caller.player.id) {
        game::finished(tx, caller.scope(), (skip + most) as i64)
            .await?
            .into_iter()
            .skip(skip)
            .collect()
    } else {
        let (club, mut visible) = (caller.club()?, Vec::new());
        for channel in sql::channels(tx, club, shelf).await? {
            if caller.may_view(tx, channel).await? {
                visible.push(channel);
            }
        }
        sql::games(tx, club, shelf, &visible, skip as i64, most as i64).await?
    };
    Ok(wording::list(shelf, &games, page, tx.now).into())
}

pub async fn profile(tx: &mut Tx, caller: &Caller, who: Option<&Who>) -> Answer {
    let club = caller.club()?;
    let player = match who {
        Some(who) => membership::find_player(tx, caller, who).await?,
        None => caller.player.id,
    };
    let mut profile = rating::profile(tx, caller, player).await?;
    profile.text.0.extend(tournament::record_of(tx, club, player).await?.0);
    Ok(profile.into())
}

pub async fn rules(tx: &mut Tx, caller: &Caller, layout: Option<Layout>, page: usize) -> Answer {
    let layout = match (layout, caller.place.game) {
        (None, Some(number)) => game::get(tx, number).await?.map(|game| game.layout()),
        _ => layout,
    };
    Ok(layout.map_or_else(guide::contents, |layout| guide::page(layout, page)).into())
}
