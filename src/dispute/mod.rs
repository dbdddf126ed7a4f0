//! Rulings from evidence.

pub(crate) mod bundle;
pub(crate) mod conflict;
