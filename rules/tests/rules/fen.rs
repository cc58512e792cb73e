use chaughts_rules::{Color, FenError, Position, Role, Variant};

use crate::{position, square};

#[test]
fn each_fault_is_named() {
    use Variant::{Chaughts, VsCheckers};
    let foreign =
        FenError::ForeignPiece { square: square("a1"), color: Color::White, role: Role::Rook };
    let crowd = FenError::TooManyPieces { color: Color::White, most: 12 };
    for (variant, fen, error) in [
        (Chaughts, "7k/8/8/8/8/8/8/K7", FenError::Fields(1)),
        (Chaughts, "7k/8/8/8/8/8/K7 w - -", FenError::Ranks(7)),
        (Chaughts, "7k/8/8/8/8/8/7/K7 w - -", FenError::RankLength(2)),
        (Chaughts, "7k/8/8/8/8/8/8/K8 w - -", FenError::RankLength(1)),
        (Chaughts, "7k/8/8/8/8/8/8/Ké6 w - -", FenError::Letter('é')),
        (Chaughts, "7k/8/8/8/8/8/8/K7 x - -", FenError::Turn),
        (Chaughts, "7k/8/8/8/8/8/8/4K2R w KK -", FenError::Castling),
        (Chaughts, "7k/8/8/8/8/8/8/4K2R w Q -", FenError::CastlingPieces('Q')),
        (Chaughts, "7k/8/8/8/8/8/8/K7 w - e9", FenError::EnPassant),
        (Chaughts, "7k/8/8/8/8/8/8/K7 w - - -1 1", FenError::Halfmoves),
        (Chaughts, "7k/8/8/8/8/8/8/K7 w - - 0 x", FenError::MoveNumber),
        (Chaughts, "7k/8/8/8/8/8/8/KP6 w - -", FenError::PawnOnEdge(square("b1"))),
        (Chaughts, "7k/8/8/8/8/8/8/KK6 w - -", FenError::TooManyKings(Color::White)),
        (Chaughts, "7k/8/8/8/8/8/8/R7 w - -", FenError::MissingKing(Color::White)),
        (Chaughts, "8/8/8/3k4/3R4/8/8/K7 w - -", FenError::OppositeCheck(Color::Black)),
        (VsCheckers, "7k/8/8/8/8/8/8/R7 w - -", foreign),
        (VsCheckers, "7k/8/8/8/8/8/DDDDD3/DDDDDDDD w - -", crowd),
        (VsCheckers, "D6k/8/8/8/8/8/8/8 w - -", FenError::UncrownedMan(square("a8"))),
        (VsCheckers, "7r/8/8/8/8/8/8/D7 w - -", FenError::MissingKing(Color::Black)),
        (VsCheckers, "7k/8/8/8/8/8/8/8 b - -", FenError::NoPieces(Color::White)),
    ] {
        assert_eq!(Position::from_fen(variant, fen), Err(error), "{fen}");
    }
}

#[test]
fn a_pasted_fen_reads_like_a_clean_one() {
    for fen in [
        "7k/8/8/8/8/8/8/K7 w - -",
        "  7k/8/8/8/8/8/8/K7\tW  - - 0 1\r\n",
        "“7k/8/8/8/8/8/8/K7 w – – 0 1”",
        "7k/8/8/8/8/8/8/K7_w_-_-_0_1",
        "https://example.org/editor/7k/8/8/8/8/8/8/K7_w_-_-_0_1?color=white",
        "[FEN \"7k/8/8/8/8/8/8/K7 w - - 0 1\"]",
        "```fen\n7k/8/8/8/8/8/8/K7 w - h6 0 1\n```",
        "https://example.org/analysis?fen=7k%2F8%2F8/8/8/8/8/K7+w+-+-+0+1&flip=true",
        "FEN: 7k/8/8/8/8/8/8/K7 w.",
        "(7k/8/8/8/8/8/8/K7 w -),",
        "`7k/8/8/8/8/8/8/K7\u{a0}w - - 0`",
    ] {
        assert_eq!(position("chaughts", fen).to_string(), "7k/8/8/8/8/8/8/K7 w - - 0 1");
    }
}

#[test]
fn armies_start_at_full_size() {
    for variant in Variant::ALL {
        for color in Color::ALL {
            assert_eq!(
                Position::start(variant).board().side(color).len(),
                variant.army_size(color)
            );
        }
    }
}

#[test]
fn variants_are_found_by_id_or_name_however_spelled() {
    for variant in Variant::ALL {
        assert_eq!(serde_json::to_value(variant).unwrap(), variant.id());
        assert_eq!(Variant::named(variant.name()), Some(variant));
        assert_eq!(Variant::named(&variant.id().to_uppercase().replace('-', "_")), Some(variant));
    }
    assert_eq!(Variant::named("chess"), None);
}
