//! A request's first query: who sent it, from where, and whether it is a repeat.

use super::caller::{player_for, tidy_name};
use super::player::sql::PlayerRow;
use super::store::writes::{NewEvent, json};
use super::store::{Result, Store, Tx};
use super::{Caller, Desk, Language, Origin, Place, Player, Reply, Time, language};

pub struct Arrival {
    pub player: Player,
    pub place: Place,
    /// Unless this is a direct chat.
    pub club_language: Option<Language>,
    pub desk: Option<Desk>,
    /// Set if the event has been handled.
    pub earlier_reply: Option<Reply>,
    /// What else the player sent in the minute before.
    pub recent_commands: i64,
    pub recent_files: i64,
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
    pub(crate) fn record_event(
        &mut self,
        caller: &Caller,
        id: &str,
        has_file: bool,
        reply: &Reply,
    ) -> Result<()> {
        self.unwritten.event = Some(NewEvent {
            platform: caller.place.platform,
            id: id.to_owned(),
            player: caller.player.id,
            sent_at: caller.sent_at,
            has_file,
            reply: json(reply)?,
        });
        Ok(())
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
    let query = sqlx::query!(
        r#"SELECT app_now() AS "now!", players.id AS player, name, level, settings, vacation, desk,
                  places.id AS place, kind, places.external_id, club_id, parent_id, game_number, closed, linked_id, own_club_id,
                  (SELECT reply FROM events WHERE platform = $1 AND external_id = $6) AS "reply: sqlx::types::Json<Reply>",
                  club_language(places.id), commands AS "commands!", files AS "files!"
           FROM accounts JOIN players ON players.id = player_id, places, LATERAL (
               SELECT count(*) AS commands, count(*) FILTER (WHERE has_file) AS files FROM events
               WHERE player_id = players.id
                   AND sent_at BETWEEN coalesce($7, app_now()) - interval '1 minute' AND coalesce($7, app_now())) recent
           WHERE accounts.platform = $1 AND accounts.external_id = $2 AND name = $3 AND places.platform = $1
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
    let Some(row) = query.fetch_optional(tx.db().await?).await? else { return Ok(None) };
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
        earlier_reply: row.reply.map(|reply| reply.0),
        recent_commands: row.commands,
        recent_files: row.files,
    }))
}
