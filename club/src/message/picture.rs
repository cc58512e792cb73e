//! A board as it is stored in a message, and drawing it.

use chaughts_render::Diagram;
use chaughts_rules::{Color, Plan, Position, Refusal, Unplayed, Variant};
use serde::{Deserialize, Serialize};

use crate::core::{Settings, Theme};
use crate::message::words::layout_of;
use crate::message::{Directory, PlayedMove, Sides};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    variant: Variant,
    fen: String,
    marks: Marks,
    pub bottom: Color,
    theme: Theme,
    pub with_text: bool,
    /// The FEN before the last move, and that move, where the marks are about something else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<(String, String)>,
    /// Whether to draw check, forced captures and the like.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    warns: bool,
    /// Set on a puzzle, where no capture or endangered king is pointed out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_unaided: bool,
    /// Whether the reader has turned it round, whichever way it would be for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_flipped: bool,
    /// Set on a running game's board. It is drawn where clients may hide the text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub names_turn: bool,
}

/// What is drawn over the position. Moves are kept as text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marks {
    None,
    /// The board after this move, with its route.
    Played(String),
    /// The pieces that can move.
    Movable,
    /// An unfinished move, and where it can go next.
    Planned(String),
    /// Moves that could be played.
    Suggested(Vec<String>),
    /// The chain that would take the king after this refused move.
    Threat(String),
    /// As `Played`, with any chain that could then take the mover's king.
    Considered(String),
    /// As `Played`, with the answer to it.
    Punished(String, String),
}

/// A file to send.
pub struct Drawn {
    pub name: String,
    pub mime: mime::Mime,
    pub bytes: Vec<u8>,
    pub alt_text: String,
    /// Empty unless it is a board.
    pub text_board: String,
    /// Whether a reader has asked for the text board.
    pub with_text: bool,
}

impl Drawn {
    pub(crate) fn file(name: &str, mime: mime::Mime, bytes: Vec<u8>, alt_text: String) -> Drawn {
        Drawn {
            name: name.to_owned(),
            mime,
            bytes,
            alt_text,
            text_board: String::new(),
            with_text: false,
        }
    }

    /// Width and height, if it is a picture.
    pub fn dimensions(&self) -> Option<[usize; 2]> {
        imagesize::blob_size(&self.bytes).ok().map(|size| [size.width, size.height])
    }
}

impl From<Theme> for chaughts_render::Theme {
    fn from(theme: Theme) -> chaughts_render::Theme {
        match theme {
            Theme::Brown => chaughts_render::Theme::Brown,
            Theme::Green => chaughts_render::Theme::Green,
            Theme::ColorBlind => chaughts_render::Theme::ColorBlind,
        }
    }
}

impl Picture {
    pub fn shows_a_move(&self) -> bool {
        self.last.is_some() || matches!(self.marks, Marks::Played(_))
    }

    /// Seen from the side to move in `position`.
    pub fn new(position: &Position, marks: Marks) -> Picture {
        Picture {
            variant: position.variant(),
            fen: position.to_string(),
            marks,
            bottom: position.turn(),
            theme: Theme::default(),
            with_text: false,
            last: None,
            warns: false,
            is_unaided: false,
            is_flipped: false,
            names_turn: false,
        }
    }

    /// A position with the move that led to it, if there is one, seen from the side to move.
    pub fn after(position: &Position, last: Option<&PlayedMove>) -> Picture {
        match last {
            Some(last) => Picture::new(&last.before, Marks::Played(last.text.clone()))
                .seen_from(position.turn()),
            None => Picture::new(position, Marks::None),
        }
    }

    pub fn with_last_move(self, last: Option<&PlayedMove>) -> Picture {
        Picture { last: last.map(|last| (last.before.to_string(), last.text.clone())), ..self }
    }

    pub fn with_warnings(self, warns: bool) -> Picture {
        Picture { warns, ..self }
    }

    pub fn naming_turn(self, names_turn: bool) -> Picture {
        Picture { names_turn, ..self }
    }

    pub fn unaided(self) -> Picture {
        Picture { is_unaided: true, ..self }
    }

    pub fn suggests(&self) -> bool {
        matches!(self.marks, Marks::Suggested(_))
    }

