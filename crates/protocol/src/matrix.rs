//! Rows of f32, in memory or in a mapped file.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use memmap2::Mmap;

/// Rows of f32 of one width. Cloning does not copy them.
#[derive(Clone)]
pub struct Matrix {
    width: usize,
    values: Values,
}

#[derive(Clone)]
enum Values {
    Owned(Arc<Vec<f32>>),
    /// Bytes that are aligned for f32.
    Mapped(Arc<Mmap>, Range<usize>),
}

impl Matrix {
    /// `values`, cut into rows of `width`.
    pub fn new(width: usize, values: Vec<f32>) -> Self {
        assert!(
            width > 0 && values.len().is_multiple_of(width),
            "{} values are not rows of {width}",
            values.len()
        );
        Self { width, values: Values::Owned(Arc::new(values)) }
    }

    pub(crate) fn mapped(width: usize, map: &Arc<Mmap>, bytes: Range<usize>) -> Self {
        match bytemuck::try_cast_slice::<_, f32>(&map[bytes.clone()]) {
            Ok(_) => Self { width, values: Values::Mapped(map.clone(), bytes) },
            Err(_) => Self::new(width, bytemuck::pod_collect_to_vec(&map[bytes])),
        }
    }

    /// The length of a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.values().len() / self.width
    }

    /// Every value, row after row.
    pub fn values(&self) -> &[f32] {
        match &self.values {
            Values::Owned(values) => values,
            Values::Mapped(map, bytes) => bytemuck::cast_slice(&map[bytes.clone()]),
        }
    }

    /// One row.
    pub fn row(&self, index: usize) -> &[f32] {
        &self.values()[index * self.width..][..self.width]
    }

    /// The rows, in order.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, f32> {
        self.values().chunks_exact(self.width)
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Matrix({} x {})", self.height(), self.width)
    }
}
