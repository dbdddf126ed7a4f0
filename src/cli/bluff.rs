//! `player bluff`: making up a view that could have been dealt.

use clap::Args;

use super::commit::several;
use super::game::GameFile;
use super::player;
use super::reply::Reply;
use crate::base::digest::Digest;
use crate::base::error::{Result, error};
use crate::base::seat::Seat;
use crate::base::secret::Entropy;
use crate::base::text::{Text, names};
use crate::protocol::record::Record;
use crate::protocol::record::outcome::Outcome;
use crate::protocol::setup::Setup;
use crate::protocol::setup::view::{View, Views};

#[derive(Args)]
pub(super) struct Bluff {
    #[command(flatten)]
    file: GameFile,
    /// The role to claim
    #[arg(long)]
    role: Text,
    /// The teammates to claim, under the role's first label or this one [default: seats that could be true]
    #[arg(long, value_name = "[LABEL=]SEAT,...")]
    sees: Vec<String>,
}

/// The view of `role` in a deal made up on the spot, so that its teammates are as many as real ones would be.
fn plausible(setup: &Setup, role: &Text, seat: Seat, seats: usize) -> Result<View> {
    for _ in 0..200 {
        let mut roles = Outcome::new(setup, Entropy::from_os()?.derive("bluff")).roles;
        if let Some(place) = roles.iter().position(|held| setup.shown(held) == role) {
            let own = roles.remove(place);
            // The rest are dealt again, or teammates would lean towards the later seats.
            let rest = Setup::from_counts(roles.iter().map(|role| (role.as_str(), 1)))?;
            let mut roles = Outcome::new(&rest, Entropy::from_os()?.derive("bluff")).roles;
            roles.insert(seat.index(), own);
            return Views::new(setup, &roles, seats).of(seat).ok_or_else(|| error!(Input, "there is no seat {seat}"));
        }
    }
    Ok(setup.rules(role).fold(View::new(role.clone()), |view, rule| view.seeing(rule.label.clone(), [])))
}

impl Bluff {
    /// The view, and a warning for each line that sees another number of seats than a real one might.
    fn view(&self, record: &Record, seat: Seat) -> Result<(View, Vec<String>)> {
        let open = record.terms.setup.as_ref();
        let mut view = match open {
            Some(setup) => {
                let roles = setup.shown_roles();
                let index = names::find(
                    "role",
                    self.role.as_str(),
                    &roles.iter().map(|role| role.as_str()).collect::<Vec<&str>>(),
                )?;
                plausible(setup, roles[index], seat, record.seats().len())?
            }
            None => View::new(self.role.clone()),
        };
        let mut warnings = Vec::new();
        for typed in &self.sees {
            let (label, seats) =
                typed.split_once('=').map_or((None, typed.as_str()), |(label, seats)| (Some(label), seats));
            let seats = several(&[seats.to_owned()])
                .iter()
                .map(|typed| record.find_seat(typed))
                .collect::<Result<Vec<Seat>>>()?;
            let labels: Vec<&str> = view.sight.iter().map(|(label, _)| label.as_str()).collect();
            let line = match (open, label) {
                (Some(_), _) if labels.is_empty() => {
                    return Err(error!(Input, "\"{}\" sees nobody in this game", view.role));
                }
                (Some(_), label) => label.map_or(Ok(0), |label| names::find("label", label, &labels))?,
                (None, None) => return Err(error!(Input, "the setup is closed, so --sees needs LABEL=SEAT,...")),
                (None, Some(label)) => {
                    view = view.seeing(label.parse()?, []);
                    view.sight.len() - 1
                }
            };
            let (label, usual) = (&view.sight[line].0, view.sight[line].1.len());
            let odd = open.is_some() && usual != seats.len();
            warnings.extend(odd.then(|| {
                format!(
                    "in a sample deal this role sees {usual} as \"{label}\", so {} may give the bluff away",
                    seats.len()
                )
            }));
            view.sight[line].1 = Seat::all(record.seats().len()).filter(|seat| seats.contains(seat)).collect();
        }
        Ok((view, warnings))
    }

    pub(super) fn run(self, context: super::Context) -> Result<Reply> {
        let record = self.file.record(context)?;
        player::step(&record, |player, page| {
            let seat = player
                .seat_in(&record)
                .ok_or_else(|| error!(Input, "no seat of this game has your key, so you have no card to forge"))?;
            let (view, warnings) = self.view(&record, seat)?;
            let card = player.bluff(&record, view, Entropy::from_os()?)?;
            page.bluffs.push(Digest(card.proof[0]));
            Ok(player::token(&card, "Anyone who checks this sees a card like any other.").warn(warnings))
        })
    }
}
