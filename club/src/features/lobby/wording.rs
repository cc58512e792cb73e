//! The welcome, the front door, and the choice of a game.

use chaughts_rules::{Color, Layout, Position, Variant};

use super::view::Door;
use crate::button::{Button, Course, Lobby, Partner, Practice};
use crate::core::{Platform, PlayerId};
use crate::game::words::{heading, name, numbered, time_left};
use crate::game::{DEFAULT_DAYS, Game};
use crate::guide::{FAIR_GAME, favoured};
use crate::message::text::{bold, lines, sentences, text};
use crate::message::words::{armies, described, game_name, quoted};
use crate::message::{Attachment, Choice, Marks, Message, Picture, Text};
use crate::{invitation, pool};

/// A position of Chaughts, and a chain in it.
pub const SHOWCASE: (&str, &str) =
    ("r5k1/p5pp/3b1n2/8/1p6/Q7/5PPP/4R1K1 w - - 0 1", "Qa3xc5xe7xg5");
const GAMES_SHOWN: usize = 4;

fn step(label: Text, step: Lobby) -> Choice {
    Choice::new(label, Button::Lobby(step))
}

fn ways_in() -> [Choice; 2] {
    [
        step(say!("button-start-playing"), Lobby::Door).main(),
        Choice::new(say!("button-learn"), Button::Learn(Some(Course::for_game(FAIR_GAME)))),
    ]
}

pub fn welcome(platform: Platform) -> Message {
    let (fen, chain) = SHOWCASE;
    let before = Position::from_fen(Variant::Chaughts, fen).ok();
    let captions = (platform == Platform::Matrix).then(|| say!("help-captions"));
    Message::new(lines![say!("lobby-welcome"), captions])
        .with_board(before.map(|before| Picture::new(&before, Marks::Played(chain.into()))))
        .with_choices(ways_in())
}

pub fn greeting() -> Message {
    Message::new(lines![say!("lobby-welcome"), say!("help-captions")]).with_choices(ways_in())
}

pub fn door(door: &Door) -> Message {
    let shown = &door.waiting[..door.waiting.len().min(GAMES_SHOWN)];
    let more = door.waiting.len() - shown.len();
    let line = |game: &Game| {
        Text::join(
            [heading(game), name(game, !game.turn()).into(), time_left(game, door.now)],
            " · ",
        )
    };
    let searches = &door.prospects.searches;
    let invitations = &door.prospects.invitations;
    let text = lines![
        (!shown.is_empty()).then(|| bold(say!("games-your-move"))),
        Text::join(shown.iter().map(line), "\n"),
        (more > 0).then(|| say!("clock-more-games", count = more)),
        (!searches.is_empty()).then(|| pool::wording::looking(searches)),
        (!invitations.is_empty()).then(|| say!("lobby-invitations", count = invitations.len())),
        say!("lobby-question", has_games = !shown.is_empty()),
    ];

    let mut boards: Vec<Choice> = shown
        .iter()
        .map(|game| Choice::new(numbered(game.number), Button::board(game.number)))
        .collect();
    boards.extend((more > 0).then(|| Choice::new(say!("button-my-games"), Button::Games(0))));
    let mut ways = vec![
        step(say!("button-play-a-friend"), Lobby::Games(Partner::Friend, 0)),
        step(say!("button-play-the-computer"), Lobby::Games(Partner::Computer, 0)),
        Choice::new(say!("button-learn"), Button::Learn(None)),
        Choice::new(say!("button-a-puzzle"), Button::Puzzle(None)),
    ];
    if door.has_pool {
        ways.insert(0, step(say!("button-find-an-opponent"), Lobby::Games(Partner::Anyone, 0)));
    }
    let stop = (!searches.is_empty()).then(pool::wording::stop_choice);
    let undoing =
        stop.into_iter().chain(invitations.iter().map(invitation::wording::withdraw_choice));
    first_is_main(Message::new(text).with_choices(boards).with_choices(ways).with_choices(undoing))
}

fn first_is_main(mut message: Message) -> Message {
    if let Some(first) = message.choices.iter_mut().flatten().next() {
        *first = first.clone().main();
    }
    message
}

/// The one sentence by which a game is chosen.
pub fn about(layout: Layout) -> Text {
    match layout.variant() {
        Variant::Chaughts if layout.is_original() => say!("web-about-chaughts"),
        Variant::VsOrthogonal if layout.is_original() => say!("web-about-orthogonal"),
        _ if layout == Layout::FAIR => say!("web-about-fair"),
        _ => text![armies(layout), ". ", favoured(layout)],
    }
}

/// `wanted` are the games in which someone is waiting.
pub fn games(
    player: PlayerId,
    partner: Partner,
    layouts: &[Layout],
    wanted: &[Layout],
    has_more: bool,
) -> Message {
    let line = |layout: &Layout| {
        let waits = wanted.contains(layout).then(|| say!("lobby-someone-waits"));
        sentences![described(bold(game_name(*layout)), about(*layout)), waits]
    };
    let choice = |&layout: &Layout| {
        let button = match partner {
            Partner::Anyone => Button::Lobby(Lobby::Look(layout, DEFAULT_DAYS)),
            Partner::Friend => Button::Lobby(Lobby::Invite(layout)),
            Partner::Computer => Button::Practice(Practice {
                layout: Some(layout),
                side: Some(Color::White),
                level: 1,
            }),
        };
        Choice::new(game_name(layout), button)
    };
    let advice = match partner {
        Partner::Anyone => pool::wording::privacy(player),
        Partner::Friend => say!("lobby-friend"),
        Partner::Computer => Text::default(),
    };
    let onward = match has_more {
        true => step(say!("button-more"), Lobby::Games(partner, 1)),
        false => step(say!("button-back"), Lobby::Games(partner, 0)),
    };
    let text = lines![say!("lobby-which-game"), Text::join(layouts.iter().map(line), "\n"), advice];
    let message = Message::new(text).with_attachment(Attachment::Games(layouts.to_vec()));
    first_is_main(message.with_choices(layouts.iter().map(choice).chain([onward])))
}

pub fn challenge_choice(layout: Layout) -> Choice {
    step(say!("button-challenge-anyone-here"), Lobby::Challenge(layout))
}

pub fn with_way_back(text: Text) -> Message {
    Message::new(text).with_choices([step(say!("button-start-playing"), Lobby::Door).main()])
}

pub fn not_a_code(typed: &str) -> Message {
    with_way_back(say!("invitation-not-a-code", typed = quoted(typed)))
}
