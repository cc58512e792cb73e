//! Lists: a player's games, and a game's moves.

use chaughts_rules::{Color, Position};

use super::board::{due, reason, result_line, score};
use crate::challenge::Challenge;
use crate::challenge::wording::{response_choice, summary};
use crate::command::{Action, Command, Response};
use crate::core::message::text::{bold, code, command, text};
use crate::core::message::words::{heading, move_number, name, note, pairing};
use crate::core::{Choice, Message, Place, PlayerId, Span, Text};
use crate::play::{Game, PlayedMove};

pub const GAMES_PER_PAGE: usize = 8;
const CHALLENGES_SHOWN: usize = 4;
const HISTORY_PAGE_CHARS: usize = 1200;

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

pub(crate) fn link(place: &Place) -> Text {
    place
        .external_id
        .clone()
        .filter(|_| !place.closed)
        .map(|id| Span::Link(place.platform, id))
        .into()
}

/// Previous and Next, where there are such pages.
pub(crate) fn paging(
    page: usize,
    pages: usize,
    open: impl Fn(usize) -> Command,
) -> impl Iterator<Item = Choice> {
    let previous = page.checked_sub(1).map(|page| Choice::new("Previous", open(page)));
    previous
        .into_iter()
        .chain((page + 1 < pages).then(|| Choice::new("Next", open(page + 1)).main()))
}

pub fn history(game: &Game, moves: &[PlayedMove], page: Option<usize>) -> Message {
    let pages = history_pages(moves);
    let page = page.unwrap_or(usize::MAX).min(pages.len().saturating_sub(1));
    let is_custom = game.start != Position::start(game.variant());
    let lines = [
        text![
            pairing(game),
            (pages.len() > 1).then(|| format!(" · page {} of {}", page + 1, pages.len()))
        ],
        is_custom.then(|| text!["From ", code(game.start)]).into(),
        pages
            .get(page)
            .map_or("No move has been played.".into(), |page| Span::Block(page.clone()).into()),
        game.result.map(|result| result_line(game, result)).into(),
        text!["Position: ", code(game.position)],
    ];
    note(game, Text::join(lines, "\n"))
        .with_choices(paging(page, pages.len(), |page| Action::History(Some(page)).in_game(game)))
}

fn history_pages(moves: &[PlayedMove]) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for pair in moves.chunk_by(|one, next| one.before.move_number() == next.before.move_number()) {
        let texts: Vec<&str> = pair.iter().map(|played| played.text.as_str()).collect();
        let line = format!("{} {}", move_number(&pair[0].before), texts.join(" "));
        match pages.last_mut() {
            Some(page) if page.len() + line.len() < HISTORY_PAGE_CHARS => {
                page.extend(["\n", &line])
            }
            _ => pages.push(line),
        }
    }
    pages
}
