//! The desk's use of the store: many steps to a transaction, and patience when it fails.

use super::{Log, back_off};
use crate::base::error::Result;
use crate::base::message::message;
use crate::host::group::{Dealer, Rules};
use crate::system::store::Database;

pub(super) struct Keeper {
    pub(super) store: Database,
    pub(super) rules: Rules,
    pub(super) log: Log,
}

impl Keeper {
    /// Runs `work` as one transaction, again and again until the store takes it.
    pub(super) fn write<T>(&self, mut work: impl FnMut(Dealer<'_>) -> Result<T>) -> T {
        let mut failures = 0;
        loop {
            match self.store.write(|host| work(Dealer::new(host, &self.rules))) {
                Ok(value) => return value,
                Err(problem) => {
                    failures += 1;
                    let pause = back_off(failures, 30);
                    (self.log)(message!("bot-log-store", problem, seconds = pause.as_secs()));
                    std::thread::sleep(pause);
                }
            }
        }
    }

    /// Within a transaction, takes one group's step, whose failure undoes it alone. The outer error is the store's.
    pub(super) fn step<T>(&self, step: impl FnOnce() -> Result<T>) -> Result<Result<T>> {
        let mut outcome = None;
        self.store.tentatively(|| outcome.insert(step()).is_ok())?;
        Ok(outcome.expect("the step has run"))
    }
}
