//! What is played in a position: by the opening book, and by the reader's club.

use chaughts_engine::book::{self, Entry};
use chaughts_rules::{Move, Position};

use super::sql;
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, GameId};

/// Neither the book nor the club's games are followed any further.
const LAST_MOVE: u32 = 20;
const GAMES_LINKED: usize = 3;

pub struct Openings {
    pub position: Position,
    /// The best first.
    pub book: &'static [Entry],
    /// The most played first.
    pub club: Vec<ClubMove>,
}

pub struct ClubMove {
    pub played: Move,
    /// White's wins, the draws, and Black's wins.
    pub results: [u32; 3],
    /// The newest few.
    pub games: Vec<GameId>,
}

impl Openings {
    pub fn written(&self, played: Move) -> String {
        self.position.write_move(&self.position.route(played))
    }
}

pub fn is_in_reach(position: &Position) -> bool {
    position.move_number() <= LAST_MOVE
}

/// It counts the finished games of those channels that the caller may view.
pub async fn openings(tx: &mut Tx, caller: &Caller, position: Position) -> Answer<Openings> {
    let mut club: Vec<ClubMove> = Vec::new();
    for row in sql::explored(tx, caller.place.club, &position).await? {
        if !caller.may_view(tx, row.channel).await? {
            continue;
        }
        let played = position.read_move(&row.text).map_err(|_| store::MISSING)?.to_move();
        let index = club.iter().position(|known| known.played == played).unwrap_or(club.len());
        if index == club.len() {
            club.push(ClubMove { played, results: [0; 3], games: Vec::new() });
        }
        let known = &mut club[index];
        for (sum, more) in known.results.iter_mut().zip([row.white_wins, row.draws, row.black_wins])
        {
            *sum += more.unsigned_abs();
        }
        known.games.extend(row.games);
        known.games.sort_by_key(|game| -game.0);
        known.games.truncate(GAMES_LINKED);
    }
    club.sort_by_key(|known| std::cmp::Reverse(known.results.iter().sum::<u32>()));
    Ok(Openings { position, book: book::moves(&position), club })
}
