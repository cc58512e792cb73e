//! Tournaments: announcements and refusals.

use chaughts_language::Argument;

use super::{Stage, Tournament, length};
use crate::button::{Button, Entry, Period};
use crate::command::date::Unclear;
use crate::core::{Pace, Place, PlayerId};
use crate::message::text::{bold, lines, sentences, text};
use crate::message::words::{described, game_name, link, mode, pace, paging, quoted};
use crate::message::{Choice, Message, Span, Text};
use crate::tournament::System;

pub const LISTED_PER_PAGE: usize = 8;
/// The most players that one line names, or one menu offers.
const NAMED: usize = 12;

pub fn title(tournament: &Tournament) -> Text {
    titled(numbered(tournament), tournament)
}

pub fn numbered(tournament: &Tournament) -> Text {
    match tournament.format.system {
        System::Ladder => say!("ladder-number", number = tournament.number),
        System::RoundRobin | System::Swiss => say!("tournament-number", number = tournament.number),
    }
}

/// With the name that its creator gave it.
pub(super) fn titled(heading: Text, tournament: &Tournament) -> Text {
    bold(match &tournament.format.name {
        Some(name) => described(heading, name.as_str()),
        None => heading,
    })
}

pub(crate) fn about(tournament: &Tournament, body: impl Into<Text>) -> Message {
    Message { heading: text![title(tournament), " · "], ..Message::new(body) }
}

pub(super) fn choice(label: impl Into<Text>, tournament: &Tournament, entry: Entry) -> Choice {
    Choice::new(label, Button::Tournament(Some(tournament.number), entry))
}

pub(super) fn standings_choice(tournament: &Tournament) -> Choice {
    choice(say!("button-standings"), tournament, Entry::Standings(0))
}

pub(super) fn names(players: &[PlayerId], most: usize) -> Text {
    let names = Text::join(players.iter().take(most).map(|&player| Span::Name(player)), ", ");
    say!("tournament-names", names, more = players.len().saturating_sub(most))
}

impl From<Period> for Argument<Text> {
    fn from(period: Period) -> Argument<Text> {
        Argument::Id(match period {
            Period::Weekly => "weekly",
            Period::Monthly => "monthly",
            Period::AfterLast => "after-last",
        })
    }
}

/// When an open tournament starts, how long it may last, and whether it repeats.
pub fn schedule(tournament: &Tournament) -> Text {
    sentences![
        tournament.starts_at.map(|at| say!("tournament-starts-if", time = Span::Time(at))),
        length::in_words(tournament),
        tournament.period.map(|period| say!("tournament-repeats", period)),
    ]
}

fn terms(tournament: &Tournament) -> Text {
    let format = &tournament.format;
    say!(
        "tournament-invitation",
        is_swiss = format.system == System::Swiss,
        creator = Span::Name(tournament.creator),
        most = format.system.most_players(),
        game = game_name(format.layout),
        mode = mode(format.rated),
        pace = pace(Pace::Days(format.days)),
    )
}

pub fn announcement(tournament: &Tournament) -> Message {
    let rules = say!("tournament-rules");
    let players: Vec<PlayerId> = tournament.entrants.iter().map(|entrant| entrant.player).collect();
    let joined =
        say!("tournament-entrants", count = players.len(), players = names(&players, NAMED));
    let state = match tournament.stage {
        Stage::Open => schedule(tournament),
        Stage::Cancelled => say!("tournament-does-not-take-place"),
        _ => say!("tournament-has-begun"),
    };
    let lines = [sentences![terms(tournament), rules], state, joined];
    about(tournament, Text::join(lines, "\n")).with_choices([
        choice(say!("button-join"), tournament, Entry::Join).main(),
        choice(say!("button-leave"), tournament, Entry::Leave),
        choice(say!("button-players"), tournament, Entry::Standings(0)),
        choice(say!("button-start-tournament"), tournament, Entry::Start),
    ])
}

pub fn created(tournament: &Tournament, has_time_zone: bool) -> Message {
    let body = match tournament.starts_at.map(Span::Time) {
        None => say!("tournament-created"),
        Some(time) => sentences![
            say!("tournament-created-with-date", time),
            (!has_time_zone).then(|| say!("tournament-time-is-utc")),
        ],
    };
    about(tournament, sentences![body, length::in_words(tournament)])
}

