//! Whose turn it is to be posted to. A place has one post on its way at most, so its posts keep their order.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::{Rate, Remark, back_off};

/// Answers that wait for a group's rate. Any more are dropped, so that a flood of commands delays nothing.
const MAX_REMARKS: usize = 4;
/// The longest that any rate looks back.
const MEMORY: Duration = Duration::from_secs(60);

/// The times of recent posts, newest first, and any pause that the platform has asked for.
#[derive(Default)]
struct Pace {
    posts: VecDeque<Instant>,
    underway: usize,
    held_until: Option<Instant>,
}

impl Pace {
    /// When the next post may start. `None` while that depends on posts that are on their way.
    fn free_at(&self, rates: &[Rate], now: Instant) -> Option<Instant> {
        let mut free = self.held_until.unwrap_or(now);
        for rate in rates {
            let last_allowed = self.posts.get(rate.count.checked_sub(self.underway + 1)?);
            free = last_allowed.map_or(free, |&post| free.max(post + Duration::from_secs(rate.seconds)));
        }
        Some(free)
    }

    /// A post is counted from its end, since the platform may have seen it as late as that.
    fn finish(&mut self, now: Instant) {
        self.underway -= 1;
        self.posts.push_front(now);
        self.posts.retain(|&post| now - post < MEMORY);
    }

    fn hold(&mut self, until: Instant) {
        self.held_until = self.held_until.max(Some(until));
    }

    fn is_forgettable(&self, now: Instant) -> bool {
        let is_recent = self.posts.front().is_some_and(|&post| now - post < MEMORY);
        self.underway == 0 && !is_recent && self.held_until.is_none_or(|until| until < now)
    }
}

#[derive(Default)]
struct Lane {
    /// When to look at its group again.
    due: Option<Instant>,
    is_sending: bool,
    /// Its roster's time is running, so it goes before the others.
    is_urgent: bool,
    failures: u32,
    remarks: VecDeque<Remark>,
}

pub(super) struct Lanes {
    lanes: HashMap<String, Lane>,
    chats: HashMap<String, Pace>,
    overall: Pace,
    in_a_chat_rates: &'static [Rate],
    overall_rates: &'static [Rate],
    /// The most posts that can be on their way.
    width: usize,
}

/// A group's topics share its rate.
fn chat_of(place: &str) -> &str {
    place.split_once('_').map_or(place, |(chat, _)| chat)
}

impl Lanes {
    pub(super) fn new(in_a_chat_rates: &'static [Rate], overall_rates: &'static [Rate], width: usize) -> Self {
        let overall = Pace::default();
        Self { lanes: HashMap::new(), chats: HashMap::new(), overall, in_a_chat_rates, overall_rates, width }
    }

    fn lane(&mut self, place: &str) -> &mut Lane {
        self.lanes.entry(place.to_owned()).or_default()
    }

    /// Has a place looked at by `time`, if not sooner.
    pub(super) fn wake(&mut self, place: &str, time: Instant) {
        let lane = self.lane(place);
        lane.due = Some(lane.due.map_or(time, |due| due.min(time)));
    }

    pub(super) fn remark(&mut self, remark: Remark, now: Instant) {
        self.wake(&remark.place, now);
        let lane = self.lane(&remark.place);
        if lane.remarks.len() < MAX_REMARKS {
            lane.remarks.push_back(remark);
        }
    }

    pub(super) fn next_remark(&mut self, place: &str) -> Option<Remark> {
        self.lanes.get_mut(place)?.remarks.pop_front()
    }

    /// When a place could next take its turn, as far as its own chat goes.
    fn turn_at(&self, place: &str, lane: &Lane, now: Instant) -> Option<Instant> {
        let due = lane.due.filter(|_| !lane.is_sending)?;
        let pace = self.chats.get(chat_of(place));
        Some(due.max(pace.map_or(Some(now), |pace| pace.free_at(self.in_a_chat_rates, now))?))
    }

    fn room_at(&self, now: Instant) -> Option<Instant> {
        self.overall.free_at(self.overall_rates, now).filter(|_| self.overall.underway < self.width)
    }

