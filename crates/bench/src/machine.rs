//! The hardware: what it is, and how fast it reads memory.

use std::hint::black_box;
use std::time::Instant;

use plumbline::{Result, count};
use rayon::prelude::*;

use crate::process::{field, number};
use crate::table::size;

/// Its processor and its memory, in words.
pub fn describe() -> Result<String> {
    let processors = fs_err::read_to_string("/proc/cpuinfo")?;
    let memory = number(&fs_err::read_to_string("/proc/meminfo")?, "MemTotal").unwrap_or(0) * 1024;
    let model = field(&processors, "model name").unwrap_or("an unnamed processor");
    let cpus = count(std::thread::available_parallelism()?.get(), "CPU");
    Ok(format!("{model} ({}, {cpus}) with {} of memory", std::env::consts::ARCH, size(memory)))
}

/// The least seconds in which all its CPUs together read this many bytes, doing nothing with them.
pub fn seconds_to_read(bytes: usize) -> f64 {
    let memory = vec![1_u8; bytes];
    // The C library's `memcmp` is vectorised whatever this program's optimisation level is.
    let page = vec![1_u8; 4096];
    let read = |_| {
        let start = Instant::now();
        black_box(black_box(&memory).par_chunks_exact(page.len()).with_min_len(256).all(|part| part == page));
        start.elapsed().as_secs_f64()
    };
    (0..20).map(read).fold(f64::INFINITY, f64::min)
}
