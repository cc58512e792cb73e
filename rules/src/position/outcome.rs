use crate::{Army, Bitboard, Color, Position, Role};

/// The half-move count at which a game is drawn.
const QUIET_LIMIT: u32 = 100;

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Won(Color, Win),
    /// Neither side won.
    Drawn(Draw),
}

/// Why a side won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    /// The loser is in check and has no legal move.
    Checkmate,
    /// The loser is not in check but has no legal move.
    Stalemate,
    /// The loser's king was taken.
    KingTaken,
    /// The loser's last draughtsman was taken.
    AllTaken,
}

/// Why a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// The position stands for the third time.
    Repetition,
    /// The half-move count reached 100.
    NoProgress,
    /// In Chaughts, only the kings are left, with at most one rook or bishop.
    BareKings,
}

impl Position {
    /// How the game has ended, if it has, given the positions that came before this one.
    ///
    /// Only the last [`halfmoves`](Position::halfmoves) of them matter.
    ///
    /// ```
    /// use chaughts_rules::{Color, Outcome, Position, Variant, Win};
    ///
    /// let before = Position::from_fen(Variant::VsCheckers, "8/8/8/8/3k4/2D5/8/8 w")?;
    /// let after = before.after(before.read_move("c3xe5")?.to_move());
    /// assert_eq!(after.outcome(&[before]), Some(Outcome::Won(Color::White, Win::KingTaken)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self, earlier: &[Position]) -> Option<Outcome> {
        if self.is_dead() {
            return Some(Outcome::Drawn(Draw::BareKings));
        }
        self.final_outcome(earlier)
    }

    /// Whether no series of moves can win: in Chaughts, kings with at most one rook or bishop.
    pub fn is_dead(&self) -> bool {
        let others = self.board.occupied() - self.board.role(Role::King);
        let is_one_at_most = others.0 & others.0.wrapping_sub(1) == 0;
        self.army() == Army::Chaughts
            && is_one_at_most
            && (others - self.board.role(Role::Rook) - self.board.role(Role::Bishop)).is_empty()
    }

    /// Whether this side wins if the other runs out of time. A bare Chaughts king does not.
    pub fn can_win_on_time(&self, color: Color) -> bool {
        self.army() != Army::Chaughts || (self.board.side(color).len() > 1 && !self.is_dead())
    }

    /// The outcome that no record may play past. Records may go on with a lone rook or bishop.
    pub fn final_outcome(&self, earlier: &[Position]) -> Option<Outcome> {
        if !self.has_move(Bitboard::ALL) {
            return Some(Outcome::Won(!self.turn, self.how_lost()));
        }
        let draw = if self.is_dead() && self.board.occupied().len() == 2 {
            Draw::BareKings
        } else if self.halfmoves >= QUIET_LIMIT {
            Draw::NoProgress
        } else if earlier.iter().filter(|position| position.repeats(self)).count() >= 2 {
            Draw::Repetition
        } else {
            return None;
        };
        Some(Outcome::Drawn(draw))
    }

    fn how_lost(&self) -> Win {
        match (self.is_defeated(self.turn), self.army().is_draughts()) {
            (true, true) => Win::AllTaken,
            (true, false) => Win::KingTaken,
            _ if self.is_check() => Win::Checkmate,
            _ => Win::Stalemate,
        }
    }
}
