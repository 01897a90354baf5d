//! What holds for any file: a right one is read back, and a damaged one never causes a panic.

use std::collections::BTreeMap;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::writer::{File, Tensor, Value, open};
use crate::gguf::Metadata;
use crate::gguf::blocks::TensorType;
use crate::gguf::header::Header;

/// What an item of the metadata should be read as.
#[derive(Clone, Debug, PartialEq)]
enum Meaning {
    Integer(i128),
    Float(f32),
    Bool(bool),
    Text(String),
}

#[derive(Clone, Debug)]
struct Entry {
    type_id: u32,
    is_list: bool,
    items: Vec<(Value, Meaning)>,
}

fn item(type_id: u32) -> BoxedStrategy<(Value, Meaning)> {
    let value = move |bytes: &[u8]| Value(type_id, bytes.to_vec());
    macro_rules! integer {
        ($type:ty) => {
            any::<$type>().prop_map(move |n| (value(&n.to_le_bytes()), Meaning::Integer(n.into()))).boxed()
        };
    }
    match type_id {
        0 => integer!(u8),
        1 => integer!(i8),
        2 => integer!(u16),
        3 => integer!(i16),
        4 => integer!(u32),
        5 => integer!(i32),
        10 => integer!(u64),
        11 => integer!(i64),
        6 => any::<f32>().prop_map(move |x| (value(&x.to_le_bytes()), Meaning::Float(x))).boxed(),
        12 => any::<f32>().prop_map(move |x| (value(&f64::from(x).to_le_bytes()), Meaning::Float(x))).boxed(),
        7 => any::<bool>().prop_map(move |truth| (value(&[truth.into()]), Meaning::Bool(truth))).boxed(),
        _ => any::<String>().prop_map(|text| (Value::text(&text), Meaning::Text(text))).boxed(),
    }
}

fn entry() -> impl Strategy<Value = Entry> {
    (select(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12]), any::<bool>()).prop_flat_map(|(type_id, is_list)| {
        let count = if is_list { 0..4 } else { 1..2 };
        vec(item(type_id), count).prop_map(move |items| Entry { type_id, is_list, items })
    })
}

fn tensor() -> impl Strategy<Value = Tensor> {
    let type_ids: Vec<u32> = (0..64).filter(|&id| TensorType::with_id(id).is_ok()).collect();
    (select(type_ids), vec(1..3u64, 1..=4)).prop_flat_map(|(type_id, mut shape)| {
        let tensor_type = TensorType::with_id(type_id).unwrap();
        let size = shape.iter().product::<u64>() as usize * tensor_type.block_size;
        *shape.last_mut().unwrap() *= tensor_type.block_values as u64;
        let tensor = Tensor { type_id, shape, ..Tensor::vector("", &[]) };
        vec(any::<u8>(), size).prop_map(move |data| Tensor { data, ..tensor.clone() })
    })
}

prop_compose! {
    fn file()(
        version in 2..=3u32,
        alignment in select(&[1, 8, 32, 64]),
        entries in btree_map("[a-z._é]{1,12}", entry(), 0..6),
        tensors in btree_map("[a-z0-9.]{1,12}", tensor(), 0..4),
        is_reversed: bool,
    ) -> (File, BTreeMap<String, Entry>) {
        let named = tensors.into_iter().map(|(name, tensor)| Tensor { name, ..tensor });
        let mut file = File { version, alignment, ..File::of(Vec::from_iter(named)) };
        if is_reversed {
            file.tensors.reverse();
        }
        if alignment != 32 {
            file = file.with("general.alignment", Value::u32(alignment as u32));
        }
        for (key, entry) in &entries {
            let values: Vec<_> = entry.items.iter().map(|(value, _)| value.clone()).collect();
            file = file.with(key, if entry.is_list { Value::list(entry.type_id, &values) } else { values[0].clone() });
        }
        (file, entries)
    }
}

fn read_back(metadata: &Metadata, key: &str, entry: &Entry) -> Vec<Meaning> {
    macro_rules! read_as {
        ($type:ty, $meaning:path) => {{
            let items = match entry.is_list {
                true => metadata.list::<$type>(key).unwrap().unwrap(),
                false => vec![metadata.require::<$type>(key).unwrap()],
            };
            items.into_iter().map(|item| $meaning(item.into())).collect()
        }};
    }
    match entry.type_id {
        0 | 2 | 4 | 10 => read_as!(u64, Meaning::Integer),
        1 | 3 | 5 | 11 => read_as!(i64, Meaning::Integer),
        6 | 12 => read_as!(f32, Meaning::Float),
        7 => read_as!(bool, Meaning::Bool),
        _ => read_as!(&str, Meaning::Text),
    }
}

/// A count or a length that a careless reader would trust.
fn extreme() -> impl Strategy<Value = Vec<u8>> {
    select(&[0, 1 << 31, 1 << 32, 1 << 40, 1 << 61, 1 << 63, u64::MAX]).prop_map(|n| n.to_le_bytes().to_vec())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_is_read_back((file, entries) in file()) {
        let gguf = open(&file.bytes()).unwrap();
        prop_assert_eq!(gguf.metadata.keys().count(), file.keys.len());
        for (key, entry) in &entries {
            let expected: Vec<_> = entry.items.iter().map(|(_, meaning)| meaning.clone()).collect();
            prop_assert_eq!(read_back(&gguf.metadata, key, entry), expected);
        }
        prop_assert_eq!(gguf.tensors.len(), file.tensors.len());
        for written in &file.tensors {
            let read = &gguf.tensors[&written.name];
            prop_assert_eq!(Vec::from_iter(read.shape.iter().map(|&length| length as u64)), &*written.shape);
            prop_assert_eq!(gguf.bytes(read), &written.data);
        }
    }

    #[test]
    fn a_file_that_is_cut_short_anywhere_is_refused_as_such((file, _) in file()) {
        let bytes = file.bytes();
        for length in 0..bytes.len() {
            let refusal = Header::read("cut.gguf".as_ref(), &bytes[..length]).err();
            prop_assert!(refusal.is_some_and(|error| error.cause.ends_with("cut short?")), "at {length}");
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_can_be_read_to_its_end(
        (file, _) in file(),
        damages in vec((any::<Index>(), prop_oneof![vec(any::<u8>(), 1), extreme()]), 16),
    ) {
        let intact = file.bytes();
        let data_size: usize = file.tensors.iter().map(|tensor| tensor.data.len()).sum();
        for (place, damage) in damages {
            let mut bytes = intact.clone();
            for (byte, new) in bytes[place.index(intact.len() - data_size)..].iter_mut().zip(damage) {
                *byte = new;
            }
            let Ok(gguf) = open(&bytes) else { continue };
            for tensor in gguf.tensors.values() {
                let mut out = vec![0.0; tensor.shape.last().copied().unwrap_or(1)];
                for row in 0..tensor.shape.iter().rev().skip(1).product() {
                    gguf.read_row(tensor, row, &mut out);
                }
            }
        }
    }
}
