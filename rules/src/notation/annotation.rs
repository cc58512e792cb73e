//! The signs that follow a move and only comment on it.

use unicode_normalization::UnicodeNormalization;

use super::clean::symbol;

/// A move without its annotations, and whether `N` was among them: a novelty, or a promotion.
pub(super) fn without_annotations(text: &str) -> (&str, bool) {
    let text = without_signs(text);
    match before_novelty(text) {
        Some(rest) => (without_signs(rest), true),
        None => (text, false),
    }
}

/// Whether a word such as `+-` or `(!)` says nothing about which move is played.
pub(super) fn is_annotation(word: &str) -> bool {
    without_signs(&word.nfkc().collect::<String>()).is_empty()
}

/// Whether a word is `N`, with or without other signs.
pub(crate) fn is_novelty(word: &str) -> bool {
    matches!(word.trim_matches(|c: char| !c.is_alphanumeric()), "N" | "TN")
}

fn without_signs(text: &str) -> &str {
    let is_sign = |c: char| !c.is_alphanumeric() && symbol(c).is_none_or(|c| " (-x".contains(c));
    let text = without_glyph_number(text.trim_end());
    let body = text.trim_end_matches(is_sign);
    let signs = &text[body.len()..];
    // Unless it is part of `+-` or `-/+`, a last dash leaves the move unfinished.
    let is_open = signs.chars().filter_map(symbol).any(|c| c == '-' || c == 'x');
    if is_open && !signs.contains(['+', '=']) { text } else { body }
}

/// PGN writes `±` as `$16`.
fn without_glyph_number(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('$').unwrap_or(text)
}

fn before_novelty(text: &str) -> Option<&str> {
    let rest = text.strip_suffix("TN").or(text.strip_suffix(['N', 'n']))?;
    let is_promotion = rest.trim_end().strip_suffix('=').is_some_and(|square| {
        square.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == ')')
    });
    // "Queen" ends in n too.
    let ends_word = rest.ends_with(|c: char| c.is_alphabetic() && !"QRBNO".contains(c));
    (!is_promotion && !ends_word).then_some(rest)
}
