//! Making up a view that could have been dealt.

use crate::base::error::Result;
use crate::base::secret::Entropy;
use crate::base::text::Text;
use crate::protocol::player::Player;
use crate::protocol::record::Record;
use crate::protocol::record::outcome::Outcome;
use crate::protocol::setup::Setup;
use crate::protocol::setup::view::{View, Views};

/// A role that comes from a pick may be in few deals.
const TRIES: usize = 200;

impl Player {
    /// A view of `role` to bluff with. It comes from a deal made up on the spot, so that its teammates are as many as
    /// real ones would be. Under a closed setup it sees nobody.
    pub fn plausible_view(&self, record: &Record, role: &Text, entropy: Entropy) -> Result<View> {
        let seat = self.bluffing_seat(record)?;
        let mut blind = View::new(role.clone());
        let Some(setup) = &record.terms.setup else { return Ok(blind) };
        for attempt in 0..TRIES {
            let mut roles = Outcome::new(setup, entropy.derive(&format!("bluff {attempt}"))).roles;
            let Some(place) = roles.iter().position(|held| setup.shown(held) == role) else { continue };
            let own = roles.remove(place);
            // The rest are dealt again, or teammates would lean towards the later seats.
            let rest = Setup::from_counts(roles.iter().map(|role| (role.as_str(), 1)))?;
            let mut roles = Outcome::new(&rest, entropy.derive("bluff")).roles;
            roles.insert(seat.index(), own);
            return Ok(Views::new(setup, &roles, record.seats().len()).of(seat).expect("every seat is dealt a role"));
        }
        for rule in setup.rules(role) {
            blind = blind.seeing(rule.label.clone(), []);
        }
        Ok(blind)
    }
}
