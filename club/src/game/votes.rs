//! The votes in a club's game against the computer.

use sqlx::{query, query_scalar};

use super::{Game, fetch_games};
use crate::core::store::{Result, Tx};
use crate::core::{PlaceId, PlayerId, Scope, THE_CLUB, Time};

#[derive(Clone, Debug, PartialEq)]
pub enum Ballot {
    /// In its written form.
    Move(String),
    /// Offers a draw, or takes the computer's offer.
    Draw,
    Resign,
}

impl Ballot {
    fn stored(&self) -> &str {
        match self {
            Ballot::Move(text) => text,
            Ballot::Draw => "draw",
            Ballot::Resign => "resign",
        }
    }

    fn read(stored: String) -> Ballot {
        match stored.as_str() {
            "draw" => Ballot::Draw,
            "resign" => Ballot::Resign,
            _ => Ballot::Move(stored),
        }
    }
}

/// Each choice with its votes: the most first, and of two with as many, the one that was proposed first.
pub type Tally = Vec<(Ballot, i64)>;

/// The player who stands for the club. Its only moves are played for it.
pub async fn club_player(tx: &mut Tx) -> Result<PlayerId> {
    let adding = query!(
        r#"INSERT INTO players (name, settings, is_club) SELECT $1, '{"automove": true}', true
           WHERE NOT EXISTS (SELECT FROM players WHERE is_club)"#,
        THE_CLUB,
    );
    adding.execute(tx.db()).await?;
    query_scalar!("SELECT id FROM players WHERE is_club").fetch_one(tx.db()).await
}

/// It replaces the player's earlier vote on this position. Says whether it did count, which it does
/// not if they have sent another since.
pub async fn cast(
    tx: &mut Tx,
    game: &Game,
    player: PlayerId,
    ballot: &Ballot,
    sent_at: Time,
) -> Result<bool> {
    let query = query!(
        "INSERT INTO votes AS own (game_number, ply, player_id, choice, proposal, sent_at)
         VALUES ($1, $2, $3, $4, coalesce(
             (SELECT min(proposal) FROM votes WHERE game_number = $1 AND ply = $2 AND choice = $4), nextval('proposals')), $5)
         ON CONFLICT (game_number, ply, player_id) DO UPDATE SET choice = $4, proposal = excluded.proposal, sent_at = $5
         WHERE own.choice IS NULL OR own.sent_at <= $5",
        game.number.0,
        game.ply,
        player.0,
        ballot.stored(),
        sent_at,
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

/// Lets the player vote on this position from their direct chat.
pub async fn admit(tx: &mut Tx, game: &Game, player: PlayerId) -> Result<()> {
    let query = query!(
        "INSERT INTO votes (game_number, ply, player_id, sent_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        game.number.0,
        game.ply,
        player.0,
        tx.now,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Whether they were in the club when they last looked at this position from it.
pub async fn is_admitted(tx: &mut Tx, game: &Game, player: PlayerId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM votes WHERE game_number = $1 AND ply = $2 AND player_id = $3) AS "is_admitted!""#,
        game.number.0,
        game.ply,
        player.0,
    );
    query.fetch_one(tx.db()).await
}

pub async fn has_taken_part(tx: &mut Tx, game: &Game, player: PlayerId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM votes WHERE game_number = $1 AND player_id = $2) AS "has!""#,
        game.number.0,
        player.0
    );
    query.fetch_one(tx.db()).await
}

/// Whether a linked channel may hold votes that the bot has yet to read, or that an outage has kept back.
pub async fn may_be_unread(tx: &mut Tx, channel: PlaceId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT linked_id IS NOT NULL AND NOT has_come(app_now() - interval '30 seconds', id) AS "may_be!"
           FROM places WHERE id = $1"#,
        channel.0,
    );
    query.fetch_one(tx.db()).await
}

/// Drops the answers to voters that have yet to go out here, so that the next board does not wait behind a crowd's.
pub async fn drop_receipts(tx: &mut Tx, game: &Game, channel: PlaceId) -> Result<()> {
    let query = query!(
        "DELETE FROM outbox WHERE place_id = $1 AND state = 'pending' AND game_number = $2 AND answered_player IS NOT NULL",
        channel.0,
        game.number.0,
    );
    query.execute(tx.db()).await.map(drop)
}

pub async fn tally(tx: &mut Tx, game: &Game, ply: i32) -> Result<Tally> {
    let query = query!(
        r#"SELECT choice AS "choice!", count(*) AS "votes!" FROM votes
           WHERE game_number = $1 AND ply = $2 AND choice IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, min(proposal)"#,
        game.number.0,
        ply,
    );
    query.map(|row| (Ballot::read(row.choice), row.votes)).fetch_all(tx.db()).await
}

