//! Challenges, and the start of a game.

use chaughts_language::{Argument, key};
use chaughts_rules::Layout;

use super::{Challenge, ChallengeState};
use crate::button::{Action, Button, OfferKind, Response};
use crate::core::{GameId, Key, Place, PlayerId};
use crate::game::Game;
use crate::game::words::{heading, with_thread};
use crate::guide::favoured;
use crate::message::text::{lines, sentences, text};
use crate::message::words::{armies, described, game_name, layout_of, link, mode, pace, versus};
use crate::message::{Choice, Marks, Message, Picture, Span, Text};
use crate::play::wording::board::board_choice;
use crate::play::wording::challenge_topic;

/// Each value of the side option, with its entry in a menu.
pub const SIDES: [(&str, Key); 3] = [
    ("white", key!("menu-side-white")),
    ("black", key!("menu-side-black")),
    ("random", key!("menu-side-random")),
];

/// A layout's entry in a menu.
pub fn layout_label(layout: Layout) -> Text {
    described(game_name(layout), armies(layout))
}

fn title(challenge: &Challenge) -> Text {
    say!("challenge-title", number = challenge.number)
}

fn respond(label: impl Into<Text>, response: Response, challenge: &Challenge) -> Choice {
    Choice::new(label, Button::Respond(response, Some(challenge.number)))
}

pub fn announcement(challenge: &Challenge) -> Message {
    let terms = &challenge.terms;
    let layout = layout_of(&terms.start);
    let challenger = Span::Name(challenge.challenger);
    let is_custom = Layout::of(&terms.start).is_none();
    let is_rematch = terms.rematch_of.is_some();
    let armies = if is_custom { say!("challenge-own-position") } else { armies(layout) };
    let invitation = match terms.opponent.map(Span::Ping) {
        Some(opponent) => say!(
            "challenge-to-someone",
            is_rematch,
            challenger = challenger.clone(),
            opponent,
            layout,
            armies
        ),
        None => say!("challenge-to-anyone", challenger = challenger.clone(), layout, armies),
    };
    let sides = match terms.side {
        _ if terms.is_match => say!("challenge-sides-match"),
        Some(color) => say!("challenge-sides-chosen", challenger, color),
        None => say!("challenge-sides-random"),
    };
    let mode = mode(terms.rated);
    let pace = pace(terms.pace);
    let listed = if is_custom {
        say!("challenge-terms-from-position", sides, mode, pace, color = terms.start.turn())
    } else {
        say!("challenge-terms", sides, mode, pace)
    };
    let expiry = say!(
        "challenge-expiry",
        is_match = terms.is_match,
        time = Span::Time(challenge.expires_at)
    );
    let text = lines![
        sentences![
            text![title(challenge), " · ", invitation],
            (!is_custom).then(|| favoured(layout))
        ],
        sentences![listed, expiry],
    ];
    let choices = [
        Some(respond(say!("button-accept"), Response::Accept, challenge).main()),
        terms.opponent.map(|_| respond(say!("button-decline"), Response::Decline, challenge)),
        Some(respond(say!("button-cancel"), Response::Cancel, challenge)),
        Some(Choice::new(say!("button-rules"), Button::Rules(Some(layout), 0))),
    ];
    let picture = is_custom.then(|| Picture::new(&terms.start, Marks::None));
    Message::new(text)
        .on_topic(challenge_topic(challenge.number))
        .with_board(picture)
        .with_choices(choices.into_iter().flatten())
}

pub(crate) fn summary(challenge: &Challenge) -> Text {
    let terms = &challenge.terms;
    let challenger = Span::Name(challenge.challenger);
    let game =
        say!("challenge-summary-game", is_match = terms.is_match, layout = layout_of(&terms.start));
    let players = match terms.opponent.map(Span::Name) {
        Some(opponent) => say!("challenge-summary-to-someone", challenger, opponent),
        None => say!("challenge-summary-to-anyone", challenger),
    };
    Text::join([title(challenge), game, players], " · ")
}

pub(crate) fn response_choice(challenge: &Challenge, response: Response) -> Choice {
    let label = say!("button-respond", response, number = challenge.number);
    respond(label, response, challenge)
}

impl From<Response> for Argument<Text> {
    fn from(response: Response) -> Argument<Text> {
        Argument::Id(match response {
            Response::Accept => "accept",
            Response::Decline => "decline",
            Response::Cancel => "cancel",
        })
    }
}

