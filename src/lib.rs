//! Provably fair dealing of hidden roles, for Mafia, Werewolf, Avalon and their kin.
//!
//! The moderator commits to a secret, players add nonces, and the two seed the deal. After the game anyone can
//! [`audit()`] the [`Record`]. A [`Game`] holds the moderator's steps and a [`Player`] a player's; neither touches a
//! file, a socket or the clock, so a site can run games on its own storage.
//!
//! ```
//! use fairseat::{Entropy, Game, Pins, Plan, Player, Protection, Seat, SecretKey, Setup, Verdict};
//!
//! # fn main() -> fairseat::Result<()> {
//! let key = SecretKey::generate(Entropy::from_os()?);
//! let setup = Setup::from_counts([("wolf", 1), ("villager", 2)])?;
//! let mut game = Game::commit(Plan::new("friday", ["Ana", "Bo", "Cy"], setup)?, &key, Entropy::from_os()?)?;
//!
//! // Ana seals her nonce, and opens it once the roster is closed and posted.
//! let ana = Player::new(SecretKey::generate(Entropy::from_os()?));
//! let (sealed, entry) = ana.seal(game.record(), Seat::new(1)?, Entropy::from_os()?)?;
//! game.enter(&entry)?;
//! game.close()?;
//! let posted = game.record().roster_digest().expect("the roster is closed");
//! let (_sealed, opening) = ana.open(sealed, game.record())?;
//! game.open(&opening)?;
//!
//! game.deal(None)?;
//! game.reveal(Vec::new())?;
//!
//! let audit = fairseat::audit(game.record(), &Pins::new().roster(posted));
//! assert_eq!(audit.verdict(), Verdict::Verified);
//! assert_eq!(audit.protected_by(), [Protection::Seal]);
//! # Ok(()) }
//! ```
//!
//! The protocol, in `spec/`, has had no independent audit. The moderator knows every role.

// Without the program, the crate's inner helpers that only it calls are unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(test)]
mod attacks;
mod audit;
mod beacon;
mod card;
#[cfg(feature = "cli")]
mod chat;
// Public only so that `main.rs` can call it. It is not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod digest;
pub mod dispute;
mod error;
#[cfg(feature = "history")]
pub mod history;
mod json;
mod keys;
mod moderator;
#[cfg(feature = "cli")]
mod pages;
mod player;
mod record;
pub mod sampler;
#[cfg(feature = "cli")]
mod season;
mod seat;
mod secret;
#[cfg(feature = "cli")]
mod server;
mod setup;
#[cfg(feature = "cli")]
mod store;
mod text;
mod token;
#[cfg(test)]
mod vectors;

pub use audit::finding::{Finding, Verdict};
pub use audit::pins::Pins;
pub use audit::{Audit, Protection, audit};
pub use beacon::{BeaconSignature, Round};
pub use card::Card;
pub use digest::{Commitment, Digest};
pub use error::{Error, ErrorKind, Result};
pub use keys::{PublicKey, SecretKey};
pub use moderator::{Game, Plan};
pub use player::{Player, Sealed};
pub use record::entry::{Ack, Entry, Opening, Receipt};
pub use record::terms::SignedCommitment;
pub use record::{Record, Stage};
pub use seat::Seat;
pub use secret::Entropy;
pub use setup::Setup;
pub use setup::recipe::Recipe;
pub use setup::view::View;
pub use text::lang::Lang;
pub use text::{Nonce, Note, Text};
