//! Who is asking, and what they may do at a table.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::{StatusCode, header, request::Parts};

use super::refusal::{Answer, Refusal};
use crate::base::digest::Digest;
use crate::base::seat::Seat;
use crate::protocol::record::Record;
use crate::system::store::Books;
use crate::system::store::tables::{Guest, Table, token_hash};

/// The hash of the request's bearer token, if it has one of the right form. Tokens never come in a URL.
#[derive(Clone, Copy)]
pub(super) struct Bearer(pub(super) Option<Digest>);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let given = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let token = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim());
        Ok(Self(
            token
                .filter(|token| token.len() == 64 && token.bytes().all(|byte| byte.is_ascii_hexdigit()))
                .map(token_hash),
        ))
    }
}

pub(super) fn unauthorized(whose: &str) -> Refusal {
    Refusal::new(
        StatusCode::UNAUTHORIZED,
        "unauthorized",
        format!("this needs {whose} token, as \"Authorization: Bearer TOKEN\""),
    )
}

impl Bearer {
    fn is_host(self, books: &Books<'_>) -> Answer<bool> {
        Ok(self.0.map_or(Ok(false), |token| books.is_host(token))?)
    }

    pub(super) fn require_host(self, books: &Books<'_>) -> Answer<()> {
        if self.is_host(books)? { Ok(()) } else { Err(unauthorized("the host's")) }
    }

    /// The table, for the host alone.
    pub(super) fn hosting(self, books: &Books<'_>, id: &str) -> Answer<Table> {
        match self.at(books, id)? {
            (table, Caller::Host) => Ok(table),
            (_, Caller::Player(_)) => Err(Refusal::forbidden("only the host can do that")),
        }
    }

    /// The table, for the host or for a player who is in its line-up or its latest game.
    pub(super) fn at(self, books: &Books<'_>, id: &str) -> Answer<(Table, Caller)> {
        let table = find(books, id)?;
        let mut guests = table.guests.iter().chain(table.sitting.iter().flat_map(|sitting| &sitting.guests));
        let caller = match guests.find(|guest| self.0.is_some() && guest.token == self.0) {
            Some(guest) => Caller::Player(guest.id),
            None if self.is_host(books)? => Caller::Host,
            None => return Err(unauthorized("the host's or a seat's")),
        };
        Ok((table, caller))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Caller {
    Host,
    Player(u32),
}

impl Caller {
    /// Refuses unless the caller acts for `seat`: a phone for itself, and the host for those who have no phone.
    pub(super) fn require_seat(self, table: &Table, record: &Record, seat: Seat) -> Answer<()> {
        let allowed = match (self, guest(table, record, seat)) {
            (Self::Player(id), Some(guest)) => guest.id == id,
            (Self::Host, Some(guest)) => guest.token.is_none(),
            (_, None) => false,
        };
        if allowed {
            Ok(())
        } else {
            Err(Refusal::forbidden("that needs this seat's own token, in the table's latest game"))
        }
    }
}

pub(super) fn find(books: &Books<'_>, id: &str) -> Answer<Table> {
    books.table(id)?.ok_or_else(|| Refusal::not_found("table"))
}

/// Who has `seat`, if the server started this game and it is the table's latest. Names play no part: they can be retaken.
pub(super) fn guest<'a>(table: &'a Table, record: &Record, seat: Seat) -> Option<&'a Guest> {
    table.sitting.as_ref().filter(|sitting| sitting.commitment == record.commitment())?.guests.get(seat.index())
}
