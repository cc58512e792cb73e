//! Files other than a board, as they are stored in a message, and making them.

use chaughts_language::words;
use chaughts_render::CrosstableRow;
use chaughts_rules::{Color, Layout};
use serde::{Deserialize, Serialize};

use crate::core::Theme;
use crate::message::{Directory, Drawn, Label, Recording, Sides};

/// Stored in the outbox: add variants, but change none.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attachment {
    /// White's advantage after each move, and the plies to mark.
    Advantage(Vec<f32>, Vec<usize>),
    Ratings(Vec<(Label, Vec<f32>)>),
    /// Each row is a name, its cells, its points and its tie-break.
    Crosstable {
        headers: Vec<Label>,
        rows: Vec<(String, Vec<Label>, String, String)>,
        #[serde(default)]
        title: Label,
        /// The rows on earlier pages.
        #[serde(default)]
        skipped: usize,
    },
    Replay {
        recording: Recording,
        bottom: Color,
        theme: Theme,
    },
    /// How each of these games starts.
    Games(Vec<Layout>),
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

    pub(super) fn labels(&mut self) -> Vec<&mut Label> {
        match self {
            Attachment::Ratings(series) => series.iter_mut().map(|(name, _)| name).collect(),
            Attachment::Crosstable { headers, rows, title, .. } => {
                let cells = rows.iter_mut().flat_map(|(_, cells, ..)| cells);
                cells.chain(headers).chain([title]).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn make(self, sides: Option<&Sides>, directory: &Directory) -> Option<Drawn> {
        let language = directory.language;
        let png = |name, bytes, alt_text| Drawn::file(name, mime::IMAGE_PNG, bytes, alt_text);
        let texts = |labels: &[Label]| labels.iter().map(Label::to_string).collect::<Vec<_>>();
        Some(match self {
            Attachment::Advantage(values, marks) => png(
                "review.png",
                chaughts_render::advantage_graph_in(language, &values, &marks),
                words!(language, "file-review"),
            ),
            Attachment::Ratings(series) => {
                let names: Vec<String> = series.iter().map(|(name, _)| name.to_string()).collect();
                let series: Vec<(&str, &[f32])> = names
                    .iter()
                    .zip(&series)
                    .map(|(name, (_, ratings))| (&**name, &**ratings))
                    .collect();
                png(
                    "ratings.png",
                    chaughts_render::rating_graph_in(language, &series),
                    words!(language, "file-ratings"),
                )
            }
            Attachment::Crosstable { headers, rows, title, skipped } => {
                let rows = rows.into_iter().map(|(name, cells, points, tie_break)| CrosstableRow {
                    name,
                    cells: texts(&cells),
                    points,
                    tie_break,
                });
                let table = chaughts_render::crosstable_page_in(
                    language,
                    &title.to_string(),
                    skipped,
                    &rows.collect::<Vec<_>>(),
                    &texts(&headers),
                );
                png("crosstable.png", table, words!(language, "file-crosstable"))
            }
            Attachment::Replay { recording, bottom, theme } => {
                let (positions, routes) = recording.replay()?;
                let bars = sides.map(|sides| sides.name_bars(&positions[0], directory));
                let gif = chaughts_render::replay_gif_in(
                    language,
                    bars,
                    &positions[0],
                    &routes,
                    bottom,
                    theme.into(),
                );
                Drawn::file("replay.gif", mime::IMAGE_GIF, gif, words!(language, "file-replay"))
            }
            Attachment::Games(layouts) => png(
                "games.png",
                chaughts_render::gallery(language, &layouts),
                words!(language, "file-games"),
            ),
            Attachment::Pgn { name, text } => Drawn::file(
                &name,
                mime::TEXT_PLAIN_UTF_8,
                text.into_bytes(),
                words!(language, "file-pgn"),
            ),
            Attachment::Json { name, text } => Drawn::file(
                &name,
                mime::APPLICATION_JSON,
                text.into_bytes(),
                words!(language, "file-json"),
            ),
        })
    }
}
