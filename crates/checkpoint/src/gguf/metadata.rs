//! The keys and values at the head of a GGUF file.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use super::cursor::Cursor;
use super::item::{FromItem, Item};
use crate::Error;

/// A file's metadata. A getter gives `None` for a key that is absent, and an error for one of another type.
pub(crate) struct Metadata {
    path: PathBuf,
    values: BTreeMap<String, Value>,
}

/// One item or a list of them, as the file has it. So it takes no more memory than it does there.
struct Value {
    kind: Kind,
    is_list: bool,
    bytes: Vec<u8>,
}

/// The type of an item, with a number's size in bytes.
#[derive(Clone, Copy)]
enum Kind {
    Unsigned(usize),
    Signed(usize),
    F32,
    F64,
    Bool,
    String,
}

const LIST_TYPE: u32 = 9;

impl Kind {
    fn with_id(id: u32) -> Option<Self> {
        Some(match id {
            0 => Self::Unsigned(1),
            1 => Self::Signed(1),
            2 => Self::Unsigned(2),
            3 => Self::Signed(2),
            4 => Self::Unsigned(4),
            5 => Self::Signed(4),
            6 => Self::F32,
            7 => Self::Bool,
            8 => Self::String,
            10 => Self::Unsigned(8),
            11 => Self::Signed(8),
            12 => Self::F64,
            _ => return None,
        })
    }

    /// The bytes of an item. For a string, those of its length.
    fn size(self) -> usize {
        match self {
            Self::Unsigned(size) | Self::Signed(size) => size,
            Self::Bool => 1,
            Self::F32 => 4,
            Self::F64 | Self::String => 8,
        }
    }

    fn read<'a>(self, cursor: &mut Cursor<'a>) -> Result<Item<'a>, Error> {
        Ok(match self {
            Self::Unsigned(size) => Item::Integer(little_endian(cursor.take(size)?)),
            Self::Signed(size) => {
                let unused_bits = 128 - 8 * size;
                Item::Integer(little_endian(cursor.take(size)?) << unused_bits >> unused_bits)
            }
            Self::F32 => Item::Float(f32::from_bits(cursor.u32()?).into()),
            Self::F64 => Item::Float(f64::from_bits(cursor.u64()?)),
            Self::Bool => Item::Bool(cursor.take(1)?[0] != 0),
            Self::String => Item::String(cursor.string()?),
        })
    }
}

fn little_endian(bytes: &[u8]) -> i128 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | i128::from(byte))
}

impl Value {
    fn read(cursor: &mut Cursor) -> Result<Self, Error> {
        let outer_type = cursor.u32()?;
        let is_list = outer_type == LIST_TYPE;
        let item_type = if is_list { cursor.u32()? } else { outer_type };
        if item_type == LIST_TYPE {
            return Err(cursor.malformed("is a list of lists, which llama.cpp does not read either"));
        }
        let Some(kind) = Kind::with_id(item_type) else {
            return Err(cursor.malformed(format!("has the unknown type {item_type}")));
        };
        let count = if is_list { cursor.count("items", kind.size())? } else { 1 };
        let start = cursor.position();
        for _ in 0..count {
            kind.read(cursor)?;
        }
        Ok(Self { kind, is_list, bytes: cursor.since(start).to_vec() })
    }
}

impl Metadata {
    pub(super) fn read(cursor: &mut Cursor, count: usize) -> Result<Self, Error> {
        let mut values = BTreeMap::new();
        for number in 1..=count {
            cursor.subject = format!("key {number} of {count}");
            let key = cursor.name()?;
            cursor.subject = format!("the value of `{key}`");
            if values.insert(key.to_owned(), Value::read(cursor)?).is_some() {
                return Err(Error::damaged(cursor.path, format!("has the key `{key}` twice")));
            }
        }
        Ok(Self { path: cursor.path.to_owned(), values })
    }

    /// Every key, in order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    pub fn contains(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    /// Whether the key is present and holds a list.
    pub fn is_list(&self, key: &str) -> bool {
        self.values.get(key).is_some_and(|value| value.is_list)
    }

    /// A single value: `get::<u64>("llama.block_count")`.
    pub fn get<'a, T: FromItem<'a>>(&'a self, key: &str) -> Result<Option<T>, Error> {
        if self.is_list(key) {
            return Err(Error::damaged(
                &self.path,
                format!("`{key}` is a list, but should be {}", T::EXPECTED),
            ));
        }
        Ok(self.items(key)?.and_then(|mut items| items.pop()))
    }

    /// A list: `list::<&str>("tokenizer.ggml.tokens")`.
    pub fn list<'a, T: FromItem<'a>>(&'a self, key: &str) -> Result<Option<Vec<T>>, Error> {
        if self.contains(key) && !self.is_list(key) {
            return Err(Error::damaged(&self.path, format!("`{key}` is one value, but should be a list")));
        }
        self.items(key)
    }

    /// A single value that must be there.
    pub fn require<'a, T: FromItem<'a>>(&'a self, key: &str) -> Result<T, Error> {
        self.get(key)?.ok_or_else(|| Error::damaged(&self.path, format!("has no `{key}` in its metadata")))
    }

    fn items<'a, T: FromItem<'a>>(&'a self, key: &str) -> Result<Option<Vec<T>>, Error> {
        let Some(value) = self.values.get(key) else { return Ok(None) };
        let mut cursor = Cursor::new(&self.path, &value.bytes);
        let mut items = Vec::new();
        while cursor.position() < value.bytes.len() {
            let item = value.kind.read(&mut cursor)?;
            let Some(converted) = T::from_item(item) else {
                let place = if value.is_list { format!("item {} of ", items.len()) } else { String::new() };
                let cause = format!("{place}`{key}` is {item}, but should be {}", T::EXPECTED);
                return Err(Error::damaged(&self.path, cause));
            };
            items.push(converted);
        }
        Ok(Some(items))
    }
}

impl fmt::Debug for Metadata {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.keys()).finish()
    }
}