pub fn which_to_answer(
    challenges: &[Challenge],
    offers: &[(Game, Action)],
    response: Response,
) -> Message {
    let challenges = &challenges[challenges.len().saturating_sub(10)..];
    let offers = offers.iter().take(10).map(|(game, action)| {
        let label = match action {
            Action::Agree(OfferKind::Draw) | Action::Refuse(OfferKind::Draw) => {
                say!("button-draw-in-game", number = game.number)
            }
            _ => say!("button-takeback-in-game", number = game.number),
        };
        Choice::new(label, action.clone().in_game(game))
    });
    let question = say!("challenge-which", response);
    Message::new(Text::join([question].into_iter().chain(challenges.iter().map(summary)), "\n"))
        .with_choices(challenges.iter().map(|challenge| response_choice(challenge, response)))
        .with_choices(offers)
}

pub fn none_to_answer(response: Response) -> Message {
    Message::new(say!("challenge-none-to-answer", response))
}

pub fn posted(challenge: &Challenge, elsewhere: Option<&Place>) -> Message {
    let number = challenge.number;
    Message::new(match elsewhere {
        Some(place) => say!("challenge-posted-elsewhere", number, link = link(place)),
        None => say!("challenge-posted", number),
    })
}

pub fn no_such_challenge(number: GameId) -> Message {
    Message::new(say!("challenge-unknown", number))
}

pub fn no_longer_open(challenge: &Challenge) -> Message {
    let number = challenge.number;
    Message::new(match challenge.state {
        ChallengeState::Open | ChallengeState::Expired => say!("challenge-has-expired", number),
        ChallengeState::Accepted => say!("challenge-was-accepted", number),
        ChallengeState::Declined => say!("challenge-was-declined", number),
        ChallengeState::Cancelled => say!("challenge-was-cancelled", number),
    })
}

pub fn not_yours(challenge: &Challenge, response: Response) -> Message {
    Message::new(match (response, challenge.terms.opponent) {
        (Response::Cancel, _) => {
            say!("challenge-not-yours-to-cancel", player = Span::Name(challenge.challenger))
        }
        (_, Some(opponent)) => say!("challenge-not-yours-to-answer", player = Span::Name(opponent)),
        (_, None) => say!("challenge-nothing-to-decline"),
    })
}

pub fn declined(challenge: &Challenge) -> Message {
    let number = challenge.number;
    let challenger = Span::Ping(challenge.challenger);
    let opponent = Text::from(challenge.terms.opponent.map(Span::Name));
    Message::new(say!("challenge-declined", number, challenger, opponent))
        .on_topic(challenge_topic(number))
}

pub fn cancelled(challenge: &Challenge) -> Message {
    let number = challenge.number;
    let challenger = Span::Name(challenge.challenger);
    Message::new(say!("challenge-cancelled", number, challenger)).on_topic(challenge_topic(number))
}

pub fn expired(challenge: &Challenge) -> Message {
    let number = challenge.number;
    let challenger = Span::Name(challenge.challenger);
    Message::new(say!("challenge-expired", number, challenger)).on_topic(challenge_topic(number))
}

pub fn against_yourself() -> Message {
    Message::new(say!("challenge-yourself"))
}

pub fn not_over_yet() -> Message {
    Message::new(say!("challenge-not-over-yet"))
}

pub fn match_begun(challenge: &Challenge, opponent: PlayerId, second: GameId) -> Message {
    let first = challenge.number;
    let terms = &challenge.terms;
    Message::new(say!(
        "match-begun",
        layout = layout_of(&terms.start),
        players = versus(Span::Name(challenge.challenger), Span::Name(opponent)),
        mode = mode(terms.rated),
        pace = pace(terms.pace),
        first = with_thread(first),
        second = with_thread(second),
    ))
    .on_topic(challenge_topic(first))
}

pub fn part_of_a_match(other: GameId) -> Text {
    say!("match-other-game", other)
}

pub fn match_not_over(other: &Game) -> Message {
    Message::new(say!("rematch-after-the-match", game = heading(other)))
        .with_choices([board_choice(other)])
}

pub fn match_with_the_computer() -> Message {
    Message::new(say!("challenge-match-with-the-computer"))
}

pub fn rematch_under_way(game: &Game) -> Message {
    Message::new(say!("rematch-under-way", game = heading(game))).with_choices([board_choice(game)])
}

pub fn out_of_sight(challenge: &Challenge) -> Message {
    Message::new(say!("challenge-out-of-sight", number = challenge.number))
}

pub fn cannot_challenge(other: PlayerId) -> Message {
    Message::new(say!("challenge-blocked", player = Span::Name(other)))
}
