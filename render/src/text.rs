use chaughts_rules::{Army, Color, Piece, Position, Role, Square};

/// The board as lines of letters, with a legend for each army of draughtsmen.
pub(crate) fn board(position: &Position, bottom: Color) -> String {
    let files = (0..8).map(|column| bottom.rank(column));
    let mut lines = Vec::new();
    for rank in (0..8).rev().map(|row| bottom.rank(row)) {
        let squares = files.clone().filter_map(|file| Square::at(file, rank));
        let symbol =
            |square| position.board().piece_at(square).map_or('.', |p| letter(position, p));
        lines.push(format!("{} {}", rank + 1, spaced(squares.map(symbol))));
    }
    lines.push(format!("  {}", spaced(files.map(|file| char::from(b'a' + file as u8)))));
    lines.extend(Color::ALL.into_iter().filter_map(|color| legend(position, color)));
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

fn legend(position: &Position, color: Color) -> Option<String> {
    let kind = match position.variant().army(color) {
        Army::Diagonal => "diagonal",
        Army::Orthogonal => "orthogonal",
        Army::Chaughts | Army::Chess => return None,
    };
    let [man, crowned] =
        [Role::Man, Role::Crowned].map(|role| letter(position, Piece { color, role }));
    Some(format!("{man}={kind} {crowned}=crowned"))
}
