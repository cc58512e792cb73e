//! Tournaments: announcements and refusals.

use super::{Stage, Tournament};
use crate::core::command::{Command, Entry, Period, System};
use crate::core::message::text::{bold, command, text};
use crate::core::message::words::{count, link, mode, pace, paging, quoted, whose};
use crate::core::{Choice, Message, Pace, Place, PlayerId, Span, Text};

pub const LISTED_PER_PAGE: usize = 8;
/// The most players that one line names, or one menu offers.
const NAMED: usize = 12;

pub(super) fn title(tournament: &Tournament) -> Span {
    let name = tournament.format.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
    bold(format!("Tournament {}{name}", tournament.number))
}

pub(crate) fn about(tournament: &Tournament, body: impl Into<Text>) -> Message {
    Message::new(text![title(tournament), " · ", body.into()])
}

pub(super) fn choice(label: impl ToString, tournament: &Tournament, entry: Entry) -> Choice {
    Choice::new(label, Command::Tournament(Some(tournament.number), entry))
}

pub(super) fn standings_choice(tournament: &Tournament) -> Choice {
    choice("Standings", tournament, Entry::Standings(0))
}

pub(super) fn names(players: &[PlayerId], most: usize) -> Text {
    let named = players.iter().take(most).map(|&player| Span::Name(player));
    let more = players.len().saturating_sub(most);
    text![Text::join(named, ", "), (more > 0).then(|| format!(" and {more} more"))]
}

fn how_often(period: Period) -> &'static str {
    if period == Period::Weekly { "weekly" } else { "monthly" }
}

/// When an open tournament starts, and whether it repeats.
pub(super) fn schedule(tournament: &Tournament) -> Text {
    let start = tournament
        .starts_at
        .map(|at| text!["It starts ", Span::Time(at), ", if two or more have joined."]);
    let season = tournament
        .period
        .map(|period| format!("It repeats {}, with a season table.", how_often(period)));
    Text::join([Text::from(start), season.into()], " ")
}

pub fn announcement(tournament: &Tournament) -> Message {
    let format = &tournament.format;
    let system = if format.system == System::Swiss { "Swiss" } else { "double round robin" };
    let terms = format!(
        " invites up to {} players to a {system} of {}{}: {}, {}. Each pairing is two games, one with each side, and \
         running out of time loses at once.",
        format.system.most_players(),
        format.layout.name(),
        whose(format.layout),
        mode(format.rated),
        pace(Pace::Days(format.days)),
    );
    let players: Vec<PlayerId> = tournament.entrants.iter().map(|entrant| entrant.player).collect();
    let joined = match players.len() {
        0 => "Nobody has joined yet.".into(),
        size => text![format!("{}: ", count(size, "player")), names(&players, NAMED), "."],
    };
    let state = match tournament.stage {
        Stage::Open => schedule(tournament),
        Stage::Cancelled => "It does not take place.".into(),
        _ => "It has begun.".into(),
    };
    let lines = [text![Span::Name(tournament.creator), terms], state, joined];
    about(tournament, Text::join(lines, "\n")).with_choices([
        choice("Join", tournament, Entry::Join).main(),
        choice("Leave", tournament, Entry::Leave),
        choice("Players", tournament, Entry::Standings(0)),
        choice("Start", tournament, Entry::Start),
    ])
}

pub fn created(tournament: &Tournament, has_time_zone: bool) -> Message {
    let start = match tournament.starts_at {
        None => ", and start it when everyone is in.".into(),
        Some(at) => text![
            ". It starts ",
            Span::Time(at),
            ".",
            (!has_time_zone).then(|| text![
                " A time of day is read as UTC until you give your time zone in ",
                command("settings"),
                "."
            ])
        ],
    };
    about(tournament, text!["It is announced. Join it yourself if you want to play", start])
}

pub fn joined(tournament: &Tournament, player: PlayerId) -> Message {
    let what = match tournament.stage {
        Stage::Open => {
            format!(" has joined, which makes {}.", count(tournament.entrants.len() + 1, "player"))
        }
        _ => format!(
            " has joined late, with no points, and plays from round {}.",
            tournament.paired_rounds() + 1
        ),
    };
    about(tournament, text![Span::Name(player), what])
}

pub fn left(tournament: &Tournament, player: PlayerId) -> Message {
    let what = if tournament.stage == Stage::Open {
        " has left."
    } else {
        " has withdrawn, and forfeits their remaining games."
    };
    about(tournament, text![Span::Name(player), what])
}

fn what_removal_means(tournament: &Tournament) -> &'static str {
    match (tournament.stage, tournament.format.system) {
        (Stage::Open, _) => "",
        (_, System::Swiss) => " Their running games go on, and they are not paired again.",
        _ => " Their running games go on, and the matches that have not begun are forfeited.",
    }
}

