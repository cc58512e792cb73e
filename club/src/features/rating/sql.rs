//! Ratings, and counting the results of a club's games between people. A rating with no club is the pool's.

use chaughts_rules::{Color, Layout};
use sqlx::{query, query_as, query_scalar};

use super::{HeadToHead, Ranked, Rating, SideTally, Tally};
use crate::core::store::{Result, Tx, columns};
use crate::core::{ClubId, GameId, PlayerId};
use crate::message::words::layout_of;

pub struct RatedGame {
    pub layout: Layout,
    pub players: [PlayerId; 2],
    pub winner: Option<Color>,
}

struct TallyRow {
    variant: String,
    start: String,
    side: String,
    wins: i64,
    draws: i64,
    losses: i64,
}

impl TallyRow {
    fn read(self) -> Result<SideTally> {
        Ok(SideTally {
            layout: layout(&self.variant, &self.start)?,
            color: columns::color(Some(&self.side)).unwrap_or(Color::White),
            tally: Tally { wins: self.wins, draws: self.draws, losses: self.losses },
        })
    }
}

fn layout(variant: &str, start: &str) -> Result<Layout> {
    Ok(layout_of(&columns::position(columns::variant(variant)?, start)?))
}

/// Gives a game its turn in the ratings, and says whether it had none yet.
pub async fn mark_rated(tx: &mut Tx, game: GameId) -> Result<bool> {
    let query = query!(
        "UPDATE games SET rating_order = nextval('rating_order') WHERE number = $1 AND rating_order IS NULL",
        game.0,
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

pub async fn save_change(
    tx: &mut Tx,
    game: GameId,
    before: [f32; 2],
    after: [f32; 2],
) -> Result<()> {
    let query = query!(
        "UPDATE games SET ratings_before = $2, ratings_after = $3 WHERE number = $1",
        game.0,
        &before[..],
        &after[..]
    );
    query.execute(tx.db()).await.map(drop)
}

/// For a game whose result has been overruled.
pub async fn clear_change(tx: &mut Tx, game: GameId) -> Result<()> {
    let query = query!(
        "UPDATE games SET ratings_before = NULL, ratings_after = NULL WHERE number = $1",
        game.0
    );
    query.execute(tx.db()).await.map(drop)
}

/// A side's rating before and after a game, if that was rated.
pub async fn change_in(tx: &mut Tx, game: GameId, color: Color) -> Result<Option<(f32, f32)>> {
    let query = query!(
        "SELECT ratings_before[$2] AS before, ratings_after[$2] AS after FROM games WHERE number = $1",
        game.0,
        color as i32 + 1,
    );
    let row = query.fetch_one(tx.db()).await?;
    Ok(row.before.zip(row.after))
}

/// Taken before any change to them, so that the changes have one order.
pub async fn lock_ratings(tx: &mut Tx, club: Option<ClubId>) -> Result<()> {
    match club {
        Some(club) => tx.lock_club(club).await,
        None => tx.lock_named("pool ratings").await,
    }
}

/// In the order of the games.
pub async fn ratings_of(
    tx: &mut Tx,
    club: Option<ClubId>,
    player: PlayerId,
) -> Result<Vec<(Layout, Rating)>> {
    let query = query!(
        "SELECT variant, rating, deviation, volatility, history FROM ratings
         WHERE player_id = $2 AND club_id IS NOT DISTINCT FROM $1",
        club as _,
        player.0,
    );
    let rows = query.fetch_all(tx.db()).await?;
    let of_layout = |layout: Layout| {
        let row = rows.iter().find(|row| row.variant == layout.id())?;
        let history = row.history.clone();
        Some((
            layout,
            Rating {
                rating: row.rating,
                deviation: row.deviation,
                volatility: row.volatility,
                history,
            },
        ))
    };
    Ok(Layout::all().filter_map(of_layout).collect())
}

pub async fn rating(
    tx: &mut Tx,
    club: Option<ClubId>,
    layout: Layout,
    player: PlayerId,
) -> Result<Option<Rating>> {
    let query = query_as!(
        Rating,
        "SELECT rating, deviation, volatility, history FROM ratings
         WHERE coalesce(club_id, 0) = coalesce($1::bigint, 0) AND variant = $2 AND player_id = $3",
        club as _,
        layout.id(),
        player.0,
    );
    query.fetch_optional(tx.db()).await
}

pub async fn save_rating(
    tx: &mut Tx,
    club: Option<ClubId>,
    layout: Layout,
    player: PlayerId,
    rating: &Rating,
) -> Result<()> {
    let query = query!(
        "INSERT INTO ratings (club_id, variant, player_id, rating, deviation, volatility, history)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (coalesce(club_id, 0), variant, player_id)
         DO UPDATE SET rating = $4, deviation = $5, volatility = $6, history = $7",
        club as _,
        layout.id(),
        player.0,
        rating.rating,
        rating.deviation,
        rating.volatility,
        &rating.history,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Deletes a club's ratings, and returns the games that they rest on, in order.
/// Two accounts that were linked after playing each other have no rated game between them.
pub async fn reset_ratings(tx: &mut Tx, club: Option<ClubId>) -> Result<Vec<RatedGame>> {
    let query = query!(
        "WITH cleared AS (DELETE FROM ratings WHERE coalesce(club_id, 0) = coalesce($1::bigint, 0))
         SELECT variant, start_fen, white_id, black_id, winner FROM games
         WHERE (club_id = $1 OR $1 IS NULL AND origin = 'pool') AND ended_at IS NOT NULL AND rating_order IS NOT NULL
             AND ending <> 'annulled' AND white_id <> black_id
         ORDER BY rating_order", club as _,
    );
    let games = query.try_map(|row| {
        Ok(RatedGame {
            layout: layout(&row.variant, &row.start_fen)?,
            players: [row.white_id, row.black_id],
            winner: columns::color(row.winner.as_deref()),
        })
    });
    games.fetch_all(tx.db()).await
}

pub async fn clubs_rating(tx: &mut Tx, player: PlayerId) -> Result<Vec<Option<ClubId>>> {
    let query = query_scalar!(
        "SELECT DISTINCT club_id FROM ratings WHERE player_id = $1 ORDER BY 1",
        player.0
    );
    query.fetch_all(tx.db()).await
}

/// Forgotten players, who have no account, are left out.
pub async fn leaderboard(
    tx: &mut Tx,
    club: ClubId,
    layout: Layout,
    most: i64,
) -> Result<Vec<Ranked>> {
    let query = query!(
        "SELECT player_id, rating, deviation, volatility, history FROM ratings
         WHERE club_id = $1 AND variant = $2 AND EXISTS (SELECT FROM accounts WHERE player_id = ratings.player_id)
         ORDER BY rating DESC LIMIT $3",
        club.0, layout.id(), most,
    );
    let ranked = query.map(|row| Ranked {
        player: row.player_id,
        rating: Rating {
            rating: row.rating,
            deviation: row.deviation,
            volatility: row.volatility,
            history: row.history,
        },
    });
    ranked.fetch_all(tx.db()).await
}

pub async fn record_of(tx: &mut Tx, club: ClubId, player: PlayerId) -> Result<Vec<SideTally>> {
    let query = query_as!(
        TallyRow,
        r#"SELECT variant AS "variant!", start_fen AS "start!", side AS "side!",
                  sum(win) AS "wins!", sum(draw) AS "draws!", sum(loss) AS "losses!"
           FROM results WHERE club_id = $1 AND player_id = $2 GROUP BY 1, 2, 3"#,
        club.0,
        player.0,
    );
    query.try_map(TallyRow::read).fetch_all(tx.db()).await
}

/// Against `first`, if they have met, and then against the most frequent opponents.
pub async fn head_to_head(
    tx: &mut Tx,
    club: ClubId,
    player: PlayerId,
    first: PlayerId,
    most: i64,
) -> Result<Vec<HeadToHead>> {
    let query = query!(
        r#"SELECT opponent_id AS "opponent!: PlayerId", sum(win) AS "wins!", sum(draw) AS "draws!", sum(loss) AS "losses!"
           FROM results WHERE club_id = $1 AND player_id = $2
           GROUP BY 1 ORDER BY opponent_id <> $3, count(*) DESC, 1 LIMIT $4"#,
        club.0,
        player.0,
        first.0,
        most,
    );
    let tallies = query.map(|row| HeadToHead {
        opponent: row.opponent,
        tally: Tally { wins: row.wins, draws: row.draws, losses: row.losses },
    });
    tallies.fetch_all(tx.db()).await
}

/// White's results in the club's games from a layout's start.
pub async fn army_results(tx: &mut Tx, club: ClubId) -> Result<Vec<SideTally>> {
    let starts: Vec<_> = Layout::all().map(|layout| layout.start().to_string()).collect();
    let query = query_as!(
        TallyRow,
        r#"SELECT variant AS "variant!", start_fen AS "start!", side AS "side!",
                  sum(win) AS "wins!", sum(draw) AS "draws!", sum(loss) AS "losses!"
           FROM results WHERE club_id = $1 AND side = 'white' AND start_fen = ANY($2) GROUP BY 1, 2, 3"#,
        club.0,
        &starts[..],
    );
    query.try_map(TallyRow::read).fetch_all(tx.db()).await
}
