//! Why a typed move plays nothing: the rule, the squares, and what can be played instead.

use chaughts_rules::{
    Army, FenError, Letters, LineError, MAX_MOVE_CHARS, Position, Refusal, Role, Route, Square,
    SyntaxError, Unplayed, Variant,
};

use super::movement::{capture, movement};
use super::picker::move_label;
use crate::button::Button;
use crate::game::GameResult;
use crate::message::text::{code, lines, sentences};
use crate::message::words::{list, or, quoted, written_line};
use crate::message::{Choice, Marks, Message, Picture, Span, Text};

/// With `review`, each move that is offered gets a button, and so does the picker.
pub fn unplayed(
    position: &Position,
    typed: &str,
    letters: &Letters,
    why: &Unplayed,
    review: Option<&dyn Fn(String) -> Button>,
) -> Message {
    let offered = match why {
        Unplayed::Syntax(_) => Vec::new(),
        Unplayed::Unfinished(plan) => plan.completions(5),
        Unplayed::Ambiguous { candidates, .. } => candidates.clone(),
        Unplayed::Refused { instead, .. } => instead.clone(),
    };
    let written: Vec<String> = offered.iter().map(Route::to_string).collect();
    let mut moves: Vec<Text> = written.iter().map(|text| code(text).into()).collect();
    let message = Message::new(match why {
        Unplayed::Syntax(error) => syntax(position, typed, error),
        Unplayed::Unfinished(_) => {
            say!("refusal-unfinished", typed = quoted(typed), moves = list(moves, or))
        }
        Unplayed::Ambiguous { more, .. } => {
            moves.extend(more.then(|| say!("refusal-another")));
            let question = say!("refusal-do-you-mean", moves = list(moves, or));
            sentences![doubt(typed, letters, written.len(), *more), question]
        }
        Unplayed::Refused { refusal, .. } => {
            let offer =
                (!moves.is_empty()).then(|| say!("refusal-instead", moves = list(moves, or)));
            lines![rule(position, refusal), offer]
        }
    });
    let message = message.with_board(
        marks(position, typed, letters, why, &written).map(|marks| Picture::new(position, marks)),
    );
    let Some(review) = review else { return message };
    message
        .with_choices(
            offered
                .iter()
                .zip(written)
                .map(|(route, text)| Choice::new(move_label(route), review(text))),
        )
        .with_choices([Choice::new(say!("button-pick-a-move"), review(String::new())).main()])
}

fn doubt(typed: &str, letters: &Letters, candidates: usize, has_more: bool) -> Text {
    let letter = letters.foreign_letter(typed);
    let typed = quoted(typed);
    if let Some(letter) = letter {
        say!("refusal-foreign-letter", typed, letter = letter.to_string())
    } else if candidates > 1 {
        say!("refusal-ambiguous", typed)
    } else if has_more {
        // The search for a second meaning was given up.
        say!("refusal-too-short", typed)
    } else {
        say!("refusal-wrong-line", typed)
    }
}

pub fn bad_line(error: &LineError, letters: &Letters) -> Message {
    let message = unplayed(&error.position, &error.text, letters, &error.why, None);
    let text = say!(
        "refusal-in-line",
        number = error.position.move_number(),
        color = error.position.turn(),
        refusal = message.text
    );
    Message { text, ..message }
}

pub fn after_the_end(position: &Position, route: &Route, result: GameResult) -> Message {
    let played = written_line(position, &[route.to_string()]);
    let score = super::board::score(result);
    let reason = super::board::reason(result, position);
    Message::new(say!("refusal-after-the-end", played, score, reason))
}

pub fn bad_fen(variant: Variant, error: &FenError) -> Message {
    Message::new(say!("fen-refused", variant, fault = fen_fault(error)))
}

pub(crate) fn fen_fault(error: &FenError) -> Text {
    match *error {
        FenError::Fields(count) => say!("fen-fields", count),
        FenError::Ranks(count) => say!("fen-ranks", count),
        FenError::RankLength(rank) => say!("fen-rank-length", rank),
        FenError::Letter(letter) => say!("fen-letter", letter = format!("{letter:?}")),
        FenError::Turn => say!("fen-turn"),
        FenError::Castling => say!("fen-castling"),
        FenError::EnPassant => say!("fen-en-passant"),
        FenError::Halfmoves => say!("fen-half-moves"),
        FenError::MoveNumber => say!("fen-move-number"),
        FenError::ForeignPiece { square, color, role } => {
            say!("fen-foreign-piece", role, square, color)
        }
        FenError::TooManyPieces { color, most } => say!("fen-too-many-pieces", color, most),
        FenError::PawnOnEdge(square) => say!("fen-pawn-on-edge", square),
        FenError::UncrownedMan(square) => say!("fen-uncrowned-man", square),
        FenError::CastlingPieces(right) => say!("fen-castling-pieces", right = right.to_string()),
        FenError::TooManyKings(color) => say!("fen-too-many-kings", color),
        FenError::MissingKing(color) => say!("fen-missing-king", color),
        FenError::NoPieces(color) => say!("fen-no-pieces", color),
        FenError::OppositeCheck(color) => say!("fen-opposite-check", color),
        _ => error.to_string().into(),
    }
}

