//! A page's board, as the data that the script draws and moves on.

use std::collections::BTreeMap;

use chaughts_club::browser::Section;
use chaughts_club::browser::steps::{self, Steps};
use chaughts_club::command::Command;
use chaughts_club::core::{ClubId, Language, Picture};
use chaughts_language::words;
use chaughts_render::Diagram;
use chaughts_rules::{Color, Hop, Piece, Position, Square, Variant};
use serde::Serialize;

use super::assets;

#[derive(Serialize)]
pub struct Board {
    /// Set if the page has a picture. Otherwise they stay as they are.
    theme: Option<String>,
    pub bottom: Color,
    /// What is drawn first.
    shown: Scene,
    /// The position in `shown`, for the name bars.
    #[serde(skip)]
    pub position: Position,
    play: Option<Play>,
}

/// The position to move in.
#[derive(Serialize)]
struct Play {
    /// Set if it is not the one that is shown.
    scene: Option<Scene>,
    variant: Variant,
    command: Command,
    club: Option<ClubId>,
    steps: Steps,
    /// A piece that a hint has picked.
    chosen: Option<String>,
}

#[derive(Serialize)]
pub struct Scene {
    fen: String,
    pieces: BTreeMap<String, Figure>,
    taken: BTreeMap<String, Figure>,
    signs: Vec<(String, String)>,
    ways: Vec<Way>,
    description: String,
}

#[derive(Serialize)]
struct Figure {
    image: String,
    name: String,
}

#[derive(Serialize)]
struct Way {
    stroke: String,
    from: String,
    /// Each landing, with its victim.
    hops: Vec<(String, Option<String>)>,
}

pub fn of(section: &Section, language: Language) -> Option<Board> {
    let (picture, bench) = (section.message.board.as_ref(), section.message.workbench.as_ref());
    let shown = picture.and_then(Picture::marked).or_else(|| bench?.diagram())?;
    let play = bench.and_then(|bench| {
        let (position, command) = (bench.position()?, bench.play.clone()?);
        let hinted = picture.and_then(Picture::plan).filter(|plan| plan.hops().is_empty());
        let mut steps = steps::from_start(&position, language);
        if bench.is_puzzle() {
            // Any piece can be picked up, since often only the right one can move.
            for step in steps.values_mut() {
                step.why = None;
            }
        }
        Some(Play {
            scene: if *shown.position() == position {
                None
            } else {
                Some(scene(bench.diagram()?, language))
            },
            variant: position.variant(),
            command,
            club: section.club,
            steps,
            chosen: hinted.map(|plan| plan.from().to_string()),
        })
    });
    Some(Board {
        theme: picture.map(|picture| assets::theme_name(picture.theme().into())),
        bottom: picture.map_or(shown.position().turn(), Picture::near_side),
        position: *shown.position(),
        shown: scene(shown, language),
        play,
    })
}

pub fn scene(diagram: Diagram, language: Language) -> Scene {
    let diagram = diagram.language(language);
    let (position, marks) = (diagram.position(), diagram.scene());
    let figure = |(square, piece): (Square, Piece)| {
        let image = assets::piece_path(piece, position.variant().army(piece.color));
        (
            square.to_string(),
            Figure {
                image,
                name: words!(language, "web-piece", color = piece.color, role = piece.role),
            },
        )
    };
    let pieces = position.board().occupied().into_iter();
    let pieces = pieces.filter_map(|square| Some((square, position.board().piece_at(square)?)));
    let hop = |hop: Hop| (hop.landing.to_string(), hop.victim.map(|victim| victim.to_string()));
    let ways = marks.ways.into_iter().map(|(stroke, from, hops)| Way {
        stroke: format!("{stroke:?}").to_lowercase(),
        from: from.to_string(),
        hops: hops.into_iter().map(hop).collect(),
    });
    let signs = marks
        .signs
        .iter()
        .map(|(square, sign)| (square.to_string(), format!("{sign:?}").to_lowercase()));
    Scene {
        fen: position.to_string(),
        pieces: pieces.map(figure).collect(),
        taken: marks.taken.into_iter().map(figure).collect(),
        signs: signs.collect(),
        ways: ways.collect(),
        description: diagram.alt_text(),
    }
}
