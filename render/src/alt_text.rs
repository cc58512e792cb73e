use chaughts_language::{Argument, Language, key, words};
use chaughts_rules::{Army, Bitboard, Color, Hop, Piece, Position, Role, Route, Square};

use crate::Diagram;
use crate::trail::Trail;

/// The most characters that Discord accepts for an attachment's description.
const LIMIT: usize = 1024;

/// The state of the game always fits. Marks follow, whole, for as long as there is room.
pub(crate) fn describe(diagram: &Diagram) -> String {
    let &Diagram { language, layout, bottom, ref position, .. } = diagram;
    let turn = position.turn();
    let mut sentences =
        vec![words!(language, "alt-game", layout = layout, bottom = bottom, turn = turn)];
    sentences.extend(diagram.last_move.iter().map(|trail| last_move(language, trail)));
    if diagram.marks_kings {
        sentences
            .extend(Color::ALL.into_iter().filter_map(|color| danger(language, position, color)));
    }
    sentences.extend(Color::ALL.map(|color| army(language, position, color)));

    let mut text = sentences.join(" ");
    let cut_short = words!(language, "alt-cut-short");
    for mark in marks(diagram) {
        let longer = format!("{text} {mark}");
        if longer.chars().count() + 1 + cut_short.chars().count() > LIMIT {
            text = format!("{text} {cut_short}");
            break;
        }
        text = longer;
    }
    text.chars().take(LIMIT).collect()
}

fn marks(diagram: &Diagram) -> impl Iterator<Item = String> {
    let language = diagram.language;
    let options = diagram.options;
    let plan = diagram.plan.iter().map(move |trail| plan(language, trail));
    let options = (!options.is_empty())
        .then(|| words!(language, "alt-options", squares = list(options), count = options.len()));
    let threats = diagram.threats.iter().map(|route| possible(diagram, route, true));
    let suggestions = diagram.suggestions.iter().map(|route| possible(diagram, route, false));
    let victims: Bitboard =
        diagram.captures.iter().filter_map(|(_, hops)| hops.first()?.victim).collect();
    let captures = (!victims.is_empty()).then(|| {
        words!(language, "alt-can-be-taken", squares = list(victims), count = victims.len())
    });
    let guards = diagram.guarded.iter().map(move |(square, route)| {
        words!(language, "alt-guarded", square = *square, guard = route.from())
    });
    plan.chain(options).chain(threats).chain(suggestions).chain(captures).chain(guards)
}

fn list(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
}

fn landings(hops: &[Hop]) -> String {
    list(hops.iter().map(|hop| hop.landing))
}

fn taken(language: Language, trail: &Trail) -> String {
    let pieces = trail.taken.iter().map(|&(square, Piece { color, role })| {
        words!(language, "alt-taken-piece", color = color, role = role, square = square)
    });
    pieces.collect::<Vec<_>>().join(", ")
}

fn last_move(language: Language, trail: &Trail) -> String {
    let Piece { color, role } = trail.piece;
    if let Some(wing) = trail.castles {
        return words!(language, "alt-last-castling", color = color, wing = wing);
    }
    words!(
        language,
        "alt-last-move",
        color = color,
        role = role,
        from = trail.from,
        landings = landings(&trail.hops),
        taken = taken(language, trail),
        victims = trail.taken.len(),
        becomes = trail.promotion.map_or(Argument::<String>::Id("none"), Argument::from),
    )
}

fn plan(language: Language, trail: &Trail) -> String {
    let Piece { color, role } = trail.piece;
    if trail.hops.is_empty() {
        return words!(language, "alt-selected", color = color, role = role, square = trail.from);
    }
    words!(
        language,
        "alt-move-so-far",
        color = color,
        role = role,
        from = trail.from,
        landings = landings(&trail.hops),
        taken = taken(language, trail),
        victims = trail.taken.len(),
    )
}

fn possible(diagram: &Diagram, route: &Route, is_threat: bool) -> String {
    let position = &diagram.position;
    let mover = position.board().piece_at(route.from());
    let key = if is_threat {
        key!("alt-threat", color, role, from, landings, taken, victims)
    } else {
        key!("alt-arrow", color, role, from, landings, taken, victims)
    };
    let arguments = [
        ("color", mover.map_or(position.turn(), |piece| piece.color).into()),
        ("role", route.to_move().role().into()),
        ("from", route.from().into()),
        ("landings", landings(route.hops()).into()),
        ("taken", list(route.hops().iter().filter_map(|hop| hop.victim)).into()),
        ("victims", route.to_move().victims().len().into()),
    ];
    diagram.language.words(key, &arguments)
}

fn danger(language: Language, position: &Position, color: Color) -> Option<String> {
    let attacker = position.king_threat(color)?.from();
    let king = position.board().king(color)?;
    Some(if position.variant().army(color) == Army::Chaughts {
        words!(language, "alt-check", color = color, square = king, attacker = attacker)
    } else {
        words!(language, "alt-danger", color = color, square = king, attacker = attacker)
    })
}

fn army(language: Language, position: &Position, color: Color) -> String {
    let army = position.variant().army(color);
    let group = |role: Role| {
        let squares = position.board().pieces(color, role);
        (!squares.is_empty()).then(|| {
            let count = squares.len();
            let listed = list(squares);
            words!(
                language,
                "alt-pieces",
                color = color,
                role = role,
                count = count,
                squares = listed
            )
        })
    };
    let groups: Vec<String> = Role::ALL.into_iter().rev().filter_map(group).collect();
    if groups.is_empty() {
        return words!(language, "alt-army-empty", color = color, army = army);
    }
    words!(language, "alt-army", color = color, army = army, pieces = groups.join("; "))
}
