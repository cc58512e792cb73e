//! How each piece moves and takes, in a sentence.

use chaughts_rules::{Army, Role};

pub fn movement(army: Army, role: Role) -> &'static str {
    match (role, army) {
        (Role::Pawn, Army::Chaughts) => {
            "A pawn steps one square forward, straight or diagonally, or two straight from its second rank."
        }
        (Role::Pawn, _) => "A pawn steps one square straight forward, or two from its second rank.",
        (Role::Knight, _) => "A knight goes two squares one way and one to the side.",
        (Role::Bishop, _) => "A bishop slides along diagonals.",
        (Role::Rook, _) => "A rook slides along ranks and files.",
        (Role::Queen, _) => "A queen slides along ranks, files and diagonals.",
        (Role::King, _) => "A king steps one square in any direction.",
        (Role::Man, Army::Orthogonal) => "A man steps one square forward, left or right.",
        (Role::Man, _) => "A man steps one square diagonally forward.",
        (Role::Crowned, Army::Orthogonal) => "A crowned piece slides along ranks and files.",
        (Role::Crowned, _) => "A crowned piece slides along diagonals.",
    }
}

pub fn capture(army: Army, role: Role) -> &'static str {
    match (role, army) {
        (Role::Pawn, Army::Chess) => "It takes an enemy one square diagonally forward.",
        (_, Army::Chess) => "It takes an enemy by landing on it, as in chess.",
        (Role::Pawn, _) => {
            "It takes by jumping an adjacent enemy diagonally forward, onto an empty square."
        }
        (Role::Knight, _) => {
            "It takes an enemy a knight's move away, landing just past it on its file or rank, and then jumps as a rook."
        }
        (Role::Crowned, _) => {
            "It takes by jumping one enemy on its line, onto any empty square behind."
        }
        (Role::Rook, _) | (_, Army::Orthogonal) => {
            "It takes by jumping an adjacent enemy along a rank or file, onto the empty square just behind."
        }
        (Role::Bishop | Role::Man, _) => {
            "It takes by jumping a diagonally adjacent enemy, onto the empty square just behind."
        }
        (Role::Queen | Role::King, _) => {
            "It takes by jumping an adjacent enemy, onto the empty square just behind."
        }
    }
}
