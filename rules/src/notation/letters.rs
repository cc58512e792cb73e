//! The piece letters of other languages.

use super::clean::leading_letter;
use super::pattern::Typed;
use crate::Role;

/// What a letter stands for in Spanish, French, Italian, Portuguese, German, Dutch, the Nordic
/// languages, Polish, Czech, Hungarian or Turkish. `K`, `Q`, `R`, `B` and `N` are English alone.
pub(super) fn foreign_roles(letter: char) -> &'static [Role] {
    use Role::{Bishop, Knight, Queen, Rook};
    match letter {
        'C' | 'J' | 'P' => &[Knight],
        'F' | 'G' | 'L' => &[Bishop],
        'D' | 'V' => &[Queen],
        'T' | 'W' => &[Rook],
        // The second is the Russian bishop, which looks like a C.
        'A' | 'С' | 'S' => &[Knight, Bishop],
        'H' => &[Knight, Queen],
        _ => &[],
    }
}

/// The piece letter of a move such as `Sc3`, which has no meaning here but a foreign one.
pub fn foreign_letter(text: &str) -> Option<char> {
    let Ok(Typed::Squares(pattern)) = Typed::parse(text) else { return None };
    pattern.foreign_letter
}

/// The chess pieces that `B1c3` or `C1d2` may name, if its first letter is not a file.
pub(super) fn roles_by_rank(text: &str, has_dash: bool) -> &'static [Role] {
    match leading_letter(text) {
        Some('b' | 'B') => &[Role::Bishop],
        Some(capital) if !has_dash => foreign_roles(capital),
        _ => &[],
    }
}
