use chaughts_rules::Layout;
use sqlx::{query, query_as};

use super::{Code, Invitation};
use crate::core::store::{Result, Store, Tx, columns};
use crate::core::{GameId, InvitationId, Pace, PlaceId, PlayerId, Time};
use crate::game::Seat;

/// What an invitation is found by.
pub enum Key<'a> {
    Code(&'a Code),
    RematchOf(GameId),
}

struct InvitationRow {
    id: InvitationId,
    code: Option<String>,
    player_id: PlayerId,
    place_id: PlaceId,
    variant: String,
    days_per_move: Option<i16>,
    expires_at: Time,
    game_number: Option<GameId>,
}

impl InvitationRow {
    fn read(self) -> Result<Invitation> {
        Ok(Invitation {
            id: self.id,
            code: self.code.map(Code),
            player: self.player_id,
            place: self.place_id,
            layout: columns::layout(&self.variant)?,
            pace: Pace::from_column(self.days_per_move),
            expires_at: self.expires_at,
            game: self.game_number,
        })
    }
}

macro_rules! select_invitations {
    ($rest:literal, $($argument:tt)*) => {
        query_as!(
            InvitationRow,
            "SELECT id, code, player_id, place_id, variant, days_per_move, expires_at, game_number FROM invitations " + $rest,
            $($argument)*
        )
        .try_map(InvitationRow::read)
    };
}

/// An offer of a rematch replaces one that has expired.
pub async fn add(
    tx: &mut Tx,
    seat: Seat,
    key: Key<'_>,
    layout: Layout,
    pace: Pace,
    expires_at: Time,
) -> Result<Invitation> {
    let (code, rematch_of) = match key {
        Key::Code(Code(digits)) => (Some(digits), None),
        Key::RematchOf(game) => (None, Some(game.0)),
    };
    let query = query_as!(
        InvitationRow,
        "INSERT INTO invitations (code, rematch_of, player_id, place_id, variant, days_per_move, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (rematch_of) DO UPDATE SET player_id = $3, place_id = $4, expires_at = $7
         RETURNING id, code, player_id, place_id, variant, days_per_move, expires_at, game_number",
        code,
        rematch_of,
        seat.player.0,
        seat.place.0,
        layout.id(),
        pace.days(),
        expires_at,
    );
    query.try_map(InvitationRow::read).fetch_one(tx.db()).await
}

pub async fn with_code(tx: &mut Tx, Code(digits): &Code) -> Result<Option<Invitation>> {
    select_invitations!("WHERE code = $1", digits).fetch_optional(tx.db()).await
}

/// One that is open or has been accepted.
pub async fn rematch_of(tx: &mut Tx, game: GameId) -> Result<Option<Invitation>> {
    let query = select_invitations!(
        "WHERE rematch_of = $1 AND (game_number IS NOT NULL OR expires_at > app_now())",
        game.0
    );
    query.fetch_optional(tx.db()).await
}

/// The player's codes that can still be accepted, oldest first.
pub async fn open_of(tx: &mut Tx, player: PlayerId) -> Result<Vec<Invitation>> {
    let query = select_invitations!(
        "WHERE player_id = $1 AND code IS NOT NULL AND game_number IS NULL AND expires_at > app_now() ORDER BY id",
        player.0,
    );
    query.fetch_all(tx.db()).await
}

/// Says whether nobody has accepted or withdrawn it meanwhile.
pub async fn lock_open(tx: &mut Tx, invitation: &Invitation) -> Result<bool> {
    let query = query!(
        "SELECT FROM invitations WHERE id = $1 AND player_id = $2 AND game_number IS NULL FOR UPDATE",
        invitation.id.0,
        invitation.player.0,
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

pub async fn set_game(tx: &mut Tx, id: InvitationId, game: GameId) -> Result<()> {
    let query = query!("UPDATE invitations SET game_number = $2 WHERE id = $1", id.0, game.0);
    query.execute(tx.db()).await.map(drop)
}

/// Says whether it was theirs, and still open.
pub async fn withdraw(tx: &mut Tx, player: PlayerId, id: InvitationId) -> Result<bool> {
    let query = query!(
        "DELETE FROM invitations WHERE id = $1 AND player_id = $2 AND game_number IS NULL",
        id.0,
        player.0
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

/// A rematch that has begun is kept, so that its old game leads to no second one.
pub async fn prune(store: &Store, now: Time) -> Result<()> {
    let query = query!(
        "DELETE FROM invitations WHERE expires_at < $1 AND (code IS NOT NULL OR game_number IS NULL)",
        now
    );
    query.execute(&store.pool).await.map(drop)
}
