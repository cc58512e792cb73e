//! A message's name, checked at build time.

use crate::embedded::ENGLISH;

/// The name of an English message. It is never stored, so it may change in any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub(crate) &'static str);

/// A [`Key`]. The build fails unless English has that message, with exactly these arguments.
///
/// ```compile_fail
/// chaughts_language::key!("pace-days", weeks);
/// ```
#[macro_export]
macro_rules! key {
    ($key:literal $(, $name:ident)*) => {{
        const KEY: $crate::Key = $crate::Key::checked($key, &[$(stringify!($name)),*])
            .expect(concat!("locales/en has no ", $key, " that takes (", stringify!($($name),*), ")"));
        KEY
    }};
}

impl Key {
    #[doc(hidden)]
    pub const fn checked(key: &'static str, given: &[&str]) -> Option<Key> {
        let (mut low, mut high) = (0, ENGLISH.len());
        while low < high {
            let middle = low.midpoint(high);
            match compare(key, ENGLISH[middle].0) {
                ..0 => high = middle,
                1.. => low = middle + 1,
                0 if are_the_same(ENGLISH[middle].1, given) => return Some(Key(key)),
                0 => return None,
            }
        }
        None
    }
}

const fn are_the_same(wanted: &[&str], given: &[&str]) -> bool {
    let mut pair = 0;
    let mut matches = 0;
    while pair < wanted.len() * given.len() {
        if compare(wanted[pair / given.len()], given[pair % given.len()]) == 0 {
            matches += 1;
        }
        pair += 1;
    }
    matches == wanted.len() && matches == given.len()
}

/// `str::cmp` cannot run at build time.
const fn compare(one: &str, other: &str) -> isize {
    let one = one.as_bytes();
    let other = other.as_bytes();
    let mut at = 0;
    while at < one.len() && at < other.len() {
        if one[at] != other[at] {
            return one[at] as isize - other[at] as isize;
        }
        at += 1;
    }
    one.len() as isize - other.len() as isize
}
