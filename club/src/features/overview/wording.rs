//! The list of a player's games and challenges.

use chaughts_rules::Color;

use super::view::Profile;
use crate::button::{Action, Button, Listing, Response};
use crate::challenge::Challenge;
use crate::challenge::wording::{response_choice, summary};
use crate::core::{Place, PlayerId, Time};
use crate::game::words::{heading, name, numbered, pairing, time_left};
use crate::game::{Ending, Game, GameResult};
use crate::message::text::{bold, lines, text};
use crate::message::words::{link, mode, paging};
use crate::message::{Choice, Message, Span, Text};
use crate::play::wording::board::{reason, score};
use crate::{rating, tournament};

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
    /// Set while the player is on vacation.
    pub back_at: Option<Time>,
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
        section(say!("games-your-move"), running(true)),
        section(say!("games-their-move"), running(false)),
        section(say!("games-challenges"), challenges.iter().map(summary).collect()),
        section(say!("games-finished"), overview.finished.iter().map(line).collect()),
    ];
    let text = Text::join(sections, "\n\n");
    let in_club = overview
        .has_club
        .then(|| Choice::new(say!("button-clubs-games"), Button::GameList(Listing::Club, 0)));
    let vacation = overview.back_at.map(|time| say!("vacation-on", time = Span::Time(time)));
    if text.0.is_empty() {
        return Message::new(lines![vacation, say!("games-none")]).with_choices(in_club);
    }
    let text = Text::join([vacation.into(), text], "\n\n");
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
    let finished = (!overview.finished.is_empty()).then(|| {
        Choice::new(say!("button-finished"), Button::GameList(Listing::Finished(player), 0))
    });
    Message::new(text)
        .with_choices(boards)
        .with_choices(challenges.iter().map(response))
        .with_choices(paging(page, pages, Button::Games).chain(finished).chain(in_club))
}

/// `games` has one more than a page if another page follows.
pub fn list(listing: Listing, games: &[Game], page: usize, now: Time) -> Message {
    let (title, player) = match listing {
        Listing::Club => (say!("games-of-club"), None),
        Listing::Running(player) => {
            (say!("games-running-of", player = Span::Name(player)), Some(player))
        }
        Listing::Finished(player) => {
            (say!("games-finished-of", player = Span::Name(player)), Some(player))
        }
    };
    let shown = &games[..games.len().min(GAMES_PER_PAGE)];
    let lines = match shown {
        [] => say!("games-none-in-sight"),
        _ => Text::join(shown.iter().map(|game| line(game, player, now)), "\n"),
    };
    let pages = page + 1 + usize::from(games.len() > shown.len());
    let turn_page = paging(page, pages, |page| Button::GameList(listing, page));
    Message::new(text![title, "\n", lines])
        .with_choices(shown.iter().map(open))
        .with_choices(turn_page.chain([Choice::new(say!("button-my-games"), Button::Games(0))]))
}

fn open(game: &Game) -> Choice {
    Choice::new(numbered(game.number), Action::Board.in_game(game))
}

/// A game as it stands for this player, or for an onlooker.
fn line(game: &Game, player: Option<PlayerId>, now: Time) -> Text {
    let side = player.and_then(|player| game.color_of(player));
    let players = match side {
        Some(color) => say!("games-side", color, opponent = name(game, !color)),
        None => pairing(game),
    };
    let mode = mode(game.kind.is_rated());
    let stake = match game.kind.tournament() {
        Some(number) => say!("games-in-tournament", number, mode),
        None if game.learner().is_some() => say!("games-practice"),
        None if game.voters().is_some() => say!("games-by-vote"),
        None => mode,
    };
    let state =
        game.result.map_or_else(|| time_left(game, now), |result| verdict(game, result, side));
    Text::join([heading(game), players, stake, state], " · ")
}

pub fn profile(player: PlayerId, Profile { results, tournaments }: &Profile) -> Message {
    let mut message =
        rating::wording::profile(player, &results.ratings, &results.sides, &results.opponents);
    let puzzles = results.puzzles.as_ref().map(rating::wording::puzzle_record);
    let events = (tournaments.entered > 0)
        .then(|| tournament::wording::record(tournaments.won, tournaments.entered));
    let pool = (!results.pool_ratings.is_empty())
        .then(|| rating::wording::pool_record(&results.pool_ratings));
    message.text = text![message.text, pool, puzzles, events];
    message
}

/// A finished game, as this side would tell of it.
pub fn verdict(game: &Game, result: GameResult, side: Option<Color>) -> Text {
    let reason = reason(result, &game.position);
    // These reasons are told from the winner's side.
    let is_winners =
        matches!(result.ending, Ending::KingTaken | Ending::AllTaken | Ending::Stalemate);
    match result.winner.zip(side) {
        Some((winner, side)) if winner == side => say!("games-won", reason),
        Some(_) if is_winners => say!("games-lost"),
        Some(_) => say!("games-lost-by", reason),
        None => text![score(result), ", ", reason],
    }
}

fn section(title: Text, lines: Vec<Text>) -> Text {
    (!lines.is_empty()).then(|| text![bold(title), "\n", Text::join(lines, "\n")]).into()
}
