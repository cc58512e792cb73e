//! Challenges, and the start of a game.

use chaughts_rules::Layout;

use super::{Challenge, ChallengeState};
use crate::core::command::{Action, Command, OfferKind, Response};
use crate::core::message::text::{bold, command, text};
use crate::core::message::words::{armies, layout_of, link, mode, pace, whose};
use crate::core::{Choice, GameId, Marks, Message, Picture, Place, PlayerId, Span, Text};
use crate::game::Game;
use crate::game::words::heading;
use crate::guide::favoured;
use crate::play::wording::board::board_choice;
use crate::play::wording::challenge_topic;

/// Each value of the side option, with its entry in a menu.
pub const SIDES: [(&str, &str); 3] = [
    ("white", "White: moves first, and has the men against a chess army"),
    ("black", "Black: has the chess army against men"),
    ("random", "Random"),
];

/// A layout's entry in a menu.
pub fn layout_label(layout: Layout) -> String {
    format!("{}{}: {}", layout.name(), whose(layout), armies(layout))
}

fn title(challenge: &Challenge) -> Span {
    bold(format!("Challenge {}", challenge.number))
}

fn respond(label: impl ToString, response: Response, challenge: &Challenge) -> Choice {
    Choice::new(label, Command::Respond(response, Some(challenge.number)))
}

pub fn announcement(challenge: &Challenge) -> Message {
    let terms = &challenge.terms;
    let layout = layout_of(&terms.start);
    let challenger = || Span::Name(challenge.challenger);
    let is_custom = Layout::of(&terms.start).is_none();
    let text = text![
        title(challenge),
        " · ",
        challenger(),
        " challenges ",
        terms.opponent.map_or(Text::from("anyone"), |opponent| Span::Ping(opponent).into()),
        if terms.rematch_of.is_some() { " to a rematch of " } else { " to " },
        bold(layout.name()),
        format!(": {}.", armies(layout)),
        (!is_custom).then(|| format!(" {}", favoured(layout))),
        "\n",
        match terms.side {
            _ if terms.is_match => Text::from("A match of two games at once, one with each side"),
            Some(color) => text![challenger(), format!(" plays {color}")],
            None => "Sides at random".into(),
        },
        format!(", {}, {}", mode(terms.rated), pace(terms.pace)),
        is_custom.then(|| format!(", from this position with {} to move", terms.start.turn())),
        ". The challenge ends ",
        Span::Time(challenge.expires_at),
        "; until then, ",
        command("accept"),
        if terms.is_match { " starts both games." } else { " starts the game." },
    ];
    let choices = [
        Some(respond("Accept", Response::Accept, challenge).main()),
        terms.opponent.map(|_| respond("Decline", Response::Decline, challenge)),
        Some(respond("Cancel", Response::Cancel, challenge)),
        Some(Choice::new("Rules", Command::Rules(Some(layout), 0))),
    ];
    let picture = is_custom.then(|| Picture::new(&terms.start, Marks::None));
    Message::new(text)
        .on_topic(challenge_topic(challenge.number))
        .with_board(picture)
        .with_choices(choices.into_iter().flatten())
}

pub(crate) fn summary(challenge: &Challenge) -> Text {
    let terms = &challenge.terms;
    text![
        title(challenge),
        format!(" · {}", layout_of(&terms.start).name()),
        if terms.is_match { ", a match · " } else { " · " },
        Span::Name(challenge.challenger),
        " to ",
        terms.opponent.map_or(Text::from("anyone"), |opponent| Span::Name(opponent).into()),
    ]
}

pub(crate) fn response_choice(challenge: &Challenge, response: Response) -> Choice {
    respond(format!("{} {}", verb(response), challenge.number), response, challenge)
}

fn verb(response: Response) -> &'static str {
    match response {
        Response::Accept => "Accept",
        Response::Decline => "Decline",
        Response::Cancel => "Cancel",
    }
}

pub fn which_to_answer(
    challenges: &[Challenge],
    offers: &[(Game, Action)],
    response: Response,
) -> Message {
    let challenges = &challenges[challenges.len().saturating_sub(10)..];
    let offers = offers.iter().take(10).map(|(game, action)| {
        let is_draw =
            matches!(action, Action::Agree(OfferKind::Draw) | Action::Refuse(OfferKind::Draw));
        let label =
            format!("{} in game {}", if is_draw { "Draw" } else { "Takeback" }, game.number);
        Choice::new(label, action.clone().in_game(game))
    });
    let question = format!("Which do you want to {}?", verb(response).to_lowercase());
    Message::new(Text::join(
        [question.into()].into_iter().chain(challenges.iter().map(summary)),
        "\n",
    ))
    .with_choices(challenges.iter().map(|challenge| response_choice(challenge, response)))
    .with_choices(offers)
}

