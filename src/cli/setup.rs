//! `setup`: the presets, and what a setup file would deal.

use std::path::PathBuf;

use clap::Subcommand;
use serde_json::{Value, json};

use super::Context;
use super::commit::{setup_file, several};
use super::reply::Reply;
use crate::base::error::{Result, error};
use crate::base::text::Text;
use crate::host::options::{Options, Source};
use crate::input::recipe::Recipe;
use crate::input::recipe::preset;
use crate::input::recipe::preset::PRESETS;
use crate::system::files;
use crate::words::posts::join;
use crate::words::{columns, posts};

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the presets
    List,
    /// Print a preset as a file to edit
    Show {
        /// The preset's name
        name: String,
    },
    /// Check a setup file or preset, and show each role's chance
    Check {
        /// A setup file, or a preset's name
        file: PathBuf,
        /// The table's size [default: every size that the setup names]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=1024))]
        seats: Option<u16>,
        /// Optional roles to put in
        #[arg(long, value_name = "ROLE,...")]
        with: Vec<String>,
        /// Cards more than seats
        #[arg(long, value_name = "N")]
        spare: Option<u16>,
    },
}

impl Command {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let lang = context.lang();
        match self {
            Self::List => {
                let (mut rows, mut presets) =
                    (vec![["Preset", "Seats", "Game", "Optional roles"].map(str::to_owned).to_vec()], Vec::new());
                for (name, file) in PRESETS {
                    let recipe: Recipe = file.parse()?;
                    let aliases: Vec<&str> = recipe.aliases().collect();
                    let also = aliases
                        .first()
                        .filter(|alias| !recipe.title(lang).contains(**alias))
                        .map(|alias| format!(" ({alias})"))
                        .unwrap_or_default();
                    rows.push(vec![
                        name.to_owned(),
                        recipe.sizes().to_string(),
                        format!("{}{also}", recipe.title(lang)),
                        recipe.optional(lang).join(", "),
                    ]);
                    let seats: Vec<usize> = recipe.sizes().all().collect();
                    presets.push(json!({"name": name, "title": recipe.title(lang), "aliases": aliases, "seats": seats, "optional": recipe.optional(lang)}));
                }
                Ok(Reply::new(json!({"presets": presets}), columns::render(&rows)))
            }
            Self::Show { name } => Ok(Reply::document(preset::find(&name)?.1.to_owned())),
            Self::Check { file, seats, with, spare } => {
                let named = file.to_str().filter(|name| !file.exists() && preset::find(name).is_ok());
                let source =
                    named.map_or_else(|| setup_file(&file, context), |name| Ok(Source::Preset(name.to_owned())))?;
                let (with, spare) = (several(&with), spare.map(usize::from));
                let options = Options { source, with, spare, closed: false, beacon: false, notes: Vec::new(), lang };
                check(&options.recipe()?, seats.map(usize::from), context).map_err(|error| error.at(files::name(&file)))
            }
        }
    }
}

fn check(recipe: &Recipe, seats: Option<usize>, context: Context) -> Result<Reply> {
    /// More sizes than this are an open range, such as "5+", of which the smallest few are shown.
    const MOST_SIZES: usize = 24;
    let expand = |seats: usize| {
        let players = (1..=seats).map(|seat| seat.to_string().parse()).collect::<Result<Vec<Text>>>()?;
        recipe
            .expand(&players, context.lang())
            .map(|setup| (seats, setup))
            .map_err(|error| error.at(format!("at {seats} seats")))
    };
    let sizes: Vec<usize> =
        seats.or(recipe.fixed_size()).map_or_else(|| recipe.sizes().all().collect(), |seats| vec![seats]);
    let setups = if sizes.len() <= MOST_SIZES {
        sizes.into_iter().map(expand).collect::<Result<Vec<_>>>()?
    } else {
        let tried: Vec<Result<_>> = sizes.iter().take(2 * MOST_SIZES).map(|&seats| expand(seats)).collect();
        // With no size that works, the error from a table big enough for most setups is the telling one.
        let working: Vec<_> = tried.iter().flatten().take(3).cloned().collect();
        if working.is_empty() {
            vec![tried.into_iter().last().ok_or_else(|| error!(Input, "no table size fits"))??]
        } else {
            working
        }
    };
    let (mut text, mut tables) = (String::new(), Vec::new());
    for (seats, setup) in setups {
        let (cards, expected) = (setup.deck.size() as f64, setup.deck.expected());
        let row = |(role, count): &(&Text, f64)| {
            vec![
                format!("  {role}"),
                format!("{:.2}", count).trim_end_matches('0').trim_end_matches('.').to_owned(),
                format!("{:.1}%", 100.0 * count / cards),
            ]
        };
        let header = vec![format!("{seats} seats"), "Cards, on average".to_owned(), "Chance for a seat".to_owned()];
        text += &columns::render(&[header].into_iter().chain(expected.iter().map(row)).collect::<Vec<Vec<String>>>());
        text.extend((recipe.spare() > 0).then(|| format!("  {} cards are spare\n", recipe.spare())));
        text.extend(setup.masks.iter().map(|mask| format!("  {} is shown {}\n", mask.role, mask.shown_as)));
        text.extend(
            setup.sight.iter().map(|rule| format!("  {} sees {} as \"{}\"\n", rule.role, join(&rule.sees), rule.label)),
        );
        text.extend(setup.draws.iter().map(|draw| format!("  draw: {} ({} long)\n", draw.label, draw.deck.size())));
        text += "\n";
        let roles: Value = expected
            .iter()
            .map(|(role, count)| json!({"role": role, "cards": count, "chance": count / cards}))
            .collect();
        tables.push(
            json!({"seats": seats, "deck": posts::deck(&setup.deck, context.lang()), "roles": roles, "setup": setup}),
        );
    }
    Ok(Reply::new(json!({"tables": tables}), text.trim_end()))
}
