//! Composes a diagram's picture, layer by layer.

use std::iter;
use std::sync::OnceLock;

use chaughts_rules::{Bitboard, Color, Hop, Piece, Role, Route, Square};

use crate::arrow::{Arrow, Shaft};
use crate::canvas::Canvas;
use crate::geometry::{MARGIN, Point, SIZE};
use crate::labels::{FILES, RANKS};
use crate::pieces::{self, Tiles};
use crate::shape::Shape;
use crate::theme::{Colors, Rgb};
use crate::trail::Trail;
use crate::{Diagram, Theme, bars};

const GHOST_OPACITY: f32 = 0.4;

struct Painter<'a> {
    diagram: &'a Diagram,
    canvas: Canvas,
    colors: Colors,
    /// What stands on each square once the plan's hops are made.
    shown: [Option<Piece>; 64],
}

pub(crate) fn draw(diagram: &Diagram) -> Canvas {
    let canvas = empty_board(diagram.theme, diagram.bottom).with_room(bars::MOST_ROWS);
    let colors = diagram.theme.colors();
    let trails = [(&diagram.last_move, colors.last_move), (&diagram.plan, colors.choice)];
    let trails = trails.into_iter().filter_map(|(trail, color)| Some((trail.as_ref()?, color)));
    let mut painter = Painter { diagram, canvas, colors, shown: shown_pieces(diagram) };
    let endangered = endangered_kings(diagram);

    trails.clone().for_each(|(trail, _)| painter.tint(trail));
    painter.under_pieces(endangered);
    trails.clone().for_each(|(trail, _)| painter.ghosts(trail));
    Bitboard::ALL.into_iter().for_each(|square| painter.piece(square));
    trails.clone().for_each(|(trail, color)| painter.trail(trail, color));
    painter.rings();
    diagram.suggestions.iter().for_each(|route| painter.suggestion(route));
    for (from, hops) in &diagram.captures {
        painter.arrows(*from, hops, Shaft::Wide, painter.colors.choice);
    }
    diagram.guarded.iter().for_each(|(square, route)| painter.guard(*square, route));
    diagram.threats.iter().for_each(|route| painter.threat(route));
    trails.for_each(|(trail, color)| painter.victims_and_landings(trail, color));
    painter.over_pieces(endangered);
    bars::surround(painter.canvas, diagram)
}

fn empty_board(theme: Theme, bottom: Color) -> &'static Canvas {
    static BOARDS: [[OnceLock<Canvas>; 2]; Theme::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    BOARDS[theme as usize][bottom as usize].get_or_init(|| {
        let mut canvas = Canvas::new(theme);
        let squares = theme.colors().squares;
        for square in Bitboard::ALL {
            canvas.fill_square(Point::of(square, bottom), squares[usize::from(square.is_dark())]);
        }
        let inset = MARGIN as f32 / 2.0;
        for square in (0..8).filter_map(|line| Square::at(line, line)) {
            let (Point(x, y), line) = (Point::of(square, bottom), square.file() as usize);
            canvas.label(&FILES[line], Point(x, SIZE as f32 - inset - 1.0), squares[0]);
            canvas.label(&RANKS[line], Point(inset, y), squares[0]);
        }
        canvas
    })
}

fn shown_pieces(diagram: &Diagram) -> [Option<Piece>; 64] {
    let mut shown = [None; 64];
    for square in Bitboard::ALL {
        shown[square.index()] = diagram.position.board().piece_at(square);
    }
    if let Some(plan) = &diagram.plan {
        for square in plan.hops.iter().filter_map(|hop| hop.victim).chain([plan.from]) {
            shown[square.index()] = None;
        }
        shown[plan.end().index()] = Some(plan.piece);
    }
    shown
}

pub(crate) fn endangered_kings(diagram: &Diagram) -> Bitboard {
    if !diagram.marks_kings {
        return Bitboard::EMPTY;
    }
    let position = &diagram.position;
    let endangered = Color::ALL.into_iter().filter(|&color| position.king_threat(color).is_some());
    endangered.filter_map(|color| position.board().king(color)).collect()
}

