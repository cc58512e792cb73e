//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::Layout;

use crate::button::Listing;
use crate::command::spec::{NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Load, Misuse, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Who};
use crate::{Command, guide, membership};

#[derive(Clone, Debug, PartialEq)]
pub enum OverviewCommand {
    /// The caller's games and challenges.
    MyGames {
        page: usize,
    },
    List {
        list: Listing,
        page: usize,
    },
    /// As `List`, for someone who is still to be looked up. With nobody, the caller.
    LookUp {
        who: Option<Who>,
        are_finished: bool,
    },
    Profile {
        who: Option<Who>,
    },
    /// With no game, this thread's.
    Rules {
        layout: Option<Layout>,
        page: usize,
    },
    Variants,
}

pub const SPECS: &[Spec] = &[
    command(
        "games",
        key!("about-games"),
        &[
            option("which", Kind::Choice(&["finished", "club"]), key!("about-games-which")),
            PLAYER,
            NAME,
        ],
        games,
    ),
    command("rules", key!("about-rules"), &[VARIANT], |args| {
        Ok(Command::Overview(OverviewCommand::Rules { layout: args.layout()?, page: 0 }))
    }),
];

fn games(args: &Args) -> Result<Command, Misuse> {
    let is_finished = args.choice("which", &[("finished", true), ("club", false)])?;
    Ok(Command::Overview(match (args.who(), is_finished) {
        (None, None) => OverviewCommand::MyGames { page: 0 },
        (None, Some(false)) => OverviewCommand::List { list: Listing::Club, page: 0 },
        (who, _) => OverviewCommand::LookUp { who, are_finished: is_finished == Some(true) },
    }))
}

impl OverviewCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::MyGames { .. }
            | Self::List { .. }
            | Self::LookUp { .. }
            | Self::Profile { .. }
            | Self::Rules { .. }
            | Self::Variants => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::MyGames { page } => super::games(tx, caller, *page).await,
            Self::List { list, page } => super::list(tx, caller, *list, *page).await,
            Self::LookUp { who, are_finished } => {
                let player = match who {
                    Some(who) => membership::find_player(tx, caller, who).await?,
                    None => caller.player.id,
                };
                let list = if *are_finished {
                    Listing::Finished(player)
                } else {
                    Listing::Running(player)
                };
                super::list(tx, caller, list, 0).await
            }
            Self::Profile { who } => super::profile(tx, caller, who.as_ref()).await,
            Self::Rules { layout, page } => super::rules(tx, caller, *layout, *page).await,
            Self::Variants => Ok(guide::contents().into()),
        }
    }
}
