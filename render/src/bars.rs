//! The strips above and below a board: each player with what they have taken, whose move it is, and the count to a draw.

use chaughts_language::words;
use chaughts_rules::{Color, Piece, Role};

use crate::canvas::Canvas;
use crate::geometry::{MARGIN, Point, SIZE};
use crate::labels::{self, LETTER};
use crate::shape::Shape;
use crate::theme::{BLACK, CHARCOAL, Rgb, WHITE};
use crate::{Diagram, pieces, sheet};

const HEIGHT: usize = 56;
/// The height of all strips together.
pub(crate) const MOST_ROWS: usize = 4 * HEIGHT;
const MIDDLE: f32 = HEIGHT as f32 / 2.0;
/// With nothing taken. Each kind of piece, with its count, needs the room of three.
const NAME_CHARS: usize = 30;
const TURN_NAME_CHARS: usize = 22;
const TAKEN_WIDTH: f32 = 38.0;

/// One player's strip.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameBar {
    /// Any text. It is cut if long, and the side's name stands in if the font cannot draw it.
    pub name: String,
    /// The other side's pieces that this player has taken.
    pub taken: Vec<Role>,
    /// `1`, `0` or `½` once the game is over, and empty until then.
    pub score: String,
}

/// The board with whatever strips the diagram has.
pub(crate) fn surround(mut board: Canvas, diagram: &Diagram) -> Canvas {
    if let Some(bars) = &diagram.name_bars {
        let bar = |color: Color| name_bar(diagram, color, &bars[color]);
        board.add_above(bar(!diagram.bottom));
        board.add_below(bar(diagram.bottom));
    }
    if diagram.names_turn {
        board.add_below(notice(diagram, &turn(diagram)));
    }
    if let Some(moves) = diagram.moves_to_draw {
        let text = words!(diagram.language, "picture-no-progress", moves = moves);
        board.add_below(notice(diagram, &text));
    }
    board
}

fn turn(diagram: &Diagram) -> String {
    let color = diagram.position.turn();
    let name =
        diagram.name_bars.as_ref().and_then(|bars| sheet::name(&bars[color].name, TURN_NAME_CHARS));
    match name {
        Some(player) => words!(diagram.language, "picture-turn-of", player = player, color = color),
        None => words!(diagram.language, "analysis-turn", color = color),
    }
}

fn notice(diagram: &Diagram, text: &str) -> Canvas {
    let mut strip = Canvas::strip(diagram.theme, HEIGHT, diagram.theme.colors().frame);
    let text = sheet::fitted(text, SIZE / LETTER as usize);
    write(&mut strip, &text, (SIZE as f32 - sheet::width(&text)) / 2.0, WHITE);
    strip
}

fn name_bar(diagram: &Diagram, color: Color, bar: &NameBar) -> Canvas {
    let colors = diagram.theme.colors();
    let mut strip = Canvas::strip(diagram.theme, HEIGHT, colors.squares[0]);
    let chip = Point(MARGIN as f32 / 2.0 + 2.0, MIDDLE);
    strip.fill(&Shape::disc(chip, 14.0), BLACK, 1.0);
    strip.fill(&Shape::disc(chip, 11.5), if color == Color::White { WHITE } else { CHARCOAL }, 1.0);

    let kinds = Role::ALL.iter().filter(|role| bar.taken.contains(role)).count();
    let most = NAME_CHARS - 3 * kinds;
    let side = || sheet::fitted(&words!(diagram.language, "picture-side", color = color), most);
    let name = sheet::name(&bar.name, most).unwrap_or_else(side);
    let mut left = write(&mut strip, &name, MARGIN as f32 + 6.0, BLACK) + 12.0;
    for role in Role::ALL {
        let count = bar.taken.iter().filter(|&&taken| taken == role).count();
        if count > 0 {
            let tiles = pieces::tiles(
                Piece { color: !color, role },
                diagram.position.variant().army(!color),
            );
            strip.tile(&tiles.small, Point(left + TAKEN_WIDTH / 2.0, MIDDLE), 1.0);
            left += TAKEN_WIDTH;
        }
        if count > 1 {
            left = write(&mut strip, &count.to_string(), left, BLACK) + 4.0;
        }
    }
    if let Some(score) = bar.score.chars().next() {
        let centre = Point(SIZE as f32 - 34.0, MIDDLE);
        strip.fill(&Shape::disc(centre, 25.0), colors.frame, 1.0);
        strip.label(&labels::label(&score.to_string(), 38.0), centre, WHITE);
    }
    strip
}

/// Returns where the text ends.
fn write(strip: &mut Canvas, text: &str, mut left: f32, color: Rgb) -> f32 {
    for letter in text.chars() {
        strip.label(&labels::letter(letter), Point(left + LETTER / 2.0, MIDDLE), color);
        left += LETTER;
    }
    left
}
