//! Each public item with its signature and traits. The compiler makes these checks, so nothing here is called.

#![allow(dead_code, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::SystemTime;

use fairseat::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The traits that a type loses silently when a private field changes.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            check::<$type>();
        };
    };
}

macro_rules! variants {
    ($type:ident: $($variant:ident),+) => { $(const _: $type = $type::$variant;)+ };
}

implements!(Finding: Auto + Clone + Debug + Eq);
const _: fn(&Finding) -> &'static str = Finding::code;
const _: fn(&Finding) -> Option<Verdict> = Finding::verdict;
const _: fn(&Finding) -> Option<Seat> = Finding::seat;
const _: fn(&Finding, Lang) -> String = Finding::message;

implements!(Verdict: Auto + Copy + Debug + Ord + Hash + Serialize);
variants!(Verdict: Malformed, Tampered, Rigged, Mismatch, Void, Unfinished, Verified);
const _: fn(Verdict) -> &'static str = Verdict::code;

implements!(Pins: Auto + Clone + Debug + Default + Eq);
const _: fn() -> Pins = Pins::new;
const _: fn(Pins, Commitment) -> Pins = Pins::commitment;
const _: fn(Pins, PublicKey) -> Pins = Pins::moderator;
const _: fn(Pins, Digest) -> Pins = Pins::roster;
const _: fn(Pins, SystemTime) -> Pins = Pins::roster_posted;
const _: fn(Pins, Digest) -> Pins = Pins::deal;
const _: fn(Pins, Seat, Nonce) -> Pins = Pins::nonce;
const _: fn(Pins, Seat) -> Pins = Pins::silent;
const _: fn(Pins, Seat, Text) -> Pins = Pins::role;

implements!(Audit: Auto + Clone + Debug);
const _: fn(&Audit) -> Verdict = Audit::verdict;
const _: fn(&Audit) -> &[Finding] = Audit::findings;
const _: fn(&Audit) -> &[Protection] = Audit::protected_by;
const _: fn(&Audit) -> Option<&[Text]> = Audit::roles;

implements!(Protection: Auto + Copy + Debug + Eq + Serialize);
variants!(Protection: Seal, Beacon);
const _: fn(&Record, &Pins) -> Audit = audit;

implements!(BeaconSignature: Auto + Copy + Eq + FromStr<Err = Error> + Display + Debug + Serialize + DeserializeOwned);
const _: fn(&BeaconSignature, Round) -> bool = BeaconSignature::is_for;

implements!(Round: Auto + Copy + Debug + Ord + Serialize + Display + DeserializeOwned);
const _: fn(u64) -> Result<Round> = Round::new;
const _: fn(SystemTime) -> Round = Round::after;
const _: fn(Round) -> u64 = Round::number;
const _: fn(Round) -> u64 = Round::unix_time;

implements!(Card: Auto + Clone + Debug + Eq + Display + FromStr<Err = Error>);
const _: fn(&Card) -> Seat = Card::seat;

implements!(Commitment: Auto + Copy + Ord + Hash + FromStr<Err = Error> + Display + Debug + Serialize + DeserializeOwned);

implements!(Digest: Auto + Copy + Ord + Hash + FromStr<Err = Error> + Display + Debug + Serialize + DeserializeOwned + From<Commitment>);

implements!(Error: Auto + Clone + Debug + Eq + Display + std::error::Error);
const _: fn(&Error) -> ErrorKind = Error::kind;
const _: fn(&Error) -> Option<&str> = Error::hint;

implements!(ErrorKind: Auto + Copy + Debug + Eq);
variants!(ErrorKind: Input, Malformed, Typo, Stage, Conflict, Invalid, System);
const _: fn(ErrorKind) -> &'static str = ErrorKind::code;
const _: fn(Result<u8>) -> std::result::Result<u8, Error> = |result| result;
const _: fn(Result<u8, ()>) -> std::result::Result<u8, ()> = |result| result;

implements!(PublicKey: Auto + Copy + Ord + Hash + FromStr<Err = Error> + Display + Debug + Serialize + DeserializeOwned);
const _: fn(&PublicKey) -> String = PublicKey::to_token;
const _: fn(&str) -> Result<PublicKey> = PublicKey::from_token;

implements!(SecretKey: Auto + Clone + Debug);
const _: fn(Entropy) -> SecretKey = SecretKey::generate;
const _: fn(&[u8; 32]) -> SecretKey = SecretKey::from_bytes;
const _: fn(&SecretKey) -> &[u8; 32] = SecretKey::expose_bytes;
const _: fn(&SecretKey) -> PublicKey = SecretKey::public;

