//! `history`: files of past deals in, a verdict on the dealer out.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Context;
use super::reply::Reply;
use super::season::progress;
use crate::base::error::Result;
use crate::base::message::message;
use crate::history::Verdict;
use crate::history::claims::Claim;
use crate::input::past::{MAX_RULES_FILE, Past, Source};
use crate::system::files;

#[derive(Args)]
pub(super) struct HistoryArgs {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = super::usage::seat_count)]
    seats: Option<usize>,
    #[arg(long, value_name = "TEAM=ROLE,...")]
    group: Vec<String>,
    #[arg(long, default_value_t = 0.01)]
    alpha: f64,
    #[arg(long, value_name = "TEXT")]
    rule: Vec<String>,
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "role")]
    player: Option<String>,
    #[arg(long, requires = "player")]
    role: Option<String>,
    #[arg(long)]
    skip_broken: bool,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

fn source(path: &Path, context: Context) -> Source<'_> {
    Source {
        name: files::name_in(path, context.locale),
        is_pipe: !path.is_file(),
        open: Box::new(|| files::open(path)),
    }
}

impl HistoryArgs {
    fn claims(&self, past: &Past, context: Context) -> Result<Vec<Claim>> {
        let mut claims = self.rule.iter().map(|rule| past.history.rule(rule)).collect::<Result<Vec<Claim>>>()?;
        if let Some(path) = &self.rules {
            claims.extend(
                past.rules(&files::name_in(path, context.locale), &context.reader.text(path, MAX_RULES_FILE)?)?,
            );
        }
        if let (Some(player), Some(role)) = (&self.player, &self.role) {
            claims.push(past.history.player_claim(player, role)?);
        }
        Ok(claims)
    }

    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let paths = files::within(&self.files, &["csv", "tsv", "xlsx", "json", "jsonl"])?;
        if let Some(page) = &self.html {
            files::refuse_overwrite(page, &paths)?;
        }
        let sources: Vec<Source<'_>> = paths.iter().map(|path| source(path, context)).collect();
        let mut past = Past::gather(context.reader, &sources, self.seats)?;
        past.account_for_faults(self.skip_broken)?;
        for typed in &self.group {
            past.group(typed)?;
        }
        let claims = self.claims(&past, context)?;
        let Past { history, reading } = past;

        let bar = progress(Some(1));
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
        let reply = Reply::new(json!(report.view(context.locale)), report.text(context.locale)).status(biased.into());
        let Some(path) = &self.html else { return Ok(reply) };
        files::write(path, &report.html(context.locale))?;
        Ok(reply.aside(message!("past-wrote", file = path.display())))
    }
}
