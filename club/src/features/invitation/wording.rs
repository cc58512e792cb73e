//! Invitations by code, and rematches between clubs.

use chaughts_rules::Color;

use super::Invitation;
use crate::button::{Action, Button, Lobby};
use crate::core::{GameId, PlayerId};
use crate::game::Game;
use crate::game::words::{name, note, numbered, ping};
use crate::message::text::{code, lines};
use crate::message::words::pace;
use crate::message::{Choice, Message, Span, Text};

pub fn terms(invitation: &Invitation) -> Text {
    say!(
        "invitation-terms",
        layout = invitation.layout,
        pace = pace(invitation.pace),
        time = Span::Time(invitation.expires_at)
    )
}

/// `web_url` is the web board's address, if there is one.
pub fn created(invitation: &Invitation, web_url: Option<&str>) -> Message {
    let link = web_url
        .zip(invitation.code.as_ref())
        .map(|(web, code)| Span::Url(format!("{web}{}", code.path())));
    Message::new(lines![
        say!("invitation-created"),
        invitation.code.as_ref().map(code),
        say!("invitation-how"),
        link.map(|link| say!("invitation-link", link)),
        terms(invitation),
    ])
    .with_choices([Choice::new(
        say!("button-withdraw-invitation"),
        Button::Lobby(Lobby::Withdraw(invitation.id)),
    )])
}

/// For a list that others may read, so without the code.
pub fn withdraw_choice(invitation: &Invitation) -> Choice {
    let label = say!("button-withdraw-invitation-to", layout = invitation.layout);
    Choice::new(label, Button::Lobby(Lobby::Withdraw(invitation.id)))
}

pub fn withdrawn(was_open: bool) -> Text {
    say!("invitation-withdrawn", was_open)
}

pub fn gone() -> Message {
    Message::new(say!("invitation-gone"))
}

pub fn your_own() -> Message {
    Message::new(say!("invitation-your-own"))
}

pub fn too_many(most: usize) -> Message {
    Message::new(say!("invitation-too-many", most))
}

pub fn not_with_you(other: PlayerId) -> Message {
    Message::new(say!("invitation-blocked", player = Span::Name(other)))
}

pub fn offer_of_a_rematch(game: &Game, by: Color) -> Message {
    note(game, say!("invitation-rematch", to = ping(game, !by), player = name(game, by)))
        .with_choices([
            Choice::new(say!("button-accept-rematch"), Action::Rematch.in_game(game)).main()
        ])
}

pub fn rematch_is_offered(game: &Game) -> Message {
    note(game, say!("invitation-rematch-offered"))
}

pub fn rematch_has_begun(number: GameId) -> Message {
    Message::new(say!("invitation-rematch-begun", number))
        .with_choices([Choice::new(numbered(number), Button::board(number))])
}
