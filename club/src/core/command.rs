//! What a player can ask, whatever the platform. Buttons are stored in this form.

use chaughts_rules::{Color, Layout};
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{
    AnalysisId, GameId, ImportId, Language, Orientation, Pace, PlayerId, Theme, TournamentId,
};

/// The longest button id that every platform takes.
const MAX_BUTTON_ID_CHARS: usize = 100;

/// Somebody on the platform that a request came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub account: String,
    pub name: String,
    pub is_this_bot: bool,
}

/// The list of all commands. Its JSON is a [`ButtonId`], so add variants, but change none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Challenge(Proposal),
    Respond(Response, Option<GameId>),
    Game(Which, Action),
    /// A page, from 0.
    Games(usize),
    /// A page, from 0, about a game; with none, about this thread's.
    Rules(Option<Layout>, usize),
    Variants,
    Help,
    Settings(Vec<Change>),
    /// Days from now; 0 ends the vacation, and none only asks.
    Vacation(Option<i64>),
    Analyse(Study),
    /// A step on the analysis board with this id.
    Analysis(AnalysisId, Step),
    /// The bot has been invited here.
    Greet,
    /// Asks for a code.
    Link(Subject),
    Redeem(String),
    Unlink(Subject),
    /// Explains linking.
    Links,
    Practice(Practice),
    Profile(Option<Who>),
    Leaderboard(Option<Layout>),
    Stats,
    /// A page, from 0.
    ExportAll(usize),
    /// PGN.
    Import(String),
    /// An import's id and a page.
    ImportList(ImportId, usize),
    /// An import's id and a game in it.
    Imported(ImportId, usize, Replay),
    NewTournament(NewTournament),
    Tournament(Option<TournamentId>, Entry),
    Moderate(Moderation),
    Block(Sanction),
    Download,
    /// Asks first.
    Forget,
    /// With the id of the player who was asked.
    ConfirmForget(PlayerId),
    /// By its title.
    HelpTopic(String),
    /// Offers the sides and levels of a practice game.
    PracticeMenu(Option<Layout>),
    /// A page, from 0.
    GameList(Shelf, usize),
    /// Someone's running games, or with `true` their finished ones. With nobody, the caller's.
    GamesOf(Option<Who>, bool),
    /// Whether a picture and its text are one post here; with none, only asks.
    Captions(Option<bool>),
    /// From a FEN.
    PracticeFrom(Practice, String),
    /// A course's next lesson; with none, the list of courses.
    Learn(Option<Course>),
    Puzzle(Option<Layout>),
    /// Offers the games that have puzzles.
    PuzzleMenu,
    /// With the number of right moves so far.
    Solve(Exercise, usize, Attempt),
    Browse(Spot, View),
    /// Opens the position on this page of the rules.
    TryRule(Layout, usize),
    /// A page, from 0, of the club's tournaments.
    Tournaments(usize),
    /// As [`Entry::Remove`], for someone who is still to be looked up.
    RemoveEntrant(Option<TournamentId>, Who),
    ExportTournament(TournamentId),
    /// Asks for a link to the web board.
    SignIn,
    /// In every browser.
    SignOut,
    /// Offers the languages for the caller's own answers.
    Languages,
}

/// The lessons for one army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    Diagonal,
    Chess,
    Orthogonal,
    Chaughts,
}

/// A position to solve.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exercise {
    Lesson(i32),
    Puzzle(i32),
    /// A channel's puzzle of one day.
    Daily(i64),
    /// From a review, with the number of moves before it.
    Mistake(GameId, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attempt {
    /// As [`Step::Pick`].
    Pick(String, usize),
    Hint,
    Show,
}

impl Attempt {
    /// The picker at its first choice.
    pub fn first() -> Attempt {
        Attempt::Pick(String::new(), 0)
    }
}

/// A place in a recorded game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct Spot {
    pub source: Source,
    /// The number of moves played.
    pub ply: usize,
    pub is_flipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Game(GameId),
    /// An import's id and a game in it.
    Import(ImportId, usize),
}

/// What is shown of a [`Spot`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    Board,
    /// Offers moves to go to.
    Jump,
    /// What was better than the mistake that led here.
    Better,
    /// The engine's line.
    Line,
    /// Branches off, with the picker at a whole or unfinished move.
    Try(String),
}

