//! What a search remembers of the chains that it has met.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::chain::Chain;
use crate::{Bitboard, Move, Role};

/// Different orders of jumps reach the same chain, and visiting it once both lists each move once
/// and keeps the search small.
#[derive(Default)]
pub(crate) struct Visited {
    /// Nearly every search fits here and so never allocates.
    few: ArrayVec<(Key, Bitboard), 32>,
    many: FxHashMap<Key, Bitboard>,
}

/// Chains that differ only in where they stand share an entry, which keeps the table in the cache.
type Key = (Bitboard, u8);

fn key(chain: &Chain) -> Key {
    let Move { from, becomes, victims, .. } = chain.so_far;
    (victims, from.index() as u8 * 2 + u8::from(becomes == Role::Man))
}

impl Visited {
    /// Notes a chain, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, chain: &Chain) -> bool {
        let ends = self.ends(key(chain));
        let is_new = !ends.contains(chain.so_far.to);
        *ends |= chain.so_far.to;
        is_new
    }

    pub(crate) fn contains(&self, chain: &Chain) -> bool {
        let key = key(chain);
        let among_few = || self.few.iter().find(|(known, _)| *known == key).map(|(_, ends)| ends);
        self.many.get(&key).or_else(among_few).is_some_and(|ends| ends.contains(chain.so_far.to))
    }

    #[inline]
    fn ends(&mut self, key: Key) -> &mut Bitboard {
        if !self.few.is_full() {
            let index = self.few.iter().position(|&(known, _)| known == key).unwrap_or_else(|| {
                self.few.push((key, Bitboard::EMPTY));
                self.few.len() - 1
            });
            return &mut self.few[index].1;
        }
        if self.many.is_empty() {
            self.many.reserve(256);
            self.many.extend(self.few.iter().copied());
        }
        self.many.entry(key).or_default()
    }
}
