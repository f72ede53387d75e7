//! Has every number and flag of a file parsed by `scalar`, at any depth, so that a definition
//! declares a plain `f64`, `u8` or `bool` and can't forget to.

use std::fmt;

use serde::de::{
    DeserializeSeed as Seed, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor,
};

use super::scalar;

/// Wraps a deserializer, and in turn each visitor, list and map that it leads to.
pub struct Lenient<T>(pub T);

macro_rules! numbers {
    ($($method:ident)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
            scalar::read(self.0, "a number", |text| match scalar::number(text) {
                Ok(number) if number.fract() == 0.0 => visitor.visit_i64(number as i64),
                Ok(number) => visitor.visit_f64(number),
                Err(cause) => Err(Error::invalid_value(Unexpected::Other(&cause), &visitor)),
            })
        })*
    };
}

macro_rules! requests {
    ($($method:ident($($unused:ty),*) => $target:ident),*) => {
        $(fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, D::Error> {
            self.0.$target(Lenient(visitor))
        })*
    };
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Lenient<D> {
    type Error = D::Error;

    numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_f32);
    numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_f64);

    requests!(
        deserialize_any() => deserialize_any,
        deserialize_str() => deserialize_str,
        deserialize_string() => deserialize_str,
        deserialize_option() => deserialize_option,
        deserialize_map() => deserialize_map,
        deserialize_struct(&str, &[&str]) => deserialize_map
    );

    serde::forward_to_deserialize_any! {
        char bytes byte_buf unit unit_struct seq tuple tuple_struct enum identifier ignored_any
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        scalar::read(self.0, "true or false", |text| {
            visitor.visit_bool(scalar::flag(text).map_err(Error::custom)?)
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        visitor.visit_newtype_struct(self)
    }
}

macro_rules! visits {
    ($($method:ident($($value:ident: $kind:ty)?)),*) => {
        $(fn $method<E: Error>(self, $($value: $kind)?) -> Result<V::Value, E> {
            self.0.$method($($value)?)
        })*
    };
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Lenient<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    visits!(visit_i64(it: i64), visit_u64(it: u64), visit_f64(it: f64), visit_bool(it: bool));
    visits!(visit_str(it: &str), visit_unit(), visit_none());

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Lenient(inner))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(Lenient(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Lenient(entries))
    }
}

impl<'de, S: Seed<'de>> Seed<'de> for Lenient<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, inner: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Lenient(inner))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Lenient<A> {
    type Error = A::Error;

    fn next_element_seed<S: Seed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.0.next_element_seed(Lenient(seed))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Lenient<A> {
    type Error = A::Error;

    fn next_key_seed<S: Seed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<S: Seed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Lenient(seed))
    }
}
