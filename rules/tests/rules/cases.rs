use chaughts_rules::Unplayed;
use serde::Deserialize;

use crate::{CROWDED, position};

#[derive(Deserialize)]
struct MovesCase {
    name: String,
    variant: String,
    fen: String,
    moves: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    text: String,
    fen: String,
}

#[test]
fn each_position_has_exactly_the_listed_moves() {
    let cases: Vec<MovesCase> = serde_json::from_str(include_str!("../cases/moves.json")).unwrap();
    assert_eq!(cases.len(), 73);
    for case in cases {
        let position = position(&case.variant, &case.fen);
        let mut unlisted = position.legal_moves();
        for listed in &case.moves {
            let route = position
                .read_move(&listed.text)
                .unwrap_or_else(|why| panic!("{}: {why:?}", listed.text));
            assert_eq!(position.write_move(&route), listed.text, "{}", case.name);
            assert_eq!(position.after(route.to_move()).to_string(), listed.fen, "{}", case.name);
            let index = unlisted.iter().position(|&generated| generated == route.to_move());
            unlisted.swap_remove(index.unwrap_or_else(|| panic!("{}: {}", case.name, listed.text)));
        }
        assert_eq!(unlisted, [], "{}", case.name);
    }
}

#[derive(Deserialize)]
struct PerftCase {
    variant: String,
    fen: String,
    nodes: Vec<u64>,
}

#[test]
fn perft_counts_match() {
    let cases: Vec<PerftCase> = serde_json::from_str(include_str!("../cases/perft.json")).unwrap();
    assert_eq!(cases.len(), 18);
    for case in cases {
        let position = position(&case.variant, &case.fen);
        let counts: Vec<u64> =
            (1..=case.nodes.len() as u32).map(|depth| position.perft(depth)).collect();
        assert_eq!(counts, case.nodes, "{}", case.fen);
    }
}

#[test]
fn chains_that_differ_only_in_order_count_once() {
    assert_eq!(position("vs-orthogonal", CROWDED).count_moves(), 64_341);
}

#[derive(Deserialize)]
struct TypedCase {
    variant: String,
    fen: String,
    typed: String,
    plays: Option<String>,
    after: Option<String>,
    asks: Option<Vec<String>>,
}

/// The wording of the refused rows is tested where it is written, in the bot.
#[test]
fn typed_moves_play_ask_or_are_refused_as_listed() {
    let cases: Vec<TypedCase> = serde_json::from_str(include_str!("../cases/typed.json")).unwrap();
    for case in cases {
        let position = position(&case.variant, &case.fen);
        match (position.read_move(&case.typed), case.plays, case.asks) {
            (Ok(route), Some(text), None) => {
                assert_eq!(route.to_string(), text, "{}", case.typed);
                assert_eq!(Some(position.after(route.to_move()).to_string()), case.after);
            }
            (Err(Unplayed::Ambiguous { candidates, more: false }), None, Some(mut asked)) => {
                let mut texts: Vec<String> = candidates.iter().map(ToString::to_string).collect();
                texts.sort();
                asked.sort();
                assert_eq!(texts, asked, "{}", case.typed);
            }
            (Err(Unplayed::Refused { .. } | Unplayed::Syntax(_)), None, None) => {}
            (read, ..) => panic!("{}: {read:?}", case.typed),
        }
    }
}
