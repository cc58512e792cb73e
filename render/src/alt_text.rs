use chaughts_rules::{Army, Bitboard, Color, Hop, Position, Role, Route, Square, Wing};

use crate::Diagram;
use crate::trail::Trail;

/// The most that Discord accepts for an attachment's description.
const LIMIT: usize = 1024;
const CUT_SHORT: &str = " More marks are not listed.";

/// The state of the game always fits. Marks follow, whole, for as long as there is room.
pub(crate) fn describe(diagram: &Diagram) -> String {
    let position = &diagram.position;
    let (game, turn) = (diagram.layout.name(), position.turn());
    let mut sentences = vec![format!("{game}, from {}'s side. {turn} to move.", diagram.bottom)];
    sentences.extend(diagram.last_move.iter().map(|trail| format!("Last move: {}.", moved(trail))));
    sentences.extend(Color::ALL.into_iter().filter_map(|color| danger(position, color)));
    sentences.extend(Color::ALL.map(|color| army(position, color)));

    let mut text = sentences.join(" ");
    for mark in marks(diagram) {
        if text.len() + 1 + mark.len() + CUT_SHORT.len() > LIMIT {
            text.push_str(CUT_SHORT);
            break;
        }
        text = format!("{text} {mark}");
    }
    text.truncate(LIMIT);
    text
}

fn marks(diagram: &Diagram) -> impl Iterator<Item = String> {
    let plan = diagram.plan.iter().map(|plan| match plan.hops.is_empty() {
        true => format!("Selected: {} on {}.", plan.piece.role, plan.from),
        false => format!("Move so far: {}.", moved(plan)),
    });
    let options = Some(diagram.options).filter(|options| !options.is_empty());
    let options = options.map(|options| format!("Choose from: {}.", list(options)));
    let threats = diagram.threats.iter().map(|route| format!("Threat: {}.", possible(route)));
    let suggestions =
        diagram.suggestions.iter().map(|route| format!("Arrow: {}.", possible(route)));
    let victims: Bitboard =
        diagram.captures.iter().filter_map(|(_, hops)| hops.first()?.victim).collect();
    let captures = (!victims.is_empty()).then(|| format!("Can be taken: {}.", list(victims)));
    let guards = diagram
        .guarded
        .iter()
        .map(|(square, route)| format!("{square} is guarded from {}.", route.from()));
    plan.chain(options).chain(threats).chain(suggestions).chain(captures).chain(guards)
}

fn list(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
}

fn path(role: Role, from: Square, hops: &[Hop]) -> String {
    format!("{role} from {from} to {}", list(hops.iter().map(|hop| hop.landing)))
}

fn moved(trail: &Trail) -> String {
    let color = trail.piece.color;
    match trail.castles {
        Some(Wing::King) => return format!("{color} castles kingside"),
        Some(Wing::Queen) => return format!("{color} castles queenside"),
        None => {}
    }
    let mut text = format!("{color} {}", path(trail.piece.role, trail.from, &trail.hops));
    if !trail.taken.is_empty() {
        let taken = trail.taken.iter().map(|(square, piece)| format!("{} {square}", piece.role));
        text += &format!(", taking {}", taken.collect::<Vec<_>>().join(", "));
    }
    match trail.promotion {
        Some(Role::Crowned) => text + ", and is crowned",
        Some(role) => format!("{text}, and becomes a {role}"),
        None => text,
    }
}

fn possible(route: &Route) -> String {
    let path = path(route.to_move().role(), route.from(), route.hops());
    match list(route.hops().iter().filter_map(|hop| hop.victim)) {
        victims if victims.is_empty() => path,
        victims => format!("{path}, taking {victims}"),
    }
}

fn danger(position: &Position, color: Color) -> Option<String> {
    let (attacker, king) = (position.king_threat(color)?.from(), position.board().king(color)?);
    let state = if position.variant().army(color) == Army::Chaughts { "check" } else { "danger" };
    Some(format!("{color}'s king on {king} is in {state} from {attacker}."))
}

fn army(position: &Position, color: Color) -> String {
    let kind = match position.variant().army(color) {
        Army::Diagonal => " (diagonal)",
        Army::Orthogonal => " (orthogonal)",
        Army::Chaughts | Army::Chess => "",
    };
    let group = |role: Role| {
        let squares = position.board().pieces(color, role);
        let name = match (squares.len(), role) {
            (0, _) => return None,
            (1, _) => role.to_string(),
            (_, Role::Man) => "men".to_owned(),
            _ => format!("{role}s"),
        };
        Some(format!("{name} {}", list(squares)))
    };
    let groups: Vec<String> = Role::ALL.into_iter().rev().filter_map(group).collect();
    let pieces = if groups.is_empty() { "no pieces".to_owned() } else { groups.join("; ") };
    format!("{color}{kind}: {pieces}.")
}