pub fn none_to_answer(response: Response) -> Message {
    let lead = format!(
        "There is no challenge for you to {} here. Make one with ",
        verb(response).to_lowercase()
    );
    Message::new(text![lead, command("challenge"), "."])
}

pub fn posted(challenge: &Challenge, elsewhere: Option<&Place>) -> Message {
    let place = elsewhere.map(|place| text![" in the club's game channel", link(place)]);
    Message::new(text![title(challenge), " is posted", place, "."])
}

pub fn no_such_challenge(number: GameId) -> Message {
    Message::new(format!("There is no challenge {number} here."))
}

pub fn no_longer_open(challenge: &Challenge) -> Message {
    let why = match challenge.state {
        ChallengeState::Open => " has expired: a challenge lasts a week.",
        ChallengeState::Accepted => " has already been accepted.",
        ChallengeState::Declined => " was declined.",
        ChallengeState::Cancelled => " was cancelled.",
    };
    Message::new(text![title(challenge), why])
}

pub fn not_yours(challenge: &Challenge, response: Response) -> Message {
    Message::new(match (response, challenge.terms.opponent) {
        (Response::Cancel, _) => {
            text!["Only ", Span::Name(challenge.challenger), " can cancel this challenge."]
        }
        (_, Some(opponent)) => {
            text!["Only ", Span::Name(opponent), " can accept or decline this challenge."]
        }
        (_, None) => "This challenge is open to anyone, so there is nothing to decline.".into(),
    })
}

pub fn declined(challenge: &Challenge) -> Message {
    let by = challenge.terms.opponent.map(|opponent| text![" by ", Span::Name(opponent)]);
    Message::new(text![
        title(challenge),
        " from ",
        Span::Ping(challenge.challenger),
        " was declined",
        by,
        "."
    ])
    .on_topic(challenge_topic(challenge.number))
}

pub fn cancelled(challenge: &Challenge) -> Message {
    Message::new(text![
        title(challenge),
        " was cancelled by ",
        Span::Name(challenge.challenger),
        "."
    ])
    .on_topic(challenge_topic(challenge.number))
}

pub fn against_yourself() -> Message {
    Message::new(text![
        "You cannot play yourself. To move both sides, use ",
        command("analyse"),
        "."
    ])
}

pub fn not_over_yet() -> Message {
    Message::new("A rematch follows a finished game, and this one is still running.")
}

pub fn match_begun(challenge: &Challenge, opponent: PlayerId, second: GameId) -> Message {
    let (first, terms) = (challenge.number, &challenge.terms);
    Message::new(text![
        bold("A match"),
        format!(" of {} has begun: ", layout_of(&terms.start).name()),
        Span::Name(challenge.challenger),
        " vs ",
        Span::Name(opponent),
        format!(", {}, {}. Its games are {first}", mode(terms.rated), pace(terms.pace)),
        Span::Thread(first),
        format!(" and {second}"),
        Span::Thread(second),
        ".",
    ])
    .on_topic(challenge_topic(first))
}

pub fn part_of_a_match(other: GameId) -> Text {
    format!("This game and game {other} are a match, with sides swapped and one score.").into()
}

pub fn match_not_over(other: &Game) -> Message {
    Message::new(text!["A rematch follows the whole match. Still running: ", heading(other)])
        .with_choices([board_choice(other)])
}

pub fn match_with_the_computer() -> Message {
    Message::new("A match is between two people. After a game with me, Rematch swaps the sides.")
}

pub fn rematch_under_way(game: &Game) -> Message {
    Message::new(text!["The rematch is already under way: ", heading(game)])
        .with_choices([board_choice(game)])
}

pub fn out_of_sight(challenge: &Challenge) -> Message {
    Message::new(format!(
        "Challenge {} was made in a channel that, as far as I can tell, you cannot see, and its game would be played there. Accept it there, or ask for a new one here.",
        challenge.number
    ))
}

pub fn cannot_challenge(other: PlayerId) -> Message {
    Message::new(text![Span::Name(other), " is not taking games with you."])
}
