//! Decisions and transactions, one file for each subject.
//!
//! A refusal commits too, to record its event, so every check comes before the first change.

mod actions;
mod analysis;
mod caller;
mod challenge;
pub mod clock;
mod club;
mod find;
mod heavy;
mod limits;
mod lines;
mod links;
mod moderation;
mod offers;
mod overview;
pub mod places;
mod play;
pub mod practice;
mod prepare;
mod privacy;
mod ratings;
mod records;
mod request;
pub mod rooms;
pub mod rounds;
mod settings;
mod start;
mod table;
mod tournaments;

use caller::Caller;
pub use find::suggest;
pub use heavy::{Permit, wait_for_permit};
pub use prepare::prepare;
pub use privacy::forget_account;
pub use request::{Informant, handle, handle_asking};

use crate::command::{Command, Policy, Question};
use crate::store::{self, Tx};
use crate::view::{self, Message, Reply};

/// Why a command goes no further.
enum Stop {
    Refused(Box<Message>),
    /// It was only talk.
    Ignored,
    /// It is run again once the platform has answered, so that no transaction waits for that.
    Unsure(Question),
    Database(store::Error),
}

type Answer<T = Reply> = Result<T, Stop>;

impl From<Message> for Stop {
    fn from(message: Message) -> Stop {
        Stop::Refused(Box::new(message))
    }
}

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Stop {
        Stop::Database(error)
    }
}

async fn dispatch(tx: &mut Tx, caller: &mut Caller, command: &Command, policy: &Policy) -> Answer {
    match command {
        Command::Challenge(proposal) => challenge::propose(tx, caller, proposal).await,
        Command::Respond(response, None) => {
            challenge::respond_unnumbered(tx, caller, *response).await
        }
        Command::Respond(response, Some(number)) => {
            challenge::respond(tx, caller, *response, *number).await
        }
        Command::Game(which, action) => actions::act(tx, caller, *which, action).await,
        Command::Games(page) => overview::games(tx, caller, *page).await,
        Command::Rules(variant, page) => overview::rules(tx, caller, *variant, *page).await,
        Command::Practice(variant, side, level) => {
            practice::begin(tx, caller, *variant, *side, *level).await
        }
        Command::Profile(who) => ratings::profile(tx, caller, who.as_ref()).await,
        Command::Leaderboard(variant) => ratings::leaderboard(tx, caller, *variant).await,
        Command::Stats => ratings::stats(tx, caller).await,
        Command::ExportAll(page) => records::export_all(tx, caller, *page).await,
        Command::Import(text) => records::import(tx, caller, text).await,
        Command::ImportList(id, page) => records::import_list(tx, caller, *id, *page).await,
        Command::Imported(id, index, how) => {
            records::replay_imported(tx, caller, *id, *index, *how).await
        }
        Command::NewTournament(new) => tournaments::create(tx, caller, new).await,
        Command::Tournament(number, entry) => tournaments::act(tx, caller, *number, *entry).await,
        Command::Moderate(act) => moderation::moderate(tx, caller, act).await,
        Command::Block(who, is_blocked) => privacy::block(tx, caller, who, *is_blocked).await,
        Command::Download => privacy::download(tx, caller).await,
        Command::Forget => Ok(view::privacy::confirm_forget(caller.player.id).into()),
        Command::ConfirmForget(asked_by) => privacy::forget(tx, caller, *asked_by).await,
        Command::Greet => Ok(view::help::greeting().into()),
        Command::Links => Ok(view::links::explanation().into()),
        Command::Link(subject) => links::issue_code(tx, caller, *subject).await,
        Command::Redeem(code) => links::redeem(tx, caller, code).await,
        Command::Unlink(subject) => links::unlink(tx, caller, *subject).await,
        Command::Variants => Ok(view::guide::contents().into()),
        Command::Help => Ok(view::help::help(policy.privacy_url.as_deref()).into()),
        Command::Settings(changes) => settings::change(tx, caller, changes).await,
        Command::Vacation(days) => clock::vacation(tx, caller, *days).await,
        Command::Analyse(study) => analysis::of_position(tx, caller, study).await,
        Command::Analysis(id, step) => analysis::step(tx, caller, *id, step).await,
    }
}
