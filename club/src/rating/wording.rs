//! Ratings, profiles and a club's statistics.

use chaughts_rules::{ByColor, Color, Layout};

use super::puzzles::{Score, Solver};
use super::results::sum;
use super::{HeadToHead, Ranked, Rating, SideTally, Tally};
use crate::core::command::Command;
use crate::core::message::text::{bold, code, command, text};
use crate::core::message::words::{army, count, side};
use crate::core::{Attachment, Choice, Message, PlayerId, Span, Text};
use crate::game::Game;
use crate::game::words::name;

const PROVISIONAL: &str = "A ? marks a rating that is still provisional.";

fn rating(rating: &Rating) -> String {
    format!("{:.0}{}", rating.rating, if rating.is_provisional() { "?" } else { "" })
}

fn tally(tally: Tally) -> String {
    format!("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses)
}

pub fn too_short_to_rate() -> Text {
    "\nIt is not rated, as it ended before both sides had moved.".into()
}

pub fn new_ratings(game: &Game, ratings: &ByColor<Rating>) -> Text {
    let change = |color: Color| {
        let before = ratings[color]
            .history
            .iter()
            .nth_back(1)
            .map_or(Rating::default().rating, |&before| before.into());
        text![
            name(game, color),
            format!(
                " {} ({:+.0})",
                rating(&ratings[color]),
                ratings[color].rating.round() - before.round()
            )
        ]
    };
    text!["\nRatings: ", Text::join(Color::ALL.map(change), ", "), "."]
}

pub fn puzzle_score(Score { solver, before }: &Score) -> Text {
    let change = solver.rating.rating.round() - before.round();
    let streak = (solver.streak > 1).then(|| format!(" {} in a row.", solver.streak));
    text![format!("Your puzzle rating: {} ({change:+.0}).", rating(&solver.rating)), streak]
}

pub fn puzzle_record(solver: &Solver) -> Text {
    let Solver { solved, streak, best_streak, .. } = solver;
    let figures = format!(
        " · rated {}\n{solved} solved, streak {streak}, best streak {best_streak}",
        rating(&solver.rating)
    );
    text!["\n\n", bold("Puzzles"), figures]
}

pub fn profile(
    player: PlayerId,
    ratings: &[(Layout, Rating)],
    record: &[SideTally],
    opponents: &[HeadToHead],
) -> Message {
    if record.is_empty() {
        return Message::new(text![
            Span::Name(player),
            " has not finished a game against a person in this club yet."
        ]);
    }
    let layouts = Layout::all().filter_map(|layout| {
        let sides = Color::ALL.map(|color| {
            let results = sum(record, layout, color)?;
            Some(format!("{}: {}", side(layout.variant(), color), tally(results)))
        });
        let rated = ratings
            .iter()
            .find(|(rated, _)| *rated == layout)
            .map(|(_, rated)| format!(" · rated {}", rating(rated)));
        sides
            .iter()
            .any(Option::is_some)
            .then(|| text![bold(layout.name()), rated, "\n", Text::join(sides, "\n")])
    });
    let opponents = opponents
        .iter()
        .map(|row| text!["Against ", Span::Name(row.opponent), format!(": {}", tally(row.tally))]);
    let footnote = ratings.iter().any(|(_, rating)| rating.is_provisional()).then_some(PROVISIONAL);
    let sections = [
        text![Span::Name(player), " in this club"],
        Text::join(layouts, "\n"),
        Text::join(opponents, "\n"),
        footnote.into(),
    ];
    let line =
        |(layout, rating): &(Layout, Rating)| (layout.name().to_owned(), rating.history.clone());
    let graph =
        (!ratings.is_empty()).then(|| Attachment::Ratings(ratings.iter().map(line).collect()));
    Message::new(Text::join(sections, "\n\n")).with_attachment(graph)
}

pub fn leaderboard(boards: &[(Layout, Vec<Ranked>)]) -> Message {
    let filled: Vec<_> = boards.iter().filter(|(_, players)| !players.is_empty()).collect();
    if matches!(boards, [(layout, _)] if layout.odds_given_by().is_some()) {
        return Message::new("Games with a handicap are never rated.");
    }
    if filled.is_empty() {
        let how = text![command("challenge"), " with ", code("mode: rated")];
        return Message::new(text!["Nobody has a rating here yet. Start a rated game: ", how, "."]);
    }
    let sections = filled.iter().map(|(layout, players)| {
        let line = |(rank, row): (usize, &Ranked)| {
            let figures =
                format!(" {} ({})", rating(&row.rating), count(row.rating.history.len(), "game"));
            text![format!("{rank}. "), Span::Name(row.player), figures]
        };
        text![bold(layout.name()), "\n", Text::join((1..).zip(players).map(line), "\n")]
    });
    let longer = filled
        .iter()
        .filter(|_| boards.len() > 1)
        .map(|(layout, _)| Choice::new(layout.name(), Command::Leaderboard(Some(*layout))));
    Message::new(text![Text::join(sections, "\n\n"), "\n\n", PROVISIONAL]).with_choices(longer)
}

pub fn stats(results: &[SideTally]) -> Message {
    let sections = Layout::all().filter_map(|layout| {
        let white = sum(results, layout, Color::White)?;
        let wins = |color, wins| format!("{color} ({}) won {wins}", army(layout, color));
        let share = 100.0 * (white.wins as f64 + white.draws as f64 / 2.0) / white.games() as f64;
        Some(text![
            bold(layout.name()),
            format!(" · {} · White scores {share:.0}%\n", count(white.games(), "game")),
            format!(
                "{}, {}, {} drawn",
                wins(Color::White, white.wins),
                wins(Color::Black, white.losses),
                white.draws
            ),
        ])
    });
    Message::new(match results {
        [] => "No game between people has been finished in this club yet.".into(),
        _ => text![
            "This club's games between people, not counting any set up from a FEN:\n",
            Text::join(sections, "\n")
        ],
    })
}
