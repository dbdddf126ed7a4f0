//! What people save, paste and type, into values.

pub(crate) mod chat;
pub(crate) mod encoding;
pub(crate) mod evidence;
pub(crate) mod fence;
mod kind;
pub(crate) mod list;
#[cfg(feature = "cli")]
pub(crate) mod past;
pub(crate) mod recipe;
pub(crate) mod records;
#[cfg(feature = "cli")]
pub(crate) mod sheet;
#[cfg(feature = "cli")]
pub(crate) mod split;
