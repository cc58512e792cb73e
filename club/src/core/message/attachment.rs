//! Files other than a board, as they are stored in a message, and making them.

use chaughts_render::CrosstableRow;
use chaughts_rules::Color;
use serde::{Deserialize, Serialize};

use crate::core::{Directory, Drawn, Recording, Sides, Theme};

/// Stored in the outbox: add variants, but change none.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attachment {
    /// White's advantage after each move, and the plies to mark.
    Advantage(Vec<f32>, Vec<usize>),
    Ratings(Vec<(String, Vec<f32>)>),
    /// Each row is a name, its cells, its points and its tie-break.
    Crosstable {
        headers: Vec<String>,
        rows: Vec<(String, Vec<String>, String, String)>,
        #[serde(default)]
        title: String,
        /// The rows on earlier pages.
        #[serde(default)]
        skipped: usize,
    },
    Replay {
        recording: Recording,
        bottom: Color,
        theme: Theme,
    },
    Pgn {
        name: String,
        text: String,
    },
    Json {
        name: String,
        text: String,
    },
}

impl Attachment {
    /// The size of a file that is stored whole. The others are drawn from little.
    pub fn text_bytes(&self) -> usize {
        match self {
            Attachment::Pgn { text, .. } | Attachment::Json { text, .. } => text.len(),
            _ => 0,
        }
    }

    pub fn make(self, sides: Option<&Sides>, directory: &Directory) -> Option<Drawn> {
        let png = |name, bytes, alt_text| Drawn::file(name, mime::IMAGE_PNG, bytes, alt_text);
        Some(match self {
            Attachment::Advantage(values, marks) => png(
                "review.png",
                chaughts_render::advantage_graph(&values, &marks),
                "A graph of which side stood better after each move, with the turning points numbered.",
            ),
            Attachment::Ratings(series) => {
                let series: Vec<(&str, &[f32])> =
                    series.iter().map(|(name, ratings)| (&**name, &**ratings)).collect();
                png(
                    "ratings.png",
                    chaughts_render::rating_graph(&series),
                    "A graph of the rating after each game.",
                )
            }
            Attachment::Crosstable { headers, rows, title, skipped } => {
                let row = |(name, cells, points, tie_break)| CrosstableRow {
                    name,
                    cells,
                    points,
                    tie_break,
                };
                let table = chaughts_render::crosstable_page(
                    &title,
                    skipped,
                    &rows.into_iter().map(row).collect::<Vec<_>>(),
                    &headers,
                );
                png(
                    "crosstable.png",
                    table,
                    "A crosstable of the standings that the message lists.",
                )
            }
            Attachment::Replay { recording, bottom, theme } => {
                let (positions, routes) = recording.replay()?;
                let bars = sides.map(|sides| sides.name_bars(&positions[0], directory));
                let gif = chaughts_render::replay_gif_between(
                    bars,
                    &positions[0],
                    &routes,
                    bottom,
                    theme.into(),
                );
                Drawn::file("replay.gif", mime::IMAGE_GIF, gif, "An animation of the game's moves.")
            }
            Attachment::Pgn { name, text } => {
                Drawn::file(&name, mime::TEXT_PLAIN_UTF_8, text.into_bytes(), "Games as PGN.")
            }
            Attachment::Json { name, text } => {
                Drawn::file(&name, mime::APPLICATION_JSON, text.into_bytes(), "Your data as JSON.")
            }
        })
    }
}