pub fn repeat_choice(tournament: &Tournament, period: Option<Period>) -> Choice {
    let label = match period {
        Some(Period::AfterLast) => say!("button-repeat-after-last"),
        Some(Period::Weekly) => say!("button-repeat-weekly"),
        Some(Period::Monthly) => say!("button-repeat-monthly"),
        None => say!("button-stop-repeating"),
    };
    choice(label, tournament, Entry::Repeat(period))
}

pub fn with_advice_on_repeats(created: Message, tournament: &Tournament) -> Message {
    Message { text: sentences![created.text, say!("tournament-piles-up")], ..created }
        .with_choices([repeat_choice(tournament, Some(Period::AfterLast)).main()])
}

/// `players` were in the event before it.
pub fn invitation_back(next: &Tournament, players: &[PlayerId]) -> Message {
    let players = Text::join(players.iter().map(|&player| Span::Ping(player)), " ");
    about(next, say!("tournament-play-again", players)).with_choices([choice(
        say!("button-play-again"),
        next,
        Entry::Join,
    )
    .main()])
}

pub fn rounds_need_a_swiss() -> Message {
    Message::new(say!("tournament-rounds-need-a-swiss"))
}

pub fn joined(tournament: &Tournament, player: PlayerId) -> Message {
    let player = Span::Name(player);
    let news = match tournament.stage {
        Stage::Open => say!("tournament-joined", player, count = tournament.entrants.len() + 1),
        _ => say!("tournament-joined-late", player, round = tournament.paired_rounds() + 1),
    };
    about(tournament, news)
}

pub fn left(tournament: &Tournament, player: PlayerId) -> Message {
    let news = if tournament.has_paired(player) && !tournament.is_ladder() {
        say!("tournament-withdrew", player = Span::Name(player))
    } else {
        say!("tournament-left", player = Span::Name(player))
    };
    about(tournament, news)
}

pub fn absent(tournament: &Tournament, player: PlayerId) -> Message {
    let news = say!("tournament-absent", player = Span::Ping(player));
    if !tournament.awaits_return_of(player) {
        return about(tournament, news);
    }
    about(tournament, sentences![news, say!("tournament-may-come-back")]).with_choices([choice(
        say!("button-come-back"),
        tournament,
        Entry::Join,
    )
    .main()])
}

pub fn came_back(tournament: &Tournament, player: PlayerId) -> Message {
    about(tournament, say!("tournament-came-back", player = Span::Name(player)))
}

pub fn removal_needs_a_moderator(tournament: &Tournament, player: PlayerId) -> Message {
    about(tournament, say!("tournament-removal-needs-a-moderator", player = Span::Name(player)))
}

fn what_removal_means(tournament: &Tournament, player: PlayerId) -> Text {
    match tournament.format.system {
        _ if !tournament.has_paired(player) => Text::default(),
        System::Swiss => say!("tournament-removal-swiss"),
        System::Ladder => Text::default(),
        System::RoundRobin => say!("tournament-removal-round-robin"),
    }
}

pub fn confirm_removal(tournament: &Tournament, player: PlayerId) -> Message {
    let body = sentences![
        say!("tournament-confirm-removal", player = Span::Name(player)),
        what_removal_means(tournament, player),
        (tournament.has_paired(player) && !tournament.is_ladder())
            .then(|| say!("tournament-removal-is-final")),
    ];
    about(tournament, body).with_choices([
        standings_choice(tournament),
        choice(say!("button-take-out"), tournament, Entry::ConfirmRemove(player)).danger(),
    ])
}

pub fn no_later_round(tournament: &Tournament, player: PlayerId) -> Message {
    about(tournament, say!("tournament-no-later-round", player = Span::Name(player)))
}

pub fn removed(tournament: &Tournament, player: PlayerId, by: PlayerId) -> Message {
    let news = say!("tournament-removed", by = Span::Name(by), player = Span::Ping(player));
    about(tournament, sentences![news, what_removal_means(tournament, player)])
}

pub fn started(tournament: &Tournament, at_once: usize) -> Text {
    say!(
        "tournament-started",
        players = tournament.entrants.len(),
        rounds = tournament.rounds,
        at_once
    )
}

pub fn bye(tournament: &Tournament, round: usize, seed: usize) -> Text {
    say!("tournament-bye", player = Span::Ping(tournament.entrants[seed].player), round = round + 1)
}

/// Whether no event would follow, if this one were cancelled.
pub(super) fn ends_its_season(tournament: &Tournament) -> bool {
    tournament.stage == Stage::Open && tournament.period.is_some()
        || tournament.period == Some(Period::AfterLast)
}

