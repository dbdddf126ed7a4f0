//! The setups that people play, kept as the same files that users write.

use crate::base::error::Result;
use crate::base::text::names;

use super::Recipe;

macro_rules! presets {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("presets/", $name, ".toml")))),+] };
}

/// Each preset's name and file.
pub(crate) const PRESETS: [(&str, &str); 8] =
    presets!["police-killers", "sport-mafia", "werewolf", "avalon", "secret-hitler", "one-night", "matrix6", "newd3"];

/// The name and file of the preset that has this name or alias, in any case.
pub(crate) fn find(typed: &str) -> Result<(&'static str, &'static str)> {
    let wanted = names::fold(&typed.replace(['-', '_'], " "));
    for (name, file) in PRESETS {
        let recipe: Recipe = file.parse()?;
        if name.replace('-', " ") == wanted || recipe.aliases().any(|alias| names::fold(alias) == wanted) {
            return Ok((name, file));
        }
    }
    let index = names::find("preset", typed, &PRESETS.map(|(name, _)| name))?;
    Ok(PRESETS[index])
}
