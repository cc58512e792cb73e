use super::Row;

const HEAD: &str = "\
| Game | Nodes | White wins | Draws | Black wins | White's score | Moves |
|---|--:|--:|--:|--:|--:|--:|
";

pub(super) fn markdown(rows: &[Row]) -> String {
    rows.iter().fold(HEAD.to_owned(), |table, row| table + &line(row))
}

fn line(Row { variant, nodes, tally }: &Row) -> String {
    let [wins, draws, losses] = [tally.wins, tally.draws, tally.losses].map(|count| {
        let (low, high) = tally.interval(f64::from(count) / tally.games());
        format!("{count} ({:.0}–{:.0}%)", 100.0 * low, 100.0 * high)
    });
    let (name, score, (length, reach)) = (variant.name(), tally.score_text(), tally.length());
    format!(
        "| {name} | {nodes} | {wins} | {draws} | {losses} | {score} | {length:.1} ± {reach:.1} |\n"
    )
}
