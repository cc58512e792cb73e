//! What a button does, as it is stored on posts, which may be pressed years later.
//!
//! Add variants, but change none. `catalog::buttons` says which command each stands for. The fields
//! have no names, since all of it must fit in an id of 100 characters.

#[cfg(test)]
pub(crate) mod stored_forms;

use chaughts_rules::{Army, Color, Layout};
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::core::{
    AnalysisId, GameId, ImportId, InvitationId, Language, Orientation, PlayerId, Theme,
    TournamentId,
};

/// The longest button id that every platform takes.
const MAX_BUTTON_ID_CHARS: usize = 100;

/// Its JSON is a [`ButtonId`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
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
    Analysis(AnalysisId, AnalysisStep),
    /// Asks for a code.
    Link(Subject),
    Practice(Practice),
    Leaderboard(Option<Layout>),
    /// A page, from 0.
    ExportAll(usize),
    /// PGN. It is on no post, but an import that waits its turn is stored in this form.
    Import(String),
    /// An import's id and a page.
    ImportList(ImportId, usize),
    /// An import's id and a game in it.
    Imported(ImportId, usize, Replay),
    Tournament(Option<TournamentId>, Entry),
    Moderate(Moderation),
    Download,
    /// With the id of the player who was asked.
    ConfirmForget(PlayerId),
    /// By its id.
    HelpTopic(String),
    /// Offers the sides and levels of a practice game.
    PracticeMenu(Option<Layout>),
    /// A page, from 0.
    GameList(Listing, usize),
    /// Whether a picture and its text are one post here; with none, only asks.
    Captions(Option<bool>),
    /// A course's next lesson; with none, the list of courses.
    Learn(Option<Course>),
    Puzzle(Option<Layout>),
    /// Offers the games that have puzzles.
    PuzzleMenu,
    /// With the number of right moves so far.
    Solve(Exercise, usize, Attempt),
    Browse(ReplayPoint, View),
    /// Opens the position on this page of the rules.
    TryRule(Layout, usize),
    /// A page, from 0, of the club's tournaments.
    Tournaments(usize),
    ExportTournament(TournamentId),
    /// In every browser.
    SignOut,
    /// Offers the languages for the caller's own answers.
    Languages,
    Lobby(Lobby),
    /// Shows how each theme of puzzle has gone.
    TrainingMenu,
    Train(Focus),
}

/// A step on the way to a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lobby {
    /// What `/play` shows.
    Door,
    /// Offers a page, from 0, of the games to play with this kind of partner.
    Games(Partner, usize),
    /// With the days for each move.
    Look(Layout, i16),
    StopLooking,
    Invite(Layout),
    Withdraw(InvitationId),
    /// Posts a challenge to anyone here.
    Challenge(Layout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Partner {
    /// From the pool.
    Anyone,
    Friend,
    Computer,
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

impl Course {
    /// That of White's army.
    pub fn for_game(layout: Layout) -> Course {
        match layout.variant().army(Color::White) {
            Army::Chaughts => Course::Chaughts,
            Army::Chess => Course::Chess,
            Army::Diagonal => Course::Diagonal,
            Army::Orthogonal => Course::Orthogonal,
        }
    }
}

/// Which puzzles a player is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "kebab-case")]
#[sqlx(type_name = "text", rename_all = "kebab-case")]
pub enum Focus {
    #[default]
    All,
    /// Those that they have failed, until each is solved with no slip.
    Failures,
    LongChain,
    CrowningInMidChain,
    ForcingSacrifice,
    Fork,
    Mate,
    Defence,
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
    /// As [`AnalysisStep::Pick`].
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
pub struct ReplayPoint {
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

/// What is shown of a [`ReplayPoint`].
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
    /// Branches off, with the moves of the book and the club.
    Openings,
}

/// A list of games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    /// All that are running in the club.
    Club,
    Running(PlayerId),
    Finished(PlayerId),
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct Verdict {
    pub game: Option<GameId>,
    /// With none, a draw.
    pub winner: Option<Color>,
}

/// Something to do in a game. A typed command has this form too, since the bot may have to ask which
/// game it is for, with a button for each.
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
    /// Blocks the opponent, or ends that.
    Block(bool),
    /// Has the board of a game by vote sent to the direct chat.
    VoteInPrivate,
    ChallengeWinner,
    /// Adds a line to the private notes; with none, shows them.
    Note(Option<String>),
    ClearNotes,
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
    NamedAsSolver(bool),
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
pub enum AnalysisStep {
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
    /// Shows the moves of the book and the club, after playing this one.
    Openings(Option<String>),
}

impl Action {
    /// Whether it only looks at the game, which spectators may do too.
    pub fn only_looks(&self) -> bool {
        use Action::{
            Analyse, Board, ChallengeWinner, ClearNotes, Export, History, Menu, Note, Replay,
            Review, SignIn,
        };
        matches!(
            self,
            Board
                | History(_)
                | Menu
                | Analyse(_)
                | Review
                | Replay(_)
                | Export
                | SignIn
                | ChallengeWinner
                | Note(_)
                | ClearNotes
        )
    }
}

impl Button {
    pub fn board(number: GameId) -> Button {
        Button::Game(Which { number: Some(number), revision: None }, Action::Board)
    }

    /// The game that it names.
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Button::Game(which, _) => which.number,
            Button::Browse(ReplayPoint { source: Source::Game(number), .. }, _)
            | Button::Solve(Exercise::Mistake(number, _), ..) => Some(number),
            _ => None,
        }
    }

    pub fn asks_to_sign_in(&self) -> bool {
        matches!(self, Button::Game(_, Action::SignIn))
    }

    /// Gives none if it holds too much typed text.
    pub fn id(&self) -> Option<ButtonId> {
        let json = serde_json::to_string(self).ok()?;
        (json.chars().count() <= MAX_BUTTON_ID_CHARS).then_some(ButtonId(json))
    }
}

/// A button as a platform keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct ButtonId(pub String);

impl ButtonId {
    pub fn read(&self) -> Option<Button> {
        serde_json::from_str(&self.0).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moderation {
    /// Changes a finished game's result.
    Correct(Verdict),
    /// The language of the club's shared posts.
    Language(Option<Language>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Period {
    Weekly,
    Monthly,
    /// The next is announced when the last has finished.
    AfterLast,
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
    /// Offers those on a ladder who can be challenged.
    Climb,
    Challenge(PlayerId),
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

/// A private board that a player can have open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opened {
    /// With the number of right moves so far.
    Exercise(Exercise, usize),
    Analysis(AnalysisId),
    Replay(ReplayPoint),
}

impl Opened {
    pub fn playing(self, text: &str) -> Button {
        let text = text.to_owned();
        match self {
            Opened::Exercise(exercise, step) => {
                Button::Solve(exercise, step, Attempt::Pick(text, 0))
            }
            Opened::Analysis(id) => Button::Analysis(id, AnalysisStep::Pick(text, 0)),
            Opened::Replay(point) => Button::Browse(point, View::Try(text)),
        }
    }
}
