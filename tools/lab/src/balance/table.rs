use std::cmp::Reverse;

use super::Row;
use crate::game::Cause;

const HEAD: &str = "\
| Game | Nodes | White wins | Draws | Black wins | White's score | Moves | Ended by |
|---|--:|--:|--:|--:|--:|--:|---|
";

pub(super) fn markdown(rows: &[Row]) -> String {
    rows.iter().fold(HEAD.to_owned(), |table, row| table + &line(row))
}

fn line(Row { entry, nodes, tally }: &Row) -> String {
    let [wins, draws, losses] = [tally.wins, tally.draws, tally.losses].map(|count| {
        let (low, high) = tally.interval(f64::from(count) / tally.games());
        format!("{count} ({:.0}–{:.0}%)", 100.0 * low, 100.0 * high)
    });
    let (name, score, (length, reach)) = (entry.name(), tally.score_text(), tally.length());
    let mut causes: Vec<_> =
        Cause::ALL.into_iter().zip(tally.causes).filter(|&(_, count)| count > 0).collect();
    causes.sort_by_key(|&(_, count)| Reverse(count));
    let causes: Vec<_> =
        causes.iter().map(|(cause, count)| format!("{} {count}", cause.name())).collect();
    format!(
        "| {name} | {nodes} | {wins} | {draws} | {losses} | {score} | {length:.1} ± {reach:.1} | {} |\n",
        causes.join(", ")
    )
}
