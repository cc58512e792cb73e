//! What open pages follow. These reads are shared by all who watch, so they check nobody's rights:
//! a page is checked when it begins to follow.

use std::collections::HashMap;

use sqlx::query;

use crate::challenge::{self, Rematch};
use crate::core::store::{MISSING, Result, Store, Tx};
use crate::core::{ClubId, GameId, Known, Platform, PlayerId, TournamentId};
use crate::game;
use crate::game::votes::Ballot;
use crate::play::view::GameView;
use crate::tournament::view::TournamentView;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Watched {
    Game(GameId),
    Tournament(TournamentId),
    /// Their running games.
    Player(PlayerId),
    /// Which games, challenges and tournaments are open in it.
    Club(ClubId),
}

/// All that a game's page is drawn from.
pub struct SharedGame {
    pub view: GameView,
    pub rematch: Option<Rematch>,
    /// In a game by vote. Each reader may be shown only their own.
    pub votes: Vec<(PlayerId, Ballot)>,
}

impl SharedGame {
    pub(super) async fn of(tx: &mut Tx, view: GameView) -> Result<SharedGame> {
        let mut rematch = None;
        if !view.game.is_running() {
            rematch = challenge::rematch_of(tx, &view.game).await?;
        }
        let mut votes = Vec::new();
        if view.game.voters().is_some() {
            votes = game::votes::present(tx, &view.game).await?;
        }
        Ok(SharedGame { view, rematch, votes })
    }
}

pub async fn game(store: &Store, number: GameId) -> Result<SharedGame> {
    let mut tx = store.begin_reading().await?;
    let game = game::get(&mut tx, number).await?.ok_or(MISSING)?;
    let view = GameView::of(&mut tx, game).await?;
    let shared = SharedGame::of(&mut tx, view).await?;
    tx.commit().await.map(|()| shared)
}

pub async fn tournament(store: &Store, number: TournamentId) -> Result<TournamentView> {
    let mut tx = store.begin_reading().await?;
    let view = TournamentView::numbered(&mut tx, number).await?;
    tx.commit().await.map(|()| view)
}

pub async fn players(store: &Store, ids: &[PlayerId]) -> Result<Vec<Known>> {
    store.known_players(ids, Platform::Terminal).await
}

/// For each, a number that changes with whatever its page shows, and with nothing secret.
pub async fn stamps(store: &Store, watched: &[Watched]) -> Result<HashMap<Watched, i64>> {
    let [mut games, mut tournaments, mut players, mut clubs] = [const { Vec::new() }; 4];
    for one in watched {
        match *one {
            Watched::Game(number) => games.push(number.0),
            Watched::Tournament(number) => tournaments.push(number.0),
            Watched::Player(id) => players.push(id.0),
            Watched::Club(id) => clubs.push(id.0),
        }
    }
    let query = query!(
        r#"SELECT 'game' AS "kind!", number AS "id!", hashtext(concat(
                      revision, offers, ending, winner, deadline, deadline < app_now(),
                      CASE WHEN ended_at IS NOT NULL THEN ARRAY(
                          SELECT state FROM challenges c WHERE rematch_of = coalesce(
                              (SELECT number FROM challenges WHERE second_game = games.number), games.number)
                          ORDER BY c.number) END,
                   (SELECT concat(id, ' ', game_number) FROM invitations WHERE rematch_of = games.number))) AS "stamp!"
           FROM games WHERE number = ANY($1)
           UNION ALL
           SELECT 'tournament', number, hashtext(concat_ws(' ', state, progress,
                      (SELECT sum(hashtext(concat(id, withdrawn, rung))) FROM entrants WHERE tournament_number = t.number),
                      (SELECT sum(hashtext(concat(revision, ending, winner, deadline))) FROM games WHERE tournament_number = t.number)))
           FROM tournaments t WHERE number = ANY($2)
           UNION ALL
           SELECT 'player', id, hashtext(concat(
                      (SELECT sum(hashtext(concat(number, ' ', revision))) FROM games
                       WHERE (white_id = id OR black_id = id) AND ended_at IS NULL), ' ',
                   (SELECT sum(s.id) FROM searches s WHERE player_id = player.id)))
           FROM unnest($3::bigint[]) player (id)
           UNION ALL
           SELECT 'club', club, hashtext(concat(
                      (SELECT sum(number) FROM games WHERE club_id = club AND ended_at IS NULL AND (level IS NULL OR origin = 'vote')), ' ',
                      (SELECT sum(number) FROM challenges WHERE club_id = club AND state = 'open'), ' ',
                      (SELECT sum(hashtext(concat(number, state, progress,
                                                  (SELECT count(*) FROM entrants WHERE tournament_number = number))))
                       FROM tournaments WHERE state IN ('open', 'running')
                           AND place_id = ANY(ARRAY(SELECT id FROM places WHERE club_id = club AND parent_id IS NULL)))))
           FROM unnest($4::bigint[]) club"#,
        &games,
        &tournaments,
        &players,
        &clubs,
    );
    let key = |kind: &str, id| match kind {
        "game" => Watched::Game(GameId(id)),
        "tournament" => Watched::Tournament(TournamentId(id)),
        "player" => Watched::Player(PlayerId(id)),
        _ => Watched::Club(ClubId(id)),
    };
    let rows = query.fetch_all(&store.pool).await?.into_iter();
    Ok(rows.map(|row| (key(&row.kind, row.id), row.stamp.into())).collect())
}
