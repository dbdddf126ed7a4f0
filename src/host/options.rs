//! What a moderator asked for, kept with each game so that the next can repeat it.

use serde::{Deserialize, Serialize};

use crate::base::error::Result;
use crate::base::keys::PublicKey;
use crate::base::lang::Lang;
use crate::base::seat::Seat;
use crate::base::text::Note;
use crate::input::recipe::Recipe;
use crate::protocol::moderator::Plan;

/// Where the setup comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Source {
    Preset(String),
    Roles(String),
    /// A setup file's text.
    File(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) source: Source,
    pub(crate) with: Vec<String>,
    pub(crate) spare: Option<usize>,
    pub(crate) closed: bool,
    pub(crate) beacon: bool,
    pub(crate) notes: Vec<Note>,
    pub(crate) lang: Lang,
}

/// A player's name and key, in seat order.
pub(crate) type Seating = Vec<(String, Option<PublicKey>)>;

impl Options {
    pub(crate) fn recipe(&self) -> Result<Recipe> {
        let mut recipe = match &self.source {
            Source::Preset(name) => Recipe::preset(name)?,
            Source::Roles(counts) => Recipe::from_counts(counts)?,
            Source::File(text) => text.parse()?,
        };
        recipe.set_spare(self.spare.unwrap_or(recipe.spare()));
        self.with.iter().try_fold(recipe, |recipe, role| recipe.with(role))
    }

    pub(crate) fn plan(&self, table: &str, seating: &Seating) -> Result<Plan> {
        let mut plan = Plan::from_recipe(table, seating.iter().map(|(name, _)| name), &self.recipe()?, self.lang)?;
        for (seat, (_, key)) in Seat::all(seating.len()).zip(seating) {
            plan = key.iter().fold(plan, |plan, &key| plan.key(seat, key));
        }
        if self.closed {
            // A preset's labels are public knowledge, and the same in every game.
            if !matches!(self.source, Source::Preset(_)) {
                plan.setup.check_labels()?;
            }
            plan = plan.closed();
        }
        if self.beacon {
            plan = plan.beacon();
        }
        Ok(self.notes.iter().cloned().fold(plan, Plan::note))
    }
}
