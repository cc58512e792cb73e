//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::Layout;

use crate::Command;
use crate::command::spec::{NAME, PLAYER, VARIANT, command};
use crate::command::{Load, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::overview::commands::OverviewCommand;

#[derive(Clone, Debug, PartialEq)]
pub enum RatingCommand {
    Leaderboard { layout: Option<Layout> },
    Stats,
}

pub const SPECS: &[Spec] = &[
    command("profile", key!("about-profile"), &[PLAYER, NAME], |args| {
        Ok(Command::Overview(OverviewCommand::Profile { who: args.who() }))
    }),
    command("leaderboard", key!("about-leaderboard"), &[VARIANT], |args| {
        Ok(Command::Rating(RatingCommand::Leaderboard { layout: args.layout()? }))
    }),
    command("stats", key!("about-stats"), &[], |_| Ok(Command::Rating(RatingCommand::Stats))),
];

impl RatingCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Leaderboard { .. } | Self::Stats => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Leaderboard { layout } => super::leaderboard(tx, caller, *layout).await,
            Self::Stats => super::stats(tx, caller).await,
        }
    }
}
