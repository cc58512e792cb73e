//! The slowest case of each call that a chat command makes, over the rules' crowded positions.

#[path = "../../rules/tests/cases/crowded.rs"]
mod crowded;

use std::collections::BTreeMap;

use std::hint::black_box;
use std::time::{Duration, Instant};

use chaughts_render::{Diagram, Theme, replay_gif};
use chaughts_rules::pgn::{self, Record, Score};
use chaughts_rules::{Bitboard, Color, Move, Plan, Position, Route};

const LINE_PLIES: usize = 200;
const GIF_PLIES: usize = 600;

/// For each call, its longest time and the case that took it.
#[derive(Default)]
struct Slowest {
    line: usize,
    calls: BTreeMap<&'static str, (Duration, String)>,
}

impl Slowest {
    /// A new record has to stand twice, since a run may be interrupted.
    fn time<T>(&mut self, name: &'static str, case: &str, call: impl Fn() -> T) {
        let once = || {
            let start = Instant::now();
            black_box(call());
            start.elapsed()
        };
        let record = self.calls.entry(name).or_default();
        if let Some(time) = Some(once()).filter(|&time| time > record.0) {
            let case = format!("line {} {case}", self.line);
            *record = record.clone().max((time.min(once()), case));
        }
    }

    fn single_calls(&mut self, position: &Position) {
        let fen = position.to_string();
        self.time("from_fen", "", || Position::from_fen(position.variant(), &fen));
        self.time("outcome", "", || position.outcome(&[]));
        self.time("king_threat", "", || Color::ALL.map(|color| position.king_threat(color)));
        self.time("count_moves", "", || position.count_moves());
        self.time("png", "", || Diagram::new(*position).png());
        self.time("alt_text", "", || Diagram::new(*position).alt_text());
        self.time("picker", "", || position.movable());
        let pieces = position.board().side(position.turn());
        for plan in pieces.into_iter().filter_map(|from| position.plan(from).ok()) {
            let step = |plan: &Plan| (plan.endings(), plan.options(), plan.completions(5));
            self.time("picker", &plan.to_string(), || {
                (step(&plan), plan.options().iter().map(step).collect::<Vec<_>>())
            });
        }
        let mut texts = vec![String::new(), "O-O".to_owned()];
        for to in Bitboard::ALL {
            texts.extend([to.to_string(), format!("x{to}"), format!("Q{to}")]);
            texts.extend(pieces.into_iter().take(3).map(|from| format!("{from}{to}")));
        }
        for text in &texts {
            self.time("read_move", text, || position.read_move(text));
            self.time("suggest", text, || position.suggest(text, 25));
        }
        let moves = position.legal_moves();
        for &played in moves.iter().step_by(moves.len() / 500 + 1) {
            let route = position.route(played);
            self.time("write_move", &route.to_string(), || {
                position.write_move(&position.route(played))
            });
        }
    }

    fn whole_lines(&mut self, start: &Position) {
        let moves = lingering(*start);
        let line = &moves[..moves.len().min(LINE_PLIES)];
        let written: Vec<String> = line.iter().map(Route::to_string).collect();
        for text in [written.join(" "), shortest(*start, line).join(", ")] {
            let case = format!("{} plies", start.read_line(&text).expect("a legal line").len());
            self.time("read_line", &case, || start.read_line(&text));
        }
        let case = format!("{} plies", moves.len());
        self.time("replay_gif", &case, || replay_gif(start, &moves, Color::White, Theme::Brown));
        for moves in [Vec::new(), line.iter().take(4).cloned().collect()] {
            let game = Record { tags: Vec::new(), start: *start, moves, result: Score::Unknown };
            let game = game.to_string();
            let file = game.repeat(pgn::MAX_BYTES / game.len());
            self.time("pgn::read", "1 MB", || pgn::read(&file));
        }
    }
}

/// A long line that keeps the crowd: it avoids captures, and takes moves back where it can.
fn lingering(mut position: Position) -> Vec<Route> {
    let mut line: Vec<Route> = Vec::new();
    while line.len() < GIF_PLIES {
        let earlier = line.len().checked_sub(2).map(|ply| line[ply].to_move());
        let harm = |&played: &Move| {
            let undoes =
                earlier.is_some_and(|it| (it.to(), it.from()) == (played.from(), played.to()));
            let next = position.after(played);
            (played.victims().len(), !next.has_move(Bitboard::ALL), next.must_capture(), !undoes)
        };
        let mut moves = Vec::new();
        if position.army().is_draughts() {
            // Listing every chain at every ply would take minutes.
            let plans = position.movable().into_iter().filter_map(|from| position.plan(from).ok());
            let hops = plans.flat_map(|plan| plan.options());
            moves.extend(hops.flat_map(|plan| plan.endings()).map(|route| route.to_move()));
        } else {
            moves = position.legal_moves();
        }
        let Some(played) = moves.into_iter().min_by_key(harm) else { break };
        line.push(position.route(played));
        position = position.after(played);
    }
    line
}

/// Each move in the shortest form that reads as it.
fn shortest(mut position: Position, line: &[Route]) -> Vec<String> {
    let shorten = |route: &Route| {
        let played = route.to_move();
        let forms = [played.to().to_string(), format!("{}{}", played.from(), played.to())];
        let form = forms.into_iter().find(|form| position.read_move(form).as_ref() == Ok(route));
        position = position.after(played);
        form.unwrap_or(route.to_string())
    };
    line.iter().map(shorten).collect()
}

fn main() {
    let mut slowest = Slowest::default();
    for (position, _) in crowded::cases() {
        slowest.line += 1;
        slowest.single_calls(&position);
        slowest.whole_lines(&position);
    }
    for (name, (time, case)) in slowest.calls {
        println!("{name:<12}{:>9.2} ms   {case}", time.as_secs_f64() * 1e3);
    }
}
