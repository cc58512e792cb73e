use chaughts_rules::{ByColor, Color, Variant};
use sqlx::types::Json;
use sqlx::{query, query_scalar};

use super::{Clock, Ending, Game, GameKind, GameResult, Lines, Offer, Seat};
use crate::core::store::columns::{self, color_name};
use crate::core::store::{Result, Tx, json};
use crate::core::{ClubId, GameId, Pace, PlaceId, PlayerId, Scope, Time, TournamentId};

pub struct GameRow {
    pub number: GameId,
    pub club_id: Option<ClubId>,
    pub variant: String,
    pub start_fen: String,
    pub fen: String,
    pub ply: i32,
    pub revision: i32,
    pub changed_at: Time,
    pub white_id: PlayerId,
    pub black_id: PlayerId,
    pub white_place_id: PlaceId,
    pub black_place_id: PlaceId,
    pub spare_place_id: Option<PlaceId>,
    pub offers: Json<Vec<Offer>>,
    pub conditional_lines: Json<ByColor<Lines>>,
    pub days_per_move: Option<i16>,
    pub running_since: Time,
    pub deadline: Time,
    pub noticed_at: Time,
    pub rated: bool,
    pub level: Option<i16>,
    pub tournament_number: Option<TournamentId>,
    pub started_at: Time,
    pub ended_at: Option<Time>,
    pub ending: Option<Ending>,
    pub winner: Option<String>,
    pub promotions: String,
    pub origin: Option<String>,
    pub is_computer_white: Option<bool>,
}

impl GameRow {
    pub fn read(self) -> Result<Game> {
        let variant = columns::variant(&self.variant)?;
        let rated = self.rated;
        let computer =
            if self.is_computer_white == Some(true) { Color::White } else { Color::Black };
        let winner = columns::color(self.winner.as_deref());
        Ok(Game {
            number: self.number,
            club: self.club_id,
            start: columns::position(variant, &self.start_fen)?,
            position: columns::position(variant, &self.fen)?,
            promotions: self.promotions,
            ply: self.ply,
            revision: self.revision,
            changed_at: self.changed_at,
            seats: ByColor([
                Seat { player: self.white_id, place: self.white_place_id },
                Seat { player: self.black_id, place: self.black_place_id },
            ]),
            spare_place: self.spare_place_id,
            offers: self.offers.0,
            lines: self.conditional_lines.0,
            clock: Clock {
                pace: Pace::from_column(self.days_per_move),
                running_since: self.running_since,
                deadline: self.deadline,
                noticed_at: self.noticed_at,
            },
            kind: match (self.level, self.tournament_number, self.origin.as_deref()) {
                (Some(level), _, Some(_)) => GameKind::Vote { level, computer },
                (Some(level), _, None) => GameKind::Practice { level, computer },
                (None, Some(number), _) => GameKind::Tournament { number, rated },
                (None, None, Some("pool")) => GameKind::Pool,
                (None, None, Some(_)) => GameKind::Invitation,
                (None, None, None) => GameKind::Challenge { rated },
            },
            started_at: self.started_at,
            ended_at: self.ended_at,
            result: self.ending.map(|ending| GameResult { winner, ending }),
        })
    }
}

/// Fetches the games that the rest of a query, after `FROM games`, picks.
macro_rules! fetch_games {
    ($tx:expr, $rest:literal, $($argument:tt)*) => {
        sqlx::query_as!(
            $crate::game::GameRow,
            "SELECT number, club_id, variant, start_fen, fen, ply, revision, changed_at, white_id, black_id,
                    white_place_id, black_place_id, spare_place_id, offers, conditional_lines, days_per_move,
                    running_since, deadline, noticed_at, rated, level, tournament_number, started_at, ended_at,
                    ending, winner, promotions, origin,
 (SELECT players.level IS NOT NULL FROM players
                              WHERE games.level IS NOT NULL AND players.id = white_id) AS is_computer_white
             FROM games " + $rest,
            $($argument)*
        )
        .try_map($crate::game::GameRow::read)
        .fetch_all($tx.db())
        .await
    };
}
pub(crate) use fetch_games;

