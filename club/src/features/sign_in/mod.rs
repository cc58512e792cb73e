//! Asking in the chat for a link to the web board, and signing out.

use chaughts_language::key;

use crate::Command;
use crate::button::{Action, Button, Which};
use crate::command::spec::{command, option};
use crate::command::{Kind, Load, Spec};
use crate::core::sign_in::{COOKIE_DAYS, LINK_MINUTES};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::message::text::lines;
use crate::message::{Audience, Choice, Message, Reply, Span};
use crate::play::find;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SignInCommand {
    /// Asks for a link to the web board.
    SignIn,
    /// In every browser.
    SignOut,
}

pub const SPECS: &[Spec] = &[command(
    "web",
    key!("about-web"),
    &[option("instead", Kind::Choice(&["sign-out"]), key!("about-option-instead"))],
    |args| {
        let instead = args.choice("instead", &[("sign-out", SignInCommand::SignOut)])?;
        Ok(Command::SignIn(instead.unwrap_or(SignInCommand::SignIn)))
    },
)];

impl SignInCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::SignIn | Self::SignOut => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::SignIn if tx.web_url.is_none() => Err(no_web_board().into()),
            Self::SignIn => {
                let path = caller.place.game.map_or("/".to_owned(), |game| format!("/game/{game}"));
                Ok(link_to(caller, path))
            }
            Self::SignOut => {
                tx.sign_out(caller.player.id).await?;
                Ok(signed_out().into())
            }
        }
    }
}

pub(crate) async fn open_game(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    if tx.web_url.is_none() {
        return Err(no_web_board().into());
    }
    let (game, _) = find::open(tx, caller, which, &Action::SignIn).await?;
    Ok(link_to(caller, format!("/game/{}", game.number)))
}

fn link_to(caller: &Caller, path: String) -> Reply {
    link(Span::SignIn(caller.player.id, caller.place.channel(), path)).reply(Audience::Secret)
}

pub(crate) fn link(link: Span) -> Message {
    let terms = say!("sign-in-terms", minutes = LINK_MINUTES, days = COOKIE_DAYS);
    Message::new(lines![link, terms])
        .with_choices([Choice::new(say!("button-sign-out-everywhere"), Button::SignOut)])
}

pub(crate) fn signed_out() -> Message {
    Message::new(say!("sign-in-signed-out"))
}

pub(crate) fn no_web_board() -> Message {
    Message::new(say!("sign-in-no-web-board"))
}
