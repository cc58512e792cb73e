//! Reading views as the browser's player. A read is not counted, leaves no event and locks no row.

use std::cmp::Reverse;
use std::collections::HashMap;

use chaughts_rules::{Color, Layout, Position};
use futures_util::TryFutureExt;
use futures_util::future::BoxFuture;

use super::live::SharedGame;
use super::roster::Roster;
use super::{Failure, Seen, SignIn, Visit, sql};
use crate::button::{Action, Exercise, Listing};
use crate::core::store::{MISSING, Tx};
use crate::core::{Answer, Caller, GameId, Platform, PlayerId, Scope, Stop, Time, TournamentId};
use crate::game::{self, Game};
use crate::invitation::{self, Code, Invitation};
use crate::limit::queues;
use crate::lobby::view::Prospects;
use crate::message::{Attachment, Directory, Drawn, Message, Recording, Text};
use crate::overview::view::{GameList, MyGames, Profile};
use crate::puzzle::training::Training;
use crate::puzzle::view::{ProblemView, Progress};
use crate::rating::{self, Ranked};
use crate::record::wording::MAX_GIF_PLIES;
use crate::study::Line;
use crate::study::explorer::Openings;
use crate::study::tree::NodeId;
use crate::study::view::{AnalysisView, ReviewView, Subject};
use crate::tournament::view::{TournamentList, TournamentView};
use crate::tournament::{self, Tournament};
use crate::{lobby, membership, overview, play, pool, puzzle, record, study};

/// Finds, by its number, what a page is about.
pub(super) enum Numbered {
    Game(GameId),
    Challenge(GameId),
    Tournament(TournamentId),
}

pub struct PlayerView {
    /// None where the reader is in no club, and looks at their own games.
    pub profile: Option<Profile>,
    pub finished: GameList,
}

#[derive(Clone, Copy)]
pub enum File {
    Pgn(GameId),
    Gif(GameId),
    TournamentPgn(TournamentId),
}

