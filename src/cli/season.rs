//! `season`: many records in, one account out.

use std::io::Read;
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::Context;
use super::reply::Reply;
use crate::base::error::Result;
use crate::base::locale::Locale;
use crate::input::batches;
use crate::judge::season::{self, Gravity};
use crate::system::files;
use crate::words::season::Report;

#[derive(Args)]
pub(super) struct SeasonArgs {
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// A bar on stderr, drawn only when that is a terminal.
pub(super) fn progress(length: Option<u64>) -> ProgressBar {
    let (bar, template) = length.map_or((ProgressBar::no_length(), "{spinner} {bytes}"), |length| {
        (ProgressBar::new(length), "{wide_bar} {percent}% {eta_precise}")
    });
    bar.with_style(ProgressStyle::with_template(template).expect("both templates are well formed"))
}

impl SeasonArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let paths = files::within(&self.paths, &["json", "jsonl", "ndjson"])?;
        let size = |path: &PathBuf| (!files::is_stdin(path)).then(|| path.metadata().map_or(0, |file| file.len()));
        let bar = progress(paths.iter().map(size).sum());
        let open = |path: &PathBuf| Ok(Box::new(bar.wrap_read(files::open(path)?)) as Box<dyn Read + Send>);
        let names_in = |locale: Locale| paths.iter().map(|path| files::name_in(path, locale)).collect::<Vec<String>>();
        let names = names_in(context.locale);
        let season = batches::scan(context.reader, &names, paths.iter().map(open), season::audit);
        bar.finish_and_clear();
        let season = season?;
        let status = match season.gravity() {
            Some(Gravity::Foul) => 1,
            Some(Gravity::Unreadable) => 2,
            Some(Gravity::Suspect | Gravity::Incomplete) => 3,
            Some(Gravity::Notice) | None => 0,
        };
        let report = Report { season: &season, files: &names, locale: context.locale };
        // A program finds the same `file` in every language.
        let json = Report { files: &names_in(Locale::english()), ..report }.json();
        Ok(Reply::new(json, report.text()).status(status))
    }
}
