//! The rows of a move, which wait so that one statement writes them all.

use std::collections::HashMap;

use serde_json::Value;
use sqlx::PgConnection;

use super::Result;
use crate::core::{GameId, Language, Message, PlaceId, Time, language};

/// Written before the transaction's next query, so that no query can tell that they have waited.
#[derive(Default)]
pub(crate) struct Unwritten {
    pub game: Option<GameChange>,
    pub moves: Vec<NewMove>,
    pub posts: Vec<NewPost>,
}

/// The columns of a game that change.
pub(crate) struct GameChange {
    pub number: GameId,
    pub fen: String,
    pub ply: i32,
    pub revision: i32,
    pub changed_at: Time,
    pub places: [PlaceId; 2],
    pub spare_place: Option<PlaceId>,
    pub offers: Value,
    pub lines: Value,
    pub running_since: Time,
    pub deadline: Time,
    pub noticed_at: Time,
    pub next_notice_at: Time,
    pub ending: Option<String>,
    pub winner: Option<&'static str>,
    pub ended_at: Option<Time>,
    pub promotions: String,
}

pub(crate) struct NewMove {
    pub game: GameId,
    pub ply: i32,
    pub text: String,
    pub fen: String,
}

pub(crate) struct NewPost {
    pub place: PlaceId,
    pub message: Message,
    pub opens: Option<PlaceId>,
}

pub(crate) fn json(value: &impl serde::Serialize) -> Result<Value> {
    serde_json::to_value(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

fn column<'a, Row, T>(rows: &'a [Row], value: impl Fn(&'a Row) -> T) -> Vec<T> {
    rows.iter().map(value).collect()
}

/// Each post's message as it is stored, in its own language or else its place's.
async fn worded(
    db: &mut PgConnection,
    posts: &[NewPost],
    known: &mut HashMap<PlaceId, Language>,
) -> Result<Vec<Value>> {
    let is_unknown =
        |post: &&NewPost| post.message.language.is_none() && !known.contains_key(&post.place);
    let unknown: Vec<PlaceId> = posts.iter().filter(is_unknown).map(|post| post.place).collect();
    if !unknown.is_empty() {
        known.extend(language::of_places(db, &unknown).await?);
    }
    let stored = |post: &NewPost| {
        let language = post.message.language.or(known.get(&post.place).copied());
        json(&post.message.clone().in_language(language.unwrap_or_default()))
    };
    posts.iter().map(stored).collect()
}

impl Unwritten {
    pub async fn write(
        self,
        db: &mut PgConnection,
        languages: &mut HashMap<PlaceId, Language>,
    ) -> Result<()> {
        let game = self.game.as_ref();
        let Unwritten { moves, posts, .. } = &self;
        if game.is_none() && moves.is_empty() && posts.is_empty() {
            return Ok(());
        }
        let messages = worded(db, posts, languages).await?;
        // A look at the clock that comes too early does no harm, and while next_notice_at stays as it
        // is, Postgres need not touch any of the games' indexes.
        let query = sqlx::query!(
            "WITH game AS (
                 UPDATE games SET fen = $2, ply = $3, revision = $4, changed_at = $5, white_place_id = $6,
                     black_place_id = $7, spare_place_id = $8, offers = $9, conditional_lines = $10,
                     running_since = $11, deadline = $12, noticed_at = $13,
                     next_notice_at = CASE WHEN next_notice_at BETWEEN app_now() + interval '1 minute' AND $14
                                           THEN next_notice_at ELSE $14 END,
                     ending = $15, winner = $16, promotions = $26,
                     ended_at = CASE WHEN $17::timestamptz IS NOT NULL THEN coalesce(ended_at, $17) END
                 WHERE number = $1),
             played AS (
                 INSERT INTO moves (game_number, ply, text, fen)
                 SELECT unnest($18::bigint[]), unnest($19::int[]), unnest($20::text[]), unnest($21::text[]))
             INSERT INTO outbox (place_id, game_number, message, opens_place_id)
             SELECT unnest($22::bigint[]), unnest($23::bigint[]), unnest($24::jsonb[]), unnest($25::bigint[])",
            game.map(|game| game.number.0),
            game.map(|game| &game.fen),
            game.map(|game| game.ply),
            game.map(|game| game.revision),
            game.map(|game| game.changed_at),
            game.map(|game| game.places[0].0),
            game.map(|game| game.places[1].0),
            game.and_then(|game| game.spare_place) as _,
            game.map(|game| &game.offers),
            game.map(|game| &game.lines),
            game.map(|game| game.running_since),
            game.map(|game| game.deadline),
            game.map(|game| game.noticed_at),
            game.map(|game| game.next_notice_at),
            game.and_then(|game| game.ending.as_deref()),
            game.and_then(|game| game.winner),
            game.and_then(|game| game.ended_at),
            column(moves, |played| played.game) as _,
            column(moves, |played| played.ply) as _,
            column(moves, |played| &played.text) as _,
            column(moves, |played| &played.fen) as _,
            column(posts, |post| post.place) as _,
            column(posts, |post| post.message.game) as _,
            messages as _,
            column(posts, |post| post.opens) as _,
            game.map(|game| &game.promotions),
        );
        query.execute(db).await.map(drop)
    }
}
