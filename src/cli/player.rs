//! `player`: keys, seals and cards, with a memory of all that the moderator has signed.

use clap::Subcommand;
use serde_json::json;

use super::audit::{self, PostedArgs, ReportArgs};
use super::cards::sight_json;
use super::game::GameFile;
use super::reply::Reply;
use super::{Context, bluff};
use crate::base::digest::Digest;
use crate::base::error::{Result, ensure, error};
use crate::base::lang::say;
use crate::base::seat::Seat;
use crate::base::secret::Entropy;
use crate::base::text::Nonce;
use crate::protocol::card::Card;
use crate::protocol::player::{Player, Sealed};
use crate::protocol::record::Record;
use crate::protocol::record::entry::{Entry, Offer};
use crate::protocol::token::Token;
use crate::system::files;
use crate::system::notebook::{Notebook, Page};
use crate::words::posts;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print your public key, for the moderator's --key
    Key,
    /// Seal a random nonce, so that nobody can choose the deal
    Seal {
        #[command(flatten)]
        file: GameFile,
        /// Your seat's number or name
        seat: String,
    },
    /// Give a public nonce, signed if your seat has your key
    Nonce {
        #[command(flatten)]
        file: GameFile,
        /// Your seat's number or name
        seat: String,
        /// Any word
        #[arg(required = true, allow_negative_numbers = true)]
        text: Vec<String>,
    },
    /// Open your seal, once the roster is closed
    Open {
        #[command(flatten)]
        file: GameFile,
        /// The roster digest that was posted, to compare before opening
        #[arg(long, value_name = "HEX", value_parser = crate::input::typed::digest)]
        roster: Option<Digest>,
    },
    /// Check a card and show what it says
    Check {
        #[command(flatten)]
        file: GameFile,
        /// The card, or a file that holds it (- for standard input). Only a seat with a key gets one
        #[arg(required = true)]
        card: Vec<String>,
    },
    /// Forge a card that nobody else can tell from a real one
    Bluff(bluff::Bluff),
    /// Keep a copy of the record as it stands, and any receipt
    Keep {
        #[command(flatten)]
        file: GameFile,
        /// Receipts from the moderator
        receipt: Vec<String>,
    },
    /// Audit a game with everything that you saw as pins
    Audit {
        #[command(flatten)]
        file: GameFile,
        #[command(flatten)]
        posted: PostedArgs,
        #[command(flatten)]
        report: ReportArgs,
    },
    /// Print what you have kept, for "fairseat dispute"
    Evidence {
        /// Only this game's moderator's games
        #[arg(value_name = "GAME.json")]
        path: Option<std::path::PathBuf>,
    },
}

/// A token alone on stdout, so that it can be piped or copied whole.
pub(super) fn token(token: &impl ToString, advice: &str) -> Reply {
    Reply::new(json!({"token": token.to_string()}), token.to_string()).aside(advice)
}

/// Takes a step with the player's store. Its warnings are shown even when the step is refused.
pub(super) fn step(record: &Record, step: impl FnOnce(&Player, &mut Page) -> Result<Reply>) -> Result<Reply> {
    let mut notebook = Notebook::open()?;
    match notebook.step(record, step) {
        Ok(reply) => Ok(reply.warn(notebook.warnings)),
        Err(error) => {
            notebook.warnings.iter().for_each(|warning| super::reply::tell(&format!("warning: {warning}")));
            Err(error)
        }
    }
}

impl Command {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        match self {
            Self::Key => {
                let key = Notebook::open()?.key();
                Ok(token(&key.to_token(), "Send this to the moderator before the game. It is safe to post.")
                    .with("key", key))
            }
            Self::Seal { file, seat } => enter(&file, &seat, None, context),
            Self::Nonce { file, seat, text } => enter(&file, &seat, Some(text.join(" ").parse()?), context),
            Self::Open { file, roster } => open(&file.record(context)?, roster),
            Self::Check { file, card } => {
                check(&file.record(context)?, &context.reader.pasted(&card)?.parse()?, context)
            }
            Self::Bluff(bluff) => bluff.run(context),
            Self::Keep { file, receipt } => keep(&file.record(context)?, &receipt, context),
            Self::Audit { file, posted, report } => {
                let record = match file.record(context) {
                    Ok(record) => record,
                    Err(error) => return audit::malformed(error, context),
                };
                let mut notebook = Notebook::open()?;
                let mut pins = notebook.pins(&record)?;
                let unseen = pins.0.is_empty().then(|| {
                    "you kept nothing of this game while it was played, so you have no pins for it".to_owned()
                });
                if record.authenticate().is_ok() {
                    notebook.step(&record, |_, _| Ok(()))?;
                } else {
                    notebook.salvage(&record)?;
                }
                pins.0.extend(posted.pins().0);
                Ok(report.reply(&record, &pins, context).warn(notebook.warnings).warn(unseen))
            }
            Self::Evidence { path } => {
                let moderator = path
                    .as_deref()
                    .map(|path| context.reader.record(path))
                    .transpose()?
                    .map(|record| record.moderator());
                let evidence = json!(Notebook::open()?.evidence(moderator)?);
                Ok(Reply::new(evidence.clone(), evidence.to_string())
                    .aside("Save this to a file for the judge. It gives away no role and no shut seal."))
            }
        }
    }
}

