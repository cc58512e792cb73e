//! Tournaments as they are shown.

use super::{Stage, Tournament, pairings, sql, visible, wording};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, ClubId, PlaceId, PlayerId, Time, TournamentId};
use crate::game::Game;
use crate::membership;

pub struct TournamentView {
    pub tournament: Tournament,
    pub running: Vec<Game>,
    pub now: Time,
}

/// One page of a club's tournaments, with those that can be joined first.
pub struct TournamentList {
    pub tournaments: Vec<Tournament>,
    pub page: usize,
    pub pages: usize,
}

/// How a player has done in a club's finished tournaments.
pub struct Record {
    pub won: usize,
    pub entered: usize,
}

impl TournamentView {
    pub(super) async fn of(tx: &mut Tx, tournament: Tournament) -> store::Result<TournamentView> {
        let running = sql::games(tx, tournament.number, true).await?;
        Ok(TournamentView { tournament, running, now: tx.now })
    }

    /// For a reader who is known to be allowed to see it.
    pub(crate) async fn numbered(
        tx: &mut Tx,
        number: TournamentId,
    ) -> store::Result<TournamentView> {
        let tournament = sql::get(tx, number).await?;
        TournamentView::of(tx, tournament).await
    }

    /// Those whom its creator may take out.
    pub fn removable(&self) -> Vec<PlayerId> {
        let mut players = self.tournament.players_with_more();
        if self.tournament.stage == Stage::Running {
            let late = pairings::late_players(&self.running, self.now);
            players.retain(|player| late.contains(player));
        }
        players
    }
}

pub async fn list(
    tx: &mut Tx,
    caller: &Caller,
    page: usize,
    per_page: usize,
) -> Answer<TournamentList> {
    caller.club()?;
    let mut all = visible(tx, caller, None).await?;
    all.sort_by_key(|tournament| (tournament.is_over(), tournament.stage == Stage::Running));
    let pages = all.len().div_ceil(per_page).max(1);
    let page = page.min(pages - 1);
    let mut tournaments = Vec::new();
    for tournament in all.into_iter().skip(page * per_page).take(per_page) {
        tournaments.push(sql::whole(tx, tournament).await?);
    }
    Ok(TournamentList { tournaments, page, pages })
}

/// Of the events that were announced in a channel or the one linked with it, the next to start, or else a ladder.
pub async fn next_in(tx: &mut Tx, channel: PlaceId) -> store::Result<Option<Tournament>> {
    let homes = membership::with_linked(tx, channel).await?;
    let mut events = sql::seen_from(tx, channel).await?;
    events.retain(|event| {
        homes.contains(&event.place)
            && (event.stage == Stage::Open || event.is_ladder() && !event.is_over())
    });
    match events
        .into_iter()
        .min_by_key(|event| (event.is_ladder(), event.starts_at.is_none(), event.starts_at))
    {
        Some(next) => sql::whole(tx, next).await.map(Some),
        None => Ok(None),
    }
}

/// The events of a tournament's season that have begun.
pub async fn season_of(tx: &mut Tx, tournament: &Tournament) -> Answer<Vec<Tournament>> {
    let season = tournament.season.ok_or_else(|| wording::no_season(tournament))?;
    let mut events = Vec::new();
    for event in sql::in_season(tx, season).await?.into_iter().filter(|event| event.rounds > 0) {
        events.push(sql::whole(tx, event).await?);
    }
    Ok(events)
}

pub async fn record_of(tx: &mut Tx, club: ClubId, player: PlayerId) -> store::Result<Record> {
    let finished = sql::finished_by(tx, club, player).await?;
    let mut record = Record { won: 0, entered: finished.len() };
    for tournament in finished {
        record.won += usize::from(sql::whole(tx, tournament).await?.winners().contains(&player));
    }
    Ok(record)
}