/// A list of games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    /// All that are running in the club.
    Club,
    Running(PlayerId),
    Finished(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub opponent: Option<Person>,
    pub side: Option<Color>,
    pub terms: Preferences,
    /// For when the opponent is the bot.
    pub level: Option<i16>,
    pub fen: Option<String>,
    /// Two games, with sides swapped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_match: bool,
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

/// The game that an action is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct Which {
    pub number: Option<GameId>,
    /// The one that a button was made for.
    pub revision: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct Practice {
    pub layout: Option<Layout>,
    /// The player's.
    pub side: Option<Color>,
    pub level: i16,
}

/// Putting a block or a bar in force, or lifting it.
#[derive(Clone, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct Sanction {
    pub who: Who,
    pub is_in_force: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct Verdict {
    pub game: Option<GameId>,
    /// With none, a draw.
    pub winner: Option<Color>,
}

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
    /// The picker at a whole or unfinished move (empty for its first choice), and a page.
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
    /// As [`Action::Pick`], but it never plays.
    Consider(String),
    /// Offers the sides and levels with which a practice game can start again.
    SideAndLevel,
    /// Starts it again, with the player's side and the computer's level.
    Restart(Color, i16),
    /// Asks for a link that signs in to the web board and opens the game.
    SignIn,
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
    LastLook(bool),
    /// With none, their app's or their club's.
    Language(Option<Language>),
}

/// An analysis board that does not start from a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    #[serde(rename = "variant")]
    pub layout: Layout,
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
    Flip,
    /// Shows the engine's line.
    Line,
    /// Keeps only this many moves.
    Rewind(usize),
}

impl Action {
    /// Whether it only looks at the game, which spectators may do too.
    pub fn only_looks(&self) -> bool {
        use Action::{Analyse, Board, Export, History, Menu, Replay, Review, SignIn};
        matches!(
            self,
            Board | History(_) | Menu | Analyse(_) | Review | Replay(_) | Export | SignIn
        )
    }
}

impl Command {
    pub fn board(number: GameId) -> Command {
        Command::Game(Which { number: Some(number), revision: None }, Action::Board)
    }

    /// The game that it names.
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Command::Game(which, _) => which.number,
            Command::Browse(Spot { source: Source::Game(number), .. }, _)
            | Command::Solve(Exercise::Mistake(number, _), ..) => Some(number),
            _ => None,
        }
    }

    pub fn asks_to_sign_in(&self) -> bool {
        matches!(self, Command::SignIn | Command::Game(_, Action::SignIn))
    }

    /// Whether it makes or reads a file, which can take megabytes or a second.
    pub fn has_file(&self) -> bool {
        match self {
            Command::Import(text) => !text.is_empty(),
            Command::Download
            | Command::ExportAll(_)
            | Command::ExportTournament(_)
            | Command::Imported(_, _, Replay::Gif)
            | Command::Game(_, Action::Replay(Replay::Gif)) => true,
            _ => false,
        }
    }

    /// Whether it has a file, loads a whole import, or waits for the engine.
    pub fn is_heavy(&self) -> bool {
        self.has_file()
            || matches!(
                self,
                Command::ImportList(..)
                    | Command::Imported(..)
                    | Command::Game(_, Action::Hint | Action::Review)
                    | Command::Analysis(_, Step::Line)
                    | Command::Browse(_, View::Line)
                    | Command::Browse(Spot { source: Source::Import(..), .. }, _)
            )
    }

    /// The id of a button for this command, unless it holds too much typed text.
    pub fn button_id(&self) -> Option<ButtonId> {
        let json = serde_json::to_string(self).ok()?;
        (json.chars().count() <= MAX_BUTTON_ID_CHARS).then_some(ButtonId(json))
    }
}

/// A command as a platform keeps it on a button, for ever.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct ButtonId(pub String);

/// Somebody picked on this platform, or a member of the club by name, from any platform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Person(Person),
    Named(String),
}

/// Terms that fall back on the club's defaults.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    #[serde(rename = "variant")]
    pub layout: Option<Layout>,
    #[serde(rename = "days")]
    pub pace: Option<Pace>,
    pub rated: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moderation {
    Defaults(Preferences),
    /// Makes this the game channel, or with `false` has none.
    GameChannel(bool),
    Adjudicate(Verdict),
    Annul(Option<GameId>),
    Bar(Sanction),
    /// Turns this channel's daily puzzle on or off. With no game, it is from any.
    Daily(bool, Option<Layout>),
    /// Changes a finished game's result.
    Correct(Verdict),
    /// Adds this many days for the present move.
    Extend(Option<GameId>, i64),
    /// The language of the club's shared posts. With none, only asks.
    Language(Option<Language>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewTournament {
    pub system: System,
    pub name: Option<String>,
    pub terms: Preferences,
    /// As typed, since its meaning depends on the day and the caller's time zone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Period>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Period {
    Weekly,
    Monthly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Join,
    Leave,
    Start,
    /// Asks first.
    Withdraw,
    ConfirmWithdraw,
    /// Asks first.
    Cancel,
    ConfirmCancel,
    /// A page, from 0.
    Standings(usize),
    /// What its organiser can do, with a page of its players.
    Organise(usize),
    /// Asks first.
    Remove(PlayerId),
    ConfirmRemove(PlayerId),
    /// With none, it stops repeating.
    Repeat(Option<Period>),
    /// A page of its season's table.
    Season(usize),
}

/// A way to look at a recorded game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replay {
    Gif,
    /// The board after this many moves.
    At(usize),
    /// The board after White's move with this number.
    Move(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum System {
    RoundRobin,
    Swiss,
}
