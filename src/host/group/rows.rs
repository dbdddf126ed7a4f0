//! A bot's rows in the store: its groups, their count, the updates that it has seen, and where each player last sat.

use std::collections::VecDeque;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Dealer;
use super::outbox::Post;
use super::state::{Group, Phase};
use crate::base::error::{Result, ensure, problems};
use crate::base::json;

/// A platform repeats only what it is not sure that we have, and Telegram's batch of 100 is the most.
const UPDATES_REMEMBERED: usize = 256;

problems! {
    enum Problem {
        System: BotStateDamaged,
        Stage: BotTooManyGroups,
        Stage: BotTooManyGames,
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Census {
    groups: u32,
    open: u32,
    last_serial: u64,
}

fn read<T: DeserializeOwned>(state: &str) -> Result<T> {
    Ok(serde_json::from_str(state).map_err(|_| Problem::BotStateDamaged)?)
}

impl Dealer<'_> {
    fn key(self, kind: &str, name: &str) -> String {
        format!("{}/{kind}/{name}", self.rules.scope)
    }

    fn replace(self, key: &str, state: &str, old: Option<&str>) -> Result<()> {
        if old != Some(state) {
            ensure!(self.host.store.save_chat(key, state, old)?, crate::host::Problem::ChangedMeanwhile);
        }
        Ok(())
    }

    /// Changes a row, which starts out empty.
    fn change<T, R>(self, key: &str, change: impl FnOnce(&mut T) -> Result<R>) -> Result<R>
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let old = self.host.store.chat(key)?;
        let mut value = old.as_deref().map_or_else(|| Ok(T::default()), read)?;
        let result = change(&mut value)?;
        self.replace(key, &json::write(&value), old.as_deref())?;
        Ok(result)
    }

    fn count<R>(self, change: impl FnOnce(&mut Census) -> Result<R>) -> Result<R> {
        self.change(&self.key("census", ""), change)
    }

    /// Notes an update's id, and says whether it is new. A refused update is noted too: later it might succeed.
    pub(crate) fn is_new(self, id: &str) -> Result<bool> {
        self.change(&self.key("seen", ""), |seen: &mut VecDeque<String>| {
            let is_new = seen.iter().all(|old| old != id);
            if is_new {
                seen.push_front(id.to_owned());
                seen.truncate(UPDATES_REMEMBERED);
            }
            Ok(is_new)
        })
    }

    pub(super) fn next_serial(self) -> Result<u64> {
        self.count(|census| {
            census.last_serial += 1;
            Ok(census.last_serial)
        })
    }

    pub(super) fn group(self, place: &str) -> Result<Option<Group>> {
        let Some(state) = self.host.store.chat(&self.key("group", place))? else { return Ok(None) };
        let group: Group = read(&state)?;
        Ok(Some(Group { place: place.to_owned(), saved: Some(state), was_open: group.is_open(), ..group }))
    }

    /// The places that have something to post or to wait for. A damaged one is among them, so that it is reported.
    pub(crate) fn busy_places(self) -> Result<Vec<String>> {
        let prefix = self.key("group", "");
        let mut rows = self.host.store.chats(&prefix)?;
        rows.retain(|(_, state)| {
            read(state).ok().is_none_or(|group: Group| group.is_open() || !group.outbox.is_empty())
        });
        Ok(rows.iter().filter_map(|(key, _)| key.strip_prefix(&prefix)).map(str::to_owned).collect())
    }

    /// Stores a group within the limits, or forgets one that has nothing worth keeping.
    pub(super) fn save(self, group: &Group) -> Result<()> {
        let is_idle = !group.is_open() && group.outbox.is_empty() && !group.is_language_chosen;
        if is_idle && self.host.latest(&group.table)?.is_none() {
            return self.forget(group);
        }
        if group.saved.is_none() || group.is_open() != group.was_open {
            self.count(|census| {
                census.groups += u32::from(group.saved.is_none());
                census.open = (census.open + u32::from(group.is_open())).saturating_sub(group.was_open.into());
                ensure!(group.saved.is_some() || census.groups <= self.rules.max_groups, Problem::BotTooManyGroups);
                ensure!(!group.is_open() || census.open <= self.rules.max_games, Problem::BotTooManyGames);
                Ok(())
            })?;
        }
        self.replace(&self.key("group", &group.place), &json::write(group), group.saved.as_deref())
    }

    fn forget(self, group: &Group) -> Result<()> {
        if group.saved.is_none() {
            return Ok(());
        }
        self.host.store.delete_chat(&self.key("group", &group.place))?;
        self.count(|census| {
            census.groups = census.groups.saturating_sub(1);
            census.open = census.open.saturating_sub(group.was_open.into());
            Ok(())
        })
    }

    /// Where a person last had a seat or moderated.
    pub(crate) fn latest_place(self, person: &str) -> Result<Option<String>> {
        self.host.store.chat(&self.key("person", person))
    }

    pub(super) fn note_members(self, group: &Group) -> Result<()> {
        group.sitting()?.members().try_for_each(|member| {
            self.replace(&self.key("person", &member.id), &group.place, self.latest_place(&member.id)?.as_deref())
        })
    }

    /// Follows a group to its new id, unless a game has already been opened there.
    pub(crate) fn migrate(self, from: &str, to: &str) -> Result<()> {
        let Some(mut group) = self.group(from)?.filter(|_| from != to) else { return Ok(()) };
        match self.group(to)? {
            Some(there) if there.is_open() => return Ok(()),
            Some(there) => self.forget(&there)?,
            None => {}
        }
        to.clone_into(&mut group.place);
        if let Some(sitting) = &mut group.sitting {
            // The old chat's messages can no longer be edited.
            sitting.message = None;
        }
        if group.phase() == Phase::Lobby {
            group.post(Post::Lobby);
        } else if group.is_open() {
            self.note_members(&group)?;
        }
        self.host.store.delete_chat(&self.key("group", from))?;
        self.replace(&self.key("group", to), &json::write(&group), None)
    }
}
