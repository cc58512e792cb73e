//! A ladder's rungs, and the news of its matches.

use super::{IDLE_WEEKS, MOST_DEFENCES, REACH};
use crate::button::{Button, Entry};
use crate::core::{GameId, Pace, PlayerId, Time};
use crate::game::words::with_thread;
use crate::message::text::{lines, sentences, text};
use crate::message::words::{game_name, half_points, mode, pace, paging};
use crate::message::{Choice, Message, Span, Text};
use crate::tournament::wording::{about, choice, names, standings_choice, title};
use crate::tournament::{Fixture, Tournament, length};

const RUNGS_PER_PAGE: usize = 12;
const SUNK_NAMED: usize = 5;

pub fn rules() -> Text {
    say!("ladder-rules", reach = REACH, defences = MOST_DEFENCES, weeks = IDLE_WEEKS)
}

fn name(ladder: &Tournament, seed: usize) -> Span {
    Span::Name(ladder.entrants[seed].player)
}

fn rungs(ladder: &Tournament, page: usize, with_matches: bool) -> Text {
    let line = |(rung, seed): (usize, usize)| {
        let defender = ladder
            .open_matches()
            .find(|fixture| fixture.first == seed)
            .and_then(|fixture| fixture.second);
        let challenge = defender
            .filter(|_| with_matches)
            .map(|other| say!("ladder-challenging", player = name(ladder, other)));
        Text::join([text![format!("{rung}. "), name(ladder, seed)], challenge.into()], " · ")
    };
    let shown: Vec<Text> = (1..)
        .zip(ladder.rungs())
        .skip(page * RUNGS_PER_PAGE)
        .take(RUNGS_PER_PAGE)
        .map(line)
        .collect();
    if shown.is_empty() {
        say!("tournament-entrants", count = 0, players = "")
    } else {
        Text::join(shown, "\n")
    }
}

fn ways_on(ladder: &Tournament) -> Vec<Choice> {
    if ladder.is_over() {
        return Vec::new();
    }
    vec![
        choice(say!("button-join"), ladder, Entry::Join).main(),
        choice(say!("button-climb"), ladder, Entry::Climb),
    ]
}

pub fn announcement(ladder: &Tournament) -> Message {
    let format = &ladder.format;
    let terms = say!(
        "ladder-invitation",
        game = game_name(format.layout),
        mode = mode(format.rated),
        pace = pace(Pace::Days(format.days))
    );
    let state =
        if ladder.is_over() { say!("tournament-was-cancelled") } else { rungs(ladder, 0, false) };
    about(ladder, lines![sentences![terms, length::in_words(ladder)], rules(), state])
        .with_choices(ways_on(ladder).into_iter().chain([standings_choice(ladder)]))
}

/// `lead` goes before all else.
pub fn page(ladder: &Tournament, lead: Text, page: usize) -> Message {
    let pages = ladder.rungs().len().div_ceil(RUNGS_PER_PAGE).max(1);
    let page = page.min(pages - 1);
    let lead = match ladder.is_over() {
        true => say!("tournament-was-cancelled"),
        false if lead.0.is_empty() => say!("ladder-standings"),
        false => lead,
    };
    let more = [
        (!ladder.is_over()).then(|| choice(say!("button-leave"), ladder, Entry::Leave)),
        (ladder.rounds > 0)
            .then(|| Choice::new(say!("button-pgn"), Button::ExportTournament(ladder.number))),
        Some(Choice::new(say!("button-all-tournaments"), Button::Tournaments(0))),
    ];
    about(ladder, lines![lead, rungs(ladder, page, true)])
        .with_choices(ways_on(ladder).into_iter().chain(more.into_iter().flatten()))
        .with_choices(paging(page, pages, |page| {
            Button::Tournament(Some(ladder.number), Entry::Standings(page))
        }))
}

/// Where a player stands, and whom they can challenge.
pub fn opponents(ladder: &Tournament, player: PlayerId) -> Message {
    let rungs = ladder.rungs();
    let rung_of = |seed| 1 + rungs.iter().position(|&other| other == seed).unwrap_or(0);
    let own = ladder.seed_of(player).unwrap_or(0);
    let within_reach = ladder.within_reach_of(player);
    let next = if !within_reach.is_empty() {
        say!("ladder-whom")
    } else if ladder.is_challenging(own) {
        say!("ladder-one-at-a-time")
    } else if rung_of(own) == 1 {
        say!("ladder-at-the-top")
    } else {
        say!("ladder-all-busy")
    };
    let challenge = |&seed: &usize| {
        let entrant = &ladder.entrants[seed];
        choice(
            format!("{}. {}", rung_of(seed), entrant.name),
            ladder,
            Entry::Challenge(entrant.player),
        )
    };
    about(ladder, sentences![say!("ladder-your-rung", rung = rung_of(own)), next])
        .with_choices(within_reach.iter().map(challenge).chain([standings_choice(ladder)]))
}

pub fn match_begun(
    ladder: &Tournament,
    challenger: PlayerId,
    defender: PlayerId,
    [first, second]: [GameId; 2],
) -> Message {
    let games = say!("ladder-games", first = with_thread(first), second = with_thread(second));
    about(ladder, sentences![challenges(challenger, defender), games])
}

fn challenges(challenger: PlayerId, defender: PlayerId) -> Text {
    say!("ladder-challenges", challenger = Span::Name(challenger), defender = Span::Name(defender))
}

pub fn first_board(ladder: &Tournament, challenger: PlayerId, defender: PlayerId) -> Text {
    text![title(ladder), " · ", challenges(challenger, defender)]
}

pub fn result(ladder: &Tournament, fixture: &Fixture, has_climbed: bool) -> Text {
    let challenger = name(ladder, fixture.first);
    let defender = Text::from(fixture.second.map(|seed| name(ladder, seed)));
    let score = fixture.halves().map(half_points).join("–");
    say!("ladder-result", has_climbed, challenger, defender, score)
}

pub fn absent(player: PlayerId) -> Text {
    say!("ladder-absent", player = Span::Name(player))
}

pub fn sunk(players: &[PlayerId]) -> Text {
    say!("ladder-sunk", weeks = IDLE_WEEKS, players = names(players, SUNK_NAMED))
}

pub fn opened(ladder: &Tournament) -> Message {
    about(ladder, say!("ladder-opened"))
}

pub fn not_on_it(ladder: &Tournament) -> Message {
    about(ladder, say!("ladder-not-on-it")).with_choices([choice(
        say!("button-join"),
        ladder,
        Entry::Join,
    )
    .main()])
}

pub fn away(ladder: &Tournament, player: PlayerId, back_at: Time) -> Message {
    about(ladder, say!("ladder-away", player = Span::Name(player), time = Span::Time(back_at)))
}

pub fn too_soon(ladder: &Tournament, defender: PlayerId, until: Time) -> Message {
    about(ladder, say!("ladder-too-soon", player = Span::Name(defender), time = Span::Time(until)))
}

pub fn needs_a_moderator(ladder: &Tournament) -> Message {
    about(ladder, say!("ladder-needs-a-moderator"))
}

pub fn not_a_ladder(tournament: &Tournament) -> Message {
    about(tournament, say!("ladder-is-none"))
}

pub fn has_no_dates() -> Message {
    Message::new(say!("ladder-has-no-dates"))
}
