/// The part of a platform that one process listens to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u16,
    /// Inclusive.
    pub last: u16,
    pub total: u16,
}

impl Shards {
    /// For a platform that is not split.
    pub const WHOLE: Shards = Shards::all(1);

    pub const fn all(total: u16) -> Shards {
        Shards { first: 0, last: total.saturating_sub(1), total }
    }

    /// Reads `0-3/8` or `5/8`.
    pub fn read(text: &str) -> Option<Shards> {
        let text = text.to_lowercase().replace("of", "/").replace('–', "-");
        let (range, total) = text.split_once('/')?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
        let shards = Shards { first: first?, last: last?, total: total? };
        (shards.first <= shards.last && shards.last < shards.total).then_some(shards)
    }

    pub fn count(self) -> usize {
        usize::from(self.last - self.first) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_counts_from_zero_and_stays_below_its_total() {
        for text in ["0-3/8", " 0 – 3 / 8", "0-3 Of 8"] {
            assert_eq!(Shards::read(text), Some(Shards { first: 0, last: 3, total: 8 }));
        }
        assert_eq!(Shards::read("5/8").map(Shards::count), Some(1));
        for text in ["", "3", "0-3", "8/8", "3-1/8", "0/0", "-1/2", "0,2/4"] {
            assert_eq!(Shards::read(text), None, "{text}");
        }
    }
}