    pub fn seen_from(self, bottom: Color) -> Picture {
        Picture { bottom, ..self }
    }

    pub fn flipped_if(self, is_flipped: bool) -> Picture {
        Picture { is_flipped, ..self }
    }

    pub fn apply(&mut self, settings: &Settings) {
        self.theme = settings.theme;
        self.with_text |= settings.text_board;
        self.bottom = settings.orientation.bottom(self.bottom);
    }

    /// Gives nothing if the stored position or moves cannot be read.
    pub fn draw(&self) -> Option<Drawn> {
        self.draw_between(None, &Directory::default())
    }

    pub(crate) fn draw_between(
        &self,
        sides: Option<&Sides>,
        directory: &Directory,
    ) -> Option<Drawn> {
        let mut diagram = self.marked()?.language(directory.language);
        if let Some(sides) = sides {
            let position = *diagram.position();
            diagram = diagram
                .layout(layout_of(&sides.start(&position)))
                .name_bars(sides.name_bars(&position, directory));
        }
        if self.names_turn {
            diagram = diagram.with_turn();
        }
        let file = Drawn::file("board.png", mime::IMAGE_PNG, diagram.png(), diagram.alt_text());
        Some(Drawn { text_board: diagram.text(), with_text: self.with_text, ..file })
    }

    /// The side that is drawn at the bottom.
    pub fn near_side(&self) -> Color {
        if self.is_flipped { !self.bottom } else { self.bottom }
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// The unfinished move that it shows.
    pub fn plan(&self) -> Option<Plan> {
        let Marks::Planned(text) = &self.marks else { return None };
        match Position::from_fen(self.variant, &self.fen).ok()?.read_move(text) {
            Err(Unplayed::Unfinished(plan)) => Some(*plan),
            _ => None,
        }
    }

    /// With all its marks, but without the players.
    pub fn marked(&self) -> Option<Diagram> {
        let mut diagram = self.diagram()?.from_side(self.near_side()).theme(self.theme.into());
        if let Some((fen, text)) = &self.last {
            let before = Position::from_fen(self.variant, fen).ok()?;
            diagram = diagram.last_move(&before, &before.read_move(text).ok()?);
        }
        if self.is_unaided {
            return Some(diagram.without_king_marks());
        }
        Some(if self.warns { diagram.warnings() } else { diagram })
    }

    fn diagram(&self) -> Option<Diagram> {
        let position = Position::from_fen(self.variant, &self.fen).ok()?;
        let plain = Diagram::new(position);
        match &self.marks {
            Marks::None => Some(plain),
            Marks::Movable => Some(plain.options(position.movable())),
            Marks::Played(text) | Marks::Considered(text) => {
                let route = position.read_move(text).ok()?;
                let after = position.after(route.to_move());
                let risk = after
                    .king_threat(position.turn())
                    .filter(|_| matches!(self.marks, Marks::Considered(_)));
                Some(
                    risk.iter()
                        .fold(Diagram::new(after).last_move(&position, &route), Diagram::threat),
                )
            }
            Marks::Punished(text, answer) => {
                let route = position.read_move(text).ok()?;
                let after = position.after(route.to_move());
                Some(
                    Diagram::new(after)
                        .last_move(&position, &route)
                        .threat(&after.read_move(answer).ok()?),
                )
            }
            Marks::Planned(_) => {
                let plan = self.plan()?;
                let next = plan
                    .options()
                    .into_iter()
                    .filter_map(|option| Some(option.hops().last()?.landing));
                let planned = plain.plan(&plan).options(next.collect());
                Some(if self.is_unaided { planned } else { planned.next_captures(&plan) })
            }
            Marks::Suggested(texts) => texts.iter().try_fold(plain, |diagram, text| {
                Some(diagram.suggestion(&position.read_move(text).ok()?))
            }),
            Marks::Threat(text) => match position.read_move(text) {
                Err(Unplayed::Refused {
                    refusal: Refusal::KingExposed(threat) | Refusal::CastlingInCheck { threat, .. },
                    ..
                }) => Some(Diagram::new(threat.position).threat(&threat.route)),
                _ => None,
            },
        }
    }
}
