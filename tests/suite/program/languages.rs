//! Which language a user gets, and what must never depend on it.

use serde_json::{Value, json};

use super::evening::{Evening, token};
use super::shell::{Shell, json_of, text};

/// Everything that a command prints on a system in this locale.
fn on_system(shell: &Shell, locale: &str, line: &str) -> String {
    let output = shell.command(line).env("LC_ALL", locale).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_language_is_the_one_asked_for_or_else_the_systems() {
    let shell = Shell::new();
    for (locale, flag, expected) in [
        ("zh_CN.UTF-8", "", "用法"),
        ("zh_TW.UTF-8", "", "用法"),
        ("fr_FR.UTF-8", "", "Usage"),
        ("C", "--lang zh-CN", "用法"),
        ("C", "--lang=ZH_tw.UTF-8", "用法"),
        ("C", "--lang 中文", "用法"),
        ("zh_CN.UTF-8", "--lang en", "Usage"),
    ] {
        for line in [format!("{flag} --help"), format!("player seal -h {flag}"), format!("{flag} help commit")] {
            assert!(on_system(&shell, locale, &line).contains(expected), "{locale} {line}");
        }
    }
    let refusal = json_of(shell.command("audit nowhere.json --json").env("FAIRSEAT_LANG", "zh"), 2);
    assert!(text(&refusal["error"]["message"]).ends_with("没有这个文件或文件夹"), "{refusal}");
    shell.refuses("demo --lang tlh", "the languages are: en, zh");
}

#[test]
fn the_systems_language_changes_the_posts_and_nothing_that_is_signed() {
    let shell = Shell::new();
    let in_chinese = |line: &str| json_of(shell.command(line).arg("--json").env("LC_ALL", "zh_CN.UTF-8"), 0);
    let reply = in_chinese("commit g.json --seats 9 --preset 狼人杀");
    assert!(text(&reply["message"]).contains("承诺："));
    assert_eq!(json!([reply["stage"], reply["next"]]), json!(["committed", "fairseat nonce g.json SEAT TEXT"]));
    assert!(shell.read("g.json").is_ascii());

    // A language that was asked for stays with the table, on any system.
    in_chinese("commit en.json --seats 2 --roles a,b --table en --lang en");
    assert!(text(&in_chinese("void en.json --reason x")["message"]).contains("This game is void"));
    shell.ok("commit zh.json --seats 2 --roles a,b --table zh --lang zh");
    assert!(shell.says("void zh.json --reason x").contains("本局作废"));
}

#[test]
fn the_presets_titles_follow_the_system_and_their_json_does_not() {
    let shell = Shell::new();
    assert!(on_system(&shell, "zh_CN.UTF-8", "setup list").contains(" 杀人游戏 警匪版"));
    for line in ["setup list --json", "setup check newd3 --json"] {
        assert_eq!(on_system(&shell, "zh_CN.UTF-8", line), on_system(&shell, "C", line));
    }
    // Each preset has its title in `locales/`, and it is the one in its file.
    for lang in ["en", "zh"] {
        let list = shell.says(&format!("setup list --lang {lang}"));
        for preset in shell.ok(&format!("setup list --lang {lang}"))["presets"].as_array().unwrap() {
            assert!(list.contains(&format!("  {}", text(&preset["title"]))), "{preset}");
        }
    }
}

#[test]
fn each_mistake_in_the_arguments_is_told_in_the_users_language() {
    let shell = Shell::new();
    for (line, english, chinese) in [
        ("comit", "did you mean \"commit\"", "没有“comit”这个命令"),
        ("commit g.json --seat 3", "unexpected argument '--seat'", "是想写“--seats”吗"),
        ("void g.json", "not provided: --reason <TEXT>", "缺少必需的参数：--reason <内容>"),
        ("void g.json --reason", "needs a value", "后面需要一个值"),
        ("void g.json --reason a --reason b", "more than once", "只能用一次"),
        ("close g.json --wait 1m --round 5", "cannot be used with", "同时使用"),
        ("close g.json --round soon", "not a number", "能接受的数字"),
        ("close g.json --wait soon", "is not a wait", "不是时长"),
        ("commit g.json --seats 1 --roles a", "2 to 1024 seats", "2 到 1024 个座位"),
        ("dispute g.json --claim riged", "choose from rigged, nonce", "是想写“rigged”吗"),
        ("demo --json=yes", "does not take the value", "不接受"),
        ("player", "a command is needed", "请给出要运行的命令"),
    ] {
        shell.refuses(line, english);
        shell.refuses(&format!("--lang zh {line}"), chinese);
    }
}

#[test]
fn a_language_can_be_tried_from_a_folder() {
    let shell = Shell::new();
    std::fs::create_dir_all(shell.path("more/fr")).unwrap();
    let audit = || json_of(shell.command("audit x.json --json --lang fr-CA").env("FAIRSEAT_LOCALES", "more"), 2);
    shell.write("more/fr/some.ftl", "system-not-found = introuvable\n");
    assert_eq!(audit()["error"]["message"], "cannot read x.json: introuvable");
    shell.write("more/fr/some.ftl", "system-not-found = { oups\n");
    assert!(text(&audit()["error"]["message"]).contains("\"fr\" has a mistake in this message: system-not-found"));
}

#[tokio::test]
async fn a_refusal_of_the_api_names_its_problem_and_values() {
    let evening = Evening::new(json!({"preset": "sport-mafia"})).await;
    let (_, reply) = evening.ask("PUT ~/games/1", &evening.host, Value::Null).await;
    let error = serde_json::from_str::<Value>(&reply).unwrap()["error"].take();
    assert_eq!(json!([error["code"], error["values"]["seats"], error["places"]]), json!(["input", 5, []]));
    assert!(include_str!("../../../locales/zh/recipe.ftl").contains(&format!("\n{} =", text(&error["id"]))));
    assert_eq!(evening.hosts("GET ~/me", Value::Null).await["refusal"], error);
    assert_eq!(evening.ok("GET ~/me", &token(1), Value::Null).await["refusal"], Value::Null);
}