pub fn confirm_removal(tournament: &Tournament, player: PlayerId) -> Message {
    about(
        tournament,
        text![
            "Take ",
            Span::Name(player),
            " out?",
            what_removal_means(tournament),
            (tournament.stage == Stage::Running)
                .then_some(" They cannot win it then, or come back.")
        ],
    )
    .with_choices([
        standings_choice(tournament),
        choice("Take out", tournament, Entry::ConfirmRemove(player)).danger(),
    ])
}

pub fn no_later_round(tournament: &Tournament, player: PlayerId) -> Message {
    about(tournament, text![Span::Name(player), " has no later round to be taken out of."])
}

pub fn removed(tournament: &Tournament, player: PlayerId, by: PlayerId) -> Message {
    about(
        tournament,
        text![
            Span::Name(by),
            " took ",
            Span::Ping(player),
            " out.",
            what_removal_means(tournament)
        ],
    )
}

pub fn started(tournament: &Tournament, at_once: usize) -> Text {
    format!(
        "It has begun, with {} and {}. Games start by themselves, up to {at_once} at a time for each player.",
        count(tournament.entrants.len(), "player"),
        count(tournament.rounds, "round")
    )
    .into()
}

pub fn bye(tournament: &Tournament, round: usize, seed: usize) -> Text {
    text![
        Span::Ping(tournament.entrants[seed].player),
        format!(" has a bye in round {}, which scores 2 points.", round + 1)
    ]
}

fn ends_its_season(tournament: &Tournament) -> bool {
    tournament.stage == Stage::Open && tournament.period.is_some()
}

pub fn cancelled(tournament: &Tournament, by: PlayerId) -> Message {
    about(
        tournament,
        text![
            "It was cancelled by ",
            Span::Name(by),
            ".",
            (tournament.stage == Stage::Running)
                .then_some(" Games that have begun go on, and no more will start."),
            ends_its_season(tournament).then_some(" Its season ends with that.")
        ],
    )
}

pub fn called_off(tournament: &Tournament) -> Message {
    let only = tournament.entrants.first();
    let who = only.map_or("nobody".into(), |entrant| text!["only ", Span::Ping(entrant.player)]);
    about(tournament, text!["It is called off, as ", who, " had joined."])
}

pub fn season_lapsed(tournament: &Tournament, misses: usize) -> Message {
    about(
        tournament,
        format!("Its season no longer repeats, as {misses} events in a row were called off."),
    )
    .with_choices([choice("Season", tournament, Entry::Season(0))])
}

pub fn repeats(tournament: &Tournament, by: PlayerId) -> Message {
    let what = match tournament.period {
        Some(period) => {
            format!(" made it repeat {}. Its events add up to a season table.", how_often(period))
        }
        None => " ended its season. An event that is already announced stays.".to_owned(),
    };
    about(tournament, text!["Moderator ", Span::Name(by), what])
}

pub fn repeats_need_a_moderator() -> Message {
    Message::new("Only a moderator can make a tournament repeat, or stop that.")
}

pub fn season_is_the_moderators(tournament: &Tournament) -> Message {
    about(
        tournament,
        "It is part of a season, so only a moderator can cancel it or start it early.",
    )
}

pub fn no_season(tournament: &Tournament) -> Message {
    about(tournament, "It does not repeat.")
}

pub fn bad_start(typed: &str, most_days: i64) -> Message {
    Message::new(text![
        "The start must be a day that lies in the next ",
        format!("{most_days} days, and "),
        quoted(typed),
        " is none."
    ])
}

pub fn organise(tournament: &Tournament, is_moderator: bool, page: usize) -> Message {
    let is_in = |entrant: &&super::Entrant| {
        !entrant.withdrawn && tournament.has_more_for(entrant.player) && !tournament.is_over()
    };
    let players: Vec<_> = tournament.entrants.iter().filter(is_in).collect();
    let pages = players.len().div_ceil(NAMED);
    let page = page.min(pages.saturating_sub(1));
    let removals = players.iter().skip(page * NAMED).take(NAMED).map(|entrant| {
        choice(format!("Take out {}", entrant.name), tournament, Entry::Remove(entrant.player))
    });
    let periods = [
        ("Repeat weekly", Some(Period::Weekly)),
        ("Repeat monthly", Some(Period::Monthly)),
        ("Stop repeating", None),
    ];
    let repeats =
        periods.into_iter().filter(|(_, period)| is_moderator && *period != tournament.period);
    let acts = repeats
        .map(|(label, period)| choice(label, tournament, Entry::Repeat(period)))
        .chain((tournament.stage == Stage::Open).then(|| choice("Start", tournament, Entry::Start)))
        .chain(
            (!tournament.is_over())
                .then(|| choice("Cancel it", tournament, Entry::Cancel).danger()),
        );
    let body = text![
        "A moderator can also add days to a game's clock with ",
        command("extend"),
        ", and correct a result with ",
        command("adjudicate"),
        "."
    ];
    about(
        tournament,
        text![if tournament.is_over() { "It is over. " } else { "What do you want to do? " }, body],
    )
    .with_choices(acts)
    .with_choices(removals)
    .with_choices(paging(page, pages, |page| {
        Command::Tournament(Some(tournament.number), Entry::Organise(page))
    }))
}

