//! The list of a player's games and challenges.

use chaughts_rules::Color;

use crate::challenge::Challenge;
use crate::challenge::wording::{response_choice, summary};
use crate::core::command::{Action, Command, Response};
use crate::core::message::text::{bold, command, text};
use crate::core::message::words::{link, paging};
use crate::core::{Choice, Message, Place, PlayerId, Text};
use crate::game::Game;
use crate::game::words::{heading, name};
use crate::play::wording::board::{due, reason, score};

pub const GAMES_PER_PAGE: usize = 8;

const CHALLENGES_SHOWN: usize = 4;

pub struct Overview {
    pub player: PlayerId,
    /// One page of running games, each with the player's place in it.
    pub running: Vec<(Game, Place)>,
    pub page: usize,
    pub pages: usize,
    pub challenges: Vec<Challenge>,
    pub finished: Vec<Game>,
}

pub fn overview(overview: &Overview) -> Message {
    let Overview { player, page, pages, .. } = *overview;
    let opponent =
        |game: &Game| text![" · vs ", name(game, !game.color_of(player).unwrap_or(Color::White))];
    let is_mine = |game: &Game| game.player(game.turn()) == player;
    let running = |mine: bool| {
        let games = overview.running.iter().filter(|(game, _)| is_mine(game) == mine);
        games
            .map(|(game, place)| text![heading(game), opponent(game), due(game), link(place)])
            .collect()
    };
    let challenges =
        &overview.challenges[overview.challenges.len().saturating_sub(CHALLENGES_SHOWN)..];
    let finished = overview.finished.iter().filter_map(|game| {
        let result = game.result?;
        let verdict = result.winner.map_or(score(result), |winner| {
            if game.player(winner) == player { "won" } else { "lost" }
        });
        Some(text![
            heading(game),
            opponent(game),
            format!(": {verdict}, {}", reason(result.ending))
        ])
    });
    let sections = [
        section("Your move", running(true)),
        section("Their move", running(false)),
        section("Challenges", challenges.iter().map(summary).collect()),
        section("Finished", finished.collect()),
    ];
    let text = Text::join(sections, "\n\n");
    if text.0.is_empty() {
        return Message::new(text![
            "You have no games here yet. Start one with ",
            command("challenge"),
            "."
        ]);
    }
    let boards = overview.running.iter().map(|(game, _)| {
        let choice = Choice::new(format!("Game {}", game.number), Action::Board.in_game(game));
        if is_mine(game) { choice.main() } else { choice }
    });
    let response = |challenge: &Challenge| {
        response_choice(
            challenge,
            if challenge.challenger == player { Response::Cancel } else { Response::Accept },
        )
    };
    Message::new(text)
        .with_choices(boards)
        .with_choices(challenges.iter().map(response))
        .with_choices(paging(page, pages, Command::Games))
}

fn section(title: &str, lines: Vec<Text>) -> Text {
    (!lines.is_empty()).then(|| text![bold(title), "\n", Text::join(lines, "\n")]).into()
}