/// Stores a game that has no move yet.
pub async fn add(tx: &mut Tx, game: &Game) -> Result<()> {
    let [white, black] = game.seats.0;
    let origin = match game.kind {
        GameKind::Pool => Some("pool"),
        GameKind::Invitation => Some("invitation"),
        GameKind::Vote { .. } => Some("vote"),
        _ => None,
    };
    let query = query!(
        "INSERT INTO games (
             number, club_id, variant, start_fen, fen, ply, revision, changed_at, white_id, black_id, white_place_id,
             black_place_id, offers, conditional_lines, days_per_move, running_since, deadline, noticed_at,
             next_notice_at, rated, level, tournament_number, origin)
         VALUES ($1, $2, $3, $4, $4, 0, 0, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)",
        game.number.0, game.club as _, game.variant().id(), game.start.to_string(), game.changed_at,
        white.player.0, black.player.0, white.place.0, black.place.0, json(&game.offers)?, json(&game.lines)?,
        game.clock.pace.days(), game.clock.running_since, game.clock.deadline, game.clock.noticed_at,
        game.clock.next_notice_at(), game.kind.is_rated(), game.kind.level(), game.kind.tournament() as _, origin,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Stores the changes to a game that this transaction has added or locked.
pub async fn save(tx: &mut Tx, game: &Game) -> Result<()> {
    // A look at the clock that comes too early does no harm, and while next_notice_at stays as it
    // is, Postgres need not touch any of the games' indexes.
    let query = query!(
        "UPDATE games SET fen = $2, ply = $3, revision = $4, changed_at = $5, promotions = $6,
             white_place_id = $7, black_place_id = $8, spare_place_id = $9, offers = $10, conditional_lines = $11,
             running_since = $12, deadline = $13, noticed_at = $14,
             next_notice_at = CASE WHEN next_notice_at BETWEEN app_now() + interval '1 minute' AND $15
                                   THEN next_notice_at ELSE $15 END,
             ending = $16, winner = $17,
             is_news = is_news OR tournament_number IS NOT NULL AND ended_at IS NULL AND $16::text IS NOT NULL,
             ended_at = CASE WHEN $16::text IS NOT NULL THEN coalesce(ended_at, $18) END
         WHERE number = $1",
        game.number.0,
        game.position.to_string(),
        game.ply,
        game.revision,
        game.changed_at,
        game.promotions,
        game.seats[Color::White].place.0,
        game.seats[Color::Black].place.0,
        game.spare_place as _,
        json(&game.offers)?,
        json(&game.lines)?,
        game.clock.running_since,
        game.clock.deadline,
        game.clock.noticed_at,
        game.clock.next_notice_at(),
        game.result.map(|result| result.ending) as _,
        game.result.and_then(|result| result.winner).map(color_name),
        tx.now,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Stores a practice game's new sides and level.
pub async fn recast(tx: &mut Tx, game: &Game) -> Result<()> {
    let query = query!(
        "UPDATE games SET white_id = $2, black_id = $3, level = $4 WHERE number = $1",
        game.number.0,
        game.player(Color::White).0,
        game.player(Color::Black).0,
        game.kind.level(),
    );
    query.execute(tx.db()).await.map(drop)
}

pub async fn next_number(tx: &mut Tx) -> Result<GameId> {
    let query = query_scalar!(r#"SELECT nextval('game_numbers') AS "number!: GameId""#);
    query.fetch_one(tx.db()).await
}

pub async fn get(tx: &mut Tx, number: GameId) -> Result<Option<Game>> {
    Ok(fetch_games!(tx, "WHERE number = $1", number.0)?.pop())
}

pub async fn lock(tx: &mut Tx, number: GameId) -> Result<Option<Game>> {
    Ok(fetch_games!(tx, "WHERE number = $1 FOR NO KEY UPDATE", number.0)?.pop())
}

/// The player's running games, or only those that are told to them here; oldest first.
pub async fn running(tx: &mut Tx, scope: Scope, only_here: bool) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE (white_id = $1 OR black_id = $1) AND ended_at IS NULL
             AND (NOT $4 AND ($2::bigint IS NULL OR club_id = $2
                              OR sits_in($2, origin, CASE WHEN white_id = $1 THEN white_place_id ELSE black_place_id END))
                  OR $3 = channel_of(CASE WHEN white_id = $1 THEN white_place_id ELSE black_place_id END))
         ORDER BY number",
        scope.player.0, scope.club as _, scope.channel.0, only_here,
    )
}

/// The player's last finished games, newest first.
pub async fn finished(tx: &mut Tx, scope: Scope, most: i64) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE number = ANY(ARRAY(
             (SELECT number FROM games WHERE white_id = $1 AND ended_at IS NOT NULL
                  AND ($2::bigint IS NULL OR club_id = $2 OR channel_of(white_place_id) = $3 OR sits_in($2, origin, white_place_id))
              ORDER BY ended_at DESC LIMIT $4)
             UNION ALL
             (SELECT number FROM games WHERE black_id = $1 AND ended_at IS NOT NULL
                  AND ($2 IS NULL OR club_id = $2 OR channel_of(black_place_id) = $3 OR sits_in($2, origin, black_place_id))
              ORDER BY ended_at DESC LIMIT $4)))
         ORDER BY ended_at DESC LIMIT $4",
        scope.player.0,
        scope.club as _,
        scope.channel.0,
        most,
    )
}

