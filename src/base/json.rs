//! Strict JSON reading: what `serde` lets through by default and the format does not.

use std::{fmt, marker::PhantomData};

use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor, value::MapAccessDeserializer};

use crate::base::error::{Result, ensure, error};

/// The most bytes in a record.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// The most JSON values in a record.
pub(crate) const MAX_VALUES: usize = 131_072;
/// The largest integer, which every language's JSON reader holds exactly.
pub(crate) const MAX_INTEGER: u64 = (1 << 53) - 1;

/// Reads one JSON object within the format's limits. An error names the path and the line.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    ensure!(text.len() <= MAX_BYTES, Malformed, "larger than the limit of 16 MiB");
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    // Each value but the last takes at least two bytes, so short texts need no count.
    let few = text.len() < 2 * MAX_VALUES || count_values(text) <= MAX_VALUES;
    ensure!(few, Malformed, "more than the limit of 131,072 JSON values");
    serde_json::from_str(text).map(|Object(value)| value).map_err(|plain| {
        // Tracking the path is slow, so only a failed read pays for it.
        match serde_path_to_error::deserialize::<_, Object<T>>(&mut serde_json::Deserializer::from_str(text)) {
            Err(error) if plain.is_data() && error.path().iter().len() > 0 => error!(Malformed, "{error}"),
            _ if plain.is_eof() => error!(Malformed, "the JSON is cut short at line {}", plain.line()),
            _ if plain.is_syntax() => error!(Malformed, "not valid JSON: {plain}"),
            _ => error!(Malformed, "{plain}"),
        }
    })
}

/// Writes one of our own types as JSON on one line.
pub(crate) fn write(value: &impl serde::Serialize) -> String {
    // Writing fails only for a map whose keys are not text, and no type here has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// Counts the values of well-formed JSON: the root, each container's first item, and one for each comma.
fn count_values(text: &str) -> usize {
    let (mut count, mut in_string, mut escaped, mut just_opened) = (1, false, false, false);
    for byte in text.bytes() {
        if in_string {
            (in_string, escaped) = (escaped || byte != b'"', !escaped && byte == b'\\');
        } else if !byte.is_ascii_whitespace() {
            count += usize::from(byte == b',' || (just_opened && byte != b']' && byte != b'}'));
            (in_string, just_opened) = (byte == b'"', byte == b'[' || byte == b'{');
        }
    }
    count
}

/// A struct that must be written as an object. A derived reader would also take an array of its fields.
struct Object<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_map(Fields(PhantomData)).map(Object)
    }
}

pub(crate) fn object<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    Object::deserialize(deserializer).map(|Object(value)| value)
}

pub(crate) fn objects<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    struct Items<T>(PhantomData<T>);
    impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
            let mut items = Vec::new();
            while let Some(Object(item)) = list.next_element()? {
                // A list of more than four is most often a table's worth, and growing to that by doubling is slow.
                items.reserve(if items.len() == 4 { 12 } else { 1 });
                items.push(item);
            }
            Ok(items)
        }
    }
    deserializer.deserialize_seq(Items(PhantomData))
}

/// An optional field that, when present, is not `null`.
pub(crate) fn some<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

pub(crate) fn some_object<'de, D: Deserializer<'de>, T: Deserialize<'de>>(de: D) -> Result<Option<T>, D::Error> {
    object(de).map(Some)
}

/// Reads a string through `parse` without copying it.
pub(crate) fn string<'de, D: Deserializer<'de>, T>(
    de: D,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T, D::Error> {
    struct Parse<F>(F);
    impl<T, F: FnOnce(&str) -> Result<T>> Visitor<'_> for Parse<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            (self.0)(text).map_err(E::custom)
        }
    }
    de.deserialize_str(Parse(parse))
}

#[cfg(test)]
mod tests {
    use super::count_values;

    #[test]
    fn values_are_counted_and_keys_are_not() {
        assert_eq!(count_values(r#"{"a,[": [1, "x\",", [ ], {}], "b": {"c": "\\"}}"#), 8);
    }
}
