//! `history`: files of past deals in, a verdict on the dealer out.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use maud::html;
use serde_json::json;

use super::commit::several;
use super::reply::Reply;
use super::season::progress;
use crate::base::error::{Result, ensure, error};
use crate::history;
use crate::history::Verdict;
use crate::history::claims::Claim;
use crate::input::sheet;
use crate::input::sheet::Reading;
use crate::judge::season::deals;
use crate::system::files;
use crate::words::{charts, html};

#[derive(Args)]
pub(super) struct History {
    /// fairseat records, or CSV, TSV or XLSX files, or folders of them (- for standard input)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The table's size, for a file that lists each role's seats
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=1024))]
    seats: Option<u16>,
    /// Fold roles into one team
    #[arg(long, value_name = "TEAM=ROLE,...")]
    group: Vec<String>,
    /// The most that fair dealing may be called biased
    #[arg(long, default_value_t = 0.01)]
    alpha: f64,
    /// Test only this claim, made beforehand: "police at 12 means a killer at 9"
    #[arg(long, value_name = "TEXT")]
    rule: Vec<String>,
    /// Test only the rules in this file, one a line
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Test only how often this player has --role
    #[arg(long, value_name = "NAME", requires = "role")]
    player: Option<String>,
    /// The role for --player
    #[arg(long, requires = "player")]
    role: Option<String>,
    /// Leave out games that do not add up, and list them, instead of stopping
    #[arg(long)]
    skip_broken: bool,
    /// Write the report, with charts, as one page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

impl History {
    fn read(&self, paths: &[PathBuf], context: super::Context) -> Result<(history::History, Reading)> {
        let (mut history, mut reading) = (history::History::new(), Reading::default());
        let (mut records, mut piped): (Vec<&Path>, Option<Box<dyn Read + Send>>) = (Vec::new(), None);
        for path in paths {
            let (mut source, mut bytes, name) = (files::open(path)?, Vec::new(), files::name(path));
            source.by_ref().take(4096).read_to_end(&mut bytes).map_err(|cause| files::cannot("read", path, &cause))?;
            if sheet::holds_records(&bytes, context.reader) {
                records.push(path);
                // A pipe cannot be opened twice, and a folder of records must not all be open at once.
                if !path.is_file() {
                    ensure!(
                        piped.replace(Box::new(Cursor::new(bytes).chain(source))).is_none(),
                        Input,
                        "only one pipe of records can be read"
                    );
                }
                continue;
            }
            source
                .take(sheet::MAX_FILE as u64)
                .read_to_end(&mut bytes)
                .map_err(|cause| files::cannot("read", path, &cause))?;
            ensure!(bytes.len() <= sheet::MAX_FILE, Input, "{name} is larger than the limit of 128 MiB");
            reading
                .file(context.reader, &name, &bytes, self.seats.map(usize::from), &mut history)
                .map_err(|error| error.at(&name))?;
        }
        if !records.is_empty() {
            let sources =
                records.iter().map(|path| piped.take_if(|_| !path.is_file()).map_or_else(|| files::open(path), Ok));
            let names: Vec<String> = records.iter().map(|path| files::name(path)).collect();
            let deals = deals::verified(sources, context.reader, &names)?;
            for seats in &deals.games {
                // A seat that is named by its number is nobody in particular.
                let player = |index: usize| Some(seats[index].0.as_str()).filter(|name| name.parse() != Ok(index + 1));
                history.push((0..seats.len()).map(|index| (seats[index].1.as_str(), player(index))))?;
            }
            reading.layouts.push(format!(
                "{} verified fairseat games, leaving out {} void or unfinished records",
                deals.games.len(),
                deals.unplayed
            ));
            let named = |(place, fault): &(crate::judge::season::Place, String)| {
                format!("{}: {fault}", place.in_file(files::name(records[place.source as usize])))
            };
            reading.faults.extend(deals.faults.iter().map(named));
        }
        Ok((history, reading))
    }

    fn claims(&self, history: &history::History, context: super::Context) -> Result<Vec<Claim>> {
        let mut claims = self.rule.iter().map(|rule| history.rule(rule)).collect::<Result<Vec<Claim>>>()?;
        if let Some(path) = &self.rules {
            let text = context.reader.text(path, 1 << 20)?.replace("\r\n", "\n");
            // A line with no seat in it is a title or a heading.
            for (number, line) in (1..)
                .zip(text.split(['\n', '\r']))
                .filter(|(_, line): &(usize, &str)| !line.starts_with('#') && line.contains(char::is_numeric))
            {
                ensure!(
                    claims.len() < history::claims::MAX_CLAIMS,
                    Input,
                    "more than {} rules",
                    history::claims::MAX_CLAIMS
                );
                claims.push(
                    history.rule(line).map_err(|error| error.at(format!("{}: line {number}", files::name(path))))?,
                );
            }
            ensure!(!claims.is_empty(), Input, "{} holds no rule", files::name(path));
        }
        claims.extend(
            self.player
                .as_ref()
                .zip(self.role.as_ref())
                .map(|(player, role)| history.player_claim(player, role))
                .transpose()?,
        );
        Ok(claims)
    }

    pub(super) fn run(self, context: super::Context) -> Result<Reply> {
        let paths = files::within(&self.files, &["csv", "tsv", "xlsx", "json", "jsonl"])?;
        self.html.iter().try_for_each(|page| files::refuse_overwrite(page, &paths))?;
        let (mut history, mut reading) = self.read(&paths, context)?;
        if !reading.faults.is_empty() {
            let (count, first) =
                (reading.faults.len(), reading.faults.iter().take(8).cloned().collect::<Vec<String>>().join("; "));
            if !self.skip_broken {
                return Err(error!(Input, "games that do not add up ({count}): {first}")
                    .with_hint("mend them, or leave them out with --skip-broken"));
            }
            reading.warnings.push(format!("Left out, because they do not add up ({count}): {first}"));
        }
        for typed in &self.group {
            let (team, roles) = typed
                .split_once(['=', '＝'])
                .ok_or_else(|| error!(Input, "--group takes TEAM=ROLE,ROLE, not \"{typed}\""))?;
            let absent = history.group(&team.parse()?, &several(&[roles.to_owned()]))?;
            reading
                .warnings
                .extend(absent.iter().map(|role| format!("No game has the role \"{role}\" of the team \"{team}\".")));
        }

        let (claims, bar) = (self.claims(&history, context)?, progress(Some(1)));
        let advance = |done: u64, total: u64| {
            bar.set_length(total);
            bar.set_position(done);
        };
        let report = if claims.is_empty() {
            history.search_with(self.alpha, &advance)
        } else {
            history.test(&claims, self.alpha)
        };
        bar.finish_and_clear();
        let mut report = report?;
        report.layouts = reading.layouts;
        report.warnings.extend(reading.warnings);

        let biased = report.verdict() == Verdict::Biased;
        let reply = Reply::new(json!(report), report.to_string()).status(biased.into());
        let Some(path) = &self.html else { return Ok(reply) };
        let ((word, summary), body) =
            (report.headline(), html! { (html::sections(&report.sections())) (charts::all(&report.charts)) });
        files::write(
            path,
            &html::report("Is the dealing fair?", if biased { "bad" } else { "open" }, word, &summary, &body),
        )?;
        Ok(reply.aside(format!("Wrote {}.", path.display())))
    }
}
