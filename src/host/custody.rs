//! Keeping one key from signing in two places, through backups and handovers (docs/store.md).

use super::ports::GameKey;
use super::{Host, Hosted};
use crate::base::error::{Result, ensure, problems};
use crate::base::seat::Seat;
use crate::protocol::record::{Record, Stage};

problems! {
    enum Problem {
        Conflict: HandedOver,
        Conflict: RestoreWouldLose,
        Conflict: RestoredStoreLacksEntries { seats: String },
        Input: CopyOfAnotherGame,
    }
}

/// How far a store can be trusted to know all that its key has signed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Custody {
    Original,
    /// It came from a backup, so it may have forgotten something.
    Restored,
    /// Another moderator went on from a copy of it.
    HandedOver,
}

impl Hosted {
    /// Notes the public copy that the caller holds. Each step then starts from whatever more is signed in it.
    pub(crate) fn compare_with(&mut self, published: Record) -> Result<()> {
        ensure!(published.commitment() == self.record().commitment(), Problem::CopyOfAnotherGame);
        self.published = Some(published);
        Ok(())
    }

    /// The seats whose entry in the public copy is not the store's.
    pub(crate) fn strays(&self) -> Vec<Seat> {
        let rows = self.published.iter().flat_map(|copy| &copy.entries);
        rows.filter(|row| self.record().offer(row.seat) != Some(&row.offer)).map(|row| row.seat).collect()
    }

    /// Whether the public copy that was compared is the record as it now stands.
    pub(crate) fn is_published(&self) -> bool {
        self.published.as_ref() == Some(self.record())
    }
}

impl Host<'_> {
    pub(crate) fn is_handed_over(self) -> Result<bool> {
        Ok(self.store.custody()? == Custody::HandedOver)
    }

    pub(crate) fn refuse_if_handed_over(self) -> Result<()> {
        ensure!(!self.is_handed_over()?, Problem::HandedOver);
        Ok(())
    }

    /// Refuses a roster or void that was just signed, if a restored store left out entries that it may have receipted.
    /// In any other store, such entries can only be somebody's edit of the public copy.
    pub(super) fn refuse_forgetting(self, hosted: &Hosted, before: Stage) -> Result<()> {
        let record = hosted.record();
        let seats = record.list(hosted.strays());
        let leaves_out = before == Stage::Committed && record.stage() > before && !seats.is_empty();
        ensure!(
            !leaves_out || self.store.custody()? != Custody::Restored,
            Problem::RestoredStoreLacksEntries { seats }
        );
        Ok(())
    }

    /// Refuses unless this store can give way to `backup` and lose nothing.
    pub(crate) fn check_replaceable(self, backup: Host<'_>) -> Result<()> {
        let handed_over = self.is_handed_over()?;
        self.each_game(None, |own| {
            let theirs = backup.game(GameKey::Commitment(own.record().commitment()))?;
            ensure!(handed_over && theirs.is_some_and(|theirs| theirs.game.covers(own)), Problem::RestoreWouldLose);
            Ok(())
        })
    }
}
