//! What one seat is told (spec/protocol.md, "Views").

use std::{cell::OnceCell, fmt};

use super::Setup;
use crate::base::digest::{Digest, hash};
use crate::base::seat::Seat;
use crate::base::text::Text;

/// The role that a seat is shown, and the seats that it sees. It is a secret until the reveal, so `Debug` hides it.
#[derive(Clone, PartialEq, Eq)]
pub struct View {
    pub(crate) role: Text,
    pub(crate) sight: Vec<(Text, Vec<Seat>)>,
}

impl View {
    /// A view of `role` that sees nobody: the start of a bluff.
    pub fn new(role: Text) -> Self {
        Self { role, sight: Vec::new() }
    }

    /// Adds a line of sight.
    #[must_use]
    pub fn seeing(mut self, label: Text, seats: impl IntoIterator<Item = Seat>) -> Self {
        let mut seats: Vec<Seat> = seats.into_iter().collect();
        seats.sort_unstable();
        seats.dedup();
        self.sight.push((label, seats));
        self
    }

    /// The role that the seat is shown. Under a mask it is not the true one.
    pub fn role(&self) -> &Text {
        &self.role
    }

    /// Each sight rule's label, with the seats that it shows.
    pub fn sight(&self) -> impl Iterator<Item = (&Text, &[Seat])> {
        self.sight.iter().map(|(label, seats)| (label, seats.as_slice()))
    }

    pub(crate) fn digest(&self) -> Digest {
        hash!("view"; self.role, self.sight)
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("View([secret])")
    }
}

/// Every seat's view of one deal. Each rule's seats are found once, however many players share it.
pub(crate) struct Views<'a> {
    setup: &'a Setup,
    seated: &'a [Text],
    seen: Vec<OnceCell<Vec<Seat>>>,
}

impl<'a> Views<'a> {
    /// `roles` may run past the last seat: spare cards are never seen.
    pub(crate) fn new(setup: &'a Setup, roles: &'a [Text], seats: usize) -> Self {
        Self { setup, seated: &roles[..seats.min(roles.len())], seen: vec![OnceCell::new(); setup.sight.len()] }
    }

    pub(crate) fn of(&self, seat: Seat) -> Option<View> {
        let role = self.setup.shown(self.seated.get(seat.index())?);
        let rules = self.setup.sight.iter().zip(&self.seen).filter(|(rule, _)| rule.role == *role);
        let sight = rules.map(|(rule, seen)| {
            let holds = |other: &Seat| rule.sees.contains(&self.seated[other.index()]);
            let seen = seen.get_or_init(|| Seat::all(self.seated.len()).filter(holds).collect());
            (rule.label.clone(), seen.iter().copied().filter(|&other| other != seat).collect())
        });
        Some(View { role: role.clone(), sight: sight.collect() })
    }
}
