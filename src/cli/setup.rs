//! `setup`: the presets, and what a setup file would deal.

use std::path::PathBuf;

use clap::Subcommand;
use serde_json::{Value, json};

use super::Context;
use super::commit::{setup_file, several};
use super::reply::Reply;
use crate::base::error::Result;
use crate::base::locale::Locale;
use crate::base::message::message;
use crate::base::role::Role;
use crate::base::text::Text;
use crate::host::options::{Options, Source};
use crate::input::recipe::Recipe;
use crate::input::recipe::preset;
use crate::input::recipe::preset::PRESETS;
use crate::protocol::setup::Setup;
use crate::system::files;

use crate::words::{columns, posts};

#[derive(Subcommand)]
pub(super) enum Command {
    List,
    Show {
        name: String,
    },
    Check {
        file: PathBuf,
        #[arg(long, value_name = "N", value_parser = super::usage::seat_count)]
        seats: Option<usize>,
        #[arg(long, value_name = "ROLE,...")]
        with: Vec<String>,
        #[arg(long, value_name = "N")]
        spare: Option<u16>,
    },
}

impl Command {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let lang = context.lang();
        match self {
            Self::List => list(context),
            Self::Show { name } => Ok(Reply::document(preset::find(&name)?.1.to_owned())),
            Self::Check { file, seats, with, spare } => {
                let named = file.to_str().filter(|name| !file.exists() && preset::find(name).is_ok());

                let source =
                    named.map_or_else(|| setup_file(&file, context), |name| Ok(Source::Preset(name.to_owned())))?;
                let with = several(&with);
                let spare = spare.map(usize::from);
                let options =
                    Options { source, with, spare, closed: false, beacon: false, notes: Vec::new(), lang, posts: None };
                check(&options.recipe()?, seats, context).map_err(|error| error.at(files::name(&file)))
            }
        }
    }
}

fn list(context: Context) -> Result<Reply> {
    let Context { locale, .. } = context;
    let lang = context.lang();
    let heading =
        [message!("presets-name"), message!("presets-seats"), message!("presets-game"), message!("presets-optional")];
    let mut rows = vec![heading.map(|title| locale.say(title)).to_vec()];
    let mut presets = Vec::new();
    for (name, file) in PRESETS {
        let recipe: Recipe = file.parse()?;
        let title = recipe.title(lang);
        let optional = recipe.optional(lang);
        let aliases: Vec<&str> = recipe.aliases().collect();
        let own_title = locale.say(message!("presets-title", name));
        let game = match aliases.first().filter(|alias| !own_title.contains(**alias)) {
            Some(alias) => locale.say(message!("presets-alias", title = own_title, alias)),
            None => own_title,
        };
        rows.push(vec![name.to_owned(), locale.say(recipe.sizes()), game, locale.say(Role::all(&optional))]);
        let seats: Vec<usize> = recipe.sizes().all().collect();
        presets.push(json!({"name": name, "title": title, "aliases": aliases, "seats": seats, "optional": optional}));
    }
    Ok(Reply::new(json!({"presets": presets}), columns::render(&rows)))
}

fn check(recipe: &Recipe, seats: Option<usize>, context: Context) -> Result<Reply> {
    let mut texts = Vec::new();
    let mut tables = Vec::new();
    for (seats, setup) in recipe.samples(seats, context.lang())? {
        texts.push(describe(&setup, seats, context.locale));
        let cards = setup.deck.size() as f64;
        let share = |(role, count): (&Text, f64)| json!({"role": role, "cards": count, "chance": count / cards});
        let roles: Value = setup.deck.expected().into_iter().map(share).collect();
        let deck = posts::deck(&setup.deck, context.lang().into());
        tables.push(json!({"seats": seats, "deck": deck, "roles": roles, "setup": setup}));
    }
    Ok(Reply::new(json!({"tables": tables}), texts.join("\n").trim_end()))
}

fn describe(setup: &Setup, seats: usize, locale: Locale) -> String {
    let cards = setup.deck.size();
    let heading = [message!("odds-seats", seats), message!("odds-cards"), message!("odds-chance")];
    let mut rows = vec![heading.map(|title| locale.say(title)).to_vec()];
    for (role, count) in setup.deck.expected() {
        let average = format!("{count:.2}").trim_end_matches('0').trim_end_matches('.').to_owned();
        rows.push(vec![
            format!("  {}", locale.say(Role::new(role))),
            average,
            format!("{:.1}%", 100.0 * count / cards as f64),
        ]);
    }
    let spare = (cards > seats).then(|| message!("odds-spare", spare = cards - seats));
    let masks = setup
        .masks
        .iter()
        .map(|mask| message!("odds-mask", role = Role::new(&mask.role), shown = Role::new(&mask.shown_as)));
    let sight = setup.sight.iter().map(|rule| {
        message!(
            "odds-sight",
            role = Role::new(&rule.role),
            sees = Role::all(&rule.sees),
            label = Role::new(&rule.label)
        )
    });
    let draws =
        setup.draws.iter().map(|draw| message!("odds-draw", label = Role::new(&draw.label), length = draw.deck.size()));
    let lines = spare.into_iter().chain(masks).chain(sight).chain(draws);
    columns::render(&rows) + &lines.map(|line| format!("  {}\n", locale.say(line))).collect::<String>()
}
