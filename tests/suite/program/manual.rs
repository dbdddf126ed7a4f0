//! Runs the transcripts in the README and `docs/`, so that the manual cannot drift from the program.
//!
//! In a `console` block, `$` starts a command and `>` continues it. `# exit N` gives a status other than 0. Other
//! lines must come out in that order, with `…` standing for any text.

use std::path::Path;

use super::shell::{PROGRAM, Shell};

fn run_page(page: &Path) -> usize {
    let (shell, text) = (Shell::new(), std::fs::read_to_string(page).unwrap());
    let mut steps: Vec<(String, Vec<&str>)> = Vec::new();
    for block in text.split("```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap();
        if let Some(name) = kind.split_once(" file=").map(|(_, name)| name) {
            shell.write(name, body);
        }
        for line in body.lines().filter(|_| kind == "console") {
            match (line.strip_prefix("$ "), line.strip_prefix("> ")) {
                (Some(command), _) => steps.push((command.to_owned(), Vec::new())),
                (_, Some(more)) => steps.last_mut().unwrap().0 += &format!("\n{more}"),
                _ => steps.last_mut().unwrap().1.push(line),
            }
        }
    }
    let script: String = steps.iter().map(|(command, _)| format!("{command}\nprintf '\\0%s\\0' $?\n")).collect();
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let output = shell.program("bash", "-c").arg(format!("exec 2>&1\n{script}")).env("PATH", path).output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    let results: Vec<&str> = output.split('\0').collect();
    assert_eq!(results.len(), 2 * steps.len() + 1, "{page:?}: {output}");
    for ((command, expected), result) in steps.iter().zip(results.chunks(2)) {
        let status = command.split_once("# exit ").map_or("0", |(_, status)| &status[..1]);
        assert_eq!(result[1], status, "{page:?}: {command}\n{}", result[0]);
        let mut rest = result[0];
        for piece in expected.iter().flat_map(|line| line.split('…')).map(str::trim) {
            rest = rest
                .split_once(piece)
                .unwrap_or_else(|| panic!("{page:?}: {command}\nlacks: {piece}\n{}", result[0]))
                .1;
        }
    }
    steps.len()
}

#[test]
#[cfg(unix)]
fn the_manuals_commands_do_what_it_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for page in ["README.md", "docs/club.md", "docs/chat.md", "docs/forum.md"] {
        assert!(run_page(&root.join(page)) > 0, "{page}");
    }
    for page in ["setups", "protection", "store", "disputes", "history"] {
        run_page(&root.join(format!("docs/{page}.md")));
    }
}
