//! The header of one GGUF file: its metadata, and where each tensor lies.

use std::ops::Range;
use std::path::Path;

use super::blocks::TensorType;
use super::cursor::Cursor;
use super::metadata::Metadata;
use crate::Error;

const DEFAULT_ALIGNMENT: u32 = 32;
const MOST_AXES: u32 = 4;
/// The most keys, and the most tensors, in one file. Real files have tens of keys and a few thousand tensors.
const MOST_ENTRIES: usize = 1 << 18;
/// The bytes of a name of one letter, a type and a one-byte value.
const LEAST_KEY_SIZE: usize = 9 + 4 + 1;
/// The bytes of a name of one letter, a count of axes, a type and an offset.
const LEAST_TENSOR_SIZE: usize = 9 + 4 + 4 + 8;

/// A tensor as the file has it, with llama.cpp's layout.
#[derive(Clone, Debug)]
pub(crate) struct RawTensor {
    /// The outermost axis first. None is empty, and the last is a whole number of blocks.
    pub shape: Vec<usize>,
    pub tensor_type: TensorType,
    /// Which file of the set holds it.
    pub file: usize,
    /// Its bytes in that file.
    pub bytes: Range<usize>,
}

/// A header that has been checked against its file.
pub(super) struct Header {
    pub metadata: Metadata,
    /// Their `file` is 0.
    pub tensors: Vec<(String, RawTensor)>,
}

/// A tensor as the header lists it. Its offset counts from the start of the data.
struct Listing {
    name: String,
    shape: Vec<usize>,
    tensor_type: TensorType,
    offset: u64,
    size: usize,
}

impl Header {
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let mut cursor = Cursor::new(path, bytes);
        check_magic_and_version(&mut cursor)?;
        let tensor_count = read_entry_count(&mut cursor, "tensors", LEAST_TENSOR_SIZE)?;
        let key_count = read_entry_count(&mut cursor, "keys", LEAST_KEY_SIZE)?;
        let metadata = Metadata::read(&mut cursor, key_count)?;
        let alignment = metadata.get("general.alignment")?.unwrap_or(DEFAULT_ALIGNMENT);
        if !alignment.is_power_of_two() {
            let cause = format!("`general.alignment` is {alignment}, but should be a power of two");
            return Err(Error::damaged(path, cause));
        }

        let mut listings = Vec::new();
        for number in 1..=tensor_count {
            cursor.subject = format!("the name of tensor {number} of {tensor_count}");
            listings.push(Listing::read(&mut cursor)?);
        }
        let data_start = cursor.position().next_multiple_of(alignment as usize);
        let tensors = place(listings, data_start..bytes.len(), alignment);
        Ok(Self { metadata, tensors: tensors.map_err(|cause| Error::damaged(path, cause))? })
    }
}

fn check_magic_and_version(cursor: &mut Cursor) -> Result<(), Error> {
    let magic = cursor.take(4)?;
    if magic != b"GGUF" {
        let cause = format!("is not a GGUF file: it begins with \"{}\"", magic.escape_ascii());
        return Err(Error::damaged(cursor.path, cause));
    }
    let (cause, hint) = match cursor.u32()? {
        2 | 3 => return Ok(()),
        1 => ("is in version 1 of GGUF, which llama.cpp no longer reads".into(), "convert the model again"),
        version if (1..=3).contains(&version.swap_bytes()) => {
            ("is a big-endian GGUF file".into(), "make it little-endian with `gguf-convert-endian`")
        }
        version => (
            format!("is in version {version} of GGUF, and only versions 2 and 3 are read"),
            "download or convert the checkpoint again, or update Plumbline",
        ),
    };
    Err(Error::new(cursor.path, cause, hint))
}

fn read_entry_count(cursor: &mut Cursor, things: &str, least_size: usize) -> Result<usize, Error> {
    let count = cursor.count(things, least_size)?;
    if count > MOST_ENTRIES {
        return Err(cursor.malformed(format!("claims {count} {things}, over the limit of {MOST_ENTRIES}")));
    }
    Ok(count)
}

impl Listing {
    fn read(cursor: &mut Cursor) -> Result<Self, Error> {
        let name = cursor.name()?.to_owned();
        cursor.subject = format!("the tensor `{name}`");
        let axes = cursor.u32()?;
        if axes > MOST_AXES {
            return Err(cursor.malformed(format!("claims {axes} axes, and GGUF allows {MOST_AXES}")));
        }
        let mut shape = Vec::new();
        for _ in 0..axes {
            // The file lists the innermost axis first.
            shape.insert(0, usize::try_from(cursor.u64()?).unwrap_or(usize::MAX));
        }
        let tensor_type = TensorType::with_id(cursor.u32()?).map_err(|problem| {
            let hint = "use another quantization of the model, such as Q8_0 or Q4_K_M";
            Error::new(cursor.path, format!("{} {problem}", cursor.subject), hint)
        })?;
        let offset = cursor.u64()?;

        let width = shape.last().copied().unwrap_or(1);
        let TensorType { name: type_name, block_values, block_size, .. } = tensor_type;
        if !width.is_multiple_of(block_values) {
            let problem = format!("has rows of {width} values, but {type_name} has blocks of {block_values}");
            return Err(cursor.malformed(problem));
        }
        let values = shape.iter().try_fold(1usize, |product, &length| product.checked_mul(length));
        match values.and_then(|values| (values / block_values).checked_mul(block_size)) {
            None | Some(0) => Err(cursor.malformed(format!("has the impossible shape {shape:?}"))),
            Some(size) => Ok(Self { name, shape, tensor_type, offset, size }),
        }
    }
}

/// Gives each tensor its bytes within `data`, or says why one cannot have them.
fn place(
    mut listings: Vec<Listing>,
    data: Range<usize>,
    alignment: u32,
) -> Result<Vec<(String, RawTensor)>, String> {
    listings.sort_by_key(|listing| listing.offset);
    let mut placed: Vec<(String, RawTensor)> = Vec::new();
    for Listing { name, shape, tensor_type, offset, size } in listings {
        if !offset.is_multiple_of(alignment.into()) {
            return Err(format!(
                "the tensor `{name}` is at offset {offset}, which is not aligned to {alignment}"
            ));
        }
        let end = data.start as u128 + u128::from(offset) + size as u128;
        if end > data.end as u128 {
            let length = data.end;
            return Err(format!(
                "has {length} bytes, but the tensor `{name}` ends at {end}: a download cut short?"
            ));
        }
        let bytes = end as usize - size..end as usize;
        if let Some((previous_name, previous)) = placed.last()
            && previous.bytes.end > bytes.start
        {
            return Err(format!("the data of the tensors `{previous_name}` and `{name}` overlap"));
        }
        placed.push((name, RawTensor { shape, tensor_type, file: 0, bytes }));
    }
    Ok(placed)
}