fn marks(
    position: &Position,
    typed: &str,
    letters: &Letters,
    why: &Unplayed,
    written: &[String],
) -> Option<Marks> {
    use Refusal::{CastlingInCheck, KingExposed, LandsOnVictim, MustCapture, MustContinue};
    match why {
        Unplayed::Refused { refusal: KingExposed(_) | CastlingInCheck { .. }, .. } => {
            // The picture reads it again, and only in English.
            let mut readings = letters.readings(typed).into_iter();
            readings
                .find(|text| position.read_move(text).as_ref().err() == Some(why))
                .map(Marks::Threat)
        }
        Unplayed::Refused {
            refusal: MustCapture | MustContinue { .. } | LandsOnVictim { .. },
            ..
        }
        | Unplayed::Ambiguous { .. } => {
            // More arrows than this make a tangle.
            let mut hops = 0;
            let fits = |text: &&String| {
                let is_first = hops == 0;
                hops += text.matches(['x', '-']).count();
                is_first || hops <= 6
            };
            Some(Marks::Suggested(written.iter().take_while(fits).cloned().collect()))
        }
        _ => None,
    }
}

fn syntax(position: &Position, typed: &str, error: &SyntaxError) -> Text {
    match error {
        SyntaxError::TooLong => say!("refusal-too-long", most = MAX_MOVE_CHARS),
        SyntaxError::NotASquare(name) => say!("refusal-not-a-square", typed = quoted(name)),
        SyntaxError::Unreadable => match position.find_moves(position.movable(), 1, |_| true).pop()
        {
            Some(played) => say!(
                "refusal-unreadable",
                typed = quoted(typed),
                example = code(position.route(played))
            ),
            None => rule(position, &Refusal::GameOver),
        },
    }
}

pub(crate) fn rule(position: &Position, refusal: &Refusal) -> Text {
    let army = position.army();
    let turn = position.turn();
    match *refusal {
        Refusal::GameOver => say!("refusal-game-over"),
        Refusal::NoPiece { square } => say!("refusal-no-piece", square),
        Refusal::OpponentsPiece { square } => {
            say!("refusal-opponents-piece", square, other = !turn, turn)
        }
        Refusal::WrongPiece { square, named, found } => {
            say!("refusal-wrong-piece", square, found, named)
        }
        Refusal::Immobile { role, square } => say!("refusal-immobile", role, square),
        Refusal::NoSuchMove { role, .. } if position.board().pieces(turn, role).is_empty() => {
            say!("refusal-no-such-piece", role)
        }
        Refusal::NoSuchMove { role, to } => {
            sentences![say!("refusal-no-such-move", role, to), movement(army, role)]
        }
        Refusal::CannotReach { role, from, to } => sentences![
            say!("refusal-cannot-reach", role, from, to),
            movement(army, role),
            capture(army, role)
        ],
        Refusal::Blocked { role, from, to, blocker } => {
            sentences![say!("refusal-blocked", role, from, to, blocker), capture(army, role)]
        }
        Refusal::Occupied { role, from, to } if position.board().side(turn).contains(to) => {
            say!("refusal-own-piece", role, from, to)
        }
        Refusal::Occupied { role, from, to } => {
            sentences![say!("refusal-occupied", role, from, to), capture(army, role)]
        }
        Refusal::LandsOnVictim { role, from, victim } => {
            say!("refusal-lands-on-victim", role, from, victim)
        }
        Refusal::NotAJump { role, from, to } => {
            sentences![say!("refusal-not-a-jump", role, from, to), capture(army, role)]
        }
        Refusal::NothingToCapture { from, to } => say!("refusal-nothing-to-capture", from, to),
        Refusal::WhichVictim { victims: [one, other] } => say!("refusal-which-victim", one, other),
        Refusal::WrongVictim { named, landing } => say!("refusal-wrong-victim", landing, named),
        Refusal::MustCapture if army == Army::Chess => say!("refusal-chess-must-capture", turn),
        Refusal::MustCapture => say!("refusal-must-capture"),
        Refusal::MustContinue { at } => say!("refusal-must-continue", at),
        Refusal::EndsEarlier { role, at } => {
            sentences![say!("refusal-ends-earlier", at), why_it_ends(army, role)]
        }
        Refusal::KingExposed(ref threat) => {
            let (role, from, chain) = attack(&threat.route);
            if position.is_check() {
                say!("refusal-still-in-check", role, from, chain)
            } else {
                say!("refusal-into-check", role, from, chain)
            }
        }
        Refusal::NoCastlingRight { .. } if army.is_draughts() => say!("refusal-men-do-not-castle"),
        Refusal::NoCastlingRight { wing } => say!("refusal-no-castling-right", wing),
        Refusal::CastlingBlocked { blocker } => say!("refusal-castling-blocked", blocker),
        Refusal::CastlingInCheck { square, ref threat } => {
            let (role, from, chain) = attack(&threat.route);
            say!("refusal-castling-in-check", square, role, from, chain)
        }
        Refusal::PromotionMissing { square } => say!("refusal-promotion-missing", square),
        Refusal::NoPromotion { square } => say!("refusal-no-promotion", square),
    }
}

fn attack(route: &Route) -> (Role, Square, Span) {
    (route.to_move().role(), route.from(), code(route))
}

fn why_it_ends(army: Army, role: Role) -> Text {
    match (army, role) {
        (Army::Chess, _) => say!("refusal-chess-has-no-chains"),
        (_, Role::Pawn) => say!("refusal-promotion-ends"),
        _ => say!("refusal-king-ends"),
    }
}
