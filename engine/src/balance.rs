use chaughts_rules::{Color, Layout, Variant};

/// White's score and the share of draws, in percent, in the order of [`Layout::all`].
/// The lab's tests check them against `docs/balance`.
const STUDIED: [(u8, u8); 11] = [
    (54, 79),
    (0, 0),
    (89, 8),
    (4, 3),
    (64, 10),
    (9, 10),
    (54, 18),
    (30, 52),
    (23, 44),
    (85, 5),
    (23, 4),
];

/// The mean length of those games, in moves of both sides.
const MOVES: [u8; 11] = [95, 26, 48, 37, 36, 97, 55, 94, 91, 28, 30];
/// How far White's score may be from 50%, in points of percentage, for each verdict.
const EVEN_WITHIN: u8 = 5;
const SLIGHT_WITHIN: u8 = 15;

/// How a game went when the engine played itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    /// White's share of the points, from 0 to 100, a draw being half a point.
    pub white_percent: u8,
    /// What that comes to.
    pub edge: Edge,
}

/// Which side a game favours, and how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Neither side scores more than 55%.
    Even,
    /// This side scores up to 65%.
    Slightly(Color),
    /// This side scores more than 65%.
    Clearly(Color),
}

/// What the published balance study found for a game, at its larger node budget.
pub const fn favourite(variant: Variant) -> Balance {
    balance(STUDIED[variant as usize].0)
}

/// As [`favourite`], for any layout.
pub fn favourite_in(layout: Layout) -> Balance {
    balance(studied(layout).0)
}

/// How many of the study's games in 100 were drawn.
pub fn draw_percent(layout: Layout) -> u8 {
    studied(layout).1
}

/// How many moves each side made in a game of the study, on average.
pub fn usual_moves(layout: Layout) -> u8 {
    MOVES[Layout::all().take_while(|&other| other != layout).count()]
}

fn studied(layout: Layout) -> (u8, u8) {
    STUDIED[Layout::all().take_while(|&other| other != layout).count()]
}

const fn balance(white_percent: u8) -> Balance {
    let leader = if white_percent > 50 { Color::White } else { Color::Black };
    let edge = match white_percent.abs_diff(50) {
        lead if lead <= EVEN_WITHIN => Edge::Even,
        lead if lead <= SLIGHT_WITHIN => Edge::Slightly(leader),
        _ => Edge::Clearly(leader),
    };
    Balance { white_percent, edge }
}

#[cfg(test)]
mod tests {
    use chaughts_rules::{Color, Variant};

    use super::{Edge, favourite};

    #[test]
    fn the_edge_goes_to_the_side_that_scores() {
        assert_eq!(favourite(Variant::Chaughts).edge, Edge::Even);
        assert_eq!(favourite(Variant::VsCheckers).edge, Edge::Clearly(Color::Black));
        assert_eq!(favourite(Variant::VsCheckers24).edge, Edge::Clearly(Color::White));
    }
}
