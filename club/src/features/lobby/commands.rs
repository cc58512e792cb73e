//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::Layout;

use super::{view, welcome, wording};
use crate::button::Partner;
use crate::challenge::commands::Proposal;
use crate::command::spec::{command, option};
use crate::command::{Kind, Load, Preferences, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, InvitationId};
use crate::{Command, challenge, invitation, pool};

#[derive(Clone, Debug, PartialEq)]
pub enum LobbyCommand {
    /// The bot has been invited here.
    Welcome,
    Greet,
    Door,
    Games {
        partner: Partner,
        page: usize,
    },
    Look {
        layout: Layout,
        days: i16,
    },
    StopLooking,
    Invite {
        layout: Layout,
    },
    Accept {
        code: String,
    },
    Withdraw {
        invitation: InvitationId,
    },
    Challenge {
        layout: Layout,
    },
}

pub const SPECS: &[Spec] = &[command(
    "play",
    key!("about-play"),
    &[option("code", Kind::Text, key!("about-play-code"))],
    |args| {
        Ok(Command::Lobby(
            args.text("code").map_or(LobbyCommand::Door, |code| LobbyCommand::Accept { code }),
        ))
    },
)];

impl LobbyCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Welcome
            | Self::Greet
            | Self::Door
            | Self::Games { .. }
            | Self::Look { .. }
            | Self::StopLooking
            | Self::Invite { .. }
            | Self::Accept { .. }
            | Self::Withdraw { .. }
            | Self::Challenge { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match *self {
            Self::Welcome => welcome::answer_invitation(tx, caller).await,
            Self::Greet => Ok(wording::greeting().into()),
            Self::Door => Ok(wording::door(&view::door(tx, caller).await?).into()),
            Self::Games { partner, page } => super::offer_games(tx, caller, partner, page).await,
            Self::Look { layout, days } => super::look(tx, caller, layout, days).await,
            Self::StopLooking => {
                let was_looking = pool::stop_looking(tx, caller.player.id).await?;
                Ok(wording::with_way_back(pool::wording::stopped(was_looking)).into())
            }
            Self::Invite { layout } => super::invite(tx, caller, layout).await,
            Self::Accept { ref code } => super::accept(tx, caller, code).await,
            Self::Withdraw { invitation } => {
                let was_open = invitation::withdraw(tx, caller.player.id, invitation).await?;
                Ok(wording::with_way_back(invitation::wording::withdrawn(was_open)).into())
            }
            Self::Challenge { layout } => {
                let terms = Preferences { layout: Some(layout), pace: None, rated: None };
                let proposal = Proposal {
                    opponent: None,
                    side: None,
                    terms,
                    level: None,
                    fen: None,
                    is_match: false,
                };
                challenge::propose(tx, caller, &proposal).await
            }
        }
    }
}
