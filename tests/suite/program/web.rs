//! Runs the tests of `web/`: the second implementation, its agreement with this one, and the pages in Chromium.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use super::shell::{PROGRAM, Shell};

/// Outside CI a missing Node is a skip, said past the test harness's capture so that it is seen.
fn has_node() -> bool {
    let found = Command::new("npm").arg("--version").output().is_ok_and(|output| output.status.success());
    assert!(found || std::env::var_os("CI").is_none(), "CI needs Node.js and npm");
    if !found {
        let skip = b"\n*** SKIPPED: no npm, so the pages and the TypeScript verifier are NOT tested ***\n";
        std::io::stderr().write_all(skip).unwrap();
    }
    found
}

#[test]
fn the_page_is_one_small_file_that_may_reach_nothing() {
    let shell = Shell::new();
    if !has_node() {
        return shell.refuses("page", "Node.js");
    }
    let page = shell.says("page");
    assert!(page.len() < 400_000 && page.contains("default-src 'none'") && page.contains("connect-src 'none'"));
}

#[test]
fn the_typescript_and_browser_tests_pass() {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    let npm = |args: &[&str]| {
        // Its output goes straight to the terminal, with any loud skip of the browser in it.
        let status = Command::new("npm").args(args).current_dir(&web).env("FAIRSEAT_BIN", PROGRAM).status().unwrap();
        assert!(status.success(), "npm {args:?}");
    };
    if has_node() {
        let changed = |name: &str| web.join(name).metadata().and_then(|file| file.modified()).ok();
        if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
            npm(&["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
        }
        npm(&["test"]);
        npm(&["run", "test:e2e"]);
    }
}
