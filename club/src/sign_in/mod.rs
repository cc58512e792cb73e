//! Asking in the chat for a link to the web board, and signing out.

use chaughts_language::key;

use crate::command::spec::{command, option};
use crate::command::{Action, Command, Feature, Kind, Spec};
use crate::core::message::text::lines;
use crate::core::sign_in::{COOKIE_DAYS, LINK_MINUTES};
use crate::core::store::Tx;
use crate::core::{Answer, Audience, Caller, Choice, Message, Reply, Span, Stop};
use crate::play::find;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[command(
    "web",
    key!("about-web"),
    &[option("instead", Kind::Choice(&["sign-out"]), key!("about-option-instead"))],
    |args| {
        Ok(args
            .choice("instead", &[("sign-out", ())])?
            .map_or(Command::SignIn, |()| Command::SignOut))
    },
)];

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        _ if command.asks_to_sign_in() && !tx.has_web => Err(no_web_board().into()),
        Command::Game(which, action @ Action::SignIn) => {
            let (game, _) = find::open(tx, caller, *which, action).await?;
            Ok(link_to(caller, format!("/game/{}", game.number)))
        }
        Command::SignIn => {
            let path = caller.place.game.map_or("/".to_owned(), |game| format!("/game/{game}"));
            Ok(link_to(caller, path))
        }
        Command::SignOut => {
            tx.sign_out(caller.player.id).await.map(|()| signed_out().into()).map_err(Stop::from)
        }
        _ => Err(Stop::NotMine),
    }
}

fn link_to(caller: &Caller, path: String) -> Reply {
    link(Span::SignIn(caller.player.id, caller.place.channel(), path)).reply(Audience::Secret)
}

pub(crate) fn link(link: Span) -> Message {
    let terms = say!("sign-in-terms", minutes = LINK_MINUTES, days = COOKIE_DAYS);
    Message::new(lines![link, terms])
        .with_choices([Choice::new(say!("button-sign-out-everywhere"), Command::SignOut)])
}

pub(crate) fn signed_out() -> Message {
    Message::new(say!("sign-in-signed-out"))
}

pub(crate) fn no_web_board() -> Message {
    Message::new(say!("sign-in-no-web-board"))
}
