//! All play all, by the circle method.

/// How many rounds it takes for each of `n` players to meet every other.
pub fn round_robin_rounds(n: usize) -> usize {
    if n < 2 { 0 } else { n.next_multiple_of(2) - 1 }
}

/// The pairings of a round, counted from 0, with any bye last. Past the last round there are none.
pub fn round_robin(n: usize, round: usize) -> Vec<(usize, Option<usize>)> {
    let seats = round_robin_rounds(n);
    if round >= seats {
        return Vec::new();
    }
    let across = |step| ((round + step) % seats, Some((round + seats - step) % seats));
    // The player at the head of the circle meets the one who stays outside it, if there is one.
    let head = (round, (seats < n).then_some(seats));
    (1..=seats / 2).map(across).chain([head]).collect()
}
