//! A game as its players know it, from the bot's answers and boards alone.

use chaughts_rules::{Color, Outcome, Position, Route, Variant};
use loopback_discord::Interaction;

use super::Finding;
use crate::support::is_risky;

pub struct Scoresheet {
    pub number: i64,
    /// The start, then the position after each move.
    pub positions: Vec<Position>,
    pub moves: Vec<String>,
    pub resigned: Option<Color>,
    /// Every `/move` that was sent, with the ply that it was meant for.
    pub attempts: Vec<(usize, Interaction)>,
    /// The channel and thread, on Discord.
    pub places: Vec<u64>,
    /// How many of the moves have been on a board.
    shown: usize,
    last_board: String,
}

impl Scoresheet {
    pub fn new(number: i64, variant: Variant) -> Scoresheet {
        Scoresheet {
            number,
            positions: vec![Position::start(variant)],
            moves: Vec::new(),
            resigned: None,
            attempts: Vec::new(),
            places: Vec::new(),
            shown: 0,
            last_board: String::new(),
        }
    }

    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome(&self.positions[..self.moves.len()])
    }

    /// The moves that the bot plays without asking.
    fn safe_moves(&self) -> Vec<Route> {
        let position = self.position();
        let routes = position.legal_moves().into_iter().map(|played| position.route(played));
        routes.filter(|route| !is_risky(&position, route)).collect()
    }

    pub fn is_hopeless(&self) -> bool {
        self.safe_moves().is_empty()
    }

    /// A random one among those that take the most, so that games end soon.
    pub fn choose(&self, rng: &mut fastrand::Rng) -> String {
        let mut routes = self.safe_moves();
        rng.shuffle(&mut routes);
        self.position()
            .write_move(routes.iter().max_by_key(|route| route.to_move().victims().len()).unwrap())
    }

    pub fn write(&mut self, text: &str) -> Result<(), Finding> {
        let route = self
            .position()
            .read_move(text)
            .map_err(|_| format!("game {}: {text} is not legal", self.number))?;
        self.positions.push(self.position().after(route.to_move()));
        self.moves.push(text.to_owned());
        Ok(())
    }

    /// Takes in the text of the next board, which must go on from the one before.
    pub fn see(&mut self, board: &str) -> Result<(), Finding> {
        if std::mem::replace(&mut self.last_board, board.to_owned()) == board {
            return Ok(());
        }
        for played in board.split(" played ").skip(1) {
            let text = played.split_whitespace().nth(1).unwrap().trim_matches(['`', ',', '.']);
            if self.shown == self.moves.len() {
                self.write(text)?;
            }
            if self.moves[self.shown] != text {
                return Err(self.gap(board));
            }
            self.shown += 1;
        }
        if board.contains(" resigns.") {
            self.resigned = Some(self.position().turn());
            if !self.is_all_shown() {
                return Err(self.gap(board));
            }
        }
        Ok(())
    }

    fn gap(&self, board: &str) -> Finding {
        format!(
            "game {}: the board of ply {} is missing or out of order, and this came: {board}",
            self.number,
            self.shown + 1
        )
    }

    pub fn is_all_shown(&self) -> bool {
        self.shown == self.moves.len()
    }
}

/// The move that the bot has confirmed in answer to an attempt.
pub fn acknowledged(attempt: &Interaction) -> Option<String> {
    let answer = attempt.answer_so_far()?;
    Some(answer.content.split_once("You played `")?.1.split('`').next()?.to_owned())
}