pub fn cancelled(tournament: &Tournament, by: PlayerId) -> Message {
    let news = sentences![
        say!("tournament-cancelled", by = Span::Name(by)),
        (tournament.stage == Stage::Running).then(|| say!("tournament-games-go-on")),
        ends_its_season(tournament).then(|| say!("tournament-season-ends")),
    ];
    about(tournament, news)
}

pub fn called_off(tournament: &Tournament) -> Message {
    let news = match tournament.entrants.first() {
        Some(only) => say!("tournament-called-off-for-one", player = Span::Ping(only.player)),
        None => say!("tournament-called-off"),
    };
    about(tournament, news)
}

pub fn season_lapsed(tournament: &Tournament, misses: usize) -> Message {
    about(tournament, say!("season-lapsed", misses)).with_choices([choice(
        say!("button-season"),
        tournament,
        Entry::Season(0),
    )])
}

pub fn repeats(tournament: &Tournament, by: PlayerId) -> Message {
    let by = Span::Name(by);
    let news = match tournament.period {
        Some(period) => say!("season-begun", period, by),
        None => say!("season-ended", by),
    };
    about(tournament, news)
}

pub fn repeats_need_a_moderator() -> Message {
    Message::new(say!("tournament-repeats-need-a-moderator"))
}

pub fn season_is_the_moderators(tournament: &Tournament) -> Message {
    about(tournament, say!("tournament-season-is-the-moderators"))
}

pub fn no_season(tournament: &Tournament) -> Message {
    about(tournament, say!("tournament-no-season"))
}

pub(crate) fn unclear_start(typed: &str, why: &Unclear) -> Message {
    let typed = quoted(typed);
    let cause = match why {
        Unclear::Word(word) => say!("date-unknown-word", word = quoted(word), typed),
        Unclear::TwoMeanings => say!("date-two-meanings", typed),
        Unclear::NoSuchDay => say!("date-no-such-day", typed),
    };
    Message::new(sentences![cause, say!("expected-date")])
}

pub fn bad_start(typed: &str, most_days: i64) -> Message {
    Message::new(say!("tournament-bad-start", most_days, typed = quoted(typed)))
}

pub fn organise(
    tournament: &Tournament,
    is_moderator: bool,
    removable: &[PlayerId],
    page: usize,
) -> Message {
    let players: Vec<_> =
        tournament.entrants.iter().filter(|entrant| removable.contains(&entrant.player)).collect();
    let pages = players.len().div_ceil(NAMED);
    let page = page.min(pages.saturating_sub(1));
    let removals = players.iter().skip(page * NAMED).take(NAMED).map(|entrant| {
        choice(
            say!("button-take-out-player", player = entrant.name.as_str()),
            tournament,
            Entry::Remove(entrant.player),
        )
    });
    let periods = [Some(Period::AfterLast), Some(Period::Weekly), Some(Period::Monthly), None];
    let may_repeat = is_moderator && !tournament.is_ladder();
    let repeats = periods.into_iter().filter(|&period| may_repeat && period != tournament.period);
    let acts = repeats
        .map(|period| repeat_choice(tournament, period))
        .chain(
            (tournament.stage == Stage::Open)
                .then(|| choice(say!("button-start-tournament"), tournament, Entry::Start)),
        )
        .chain(
            (!tournament.is_over())
                .then(|| choice(say!("button-cancel-it"), tournament, Entry::Cancel).danger()),
        );
    let lead =
        if tournament.is_over() { say!("tournament-is-over") } else { say!("tournament-organise") };
    let more = say!("tournament-organise-more");
    about(tournament, sentences![lead, more])
        .with_choices(acts)
        .with_choices(removals)
        .with_choices(paging(page, pages, |page| {
            Button::Tournament(Some(tournament.number), Entry::Organise(page))
        }))
}

/// Where it stands, for a list.
pub fn stage(tournament: &Tournament) -> Text {
    let players = tournament.entrants.len();
    let rounds = tournament.rounds;
    match (tournament.stage, &tournament.winners()[..]) {
        (Stage::Open, _) => match tournament.starts_at.map(Span::Time) {
            Some(time) => say!("tournament-listed-with-date", players, time),
            None => say!("tournament-listed-open", players),
        },
        (Stage::Running, _) if tournament.is_ladder() => {
            say!("ladder-listed", players = tournament.rungs().len())
        }
        (Stage::Running, _) => {
            let round = (tournament.complete_rounds() + 1).min(rounds);
            say!("tournament-listed-running", round, rounds, players)
        }
        (Stage::Finished, [winner]) => {
            say!("tournament-listed-won", winner = Span::Name(*winner))
        }
        (Stage::Finished, _) => say!("tournament-listed-finished"),
        (Stage::Cancelled, _) => say!("tournament-listed-cancelled"),
    }
}

