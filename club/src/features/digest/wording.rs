//! The post about a channel's week.

use super::Week;
use crate::button::{Button, Entry, Lobby, Response};
use crate::challenge::Challenge;
use crate::challenge::wording::response_choice;
use crate::core::PlayerId;
use crate::game::Game;
use crate::game::words::{name, numbered};
use crate::message::text::{code, lines, text};
use crate::message::words::{game_name, layout_of};
use crate::message::{Choice, Marks, Message, Picture, Span, Text};
use crate::play::wording::results::sentence;
use crate::tournament;

const RESULTS_SHOWN: usize = 4;
const CHALLENGES_SHOWN: usize = 3;

pub fn digest(week: &Week) -> Message {
    let results = &week.finished[week.finished.len().saturating_sub(RESULTS_SHOWN)..];
    let result = |game: &Game| text![numbered(game.number), " · ", sentence(game)];
    let chain = week.chain.as_ref().map(|(game, played)| {
        let taken = played.text.matches('x').count();
        say!(
            "digest-chain",
            player = name(game, played.before.turn()),
            taken,
            played = code(&played.text),
            number = game.number
        )
    });
    let climber =
        |&(player, gain): &(PlayerId, f32)| text![Span::Name(player), format!(" (+{gain:.0})")];
    let challenges = &week.challenges[week.challenges.len().saturating_sub(CHALLENGES_SHOWN)..];
    let challenger = |challenge: &Challenge| {
        text![
            Span::Name(challenge.challenger),
            " (",
            game_name(layout_of(&challenge.terms.start)),
            ")"
        ]
    };
    let event = week.next_event.as_ref().map(|event| {
        say!(
            "digest-event",
            event =
                text![tournament::wording::title(event), " · ", tournament::wording::stage(event)]
        )
    });
    let text = lines![
        say!("digest-title", moves = week.moves, games = week.finished.len()),
        Text::join(results.iter().map(result), "\n"),
        chain,
        (!week.climbers.is_empty()).then(|| say!(
            "digest-climbers",
            players = Text::join(week.climbers.iter().map(climber), ", ")
        )),
        (!challenges.is_empty()).then(|| say!(
            "digest-looking",
            players = Text::join(challenges.iter().map(challenger), ", ")
        )),
        event,
    ];
    let picture = week
        .chain
        .as_ref()
        .map(|(_, played)| Picture::new(&played.before, Marks::Played(played.text.clone())));
    let play = Choice::new(say!("button-start-playing"), Button::Lobby(Lobby::Door)).main();
    let accepts = challenges.iter().map(|challenge| response_choice(challenge, Response::Accept));
    let join = week.next_event.as_ref().map(|event| {
        Choice::new(say!("button-join"), Button::Tournament(Some(event.number), Entry::Join))
    });
    Message::new(text)
        .with_board(picture)
        .with_choices([play].into_iter().chain(accepts).chain(join))
        .pinging(|_| false)
}
