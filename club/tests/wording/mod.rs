//! Every kind of message, with its choices, as a snapshot.
//!
//! The snapshots name no function, so code can move without changing them.
//! After a deliberate change of wording, run the tests with `INSTA_UPDATE=always` and read the diff.

mod channel_news;
mod in_a_club;
mod in_a_game;
mod languages;
mod learning;
mod ways_in;

use std::fmt::Write;

use chaughts_rules::{ByColor, Color, Layout, Letters, Position, Variant};

use crate::button::OfferKind;
use crate::challenge::{Challenge, ChallengeState, Terms};
use crate::core::{
    GameId, Language, Orientation, Pace, Place, PlaceId, PlaceKind, Platform, PlayerId, Settings,
    Theme, Time, TournamentId, Vacation,
};
use crate::game::{Clock, Ending, Game, GameKind, GameResult, Lines, Notice, Offer, Seat};
use crate::membership::ClubSettings;
use crate::message::{Message, PlayedMove, Span, Text};
use crate::rating::{HeadToHead, Ranked, Rating, SideTally, Tally};
use crate::record::WholeGame;
use crate::study::Scoresheet;
use crate::tournament::{Entrant, Fixture, Format, Play, Stage, System, Tournament, WALKOVER};

const ANN: PlayerId = PlayerId(1);
const BEN: PlayerId = PlayerId(2);
const CY: PlayerId = PlayerId(3);

#[derive(Default)]
struct Transcript(Vec<Message>);

impl Transcript {
    fn add(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.0.extend(messages);
    }

    fn in_language(&self, language: Language) -> String {
        let mut out = String::new();
        for message in &self.0 {
            let message = message.clone().in_language(language);
            writeln!(out, "{}", marked(&message.text)).unwrap();
            let stored = serde_json::to_value(&message).unwrap();
            for part in ["game", "board", "attachment", "sides"] {
                if !stored[part].is_null() {
                    writeln!(out, "  {part}: {}", stored[part]).unwrap();
                }
            }
            if let Some(title) = &message.thread_title {
                writeln!(out, "  thread: {}", marked(title)).unwrap();
            }
            for (row, choices) in message.choices.iter().enumerate() {
                for choice in choices {
                    let id = choice.button.id().unwrap().0;
                    writeln!(out, "  {row} {:?} [{}] {id}", choice.emphasis, choice.label).unwrap();
                }
            }
            out.push_str("____\n");
        }
        out
    }

    /// For the parts that other messages are built from.
    fn add_parts(&mut self, parts: impl IntoIterator<Item = Text>) {
        self.add(parts.into_iter().map(Message::new));
    }

    fn pin(self, name: &str) {
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, self.in_language(Language::ENGLISH));
        });
        self.check_each_language(name);
    }
}

fn marked(text: &Text) -> String {
    let name = |player: &PlayerId| ["ann", "ben", "cy"][player.0 as usize - 1];
    let mark = |span: &Span| match span {
        Span::Page(path) | Span::SignIn(_, _, path) | Span::Anchor(_, path) => {
            format!("<web {path}>")
        }
        Span::Thread(game) => format!("<thread {game}>"),
        Span::Plain(text) | Span::Url(text) => text.clone(),
        Span::Bold(text) => format!("**{text}**"),
        Span::Code(text) => format!("`{text}`"),
        Span::Block(text) => format!("```{text}```"),
        Span::Name(player) => name(player).to_owned(),
        Span::Ping(player) => format!("@{}", name(player)),
        Span::Time(time) => format!("<{time}>"),
        Span::Command(command) => format!("/{command}"),
        Span::Phrase(phrase) => panic!("{phrase:?} is in no language"),
        Span::Link(_, id) => format!("<#{id}>"),
    };
    text.0.iter().map(mark).collect()
}

fn noon() -> Time {
    "2030-01-07T12:00:00Z".parse().unwrap()
}

fn channel() -> Place {
    Place {
        id: PlaceId(5),
        platform: Platform::Discord,
        kind: PlaceKind::Channel,
        external_id: Some("55".into()),
        club: None,
        parent: None,
        game: None,
        closed: false,
        linked: None,
        own_club: None,
    }
}

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

/// ann against ben, after these moves.
fn game_from(start: Position, line: &str) -> (Game, Vec<PlayedMove>) {
    let mut game = Game {
        number: GameId(7),
        club: None,
        start,
        position: start,
        promotions: String::new(),
        ply: 0,
        revision: 0,
        changed_at: noon(),
        seats: ByColor([ANN, BEN].map(|player| Seat { player, place: channel().id })),
        spare_place: None,
        offers: Vec::new(),
        lines: ByColor::default(),
        clock: Clock::start(Pace::Days(3), noon()),
        kind: GameKind::Challenge { rated: false },
        result: None,
        started_at: noon(),
        ended_at: None,
    };
    let mut moves = Vec::new();
    for route in start.read_line(line).unwrap() {
        let before = game.position;
        moves.push(PlayedMove { before, text: before.write_move(&route), is_automatic: false });
        game.set_position(before.after(route.to_move()), game.ply + 1, noon());
    }
    (game, moves)
}

fn running() -> (Game, Vec<PlayedMove>) {
    game_from(Position::start(Variant::Chaughts), "e2-e4 e7-e5")
}

fn ended(winner: Option<Color>, ending: Ending) -> Game {
    Game { result: Some(GameResult { winner, ending }), ended_at: Some(noon()), ..running().0 }
}

fn resigned() -> Game {
    ended(Some(Color::White), Ending::Resignation)
}

fn played_for(kind: GameKind) -> Game {
    Game { kind, ..running().0 }
}

fn against_the_computer() -> Game {
    let game = played_for(GameKind::Practice { level: 2, computer: Color::Black });
    Game { clock: Clock::start(Pace::NoClock, noon()), ..game }
}

fn in_a_tournament() -> Game {
    played_for(GameKind::Tournament { number: TournamentId(4), rated: true })
}

fn challenge(opponent: Option<PlayerId>) -> Challenge {
    let start = Position::start(Variant::VsCheckers);
    Challenge {
        number: GameId(8),
        place: channel().id,
        challenger: ANN,
        terms: Terms {
            opponent,
            start,
            side: None,
            pace: Pace::Days(3),
            rated: false,
            is_match: false,
            rematch_of: None,
        },
        expires_at: noon(),
        state: ChallengeState::Open,
    }
}
