/// A lead of this many points multiplies the odds of winning by e.
pub const POINTS_PER_LOGIT: f32 = 200.0;

/// The score of having won. Each half-move that a win is away takes one point off.
pub(crate) const WIN: i32 = 30_000;
/// No evaluation goes beyond this, and every forced result does.
pub(crate) const MAX_EVALUATION: i32 = 20_000;

/// The half-move count at which a game is drawn.
pub(crate) const QUIET_LIMIT: u32 = 100;

pub(crate) const fn is_decisive(points: i32) -> bool {
    points.abs() > MAX_EVALUATION
}

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// 0 is level, and 200 expects to score about 73%.
    pub const fn points(self) -> i32 {
        self.0
    }

    /// From -1 to 1. It is half as steep as the engine's own odds, because people let more leads slip.
    pub fn advantage(self) -> f32 {
        (self.0 as f32 / (4.0 * POINTS_PER_LOGIT)).tanh()
    }

    /// In how many half-moves the side to move wins, if the search found a forced win.
    pub fn wins_in(self) -> Option<u32> {
        (self.0 > MAX_EVALUATION).then(|| WIN.abs_diff(self.0))
    }

    /// In how many half-moves the side to move loses, if the search found that it must.
    pub fn loses_in(self) -> Option<u32> {
        Score(-self.0).wins_in()
    }
}
