//! What 0.1.0 released still works. Additions pass these tests, and a removal, a new name or a new type fails them.
//!
//! The files in `tests/fixtures/released` came from that release, so a failure is never mended there.

#[cfg(feature = "cli")]
pub mod commands;
#[cfg(feature = "cli")]
mod facts;
mod items;
#[cfg(feature = "cli")]
mod routes;
mod stored;
