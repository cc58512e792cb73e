//! A request's first query: who sent it, from where, and whether it is a repeat.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::caller::{player_for, tidy_name};
use super::player::sql::PlayerRow;
use super::store::{Error, Result, Store, Tx, json};
use super::{Caller, Desk, Language, Origin, Place, Player, Time, language};

pub struct Arrival {
    pub player: Player,
    pub place: Place,
    /// Unless this is a direct chat.
    pub club_language: Option<Language>,
    pub desk: Option<Desk>,
    earlier_answer: Option<serde_json::Value>,
    pub recent: Recent,
}

impl Arrival {
    /// What the event led to, if it has been handled.
    pub fn earlier<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let answer = self.earlier_answer.as_ref().map(T::deserialize);
        answer.transpose().map_err(|error| Error::Decode(error.into()))
    }
}

/// What else the player sent in the minute before.
#[derive(Clone, Copy)]
pub struct Recent {
    pub moves: i64,
    /// All but the moves.
    pub commands: i64,
    pub files: i64,
    pub posts: i64,
}

/// Which of its sender's allowances a command counts towards.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    pub is_move: bool,
    pub has_file: bool,
    /// Whether it is no move, and led to a post other than its own answer.
    pub has_posted: bool,
}

impl Store {
    /// Begins a transaction for an event, and creates its sender and their place if they are new.
    pub(crate) async fn begin_for(
        &self,
        origin: &Origin,
        event: Option<&str>,
        sent_at: Option<Time>,
    ) -> Result<(Tx, Arrival)> {
        let mut tx = self.begin_untimed().await?;
        loop {
            if let Some(arrival) = look_up(&mut tx, origin, event, sent_at).await? {
                return Ok((tx, arrival));
            }
            player_for(&mut tx, origin.platform, &origin.sender).await?;
            let club = origin.venue.as_ref().map(|venue| venue.club.as_str());
            tx.place_for(origin.platform, club, place_id(origin)).await?;
        }
    }
}

impl Tx {
    /// If another transaction handles the same event, the later one collides here and is run again.
    pub(crate) async fn record_event(
        &mut self,
        caller: &Caller,
        id: &str,
        weight: Weight,
        answer: &impl Serialize,
    ) -> Result<()> {
        let query = sqlx::query!(
            "INSERT INTO events (platform, external_id, player_id, sent_at, is_move, has_file, has_posted, reply)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            caller.place.platform.id(),
            id,
            caller.player.id.0,
            caller.sent_at,
            weight.is_move,
            weight.has_file,
            weight.has_posted,
            json(answer)?,
        );
        query.execute(self.db()).await.map(drop)
    }
}

fn place_id(origin: &Origin) -> &str {
    origin.venue.as_ref().map_or(&origin.sender.account, |venue| &venue.place)
}

/// Gives nothing if the sender, their name or the place is new. Otherwise the account cannot be
/// forgotten or linked until the transaction ends.
async fn look_up(
    tx: &mut Tx,
    origin: &Origin,
    event: Option<&str>,
    sent_at: Option<Time>,
) -> Result<Option<Arrival>> {
    // The name has a subquery of its own, or a small table would have every player's tested.
    let query = sqlx::query!(
        r#"SELECT app_now() AS "now!", players.id AS player, name, level, settings, vacation, desk,
                  places.id AS place, kind, places.external_id, club_id, parent_id, game_number, closed, linked_id, own_club_id,
                  (SELECT reply FROM events WHERE platform = $1 AND external_id = $6) AS reply,
                  club_language(places.id), moves AS "moves!", commands AS "commands!", files AS "files!", posts AS "posts!"
           FROM accounts JOIN players ON players.id = player_id, places, LATERAL (
               SELECT count(*) FILTER (WHERE is_move) AS moves, count(*) FILTER (WHERE NOT is_move) AS commands,
                      count(*) FILTER (WHERE has_file) AS files, count(*) FILTER (WHERE has_posted) AS posts
               FROM events
               WHERE player_id = players.id
                   AND sent_at BETWEEN coalesce($7, app_now()) - interval '1 minute' AND coalesce($7, app_now())) recent
           WHERE accounts.platform = $1 AND accounts.external_id = $2 AND places.platform = $1
               AND (SELECT name = $3 OR NOT may_be_renamed(own) FROM players own WHERE own.id = accounts.player_id)
               AND places.external_id = coalesce((SELECT external_id FROM places WHERE platform = $1 AND external_id = $4), $5)
           FOR SHARE OF accounts"#,
        origin.platform.id(),
        origin.sender.account,
        tidy_name(&origin.sender),
        origin.venue.as_ref().and_then(|venue| venue.thread.as_deref()),
        place_id(origin),
        event,
        sent_at,
    );
    let Some(row) = query.fetch_optional(tx.db()).await? else { return Ok(None) };
    tx.now = row.now;
    let club_language = row.club_id.map(|_| language::stored(row.club_language));
    tx.languages.extend(club_language.map(|language| (row.place, language)));
    let player = PlayerRow {
        id: row.player,
        name: row.name,
        level: row.level,
        settings: row.settings,
        vacation: row.vacation,
    };
    Ok(Some(Arrival {
        player: player.into(),
        place: Place {
            id: row.place,
            platform: origin.platform,
            kind: row.kind,
            external_id: row.external_id,
            club: row.club_id,
            parent: row.parent_id,
            game: row.game_number,
            closed: row.closed,
            linked: row.linked_id,
            own_club: row.own_club_id,
        },
        club_language,
        desk: row.desk.map(|desk| desk.0),
        earlier_answer: row.reply,
        recent: Recent {
            moves: row.moves,
            commands: row.commands,
            files: row.files,
            posts: row.posts,
        },
    }))
}
