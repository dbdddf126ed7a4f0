//! Input that is wrong, huge or hostile.

use super::shell::{Shell, encodings, text};

#[test]
fn input_past_the_limits_is_malformed() {
    let shell = Shell::new();
    let deep = format!(r#"{{"terms": {{"setup": {{"deck": [{}"#, r#"{"from": [["#.repeat(20_000));
    let wide = format!(r#"{{"terms": {{"notes": [{}"x"]}}}}"#, r#""x","#.repeat(3_000_000));
    for (content, cause) in [
        (deep, "recursion"),
        (wide, "131,072"),
        (format!("{{{}", " ".repeat(17 << 20)), "16 MiB"),
        (String::new(), "empty"),
    ] {
        shell.write("big.json", content);
        let audit = shell.exits(2, "audit big.json");
        assert_eq!(audit["verdict"], "malformed");
        assert!(text(&audit["findings"][0]["message"]).contains(cause), "{audit}");
    }
    #[cfg(unix)]
    {
        assert_eq!(shell.exits(2, "audit /dev/zero")["verdict"], "malformed");
        shell.refuses("commit g.json --seats 2 --setup /dev/zero", "limit of 1 MiB");
        shell.refuses("commit g.json --players /dev/zero --roles a,b", "limit of 1 MiB");
    }
}

#[test]
fn an_error_names_its_place() {
    let shell = Shell::new();
    shell.commit("");
    shell.write("bad.json", shell.read("g.json").replace("\"Bo\"", "\"Bo \""));
    assert!(text(&shell.exits(2, "audit bad.json")["findings"][0]["message"]).contains("terms.seats[1].name"));
    shell.refuses("audit missing.json", "missing.json");
    shell.refuses("audit g.json --commitment abc", "64 hex digits");
    shell.refuses("nonce g.json 9 plum", "4 seats");
    shell.refuses("nonce g.json 1 '?!'", "nothing is left");
    shell.refuses("frobnicate", "frobnicate");
}

#[test]
fn no_text_reaches_the_terminal_as_an_escape() {
    let shell = Shell::new();
    let commitment = shell.commit("")["commitment"].clone();
    shell.write("key.json", r#"{"\u001b[2J\u009b\u202e": 1}"#);
    shell.write(
        "log.txt",
        format!("[21:00] <Host> {}\n[21:01] <\u{1b}[31mEve> nonce \u{1b}]0;x\u{7}", text(&commitment)),
    );
    shell.write("setup.toml", "title = \"\\u001b[2J\"\n\"\\u001b[1m\" = 1");
    for line in [
        "audit key.json",
        "nonce g.json --chat log.txt",
        "setup check setup.toml",
        "audit \u{1b}[2J",
        "--\u{1b}[2J",
        "card g.json \u{9b}2J",
    ] {
        for flag in ["", "--json"] {
            let output = shell.output(&format!("{line} {flag}"));
            let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!all.is_empty() && !all.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']), "{line}: {all:?}");
        }
    }
}

#[test]
fn names_come_from_a_file_in_any_encoding() {
    let shell = Shell::new();
    for (index, bytes) in encodings("名单：\n1、Ana \n2、小鱼\n\n3、Bo  Li\n").into_iter().enumerate() {
        shell.write("names.txt", bytes);
        let message = shell.says(&format!("commit g{index}.json --players names.txt --roles a，b，c --table t{index}"));
        assert!(message.contains("Seats: 1 (Ana), 2 (小鱼), 3 (Bo Li)\n"), "{message}");
    }
}

fn encoding_warning(reply: &serde_json::Value) -> &str {
    let warnings = reply["warnings"].as_array().into_iter().flatten().map(text);
    warnings.into_iter().find(|warning| warning.contains("--encoding")).unwrap_or_else(|| panic!("no warning: {reply}"))
}

#[test]
fn a_guess_at_an_encoding_is_never_silent_and_can_be_overridden() {
    let shell = Shell::new();
    shell.write("names.txt", encoding_rs::WINDOWS_1251.encode("Анна\nИван\n").0);
    let guessed = shell.ok("commit a.json --players names.txt --roles a,b --table a");
    assert!(encoding_warning(&guessed).contains("names.txt is not Unicode, and was read as GBK"));
    let refused = shell.exits(2, "commit b.json --players names.txt --roles a,b,c --table b");
    assert!(refused["error"].is_object() && encoding_warning(&refused).contains("GBK"));
    let stderr = shell.output("commit b.json --players names.txt --roles a,b,c --table b").stderr;
    assert!(String::from_utf8(stderr).unwrap().contains("warning: names.txt is not Unicode"));

    let chosen = shell.ok("commit c.json --players names.txt --roles a,b --table c --encoding cp1251");
    assert!(text(&chosen["message"]).contains("1 (Анна), 2 (Иван)"), "{chosen}");
    assert!(encoding_warning(&chosen).contains("windows-1251"));
    // The flag does not spoil the record, which is UTF-8.
    assert!(shell.exits(3, "audit c.json --encoding cp1251")["warnings"].is_null());

    shell.refuses("commit d.json --players names.txt --roles a,b --encoding utf-8", "not UTF-8 text");
    shell.refuses("commit d.json --players names.txt --roles a,b --encoding runes", "no encoding called");
}

#[test]
fn short_lists_in_gbk_read_as_gbk() {
    let shell = Shell::new();
    for (index, name) in ["鱼", "鱼A", "K哥", "王喆", "闫婷婷"].into_iter().enumerate() {
        shell.write("names.txt", encoding_rs::GBK.encode(&format!("Ana\r\n{name}\r\n")).0);
        let message = shell.says(&format!("commit g{index}.json --players names.txt --roles a,b --table t{index}"));
        assert!(message.contains(&format!("2 ({name})")), "{message}");
    }
}

#[test]
fn every_command_reads_a_record_alike() {
    let shell = Shell::new();
    shell.ok("commit g.json --players Ana,毛 --roles a,b --note see```this");
    for step in ["nonce g.json 1 plum", "deal g.json", "reveal g.json"] {
        shell.ok(step);
    }
    let record = shell.read("g.json");
    let line = serde_json::from_str::<serde_json::Value>(&record).unwrap().to_string();
    let fenced = format!("Ours\n```json\n{record}```\nThanks");
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    assert!(String::from_utf8(gbk(&record)).is_ok(), "the bytes are UTF-8 as well");
    let ruling = shell.exits(3, "dispute g.json");
    for (bytes, is_gbk) in [
        (fenced.clone().into_bytes(), false),
        (gbk(&record), true),
        (gbk(&line), true),
        (gbk(&fenced), true),
        (gbk(&format!("记录：{fenced}")), true),
    ] {
        shell.write("saved", bytes);
        let audit = shell.ok("audit saved");
        assert_eq!(audit["seats"][1]["name"], "毛");
        let season = shell.ok("season saved");
        assert_eq!(season["verdicts"]["verified"], 1);
        let history = shell.ok("history saved");
        assert_eq!(history["games"], 1);
        let dispute = shell.exits(3, "dispute saved saved");
        assert_eq!(dispute["summary"], ruling["summary"]);
        assert_eq!(dispute["ignored"], ruling["ignored"]);
        for reply in [audit, season, history, dispute] {
            assert_eq!(reply["warnings"].to_string().contains("read as GBK"), is_gbk, "{reply}");
        }
    }
}

#[test]
fn names_that_could_be_confused_are_refused_before_a_store_is_made() {
    let shell = Shell::new();
    for pair in ["Ana,ana", "Ana,Аna", "Ian,lan", "Ana,Ａｎａ", "Bo,Bo\u{200D}"] {
        shell.refuses(&format!("commit g.json --players {pair} --roles a,b"), "rename one of them");
    }
    shell.refuses("commit g.json --players 2,Bo --roles a,b", "another seat's number");
    assert!(!shell.path("host").exists());
}