impl<R: Roster> Visit<'_, R> {
    async fn read<T>(
        &self,
        from: &SignIn,
        view: impl for<'a> Fn(&'a mut Tx, &'a Caller) -> BoxFuture<'a, Answer<T>>,
    ) -> Seen<T> {
        self.read_assuming(None, from, view).await
    }

    /// `unanswered` stands in for an answer that the platform does not give.
    async fn read_assuming<T>(
        &self,
        unanswered: Option<bool>,
        from: &SignIn,
        view: impl for<'a> Fn(&'a mut Tx, &'a Caller) -> BoxFuture<'a, Answer<T>>,
    ) -> Seen<T> {
        let mut answers = HashMap::new();
        loop {
            let mut tx = self.store.begin_reading().await?;
            let player = self.visitor.player.clone();
            let place = tx.place(from.place).await?;
            let mut caller = Caller::away(player, place, Some(self.visitor.language), tx.now);
            caller.answers.clone_from(&answers);
            let question = match view(&mut tx, &caller).await {
                Ok(found) => return Ok(tx.commit().await.map(|()| found)?),
                Err(Stop::Unsure(question)) => question,
                Err(Stop::Refused(why)) => return Err(Failure::Refused(why.text)),
                Err(Stop::Database(error)) => return Err(error.into()),
                Err(Stop::Ignored) => return Err(MISSING.into()),
            };
            tx.commit().await?;
            let answer = self.ask_platform(from.platform, from.member.as_ref(), &question).await;
            answers.insert(question, answer.or_else(|failure| unanswered.ok_or(failure))?);
        }
    }

    /// That from its club. One from a direct chat reaches a player's own games in every club.
    pub(super) fn sign_in_for(&self, whereabouts: &sql::Whereabouts) -> Option<&SignIn> {
        let is_own = whereabouts.seats.iter().any(|seat| seat.player == self.visitor.player.id);
        let in_club =
            whereabouts.clubs.iter().find_map(|&club| self.visitor.sign_in_to(Some(club)));
        let elsewhere = if whereabouts.is_between_clubs {
            Some(self.latest())
        } else {
            self.visitor.sign_in_to(None)
        };
        in_club.or(elsewhere.filter(|_| is_own))
    }

    async fn read_about<T>(
        &self,
        numbered: Numbered,
        view: impl for<'a> Fn(&'a mut Tx, &'a Caller) -> BoxFuture<'a, Answer<T>>,
    ) -> Seen<T> {
        let whereabouts = sql::whereabouts(self.store, &numbered).await?;
        let from = self.sign_in_for(&whereabouts).unwrap_or(self.latest());
        match (self.read(from, view).await, numbered) {
            (Err(Failure::Refused(_)), Numbered::Game(number)) => {
                Err(Failure::Refused(say!("web-game-out-of-sight", number)))
            }
            (found, _) => found,
        }
    }

    pub(super) fn latest(&self) -> &SignIn {
        &self.visitor.sign_ins[0]
    }

    pub async fn names(&self, players: &[PlayerId]) -> Seen<Directory> {
        let players = self.store.known_players(players, Platform::Terminal).await?;
        let time_zone = self.visitor.player.settings.time_zone.or(Some(chrono_tz::UTC));
        Ok(Directory { players, time_zone, language: self.visitor.language })
    }

    pub async fn now(&self) -> Seen<Time> {
        self.read(self.latest(), |tx, _| Box::pin(async { Ok(tx.now) })).await
    }

    /// The games against people in which it is their move, in all their clubs, the most urgent first.
    pub async fn waiting_games(&self) -> Seen<Vec<GameId>> {
        let player = self.visitor.player.id;
        let mut tx = self.store.begin_reading().await?;
        let mut games = Vec::new();
        for from in &self.visitor.sign_ins {
            let scope = Scope { player, club: from.club, channel: from.place };
            games.extend(game::running(&mut tx, scope, false).await?);
        }
        tx.commit().await?;
        games.retain(|game| game.waits_for(player) && game.learner().is_none());
        games.sort_by_key(|game| (game.clock.deadline, game.number.0));
        games.dedup_by_key(|game| game.number);
        Ok(games.iter().map(|game| game.number).collect())
    }

    /// In all their clubs. It is whole without the challenges that are open to anyone, so it does
    /// not fail for a silent platform.
    pub async fn my_games(&self) -> Seen<MyGames> {
        let mut parts = Vec::new();
        for from in &self.visitor.sign_ins {
            let part = self.read_assuming(Some(false), from, |tx, caller| {
                Box::pin(overview::view::my_games(tx, caller))
            });
            parts.push(part.await?);
        }
        let mut all = parts.pop().ok_or(MISSING)?;
        for part in parts {
            all.running.extend(part.running);
            all.challenges.extend(part.challenges);
            all.finished.extend(part.finished);
        }
        all.running.sort_by_key(|game| (game.urgency_for(self.visitor.player.id), game.number.0));
        all.finished.sort_by_key(|game| Reverse((game.ended_at, game.number.0)));
        for games in [&mut all.running, &mut all.finished] {
            games.dedup_by_key(|game| game.number);
        }
        Ok(all)
    }

    pub async fn prospects(&self) -> Seen<Prospects> {
        self.read(self.latest(), |tx, caller| Box::pin(lobby::view::prospects(tx, caller))).await
    }

    /// The first of their sign-ins from which they can look for an opponent.
    pub async fn way_into_pool(&self) -> Seen<Option<&SignIn>> {
        let mut tx = self.store.begin_reading().await?;
        let mut found = None;
        for from in &self.visitor.sign_ins {
            let place = tx.place(from.place).await?;
            let away = Caller::away(self.visitor.player.clone(), place, None, tx.now);
            if pool::is_open_to(&mut tx, &Caller { policy: self.policy.clone(), ..away }).await? {
                found = Some(from);
                break;
            }
        }
        Ok(tx.commit().await.map(|()| found)?)
    }

    pub async fn invitation(&self, code: &Code) -> Seen<Invitation> {
        self.read(self.latest(), |tx, caller| {
            let code = code.clone();
            Box::pin(async move { invitation::look_up(tx, caller, &code).await })
        })
        .await
    }

    pub async fn may_see_game(&self, number: GameId) -> Seen<Game> {
        self.read_about(Numbered::Game(number), move |tx, caller| {
            Box::pin(play::find::game(tx, caller, Some(number), &Action::Board))
        })
        .await
    }

    pub async fn game(&self, number: GameId) -> Seen<SharedGame> {
        self.read_about(Numbered::Game(number), move |tx, caller| {
            Box::pin(async move {
                let view = play::view::game(tx, caller, Some(number)).await?;
                Ok(SharedGame::of(tx, view).await?)
            })
        })
        .await
    }

    pub async fn review(&self, number: GameId) -> Seen<ReviewView> {
        self.read_about(Numbered::Game(number), move |tx, caller| {
            Box::pin(study::view::review(tx, caller, number))
        })
        .await
    }

    async fn read_analysed<T>(
        &self,
        subject: Subject,
        view: impl for<'a> Fn(&'a mut Tx, &'a Caller) -> BoxFuture<'a, Answer<T>>,
    ) -> Seen<T> {
        match subject {
            Subject::Game(number) => self.read_about(Numbered::Game(number), view).await,
            Subject::Position(_) => self.read(self.visitor.club_or_latest(None), view).await,
        }
    }

    pub async fn analysis(&self, subject: Subject) -> Seen<AnalysisView> {
        self.read_analysed(subject, move |tx, caller| {
            Box::pin(study::view::analysis(tx, caller, subject))
        })
        .await
    }

    pub async fn openings(&self, subject: Subject, node: NodeId) -> Seen<Openings> {
        self.read_analysed(subject, move |tx, caller| {
            Box::pin(study::trees::openings(tx, caller, subject, node))
        })
        .await
    }

    /// It waits its turn with the player's other work for the engine. The inner error says why the engine declines.
    pub async fn best_line(
        &self,
        subject: Subject,
        node: NodeId,
    ) -> Seen<Result<(Position, Line), Text>> {
        // The platform's answers are kept, so no permit is held while it takes its time.
        if let Subject::Game(number) = subject {
            self.may_see_game(number).await?;
        }
        let speaker = self.speaker(self.visitor.player.id, self.latest().place).await?;
        let _permit = queues::wait_for_permit(&speaker.origin).await.ok_or(Failure::Busy)?;
        self.read_analysed(subject, move |tx, caller| {
            Box::pin(async move {
                match study::trees::best_line(tx, caller, subject, node).await {
                    Err(Stop::Refused(why)) => Ok(Err(why.text)),
                    found => found.map(Ok),
                }
            })
        })
        .await
    }

    pub async fn notes(&self, game: GameId) -> Seen<String> {
        self.read(self.latest(), move |tx, caller| {
            Box::pin(play::notes::of(tx, caller.player.id, game).err_into())
        })
        .await
    }

    pub async fn training(&self) -> Seen<Training> {
        self.read(self.latest(), |tx, caller| {
            Box::pin(Training::of(tx, caller.player.id).err_into())
        })
        .await
    }

    pub async fn analysed_positions(&self) -> Seen<Vec<Position>> {
        self.read(self.latest(), |tx, caller| Box::pin(study::view::starts(tx, caller))).await
    }

    pub async fn progress(&self) -> Seen<Progress> {
        self.read(self.latest(), |tx, caller| Box::pin(puzzle::view::progress(tx, caller))).await
    }

    pub async fn problem(&self, exercise: Exercise, step: usize) -> Seen<ProblemView> {
        self.read(self.latest(), move |tx, caller| {
            Box::pin(puzzle::view::problem(tx, caller, exercise, step))
        })
        .await
    }

    pub async fn next_puzzle(&self, layout: Option<Layout>) -> Seen<i32> {
        self.read(self.latest(), move |tx, caller| {
            Box::pin(puzzle::view::next_puzzle(tx, caller, layout).map_ok(|it| it.puzzle.number))
        })
        .await
    }

    pub async fn club_games(&self, from: &SignIn, page: usize, per_page: usize) -> Seen<GameList> {
        self.read(from, move |tx, caller| {
            Box::pin(overview::view::list(tx, caller, Listing::Club, page, per_page))
        })
        .await
    }

    pub async fn tournaments(
        &self,
        from: &SignIn,
        page: usize,
        per_page: usize,
    ) -> Seen<TournamentList> {
        self.read(from, move |tx, caller| {
            Box::pin(tournament::view::list(tx, caller, page, per_page))
        })
        .await
    }

    pub async fn may_see_tournament(&self, number: TournamentId) -> Seen<Tournament> {
        self.read_about(Numbered::Tournament(number), move |tx, caller| {
            Box::pin(tournament::look_up(tx, caller, number))
        })
        .await
    }

    pub async fn tournament(&self, number: TournamentId) -> Seen<TournamentView> {
        self.may_see_tournament(number).await?;
        Ok(super::live::tournament(self.store, number).await?)
    }

    /// A tournament, and the events of its season that have begun.
    pub async fn season(&self, number: TournamentId) -> Seen<(Tournament, Vec<Tournament>)> {
        self.read_about(Numbered::Tournament(number), move |tx, caller| {
            Box::pin(async move {
                let tournament = tournament::look_up(tx, caller, number).await?;
                let events = tournament::view::season_of(tx, &tournament).await?;
                Ok((tournament, events))
            })
        })
        .await
    }

    pub async fn leaders(&self, from: &SignIn) -> Seen<Vec<(Layout, Vec<Ranked>)>> {
        self.read(from, |tx, caller| {
            Box::pin(rating::leaders(tx, caller, Layout::all().collect(), rating::LEADERS_OF_ONE))
        })
        .await
    }

    /// The visitor's clubs in which a player can be looked up.
    pub async fn clubs_with(&self, player: PlayerId) -> Seen<Vec<SignIn>> {
        if player == self.visitor.player.id {
            return Ok(self.visitor.sign_ins.clone());
        }
        let mut tx = self.store.begin_reading().await?;
        let mut shared = Vec::new();
        for from in self.visitor.clubs() {
            if membership::is_known_in(&mut tx, from.club.ok_or(MISSING)?, player).await? {
                shared.push(from.clone());
            }
        }
        Ok(tx.commit().await.map(|()| shared)?)
    }

    /// `from` is one of [`Visit::clubs_with`].
    pub async fn player(
        &self,
        from: &SignIn,
        player: PlayerId,
        page: usize,
        per_page: usize,
    ) -> Seen<PlayerView> {
        let is_own = player == self.visitor.player.id;
        // Their own games always show.
        self.read_assuming(is_own.then_some(false), from, move |tx, caller| {
            Box::pin(async move {
                let profile = match overview::view::profile(tx, caller, player).await {
                    Err(Stop::Refused(_)) if is_own => None,
                    found => Some(found?),
                };
                let listing = Listing::Finished(player);
                let finished = overview::view::list(tx, caller, listing, page, per_page).await?;
                Ok(PlayerView { profile, finished })
            })
        })
        .await
    }

    pub async fn file(&self, file: File) -> Seen<Drawn> {
        // The platform's answers are kept, so no permit is held while it takes its time.
        match file {
            File::Pgn(number) | File::Gif(number) => drop(self.may_see_game(number).await?),
            File::TournamentPgn(number) => drop(self.may_see_tournament(number).await?),
        }
        let speaker = self.speaker(self.visitor.player.id, self.latest().place).await?;
        let permit = queues::wait_for_permit(&speaker.origin).await.ok_or(Failure::Busy)?;
        let (attachment, game) = self
            .read(self.latest(), move |tx, caller| Box::pin(attachment(tx, caller, file)))
            .await?;
        let players: Vec<_> =
            game.iter().flat_map(|game| game.seats.0.map(|it| it.player)).collect();
        let names = self.names(&players).await?;
        let making = tokio::task::spawn_blocking(move || {
            let _held = permit;
            attachment.make(game.map(|game| game.sides()).as_ref(), &names)
        });
        Ok(making.await.ok().flatten().ok_or(MISSING)?)
    }
}

/// With the game that it is a picture of.
async fn attachment(
    tx: &mut Tx,
    caller: &Caller,
    file: File,
) -> Answer<(Attachment, Option<Game>)> {
    match file {
        File::TournamentPgn(number) => Ok((record::tournament_file(tx, number).await?, None)),
        File::Pgn(number) => {
            let game = game::get(tx, number).await?.ok_or(MISSING)?;
            Ok((record::game_file(tx, game).await?, None))
        }
        File::Gif(number) => {
            let game = game::get(tx, number).await?.ok_or(MISSING)?;
            let view = play::view::GameView::of(tx, game).await?;
            if view.moves.len() > MAX_GIF_PLIES {
                return Err(Message::new(say!("replay-too-long", most = MAX_GIF_PLIES / 2)).into());
            }
            let settings = &caller.player.settings;
            let own = view.game.color_of(caller.player.id).unwrap_or(Color::White);
            let replay = Attachment::Replay {
                recording: Recording::new(&view.game.start, view.written_moves()),
                bottom: settings.orientation.bottom(own),
                theme: settings.theme,
            };
            Ok((replay, Some(view.game)))
        }
    }
}
