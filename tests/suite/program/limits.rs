//! Files that are within their size limits and would still cost far more than their size.

use std::io::{Cursor, Write};

use serde_json::json;

use super::shell::{Shell, codes, text};

/// A shell with a game, and the start of its chat.
fn game() -> (Shell, String) {
    let shell = Shell::new();
    let log = format!("Host: commitment {}", text(&shell.commit("")["commitment"]));
    (shell, log)
}

#[test]
fn a_log_has_at_most_500_000_lines_however_they_end() {
    let (shell, start) = game();
    for end in ["\n", "\r", "\r\n"] {
        let log = format!("{start}{}Ana: nonce plum{end}", end.repeat(499_999));
        shell.write("log", format!("{log}x"));
        shell.refuses("nonce g.json --chat log", "500,000 lines");
        if end == "\r\n" {
            shell.write("log", log);
            assert_eq!(shell.ok("nonce g.json --chat log")["accepted"][0]["nonce"], "plum");
        }
    }
    for messages in [json!([{"text": "\n".repeat(500_000)}]), json!(vec![json!({}); 500_000])] {
        shell.write("log", json!({"messages": messages}).to_string());
        shell.refuses("nonce g.json --chat log", "500,000 lines");
    }
}

#[test]
fn a_flood_in_a_log_hides_no_entry() {
    let (shell, start) = game();
    let flood: String = (0..2500).map(|line| format!("1. {}{line}\n", "a ".repeat(150))).collect();
    shell.write("log", format!("{start}\n#接龙\n{flood}2. Ana plum"));
    let reply = shell.ok("nonce g.json --chat log");
    assert_eq!(reply["accepted"][0]["nonce"], "plum");
    assert_eq!(codes(&reply["left_out"])[1999..], ["unusable", "unlisted"]);
}

#[test]
fn too_many_tokens_are_refused() {
    let (shell, _) = game();
    shell.write("tokens", format!("{}\n", shell.says("ana: player seal g.json Ana")).repeat(4097));
    shell.refuses("add g.json tokens", "at once");
}

#[test]
fn a_season_counts_scraps_and_reads_the_record_after_them() {
    let (shell, _) = game();
    shell.ok("nonce g.json Ana plum");
    shell.finish("g.json");
    shell.write("season", "{}\n".repeat(5000) + &shell.read("g.json"));
    let season = shell.exits(2, "season season");
    assert_eq!(season["verdicts"]["verified"], 1, "{season}");
    assert!(season.to_string().contains("too short to be records: 4"), "{season}");
}

#[test]
fn json_of_countless_pieces_is_refused_or_set_aside() {
    let (shell, _) = game();
    let zeros = "0,".repeat(600_000);
    let bundle = |field: &str| format!(r#"{{"format":"fairseat-evidence/1","{field}":[{zeros}0]}}"#);
    for (content, cause) in [
        (bundle("claim"), "a claim of 1 MiB"),
        (bundle("tokens"), "a claim of 1 MiB"),
        (bundle("records"), "pieces of JSON"),
        ("[{}]".repeat(200_001), "pieces of JSON"),
    ] {
        let mut evidence = fairseat::dispute::Evidence::new();
        let game = fairseat::Record::read(shell.read("g.json").as_bytes()).unwrap();
        let said = match evidence.read("file", content.as_bytes()) {
            Ok(()) => json!(fairseat::dispute::rule(&game, &evidence, None))["ignored"].to_string(),
            Err(error) => error.to_string(),
        };
        assert!(said.contains(cause), "{said}");
    }
}

/// A workbook of `sheets` sheets, which are all the one part that holds `rows`.
fn workbook(sheets: usize, rows: &str, more: &[(&str, String)]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(r#"<Relationships><Relationship Id="r" Type="{TYPES}/{kind}" Target="{target}"/></Relationships>"#)
    };
    let sheets: String = (1..=sheets).map(|id| format!(r#"<sheet name="S{id}" sheetId="{id}" r:id="r"/>"#)).collect();
    let parts = [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{sheets}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/s.xml")),
        ("xl/worksheets/s.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ];
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts.iter().chain(more) {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_cannot_multiply_itself() {
    let shell = Shell::new();
    let blank = [("xl/sharedStrings.xml", format!("<sst><si><t>{}</t></si></sst>", "-".repeat(1000)))];
    let styles = [("xl/styles.xml", "<xf/>".repeat(300_001))];
    let far_off: String = (1..9000).map(|row| format!(r#"<row><c r="BZS{row}" t="str"><v>-</v></c></row>"#)).collect();
    for (book, cause) in [
        (workbook(1001, "", &[]), "sheets"),
        (workbook(2, "", &[]), "\"S2\" is an earlier sheet"),
        (workbook(1, &"a".repeat(9 << 20), &[]), "a vast cell"),
        (workbook(1, "", &styles), "xl/styles.xml"),
        (workbook(1, &format!("<row>{}</row>", " ".repeat(1 << 20)).repeat(17), &[]), "more than 16 MiB"),
        (workbook(1, &r#"<row><c t="s"><v>0</v></c></row>"#.repeat(17_000), &blank), "more than 16 MiB"),
        (workbook(1, &far_off, &[]), "more than 16 MiB"),
    ] {
        shell.write("book.xlsx", book);
        shell.refuses("history book.xlsx", cause);
    }
}

#[test]
fn a_setup_lists_only_so_many_table_sizes() {
    let shell = Shell::new();
    shell.write("setup.toml", format!("seats = \"{}3\"\n[roles]\na = 2", "3,".repeat(100_000)));
    shell.refuses("commit g.json --seats 2 --setup setup.toml", "write a range");
}

#[cfg(unix)]
#[test]
fn a_files_name_forges_no_line() {
    let (shell, _) = game();
    let name = "a\nFORGED\r\u{1b}[2J\u{2028}.json";
    for content in [shell.read("g.json"), "{\"format\":\"fairseat/1\"}".into(), "1,2\nw,v\nv,w\nw,\n".into()] {
        shell.write(name, content);
        for line in ["season", "audit", "history", "dispute g.json", "dispute", "add g.json", "nonce g.json --chat"] {
            let output = shell.command(line).arg(name).output().unwrap();
            let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!said.contains("\nFORGED") && !said.contains(['\r', '\u{1b}', '\u{2028}']), "{line}: {said}");
        }
    }
}
