//! Ratings, profiles and a club's statistics.

use chaughts_language::key;
use chaughts_rules::{ByColor, Color, Layout};

use super::puzzles::{Score, Solver};
use super::results::sum;
use super::{HeadToHead, Ranked, Rating, SideTally, Tally};
use crate::button::Button;
use crate::core::{Key, PlayerId};
use crate::game::Game;
use crate::game::words::name;
use crate::message::text::{bold, lines, sentences, text};
use crate::message::words::{army, described, game_name, side};
use crate::message::{Attachment, Choice, Label, Message, Span, Text};

const PROVISIONAL: Key = key!("rating-provisional");

pub fn rating(rating: &Rating) -> String {
    format!("{:.0}{}", rating.rating, if rating.is_provisional() { "?" } else { "" })
}

fn tally(Tally { wins, draws, losses }: Tally) -> Text {
    say!("rating-tally", wins, draws, losses)
}

fn rated(of: &Rating) -> Text {
    text![" · ", say!("rating-rated", rating = rating(of))]
}

pub fn too_short_to_rate() -> Text {
    text!["\n", say!("rating-too-short")]
}

pub fn new_ratings(game: &Game, ratings: &ByColor<Rating>) -> Text {
    text!["\n", say!("rating-changes", changes = changes(game, ratings, Color::ALL))]
}

pub fn new_pool_ratings(
    game: &Game,
    ratings: &ByColor<Rating>,
    shown: impl IntoIterator<Item = Color>,
) -> Text {
    text!["\n", say!("rating-changes-in-pool", changes = changes(game, ratings, shown))]
}

pub fn pool_record(ratings: &[(Layout, Rating)]) -> Text {
    let listed = ratings.iter().map(|(layout, own)| text![game_name(*layout), " ", rating(own)]);
    text!["\n\n", say!("profile-pool", ratings = Text::join(listed, ", "))]
}

/// Each of these players' new rating, and what it has gained.
fn changes(game: &Game, ratings: &ByColor<Rating>, shown: impl IntoIterator<Item = Color>) -> Text {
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
    Text::join(shown.into_iter().map(change), ", ")
}

pub fn puzzle_score(Score { solver, before }: &Score) -> Text {
    let change = format!("{:+.0}", solver.rating.rating.round() - before.round());
    sentences![
        say!("rating-of-puzzles", rating = rating(&solver.rating), change),
        (solver.streak > 1).then(|| say!("rating-streak", streak = solver.streak)),
    ]
}

pub fn puzzle_record(solver: &Solver) -> Text {
    let Solver { solved, streak, best_streak, .. } = *solver;
    let figures = say!("profile-puzzle-figures", solved, streak, best_streak);
    text!["\n\n", say!("profile-puzzles"), rated(&solver.rating), "\n", figures]
}

pub fn profile(
    player: PlayerId,
    ratings: &[(Layout, Rating)],
    record: &[SideTally],
    opponents: &[HeadToHead],
) -> Message {
    if record.is_empty() {
        return Message::new(say!("profile-empty", player = Span::Name(player)));
    }
    let layouts = Layout::all().filter_map(|layout| {
        let sides = Color::ALL.map(|color| {
            let results = sum(record, layout, color)?;
            Some(described(side(layout.variant(), color), tally(results)))
        });
        let rated = ratings.iter().find(|(own, _)| *own == layout).map(|(_, rating)| rated(rating));
        sides
            .iter()
            .any(Option::is_some)
            .then(|| text![bold(game_name(layout)), rated, "\n", Text::join(sides, "\n")])
    });
    let opponents = opponents.iter().map(|row| {
        say!("profile-against", opponent = Span::Name(row.opponent), tally = tally(row.tally))
    });
    let footnote = ratings.iter().any(|(_, rating)| rating.is_provisional()).then_some(PROVISIONAL);
    let sections = [
        say!("profile", player = Span::Name(player)),
        Text::join(layouts, "\n"),
        Text::join(opponents, "\n"),
        footnote.into(),
    ];
    let line = |(layout, rating): &(Layout, Rating)| {
        (Label::new(game_name(*layout)), rating.history.clone())
    };
    let graph =
        (!ratings.is_empty()).then(|| Attachment::Ratings(ratings.iter().map(line).collect()));
    Message::new(Text::join(sections, "\n\n")).with_attachment(graph)
}

pub fn leaderboard(boards: &[(Layout, Vec<Ranked>)]) -> Message {
    let filled: Vec<_> = boards.iter().filter(|(_, players)| !players.is_empty()).collect();
    if matches!(boards, [(layout, _)] if layout.odds_given_by().is_some()) {
        return Message::new(say!("leaderboard-handicap"));
    }
    if filled.is_empty() {
        return Message::new(say!("leaderboard-empty"));
    }
    let sections = filled.iter().map(|(layout, players)| {
        let line = |(rank, row): (usize, &Ranked)| {
            say!(
                "leaderboard-row",
                rank,
                player = Span::Name(row.player),
                rating = rating(&row.rating),
                games = row.rating.history.len()
            )
        };
        text![bold(game_name(*layout)), "\n", Text::join((1..).zip(players).map(line), "\n")]
    });
    let longer = filled
        .iter()
        .filter(|_| boards.len() > 1)
        .map(|(layout, _)| Choice::new(game_name(*layout), Button::Leaderboard(Some(*layout))));
    Message::new(text![Text::join(sections, "\n\n"), "\n\n", PROVISIONAL]).with_choices(longer)
}

pub fn stats(results: &[SideTally]) -> Message {
    let sections = Layout::all().filter_map(|layout| {
        let white = sum(results, layout, Color::White)?;
        let wins =
            |color: Color, wins: i64| say!("stats-wins", color, army = army(layout, color), wins);
        let share = 100.0 * (white.wins as f64 + white.draws as f64 / 2.0) / white.games() as f64;
        Some(lines![
            say!("stats-game", layout, games = white.games(), share = format!("{share:.0}")),
            say!(
                "stats-results",
                white = wins(Color::White, white.wins),
                black = wins(Color::Black, white.losses),
                draws = white.draws
            ),
        ])
    });
    Message::new(match results {
        [] => say!("stats-none"),
        _ => lines![say!("stats"), Text::join(sections, "\n")],
    })
}
