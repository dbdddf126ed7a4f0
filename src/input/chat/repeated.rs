//! The names, nonces, notes and reasons that a host's posts repeat. They are never the host's own word, even when one
//! is a token or a digest.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

/// The stretch of a line of `locales/*/post.ftl` that holds such text. That text may have any quote or bracket in it,
/// so a stretch runs to the end of its line, or to the last label of a receipt.
static STRETCH: LazyLock<Regex> = LazyLock::new(|| {
    // An IRC log has the sender before every line.
    let start = r"(?:^[*_`~]*|> |\t)";
    let seats = "Seats|Seats with a key send a token instead|Entries|Silent|Now open your seals|The roles were\
        |座位|持钥座位请改发令牌|已提交|未提交|请以下座位开封|本局身份";
    let words = "Roles|Note|This game is void|Your role|板子|备注|本局作废|你的身份";
    let stretches = [
        format!("{start}(?:(?:{seats})(?:: |：)[0-9]|(?:{words})(?:: |：)|You see \\(|你看到（).*"),
        "Seat [0-9]+ (?:.*gave .*Receipt:|.*(?:opened its seal|has checked its card)\\.)".to_owned(),
        "座位 [0-9]+ (?:.*提交了 .*回执：|.*(?:已开封|已核对身份卡)。)".to_owned(),
        "For seat [0-9]+ .*only\\.|仅限座位 [0-9]+ .*查看。".to_owned(),
    ];
    Regex::new(&stretches.join("|")).expect("the pattern is sound")
});

/// `line` without what it repeats.
pub(crate) fn own_words(line: &str) -> Cow<'_, str> {
    STRETCH.replace(line, " ")
}

/// Whether `line` starts as one of those lines does, so that a colon in it follows no sender's name.
pub(super) fn starts(line: &str) -> bool {
    STRETCH.find(line).is_some_and(|stretch| stretch.start() == 0)
}
