//! A log is read the same whichever languages its posts are in.

use serde_json::{Value, json};

use super::shell::{Shell, json_of, text};
use crate::source::files;

/// A language that is English in Cyrillic letters, with its heading in another order. Beside it is one whose word
/// for a nonce starts with the English one.
fn add_languages(shell: &Shell) {
    let placeable_or_letter = regex::Regex::new(r"\{[^}]*\}|[a-zA-Z]").unwrap();
    let cyrillic = |found: &regex::Captures| match found[0].as_bytes() {
        [letter] => char::from_u32(0x3CF + u32::from(*letter)).unwrap().to_string(),
        _ => found[0].to_owned(),
    };
    let posts = files("locales/en", &["ftl"]).into_iter().find(|(path, _)| path.ends_with("posts.ftl")).unwrap().1;
    let mut generated = String::new();
    for (id, sentence) in posts.lines().filter_map(|line| line.split_once(" = ")) {
        let sentence = match id {
            "post-heading" => "Table { $table }, game { $number }.",
            "post-heading-again" => "Table { $table }, game { $number }, attempt { $attempt }.",
            _ => sentence,
        };
        generated += &format!("{id} = {}\n", placeable_or_letter.replace_all(sentence, cyrillic));
    }
    for (tag, sentences) in [("xx", generated.as_str()), ("yy", "post-nonce-keyword = nonce word\n")] {
        std::fs::create_dir_all(shell.path("languages").join(tag)).unwrap();
        shell.write(&format!("languages/{tag}/posts.ftl"), sentences);
    }
}

/// "nonce" in the generated language, with a capital.
const KEYWORD: &str = "Нонвд";

struct Night {
    shell: Shell,
    log: String,
}

impl Night {
    fn new() -> Self {
        let shell = Shell::new();
        add_languages(&shell);
        Self { shell, log: String::new() }
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = self.shell.command(line);
        command.env("FAIRSEAT_LOCALES", self.shell.path("languages"));
        command
    }

    fn post(&mut self, name: &str, message: &str) {
        self.log += &format!("25/12/2026, 21:00 - {name}: {}\n", message.trim_end());
        self.shell.write("log", &self.log);
    }

    fn host(&mut self, line: &str, language: &str) {
        let output = self.command(line).args(["--lang", language]).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        self.post("Host", &String::from_utf8(output.stdout).unwrap());
    }

    fn audit(&self, file: &str, status: i32) -> Value {
        json_of(&mut self.command(&format!("audit {file} --chat log --json")), status)
    }
}

/// A void game and its second attempt, with each post in the next of `languages`.
fn play(languages: &[&str]) -> Night {
    let mut languages = languages.iter().cycle();
    let mut night = Night::new();
    let mut host = |night: &mut Night, line: &str| night.host(line, languages.next().unwrap());
    host(&mut night, "commit void.json --players Ana,Bo,Cy,Dee --roles a,b,c,d --table friday");
    host(&mut night, &format!("void void.json --reason 'deal {}'", "ab".repeat(32)));
    host(&mut night, "next void.json g.json");
    night.post("Ana", &format!("{KEYWORD} plum"));
    night.post("Bo", "随机数梅花");
    night.post("Dee", &format!("{KEYWORD}с are silly"));
    night.post("Cy", "nonce word oak");
    for line in ["nonce g.json --chat log", "deal g.json", "reveal g.json"] {
        host(&mut night, line);
    }
    night
}

fn pins(audit: &Value) -> Vec<(&str, &str)> {
    audit["pins"].as_array().unwrap().iter().map(|pin| (text(&pin["pin"]), text(&pin["status"]))).collect()
}

const PINS: [&str; 7] = ["commitment", "roster", "deal", "nonce", "nonce", "nonce", "silent"];

#[test]
fn a_generated_language_and_any_mix_give_the_same_nonces_and_pins() {
    for languages in [&["en"][..], &["zh"], &["xx"], &["xx", "zh", "en"], &["zh", "en", "xx"]] {
        let night = play(languages);
        assert_eq!(night.log.contains("Commitment"), languages[0] == "en" || languages.get(2) == Some(&"en"));
        // The void's reason is repeated, and is not the host's word on a deal.
        assert!(pins(&night.audit("void.json", 3)).iter().all(|(pin, _)| *pin != "deal"), "{}", night.log);
        let audit = night.audit("g.json", 0);
        let nonces: Value = audit["seats"].as_array().unwrap().iter().map(|seat| seat["nonce"].clone()).collect();
        assert_eq!(nonces, json!(["plum", "梅花", "oak", null]), "{}", night.log);
        assert_eq!(pins(&audit), PINS.map(|pin| (pin, "matched")), "{}", night.log);
    }
}

#[test]
fn a_heading_in_any_language_names_the_game_of_a_rival_commitment() {
    for language in ["en", "zh", "xx"] {
        let mut night = play(&[language]);
        let own = night.audit("g.json", 0)["commitment"].clone();
        let unsigned: Vec<&str> = night.log.lines().filter(|line| !line.contains("fscommit")).collect();
        night.log = unsigned.join("\n").replace(text(&own), &"cd".repeat(32)) + "\n";
        night.post("Ana", "good night");
        assert_eq!(pins(&night.audit("g.json", 1)), [("commitment", "mismatch")], "{}", night.log);
    }
}

#[test]
fn the_released_heading_of_a_later_attempt_is_still_read() {
    let mut night = play(&["zh"]);
    assert!(night.log.contains("第 2 次发牌"));
    night.log = night.log.replace("次发牌", "次尝试");
    night.post("Ana", "good night");
    assert_eq!(pins(&night.audit("g.json", 0)), PINS.map(|pin| (pin, "matched")));
}
