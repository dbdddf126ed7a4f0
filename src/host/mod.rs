//! A table's life, from the lobby to the reveal.

pub(crate) mod options;