    /// When any place's turn comes. `None` if only an event can bring one.
    pub(super) fn next_turn(&self, now: Instant) -> Option<Instant> {
        let room = self.room_at(now)?;
        Some(self.lanes.iter().filter_map(|(place, lane)| self.turn_at(place, lane, now)).min()?.max(room))
    }

    /// The places that may each send one post now. Each must then be given to `finish` or `pass`.
    pub(super) fn take_turns(&mut self, now: Instant) -> Vec<String> {
        self.lanes.retain(|_, lane| lane.due.is_some() || lane.is_sending);
        self.chats.retain(|_, pace| !pace.is_forgettable(now));
        let due = self.lanes.iter().filter(|(_, lane)| lane.due.is_some_and(|due| due <= now));
        let mut waiting: Vec<_> = due.map(|(place, lane)| (!lane.is_urgent, lane.due, place.clone())).collect();
        waiting.sort();
        let mut turns = Vec::new();
        for (_, _, place) in waiting {
            if self.room_at(now).is_none_or(|room| room > now) {
                break;
            }
            if self.turn_at(&place, &self.lanes[&place], now).is_some_and(|turn| turn <= now) {
                self.overall.underway += 1;
                self.chats.entry(chat_of(&place).to_owned()).or_default().underway += 1;
                let lane = self.lane(&place);
                lane.is_sending = true;
                lane.due = None;
                turns.push(place);
            }
        }
        turns
    }

    pub(super) fn set_urgent(&mut self, place: &str, is_urgent: bool) {
        self.lane(place).is_urgent = is_urgent;
    }

    fn paces(&mut self, place: &str) -> [&mut Pace; 2] {
        [self.chats.entry(chat_of(place).to_owned()).or_default(), &mut self.overall]
    }

    /// Ends a turn in which nothing was sent.
    pub(super) fn pass(&mut self, place: &str) {
        self.lane(place).is_sending = false;
        self.paces(place).into_iter().for_each(|pace| pace.underway -= 1);
    }

    /// Ends a turn in which a post was tried.
    pub(super) fn finish(&mut self, place: &str, now: Instant) {
        self.lane(place).is_sending = false;
        self.paces(place).into_iter().for_each(|pace| pace.finish(now));
    }

    pub(super) fn hold(&mut self, place: &str, is_global: bool, until: Instant) {
        let [chat, overall] = self.paces(place);
        if is_global { overall.hold(until) } else { chat.hold(until) }
    }

    pub(super) fn succeed(&mut self, place: &str, now: Instant) {
        self.lane(place).failures = 0;
        self.wake(place, now);
    }

    /// Leaves a place alone for longer after each failure. Any update from it still wakes it.
    pub(super) fn fail(&mut self, place: &str, longest: u64, now: Instant) {
        let lane = self.lane(place);
        lane.failures = lane.failures.saturating_add(1);
        let pause = back_off(lane.failures, longest);
        self.wake(place, now + pause);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_rate_is_passed_and_topics_share_their_groups() {
        let mut lanes = Lanes::new(
            &[Rate { count: 3, seconds: 3 }, Rate { count: 20, seconds: 60 }],
            &[Rate { count: 4, seconds: 1 }],
            2,
        );
        let start = Instant::now();
        let mut now = start;
        let mut sent: Vec<(String, u64)> = Vec::new();
        ["a_1", "a_2", "b"].iter().for_each(|place| lanes.wake(place, now));
        while now < start + Duration::from_secs(59) {
            for place in lanes.take_turns(now) {
                sent.push((chat_of(&place).to_owned(), (now - start).as_secs()));
                lanes.finish(&place, now);
                lanes.succeed(&place, now);
            }
            now = lanes.next_turn(now).unwrap().max(now);
        }
        assert!(sent.windows(5).all(|five| five[4].1 > five[0].1));
        for chat in ["a", "b"] {
            let times: Vec<u64> = sent.iter().filter(|(to, _)| to == chat).map(|(_, time)| *time).collect();
            assert_eq!(times.len(), 20);
            assert!(times.windows(4).all(|four| four[3] >= four[0] + 3));
        }
    }
}
