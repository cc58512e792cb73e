//! What a player can ask, whatever the platform.

mod args;
mod catalog;
mod club;
mod club_args;
mod grammar;
mod time;

use chaughts_rules::{Color, Variant};
use serde::{Deserialize, Serialize};

pub use args::{Args, Misuse};
pub use catalog::{GROUPS, Kind, Spec, SpecOption, catalog};
pub use club::{Entry, Moderation, NewTournament, Preferences, Replay, Who};
pub use grammar::{MAX_COMMAND_CHARS, parse, resembles_command};

use crate::core::{Orientation, Platform, Theme, Time};
use crate::play::{Game, OfferKind};

/// The longest button id that every platform takes.
const MAX_BUTTON_ID_CHARS: usize = 100;

/// A command with where, when and from whom it came.
pub struct Request {
    pub origin: Origin,
    /// The platform's id for the event, by which a repeat is known.
    pub event: String,
    /// With none, now.
    pub sent_at: Option<Time>,
    pub command: Result<Command, Misuse>,
    /// Set where there is no private answer, so that the reply is posted.
    pub posting: Option<Posting>,
    pub policy: Policy,
}

/// What the operator has set for everyone.
#[derive(Clone, Default)]
pub struct Policy {
    /// How many commands a player may give in a minute, if that is limited.
    pub commands_per_minute: Option<u32>,
    pub privacy_url: Option<String>,
}

/// Something about the sender that only the platform knows, and that it costs a request to learn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// With the platform's id for a channel of this club.
    CanView(String),
    /// Whether their moderator rights hold in the whole club, and not only here.
    ModeratesClub,
}

pub struct Posting {
    /// The platform's own note of what to reply to.
    pub reply_to: String,
    /// The room in which the event is marked as handled, in the same transaction.
    pub room: String,
    /// The text was not addressed to the bot, so from a spectator it is only talk.
    pub is_bare: bool,
}

pub struct Origin {
    pub platform: Platform,
    pub sender: Person,
    /// The platform's ids for the club and the place. With none, this is a direct message.
    pub venue: Option<Venue>,
}

pub struct Venue {
    pub club: String,
    pub place: String,
    /// A thread within the place. Only the bot's own count.
    pub thread: Option<String>,
    /// Whether the platform would let the bot post a board there.
    pub can_post: bool,
    /// Whether the sender has the platform's own moderator rights there.
    pub is_moderator: bool,
}

/// Somebody on the platform that a request came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub account: String,
    pub name: String,
    pub is_this_bot: bool,
}

/// Its JSON is a button's id, and posted buttons last for ever: add variants, but change none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Challenge(Proposal),
    Respond(Response, Option<i64>),
    Game(Which, Action),
    /// A page, from 0.
    Games(usize),
    /// A page, from 0, about a game; with none, about this thread's.
    Rules(Option<Variant>, usize),
    Variants,
    Help,
    Settings(Vec<Change>),
    /// Days from now; 0 ends the vacation, and none only asks.
    Vacation(Option<i64>),
    Analyse(Study),
    /// A step on the analysis board with this id.
    Analysis(i64, Step),
    /// The bot has been invited here.
    Greet,
    /// Asks for a code.
    Link(Subject),
    Redeem(String),
    Unlink(Subject),
    /// Explains linking.
    Links,
    /// A game, the player's side and the computer's level.
    Practice(Option<Variant>, Option<Color>, i16),
    Profile(Option<Who>),
    Leaderboard(Option<Variant>),
    Stats,
    /// A page, from 0.
    ExportAll(usize),
    /// PGN.
    Import(String),
    /// An import's id and a page.
    ImportList(i64, usize),
    /// An import's id and a game in it.
    Imported(i64, usize, Replay),
    NewTournament(NewTournament),
    Tournament(Option<i64>, Entry),
    Moderate(Moderation),
    /// Blocks, or with `false` unblocks.
    Block(Who, bool),
    Download,
    /// Asks first.
    Forget,
    /// With the id of the player who was asked.
    ConfirmForget(i64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub opponent: Option<Person>,
    pub side: Option<Color>,
    pub terms: Preferences,
    /// For when the opponent is the bot.
    pub level: Option<i16>,
    pub fen: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Accept,
    Decline,
    Cancel,
}

/// What is linked across platforms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Channel,
    Account,
}

/// A game's number, if given, and for a button the revision that it was made for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Which(pub Option<i64>, pub Option<i32>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Board,
    /// A page, from 0; with none, the last.
    History(Option<usize>),
    Menu,
    Analyse(Option<String>),
    /// A typed move.
    Move(String),
    /// The picker at a whole or unfinished move (empty for the choice of piece), and a page.
    Pick(String, usize),
    /// A confirmed move.
    Play(String),
    /// Asks first.
    Resign,
    ConfirmResign,
    Abort,
    /// Makes the offer, or agrees if the opponent has made it.
    Offer(OfferKind),
    Agree(OfferKind),
    Refuse(OfferKind),
    Claim,
    MoreTime,
    Rematch,
    /// Adds a line of conditional moves; with none, lists them.
    If(Option<String>),
    ClearLines,
    /// Has the player told of the game in this place from now on.
    Here,
    Hint,
    Review,
    Replay(Replay),
    Export,
    /// Asks the computer again for a move that it has declined.
    AskComputer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Orientation(Orientation),
    Theme(Theme),
    Confirm(bool),
    Automove(bool),
    TextBoard(bool),
    DmReminders(bool),
    TimeZone(chrono_tz::Tz),
}

/// An analysis board that does not start from a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub variant: Variant,
    pub fen: Option<String>,
    pub moves: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// As [`Action::Pick`], but a whole move is played at once.
    Pick(String, usize),
    Undo,
    /// Saves the line as conditional moves.
    Save,
}

impl Action {
    /// Whether it only looks at the game, which spectators may do too.
    pub fn only_looks(&self) -> bool {
        use Action::{Analyse, Board, Export, History, Menu, Replay, Review};
        matches!(self, Board | History(_) | Menu | Analyse(_) | Review | Replay(_) | Export)
    }

    /// This action in a game. One that changes anything is tied to the present position.
    pub fn in_game(self, game: &Game) -> Command {
        let is_lasting = self.only_looks() || matches!(self, Action::Rematch | Action::Here);
        Command::Game(Which(Some(game.number), (!is_lasting).then_some(game.revision)), self)
    }
}

impl Command {
    /// Whether it makes or reads a file, which can take megabytes or a second.
    pub fn has_file(&self) -> bool {
        match self {
            Command::Import(text) => !text.is_empty(),
            Command::Download
            | Command::ExportAll(_)
            | Command::Imported(_, _, Replay::Gif)
            | Command::Game(_, Action::Replay(Replay::Gif)) => true,
            _ => false,
        }
    }

    /// Whether it has a file, or loads a whole import.
    pub fn is_heavy(&self) -> bool {
        self.has_file() || matches!(self, Command::ImportList(..) | Command::Imported(..))
    }

    /// The id of a button for this command, unless it holds too much typed text.
    pub fn button_id(&self) -> Option<String> {
        serde_json::to_string(self).ok().filter(|id| id.chars().count() <= MAX_BUTTON_ID_CHARS)
    }

    pub fn from_button_id(id: &str) -> Result<Command, Misuse> {
        serde_json::from_str(id).map_err(|_| Misuse::UnknownButton)
    }
}

#[cfg(test)]
mod stored_forms;
#[cfg(test)]
mod tests;
