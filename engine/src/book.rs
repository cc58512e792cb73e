//! The opening book that `chaughts-lab openings` has worked out. It is the engine's opinion.
//!
//! Each line of the file is one position: its layout, the moves that lead to it, and then a
//! column for each of its moves. Another order of moves that leads there finds the same line.

use std::collections::HashMap;
use std::sync::OnceLock;

use chaughts_rules::{Layout, Move, Position, Variant};

use crate::Score;
use crate::search::key;

/// One of the book's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The move.
    pub played: Move,
    /// How good it leaves things for the side that plays it.
    pub score: Score,
    /// Of the engine's games in which it was played: White's wins, the draws, and Black's wins.
    pub results: [u32; 3],
}

type Book = HashMap<u64, Vec<Entry>>;

/// The book's moves in a position, the best first. There are none once the game has left the book.
pub fn moves(position: &Position) -> &'static [Entry] {
    static BOOKS: [OnceLock<Book>; Variant::ALL.len()] =
        [const { OnceLock::new() }; Variant::ALL.len()];
    let variant = position.variant();
    let book = BOOKS[variant as usize].get_or_init(|| read(variant).expect("the book is whole"));
    book.get(&key(position)).map_or(&[], Vec::as_slice)
}

/// How many of a game's first moves lead to the last position of it that the book has, or gives a move to.
pub fn plies_within(start: &Position, line: &[Move]) -> usize {
    let mut position = *start;
    let mut within = 0;
    for (ply, &played) in line.iter().enumerate() {
        let is_listed = moves(&position).iter().any(|entry| entry.played == played);
        position = position.after(played);
        if is_listed || !moves(&position).is_empty() {
            within = ply + 1;
        }
    }
    within
}

fn read(variant: Variant) -> Option<Book> {
    let mut book = Book::new();
    for row in include_str!("../book.tsv").lines() {
        let mut columns = row.split('\t');
        let layout = Layout::named(columns.next()?)?;
        if layout.variant() != variant {
            continue;
        }
        let mut position = layout.start();
        for text in columns.next()?.split_whitespace() {
            position = position.after(position.read_move(text).ok()?.to_move());
        }
        let entries = columns.map(|column| entry(&position, column)).collect::<Option<_>>()?;
        book.insert(key(&position), entries);
    }
    Some(book)
}

fn entry(position: &Position, column: &str) -> Option<Entry> {
    let [text, points, white, drawn, black] = column.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Entry {
        played: position.read_move(text).ok()?.to_move(),
        score: Score(points.parse().ok()?),
        results: [white.parse().ok()?, drawn.parse().ok()?, black.parse().ok()?],
    })
}
