//! Asking in the chat for a link to the web board, and signing out.

use crate::command::spec::{command, option};
use crate::command::{Command, Feature, Kind, Spec};
use crate::core::message::text::{code, text};
use crate::core::sign_in::{COOKIE_DAYS, LINK_MINUTES};
use crate::core::store::Tx;
use crate::core::{Answer, Audience, Caller, Choice, Message, Span, Stop};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[command(
    "web",
    "Sign in to the web board, where you tap the pieces",
    &[option("instead", Kind::Choice(&["sign-out"]), "Sign out in every browser")],
    |args| {
        Ok(args
            .choice("instead", &[("sign-out", ())])?
            .map_or(Command::SignIn, |()| Command::SignOut))
    },
)];

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::SignIn if !tx.has_web => Err(no_web_board().into()),
        Command::SignIn => {
            let path = caller.place.game.map_or("/".to_owned(), |game| format!("/game/{game}"));
            Ok(link(Span::SignIn(caller.player.id, caller.place.channel(), path))
                .reply(Audience::Secret))
        }
        Command::SignOut => {
            tx.sign_out(caller.player.id).await.map(|()| signed_out().into()).map_err(Stop::from)
        }
        _ => Err(Stop::NotMine),
    }
}

pub(crate) fn link(link: Span) -> Message {
    let terms = format!(
        "\nThis link is yours alone, and works once, within {LINK_MINUTES} minutes. For {COOKIE_DAYS} days after that, \
         Open board under a game takes you straight there."
    );
    Message::new(text![link, terms]).with_choices([sign_out_choice()])
}

pub(crate) fn sign_out_choice() -> Choice {
    Choice::new("Sign out everywhere", Command::SignOut)
}

pub(crate) fn signed_out() -> Message {
    Message::new("You are signed out in every browser.")
}

pub(crate) fn no_web_board() -> Message {
    Message::new(text![
        "This bot has no web board. On your own computer, ",
        code("chaughts play --web"),
        " opens one."
    ])
}
