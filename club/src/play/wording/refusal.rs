//! Why a typed move plays nothing: the rule, the squares, and what can be played instead.

use chaughts_rules::{
    Army, FenError, LineError, MAX_MOVE_CHARS, Position, Refusal, Role, Route, SyntaxError,
    Unplayed, Variant, Wing, foreign_letter,
};

use super::movement::{capture, movement};
use crate::core::command::Command;
use crate::core::message::text::{code, text};
use crate::core::message::words::{move_number, quoted};
use crate::core::{Choice, Marks, Message, Picture, Text};

/// With `review`, each move that is offered gets a button, and so does the picker.
pub fn unplayed(
    position: &Position,
    typed: &str,
    why: &Unplayed,
    review: Option<&dyn Fn(String) -> Command>,
) -> Message {
    let (lead, offered, has_more) = match why {
        Unplayed::Syntax(error) => (syntax(position, typed, error), Vec::new(), false),
        Unplayed::Unfinished(plan) => {
            (text![quoted(typed), " is not a whole move. It could be "], plan.completions(5), false)
        }
        Unplayed::Ambiguous { candidates, more } => (
            text![
                quoted(typed),
                doubt(typed, candidates.len(), *more),
                ", so nothing was played. Do you mean "
            ],
            candidates.clone(),
            *more,
        ),
        Unplayed::Refused { refusal, instead } => {
            let offer = (!instead.is_empty()).then_some("\nYou could play ");
            (text![rule(position, refusal), offer], instead.clone(), false)
        }
    };
    let written: Vec<String> = offered.iter().map(Route::to_string).collect();
    let list = alternatives(&written, has_more);
    let end = if matches!(why, Unplayed::Ambiguous { .. }) { "?" } else { "." };
    let message = Message::new(text![lead, (!written.is_empty()).then(|| text![list, end])]);
    let message =
        message.with_board(marks(typed, why, &written).map(|marks| Picture::new(position, marks)));
    let Some(review) = review else { return message };
    message
        .with_choices(written.into_iter().map(|text| Choice::new(&text, review(text.clone()))))
        .with_choices([Choice::new("Pick a move", review(String::new())).main().in_picker()])
}

fn doubt(typed: &str, candidates: usize, has_more: bool) -> String {
    if let Some(letter) = foreign_letter(typed) {
        format!(" has the letter {letter}, and my piece letters are K, Q, R, B and N")
    } else if candidates > 1 {
        " could mean more than one thing".to_owned()
    } else if has_more {
        // The search for a second meaning was given up.
        " is too short for a position with so many chains".to_owned()
    } else {
        " names a file or rank where no such piece of yours stands".to_owned()
    }
}

pub fn bad_line(error: &LineError) -> Message {
    let message = unplayed(&error.position, &error.text, &error.why, None);
    let place = format!(
        "Move {} of that line ({} {}): ",
        error.index + 1,
        move_number(&error.position),
        error.position.turn()
    );
    Message { text: text![place, message.text], ..message }
}

pub fn bad_fen(variant: Variant, error: &FenError) -> Message {
    Message::new(format!("That is not a position of {}: {error}.", variant.name()))
}

fn alternatives(written: &[String], has_more: bool) -> Text {
    let mut items: Vec<Text> = written.iter().map(|text| code(text).into()).collect();
    items.extend(has_more.then(|| "another".into()));
    let last = items.pop();
    Text::join([Text::join(items, ", "), last.into()], " or ")
}

