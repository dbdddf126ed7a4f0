//! Lists, records and tokens as they come back from a chat, a forum or a screenshot.

use super::shell::{Shell, text};

fn finished() -> Shell {
    let shell = Shell::new();
    shell.commit("");
    shell.ok("nonce g.json Ana plum");
    shell.finish("g.json");
    shell
}

#[test]
fn a_sign_up_seats_its_players_and_names_every_other_line() {
    let shell = Shell::new();
    shell.write("list", "19:30开始\n1. 小鱼\n2. \"Smith, Ana\"\n\n满12人开局\n");
    let reply = shell.ok("commit g.json --players list --roles wolf,villager");
    assert!(text(&reply["message"]).contains("Seats: 1 (小鱼), 2 (Smith, Ana)\n"), "{reply}");
    let left_out = |line: u8, text: &str| format!("line {line} of the list was not taken as a player: {text}");
    assert_eq!(reply["warnings"].as_array().unwrap()[..2], [left_out(1, "19:30开始"), left_out(5, "满12人开局")]);
}

#[test]
fn every_command_finds_a_record_in_tags_or_among_chat_lines() {
    let shell = finished();
    let commands = ["audit FILE", "status FILE", "export FILE", "draws FILE", "season FILE", "history FILE"];
    let run = |command: &str| {
        let output = shell.output(&command.replace("FILE", "saved"));
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    shell.copy("g.json", "saved");
    let expected = commands.map(run);
    let indented = shell.read("g.json");
    let one_line = serde_json::from_str::<serde_json::Value>(&indented).unwrap().to_string();
    for record in [indented.trim(), &one_line] {
        for post in [
            "[code]RECORD[/code]",
            "[spoiler]RECORD[/spoiler]",
            "[SPOILER=\"Game 1\"]\nRECORD\n[/SPOILER]",
            "[21:00] Ana: gg\n[21:01] Host: RECORD\n[21:02] Bo: thanks",
            "<Ana> gg\n<Host> here it is RECORD enjoy\n<Bo> thanks",
            "法官：RECORD\n小鱼：收到",
        ] {
            shell.write("saved", post.replace("RECORD", record));
            for (command, expected) in commands.iter().zip(&expected) {
                assert_eq!(&run(command), expected, "{command}: {post}");
            }
        }
        // Lines round a record that starts its own may be damaged JSON Lines, so a season reports them.
        shell.write("saved", format!("Host 21:01\n{record}\nBo 21:02\nthanks"));
        assert_eq!(run("audit FILE"), expected[0]);
        assert!(run("season FILE").1.contains("1 verified, 3 malformed"));
    }
}

#[test]
fn a_name_that_starts_as_a_record_does_hides_no_record() {
    let shell = finished();
    let names = r#"Seats: 1 ({"format":"fairseat/1"}), 2 ({"format":"fairseat/1","terms":[)"#;
    shell.write("saved", format!("{names}\nHost: {}", shell.read("g.json")));
    assert_eq!(shell.ok("audit saved"), shell.ok("audit g.json"));
}

#[test]
fn chunks_fit_the_size_asked_for_and_join_again() {
    let shell = finished();
    for size in [100, 350, 351] {
        let chunks = shell.says(&format!("export g.json --chunk-size {size}"));
        let longest = chunks.lines().map(str::len).max().unwrap();
        assert!((size - 1..=size).contains(&longest), "{longest} for {size}");
        shell.write("log", chunks.lines().rev().map(|chunk| format!("21:00 <@host> {chunk}\n")).collect::<String>());
        assert_eq!(shell.ok("audit log"), shell.ok("audit g.json"));
    }
    assert_eq!(shell.ok("export g.json --chunk-size 5000"), shell.ok("export g.json"));
    shell.refuses("export g.json --chunk-size 38", "too small");
    shell.refuses("export g.json --chunk-size 350 --format bbcode", "--format");
}

#[test]
fn a_token_from_a_screenshot_is_added() {
    let shell = Shell::new();
    shell.commit("");
    let seal = shell.says("ana: player seal g.json 1");
    let (prefix, body) = seal.split_at("fsentry1".len());
    let misread = shell.ok(&format!("add g.json {prefix}{} lol", body.replace('0', "O").replace('1', "l")));
    assert_eq!(misread["message"], shell.ok(&format!("add g.json {seal}"))["message"]);
}

#[test]
fn a_clocktower_script_is_named_with_what_to_do() {
    let shell = Shell::new();
    for script in [r#"[{"id":"_meta","name":"Fog"},"chef","imp"]"#, "\u{FEFF}[\n  {\"id\": \"chef\"}\n]"] {
        shell.write("script.json", script);
        shell.refuses("setup check script.json --seats 7", "Clocktower script");
        shell.refuses("commit g.json --seats 7 --setup script.json", "--closed --roles");
    }
}
