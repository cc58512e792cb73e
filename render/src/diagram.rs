use chaughts_rules::{Bitboard, ByColor, Color, Layout, Plan, Position, Route, Square};

use crate::trail::Trail;
use crate::warnings::{self, Capture};
use crate::{Language, NameBar, Theme, alt_text, picture, text};

/// A position with marks on it. A king that can be taken is marked without being asked for.
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    pub(crate) position: Position,
    pub(crate) layout: Layout,
    pub(crate) bottom: Color,
    pub(crate) theme: Theme,
    pub(crate) language: Language,
    pub(crate) last_move: Option<Trail>,
    pub(crate) plan: Option<Trail>,
    pub(crate) options: Bitboard,
    pub(crate) suggestions: Vec<Route>,
    pub(crate) threats: Vec<Route>,
    pub(crate) captures: Vec<Capture>,
    pub(crate) guarded: Vec<(Square, Route)>,
    pub(crate) moves_to_draw: Option<u32>,
    pub(crate) marks_kings: bool,
    pub(crate) names_turn: bool,
    pub(crate) name_bars: Option<ByColor<NameBar>>,
}

impl Diagram {
    /// The position with White at the bottom, in the default theme.
    pub fn new(position: Position) -> Diagram {
        Diagram {
            position,
            layout: Layout::of(&position).unwrap_or(position.variant().into()),
            bottom: Color::White,
            theme: Theme::default(),
            language: Language::ENGLISH,
            last_move: None,
            plan: None,
            options: Bitboard::EMPTY,
            suggestions: Vec::new(),
            threats: Vec::new(),
            captures: Vec::new(),
            guarded: Vec::new(),
            moves_to_draw: None,
            marks_kings: true,
            names_turn: false,
            name_bars: None,
        }
    }

    /// Names the layout that the game began from, in the description.
    pub fn layout(self, layout: Layout) -> Diagram {
        Diagram { layout, ..self }
    }

    /// Puts this side at the bottom.
    pub fn from_side(self, bottom: Color) -> Diagram {
        Diagram { bottom, ..self }
    }

    /// Sets the picture's colours.
    pub fn theme(self, theme: Theme) -> Diagram {
        Diagram { theme, ..self }
    }

    /// Sets the language of the picture's words, the text board's legend and the description.
    pub fn language(self, language: Language) -> Diagram {
        Diagram { language, ..self }
    }

    /// Shows the move that led from `before` to this position, and the pieces that it took.
    pub fn last_move(self, before: &Position, route: &Route) -> Diagram {
        Diagram { last_move: Some(Trail::of_move(before, route)), ..self }
    }

    /// Shows a move being built in this position, with its piece on the latest landing.
    pub fn plan(self, plan: &Plan) -> Diagram {
        Diagram { plan: Some(Trail::of_plan(plan)), ..self }
    }

    /// Marks the squares that can be chosen next.
    pub fn options(self, options: Bitboard) -> Diagram {
        Diagram { options, ..self }
    }

    /// Adds a move that could be played in this position. About five stay readable.
    pub fn suggestion(mut self, route: &Route) -> Diagram {
        self.suggestions.push(route.clone());
        self
    }

    /// Adds a move to beware of in this position, such as a chain that would take a king.
    pub fn threat(mut self, route: &Route) -> Diagram {
        self.threats.push(route.clone());
        self
    }

    /// Draws the captures with which a plan can go on, so that they stand out from its steps.
    pub fn next_captures(self, plan: &Plan) -> Diagram {
        Diagram { captures: warnings::next_captures(plan), ..self }
    }

    /// Draws the chain that would take the mover's king, the captures that are forced, and the
    /// count to a draw. With no move left, it draws why the king cannot move.
    pub fn warnings(mut self) -> Diagram {
        let position = self.position;
        self.threats.extend(position.king_threat(position.turn()));
        if position.has_move(Bitboard::ALL) {
            self.captures = warnings::forced_captures(&position);
            self.moves_to_draw = warnings::moves_to_draw(&position);
        } else {
            self.guarded = warnings::guarded_squares(&position);
        }
        self
    }

    /// Neither marks nor describes a king that can be taken, as a puzzle must not.
    pub fn without_king_marks(self) -> Diagram {
        Diagram { marks_kings: false, ..self }
    }

    /// Adds a strip for each player, on their side of the board.
    pub fn name_bars(self, bars: ByColor<NameBar>) -> Diagram {
        Diagram { name_bars: Some(bars), ..self }
    }

    /// Adds a strip that says whose move it is.
    pub fn with_turn(self) -> Diagram {
        Diagram { names_turn: true, ..self }
    }

    /// The position that it shows.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The picture, as a PNG file of 720 by 720 pixels. Each strip adds 56 to its height.
    pub fn png(&self) -> Vec<u8> {
        picture::draw(self).png()
    }

    /// The position in letters for a monospace font, at most 22 columns wide, without marks.
    pub fn text(&self) -> String {
        text::board(self.language, &self.position, self.bottom)
    }

    /// The picture in words for a screen reader, in at most 1,024 characters.
    pub fn alt_text(&self) -> String {
        alt_text::describe(self)
    }
}
