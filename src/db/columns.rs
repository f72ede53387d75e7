//! The game's values as columns. The schema has only whole numbers, text and bytes.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sqlx::any::{AnyRow, AnyTypeInfo, AnyValueRef};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Any, Database, Decode, Encode, Row, Type};

use crate::units::{
    ChannelId, ItemId, Level, MatchId, MessageId, Moment, OutboxId, RequestId, RoleId, ServerId,
    UserId,
};

macro_rules! numbers {
    ($($name:ty: $read:expr;)*) => {$(
        impl Type<Any> for $name {
            fn type_info() -> AnyTypeInfo {
                <i64 as Type<Any>>::type_info()
            }

            fn compatible(other: &AnyTypeInfo) -> bool {
                <i64 as Type<Any>>::compatible(other)
            }
        }

        impl Encode<'_, Any> for $name {
            fn encode_by_ref(&self, to: &mut Buffer) -> Result<IsNull, BoxDynError> {
                Encode::<Any>::encode(i128::from(self.0) as i64, to)
            }
        }

        impl Decode<'_, Any> for $name {
            fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn(i64) -> Option<Self> = $read;
                Ok(read(<i64 as Decode<Any>>::decode(value)?).ok_or("it is out of range")?)
            }
        }
    )*};
}

// Ids are unsigned and SQL integers are not; the bits are kept as they are.
numbers! {
    ServerId: |id| Some(Self(id.cast_unsigned()));
    UserId: |id| Some(Self(id.cast_unsigned()));
    ChannelId: |id| Some(Self(id.cast_unsigned()));
    RoleId: |id| Some(Self(id.cast_unsigned()));
    MessageId: |id| Some(Self(id.cast_unsigned()));
    RequestId: |id| Some(Self(id.cast_unsigned()));
    MatchId: |id| Some(Self(id.cast_unsigned()));
    OutboxId: |id| Some(Self(id.cast_unsigned()));
    ItemId: |id| Some(Self(id.cast_unsigned()));
    Flag: |it| Some(Self(it));
    Moment: |at| Some(Self(at));
    Level: Self::new;
}

type Buffer = <Any as Database>::ArgumentBuffer;

/// A value kept as JSON under its format's number, naming content by its key.
/// A released format is never changed: a field may be added if it has a default.
#[derive(Serialize, Deserialize)]
pub struct Stored<T> {
    pub v1: T,
}

impl<T> Type<Any> for Stored<T> {
    fn type_info() -> AnyTypeInfo {
        <String as Type<Any>>::type_info()
    }
}

impl<T: Serialize> Encode<'_, Any> for Stored<T> {
    fn encode_by_ref(&self, to: &mut Buffer) -> Result<IsNull, BoxDynError> {
        Encode::<Any>::encode(serde_json::to_string(self)?, to)
    }
}

impl<T: DeserializeOwned> Decode<'_, Any> for Stored<T> {
    fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
        Ok(serde_json::from_str(&<String as Decode<Any>>::decode(value)?)?)
    }
}

/// A column of a table that the caller knows nothing about. Bytes become `{"base64": …}`.
pub fn cell(row: &AnyRow, column: &str) -> Value {
    let bytes = |bytes: Vec<u8>| json!({"base64": BASE64_STANDARD.encode(bytes)});
    row.try_get::<Option<i64>, _>(column)
        .map(Value::from)
        .or_else(|_| row.try_get::<String, _>(column).map(Value::from))
        .or_else(|_| row.try_get(column).map(bytes))
        .unwrap_or_default()
}

/// The bytes that a `cell` holds, if it does.
pub fn bytes_of(cell: &Value) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(cell.get("base64")?.as_str()?).ok()
}

/// A `bool`, from a column that holds 0 or 1.
pub struct Flag(i64);

impl From<Flag> for bool {
    fn from(flag: Flag) -> Self {
        flag.0 != 0
    }
}