fn marks(typed: &str, why: &Unplayed, written: &[String]) -> Option<Marks> {
    use Refusal::{CastlingInCheck, KingExposed, LandsOnVictim, MustCapture, MustContinue};
    match why {
        Unplayed::Refused { refusal: KingExposed(_) | CastlingInCheck { .. }, .. } => {
            Some(Marks::Threat(typed.to_owned()))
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
        SyntaxError::TooLong => {
            format!("That is too long for a move: the limit is {MAX_MOVE_CHARS} characters.").into()
        }
        SyntaxError::NotASquare(name) => {
            text![quoted(name), " is not a square. Squares go from a1 to h8."]
        }
        SyntaxError::Unreadable => {
            let example = position.find_moves(position.movable(), 1, |_| true).pop();
            text![
                "I cannot read ",
                quoted(typed),
                " as a move. Give the start square, then each square where the piece lands",
                example.map(|played| text![", as in ", code(position.route(played))]),
                ".",
            ]
        }
    }
}

pub(crate) fn rule(position: &Position, refusal: &Refusal) -> Text {
    let (army, turn) = (position.army(), position.turn());
    let sentence = match *refusal {
        Refusal::GameOver => {
            "The game is over in this position, so there is no move to play.".to_owned()
        }
        Refusal::NoPiece { square } => format!("No piece stands on {square}."),
        Refusal::OpponentsPiece { square } => {
            format!("The piece on {square} is {}'s, and {turn} is to move.", !turn)
        }
        Refusal::WrongPiece { square, named, found } => {
            format!("The piece on {square} is a {found}, not a {named}.")
        }
        Refusal::Immobile { role, square } => format!("The {role} on {square} has no legal move."),
        Refusal::NoSuchMove { role, .. } if position.board().pieces(turn, role).is_empty() => {
            format!("You have no {role}.")
        }
        Refusal::NoSuchMove { role, to } => {
            format!("No {role} of yours can go to {to}. {}", movement(army, role))
        }
        Refusal::CannotReach { role, from, to } => {
            format!(
                "The {role} on {from} cannot go to {to}. {} {}",
                movement(army, role),
                capture(army, role)
            )
        }
        Refusal::Blocked { role, from, to, blocker } => {
            format!(
                "The {role} on {from} cannot go to {to}: the piece on {blocker} is in the way. {}",
                capture(army, role)
            )
        }
        Refusal::Occupied { role, from, to } if position.board().side(turn).contains(to) => {
            format!("The {role} on {from} cannot go to {to}, where a piece of your own stands.")
        }
        Refusal::Occupied { role, from, to } => {
            format!(
                "The {role} on {from} cannot land on {to}, which is occupied. {}",
                capture(army, role)
            )
        }
        Refusal::LandsOnVictim { role, from, victim } => format!(
            "The {role} on {from} takes {victim} by jumping over it. Name the square where it lands, not the victim's."
        ),
        Refusal::NotAJump { role, from, to } => {
            format!(
                "The {role} cannot jump from {from} to {to}, and every part of a chain is a jump. {}",
                capture(army, role)
            )
        }
        Refusal::NothingToCapture { from, to } => {
            format!("{from} to {to} takes nothing, but x and : mark a capture.")
        }
        Refusal::WhichVictim { victims: [one, other] } => {
            format!("The knight gets there over {one} or over {other}.")
        }
        Refusal::WrongVictim { named, landing } => {
            format!("Going to {landing} does not take {named}.")
        }
        Refusal::MustCapture if army == Army::Chess => {
            format!("{turn} must capture when it can, even if that exposes its king.")
        }
        Refusal::MustCapture => "You must capture: in Chaughts a capture is obligatory.".to_owned(),
        Refusal::MustContinue { at } => {
            format!("The chain cannot stop on {at}: it must go on while it can.")
        }
        Refusal::EndsEarlier { role, at } => {
            format!("The move ends on {at}. {}", why_it_ends(army, role))
        }
        Refusal::KingExposed(ref threat) => {
            let lead = if position.is_check() {
                "You are in check, and"
            } else {
                "You may not move into check:"
            };
            return text![format!("{lead} after that move "), chain(&threat.route)];
        }
        Refusal::NoCastlingRight { .. } if army.is_draughts() => {
            "Draughtsmen do not castle.".to_owned()
        }
        Refusal::NoCastlingRight { wing } => {
            let wing = if wing == Wing::King { "kingside" } else { "queenside" };
            format!("You cannot castle {wing}: the king or that rook has moved.")
        }
        Refusal::CastlingBlocked { blocker } => {
            format!("You cannot castle: the piece on {blocker} is in the way.")
        }
        Refusal::CastlingInCheck { square, ref threat } => {
            let lead = format!(
                "You cannot castle out of, through or into check. With the king on {square}, "
            );
            return text![lead, chain(&threat.route)];
        }
        Refusal::PromotionMissing { square } => {
            format!("On {square} a pawn becomes a queen, rook, bishop or knight.")
        }
        Refusal::NoPromotion { square } => {
            format!(
                "There is no piece to choose on {square}: only a pawn on the last rank is promoted."
            )
        }
    };
    sentence.into()
}

fn chain(route: &Route) -> Text {
    let role = route.to_move().role();
    text![format!("the {role} on {} would take your king with ", route.from()), code(route), "."]
}

fn why_it_ends(army: Army, role: Role) -> &'static str {
    match (army, role) {
        (Army::Chess, _) => "Chess pieces make no chains.",
        (_, Role::Pawn) => "A pawn stops when it promotes.",
        _ => "Taking the king ends a chain.",
    }
}
