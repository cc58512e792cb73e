//! Handing each command to its feature.

use super::{Policy, actions, responses};
use crate::catalog::help;
use crate::core::command::{Command, Step};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::{
    challenge, clock, guide, link, moderation, overview, practice, privacy, rating, record,
    settings, study, tournament,
};

pub async fn dispatch(
    tx: &mut Tx,
    caller: &mut Caller,
    command: &Command,
    policy: &Policy,
) -> Answer {
    match command {
        Command::Challenge(proposal) => challenge::propose(tx, caller, proposal).await,
        Command::Respond(response, None) => {
            responses::respond_unnumbered(tx, caller, *response).await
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
        Command::Profile(who) => rating::profile(tx, caller, who.as_ref()).await,
        Command::Leaderboard(variant) => rating::leaderboard(tx, caller, *variant).await,
        Command::Stats => rating::stats(tx, caller).await,
        Command::ExportAll(page) => record::export_all(tx, caller, *page).await,
        Command::Import(text) => record::import(tx, caller, text).await,
        Command::ImportList(id, page) => record::import_list(tx, caller, *id, *page).await,
        Command::Imported(id, index, how) => {
            record::replay_imported(tx, caller, *id, *index, *how).await
        }
        Command::NewTournament(new) => tournament::create(tx, caller, new).await,
        Command::Tournament(number, entry) => tournament::act(tx, caller, *number, *entry).await,
        Command::Moderate(act) => moderation::moderate(tx, caller, act).await,
        Command::Block(who, is_blocked) => privacy::block(tx, caller, who, *is_blocked).await,
        Command::Download => privacy::download(tx, caller).await,
        Command::Forget => Ok(privacy::wording::confirm_forget(caller.player.id).into()),
        Command::ConfirmForget(asked_by) => privacy::forget(tx, caller, *asked_by).await,
        Command::Greet => Ok(help::greeting().into()),
        Command::Links => Ok(link::wording::explanation().into()),
        Command::Link(subject) => link::issue_code(tx, caller, *subject).await,
        Command::Redeem(code) => link::redeem(tx, caller, code).await,
        Command::Unlink(subject) => link::unlink(tx, caller, *subject).await,
        Command::Variants => Ok(guide::contents().into()),
        Command::Help => Ok(help::help(policy.privacy_url.as_deref()).into()),
        Command::Settings(changes) => settings::change(tx, caller, changes).await,
        Command::Vacation(days) => clock::vacation(tx, caller, *days).await,
        Command::Analyse(study) => study::of_position(tx, caller, study).await,
        Command::Analysis(id, Step::Save) => {
            let (game, save) = study::saving(tx, caller, *id).await?;
            actions::act(tx, caller, game, &save).await
        }
        Command::Analysis(id, Step::Undo) => study::undo(tx, caller, *id).await,
        Command::Analysis(id, Step::Pick(text, page)) => {
            study::pick(tx, caller, *id, text, *page).await
        }
    }
}
