//! The two web pages, which `build.rs` makes from `web/`.

use std::borrow::Cow;
use std::path::Path;

use crate::base::error::{Result, error};

/// Why the build has no pages. It is empty when it has them.
const MISSING: &str = include_str!(concat!(env!("OUT_DIR"), "/pages/missing.txt"));

#[derive(Clone, Copy)]
pub(crate) enum Page {
    /// The standalone page, on which a player audits and seals.
    Player,
    /// The server's app.
    Table,
}

impl Page {
    /// The page as built in, or from the folder that `FAIRSEAT_PAGES` names.
    pub(crate) fn html(self) -> Result<Cow<'static, str>> {
        let (name, built_in) = match self {
            Self::Player => ("page.html", include_str!(concat!(env!("OUT_DIR"), "/pages/page.html"))),
            Self::Table => ("table.html", include_str!(concat!(env!("OUT_DIR"), "/pages/table.html"))),
        };
        match std::env::var_os("FAIRSEAT_PAGES").filter(|folder| !folder.is_empty()) {
            Some(folder) => std::fs::read_to_string(Path::new(&folder).join(name))
                .map(Cow::Owned)
                .map_err(|cause| error!(System, "FAIRSEAT_PAGES has no {name}: {cause}")),
            None if built_in.is_empty() => Err(error!(
                System,
                "this fairseat was built without its web pages, because {MISSING}"
            )
            .with_hint(
                "install Node.js 20.19 or later with npm, then build fairseat again; everything else works as it is",
            )),
            None => Ok(built_in.into()),
        }
    }
}
