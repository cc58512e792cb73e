//! How each piece moves and takes, in a sentence.

use chaughts_rules::{Army, Role};

use crate::message::Text;

pub fn movement(army: Army, role: Role) -> Text {
    match (role, army) {
        (Role::Pawn, Army::Chaughts) => {
            say!("movement-chaughts-pawn")
        }
        (Role::Pawn, _) => say!("movement-pawn"),
        (Role::Knight, _) => say!("movement-knight"),
        (Role::Bishop, _) => say!("movement-bishop"),
        (Role::Rook, _) => say!("movement-rook"),
        (Role::Queen, _) => say!("movement-queen"),
        (Role::King, _) => say!("movement-king"),
        (Role::Man, Army::Orthogonal) => say!("movement-orthogonal-man"),
        (Role::Man, _) => say!("movement-diagonal-man"),
        (Role::Crowned, Army::Orthogonal) => say!("movement-orthogonal-crowned"),
        (Role::Crowned, _) => say!("movement-diagonal-crowned"),
    }
}

pub fn capture(army: Army, role: Role) -> Text {
    match (role, army) {
        (Role::Pawn, Army::Chess) => say!("capture-chess-pawn", role),
        (_, Army::Chess) => say!("capture-chess", role),
        (Role::Pawn, _) => {
            say!("capture-pawn", role)
        }
        (Role::Knight, _) => {
            say!("capture-knight", role)
        }
        (Role::Crowned, _) => {
            say!("capture-crowned", role)
        }
        (Role::Rook, _) | (_, Army::Orthogonal) => {
            say!("capture-straight", role)
        }
        (Role::Bishop | Role::Man, _) => {
            say!("capture-diagonal", role)
        }
        (Role::Queen | Role::King, _) => {
            say!("capture-any-way", role)
        }
    }
}
