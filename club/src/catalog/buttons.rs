//! The command that each button stands for.

use super::Command;
use super::help::HelpCommand;
use crate::button::{Button, ButtonId, Lobby, Moderation, Verdict};
use crate::challenge::commands::ChallengeCommand;
use crate::clock::commands::ClockCommand;
use crate::command::Misuse;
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

impl ButtonId {
    pub fn command(&self) -> Result<Command, Misuse> {
        self.read().map(Command::from).ok_or(Misuse::UnknownButton)
    }
}

impl From<Button> for Command {
    fn from(button: Button) -> Command {
        match button {
            Button::Game(which, action) => Command::InGame { which, action },
            Button::Respond(response, challenge) => {
                Command::Challenge(ChallengeCommand::Respond { response, challenge })
            }
            Button::Vacation(days) => Command::Clock(ClockCommand::Vacation { days }),
            Button::Help => Command::Help(HelpCommand::Help { topic: None }),
            Button::HelpTopic(id) => Command::Help(HelpCommand::Help { topic: Some(id) }),
            Button::Link(subject) => Command::Link(LinkCommand::AskForCode { subject }),
            Button::Lobby(step) => Command::Lobby(match step {
                Lobby::Door => LobbyCommand::Door,
                Lobby::Games(partner, page) => LobbyCommand::Games { partner, page },
                Lobby::Look(layout, days) => LobbyCommand::Look { layout, days },
                Lobby::StopLooking => LobbyCommand::StopLooking,
                Lobby::Invite(layout) => LobbyCommand::Invite { layout },
                Lobby::Withdraw(invitation) => LobbyCommand::Withdraw { invitation },
                Lobby::Challenge(layout) => LobbyCommand::Challenge { layout },
            }),
            Button::Moderate(Moderation::Correct(Verdict { game, winner })) => {
                Command::Moderation(ModerationCommand::Correct { game, winner })
            }
            Button::Moderate(Moderation::Language(language)) => {
                Command::Moderation(ModerationCommand::Language { language })
            }
            Button::Games(page) => Command::Overview(OverviewCommand::MyGames { page }),
            Button::GameList(list, page) => Command::Overview(OverviewCommand::List { list, page }),
            Button::Rules(layout, page) => {
                Command::Overview(OverviewCommand::Rules { layout, page })
            }
            Button::Variants => Command::Overview(OverviewCommand::Variants),
            Button::Practice(practice) => {
                Command::Practice(PracticeCommand::Start { practice, fen: None })
            }
            Button::PracticeMenu(layout) => Command::Practice(PracticeCommand::Menu { layout }),
            Button::Download => Command::Privacy(PrivacyCommand::Download),
            Button::ConfirmForget(asked) => {
                Command::Privacy(PrivacyCommand::ConfirmForget { asked })
            }
            Button::Learn(course) => Command::Puzzle(PuzzleCommand::Learn { course }),
            Button::Puzzle(layout) => Command::Puzzle(PuzzleCommand::Next { layout }),
            Button::PuzzleMenu => Command::Puzzle(PuzzleCommand::Menu),
            Button::TrainingMenu => Command::Puzzle(PuzzleCommand::TrainingMenu),
            Button::Train(focus) => Command::Puzzle(PuzzleCommand::Train { layout: None, focus }),
            Button::Solve(exercise, step, attempt) => {
                Command::Puzzle(PuzzleCommand::Solve { exercise, step, attempt })
            }
            Button::Leaderboard(layout) => Command::Rating(RatingCommand::Leaderboard { layout }),
            Button::ExportAll(page) => Command::Record(RecordCommand::ExportAll { page }),
            Button::ExportTournament(tournament) => {
                Command::Record(RecordCommand::ExportTournament { tournament })
            }
            Button::Import(pgn) => Command::Record(RecordCommand::Import { pgn }),
            Button::ImportList(import, page) => {
                Command::Record(RecordCommand::ListImport { import, page })
            }
            Button::Imported(import, index, how) => {
                Command::Record(RecordCommand::ReplayImported { import, index, how })
            }
            Button::Captions(are_on) => Command::Room(RoomCommand::Captions { are_on }),
            Button::Settings(changes) => Command::Settings(SettingsCommand::Change { changes }),
            Button::Languages => Command::Settings(SettingsCommand::Languages),
            Button::SignOut => Command::SignIn(SignInCommand::SignOut),
            Button::Analyse(study) => Command::Study(StudyCommand::Analyse(study)),
            Button::TryRule(layout, page) => Command::Study(StudyCommand::TryRule { layout, page }),
            Button::Analysis(board, step) => Command::Study(StudyCommand::OnBoard { board, step }),
            Button::Browse(point, view) => Command::Study(StudyCommand::Browse { point, view }),
            Button::Tournament(tournament, entry) => {
                Command::Tournament(TournamentCommand::Act { tournament, entry })
            }
            Button::Tournaments(page) => Command::Tournament(TournamentCommand::List { page }),
        }
    }
}

impl Command {
    /// The form in which it is stored while it waits for its turn. Every heavy command has one.
    pub fn stored(self) -> Option<Button> {
        Some(match self {
            Command::InGame { which, action } => Button::Game(which, action),
            Command::Privacy(PrivacyCommand::Download) => Button::Download,
            Command::Privacy(PrivacyCommand::ConfirmForget { asked }) => {
                Button::ConfirmForget(asked)
            }
            Command::Record(RecordCommand::ExportAll { page }) => Button::ExportAll(page),
            Command::Record(RecordCommand::ExportTournament { tournament }) => {
                Button::ExportTournament(tournament)
            }
            Command::Record(RecordCommand::Import { pgn }) => Button::Import(pgn),
            Command::Record(RecordCommand::ListImport { import, page }) => {
                Button::ImportList(import, page)
            }
            Command::Record(RecordCommand::ReplayImported { import, index, how }) => {
                Button::Imported(import, index, how)
            }
            Command::Study(StudyCommand::OnBoard { board, step }) => Button::Analysis(board, step),
            Command::Study(StudyCommand::Browse { point, view }) => Button::Browse(point, view),
            _ => return None,
        })
    }
}
