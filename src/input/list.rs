//! A list of names as people type or paste it.

use unicode_normalization::UnicodeNormalization;

use crate::base::error::{Result, ensure, problems};
use crate::base::text::clean;
use crate::base::text::names::fold;

problems! {
    enum Problem<'a> {
        Input: ListItemUnnumbered { name: &'a str },
        Input: ListItemMisnumbered { name: &'a str, number: usize, place: usize },
    }
}

const SEPARATORS: [char; 6] = [',', '，', '、', ';', '；', '\t'];

/// The number and the rest of `1. Ana`, `2) Bo`, `3、小鱼`, `4号 Dee`, `#5 Eve` or `⑥ Fay`.
pub(crate) fn numbered(item: &str) -> Option<(usize, &str)> {
    let item = item.trim_start_matches(['#', '(', '（', ' ']);
    let (digits, rest) = item.split_at(item.find(|c: char| !c.is_numeric())?);
    let name = rest.trim_start_matches([
        '.', '．', '。', ')', '）', '、', ',', '，', ';', ':', '：', '-', '号', ' ', '\t', '\u{FE0F}', '\u{20E3}',
    ]);
    let marked = name.len() < rest.len() || digits.starts_with(|c| ('①'..='⑳').contains(&c));
    Some((digits.nfkc().collect::<String>().parse().ok()?, name)).filter(|_| marked && !name.is_empty())
}

fn unwrapped(item: &str) -> String {
    let item = clean(item);
    let item = ["- ", "* ", "• ", "@"].iter().fold(item.as_str(), |item, mark| item.strip_prefix(mark).unwrap_or(item));
    let unquoted =
        [('"', '"'), ('“', '”')].iter().find_map(|&(open, close)| item.strip_prefix(open)?.strip_suffix(close));
    unquoted.unwrap_or(item).trim().to_owned()
}

fn pieces(line: &str) -> impl Iterator<Item = String> {
    line.split(SEPARATORS).map(unwrapped).filter(|name| !name.is_empty())
}

/// The names below a heading such as "name", when the list is a column of a spreadsheet.
fn column(lines: &[&str]) -> Option<Vec<String>> {
    const HEADINGS: [&str; 8] = ["name", "names", "player", "players", "姓名", "玩家", "名单", "昵称"];
    let cells = |line: &str| line.split([',', ';', '\t']).map(unwrapped).collect::<Vec<String>>();
    let heading = |line: &str| cells(line).iter().position(|cell| HEADINGS.contains(&fold(cell).as_str()));
    let (row, column) = lines.iter().take(4).enumerate().find_map(|(row, line)| Some((row, heading(line)?)))?;
    let names =
        lines[row + 1..].iter().filter_map(|line| cells(line).into_iter().nth(column)).filter(|name| !name.is_empty());
    let unnumbered =
        |name: String| numbered(&name).filter(|_| column == 0).map_or(name.clone(), |(_, name)| name.to_owned());
    Some(names.map(unnumbered).collect::<Vec<String>>()).filter(|names| names.len() >= 2)
}

/// Splits names at commas or line ends, and drops their numbering, bullets and a title above them.
pub(crate) fn split(text: &str) -> Result<Vec<String>> {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| pieces(line).next().is_some()).collect();
    // A sign-up list ends in a number that is waiting for its name.
    let is_empty_slot = |line: &&&str| {
        !line.trim_end().ends_with(char::is_numeric)
            && numbered(&format!("{} x", line.trim())).is_some_and(|(_, rest)| rest == "x")
    };
    let lines = &lines[..lines.len() - lines.iter().rev().take_while(is_empty_slot).count()];
    if let Some(names) = column(lines) {
        return Ok(names);
    }
    let is_title = |line: &&&str| fold(line).ends_with(':') || line.starts_with("# ");
    let lines = &lines[lines.iter().take_while(is_title).count()..];
    // Whole lines come first, because "1、Ana" has a separator in its numbering.
    let by_line: Vec<String> =
        lines.iter().map(|line| clean(line)).skip_while(|line| numbered(line).is_none()).collect();
    let one_each = |line: &String| numbered(line).is_some_and(|(_, name)| pieces(name).count() == 1);
    let starts_at_one = by_line.first().and_then(|line| numbered(line)).is_some_and(|(number, _)| number == 1);
    let items: Vec<String> = match starts_at_one && by_line.len() >= 2 && by_line.iter().all(one_each) {
        true => by_line,
        false => lines.iter().flat_map(|line| pieces(line)).collect(),
    };
    let marked: Vec<(usize, &str)> = items.iter().filter_map(|item| numbered(item)).collect();
    if let Some(name) = items.iter().find(|item| numbered(item).is_none()) {
        // One "50 Cent" is a name. Most of a list being numbered is a list with a slip in it.
        ensure!(2 * marked.len() <= items.len(), Problem::ListItemUnnumbered { name });
        return Ok(items);
    }
    for (place, &(number, name)) in (1..).zip(&marked) {
        ensure!(number == place, Problem::ListItemMisnumbered { name, number, place });
    }
    Ok(marked.into_iter().flat_map(|(_, name)| pieces(name)).collect())
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn lists_as_people_write_them_give_the_same_names() {
        for typed in [
            "Ana,Bo Li,小鱼🐟",
            " Ana ，Bo  Li、小鱼🐟、",
            "Players:\r\n\r\n- Ana\r\n- Bo\u{A0}Li\r\n- \u{200E}小鱼🐟\r\n",
            "#接龙\n周五的局\n1. Ana\n2) Bo Li\n3、小鱼🐟\n4、\n5. ",
            "1 Ana, 2 Bo Li, 3 小鱼🐟",
            "seat,name\n1,Ana\n2,\"Bo Li\"\n3,小鱼🐟\n,\n",
            "①Ana\r②Bo Li\r３号 小鱼🐟",
            "sep=;\nFriday club\n\"Name\";paid;\nAna;yes;\nBo Li;no;\n小鱼🐟;yes;",
            "@Ana\t@Bo Li\t@小鱼🐟",
        ] {
            assert_eq!(split(typed).unwrap(), ["Ana", "Bo Li", "小鱼🐟"], "{typed}");
        }
        assert_eq!(split("50 Cent,Bo,7").unwrap(), ["50 Cent", "Bo", "7"]);
    }

    #[test]
    fn a_slip_in_the_numbering_is_not_repaired() {
        assert!(split("1. Ana\n3. Bo").unwrap_err().to_string().contains("numbered 3"));
        assert!(split("1. Ana\nBo\n3. Cy").unwrap_err().to_string().contains("\"Bo\" has no number"));
    }
}
