//! The one way that typed text is tidied (spec/protocol.md, "Tidying a typed nonce").

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::{is_forbidden, is_joiner};

pub(crate) fn is_invisible(c: char) -> bool {
    !c.is_whitespace() && (is_forbidden(c) || is_joiner(c))
}

// ASCII symbols count too: chat apps use ` ~ | > as markup, and drop them when text is copied.
pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_ascii_punctuation() || c.general_category_group() == GeneralCategoryGroup::Punctuation
}

fn join_words(text: &str, gap: fn(char) -> bool) -> String {
    text.split(gap).filter(|word| !word.is_empty()).collect::<Vec<&str>>().join(" ")
}

/// Makes one spelling of a nonce, so that a moderator has no spellings to choose among.
pub(crate) fn tidy(typed: &str) -> String {
    let lower = typed.nfkc().collect::<String>().to_lowercase();
    // Dropping a character can bring a letter and its accent together, hence the second pass.
    let visible: String = lower.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
    join_words(&visible, is_gap)
}

/// Drops what nobody can see from a name or note, and keeps its case and punctuation.
///
/// Control characters stay, so that the text is refused rather than quietly changed into something else.
pub(crate) fn clean(typed: &str) -> String {
    let kept = |&c: &char| c.is_whitespace() || c.is_control() || !is_forbidden(c);
    join_words(&typed.chars().filter(kept).nfc().collect::<String>(), char::is_whitespace)
}
