//! What a player's commands keep when they refuse, and what does not make them refuse.

use super::shell::Shell;

#[test]
fn a_refused_command_still_keeps_the_record() {
    let shell = Shell::new();
    shell.commit("");
    let key = shell.says("ana: player key");
    let refused =
        ["bluff g.json --role dragon", "keep g.json nonsense", &format!("keep g.json {key}"), "seal g.json Zed"];
    for (home, command) in refused.iter().enumerate() {
        shell.exits(2, &format!("p{home}: player {command}"));
        let evidence = shell.ok(&format!("p{home}: player evidence"));
        assert_eq!(evidence["records"][0]["terms"]["table"], "friday", "{command}");
    }
}

#[test]
fn an_unsigned_entry_in_a_copy_does_not_keep_a_player_out() {
    let shell = Shell::new();
    shell.commit("");
    shell.copy("g.json", "copy.json");
    shell.ok("nonce g.json Ana pear");
    shell.ok("ana: player seal g.json Ana");
    assert_eq!(shell.says("bo: player nonce g.json Ana plum"), shell.says("cy: player nonce copy.json Ana plum"));
    shell.refuses("bo: player nonce g.json Ana fig", "a first entry stands");
}