impl Painter<'_> {
    fn centre(&self, square: Square) -> Point {
        Point::of(square, self.diagram.bottom)
    }

    fn is_occupied(&self, square: Square) -> bool {
        self.shown[square.index()].is_some()
    }

    fn tiles(&self, piece: Piece) -> &'static Tiles {
        pieces::tiles(piece, self.diagram.position.variant().army(piece.color))
    }

    fn tint(&mut self, trail: &Trail) {
        for (from, to) in iter::once((trail.from, trail.end())).chain(trail.rook_move()) {
            for square in [from, to] {
                let color = self.colors.tinted[usize::from(square.is_dark())];
                self.canvas.fill_square(self.centre(square), color);
            }
        }
    }

    fn under_pieces(&mut self, endangered: Bitboard) {
        for king in endangered {
            self.canvas.glow(self.centre(king), self.colors.danger);
        }
        if let Some(plan) = &self.diagram.plan {
            self.canvas.frame(self.centre(plan.end()), self.colors.choice);
        }
    }

    fn rings(&mut self) {
        let suggested = self.diagram.suggestions.iter().flat_map(Route::hops);
        let hops = suggested.chain(self.diagram.captures.iter().flat_map(|(_, hops)| hops));
        for victim in hops.filter_map(|hop| hop.victim).collect::<Bitboard>() {
            self.canvas.fill(&Shape::ring(self.centre(victim), 39.5, 6.0), self.colors.choice, 1.0);
        }
    }

    fn piece(&mut self, square: Square) {
        if let Some(piece) = self.shown[square.index()] {
            self.canvas.piece(self.tiles(piece), self.centre(square));
        }
    }

    /// Whether a victim's ghost has to make way for a piece or the number of a landing.
    fn is_reused(&self, square: Square, trail: &Trail) -> bool {
        self.is_occupied(square) || trail.hops.iter().any(|hop| hop.landing == square)
    }

    fn ghosts(&mut self, trail: &Trail) {
        for &(square, piece) in &trail.taken {
            if !self.is_reused(square, trail) {
                self.canvas.tile(&self.tiles(piece).full, self.centre(square), GHOST_OPACITY);
            }
        }
    }

    /// Draws an arrow for each hop. Arrows stop short of pieces, and of numbers if `Shaft::Thin`.
    fn arrows(&mut self, from: Square, hops: &[Hop], shaft: Shaft, color: Rgb) {
        let numbered = matches!(shaft, Shaft::Thin) && hops.len() > 1;
        let starts = iter::once(from).chain(hops.iter().map(|hop| hop.landing));
        for (start, hop) in starts.zip(hops) {
            let tail = self.centre(start);
            let tip = self.centre(hop.landing);
            let arrow = match hop.victim.filter(|&victim| victim != hop.landing) {
                Some(victim) => Arrow::jump(tail, self.centre(victim), tip),
                None => Arrow::straight(tail, tip),
            };
            let start_gap = if self.is_occupied(start) { 26.0 } else { 0.0 };
            let end_gap = match (self.is_occupied(hop.landing), shaft) {
                (true, Shaft::Thin) => 32.0,
                (true, _) => 14.0,
                (false, _) if numbered => 19.0,
                (false, _) => 0.0,
            };
            self.canvas.fill_bordered(&arrow.shape(shaft, start_gap, end_gap), color);
        }
    }

    fn trail(&mut self, trail: &Trail, color: Rgb) {
        if let Some((from, landing)) = trail.rook_move() {
            // The two arrows lie along one rank, so they bend apart like jumps.
            for (from, to) in [(from, landing), (trail.from, trail.end())] {
                let (from, to) = (self.centre(from), self.centre(to));
                let arrow = Arrow::jump(from, from, to);
                self.canvas.fill_bordered(&arrow.shape(Shaft::Thin, 0.0, 26.0), color);
            }
        } else {
            self.arrows(trail.from, &trail.hops, Shaft::Thin, color);
        }
        if !self.is_occupied(trail.from) {
            self.canvas.fill_bordered(&Shape::disc(self.centre(trail.from), 8.0), color);
        }
        if trail.hops.len() > 1 {
            // A chain may pass over the square where it ends.
            self.piece(trail.end());
        }
    }

    fn victims_and_landings(&mut self, trail: &Trail, color: Rgb) {
        for &(square, piece) in &trail.taken {
            let centre = self.centre(square);
            let danger = self.colors.danger;
            if self.is_reused(square, trail) {
                self.canvas.displaced_victim(centre, &self.tiles(piece).small, danger);
            } else {
                self.canvas.cross(centre, 10.0, danger);
            }
        }
        if trail.hops.len() < 2 {
            return;
        }
        for square in trail.hops.iter().map(|hop| hop.landing).collect::<Bitboard>() {
            let hops: Vec<usize> =
                (0..trail.hops.len()).filter(|&hop| trail.hops[hop].landing == square).collect();
            self.canvas.landings(self.centre(square), &hops, self.is_occupied(square), color);
        }
    }

    fn suggestion(&mut self, route: &Route) {
        self.arrows(route.from(), route.hops(), Shaft::Wide, self.colors.choice);
    }

    fn threat(&mut self, route: &Route) {
        self.arrows(route.from(), route.hops(), Shaft::Dashed, self.colors.danger);
        // The king has its own warning, and would vanish under one more mark.
        let kings = self.diagram.position.board().role(Role::King);
        for victim in route.to_move().victims() - kings {
            self.canvas.cross(self.centre(victim) + Point(0.0, 6.0), 10.0, self.colors.danger);
        }
    }

    /// A dotted line along the chain, as far as the square on which it would take the king.
    fn guard(&mut self, square: Square, route: &Route) {
        let mut from = route.from();
        for hop in route.hops() {
            let to = if hop.victim == Some(square) { square } else { hop.landing };
            let start_gap = if self.is_occupied(from) { 26.0 } else { 0.0 };
            let arrow = Arrow::straight(self.centre(from), self.centre(to));
            self.canvas
                .fill_bordered(&arrow.shape(Shaft::Dotted, start_gap, 16.0), self.colors.danger);
            from = to;
        }
    }

    fn over_pieces(&mut self, endangered: Bitboard) {
        for &(square, _) in &self.diagram.guarded {
            self.canvas.barred(self.centre(square), self.colors.danger);
        }
        let trails = || self.diagram.last_move.iter().chain(&self.diagram.plan);
        let numbered = trails().filter(|trail| trail.hops.len() > 1).flat_map(|trail| &trail.hops);
        let crossed = trails().flat_map(|trail| &trail.taken).map(|&(square, _)| square);
        let marked: Bitboard = numbered.map(|hop| hop.landing).chain(crossed).collect();
        for square in self.diagram.options {
            let centre = self.centre(square);
            let color = self.colors.choice;
            if self.is_occupied(square) || marked.contains(square) {
                self.canvas.corners(centre, color);
            } else {
                self.canvas.fill(&Shape::disc(centre, 14.0), color, 1.0);
            }
        }
        for king in endangered {
            self.canvas.warning(self.centre(king), self.colors.danger);
        }
    }
}