pub fn list(tournaments: &[Tournament], page: usize, pages: usize) -> Message {
    let line = |tournament: &Tournament| {
        Text::join(
            [title(tournament), game_name(tournament.format.layout), stage(tournament)],
            " · ",
        )
    };
    let open = |tournament: &Tournament| {
        choice(say!("number", number = tournament.number), tournament, Entry::Standings(0))
    };
    Message::new(Text::join(tournaments.iter().map(line), "\n"))
        .with_choices(tournaments.iter().map(open))
        .with_choices(paging(page, pages, Button::Tournaments))
}

pub fn record(won: usize, entered: usize) -> Text {
    text!["\n", say!("tournament-record", won, entered)]
}

pub fn what_leaving_means(tournament: &Tournament) -> Text {
    if tournament.is_ladder() {
        say!("ladder-confirm-leaving")
    } else {
        say!("tournament-confirm-withdrawal")
    }
}

pub fn confirm_withdrawal(tournament: &Tournament) -> Message {
    about(tournament, what_leaving_means(tournament)).with_choices([
        standings_choice(tournament),
        choice(say!("button-withdraw"), tournament, Entry::ConfirmWithdraw).danger(),
    ])
}

pub fn confirm_cancel(tournament: &Tournament) -> Message {
    let season = ends_its_season(tournament).then(|| say!("tournament-cancel-ends-season"));
    about(tournament, sentences![say!("tournament-confirm-cancel"), season]).with_choices([
        standings_choice(tournament),
        choice(say!("button-cancel-it"), tournament, Entry::ConfirmCancel).danger(),
    ])
}

pub fn none_here() -> Message {
    Message::new(say!("tournament-none-here"))
}

pub fn which(tournaments: &[Tournament], entry: Entry) -> Message {
    let shown = &tournaments[..tournaments.len().min(10)];
    let line = |tournament: &Tournament| {
        say!(
            "tournament-which-row",
            is_open = tournament.stage == Stage::Open,
            title = title(tournament)
        )
    };
    Message::new(lines![say!("tournament-which"), Text::join(shown.iter().map(line), "\n")])
        .with_choices(
            shown.iter().map(|tournament| choice(numbered(tournament), tournament, entry)),
        )
}

pub fn needs_a_clock() -> Message {
    Message::new(say!("tournament-needs-a-clock"))
}

pub fn name_too_long(most: usize) -> Message {
    Message::new(say!("tournament-name-too-long", most))
}

pub fn too_late(tournament: &Tournament) -> Message {
    let state = match tournament.stage {
        Stage::Finished => say!("tournament-is-over"),
        Stage::Cancelled => say!("tournament-was-cancelled"),
        _ if tournament.format.system == System::Swiss && !tournament.takes_entries() => {
            say!("tournament-in-last-round")
        }
        Stage::Open | Stage::Running => say!("tournament-already-begun"),
    };
    about(tournament, state).with_choices([standings_choice(tournament)])
}

pub fn not_the_organiser(tournament: &Tournament) -> Message {
    about(
        tournament,
        say!("tournament-not-the-organiser", creator = Span::Name(tournament.creator)),
    )
}

pub fn not_entered(tournament: &Tournament) -> Message {
    about(tournament, say!("tournament-not-entered"))
}

pub fn is_not_in(tournament: &Tournament, player: PlayerId) -> Message {
    about(tournament, say!("tournament-is-not-in", player = Span::Name(player)))
}

pub fn no_way_back(tournament: &Tournament) -> Message {
    about(tournament, say!("tournament-no-way-back"))
}

pub fn already_entered(tournament: &Tournament) -> Message {
    about(tournament, say!("tournament-already-entered"))
}

pub fn join_there(tournament: &Tournament, home: &Place) -> Message {
    about(tournament, text![say!("tournament-join-there"), link(home)])
}

pub fn full(tournament: &Tournament) -> Message {
    about(tournament, say!("tournament-full", players = tournament.entrants.len()))
}

pub fn too_few(tournament: &Tournament) -> Message {
    about(tournament, say!("tournament-too-few"))
}