implements!(Game: Auto + Debug);
const _: fn(&Game) -> String = Game::save;
const _: fn(&str, &SecretKey) -> Result<Game> = Game::resume;
const _: fn(Plan, &SecretKey, Entropy) -> Result<Game> = Game::commit;
const _: fn(&Game) -> &Record = Game::record;
const _: fn(&mut Game, &Entry) -> Result<Receipt> = Game::enter;
const _: fn(&mut Game) -> Result<()> = Game::close;
const _: fn(&mut Game, Round, SystemTime) -> Result<()> = Game::close_for;
const _: fn(&mut Game, &Opening) -> Result<()> = Game::open;
const _: fn(&mut Game, Option<BeaconSignature>) -> Result<()> = Game::deal;
const _: fn(&Game) -> Result<Vec<View>> = Game::views;
const _: fn(&Game, Seat) -> Result<Option<Card>> = Game::card;
const _: fn(&Game) -> Result<Vec<(Text, Vec<Text>)>> = Game::draws;
const _: fn(&mut Game, &Ack) -> Result<()> = Game::acknowledge;
const _: fn(&Game) -> Vec<Ack> = Game::acks;
const _: fn(&mut Game, Vec<Note>) -> Result<()> = Game::reveal;
const _: fn(&mut Game, Text) -> Result<()> = Game::void;
const _: fn(&mut Game, Text) -> Result<()> = Game::void_showing_setup;

implements!(Plan: Auto + Clone + Debug);
fn plan_new(table: &str, players: impl IntoIterator<Item = impl AsRef<str>>, setup: Setup) -> Result<Plan> {
    Plan::new(table, players, setup)
}
fn plan_from_recipe(
    table: &str,
    players: impl IntoIterator<Item = impl AsRef<str>>,
    recipe: &Recipe,
    lang: Lang,
) -> Result<Plan> {
    Plan::from_recipe(table, players, recipe, lang)
}
const _: fn(Plan, Seat, PublicKey) -> Plan = Plan::key;
const _: fn(Plan) -> Plan = Plan::closed;
const _: fn(Plan) -> Plan = Plan::beacon;
const _: fn(Plan, Note) -> Plan = Plan::note;
const _: fn(Plan, usize) -> Plan = Plan::spare;
const _: fn(Plan, &Record) -> Plan = Plan::after;

implements!(Player: Auto + Debug);
const _: fn(SecretKey) -> Player = Player::new;
const _: fn(&Player, &Record) -> Option<Seat> = Player::seat_in;
const _: fn(&Player, &Record, Seat, Nonce) -> Result<Entry> = Player::nonce;
const _: fn(&Player, &Record, Seat, Entropy) -> Result<(Sealed, Entry)> = Player::seal;
const _: fn(&Player, Sealed, &Record) -> Result<(Sealed, Opening)> = Player::open;
const _: fn(&Player, &Record, &Card) -> Result<Ack> = Player::acknowledge;
const _: fn(&Player, &Record, View, Entropy) -> Result<Card> = Player::bluff;

implements!(Sealed: Auto + Debug + Serialize + DeserializeOwned);
const _: fn(&Sealed) -> String = Sealed::save;
const _: fn(&str) -> Result<Sealed> = Sealed::resume;

implements!(Ack: Auto + Clone + Debug + Eq + Display + FromStr<Err = Error>);

implements!(Entry: Auto + Clone + Debug + Eq + Display + FromStr<Err = Error>);
const _: fn(Commitment, Seat, Nonce) -> Entry = Entry::public;
const _: fn(&Entry) -> Seat = Entry::seat;

implements!(Opening: Auto + Clone + Debug + Eq + Display + FromStr<Err = Error>);

implements!(Receipt: Auto + Clone + Debug + Eq + Display + FromStr<Err = Error>);

implements!(SignedCommitment: Auto + Clone + Debug + Eq + Display + FromStr<Err = Error>);
const _: fn(&SignedCommitment) -> Commitment = SignedCommitment::commitment;

implements!(Record: Auto + Clone + Debug + Eq + Serialize + DeserializeOwned);
const _: fn(&[u8]) -> Result<Record> = Record::read;
fn record_check_card<'a>(this: &Record, card: &'a Card) -> Result<&'a View> {
    Record::check_card(this, card)
}
const _: fn(&str) -> Result<Record> = Record::from_json;
const _: fn(&Record) -> String = Record::to_json;
const _: fn(&Record) -> Commitment = Record::commitment;
const _: fn(&Record) -> SignedCommitment = Record::signed_commitment;
const _: fn(&Record) -> Option<Digest> = Record::roster_digest;
const _: fn(&Record) -> Option<Digest> = Record::deal_digest;
const _: fn(&Record) -> PublicKey = Record::moderator;
const _: fn(&Record) -> &Text = Record::table;
const _: fn(&Record) -> u64 = Record::number;
const _: fn(&Record) -> u64 = Record::attempt;
const _: fn(&Record) -> Option<Round> = Record::round;
const _: fn(&Record) -> Stage = Record::stage;
fn record_seats(this: &Record) -> impl ExactSizeIterator<Item = (Seat, &Text)> {
    Record::seats(this)
}
const _: fn(&Record, &str) -> Result<Seat> = Record::find_seat;
fn record_shut_seals(this: &Record) -> impl Iterator<Item = Seat> {
    Record::shut_seals(this)
}
const _: fn(&Record) -> Vec<String> = Record::to_chunks;

