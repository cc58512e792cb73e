//! A game as it is stored, with its clock and conditional moves. The features above decide what happens in it.

mod clock;
mod engine_jobs;
mod lines;
mod moves;
mod sight;
mod sql;
pub mod votes;
pub mod words;

use chaughts_rules::{ByColor, Color, Draw, Layout, Outcome, Position, Variant, Win};
use serde::{Deserialize, Serialize};

use crate::button::{Action, Button, OfferKind, Which};
use crate::core::{ClubId, GameId, PlaceId, PlayerId, Time, TournamentId};
use crate::message::words::layout_of;
use crate::message::{Sides, Span};

pub use self::clock::{Clock, DEFAULT_DAYS, MAX_DAYS, Notice, STANDSTILL};
pub use self::engine_jobs::{Job, add_job, has_jobs, lease_job, renew_job, take_job};
pub use self::lines::{Lines, MAX_LINE_PLIES, MAX_LINES};
pub use self::moves::{add_move, drop_later_moves, last_move, last_moves};
pub(crate) use self::sql::fetch_games;
pub use self::sql::{
    GameRow, add, finished, get, has_played, in_channel, lock, lock_running_of, lock_seated_at,
    lock_waiting_for, next_number, recast, running, running_between_people, save, seated_at,
};

pub const TOP_LEVEL: i16 = 5;

#[derive(Clone, Debug)]
pub struct Game {
    pub number: GameId,
    /// A game between clubs has none, nor has a practice game in a direct message.
    pub club: Option<ClubId>,
    pub start: Position,
    pub position: Position,
    /// As [`Sides::promotions`].
    pub promotions: String,
    pub ply: i32,
    pub revision: i32,
    /// When the command that last changed the position was sent.
    pub changed_at: Time,
    pub seats: ByColor<Seat>,
    /// Where the game goes on if its own place is lost.
    pub spare_place: Option<PlaceId>,
    /// The offers that stand, or were declined in this position.
    pub offers: Vec<Offer>,
    /// The conditional moves of the player who is waiting.
    pub lines: ByColor<Lines>,
    pub clock: Clock,
    pub kind: GameKind,
    pub result: Option<GameResult>,
    pub started_at: Time,
    /// As stored; it is set when the result is saved.
    pub ended_at: Option<Time>,
}

/// What a game is played for.
#[derive(Clone, Copy, Debug)]
pub enum GameKind {
    Challenge {
        rated: bool,
    },
    /// Against the computer.
    Practice {
        level: i16,
        computer: Color,
    },
    Tournament {
        number: TournamentId,
        rated: bool,
    },
    /// Between two who were looking for an opponent. It counts for the pool's rating.
    Pool,
    /// From a code, or a rematch of a game that belongs to no club.
    Invitation,
    /// A club against the computer.
    Vote {
        level: i16,
        computer: Color,
    },
}

impl GameKind {
    pub fn is_rated(self) -> bool {
        matches!(
            self,
            GameKind::Challenge { rated: true }
                | GameKind::Tournament { rated: true, .. }
                | GameKind::Pool
        )
    }

    /// Whether its players may be strangers, who learn nothing of each other but a name.
    pub fn is_between_clubs(self) -> bool {
        matches!(self, GameKind::Pool | GameKind::Invitation)
    }

    pub fn is_pool(self) -> bool {
        matches!(self, GameKind::Pool)
    }

    pub fn level(self) -> Option<i16> {
        match self {
            GameKind::Practice { level, .. } | GameKind::Vote { level, .. } => Some(level),
            _ => None,
        }
    }

    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            GameKind::Tournament { number, .. } => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub player: PlayerId,
    pub place: PlaceId,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Color,
    pub declined: bool,
    /// The game's when it was made. With none, the one before the present.
    pub revision: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub winner: Option<Color>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Ending {
    Checkmate,
    Stalemate,
    KingTaken,
    AllTaken,
    Resignation,
    Timeout,
    Repetition,
    NoProgress,
    BareKings,
    Agreement,
    Aborted,
    /// Closed for standing still.
    Abandoned,
    Adjudicated,
    Annulled,
}

impl GameResult {
    /// Whether it is a win or a draw, rather than no result.
    pub fn counts(self) -> bool {
        !matches!(self.ending, Ending::Aborted | Ending::Abandoned | Ending::Annulled)
    }

    /// A side's score in half-points.
    pub fn halves(self, color: Color) -> u32 {
        self.winner.map_or(u32::from(self.counts()), |winner| 2 * u32::from(winner == color))
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        let (winner, ending) = match outcome {
            Outcome::Won(winner, Win::Checkmate) => (Some(winner), Ending::Checkmate),
            Outcome::Won(winner, Win::Stalemate) => (Some(winner), Ending::Stalemate),
            Outcome::Won(winner, Win::KingTaken) => (Some(winner), Ending::KingTaken),
            Outcome::Won(winner, Win::AllTaken) => (Some(winner), Ending::AllTaken),
            Outcome::Drawn(Draw::Repetition) => (None, Ending::Repetition),
            Outcome::Drawn(Draw::NoProgress) => (None, Ending::NoProgress),
            Outcome::Drawn(Draw::BareKings) => (None, Ending::BareKings),
        };
        GameResult { winner, ending }
    }
}

impl Game {
    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    pub fn layout(&self) -> Layout {
        layout_of(&self.start)
    }

