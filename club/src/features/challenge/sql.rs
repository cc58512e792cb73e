use std::time::Duration;

use sqlx::{query, query_as, query_scalar};

use super::{Challenge, ChallengeState, Terms};
use crate::core::store::{Result, SWEEP, Store, Tx, columns, wait_of};
use crate::core::{GameId, Pace, PlaceId, Platform, PlayerId, Scope, Time};
use crate::game::{Game, fetch_games};

struct ChallengeRow {
    number: GameId,
    place_id: PlaceId,
    challenger_id: PlayerId,
    opponent_id: Option<PlayerId>,
    variant: String,
    start_fen: String,
    side: Option<String>,
    days_per_move: Option<i16>,
    rated: bool,
    is_match: bool,
    rematch_of: Option<GameId>,
    expires_at: Time,
    state: ChallengeState,
}

impl ChallengeRow {
    fn read(self) -> Result<Challenge> {
        Ok(Challenge {
            number: self.number,
            place: self.place_id,
            challenger: self.challenger_id,
            terms: Terms {
                opponent: self.opponent_id,
                start: columns::position(columns::variant(&self.variant)?, &self.start_fen)?,
                side: columns::color(self.side.as_deref()),
                pace: Pace::from_column(self.days_per_move),
                rated: self.rated,
                is_match: self.is_match,
                rematch_of: self.rematch_of,
            },
            expires_at: self.expires_at,
            state: self.state,
        })
    }
}

macro_rules! select_challenges {
    ($rest:literal, $($argument:tt)*) => {
        query_as!(
            ChallengeRow,
            "SELECT number, place_id, challenger_id, opponent_id, variant, start_fen, side, days_per_move, rated,
                    is_match, rematch_of, expires_at, state
             FROM challenges " + $rest,
            $($argument)*
        )
        .try_map(ChallengeRow::read)
    };
}

pub async fn add(
    tx: &mut Tx,
    place: PlaceId,
    challenger: PlayerId,
    terms: Terms,
    expires_at: Time,
) -> Result<Challenge> {
    let query = query_scalar!(
        "INSERT INTO challenges (club_id, place_id, challenger_id, opponent_id, variant, start_fen, side, days_per_move,
                                 rematch_of, expires_at, rated, is_match)
         SELECT club_id, id, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 FROM places WHERE id = $1 RETURNING number",
        place.0, challenger.0, terms.opponent as _, terms.start.variant().id(), terms.start.to_string(),
        terms.side.map(columns::color_name), terms.pace.days(), terms.rematch_of as _, expires_at, terms.rated,
        terms.is_match,
    );
    let number = query.fetch_one(tx.db()).await?;
    Ok(Challenge { number, place, challenger, terms, expires_at, state: ChallengeState::Open })
}

/// The challenge, if it can be answered in this channel.
pub async fn lock(tx: &mut Tx, number: GameId, scope: Scope) -> Result<Option<Challenge>> {
    let query = select_challenges!(
        "WHERE number = $1 AND shows_in(place_id, $2, opponent_id IS NOT NULL OR challenger_id = $3) FOR NO KEY UPDATE",
        number.0,
        scope.channel.0,
        scope.player.0,
    );
    query.fetch_optional(tx.db()).await
}

/// The challenges that the player made or may accept from here, oldest first.
pub async fn open_challenges(tx: &mut Tx, scope: Scope) -> Result<Vec<Challenge>> {
    let query = select_challenges!(
        "WHERE club_id = $1 AND state = 'open'
             AND expires_at > (SELECT read_until(platform) FROM places WHERE id = $3)
             AND (opponent_id IS NULL OR $2 IN (challenger_id, opponent_id))
             AND shows_in(place_id, $3, opponent_id IS NOT NULL OR challenger_id = $2)
         ORDER BY number",
        scope.club as _,
        scope.player.0,
        scope.channel.0,
    );
    query.fetch_all(tx.db()).await
}

/// Those that were posted in a channel, or the one linked with it, oldest first.
pub async fn open_to_anyone(tx: &mut Tx, channel: PlaceId) -> Result<Vec<Challenge>> {
    let query = select_challenges!(
        "WHERE club_id = (SELECT club_id FROM places WHERE id = $1) AND state = 'open' AND expires_at > app_now()
             AND opponent_id IS NULL AND shows_in(place_id, $1, false) ORDER BY number",
        channel.0,
    );
    query.fetch_all(tx.db()).await
}

/// The running game that is a rematch of this one.
pub async fn running_rematch(tx: &mut Tx, of: GameId, player: PlayerId) -> Result<Option<Game>> {
    let mut games = fetch_games!(
        tx,
        "WHERE (white_id = $2 OR black_id = $2) AND ended_at IS NULL
             AND EXISTS (SELECT FROM challenges WHERE (number = games.number OR second_game = games.number) AND rematch_of = $1)",
        of.0,
        player.0,
    )?;
    Ok(games.pop())
}

pub async fn set_state(tx: &mut Tx, number: GameId, state: ChallengeState) -> Result<()> {
    let query = query!("UPDATE challenges SET state = $2 WHERE number = $1", number.0, state as _);
    query.execute(tx.db()).await.map(drop)
}

pub async fn set_second_game(tx: &mut Tx, number: GameId, second: GameId) -> Result<()> {
    let query =
        query!("UPDATE challenges SET second_game = $2 WHERE number = $1", number.0, second.0);
    query.execute(tx.db()).await.map(drop)
}

/// An open challenge on this platform whose week is over, with nothing from before then left unread.
pub async fn lock_expired(tx: &mut Tx, platform: Platform) -> Result<Option<Challenge>> {
    let query = select_challenges!(
        "WHERE state = 'open' AND expires_at <= $2 AND has_come(expires_at, place_id)
             AND EXISTS (SELECT FROM places WHERE id = place_id AND platform = $1)
         LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED",
        platform.id(),
        tx.now,
    );
    query.fetch_optional(tx.db()).await
}

pub async fn rematch_of(tx: &mut Tx, game: GameId) -> Result<Option<super::Rematch>> {
    let query = sqlx::query_as!(
        super::Rematch,
        r#"SELECT challenger_id AS challenger, CASE WHEN state = 'accepted' THEN number END AS "game: GameId" FROM challenges
           WHERE rematch_of = coalesce((SELECT number FROM challenges WHERE second_game = $1), $1)
               AND (state = 'accepted' OR state = 'open' AND expires_at > app_now())
           ORDER BY number DESC LIMIT 1"#,
        game.0,
    );
    query.fetch_optional(tx.db()).await
}

/// How long it is until the next challenge on this platform expires, if that is before the next sweep.
pub async fn expiry_in(store: &Store, platform: Platform) -> Result<Option<Duration>> {
    let query = sqlx::query_scalar!(
        "SELECT date_part('epoch', expires_at - app_now()) FROM challenges
         WHERE state = 'open' AND expires_at < app_now() + $2 AND (SELECT platform FROM places WHERE id = place_id) = $1
         ORDER BY expires_at LIMIT 1",
        platform.id(),
        SWEEP as _,
    );
    Ok(wait_of(query.fetch_optional(&store.pool).await?.flatten()))
}
