//! The store's values, to and from PostgreSQL's.

use postgres::types::{ToSql, Type};
use rusqlite::types::{Value, ValueRef};

use super::super::sql::{Row, Values};
use crate::base::error::Result;

/// `statement` with `$1`, `$2` and so on in place of each `?`.
pub(super) fn numbered(statement: &str) -> String {
    let part = |(index, text): (usize, &str)| if index == 0 { text.to_owned() } else { format!("${index}{text}") };
    statement.split('?').enumerate().map(part).collect()
}

fn bound(value: ValueRef<'_>, kind: &Type) -> Box<dyn ToSql + Sync> {
    match value {
        ValueRef::Integer(number) => Box::new(number),
        ValueRef::Blob(bytes) => Box::new(bytes.to_vec()),
        // PostgreSQL's text cannot hold a NUL. Nothing stored has one, so a search for one must find nothing.
        ValueRef::Text(text) if !text.contains(&0) => Box::new(String::from_utf8_lossy(text).into_owned()),
        _ if *kind == Type::INT8 => Box::new(None::<i64>),
        _ => Box::new(None::<String>),
    }
}

pub(super) fn bind(values: Values<'_>, kinds: &[Type]) -> Vec<Box<dyn ToSql + Sync>> {
    values.iter().zip(kinds).map(|(value, kind)| bound(value.value(), kind)).collect()
}

pub(super) fn row(row: &postgres::Row) -> Result<Row> {
    let value = |(index, column): (usize, &postgres::Column)| {
        Ok(match *column.type_() {
            Type::INT8 => row.try_get::<_, Option<i64>>(index)?.into(),
            Type::BYTEA => row.try_get::<_, Option<Vec<u8>>>(index)?.into(),
            _ => row.try_get::<_, Option<String>>(index)?.into(),
        })
    };
    row.columns().iter().enumerate().map(value).collect::<Result<Vec<Value>>>().map(Row)
}
