//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use super::sql;
use crate::Command;
use crate::button::Button;
use crate::command::spec::{command, option};
use crate::command::{Kind, Load, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Platform};
use crate::message::{Choice, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum RoomCommand {
    /// Whether a picture and its text are one post here. With none, it only asks.
    Captions { are_on: Option<bool> },
}

pub const SPECS: &[Spec] = &[command(
    "captions",
    key!("about-captions"),
    &[option("captions", Kind::Choice(&["on", "off"]), key!("about-option-captions"))],
    |args| {
        let are_on = args.choice("captions", &[("on", true), ("off", false)])?;
        Ok(Command::Room(RoomCommand::Captions { are_on }))
    },
)
.only_on(Platform::Matrix)];

impl RoomCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Captions { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            // Anyone may choose, since it is the reader's own client that hides the text.
            Self::Captions { are_on } => {
                Ok(captions(sql::set_captions(tx, caller.place.channel(), *are_on).await?).into())
            }
        }
    }
}

pub(crate) fn captions(are_on: bool) -> Message {
    let label = say!("button-captions", are_on);
    Message::new(say!("captions", are_on))
        .with_choices([Choice::new(label, Button::Captions(Some(!are_on)))])
}
