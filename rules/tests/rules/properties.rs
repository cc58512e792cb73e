//! Seeded checks on positions from random games and from random scatterings of pieces.

use std::collections::HashSet;

use chaughts_rules::{
    Attempt, Bitboard, Color, Move, Plan, Position, Role, Square, Unplayed, Variant,
};
use fastrand::Rng;

pub fn positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(2000);
    let mut positions = Vec::new();
    for variant in Variant::ALL {
        for _ in 0..4 {
            let mut position = Position::start(variant);
            while let Some(played) =
                rng.choice(position.legal_moves()).filter(|_| position.move_number() < 40)
            {
                positions.push(position);
                position = position.after(played);
            }
        }
        let scattered = std::iter::repeat_with(|| scatter(variant, &mut rng)).flatten();
        positions.extend(scattered.filter(|position| position.count_moves() < 300).take(150));
    }
    positions
}

fn scatter(variant: Variant, rng: &mut Rng) -> Option<Position> {
    let mut squares = ['1'; 64];
    for color in Color::ALL {
        let is_draughts = variant.army(color).is_draughts();
        let count = rng.usize(1..=variant.army_size(color));
        let letters: Vec<char> = if is_draughts { "DDC" } else { "PPNBRQ" }.chars().collect();
        for index in 0..count {
            let letter = if index == count - 1 && !is_draughts {
                'K'
            } else {
                letters[rng.usize(..letters.len())]
            };
            squares[rng.usize(..64)] =
                if color == Color::White { letter } else { letter.to_ascii_lowercase() };
        }
    }
    let ranks: Vec<String> = squares.chunks(8).map(String::from_iter).collect();
    let turn = if rng.bool() { 'w' } else { 'b' };
    Position::from_fen(variant, &format!("{} {turn} - -", ranks.join("/"))).ok()
}

/// Every move that the route check accepts, found by trying every square at every hop.
fn accepted(
    position: &Position,
    from: Square,
    landings: &mut Vec<Square>,
    found: &mut HashSet<Move>,
) {
    use chaughts_rules::Refusal::{KingExposed, MustContinue, PromotionMissing, WhichVictim};
    for landing in Bitboard::ALL {
        landings.push(landing);
        let attempt = Attempt { from, landings, first_victim: None, promotion: None };
        let victims = match position.check(attempt) {
            Err(WhichVictim { victims }) => victims.map(Some).to_vec(),
            _ => vec![None],
        };
        let mut may_go_on = false;
        for first_victim in victims {
            match position.check(Attempt { first_victim, ..attempt }) {
                Ok(route) => {
                    found.insert(route.to_move());
                    may_go_on |= route.to_move().is_capture();
                }
                Err(PromotionMissing { .. }) => found.extend(Role::PROMOTIONS.map(|role| {
                    position.check(Attempt { promotion: Some(role), ..attempt }).unwrap().to_move()
                })),
                Err(MustContinue { .. } | KingExposed(_)) => may_go_on = true,
                Err(_) => {}
            }
        }
        if may_go_on {
            accepted(position, from, landings, found);
        }
        landings.pop();
    }
}

#[test]
fn the_generator_and_the_route_check_agree() {
    for position in positions() {
        let generated = position.legal_moves();
        let mut checked = HashSet::new();
        for from in position.board().side(position.turn()) {
            accepted(&position, from, &mut Vec::new(), &mut checked);
        }
        assert_eq!(generated.len(), checked.len(), "{position}");
        assert_eq!(generated.len() as u64, position.count_moves(), "{position}");
        assert_eq!(HashSet::from_iter(generated), checked, "{position}");
    }
}

fn planned(plan: &Plan, found: &mut HashSet<Move>) {
    let endings = plan.endings();
    let options = plan.options();
    assert!(
        !endings.is_empty() || !options.is_empty(),
        "{plan} is a dead end in {}",
        plan.position()
    );
    let unfinished = Err(Unplayed::Unfinished(Box::new(plan.clone())));
    assert_eq!(
        plan.position().read_move(&plan.to_string()),
        unfinished,
        "{plan} in {}",
        plan.position()
    );
    assert!(plan.completions(3).iter().all(|route| route.hops().starts_with(plan.hops())));
    found.extend(endings.iter().map(|route| route.to_move()));
    options.iter().for_each(|option| planned(option, found));
}

#[test]
fn plans_reach_every_move_and_nothing_else() {
    for position in positions() {
        let mut found = HashSet::new();
        for from in position.movable() {
            planned(&position.plan(from).unwrap(), &mut found);
        }
        assert_eq!(found, HashSet::from_iter(position.legal_moves()), "{position}");
    }
}

#[test]
fn fen_and_move_text_round_trip() {
    for position in positions() {
        for played in position.legal_moves() {
            let route = position.route(played);
            let text = position.write_move(&route);
            assert_eq!(position.read_move(&text), Ok(route), "{text} in {position}");
            let next = position.after(played);
            assert_eq!(Position::from_fen(next.variant(), &next.to_string()), Ok(next));
        }
    }
}

#[test]
fn start_and_end_squares_play_only_where_one_move_fits() {
    for position in positions() {
        let moves = position.legal_moves();
        for played in &moves {
            let fits = moves
                .iter()
                .filter(|other| (other.from(), other.to()) == (played.from(), played.to()));
            match position.read_move(&format!("{} {}", played.from(), played.to())) {
                Ok(route) => assert_eq!(fits.collect::<Vec<_>>(), [&route.to_move()], "{position}"),
                Err(why) => assert!(
                    matches!(&why, Unplayed::Ambiguous { candidates, .. } if candidates.len() > 1),
                    "{played:?} in {position}: {why:?}"
                ),
            }
        }
    }
}

#[test]
fn check_is_found_exactly_where_a_chain_takes_the_king() {
    let mut rng = Rng::with_seed(2020);
    let scattered = std::iter::repeat_with(|| scatter(Variant::Chaughts, &mut rng)).flatten();
    let mut long_checks = 0;
    for position in scattered.take(100_000) {
        let threat = position.king_threat(position.turn());
        assert_eq!(position.is_check(), threat.is_some(), "{position}");
        long_checks += usize::from(threat.is_some_and(|route| route.hops().len() > 2));
    }
    assert!(long_checks > 100, "{long_checks}");
}

#[test]
fn a_chain_that_would_jump_one_victim_twice_gives_no_check() {
    assert!(!crate::position("chaughts", "7K/8/8/8/k7/8/1nn5/Q7 b - - 0 1").is_check());
}

#[test]
fn no_text_panics() {
    let pieces = [
        "e2", "e4", "b1", "c3", "d5", "N", "b", "B", "x", "-", "(", ")", "=Q", "0", "1.", " ", "é",
        "…", "O-O",
    ];
    let mut rng = Rng::with_seed(2010);
    for position in positions() {
        for _ in 0..20 {
            let text: String =
                (0..rng.usize(..7)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            if let Ok(route) = position.read_move(&text) {
                assert!(position.legal_moves().contains(&route.to_move()), "{text} in {position}");
            }
            assert!(position.suggest(&text, 25).len() <= 25);
        }
    }
}