/// Enters `nonce`, or a seal. A seat enters once, so a repeat gives the same token.
fn enter(file: &GameFile, seat: &str, nonce: Option<Nonce>, context: Context) -> Result<Reply> {
    let record = file.record(context)?;
    let seat = record.find_seat(seat)?;
    step(&record, |player, page| {
        let earlier: Option<Entry> = page.entries().find(|entry| entry.seat() == seat);
        let entry = match (earlier, nonce.clone()) {
            (Some(earlier), _) => {
                let same =
                    nonce.clone().map_or(earlier.row.offer.is_seal(), |nonce| earlier.row.offer == Offer::Nonce(nonce));
                let given = posts::offer(&earlier.row.offer, crate::Lang::En);
                ensure!(same, Conflict, "you already gave {given} for seat {seat}, and a first entry stands");
                earlier
            }
            (None, Some(nonce)) => player.nonce(&record, seat, nonce)?,
            (None, None) => {
                let (sealed, entry) = player.seal(&record, seat, Entropy::from_os()?)?;
                page.seals.push(sealed);
                entry
            }
        };
        page.keep(&entry);
        let advice = match &nonce {
            Some(nonce) => format!("Your nonce is \"{nonce}\". Send this token to the moderator."),
            None => format!(
                "Send this to the moderator. When the list is closed, get the new record and run: fairseat player open {}",
                files::quoted(&file.path)
            ),
        };
        let own = player
            .seat_in(&record)
            .filter(|&own| own != seat)
            .map(|own| format!("your key is on seat {}, not this one", record.who(own)));
        Ok(token(&entry, &advice).with("seat", seat).with("nonce", &nonce).warn(own))
    })
}

fn open(record: &Record, posted: Option<Digest>) -> Result<Reply> {
    step(record, |player, page| {
        ensure!(!page.seals.is_empty(), Input, "you made no seal for this game in this FAIRSEAT_HOME");
        let same = posted.zip(record.roster_digest()).is_none_or(|(posted, held)| posted == held);
        ensure!(same, Conflict, "this record's roster is not the one that was posted, so your seal stays shut");
        let opened = page.seals.iter().all(|sealed| sealed.roster.is_some());
        ensure!(
            opened || !page.has_seen_two_rosters(),
            Conflict,
            "the moderator has signed two rosters, so your seal stays shut"
        );
        // A seal that was made for the wrong seat and never sent must not keep the real one shut.
        let counts = |sealed: &Sealed| sealed.roster.is_some() || record.fits(sealed.seat, &sealed.value);
        let any_counts = page.seals.iter().any(counts);
        let (mut openings, due): (_, Vec<Sealed>) =
            (Vec::new(), page.seals.extract_if(.., |sealed| !any_counts || counts(sealed)).collect());
        for sealed in due {
            let (sealed, opening): (Sealed, _) = player.open(sealed, record)?;
            page.sighting.iter_mut().for_each(|sighting| sighting.roster = sighting.roster.or(sealed.roster));
            page.seals.push(sealed);
            page.keep(&opening);
            openings.push(opening.to_string());
        }
        let roster = record.roster_digest().map(|digest| digest.to_string()).unwrap_or_default();
        let advice = format!("Send this only if the roster posted in the chat is {roster}.");
        Ok(token(&openings.join("\n"), &advice).with("roster", roster))
    })
}

fn check(record: &Record, card: &Card, context: Context) -> Result<Reply> {
    let lang = context.lang();
    let shown = |ack: Option<String>| -> Result<Reply> {
        let (view, who) = (record.check_card(card)?, record.who(card.seat()));
        let mut lines = vec![
            say!(lang, "The card of seat {who} holds. It says:", "座位 {who} 的身份卡有效，内容是："),
            posts::view(record, view, lang),
            say!(
                lang,
                "A card convinces only its owner, who can forge one for any role.",
                "身份卡只能说服它的主人，因为主人可以伪造任何身份的卡。"
            ),
        ];
        lines.extend(ack.iter().map(|ack| {
            say!(
                lang,
                "Send the moderator this ack, which names no role: {ack}",
                "请把这条确认发给法官，其中不含身份：{ack}"
            )
        }));
        let object = json!({"seat": card.seat(), "role": view.role(), "sight": sight_json(view), "ack": ack, "message": lines.join("\n")});
        Ok(Reply::new(object, lines.join("\n")))
    };
    if !Notebook::path()?.exists() {
        return shown(None);
    }
    step(record, |player, page| {
        if player.seat_in(record) != Some(card.seat()) {
            return shown(None);
        }
        // A bluff is shown exactly as a real card is, in case somebody is watching. It just never becomes a pin.
        let ack = player.acknowledge(record, card)?;
        if !page.bluffs.contains(&Digest(card.proof[0])) {
            page.role.get_or_insert((card.seat(), card.view.role.clone()));
            page.keep(&ack);
        }
        shown(Some(ack.to_string()))
    })
}

fn keep(record: &Record, typed: &[String], context: Context) -> Result<Reply> {
    let tokens = if typed.is_empty() { Vec::new() } else { Token::all(&context.reader.pasted(typed)?)? };
    step(record, |_, page| {
        let mut seats: Vec<Seat> = Vec::new();
        for token in &tokens {
            let Token::Receipt(receipt) = token else {
                return Err(error!(Input, "expected a receipt, found a {}", token.kind().noun()));
            };
            ensure!(receipt.entry.commitment == record.commitment(), Input, "this receipt is for another game");
            ensure!(
                record.moderator().verifies(&receipt.entry.receipt_digest(), &receipt.signature),
                Invalid,
                "the moderator did not sign this receipt"
            );
            page.keep(receipt);
            seats.push(receipt.entry.seat());
        }
        let receipts = if seats.is_empty() {
            String::new()
        } else {
            format!(", and a receipt for seat {}", record.list(seats.clone()))
        };
        Ok(Reply::new(
            json!({"stage": record.stage(), "receipts": seats}),
            format!("Kept this copy of game {}{receipts}.", record.number()),
        ))
    })
}
