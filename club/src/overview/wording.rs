//! The list of a player's games and challenges.

use crate::challenge::Challenge;
use crate::challenge::wording::{response_choice, summary};
use crate::core::command::{Action, Command, Response, Shelf};
use crate::core::message::text::{bold, command, text};
use crate::core::message::words::{link, mode, paging};
use crate::core::{Choice, Message, Place, PlayerId, Span, Text, Time};
use crate::game::words::{heading, name, pairing, time_left};
use crate::game::{Ending, Game};
use crate::play::wording::board::{reason, score};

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
    pub now: Time,
    pub has_club: bool,
}

pub fn overview(overview: &Overview) -> Message {
    let Overview { player, page, pages, .. } = *overview;
    let line = |game: &Game| line(game, Some(player), overview.now);
    let is_mine = |game: &Game| game.waits_for(player);
    let running = |mine: bool| {
        let games = overview.running.iter().filter(|(game, _)| is_mine(game) == mine);
        games.map(|(game, place)| text![line(game), link(place)]).collect()
    };
    let challenges =
        &overview.challenges[overview.challenges.len().saturating_sub(CHALLENGES_SHOWN)..];
    let sections = [
        section("Your move", running(true)),
        section("Their move", running(false)),
        section("Challenges", challenges.iter().map(summary).collect()),
        section("Finished", overview.finished.iter().map(line).collect()),
    ];
    let text = Text::join(sections, "\n\n");
    let in_club =
        overview.has_club.then(|| Choice::new("Club's games", Command::GameList(Shelf::Club, 0)));
    if text.0.is_empty() {
        return Message::new(text![
            "You have no games here yet. Start one with ",
            command("challenge"),
            " or ",
            command("practice"),
            "."
        ])
        .with_choices(in_club);
    }
    let boards = overview
        .running
        .iter()
        .map(|(game, _)| if is_mine(game) { open(game).main() } else { open(game) });
    let response = |challenge: &Challenge| {
        response_choice(
            challenge,
            if challenge.challenger == player { Response::Cancel } else { Response::Accept },
        )
    };
    let finished = (!overview.finished.is_empty())
        .then(|| Choice::new("Finished", Command::GameList(Shelf::Finished(player), 0)));
    Message::new(text)
        .with_choices(boards)
        .with_choices(challenges.iter().map(response))
        .with_choices(paging(page, pages, Command::Games).chain(finished).chain(in_club))
}

/// `games` has one more than a page if another page follows.
pub fn list(shelf: Shelf, games: &[Game], page: usize, now: Time) -> Message {
    let (title, player) = match shelf {
        Shelf::Club => ("Games running in the club".into(), None),
        Shelf::Running(player) => (text!["Running games of ", Span::Name(player)], Some(player)),
        Shelf::Finished(player) => (text!["Finished games of ", Span::Name(player)], Some(player)),
    };
    let shown = &games[..games.len().min(GAMES_PER_PAGE)];
    let lines = match shown {
        [] => "There are none that you can see from here.".into(),
        _ => Text::join(shown.iter().map(|game| line(game, player, now)), "\n"),
    };
    let pages = page + 1 + usize::from(games.len() > shown.len());
    let turn_page = paging(page, pages, |page| Command::GameList(shelf, page));
    Message::new(text![title, "\n", lines])
        .with_choices(shown.iter().map(open))
        .with_choices(turn_page.chain([Choice::new("My games", Command::Games(0))]))
}

fn open(game: &Game) -> Choice {
    Choice::new(format!("Game {}", game.number), Action::Board.in_game(game))
}

/// A game as it stands for this player, or for an onlooker.
fn line(game: &Game, player: Option<PlayerId>, now: Time) -> Text {
    let side = player.and_then(|player| game.color_of(player));
    let players =
        side.map_or_else(|| pairing(game), |side| text![format!("{side} vs "), name(game, !side)]);
    let stake = match game.kind.tournament() {
        Some(number) => format!("tournament {number}, {}", mode(game.kind.is_rated())),
        None if game.learner().is_some() => "practice".to_owned(),
        None => mode(game.kind.is_rated()).to_owned(),
    };
    let state = match game.result {
        None => time_left(game, now),
        Some(result) => {
            let verdict = match result.winner.zip(side) {
                Some((winner, side)) if winner == side => "won",
                Some(_) => "lost",
                None => score(result),
            };
            // These reasons are told from the winner's side.
            let is_winners =
                matches!(result.ending, Ending::KingTaken | Ending::AllTaken | Ending::Stalemate);
            if verdict == "lost" && is_winners {
                verdict.to_owned()
            } else {
                format!("{verdict}, {}", reason(result, &game.position))
            }
        }
    };
    text![heading(game), " · ", players, format!(" · {stake} · {state}")]
}

fn section(title: &str, lines: Vec<Text>) -> Text {
    (!lines.is_empty()).then(|| text![bold(title), "\n", Text::join(lines, "\n")]).into()
}
