//! Telling of a tournament's matches: those that start, and how their games stand.

use super::wording::{about, choice, names, standings_choice, title};
use super::{Fixture, Play, Stage, Tournament};
use crate::core::command::Entry;
use crate::core::message::text::{bold, text};
use crate::core::message::words::{half_points, mode};
use crate::core::{GameId, Message, PlayerId, Span, Text, Time};
use crate::game::words::{name, time_left};
use crate::game::{Game, GameResult};
use crate::play::wording::board::score;

/// Discord's 2,000 characters, less room for a title and a lead.
const PAGE_CHARS: usize = 1700;
/// What markup adds to a span there, and the length of a link.
const MARKUP_CHARS: usize = 4;
const LINK_CHARS: usize = 24;

fn width(tournament: &Tournament, text: &Text) -> usize {
    let escaped = |text: &str| {
        text.encode_utf16().count() + text.matches(|c: char| c.is_ascii_punctuation()).count()
    };
    let of_span = |span: &Span| match span {
        Span::Plain(text) => escaped(text),
        Span::Bold(text) => escaped(text) + MARKUP_CHARS,
        Span::Name(player) => {
            tournament.seed_of(*player).map_or(0, |seed| escaped(&tournament.entrants[seed].name))
                + MARKUP_CHARS
        }
        _ => LINK_CHARS,
    };
    text.0.iter().map(of_span).sum()
}

/// Adds blocks of lines to the pages in order, with more pages if they need them. Returns how many
/// are on the first.
pub(super) fn fill(pages: &mut Vec<Text>, tournament: &Tournament, blocks: Vec<Text>) -> usize {
    let (mut at, mut on_first) = (0, 0);
    for block in blocks {
        while at < pages.len()
            && width(tournament, &pages[at]) + width(tournament, &block) >= PAGE_CHARS
        {
            at += 1;
        }
        if at == pages.len() {
            pages.push("More of its games.".into());
        }
        pages[at] = Text::join([std::mem::take(&mut pages[at]), block], "\n");
        on_first += usize::from(at == 0);
    }
    on_first
}

fn opponents(tournament: &Tournament, fixture: &Fixture) -> Text {
    let player = |seed: usize| Span::Name(tournament.entrants[seed].player);
    match fixture.second {
        Some(second) => text![player(fixture.first), " vs ", player(second)],
        None => text![player(fixture.first), " has a bye"],
    }
}

fn heading(tournament: &Tournament, fixture: &Fixture) -> Text {
    text![format!("Round {} · ", fixture.round + 1), opponents(tournament, fixture)]
}

/// The earliest round that is not over, and whatever else is running.
pub(super) fn of_the_moment(tournament: &Tournament, running: &[Game], now: Time) -> Vec<Text> {
    let round = (tournament.stage == Stage::Running).then(|| tournament.complete_rounds());
    let is_shown = |fixture: &&Fixture| Some(fixture.round) == round || fixture.running_games() > 0;
    let leg = |(number, result): (GameId, Option<GameResult>)| {
        let state = match running.iter().find(|game| game.number == number) {
            Some(game) => {
                text![name(game, game.turn()), format!(" to move, {}", time_left(game, now))]
            }
            None => result.map_or("over", score).into(),
        };
        text![format!("\n↳ game {number}: "), state, Span::Thread(number)]
    };
    let block = |fixture: &Fixture| {
        let [first, second] = fixture.halves().map(half_points);
        let state = match fixture.play {
            Play::Waiting => ", to come".into(),
            Play::Awarded(_) => {
                fixture.second.map(|_| format!(", {first}–{second} by forfeit")).into()
            }
            Play::Games(_) if fixture.is_done() => format!(", {first}–{second}").into(),
            Play::Games(games) => {
                let so_far =
                    (fixture.running_games() == 1).then(|| format!(", {first}–{second} so far"));
                text![so_far, games.into_iter().map(leg).collect::<Text>()]
            }
        };
        text![heading(tournament, fixture), state]
    };
    tournament.fixtures.iter().filter(is_shown).map(block).collect()
}

/// Those who have had their last reminder, since running out of time ends a game at once.
pub(super) fn late(running: &[Game], now: Time) -> Text {
    let mut games: Vec<&Game> =
        running.iter().filter(|game| game.clock.is_running_out(now)).collect();
    games.sort_by_key(|game| game.clock.deadline);
    let mut players: Vec<PlayerId> = Vec::new();
    for player in games.iter().map(|game| game.player(game.turn())) {
        if !players.contains(&player) {
            players.push(player);
        }
    }
    (!players.is_empty())
        .then(|| text![bold("Late"), ", with little time left: ", names(&players, 5), "."])
        .into()
}

/// The one post for matches that start together.
pub fn started(tournament: &Tournament, lead: Text, fixtures: &[Fixture]) -> Message {
    let line = |fixture: &Fixture| {
        let games = match fixture.play {
            Play::Games([(first, _), (second, _)]) => {
                text![
                    format!(": games {first}"),
                    Span::Thread(first),
                    format!(" and {second}"),
                    Span::Thread(second)
                ]
            }
            _ => Text::default(),
        };
        text![heading(tournament, fixture), games]
    };
    let mut pages = vec![if lead.0.is_empty() { "New games have begun.".into() } else { lead }];
    let more = fixtures.len() - fill(&mut pages, tournament, fixtures.iter().map(line).collect());
    let rest = (more > 0).then(|| format!("\nThe standings have the other {more}."));
    let join = tournament.takes_entries().then(|| choice("Join late", tournament, Entry::Join));
    about(tournament, text![pages.swap_remove(0), rest])
        .with_choices([standings_choice(tournament)].into_iter().chain(join))
}

/// For where a thread needs a post to hang from.
pub fn match_post(
    tournament: &Tournament,
    fixture: &Fixture,
    [first, second]: [GameId; 2],
) -> Message {
    about(tournament, text![heading(tournament, fixture), format!(": games {first} and {second}.")])
}

pub fn first_board(tournament: &Tournament, fixture: &Fixture) -> Text {
    let terms = format!(", round {}, {}: ", fixture.round + 1, mode(tournament.format.rated));
    text![title(tournament), terms, opponents(tournament, fixture), ", once with each side."]
}