pub fn list(tournaments: &[Tournament], page: usize, pages: usize) -> Message {
    let line = |tournament: &Tournament| {
        let players = count(tournament.entrants.len(), "player");
        let state = match (tournament.stage, &tournament.winners()[..]) {
            (Stage::Open, _) => text![
                format!("open, {players}"),
                tournament.starts_at.map(|at| text![", starts ", Span::Time(at)])
            ],
            (Stage::Running, _) => {
                let round = (tournament.complete_rounds() + 1).min(tournament.rounds);
                format!("running, round {round} of {}, {players}", tournament.rounds).into()
            }
            (Stage::Finished, [winner]) => text!["won by ", Span::Name(*winner)],
            (Stage::Finished, _) => "finished".into(),
            (Stage::Cancelled, _) => "cancelled".into(),
        };
        text![title(tournament), format!(" · {} · ", tournament.format.layout.name()), state]
    };
    let open = |tournament: &Tournament| {
        choice(format!("No. {}", tournament.number), tournament, Entry::Standings(0))
    };
    Message::new(Text::join(tournaments.iter().map(line), "\n"))
        .with_choices(tournaments.iter().map(open))
        .with_choices(paging(page, pages, Command::Tournaments))
}

pub fn record(won: usize, entered: usize) -> Text {
    text!["\n", bold("Tournaments"), format!(": won {won} of {entered}.")]
}

pub fn confirm_withdrawal(tournament: &Tournament) -> Message {
    about(
        tournament,
        "Withdraw? Your running games in it are resigned, and the rest are forfeited.",
    )
    .with_choices([
        standings_choice(tournament),
        choice("Withdraw", tournament, Entry::ConfirmWithdraw).danger(),
    ])
}

pub fn confirm_cancel(tournament: &Tournament) -> Message {
    let season = ends_its_season(tournament).then_some(" It ends the season too.");
    about(tournament, text!["Cancel it for everyone? This cannot be undone.", season]).with_choices(
        [
            standings_choice(tournament),
            choice("Cancel it", tournament, Entry::ConfirmCancel).danger(),
        ],
    )
}

pub fn none_here() -> Message {
    Message::new(text![
        "There is no such tournament here. ",
        command("tournament create"),
        " announces one."
    ])
}

pub fn which(tournaments: &[Tournament], entry: Entry) -> Message {
    let shown = &tournaments[..tournaments.len().min(10)];
    let line = |tournament: &Tournament| {
        text![
            title(tournament),
            if tournament.stage == Stage::Open { " · not yet begun" } else { " · running" }
        ]
    };
    Message::new(text!["Which tournament do you mean?\n", Text::join(shown.iter().map(line), "\n")])
        .with_choices(shown.iter().map(|tournament| {
            choice(format!("Tournament {}", tournament.number), tournament, entry)
        }))
}

pub fn needs_a_clock() -> Message {
    Message::new("A tournament needs a clock: give 1 to 14 days a move.")
}

pub fn name_too_long(most: usize) -> Message {
    Message::new(format!("A tournament's name has at most {most} characters."))
}

pub fn too_late(tournament: &Tournament) -> Message {
    let state = match tournament.stage {
        Stage::Finished => "It is over.",
        Stage::Cancelled => "It was cancelled.",
        _ if tournament.format.system == System::Swiss && !tournament.takes_entries() => {
            "It has already begun its last round."
        }
        Stage::Open | Stage::Running => "It has already begun.",
    };
    about(tournament, state).with_choices([standings_choice(tournament)])
}

pub fn not_the_organiser(tournament: &Tournament) -> Message {
    about(
        tournament,
        text!["Only ", Span::Name(tournament.creator), " or a moderator can do that."],
    )
}

pub fn not_entered(tournament: &Tournament) -> Message {
    about(tournament, "You are not playing in it.")
}

pub fn is_not_in(tournament: &Tournament, player: PlayerId) -> Message {
    about(tournament, text![Span::Name(player), " is not playing in it."])
}

pub fn no_way_back(tournament: &Tournament) -> Message {
    about(tournament, "You are out of it, and cannot enter it again.")
}

pub fn already_entered(tournament: &Tournament) -> Message {
    about(tournament, "You have already joined.")
}

pub fn join_there(tournament: &Tournament, home: &Place) -> Message {
    about(tournament, text!["Join it in the channel where it was announced.", link(home)])
}

pub fn full(tournament: &Tournament) -> Message {
    about(tournament, format!("It is full, with {} players.", tournament.entrants.len()))
}

pub fn too_few(tournament: &Tournament) -> Message {
    about(tournament, "It needs at least two players.")
}
