//! `--format`, for the commands whose output is pasted into a forum.

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::Context;
use crate::words::markup::Markup;

/// A command's own arguments, and the markup of what it prints.
#[derive(Args)]
pub(super) struct Posting<A: Args> {
    #[command(flatten)]
    args: A,
    #[arg(long, value_name = "MARKUP", default_value = "plain", ignore_case = true)]
    format: Markup,
}

impl<A: Args> Posting<A> {
    pub(super) fn run<T>(self, command: impl FnOnce(A, Context) -> T, context: Context) -> T {
        command(self.args, Context { markup: self.format, ..context })
    }
}

impl ValueEnum for Markup {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Plain, Self::Bbcode, Self::Markdown]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Plain => "plain",
            Self::Bbcode => "bbcode",
            Self::Markdown => "markdown",
        }))
    }
}
