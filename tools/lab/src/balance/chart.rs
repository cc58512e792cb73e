//! The study as an SVG: a stacked bar for each row, with White's score and its interval on top.

use super::Row;

const WIDTH: f64 = 800.0;
const LEFT: f64 = 310.0;
const BAR_WIDTH: f64 = 420.0;
const BAR_HEIGHT: f64 = 20.0;
const TOP: f64 = 76.0;
const ROW_STEP: f64 = 24.0;
const GAME_GAP: f64 = 14.0;
const PARTS: [(&str, &str); 3] =
    [("White wins", "#f4efe4"), ("Draws", "#a9a9a9"), ("Black wins", "#3a3a3a")];
const SCORE: &str = "#e8590c";

pub(super) fn svg(rows: &[Row]) -> String {
    let mut body = text(16.0, 26.0, "start", "Engine self-play results") + &legend();
    let mut y = TOP;
    for game in rows.chunk_by(|a, b| a.entry == b.entry) {
        let middle = y + game.len() as f64 * ROW_STEP / 2.0 + 3.0;
        body += &text(16.0, middle, "start", &game[0].entry.name());
        for row in game {
            body += &bar(row, y);
            y += ROW_STEP;
        }
        y += GAME_GAP;
    }
    for percent in [0, 25, 50, 75, 100] {
        body += &text(x(f64::from(percent) / 100.0), y + 6.0, "middle", &format!("{percent}%"));
    }
    let height = y + 22.0;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {height}' \
         font-family='sans-serif' font-size='14'>\n\
         <rect width='{WIDTH}' height='{height}' fill='white'/>\n{body}</svg>\n"
    )
}

fn legend() -> String {
    let mut legend = String::new();
    for ((name, fill), left) in PARTS.into_iter().zip([140.0, 260.0, 350.0]) {
        legend += &(rect(left, 42.0, BAR_HEIGHT, fill) + &text(left + 26.0, 57.0, "start", name));
    }
    legend
        + &whisker(480.0, 492.0, 504.0, 52.0)
        + &text(512.0, 57.0, "start", "White's score, 95% interval")
}

fn bar(Row { nodes, tally, .. }: &Row, y: f64) -> String {
    let mut bar = text(LEFT - 8.0, y + 15.0, "end", &format!("{nodes} nodes"));
    let mut left = LEFT;
    for (count, (_, fill)) in [tally.wins, tally.draws, tally.losses].into_iter().zip(PARTS) {
        let width = BAR_WIDTH * f64::from(count) / tally.games();
        bar += &rect(left, y, width, fill);
        left += width;
    }
    let (score, (low, high)) = (tally.score(), tally.interval(tally.score()));
    bar + &whisker(x(low), x(score), x(high), y + BAR_HEIGHT / 2.0)
        + &text(WIDTH - 16.0, y + 15.0, "end", &format!("{:.0}%", 100.0 * score))
}

fn x(share: f64) -> f64 {
    LEFT + BAR_WIDTH * share
}

fn whisker(low: f64, middle: f64, high: f64, y: f64) -> String {
    format!(
        "<path d='M{low:.1} {y}H{high:.1}' stroke='{SCORE}' stroke-width='3'/>\
         <circle cx='{middle:.1}' cy='{y}' r='4.5' fill='{SCORE}' stroke='white'/>\n"
    )
}

fn rect(x: f64, y: f64, width: f64, fill: &str) -> String {
    format!(
        "<rect x='{x:.1}' y='{y}' width='{width:.1}' height='{BAR_HEIGHT}' fill='{fill}' \
         stroke='#555' stroke-width='0.5'/>\n"
    )
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x}' y='{y}' text-anchor='{anchor}'>{words}</text>\n")
}
