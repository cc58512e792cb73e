//! Lists of games and challenges, and a player's record.

use super::sql;
use crate::button::Listing;
use crate::challenge::{self, Challenge};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, PlayerId, Time};
use crate::game::{self, Game};
use crate::{rating, tournament};

const FINISHED_SHOWN: i64 = 3;

pub struct MyGames {
    /// Those that wait for the player come first, and then the most urgent.
    pub running: Vec<Game>,
    pub challenges: Vec<Challenge>,
    /// The last few.
    pub finished: Vec<Game>,
    pub now: Time,
}

pub struct GameList {
    /// Has one more than a page if another page follows.
    pub games: Vec<Game>,
    pub now: Time,
}

pub struct Profile {
    pub results: rating::Results,
    pub tournaments: tournament::view::Record,
}

pub async fn my_games(tx: &mut Tx, caller: &Caller) -> Answer<MyGames> {
    let player = caller.player.id;
    let mut running = game::running(tx, caller.scope(), false).await?;
    running.sort_by_key(|game| game.urgency_for(player));
    let mut challenges = challenge::open_challenges(tx, caller.scope()).await?;
    let is_own = |challenge: &Challenge| {
        challenge.challenger == player || challenge.terms.opponent.is_some()
    };
    if !challenges.iter().all(is_own) && !caller.may_view(tx, caller.place.channel()).await? {
        challenges.retain(is_own);
    }
    let finished = game::finished(tx, caller.scope(), FINISHED_SHOWN).await?;
    Ok(MyGames { running, challenges, finished, now: tx.now })
}

pub async fn list(
    tx: &mut Tx,
    caller: &Caller,
    listing: Listing,
    page: usize,
    per_page: usize,
) -> Answer<GameList> {
    let skip = page * per_page;
    let most = per_page + 1;
    if listing == Listing::Finished(caller.player.id) {
        let own = game::finished(tx, caller.scope(), (skip + most) as i64).await?;
        return Ok(GameList { games: own.into_iter().skip(skip).collect(), now: tx.now });
    }
    let club = caller.club()?;
    let mut visible = Vec::new();
    for channel in sql::channels(tx, club, listing).await? {
        if caller.may_view(tx, channel).await? {
            visible.push(channel);
        }
    }
    let games = sql::games(tx, club, listing, &visible, skip as i64, most as i64).await?;
    Ok(GameList { games, now: tx.now })
}

pub async fn profile(tx: &mut Tx, caller: &Caller, player: PlayerId) -> Answer<Profile> {
    Ok(Profile {
        results: rating::results_of(tx, caller, player).await?,
        tournaments: tournament::view::record_of(tx, caller.club()?, player).await?,
    })
}
