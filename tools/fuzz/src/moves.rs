use chaughts_rules::{Army, Bitboard, Plan, Position, Route, Unplayed};

const SUGGESTIONS: usize = 25;

/// The position survives being written, and its first moves are sound.
pub fn check_position(position: &Position) {
    assert_eq!(Position::from_fen(position.variant(), &position.to_string()), Ok(*position));
    let moves = position.find_moves(Bitboard::ALL, 4, |_| true);
    assert!(!moves.is_empty() || position.outcome(&[]).is_some());
    moves.into_iter().for_each(|played| check_route(position, &position.route(played)));

    let threat = position.king_threat(position.turn());
    if position.army() == Army::Chaughts {
        assert_eq!(position.is_check(), threat.is_some());
    }
}

/// The generator has the move, its written form reads back, and it leads to a valid position.
pub fn check_route(position: &Position, route: &Route) {
    let played = route.to_move();
    assert_eq!(position.find_moves(route.from().into(), 1, |each| each == played), [played]);
    assert_eq!(position.read_move(&position.write_move(route)).as_ref(), Ok(route));
    let short = position.read_move(&format!("{}{}", played.from(), played.to()));
    assert!(matches!(short, Ok(_) | Err(Unplayed::Ambiguous { .. })), "{route}: {short:?}");
    let next = position.after(played);
    assert_eq!(Position::from_fen(next.variant(), &next.to_string()), Ok(next));
}

/// Whatever is read, offered or suggested for a text is legal. Returns the move that it plays.
pub fn check_typed(position: &Position, text: &str) -> Option<Route> {
    let suggestions = position.suggest(text, SUGGESTIONS);
    assert!(suggestions.len() <= SUGGESTIONS);
    for suggestion in suggestions.iter().take(3) {
        let read = position.read_move(suggestion);
        assert!(matches!(read, Ok(_) | Err(Unplayed::Unfinished(_))), "{suggestion}: {read:?}");
    }
    let read = position.read_move(text);
    match &read {
        Ok(route) => check_route(position, route),
        Err(Unplayed::Syntax(_)) => {}
        Err(Unplayed::Unfinished(plan)) => check_plan(plan),
        Err(Unplayed::Ambiguous { candidates, .. }) => {
            assert!(!candidates.is_empty());
            candidates.iter().for_each(|route| check_route(position, route));
        }
        Err(Unplayed::Refused { instead, .. }) => {
            instead.iter().for_each(|route| check_route(position, route));
        }
    }
    read.ok()
}

/// The picker can go on from the plan, and the text on each of its buttons leads where it says.
fn check_plan(plan: &Plan) {
    let position = plan.position();
    let endings = plan.endings();
    let options = plan.options();
    assert!(!endings.is_empty() || !options.is_empty());
    endings.iter().for_each(|route| check_route(position, route));
    for next in options.into_iter().chain(plan.back()) {
        assert_eq!(position.read_move(&next.to_string()), Err(Unplayed::Unfinished(next.into())));
    }
}
