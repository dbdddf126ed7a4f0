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
    shell.write("names.txt", b"Ren\xe9e\nAndr\xe9s\n");
    shell.refuses("commit g.json --players names.txt --roles a,b", "save the file as UTF-8");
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
