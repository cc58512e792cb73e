//! What players may type in a move, from each language's `letters.ftl`.

use std::sync::OnceLock;

use chaughts_rules::{Letters, Role, Wing};

use crate::embedded::LOCALES;
use crate::{Key, Language, key};

const PIECES: [(Role, Key); 8] = [
    (Role::King, key!("letters-king")),
    (Role::Queen, key!("letters-queen")),
    (Role::Rook, key!("letters-rook")),
    (Role::Bishop, key!("letters-bishop")),
    (Role::Knight, key!("letters-knight")),
    (Role::Pawn, key!("letters-pawn")),
    (Role::Man, key!("letters-man")),
    (Role::Crowned, key!("letters-crowned")),
];

const FILES: [(char, Key); 8] = [
    ('a', key!("letters-file-a")),
    ('b', key!("letters-file-b")),
    ('c', key!("letters-file-c")),
    ('d', key!("letters-file-d")),
    ('e', key!("letters-file-e")),
    ('f', key!("letters-file-f")),
    ('g', key!("letters-file-g")),
    ('h', key!("letters-file-h")),
];

impl Language {
    /// Its names for pieces, files and castling, in which typed moves are read beside English.
    pub fn letters(self) -> &'static Letters {
        // The last is for the pseudo-language.
        static LETTERS: [OnceLock<Letters>; LOCALES.len() + 1] = [const { OnceLock::new() }; _];
        LETTERS[self.0].get_or_init(|| self.read_letters())
    }

    fn read_letters(self) -> Letters {
        let mut letters = Letters::default()
            .castling(Some(Wing::King), self.list(key!("letters-castle-short")))
            .castling(Some(Wing::Queen), self.list(key!("letters-castle-long")))
            .castling(None, self.list(key!("letters-castle")))
            .takes(self.list(key!("letters-takes")))
            .conditions(self.list(key!("letters-conditions")))
            .fillers(self.list(key!("letters-fillers")));
        for (role, key) in PIECES {
            letters = letters.piece(role, self.list(key));
        }
        for (file, key) in FILES {
            letters = letters.file(file, self.list(key));
        }
        letters
    }
}
