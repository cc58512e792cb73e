//! Telling of a tournament's matches: those that start, and how their games stand.

use super::wording::{about, choice, names, standings_choice, title};
use super::{Fixture, Play, Stage, Tournament};
use crate::button::Entry;
use crate::core::{GameId, Language, PlayerId, Time};
use crate::game::words::{name, time_left, with_thread};
use crate::game::{Game, GameResult};
use crate::message::text::{lines, text};
use crate::message::words::{half_points, mode, versus};
use crate::message::{Message, Span, Text};
use crate::play::wording::board::score;

/// Discord's 2,000 characters, less room for a title and a lead.
const PAGE_CHARS: usize = 1700;
/// What markup adds to a span there, and the length of a link.
const MARKUP_CHARS: usize = 4;
const LINK_CHARS: usize = 24;

/// In the language that takes most room, so that a page is the same for all its readers.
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
    let in_language = |language| text.in_language(language).0.iter().map(of_span).sum();
    Language::all().map(in_language).max().unwrap_or_default()
}

/// Adds blocks of lines to the pages in order, with more pages if they need them. Returns how many
/// are on the first.
pub(super) fn fill(pages: &mut Vec<Text>, tournament: &Tournament, blocks: Vec<Text>) -> usize {
    let mut at = 0;
    let mut on_first = 0;
    let mut used: Vec<usize> = pages.iter().map(|page| width(tournament, page)).collect();
    for block in blocks {
        let needed = width(tournament, &block);
        while at < pages.len() && used[at] + needed >= PAGE_CHARS {
            at += 1;
        }
        if at == pages.len() {
            pages.push(say!("pairings-more"));
            used.push(width(tournament, &pages[at]));
        }
        pages[at] = lines![std::mem::take(&mut pages[at]), block];
        used[at] += needed + 1;
        on_first += usize::from(at == 0);
    }
    on_first
}

fn opponents(tournament: &Tournament, fixture: &Fixture) -> Text {
    let player = |seed: usize| Span::Name(tournament.entrants[seed].player);
    match fixture.second {
        Some(second) => versus(player(fixture.first), player(second)),
        None => say!("pairings-bye", player = player(fixture.first)),
    }
}

fn heading(tournament: &Tournament, fixture: &Fixture) -> Text {
    say!("pairings-heading", round = fixture.round + 1, players = opponents(tournament, fixture))
}

/// The earliest round that is not over, and whatever else is running.
pub(super) fn of_the_moment(tournament: &Tournament, running: &[Game], now: Time) -> Vec<Text> {
    let round = (tournament.stage == Stage::Running).then(|| tournament.complete_rounds());
    let is_shown = |fixture: &&Fixture| Some(fixture.round) == round || fixture.running_games() > 0;
    let leg = |(number, result): (GameId, Option<GameResult>)| {
        let state = match running.iter().find(|game| game.number == number) {
            Some(game) => {
                say!("pairings-turn", player = name(game, game.turn()), left = time_left(game, now))
            }
            None => result.map_or(say!("pairings-over"), score),
        };
        text!["\n↳ ", say!("pairings-game", number, state), Span::Thread(number)]
    };
    let block = |fixture: &Fixture| {
        let pairing = heading(tournament, fixture);
        let score = fixture.halves().map(half_points).join("–");
        match fixture.play {
            Play::Waiting => say!("pairings-to-come", pairing),
            Play::Awarded(_) if fixture.second.is_none() => pairing,
            Play::Awarded(_) => say!("pairings-forfeit", pairing, score),
            Play::Games(_) if fixture.is_done() => text![pairing, ", ", score],
            Play::Games(games) => {
                let state = match fixture.running_games() {
                    1 => say!("pairings-so-far", pairing, score),
                    _ => pairing,
                };
                text![state, games.into_iter().map(leg).collect::<Text>()]
            }
        }
    };
    tournament.fixtures.iter().filter(is_shown).map(block).collect()
}

/// Those who have had their last reminder, since running out of time ends a game at once.
pub(super) fn late_players(running: &[Game], now: Time) -> Vec<PlayerId> {
    let mut games: Vec<&Game> =
        running.iter().filter(|game| game.clock.is_running_out(now)).collect();
    games.sort_by_key(|game| game.clock.deadline);
    let mut players: Vec<PlayerId> = Vec::new();
    for player in games.iter().map(|game| game.player(game.turn())) {
        if !players.contains(&player) {
            players.push(player);
        }
    }
    players
}

pub(super) fn late(running: &[Game], now: Time) -> Text {
    let players = late_players(running, now);
    (!players.is_empty()).then(|| say!("pairings-late", players = names(&players, 5))).into()
}

/// The one post for matches that start together.
pub fn started(tournament: &Tournament, lead: Text, fixtures: &[Fixture]) -> Message {
    let line = |fixture: &Fixture| {
        let pairing = heading(tournament, fixture);
        match fixture.play {
            Play::Games([(first, _), (second, _)]) => say!(
                "pairings-games",
                pairing,
                first = with_thread(first),
                second = with_thread(second)
            ),
            _ => pairing,
        }
    };
    let mut pages = vec![if lead.0.is_empty() { say!("pairings-new") } else { lead }];
    let more = fixtures.len() - fill(&mut pages, tournament, fixtures.iter().map(line).collect());
    let rest = (more > 0).then(|| say!("pairings-rest", more));
    let join = tournament
        .takes_entries()
        .then(|| choice(say!("button-join-late"), tournament, Entry::Join));
    about(tournament, lines![pages.swap_remove(0), rest])
        .with_choices([standings_choice(tournament)].into_iter().chain(join))
}

/// For where a thread needs a post to hang from.
pub fn match_post(
    tournament: &Tournament,
    fixture: &Fixture,
    [first, second]: [GameId; 2],
) -> Message {
    about(
        tournament,
        text![say!("pairings-games", pairing = heading(tournament, fixture), first, second), "."],
    )
}

pub fn first_board(tournament: &Tournament, fixture: &Fixture) -> Text {
    say!(
        "pairings-first-board",
        title = title(tournament),
        round = fixture.round + 1,
        mode = mode(tournament.format.rated),
        players = opponents(tournament, fixture)
    )
}
