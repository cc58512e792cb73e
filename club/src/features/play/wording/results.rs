//! Finished games, as their channel is told of them.

use super::board::how_it_ended;
use crate::button::{Action, Replay};
use crate::core::PlayerId;
use crate::game::Game;
use crate::game::words::{heading, numbered};
use crate::message::text::{bold, lines, sentences, text};
use crate::message::{Choice, Kind, Message, Picture, PlayedMove, Span, Text};

/// More would not fit in a post.
const MOST_SHOWN: usize = 6;

pub struct Report {
    pub game: Game,
    /// Each player's, before and after.
    pub ratings: Vec<(PlayerId, f32, f32)>,
    /// Set if they can be challenged here.
    pub winner: Option<PlayerId>,
}

pub fn sentence(game: &Game) -> Text {
    game.result.map(|result| how_it_ended(game, result)).into()
}

fn ratings(report: &Report) -> Text {
    let change = |&(player, before, after): &(PlayerId, f32, f32)| {
        text![Span::Name(player), format!(" {after:.0} ({:+.0})", after.round() - before.round())]
    };
    let changes = Text::join(report.ratings.iter().map(change), ", ");
    match report.game.kind.is_pool() {
        _ if report.ratings.is_empty() => Text::default(),
        true => say!("rating-changes-in-pool", changes),
        false => say!("rating-changes", changes),
    }
}

/// `reports` are in the order in which the games ended. The board is the last one's.
pub fn post(reports: &[Report], last_move: Option<&PlayedMove>) -> Message {
    let (left_out, shown) = reports.split_at(reports.len().saturating_sub(MOST_SHOWN));
    let Some(Report { game: last, .. }) = shown.last() else { return Message::default() };
    let is_alone = shown.len() == 1;
    let line = |report: &Report| {
        let title =
            if is_alone { heading(&report.game) } else { bold(numbered(report.game.number)) };
        text![title, " · ", sentences![sentence(&report.game), ratings(report)]]
    };
    let text = lines![
        Text::join(shown.iter().map(line), "\n"),
        (!left_out.is_empty()).then(|| say!("results-more", count = left_out.len())),
        (!is_alone).then(|| say!("results-board", number = last.number)),
    ];
    let replay = |Report { game, .. }: &Report| {
        let label = if is_alone {
            say!("button-replay")
        } else {
            say!("button-replay-game", number = game.number)
        };
        Choice::new(label, Action::Replay(Replay::Gif).in_game(game))
    };
    let challenge = |Report { game, .. }: &Report| {
        let label = if is_alone {
            say!("button-challenge-the-winner")
        } else {
            say!("button-challenge-winner-of", number = game.number)
        };
        Choice::new(label, Action::ChallengeWinner.in_game(game))
    };
    let won = shown.iter().filter(|report| report.winner.is_some());
    let bottom = last.result.and_then(|result| result.winner).unwrap_or(last.start.turn());
    Message::new(text)
        .with_board(Picture::after(&last.position, last_move).seen_from(bottom))
        .between(last.sides())
        .of_kind(if is_alone { Kind::Result } else { Kind::Plain })
        .with_choices(shown.iter().map(replay).chain(won.map(challenge)))
        .pinging(|_| false)
}
