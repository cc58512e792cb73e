//! All that a player can ask in a chat, and the feature that carries out each.

use super::help::HelpCommand;
use crate::button::{Action, Replay, Which};
use crate::challenge::commands::ChallengeCommand;
use crate::clock::commands::ClockCommand;
use crate::command::Load;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, GameId};
use crate::link::commands::LinkCommand;
use crate::lobby::commands::LobbyCommand;
use crate::moderation::commands::ModerationCommand;
use crate::overview::commands::OverviewCommand;
use crate::practice::commands::PracticeCommand;
use crate::privacy::commands::PrivacyCommand;
use crate::puzzle::commands::PuzzleCommand;
use crate::rating::commands::RatingCommand;
use crate::record::commands::RecordCommand;
use crate::room::commands::RoomCommand;
use crate::settings::commands::SettingsCommand;
use crate::sign_in::SignInCommand;
use crate::study::commands::StudyCommand;
use crate::tournament::commands::TournamentCommand;
use crate::{
    challenge, clock, conditional, moderation, play, practice, privacy, record, sign_in, study,
};

/// It is never stored, so it can change freely.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    InGame { which: Which, action: Action },
    Challenge(ChallengeCommand),
    Clock(ClockCommand),
    Help(HelpCommand),
    Link(LinkCommand),
    Lobby(LobbyCommand),
    Moderation(ModerationCommand),
    Overview(OverviewCommand),
    Practice(PracticeCommand),
    Privacy(PrivacyCommand),
    Puzzle(PuzzleCommand),
    Rating(RatingCommand),
    Record(RecordCommand),
    Room(RoomCommand),
    Settings(SettingsCommand),
    SignIn(SignInCommand),
    Study(StudyCommand),
    Tournament(TournamentCommand),
}

impl Command {
    /// With no number, it is for the thread's game or the player's only one.
    pub fn in_game(number: Option<GameId>, action: Action) -> Command {
        Command::InGame { which: Which { number, revision: None }, action }
    }

    pub fn import(pgn: String) -> Command {
        Command::Record(RecordCommand::Import { pgn })
    }

    pub fn asks_to_sign_in(&self) -> bool {
        matches!(
            self,
            Command::SignIn(SignInCommand::SignIn) | Command::InGame { action: Action::SignIn, .. }
        )
    }

    /// Whether it must wait its turn among the other slow ones.
    pub fn is_heavy(&self) -> bool {
        matches!(self.load(), Load::Slow | Load::File)
    }