    /// Whether it began from a position that a player supplied.
    pub fn is_custom(&self) -> bool {
        Layout::of(&self.start).is_none()
    }

    pub fn turn(&self) -> Color {
        self.position.turn()
    }

    pub fn player(&self, color: Color) -> PlayerId {
        self.seats[color].player
    }

    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.player(color) == player)
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none()
    }

    pub fn waits_for(&self, player: PlayerId) -> bool {
        self.is_running() && self.player(self.turn()) == player
    }

    /// Sorts the games that wait for a player first, and then by their deadlines.
    pub fn urgency_for(&self, player: PlayerId) -> impl Ord + use<> {
        (!self.waits_for(player), self.clock.deadline)
    }

    /// Who wins if the side to move runs out of time. With nobody, that is a draw.
    pub fn winner_on_time(&self) -> Option<Color> {
        Some(!self.turn()).filter(|&waiting| self.position.can_win_on_time(waiting))
    }

    pub fn have_both_moved(&self) -> bool {
        self.ply >= 2
    }

    pub fn can_abort(&self) -> bool {
        // A takeback does not bring the chance back.
        self.revision < 2 && self.kind.tournament().is_none() && !self.kind.is_pool()
    }

    pub fn allows_takebacks(&self) -> bool {
        !self.kind.is_rated() && self.kind.tournament().is_none()
    }

    /// How many plies must go to undo this side's last move, if it has made one.
    pub fn plies_to_take_back(&self, color: Color) -> Option<i32> {
        Some(if self.turn() == color { 2 } else { 1 }).filter(|&plies| plies <= self.ply)
    }

    pub fn offer(&self, kind: OfferKind, by: Color) -> Option<Offer> {
        self.offers.iter().copied().find(|offer| offer.kind == kind && offer.by == by)
    }

    pub fn has_open_offer(&self, kind: OfferKind, by: Color) -> bool {
        self.offer(kind, by).is_some_and(|offer| !offer.declined)
    }

    /// Whether a button of this revision can still answer an offer of a draw.
    pub fn keeps_draw_offer_from(&self, revision: i32) -> bool {
        self.open_draw_offers()
            .iter()
            .any(|offer| offer.revision.unwrap_or(self.revision - 1) <= revision)
    }

    pub fn open_draw_offers(&self) -> Vec<Offer> {
        let is_open = |offer: &Offer| offer.kind == OfferKind::Draw && !offer.declined;
        self.offers.iter().copied().filter(is_open).collect()
    }

    /// The player's side in a practice game.
    pub fn learner(&self) -> Option<Color> {
        match self.kind {
            GameKind::Practice { computer, .. } => Some(!computer),
            _ => None,
        }
    }

    /// The club's side in a game by vote.
    pub fn voters(&self) -> Option<Color> {
        match self.kind {
            GameKind::Vote { computer, .. } => Some(!computer),
            _ => None,
        }
    }

    pub fn waits_for_votes(&self) -> bool {
        self.is_running() && self.voters() == Some(self.turn())
    }

    /// The computer's next level, once the player has beaten this one from the usual start.
    pub fn next_level(&self) -> Option<i16> {
        let has_won = self.result?.winner == Some(self.learner()?) && !self.is_custom();
        self.kind.level().filter(|&level| has_won && level < TOP_LEVEL).map(|level| level + 1)
    }

    /// Whether it is a practice game in which the player has yet to move.
    pub fn can_restart(&self) -> bool {
        self.is_running()
            && self.learner().is_some_and(|learner| self.plies_to_take_back(learner).is_none())
    }

    /// Whether it is a practice game that a move has ended, with no win for the player.
    pub fn can_reopen(&self) -> bool {
        use Ending::{
            AllTaken, BareKings, Checkmate, KingTaken, NoProgress, Repetition, Stalemate,
        };
        let (Some(learner), Some(result)) = (self.learner(), self.result) else { return false };
        result.winner != Some(learner)
            && matches!(
                result.ending,
                Checkmate | Stalemate | KingTaken | AllTaken | Repetition | NoProgress | BareKings
            )
    }

    pub fn sides(&self) -> Sides {
        let result = self.result.filter(|result| result.counts());
        Sides {
            names: ByColor(self.seats.0.map(|seat| Span::Name(seat.player))),
            start: self.start.to_string(),
            promotions: self.promotions.clone(),
            halves: result.map(|result| ByColor(Color::ALL.map(|color| result.halves(color)))),
        }
    }

    /// Makes earlier buttons and offers void, except a draw that the mover has offered.
    pub fn set_position(&mut self, position: Position, ply: i32, sent_at: Time) {
        let mover = (ply > self.ply).then_some(self.turn());
        self.offers.retain(|offer| {
            offer.kind == OfferKind::Draw && !offer.declined && Some(offer.by) == mover
        });
        self.position = position;
        self.ply = ply;
        self.revision += 1;
        self.changed_at = sent_at;
    }
}

impl Action {
    /// This action in a game. One that changes anything is tied to the present position.
    pub fn in_game(self, game: &Game) -> Button {
        let is_lasting =
            self.only_looks() || matches!(self, Action::Rematch | Action::Here | Action::Block(_));
        Button::Game(
            Which { number: Some(game.number), revision: (!is_lasting).then_some(game.revision) },
            self,
        )
    }
}
