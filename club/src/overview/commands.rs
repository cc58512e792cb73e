//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::spec::{NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Command, Shelf};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::{guide, membership};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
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
    command("rules", key!("about-rules"), &[VARIANT], |args| Ok(Command::Rules(args.layout()?, 0))),
];

fn games(args: &Args) -> Result<Command, Misuse> {
    let is_finished = args.choice("which", &[("finished", true), ("club", false)])?;
    Ok(match (args.who(), is_finished) {
        (None, None) => Command::Games(0),
        (None, Some(false)) => Command::GameList(Shelf::Club, 0),
        (who, _) => Command::GamesOf(who, is_finished == Some(true)),
    })
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Games(page) => super::games(tx, caller, *page).await,
        Command::GameList(shelf, page) => super::list(tx, caller, *shelf, *page).await,
        Command::GamesOf(who, is_finished) => {
            let player = match who {
                Some(who) => membership::find_player(tx, caller, who).await?,
                None => caller.player.id,
            };
            super::list(
                tx,
                caller,
                if *is_finished { Shelf::Finished(player) } else { Shelf::Running(player) },
                0,
            )
            .await
        }
        Command::Profile(who) => super::profile(tx, caller, who.as_ref()).await,
        Command::Rules(layout, page) => super::rules(tx, caller, *layout, *page).await,
        Command::Variants => Ok(guide::contents().into()),
        _ => Err(Stop::NotMine),
    }
}
