//! A page's board, as the data that the script draws, steps through and moves on.
//!
//! `assets/types.d.ts` has the other half of these types.

use std::collections::BTreeMap;

use chaughts_club::browser::steps::{self, Steps};
use chaughts_club::core::Language;
use chaughts_club::game::GameResult;
use chaughts_club::message::{Picture, PlayedMove, Sides, promotion_letter};
use chaughts_club::play::wording::board::{reason, score};
use chaughts_club::say;
use chaughts_render::Diagram;
use chaughts_rules::{Color, Hop, Piece, Position, Role, Variant};
use serde::Serialize;

use super::assets;
use super::context::Context;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    variant: Variant,
    /// By their FEN letters.
    pieces: BTreeMap<char, Figure>,
    pub bottom: Color,
    pub frames: Vec<Frame>,
    /// The index of the frame that is shown first, which in a game is its present position.
    pub at: usize,
    /// Set if it is shown even to a player who has stepped to another.
    pub jumps: bool,
    pub moving: Moving,
    /// Those from the frame `at`.
    steps: Option<Steps>,
    /// Set in a game against a person.
    pub last_look: Option<LastLook>,
    /// Shown until the board is touched.
    pub overlay: Option<Frame>,
    /// The square of a piece that a hint has picked.
    chosen: Option<String>,
    pub is_over: bool,
    has_text: bool,
}

/// Where the reader can move.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Moving {
    Nowhere,
    /// In the frame `at`.
    AtPresent,
    /// In any frame, and the move is saved.
    Anywhere,
    /// In any frame, and only this page knows of it.
    Unsaved,
}

/// Which moves get one, besides those that let the king be taken.
#[derive(Serialize)]
pub struct LastLook {
    pub tapped: bool,
    pub typed: bool,
}

#[derive(Serialize)]
struct Figure {
    image: String,
    name: String,
}

/// A position with its marks.
#[derive(Default, Serialize)]
pub struct Frame {
    /// What the address's fragment holds.
    pub id: String,
    /// The index of the frame before it. Of frames with one parent, the first is the main line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    fen: String,
    #[serde(rename = "move", skip_serializing_if = "String::is_empty")]
    pub played: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    signs: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ways: Vec<Way>,
    /// The letters of the pieces that the last move took, by their squares.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    taken: BTreeMap<String, char>,
    /// The letters of all the pieces that have been taken.
    #[serde(skip_serializing_if = "String::is_empty")]
    lost: String,
    /// Set if the rules end the game here.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    /// Elements with one of these as their `data-when` are shown here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub flags: Vec<&'static str>,
    /// What a review would have played in place of the last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<String>,
}

#[derive(Serialize)]
struct Way {
    stroke: String,
    from: String,
    /// Each landing, with its victim.
    hops: Vec<(String, Option<String>)>,
}

impl Setup {
    /// It opens at the last frame. `own` is the side that the reader would have at the bottom.
    pub fn new(context: &Context, variant: Variant, own: Color, frames: Vec<Frame>) -> Setup {
        let settings = context.settings();
        let picture = context.outcome.as_ref().and_then(|outcome| outcome.picture.as_ref());
        let chosen = picture.and_then(Picture::plan).map(|plan| plan.from().to_string());
        let overlay = picture.filter(|_| chosen.is_none()).and_then(Picture::marked);
        let figure = |piece: Piece| {
            let image = assets::piece_path(piece, variant.army(piece.color));
            let name = t!(context, "web-piece", color = piece.color, role = piece.role);
            (piece.letter(), Figure { image, name })
        };
        Setup {
            variant,
            pieces: pieces_of(variant).map(figure).collect(),
            bottom: settings.orientation.bottom(own),
            at: frames.len() - 1,
            frames,
            jumps: false,
            moving: Moving::Nowhere,
            steps: None,
            last_look: None,
            overlay: overlay.as_ref().map(Frame::of),
            chosen,
            is_over: false,
            has_text: settings.text_board,
        }
    }

    /// `position` is that of the frame `at`.
    pub fn moving(self, moving: Moving, position: &Position, language: Language) -> Setup {
        Setup { moving, steps: Some(steps::from_start(position, language)), ..self }
    }
}

/// The pieces that can stand on a board in this game.
pub fn pieces_of(variant: Variant) -> impl Iterator<Item = Piece> {
    Color::ALL.into_iter().flat_map(move |color| {
        let is_own = move |role: &Role| role.is_draughtsman() == variant.army(color).is_draughts();
        Role::ALL.into_iter().filter(is_own).map(move |role| Piece { color, role })
    })
}

impl Frame {
    pub fn of(diagram: &Diagram) -> Frame {
        let scene = diagram.scene();
        let name = |mark: &dyn std::fmt::Debug| format!("{mark:?}").to_lowercase();
        let hop = |hop: Hop| (hop.landing.to_string(), hop.victim.map(|victim| victim.to_string()));
        let ways = scene.ways.into_iter().map(|(stroke, from, hops)| Way {
            stroke: name(&stroke),
            from: from.to_string(),
            hops: hops.into_iter().map(hop).collect(),
        });
        Frame {
            fen: diagram.position().to_string(),
            signs: scene
                .signs
                .iter()
                .map(|(square, sign)| (square.to_string(), name(sign)))
                .collect(),
            ways: ways.collect(),
            taken: scene.taken.iter().map(|(at, piece)| (at.to_string(), piece.letter())).collect(),
            ..Frame::default()
        }
    }

    pub fn after_move(self, played: &str) -> Frame {
        Frame { played: played.to_owned(), ..self }
    }

    pub fn with_result(
        self,
        position: &Position,
        earlier: &[Position],
        language: Language,
    ) -> Frame {
        let result = position.outcome(earlier).map(GameResult::from).map(|result| {
            let reason = reason(result, position);
            say!("analysis-result", score = score(result), reason).words(language)
        });
        Frame { result, ..self }
    }

    /// The start and the position after each move, numbered from 0. `finish` adds to each one's marks.
    pub fn line(
        start: &Position,
        moves: &[PlayedMove],
        sides: Option<Sides>,
        finish: impl Fn(usize, Diagram) -> Diagram,
    ) -> Vec<Frame> {
        let mut frames =
            vec![Frame { id: "0".into(), ..Frame::of(&finish(0, Diagram::new(*start))) }];
        let mut sides = sides.map(|sides| Sides { promotions: String::new(), ..sides });
        for (index, played) in moves.iter().enumerate() {
            let Ok(route) = played.before.read_move(&played.text) else { break };
            let after = played.before.after(route.to_move());
            let diagram = finish(index + 1, Diagram::new(after).last_move(&played.before, &route));
            let mut frame = Frame::of(&diagram).after_move(&played.text);
            frame.id = (index + 1).to_string();
            frame.parent = Some(index);
            if let Some(sides) = &mut sides {
                sides.promotions.extend(promotion_letter(&played.before, route.to_move()));
                for color in Color::ALL {
                    let roles = sides.lost(start, &after, color).into_iter();
                    frame.lost.extend(roles.map(|role| Piece { color, role }.letter()));
                }
            }
            frames.push(frame);
        }
        frames
    }
}
