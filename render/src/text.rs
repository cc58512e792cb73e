use chaughts_language::{Language, words};
use chaughts_rules::{Army, Color, Piece, Position, Role, Square};

const COLUMNS: usize = 22;

/// The board as lines of letters, with a legend for each army of draughtsmen.
pub(crate) fn board(language: Language, position: &Position, bottom: Color) -> String {
    let files = (0..8).map(|column| bottom.rank(column));
    let mut lines = Vec::new();
    for rank in (0..8).rev().map(|row| bottom.rank(row)) {
        let squares = files.clone().filter_map(|file| Square::at(file, rank));
        let symbol =
            |square| position.board().piece_at(square).map_or('.', |p| letter(position, p));
        lines.push(format!("{} {}", rank + 1, spaced(squares.map(symbol))));
    }
    lines.push(format!("  {}", spaced(files.map(|file| char::from(b'a' + file as u8)))));
    lines.extend(Color::ALL.into_iter().filter_map(|color| legend(language, position, color)));
    lines.join("\n")
}

fn spaced(symbols: impl Iterator<Item = char>) -> String {
    symbols.flat_map(|symbol| [' ', symbol]).collect()
}

/// The FEN letter, except that orthogonal draughtsmen have their own.
fn letter(position: &Position, piece: Piece) -> char {
    let letter = match (position.variant().army(piece.color), piece.role) {
        (Army::Orthogonal, Role::Man) => 'O',
        (Army::Orthogonal, Role::Crowned) => 'W',
        _ => return piece.letter(),
    };
    if piece.color == Color::White { letter } else { letter.to_ascii_lowercase() }
}

/// One line if that is no wider than a phone's, and otherwise two.
fn legend(language: Language, position: &Position, color: Color) -> Option<String> {
    let army = position.variant().army(color);
    if !army.is_draughts() {
        return None;
    }
    let [man, crowned] =
        [Role::Man, Role::Crowned].map(|role| letter(position, Piece { color, role }).to_string());
    let man = words!(language, "picture-legend-man", letter = man, army = army, color = color);
    let crowned = words!(language, "picture-legend-crowned", letter = crowned, color = color);
    let gap = if man.chars().count() + crowned.chars().count() < COLUMNS { ' ' } else { '\n' };
    Some(format!("{man}{gap}{crowned}"))
}
