//! One item of metadata, and the Rust types that it can be asked for as.

use std::fmt;

/// A value of the metadata, or one item of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item<'a> {
    Integer(i128),
    Float(f64),
    Bool(bool),
    String(&'a [u8]),
}

impl fmt::Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::String(bytes) if str::from_utf8(bytes).is_ok() => f.write_str("a string"),
            Self::String(_) => f.write_str("a string that is not UTF-8"),
        }
    }
}

/// A type that an item can be asked for as. Writers differ in the widths of numbers, so any that fits will do.
pub(crate) trait FromItem<'a>: Sized {
    /// What an error calls it.
    const EXPECTED: &'static str;

    fn from_item(item: Item<'a>) -> Option<Self>;
}

macro_rules! integer_from_item {
    ($integer:ty, $expected:literal) => {
        impl FromItem<'_> for $integer {
            const EXPECTED: &'static str = $expected;

            fn from_item(item: Item) -> Option<Self> {
                let Item::Integer(number) = item else { return None };
                number.try_into().ok()
            }
        }
    };
}

integer_from_item!(u32, "a whole number from 0 to 4294967295");
integer_from_item!(u64, "a whole number from 0 up");
integer_from_item!(usize, "a whole number from 0 up");
integer_from_item!(i64, "a whole number");

impl FromItem<'_> for f32 {
    const EXPECTED: &'static str = "a number";

    fn from_item(item: Item) -> Option<Self> {
        match item {
            Item::Float(number) => Some(number as f32),
            Item::Integer(number) => Some(number as f32),
            Item::Bool(_) | Item::String(_) => None,
        }
    }
}

impl FromItem<'_> for bool {
    const EXPECTED: &'static str = "true or false";

    fn from_item(item: Item) -> Option<Self> {
        let Item::Bool(truth) = item else { return None };
        Some(truth)
    }
}

impl<'a> FromItem<'a> for &'a str {
    const EXPECTED: &'static str = "text";

    fn from_item(item: Item<'a>) -> Option<Self> {
        let Item::String(bytes) = item else { return None };
        str::from_utf8(bytes).ok()
    }
}