    pub(crate) fn load(&self) -> Load {
        match self {
            Command::InGame { action, .. } => load_in_game(action),
            Command::Challenge(command) => command.load(),
            Command::Clock(command) => command.load(),
            Command::Help(command) => command.load(),
            Command::Link(command) => command.load(),
            Command::Lobby(command) => command.load(),
            Command::Moderation(command) => command.load(),
            Command::Overview(command) => command.load(),
            Command::Practice(command) => command.load(),
            Command::Privacy(command) => command.load(),
            Command::Puzzle(command) => command.load(),
            Command::Rating(command) => command.load(),
            Command::Record(command) => command.load(),
            Command::Room(command) => command.load(),
            Command::Settings(command) => command.load(),
            Command::SignIn(command) => command.load(),
            Command::Study(command) => command.load(),
            Command::Tournament(command) => command.load(),
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &mut Caller) -> Answer {
        let mut redirected = None;
        if let Command::InGame { which, action } = self {
            redirected = play::desk::redirect(tx, caller, *which, action).await?.map(Command::from);
        }
        match redirected.as_ref().unwrap_or(self) {
            Command::InGame { which, action } => in_game(tx, caller, *which, action).await,
            Command::Challenge(command) => command.carry_out(tx, caller).await,
            Command::Clock(command) => command.carry_out(tx, caller).await,
            Command::Help(command) => command.carry_out(tx, caller).await,
            Command::Link(command) => command.carry_out(tx, caller).await,
            Command::Lobby(command) => command.carry_out(tx, caller).await,
            Command::Moderation(command) => moderation::moderate(tx, caller, command).await,
            Command::Overview(command) => command.carry_out(tx, caller).await,
            Command::Practice(command) => command.carry_out(tx, caller).await,
            Command::Privacy(command) => command.carry_out(tx, caller).await,
            Command::Puzzle(command) => command.carry_out(tx, caller).await,
            Command::Rating(command) => command.carry_out(tx, caller).await,
            Command::Record(command) => command.carry_out(tx, caller).await,
            Command::Room(command) => command.carry_out(tx, caller).await,
            Command::Settings(command) => command.carry_out(tx, caller).await,
            Command::SignIn(command) => command.carry_out(tx, caller).await,
            Command::Study(command) => command.carry_out(tx, caller).await,
            Command::Tournament(command) => command.carry_out(tx, caller).await,
        }
    }
}

fn load_in_game(action: &Action) -> Load {
    match action {
        Action::Move(_) | Action::Pick(..) | Action::Consider(_) | Action::Play(_) => Load::Move,
        Action::Hint | Action::Review => Load::Slow,
        Action::Replay(Replay::Gif) => Load::File,
        Action::Board
        | Action::History(_)
        | Action::Menu
        | Action::Analyse(_)
        | Action::Resign
        | Action::ConfirmResign
        | Action::Abort
        | Action::Offer(_)
        | Action::Agree(_)
        | Action::Refuse(_)
        | Action::Claim
        | Action::MoreTime
        | Action::Rematch
        | Action::If(_)
        | Action::ClearLines
        | Action::Here
        | Action::Replay(_)
        | Action::Export
        | Action::AskComputer
        | Action::SideAndLevel
        | Action::Restart(..)
        | Action::Block(_)
        | Action::VoteInPrivate
        | Action::ChallengeWinner
        | Action::Note(_)
        | Action::ClearNotes
        | Action::SignIn => Load::Light,
    }
}

async fn in_game(tx: &mut Tx, caller: &Caller, which: Which, action: &Action) -> Answer {
    match action {
        Action::Board => play::commands::board(tx, caller, which).await,
        Action::History(page) => play::commands::history(tx, caller, which, *page).await,
        Action::Menu => play::commands::menu(tx, caller, which).await,
        Action::Move(typed) => play::commands::typed_move(tx, caller, which, typed).await,
        Action::Pick(text, page) => play::commands::pick(tx, caller, which, text, *page).await,
        Action::Consider(text) => play::commands::consider(tx, caller, which, text).await,
        Action::Play(text) => play::commands::confirmed_move(tx, caller, which, text).await,
        Action::Resign => play::commands::ask_to_resign(tx, caller, which).await,
        Action::ConfirmResign => play::commands::resign(tx, caller, which).await,
        Action::Abort => play::commands::abort(tx, caller, which).await,
        Action::Offer(kind) => play::commands::offer(tx, caller, which, *kind).await,
        Action::Agree(kind) => play::commands::agree(tx, caller, which, *kind).await,
        Action::Refuse(kind) => play::commands::refuse(tx, caller, which, *kind).await,
        Action::Here => play::commands::sit_here(tx, caller, which).await,
        Action::VoteInPrivate => play::voting::vote_in_private(tx, caller, which).await,
        Action::ChallengeWinner => challenge::commands::challenge_winner(tx, caller, which).await,
        Action::Note(text) => play::notes::add(tx, caller, which, text.as_deref()).await,
        Action::ClearNotes => play::notes::clear(tx, caller, which).await,
        Action::Claim => clock::commands::claim(tx, caller, which).await,
        Action::MoreTime => clock::commands::give_time(tx, caller, which).await,
        Action::Rematch => challenge::commands::rematch(tx, caller, which).await,
        Action::If(line) => conditional::commands::add(tx, caller, which, line.as_deref()).await,
        Action::ClearLines => conditional::commands::clear(tx, caller, which).await,
        Action::Hint => practice::commands::hint(tx, caller, which).await,
        Action::SideAndLevel => practice::commands::offer_restart(tx, caller, which).await,
        Action::Restart(side, level) => {
            practice::commands::restart(tx, caller, which, *side, *level).await
        }
        Action::AskComputer => practice::commands::ask_computer(tx, caller, which).await,
        Action::Analyse(moves) => {
            study::commands::analyse_game(tx, caller, which, moves.as_deref()).await
        }
        Action::Review => study::commands::review(tx, caller, which).await,
        Action::Replay(how) => record::commands::replay(tx, caller, which, *how).await,
        Action::Export => record::commands::export_game(tx, caller, which).await,
        Action::SignIn => sign_in::open_game(tx, caller, which).await,
        Action::Block(is_blocked) => privacy::block_opponent(tx, caller, which, *is_blocked).await,
    }
}