implements!(Stage: Auto + Copy + Debug + Ord + Serialize);
variants!(Stage: Committed, Closed, Dealt, Revealed, Void);

implements!(Seat: Auto + Copy + Debug + Ord + Hash + Serialize + Display + DeserializeOwned);
const _: fn(usize) -> Result<Seat> = Seat::new;
const _: fn(Seat) -> usize = Seat::number;

implements!(Entropy: Auto + Debug);
const _: fn() -> Result<Entropy> = Entropy::from_os;
const _: fn([u8; 32]) -> Entropy = Entropy::from_bytes;

implements!(Setup: Auto + Clone + Debug + Eq + Serialize + DeserializeOwned);
fn setup_from_counts<'a>(counts: impl IntoIterator<Item = (&'a str, usize)>) -> Result<Setup> {
    Setup::from_counts(counts)
}

implements!(Recipe: Auto + Clone + Debug + FromStr<Err = Error>);
const _: fn(&str) -> Result<Recipe> = Recipe::preset;
const _: fn(Recipe, &str) -> Result<Recipe> = Recipe::with;

implements!(View: Auto + Clone + Eq + Debug);
const _: fn(Text) -> View = View::new;
fn view_seeing(this: View, label: Text, seats: impl IntoIterator<Item = Seat>) -> View {
    View::seeing(this, label, seats)
}
const _: fn(&View) -> &Text = View::role;
fn view_sight(this: &View) -> impl Iterator<Item = (&Text, &[Seat])> {
    View::sight(this)
}

implements!(Lang: Auto + Copy + Debug + Default + Eq + Serialize + DeserializeOwned);
variants!(Lang: En, Zh);

implements!(Nonce: Auto + Clone + Debug + Ord + Hash + Serialize + Display + DeserializeOwned + FromStr<Err = Error>);
const _: fn(&Nonce) -> &str = Nonce::as_str;

implements!(Note: Auto + Clone + Debug + Ord + Hash + Serialize + Display + DeserializeOwned + FromStr<Err = Error>);
const _: fn(&Note) -> &str = Note::as_str;

implements!(Text: Auto + Clone + Debug + Ord + Hash + Serialize + Display + DeserializeOwned + FromStr<Err = Error>);
const _: fn(&Text) -> &str = Text::as_str;

mod dispute {
    use fairseat::dispute::*;

    use super::*;

    implements!(Evidence: Auto + Clone + Debug + Default);
    const _: fn() -> Evidence = Evidence::new;
    const _: fn(&mut Evidence, &str, &[u8]) -> Result<()> = Evidence::read;
    const _: fn(&mut Evidence, &str, Pins) = Evidence::pins;

    implements!(Claim: Auto + Clone + Debug + Eq + Serialize + DeserializeOwned);
    variants!(Claim: Rigged);
    const _: fn(Seat, Option<Nonce>) -> Claim = |seat, nonce| Claim::Nonce { seat, nonce };
    const _: fn(Seat, Option<Text>) -> Claim = |seat, role| Claim::Role { seat, role };
    const _: fn(Option<Seat>) -> Claim = |seat| Claim::Restart { seat };
    const _: fn(Seat) -> Claim = |seat| Claim::Opened { seat };

    implements!(Decision: Auto + Copy + Debug + Eq + Serialize);
    variants!(Decision: Proved, Refuted, Undecided);

    implements!(Ruling: Auto + Clone + Debug + Serialize + Display);
    const _: fn(&Ruling) -> Decision = Ruling::decision;
    const _: fn(&Ruling) -> bool = Ruling::blames_moderator;
    const _: fn(&Ruling) -> String = Ruling::proof;
    const _: fn(&Record, &Evidence, Option<Claim>) -> Ruling = rule;
}

#[cfg(feature = "history")]
mod history {
    use fairseat::history::{History, Report, Verdict};

    use super::*;

    implements!(Report: Auto + Clone + Debug + Serialize + Display);
    const _: fn(&Report) -> Verdict = Report::verdict;

    implements!(Verdict: Auto + Copy + Debug + Eq + Serialize);
    variants!(Verdict: Biased, NoEvidence, TooFew);

    implements!(History: Auto + Clone + Debug + Default);
    const _: fn() -> History = History::new;
    fn history_push<'a>(this: &mut History, seats: impl IntoIterator<Item = (&'a str, Option<&'a str>)>) -> Result<()> {
        History::push(this, seats)
    }
    const _: fn(&History, f64) -> Result<Report> = History::search;
}

mod sampler {
    use std::num::NonZeroU32;

    use fairseat::sampler::{Source, select};

    /// A caller writes a source of its own, so the trait may ask for nothing more.
    struct Own;

    impl Source for Own {
        fn below(&mut self, bound: NonZeroU32) -> u32 {
            bound.get() - 1
        }
    }

    fn sampler_select<T: Copy>(count: usize, items: &[T], source: &mut impl Source) -> Vec<T> {
        select(count, items, source)
    }
}
