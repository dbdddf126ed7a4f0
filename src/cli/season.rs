//! `season`: many records in, one account out.

use std::io::Read;
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};

use super::reply::Reply;
use crate::base::error::{Result, ensure};
use crate::judge::season;
use crate::judge::season::{Finding, Gravity, Place, Voided};
use crate::system::files;

/// Text shows this many findings and this many voids. JSON has more.
const SHOWN: usize = 40;

#[derive(Args)]
pub(super) struct Season {
    /// Records, JSON Lines, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// A bar on stderr, drawn only when that is a terminal.
pub(super) fn progress(length: Option<u64>) -> ProgressBar {
    let (bar, template) = length.map_or((ProgressBar::no_length(), "{spinner} {bytes} read"), |length| {
        (ProgressBar::new(length), "{wide_bar} {percent}%, {eta} left")
    });
    bar.with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}

impl Season {
    pub(super) fn run(self, context: super::Context) -> Result<Reply> {
        let paths = files::within(&self.paths, &["json", "jsonl", "ndjson"])?;
        let size = |path: &PathBuf| (!files::is_stdin(path)).then(|| path.metadata().map_or(0, |file| file.len()));
        let bar = progress(paths.iter().map(size).sum());
        let open = |path: &PathBuf| Ok(Box::new(bar.wrap_read(files::open(path)?)) as Box<dyn Read + Send>);
        let file = |place: Place| paths.get(place.source as usize).map(|path| files::name(path)).unwrap_or_default();
        let name = |place: Place| place.in_file(file(place));
        let names: Vec<String> = paths.iter().map(|path| files::name(path)).collect();
        let season = season::audit(paths.iter().map(open), context.reader, &names, name);
        bar.finish_and_clear();
        let season = season?;
        let records: u64 = season.verdicts.iter().map(|(_, count)| count).sum();
        ensure!(
            records > 0 || !season.findings.is_empty(),
            Input,
            "there is no record in that: folders are searched for .json and .jsonl files"
        );

        let (status, headline) = match season.findings.first().map(|finding| finding.gravity) {
            Some(Gravity::Foul) => (1, "PROBLEMS: some records are rigged, tampered or in conflict."),
            Some(Gravity::Unreadable) => {
                (2, "UNREADABLE: some records could not be read. Nothing false was found in the rest.")
            }
            Some(Gravity::Incomplete) => {
                (3, "INCOMPLETE: some games are missing or unfinished. Nothing false was found.")
            }
            Some(Gravity::Notice) | None => (0, "ALL WELL: every game recomputes, and every chain holds."),
        };
        let rate = season.voids as f64 / season.ended.max(1) as f64;
        let counts: Vec<String> = season
            .verdicts
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(verdict, count)| format!("{count} {}", verdict.code()))
            .collect();
        let mut lines = vec![
            headline.to_owned(),
            format!(
                "Games: {}. Tables: {}. Records: {}.",
                season.games,
                season.tables,
                if records == 0 { "none".to_owned() } else { counts.join(", ") }
            ),
        ];
        let finding_line = |finding: &Finding| {
            let game = finding
                .game
                .as_ref()
                .map(|(table, number)| format!(" (table {table}, game {number})"))
                .unwrap_or_default();
            format!("{}: {}{game}: {}", name(finding.place), finding.code, finding.message)
        };
        list(
            &mut lines,
            "Findings".to_owned(),
            season.findings.iter().map(finding_line),
            season.findings.len() as u64 + season.unlisted,
        );
        list(
            &mut lines,
            format!("Voids: {} of {} ended games ({:.1}%)", season.voids, season.ended, 100.0 * rate),
            season.voided.iter().map(void_line),
            season.voids,
        );
        lines
            .push("\nA season has no pins, so it shows that deals recompute, not that they were protected.".to_owned());

        let finding_json = |finding: &Finding| {
            let (table, number) = finding.game.clone().unzip();
            json!({
                "code": finding.code, "file": file(finding.place), "line": NonZeroU32::new(finding.place.line),
                "table": table, "number": number, "message": finding.message,
            })
        };
        let object = json!({
            "games": season.games, "records": records, "tables": season.tables,
            "verdicts": season.verdicts.iter().map(|(verdict, count)| (verdict.code().to_owned(), json!(count))).collect::<Map<String, Value>>(),
            "findings": season.findings.iter().map(finding_json).collect::<Value>(), "findings_unlisted": season.unlisted,
            "void_rate": rate, "voids": season.voided,
        });
        Ok(Reply::new(object, lines.join("\n")).status(status))
    }
}

fn void_line(void: &Voided) -> String {
    let roles = void
        .roles
        .as_ref()
        .map(|roles| roles.iter().map(|(name, role)| format!("{name} {role}")).collect::<Vec<String>>().join(", "));
    let held = roles.map_or("no deal can be worked out".to_owned(), |roles| {
        format!("{} {roles}", if void.dealt { "it dealt" } else { "it would have dealt" })
    });
    format!("table {}, game {} (\"{}\"): {held}", void.table, void.number, void.reason)
}

fn list(lines: &mut Vec<String>, title: String, items: impl Iterator<Item = String>, total: u64) {
    if total > 0 {
        lines.push(format!("\n{title}"));
        lines.extend(items.take(SHOWN).map(|item| format!("  {item}")));
        lines.extend((total > SHOWN as u64).then(|| format!("  … and {} more: see --json", total - SHOWN as u64)));
    }
}