/// Each player's vote on the present position. Only that player may be shown it.
pub async fn present(tx: &mut Tx, game: &Game) -> Result<Vec<(PlayerId, Ballot)>> {
    let query = query!(
        r#"SELECT player_id, choice AS "choice!" FROM votes WHERE game_number = $1 AND ply = $2 AND choice IS NOT NULL"#,
        game.number.0,
        game.ply,
    );
    query.map(|row| (row.player_id, Ballot::read(row.choice))).fetch_all(tx.db()).await
}

/// The last position that was voted on, by the half-moves before it.
pub async fn last_ply(tx: &mut Tx, game: &Game) -> Result<Option<i32>> {
    let query = query_scalar!(
        "SELECT max(ply) FROM votes WHERE game_number = $1 AND choice IS NOT NULL",
        game.number.0
    );
    query.fetch_one(tx.db()).await
}

/// Whether at least `fewest` people voted on the last two moves, and all of them have voted on this one.
pub async fn have_regulars_voted(tx: &mut Tx, game: &Game, fewest: i64) -> Result<bool> {
    let query = query_scalar!(
        r#"WITH last AS (SELECT max(ply) AS ply FROM votes WHERE game_number = $1 AND ply < $2 AND choice IS NOT NULL),
           regulars AS NOT MATERIALIZED (
               SELECT player_id FROM votes WHERE game_number = $1 AND ply < $2 AND choice IS NOT NULL AND ply >= coalesce(
                   (SELECT max(ply) FROM votes WHERE game_number = $1 AND ply < (TABLE last) AND choice IS NOT NULL), 0))
           SELECT CASE WHEN EXISTS (SELECT FROM regulars WHERE (
                           SELECT choice FROM votes WHERE (game_number, ply, player_id) = ($1, $2, regulars.player_id)) IS NULL)
                       THEN false ELSE (SELECT count(DISTINCT player_id) >= $3 FROM regulars) END AS "have_voted!""#,
        game.number.0,
        game.ply,
        fewest,
    );
    query.fetch_one(tx.db()).await
}

/// Those who voted for a draw that was turned down may vote again.
pub async fn withdraw_draws(tx: &mut Tx, game: &Game) -> Result<()> {
    let query = query!(
        "UPDATE votes SET choice = NULL, proposal = NULL WHERE game_number = $1 AND ply = $2 AND choice = $3",
        game.number.0,
        game.ply,
        Ballot::Draw.stored(),
    );
    query.execute(tx.db()).await.map(drop)
}

/// All who have voted in the game, the keenest first.
pub async fn voters(tx: &mut Tx, game: &Game) -> Result<Vec<PlayerId>> {
    let query = query_scalar!(
        "SELECT player_id FROM votes WHERE game_number = $1 AND choice IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC, min(sent_at)",
        game.number.0,
    );
    query.fetch_all(tx.db()).await
}

/// The game by vote that is running in a channel, or in the one linked with it.
pub async fn running_in(tx: &mut Tx, channel: PlaceId) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE origin = 'vote' AND ended_at IS NULL
             AND white_place_id IN ($1, (SELECT linked_id FROM places WHERE id = $1)) ORDER BY number",
        channel.0,
    )
}

/// The games in which the player can vote from here.
pub async fn open_to(tx: &mut Tx, scope: Scope) -> Result<Vec<Game>> {
    if scope.club.is_some() {
        return running_in(tx, scope.channel).await;
    }
    fetch_games!(
        tx,
        "WHERE ended_at IS NULL AND (number, ply) IN (SELECT game_number, ply FROM votes WHERE player_id = $1) ORDER BY number",
        scope.player.0,
    )
}

/// The running games by vote that these people have voted in, or whose club they have played in or signed in from.
pub async fn running_near(tx: &mut Tx, players: &[PlayerId]) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE origin = 'vote' AND ended_at IS NULL AND club_id = ANY(ARRAY(
             SELECT known.club_id FROM players, LATERAL (
                 SELECT club_id FROM games WHERE white_id = players.id OR black_id = players.id
                 UNION SELECT club_id FROM sign_ins JOIN places ON places.id = place_id WHERE player_id = players.id
                 UNION SELECT club_id FROM votes JOIN games ON number = game_number WHERE player_id = players.id) known
             WHERE players.id = ANY($1) AND players.level IS NULL AND NOT is_club))",
        players as _,
    )
}
