//! Mistakes in a setup that would still verify, and so must be caught before the commitment.

use super::Setup;
use crate::base::error::{Result, error};
use crate::base::text::{Text, names};

fn strings<'a>(roles: &[&'a Text]) -> Vec<&'a str> {
    roles.iter().map(|role| role.as_str()).collect()
}

/// Refuses a role that is not among `known`, guessing which was meant.
pub(crate) fn require_role(place: &str, role: &Text, known: &[&Text]) -> Result<()> {
    if known.contains(&role) {
        return Ok(());
    }
    let error = error!(Input, "{place} names \"{role}\", which is not a role of this setup");
    Err(match names::nearest(role.as_str(), &strings(known)) {
        Some(meant) => error.with_hint(format!("did you mean \"{meant}\"?")),
        None => error.with_hint(format!("the roles are: {}", strings(known).join(", "))),
    })
}

impl Setup {
    /// Checks the shape rules, and that there are exactly `spare` cards more than seats.
    pub(crate) fn check_for(&self, seats: usize, spare: usize) -> Result<()> {
        self.check(seats)?;
        let cards = self.deck.size();
        if cards - seats != spare {
            let asked = if spare == 0 { "so a role could go undealt".to_owned() } else { format!("not {spare} spare") };
            return Err(error!(Input, "the deck has {cards} cards for {seats} seats, {asked}")
                .with_hint(format!("change the counts, or ask for spare cards with --spare {}", cards - seats)));
        }
        Ok(())
    }

    /// Refuses a misspelt role in a mask or sight rule, which would silently blind a team.
    pub(crate) fn check_names(&self) -> Result<()> {
        let dealt = self.deck.roles();
        let mut shown = dealt.clone();
        for mask in &self.masks {
            require_role("a mask", &mask.role, &dealt)?;
            // A mask may show a role that is not in play, so only a near miss is taken for a slip.
            if names::nearest(mask.shown_as.as_str(), &strings(&dealt)).is_some() {
                require_role("a mask", &mask.shown_as, &dealt)?;
            }
            shown.push(&mask.shown_as);
        }
        for rule in &self.sight {
            require_role("a sight rule", &rule.role, &shown)?;
            rule.sees.iter().try_for_each(|seen| require_role("a sight rule", seen, &dealt))?;
        }
        Ok(())
    }

    /// Refuses a label that would tell a player of another role in a closed setup.
    pub(crate) fn check_labels(&self) -> Result<()> {
        let words = |text: &Text| format!(" {} ", crate::base::text::tidy(text.as_str()));
        let roles: Vec<(&Text, String)> = self.deck.roles().into_iter().map(|role| (role, words(role))).collect();
        for rule in &self.sight {
            let label = words(&rule.label).replace(words(&rule.role).trim(), " ");
            // Chinese has no spaces between words, and English has plurals.
            let tells = |name: &str| match name.is_ascii() {
                true => label.contains(name) || label.contains(&format!("{}s ", name.trim_end())),
                false => label.contains(name.trim()),
            };
            if let Some((role, _)) = roles.iter().find(|(_, name)| !name.trim().is_empty() && tells(name)) {
                return Err(error!(
                    Input,
                    "the label \"{}\" tells \"{}\" that \"{role}\" is in the closed setup", rule.label, rule.role
                )
                .with_hint("use a label that names no other role, such as \"teammates\""));
            }
        }
        Ok(())
    }
}
