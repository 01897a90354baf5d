//! Named matrices as a safetensors file.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use memmap2::Mmap;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use crate::{Error, Matrix};

/// Matrices by name.
pub type Tensors = BTreeMap<String, Matrix>;

/// Maps a file of f32 tensors. Each one's first axis counts its rows, and the others make up a row.
pub fn read_tensors(path: &Path) -> Result<Tensors, Error> {
    let map = Arc::new(map(path).map_err(Error::at(path))?);
    let (header, metadata) = SafeTensors::read_metadata(&map).map_err(Error::at(path))?;
    let data = size_of::<u64>() + header;
    let mut tensors = Tensors::new();
    for (name, info) in metadata.tensors() {
        if info.dtype != Dtype::F32 || info.shape.contains(&0) {
            return Err(Error::at(path)(format!(
                "`{name}` is {} {:?}, not rows of F32",
                info.dtype, info.shape
            )));
        }
        let bytes = data + info.data_offsets.0..data + info.data_offsets.1;
        tensors.insert(name, Matrix::mapped(info.shape.iter().skip(1).product(), &map, bytes));
    }
    Ok(tensors)
}

/// Writes each matrix as a `[rows, width]` tensor.
pub fn write_tensors(path: &Path, tensors: &Tensors) -> Result<(), Error> {
    let mut views = Vec::new();
    for (name, matrix) in tensors {
        let view = TensorView::new(
            Dtype::F32,
            vec![matrix.height(), matrix.width()],
            bytemuck::cast_slice(matrix.values()),
        );
        views.push((name, view.map_err(Error::at(path))?));
    }
    // The library puts a file that only its owner can read in this one's place. A file that is made in the
    // usual way shows what the umask allows.
    let usual = File::options().create(true).append(true).open(path).and_then(|file| file.metadata());
    let permissions = usual.map_err(Error::at(path))?.permissions();
    safetensors::serialize_to_file(views, None, path).map_err(Error::at(path))?;
    // A file system that has no modes refuses this, and loses nothing by it.
    let _ = std::fs::set_permissions(path, permissions);
    Ok(())
}

#[expect(unsafe_code)]
fn map(path: &Path) -> std::io::Result<Mmap> {
    // SAFETY: the mapping is read-only, and these files are read only once their writer is done.
    // The cache replaces or removes them, which leaves a mapping intact, and never edits them.
    unsafe { Mmap::map(&File::open(path)?) }
}
