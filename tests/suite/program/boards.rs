//! Named boards and role texts, from the commitment to the audit.

use super::shell::Shell;
use crate::source::root;

#[test]
fn a_named_board_survives_a_player_leaving() {
    for board in ["预女猎白", "狼王守卫", "白狼王守卫", "盗贼丘比特", "狼人杀"] {
        let shell = Shell::new();
        shell.ok(&format!("commit g.json --players a,b,c,d,e,f,g,h,i,j,k,l --preset {board} --lang zh"));
        shell.ok("nonce g.json a x");
        shell.finish("g.json");
        shell.ok("next g.json h.json --leave c");
        shell.ok("nonce h.json a x");
        shell.finish("h.json");
        for (file, seats) in [("g.json", 12), ("h.json", 11)] {
            let audit = shell.ok(&format!("audit {file}"));
            assert_eq!(audit["verdict"], "verified");
            assert_eq!(audit["seats"].as_array().unwrap().len(), seats);
        }
    }
}

#[test]
fn the_newd3_example_is_the_preset_with_a_text_and_team_for_each_role() {
    let shell = Shell::new();
    shell.write("s.toml", std::fs::read(root().join("docs/newd3.toml")).unwrap());
    let mut example = shell.ok("setup check s.toml");
    let notes = example["tables"][0]["setup"].as_object_mut().unwrap().remove("notes").unwrap();
    assert_eq!(example, shell.ok("setup check newd3"));
    for role in example["tables"][0]["roles"].as_array().unwrap() {
        for head in ["@text", "@team"].map(|kind| format!("{kind} {} ", role["role"])) {
            assert!(notes.as_array().unwrap().iter().any(|note| note.as_str().unwrap().starts_with(&head)), "{head}");
        }
    }
}

#[test]
fn a_typed_board_that_does_not_fit_is_offered_the_safe_way_out() {
    let shell = Shell::new();
    for seats in [11, 13] {
        shell.refuses(&format!("commit g.json --seats {seats} --roles 4狼4民预女猎白"), "villager=rest");
        shell.refuses(&format!("commit g.json --seats {seats} --roles 4狼4民预女猎白 --lang zh"), "平民=其余");
    }
    for board in ["预女猎白", "狼王守卫", "白狼王守卫", "avalon"] {
        shell.refuses(&format!("commit g.json --seats 10 --roles {board}"), &format!("--preset \"{board}\""));
    }
    shell.refuses("commit g.json --seats 12 --roles 3狼4民预女猎守白狼王 --lang zh", "“白狼王=1”");
}
