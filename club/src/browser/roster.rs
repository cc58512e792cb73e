//! What only a chat platform knows of a browser's player: whether they are still in a club, and
//! which of its channels they can see.

use sqlx::{query, query_as, query_scalar};

use crate::core::Platform;
use crate::core::store::{News, Result, Store};

/// Someone who may be in a server or room, by the platform's own ids.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Member {
    pub club: String,
    pub account: String,
}

/// That someone is in a server or room.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Claim {
    pub platform: Platform,
    pub member: Member,
    /// If set, that they can see this channel too.
    pub channel: Option<String>,
}

pub trait Roster: Sync {
    /// Gives nothing if the platform does not answer in time.
    fn confirms(&self, claim: &Claim) -> impl Future<Output = Option<bool>> + Send;
}

/// Leaves a question for the process that holds the Matrix login, which may be another.
pub async fn ask_matrix(store: &Store, member: &Member) -> Result<()> {
    let query = query!(
        "UPDATE sign_ins SET membership = 'asked' WHERE id IN (
             SELECT sign_ins.id FROM sign_ins JOIN places ON places.id = place_id JOIN accounts USING (player_id, platform)
             WHERE platform = 'matrix' AND places.external_id = $1 AND accounts.external_id = $2)",
        member.club,
        member.account,
    );
    query.execute(&store.pool).await?;
    store.spread(News::Members);
    Ok(())
}

/// Each question is given out once.
pub async fn take_questions(store: &Store) -> Result<Vec<Member>> {
    let query = query_as!(
        Member,
        r#"WITH taken AS (
               UPDATE sign_ins SET membership = NULL
               WHERE membership = 'asked'
               RETURNING player_id, place_id)
           SELECT DISTINCT places.external_id AS "club!", accounts.external_id AS "account!"
           FROM taken JOIN places ON places.id = place_id JOIN accounts USING (player_id, platform)
           WHERE places.external_id IS NOT NULL"#
    );
    query.fetch_all(&store.pool).await
}

/// A question that has been asked again meanwhile waits for an answer of its own.
pub async fn give_answer(store: &Store, member: &Member, is_in: bool) -> Result<()> {
    let query = query!(
        "UPDATE sign_ins SET membership = CASE WHEN $3 THEN 'in' ELSE 'out' END WHERE id IN (
             SELECT sign_ins.id FROM sign_ins JOIN places ON places.id = place_id JOIN accounts USING (player_id, platform)
             WHERE platform = 'matrix' AND places.external_id = $1 AND accounts.external_id = $2)
         AND membership IS DISTINCT FROM 'asked'",
        member.club,
        member.account,
        is_in,
    );
    query.execute(&store.pool).await?;
    store.spread(News::Members);
    Ok(())
}

/// The answer to [`ask_matrix`], once all of the member's sign-ins from that room have it.
pub async fn matrix_answer(store: &Store, member: &Member) -> Result<Option<bool>> {
    let query = query_scalar!(
        "SELECT CASE WHEN bool_and(coalesce(membership, 'asked') <> 'asked') THEN bool_and(membership = 'in') END
         FROM sign_ins JOIN places ON places.id = place_id JOIN accounts USING (player_id, platform)
         WHERE platform = 'matrix' AND places.external_id = $1 AND accounts.external_id = $2",
        member.club,
        member.account,
    );
    query.fetch_one(&store.pool).await
}
