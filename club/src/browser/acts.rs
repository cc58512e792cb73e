//! What a browser can do, and the transaction around it.

use std::collections::HashMap;
use std::time::Instant;

use chaughts_rules::{Color, Layout};
use serde::{Deserialize, Serialize};

use super::reads::Numbered;
use super::roster::Roster;
use super::sql::{self, Speaker};
use super::{Failure, Seen, Visit, actions, address};
use crate::button::{Action, Attempt, Change, Entry, Exercise, Focus, Response};
use crate::core::sign_in::hash;
use crate::core::store::{MISSING, Result, Tx};
use crate::core::{
    Answer, Caller, ClubId, GameId, InvitationId, PlaceId, PlayerId, Question, Stop, TournamentId,
    Weight, metrics,
};
use crate::invitation::Code;
use crate::limit::queues;
use crate::limit::rate::Rate;
use crate::message::{Picture, Text};
use crate::request::Retries;
use crate::study::tree::NodeId;
pub use crate::study::trees::Edit;
use crate::study::view::Subject;

#[derive(Clone, Debug)]
pub enum Act {
    /// In the position with this revision.
    InGame {
        number: GameId,
        revision: i32,
        action: Action,
    },
    Start {
        layout: Layout,
        side: Option<Color>,
        opponent: Opponent,
    },
    StopLooking,
    AcceptInvitation(Code),
    WithdrawInvitation(InvitationId),
    Respond {
        challenge: GameId,
        response: Response,
    },
    Enter {
        tournament: TournamentId,
        entry: Entry,
    },
    Change(Change),
    Vacation {
        days: i64,
    },
    SignOutEverywhere,
    Solve {
        exercise: Exercise,
        step: usize,
        attempt: Attempt,
    },
    SkipPuzzle(i32),
    Train(Focus),
    SaveNotes {
        number: GameId,
        text: String,
        /// What the page had before the edit.
        shown: String,
    },
    Analyse {
        subject: Subject,
        edit: Edit,
    },
    /// A FEN, a PGN or a line of moves, for the analysis board.
    Paste {
        layout: Layout,
        text: String,
    },
    AddCondition {
        number: GameId,
        node: NodeId,
    },
    RemoveCondition {
        number: GameId,
        node: NodeId,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Opponent {
    Computer {
        level: i16,
    },
    /// At the same screen.
    Friend,
    /// Whoever accepts a challenge in this club.
    Anyone(ClubId),
    /// Whoever is looking for the same game, in any club.
    Pool {
        days: i16,
    },
    /// Whoever is given the code.
    Invited,
}

/// What came of an act. It is stored, so that a retry gets the same: a new field needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// The address of the page that it ends on.
    pub page: String,
    pub notice: Text,
    pub tone: Tone,
    /// Shown on the board until that is touched.
    pub picture: Option<Picture>,
    /// The move of an analysis to go to.
    pub node: Option<NodeId>,
    /// Set when a problem has been solved or given up.
    pub shows_solution: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Outcome {
    pub(super) fn on(page: impl Into<String>) -> Outcome {
        Outcome { page: page.into(), ..Outcome::default() }
    }

    pub(super) fn saying(self, tone: Tone, notice: Text) -> Outcome {
        Outcome { tone, notice, ..self }
    }
}

impl Act {
    /// Whether it waits for the engine, or reads a whole file.
    pub fn is_heavy(&self) -> bool {
        matches!(
            self,
            Act::InGame { action: Action::Hint | Action::Review, .. } | Act::Paste { .. }
        )
    }

    /// The page that it was made on.
    pub(super) fn page(&self) -> String {
        match *self {
            Act::InGame { number, .. } | Act::SaveNotes { number, .. } => address::game(number),
            Act::Start { .. } => address::PLAY.into(),
            Act::AcceptInvitation(_)
            | Act::Respond { .. }
            | Act::StopLooking
            | Act::WithdrawInvitation(_)
            | Act::SignOutEverywhere => address::HOME.into(),
            Act::Enter { tournament, .. } => address::tournament(tournament),
            Act::Change(_) | Act::Vacation { .. } => address::SETTINGS.into(),
            Act::Solve { exercise, step, .. } => address::exercise(exercise, step),
            Act::SkipPuzzle(_) | Act::Train(_) => address::PUZZLES.into(),
            Act::Analyse { subject, .. } => address::analysis(subject),
            Act::Paste { layout, .. } => format!("{}?game={layout}", address::SETUP),
            Act::AddCondition { number, .. } | Act::RemoveCondition { number, .. } => {
                address::analysis(Subject::Game(number))
            }
        }
    }

    fn numbered(&self) -> Option<Numbered> {
        match *self {
            Act::InGame { number, .. }
            | Act::Analyse { subject: Subject::Game(number), .. }
            | Act::SaveNotes { number, .. }
            | Act::AddCondition { number, .. }
            | Act::RemoveCondition { number, .. } => Some(Numbered::Game(number)),
            Act::Respond { challenge, .. } => Some(Numbered::Challenge(challenge)),
            Act::Enter { tournament, .. } => Some(Numbered::Tournament(tournament)),
            _ => None,
        }
    }
}

enum Try {
    Ended(Box<Outcome>, metrics::Outcome),
    Unsure(Question),
}

impl<R: Roster> Visit<'_, R> {
    /// Carries out an act once, however often it is sent with this id. Returns a token by which
    /// [`Visit::outcome`] finds its outcome again.
    pub async fn act(&self, id: &str, act: &Act) -> Seen<(String, Outcome)> {
        let started = Instant::now();
        let token = hex::encode(&hash(&format!("{id} {act:?}"))[..10]);
        let event = self.event(&token);
        let speaker = self.speaker(self.visitor.player.id, self.place_for(act).await?).await?;
        let platform = speaker.origin.platform;
        let mut answers = HashMap::new();
        let mut retries = Retries::default();
        loop {
            let mut permit = None;
            if act.is_heavy() {
                permit = Some(queues::wait_for_permit(&speaker.origin).await.ok_or(Failure::Busy)?);
            }
            let tried = self.try_once(&speaker, &event, act, &answers).await;
            drop(permit);
            match tried {
                Ok(Try::Ended(outcome, counted)) => {
                    metrics::count_command(platform, counted, started.elapsed());
                    return Ok((token, *outcome));
                }
                Ok(Try::Unsure(question)) => {
                    let answer = self.ask_platform(platform, speaker.member.as_ref(), &question);
                    answers.insert(question.clone(), answer.await?);
                }
                Err(error) => retries.wait_after(error).await?,
            }
        }
    }

    pub async fn outcome(&self, token: &str) -> Seen<Option<Outcome>> {
        Ok(sql::outcome(self.store, &self.event(token)).await?)
    }

    fn event(&self, token: &str) -> String {
        format!("page {} {token}", self.visitor.player.id)
    }

    pub(super) async fn speaker(&self, player: PlayerId, place: PlaceId) -> Result<Speaker> {
        sql::speaker(self.store, player, place, Some(self.visitor.language)).await?.ok_or(MISSING)
    }

    /// A game is played from its own place, and a tournament entered from its channel.
    async fn place_for(&self, act: &Act) -> Seen<PlaceId> {
        if let Act::Start { opponent: Opponent::Pool { .. }, .. } = act {
            return Ok(self.way_into_pool().await?.unwrap_or(self.latest()).place);
        }
        if let Act::Start { opponent: Opponent::Anyone(club), .. } = act {
            return Ok(self.visitor.club_or_latest(Some(*club)).place);
        }
        let Some(numbered) = act.numbered() else { return Ok(self.latest().place) };
        let found = sql::whereabouts(self.store, &numbered).await?;
        let Some(from) = self.sign_in_for(&found) else { return Ok(self.latest().place) };
        let seat = found.seats.iter().find(|seat| seat.player == self.visitor.player.id);
        // What starts something new takes a sign-in from that very server or room.
        let starts_something = matches!(act, Act::InGame { action: Action::Rematch, .. });
        if let Some(seat) = seat.filter(|_| !starts_something) {
            return Ok(seat.place);
        }
        for place in seat.map(|seat| seat.place).into_iter().chain(found.channels) {
            if sql::share_a_home(self.store, place, from.place).await? {
                return Ok(place);
            }
        }
        Ok(from.place)
    }

    async fn try_once(
        &self,
        speaker: &Speaker,
        event: &str,
        act: &Act,
        answers: &HashMap<Question, bool>,
    ) -> Result<Try> {
        let origin = &speaker.origin;
        let _connection = queues::wait_for_connection(origin).await;
        let (mut tx, arrival) = self.store.begin_for(origin, Some(event), None).await?;
        if let Some(outcome) = arrival.earlier()? {
            return Ok(Try::Ended(outcome, metrics::Outcome::Repeated));
        }
        // What is open in the chat catches nothing that is done here.
        let mut caller = Caller {
            is_in_channel: false,
            desk: None,
            answers: answers.clone(),
            policy: self.policy.clone(),
            ..Caller::at(&mut tx, origin, &arrival).await?
        };
        let rate = self.policy.commands_per_minute.map(|commands_per_minute| Rate {
            commands_per_minute,
            recent: arrival.recent,
            refuses_once: false,
        });
        let is_move = matches!(act, Act::InGame { action: Action::Play(_), .. });
        let mut weight = Weight { is_move, ..Weight::default() };
        tx.keep_so_far().await?;
        let done = self.within_limits(&mut tx, &mut caller, act, rate, &mut weight).await;
        let (mut outcome, counted) = match done {
            Ok(outcome) => (outcome, metrics::Outcome::Done),
            Err(Stop::Refused(why)) => {
                tx.roll_back().await?;
                let refusal = Outcome::on(act.page()).saying(Tone::Bad, why.text);
                (Outcome { picture: why.board, ..refusal }, metrics::Outcome::Refused)
            }
            Err(Stop::Unsure(question)) => return Ok(Try::Unsure(question)),
            Err(Stop::Database(error)) => return Err(error),
            Err(Stop::Ignored) => return Err(MISSING),
        };
        outcome.notice = outcome.notice.in_language(caller.language());
        tx.record_event(&caller, event, weight, &outcome).await?;
        tx.commit().await?;
        Ok(Try::Ended(Box::new(outcome), counted))
    }

    async fn within_limits(
        &self,
        tx: &mut Tx,
        caller: &mut Caller,
        act: &Act,
        rate: Option<Rate>,
        weight: &mut Weight,
    ) -> Answer<Outcome> {
        if let Some(rate) = &rate {
            rate.check(*weight)?;
        }
        let outcome = actions::carry_out(tx, caller, self.visitor.friend, act).await?;
        weight.has_posted = !weight.is_move && !tx.told.is_empty();
        if let Some(rate) = rate.filter(|_| weight.has_posted) {
            rate.check_posting()?;
        }
        Ok(outcome)
    }
}
