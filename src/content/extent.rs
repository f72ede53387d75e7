//! Measuring a YAML file, aliases unfolded, before anything is built from it.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, Visitor};

use super::editors::DEEPEST;

/// The largest built-in file has a few hundred.
const MOST_VALUES: usize = 10_000;
/// A long text counts for a value in this many bytes.
const BYTES_A_VALUE: usize = 64;

pub(super) fn check(text: &str) -> Result<(), serde_yaml::Error> {
    Walk { seen: &Cell::new(0), depth: 0 }.deserialize(serde_yaml::Deserializer::from_str(text))
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    seen: &'a Cell<usize>,
    depth: usize,
}

impl Walk<'_> {
    fn count<E: Error>(self, values: usize) -> Result<(), E> {
        self.seen.set(self.seen.get() + values);
        if self.seen.get() > MOST_VALUES {
            Err(E::custom(format!(
                "holds more than {MOST_VALUES} values once its aliases are unfolded"
            )))
        } else if self.depth > DEEPEST {
            Err(E::custom(format!("nests more than {DEEPEST} deep")))
        } else {
            Ok(())
        }
    }

    fn inside<E: Error>(self) -> Result<Self, E> {
        self.count(1).map(|()| Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident($($kind:ty)?)),*) => {
        $(fn $visit<E: Error>(self $(, _: $kind)?) -> Result<(), E> {
            self.count(1)
        })*
    };
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a usable value")
    }

    scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_unit(),
        visit_none()
    );

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.count(1 + text.len() / BYTES_A_VALUE)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while items.next_element_seed(inside)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while entries.next_entry_seed(inside, inside)?.is_some() {}
        Ok(())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        Err(A::Error::custom("a value that starts with `!` must be in quotes"))
    }
}