/// The running games in a channel or its threads, but for practice games, newest first.
pub async fn in_channel(tx: &mut Tx, channel: PlaceId, most: i64) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE ended_at IS NULL AND (level IS NULL OR origin = 'vote') AND EXISTS (
             SELECT FROM places WHERE id IN (white_place_id, black_place_id) AND $1 IN (id, parent_id))
         ORDER BY number DESC LIMIT $2",
        channel.0, most,
    )
}

pub async fn seated_at(tx: &mut Tx, place: PlaceId) -> Result<Vec<Game>> {
    fetch_games!(tx, "WHERE white_place_id = $1 OR black_place_id = $1 ORDER BY number", place.0)
}

pub async fn running_between_people(tx: &mut Tx, players: &[PlayerId]) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE (white_id = ANY($1) OR black_id = ANY($1)) AND ended_at IS NULL AND level IS NULL",
        players as _,
    )
}

pub async fn has_played(tx: &mut Tx, player: PlayerId, variant: Variant) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM games WHERE (white_id = $1 OR black_id = $1) AND variant = $2) AS "has_played!""#,
        player.0,
        variant.id(),
    );
    query.fetch_one(tx.db()).await
}

pub async fn lock_running_of(tx: &mut Tx, player: PlayerId) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE (white_id = $1 OR black_id = $1) AND ended_at IS NULL ORDER BY number FOR NO KEY UPDATE",
        player.0,
    )
}

/// The games in which it is the player's move, the most urgent first, but for those that are busy.
pub async fn lock_waiting_for(tx: &mut Tx, player: PlayerId) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE (white_id = $1 OR black_id = $1) AND ended_at IS NULL AND (white_id = $1) = (split_part(fen, ' ', 2) = 'w')
         ORDER BY deadline, number FOR NO KEY UPDATE SKIP LOCKED",
        player.0,
    )
}

/// The games that may still post to a place.
pub async fn lock_seated_at(tx: &mut Tx, place: PlaceId) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE (white_place_id = $1 OR black_place_id = $1)
             AND (ended_at IS NULL OR number IN (SELECT game_number FROM outbox WHERE place_id = $1 AND state = 'pending'))
         ORDER BY number FOR NO KEY UPDATE",
        place.0,
    )
}
