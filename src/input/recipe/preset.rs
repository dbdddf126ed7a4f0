//! The setups that people play, kept as the same files that users write.

use crate::base::error::Result;
use crate::base::text::names;

use super::Recipe;

macro_rules! presets {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("presets/", $name, ".toml")))),+] };
}

/// Each preset's name and file.
pub(crate) const PRESETS: [(&str, &str); 12] = presets![
    "police-killers",
    "sport-mafia",
    "werewolf",
    "seer-witch-hunter-idiot",
    "wolf-king-guard",
    "white-wolf-king-guard",
    "thief-cupid",
    "avalon",
    "secret-hitler",
    "one-night",
    "matrix6",
    "newd3"
];

/// The name and file of the preset that has this name or alias, in any case.
pub(super) fn named(typed: &str) -> Option<(&'static str, &'static str)> {
    let wanted = names::fold(&typed.replace(['-', '_'], " "));
    PRESETS.into_iter().find(|(name, file)| {
        let recipe: Recipe = file.parse().expect("the tests read the built-in files");
        name.replace('-', " ") == wanted || recipe.aliases().any(|alias| names::fold(alias) == wanted)
    })
}

/// Like [`named`], but refuses any other name.
pub(crate) fn find(typed: &str) -> Result<(&'static str, &'static str)> {
    if let Some(preset) = named(typed) {
        return Ok(preset);
    }
    let index = names::find("preset", typed, &PRESETS.map(|(name, _)| name))?;
    Ok(PRESETS[index])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::lang::Lang;
    use crate::base::role;

    #[test]
    fn every_role_and_label_of_a_preset_is_known_by_the_presets_own_translation() {
        for (name, file) in PRESETS {
            let recipe: Recipe = file.parse().unwrap();
            let table: toml::Table = file.parse().unwrap();
            let rules = ["sight", "draw"].iter().filter_map(|key| table.get(*key)?.as_array()).flatten();
            let labels = rules.map(|rule| rule["label"].as_str().unwrap());
            for english in recipe.file.declared().unwrap().into_iter().chain(labels) {
                let chinese = recipe.file.translate(english, Lang::Zh);
                assert_ne!(chinese, english, "{name}");
                assert_eq!(role::meant(english, &[chinese]), [0], "{name}: {english} is {chinese}");
            }
        }
    }
}
