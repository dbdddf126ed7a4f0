//! What a report can say of a history, as data. Seats count from 1 here, and `percent` is a whole number.

use crate::base::message::{messages, text_values};

/// A share, which prints as a percentage with a decimal only where it has one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share(pub(crate) f64);

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let digits = if self.0 < 0.001 { 2 } else { 1 };
        let number = format!("{:.digits$}", 100.0 * self.0.abs());
        write!(f, "{}%", number.trim_end_matches('0').trim_end_matches('.'))
    }
}

text_values!(Share);

pub(super) fn whole(count: f64) -> u64 {
    count.round_ties_even() as u64
}

messages! {
    /// What a probe saw. `due` and `fair` are what fair dealing gives.
    #[derive(Clone, Debug)]
    pub(crate) enum Pattern {
        SeatHasRole { seat: usize, role: String, seen: u64, games: u64, share: Share, fair: Share },
        SeatsUneven { role: String },
        SeatsTooEven { role: String },
        LeansFirst { role: String },
        LeansLast { role: String },
        InFirstSeat { role: String, seen: u64, due: u64 },
        InLastSeat { role: String, seen: u64, due: u64 },
        SeatsPaired { role: String, given: usize, seat: usize, other: String, seen: u64, games: u64, share: Share, fair: Share },
        RolesLinked { role: String, other: String },
        OneRoleLinked { role: String },
        RolesTooEven { role: String, other: String },
        OneRoleTooEven { role: String },
        SitsBeside { other: String, role: String, seen: u64, due: u64 },
        SitsApart { other: String, step: usize, role: String, seen: u64, due: u64 },
        SeatCarriesOver { role: String, given: usize, seat: usize, seen: u64, due: u64 },
        SeatsCarryOver { role: String },
        NextGameSameSeat { role: String, other: String, seen: u64, due: u64 },
        NextGameFurther { role: String, step: usize, other: String, seen: u64, due: u64 },
        PlayerHasRole { player: String, role: String, seen: u64, games: u64, due: u64 },
        PlayersUneven { role: String },
        PlayersTooEven { role: String },
        TwiceRunning { role: String, seen: u64, due: u64 },
        PlayerStreak { player: String, role: String, seen: u64 },
        DealsRepeat { seen: u64, about: String },
        RareDealsRepeat { seen: u64 },
    }
}

messages! {
    /// What a finding comes to.
    #[derive(Clone, Debug)]
    pub(crate) enum Statement {
        PatternAtSize { seats: usize, pattern: Pattern },
        PatternOverall { pattern: Pattern },
        ClaimTested { topic: Topic, seen: u64, games: u64, share: Share, fair: Share, judgement: Judgement },
        ClaimsTrueMore { excess: u64, judgement: Judgement },
        ClaimsTrueFewer { excess: u64, judgement: Judgement },
    }
}

messages! {
    /// What chance can make of a claim's count.
    #[derive(Clone, Debug)]
    pub(crate) enum Judgement {
        WithinChance,
        TooOften,
        TooSeldom,
        TooOftenAgainstRule,
        TooSeldomAgainstRule,
    }
}

messages! {
    /// Something that happens in a share of the games.
    #[derive(Clone, Debug)]
    pub(crate) enum Topic {
        SeatBeing { seat: usize, role: String },
        SeatBeingGiven { other: String, given: usize, seat: usize, role: String },
        PlayerBeing { player: String, role: String },
        AnySeatBeing { seats: usize, role: String },
        RegularBeing { games: u64, role: String },
        RolesGoingTogether { role: String, other: String },
    }
}

messages! {
    /// The history beside its fair reshuffles.
    #[derive(Clone, Debug)]
    pub(crate) enum Comparison {
        BestPattern { percent: u64, seats: usize, role: String, given: usize, seat: usize, other: String, seen: u64, games: u64, fair: Share, typical: u64 },
        OddestLuck { luck: Statement, percent: u64 },
        AmongReshuffles { reshuffles: usize, striking: usize },
    }
}

messages! {
    /// What the test could have missed.
    #[derive(Clone, Debug)]
    pub(crate) enum BlindSpot {
        AnyBiasUnseen,
        UnseenUpTo { topic: Topic, percent: u64, fair: Share },
        UnseenAlways { topic: Topic, fair: Share },
        FavouritesUntested,
        RareRolesUntested,
        FewRiggedGames,
        OnlyClaimsTested,
    }
}

messages! {
    /// A sign that the history was written down wrongly.
    #[derive(Clone, Debug)]
    pub(crate) enum Warning {
        RowsSortedByRole,
        RareRoleSlip { role: String, meant: String },
    }
}
