//! A channel's week, in one post. It tells only of what the channel's own readers can see.

mod sql;
pub mod wording;

pub use self::sql::due_in;
use crate::challenge::{self, Challenge};
use crate::core::store::{Result, Store, Tx};
use crate::core::{PlaceId, Platform, PlayerId, Time};
use crate::game::{self, Game};
use crate::membership;
use crate::message::PlayedMove;
use crate::tournament::{self, Tournament};

const CLIMBERS: i64 = 3;

pub struct Week {
    pub moves: i64,
    /// The latest last.
    pub finished: Vec<Game>,
    /// The move that took the most pieces, if it took more than one.
    pub chain: Option<(Game, PlayedMove)>,
    /// Each with the points of rating that they have gained.
    pub climbers: Vec<(PlayerId, f32)>,
    /// Those that anyone may accept.
    pub challenges: Vec<Challenge>,
    pub next_event: Option<Tournament>,
}

/// The weeks of an outage are not made up for.
pub async fn tick(store: &Store, platform: Platform) -> Result<()> {
    loop {
        let mut tx = store.begin().await?;
        let Some((channel, since)) = sql::take_due(&mut tx, platform).await? else {
            return tx.commit_quietly().await;
        };
        let games = sql::games_since(&mut tx, channel, since).await?;
        if games.is_empty() {
            sql::rest(&mut tx, channel).await?;
        } else if membership::settings_of(&mut tx, channel).await?.posts_digest
            && !tx.place(channel).await?.closed
        {
            let week = week(&mut tx, channel, games, since).await?;
            if week.moves > 0 {
                tx.post(channel, &wording::digest(&week)).await?;
            }
        }
        tx.commit().await?;
    }
}

async fn week(tx: &mut Tx, channel: PlaceId, games: Vec<Game>, since: Time) -> Result<Week> {
    let numbers: Vec<i64> = games.iter().map(|game| game.number.0).collect();
    let mut chain = None;
    if let Some((number, ply)) = sql::longest_chain(tx, &numbers, since).await?
        && let Some(game) = games.iter().find(|game| game.number == number)
    {
        let played = game::last_move(tx, &Game { ply, ..game.clone() }).await?;
        chain = played.map(|played| (game.clone(), played));
    }
    Ok(Week {
        moves: sql::count_moves(tx, &numbers, since).await?,
        finished: games.into_iter().filter(|game| !game.is_running()).collect(),
        chain,
        climbers: sql::climbers(tx, &numbers, CLIMBERS).await?,
        challenges: challenge::open_to_anyone(tx, channel).await?,
        next_event: tournament::view::next_in(tx, channel).await?,
    })
}
