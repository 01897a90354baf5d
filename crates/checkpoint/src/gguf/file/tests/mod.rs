//! The container's tests, on files that [`writer`] makes.

mod properties;
mod refusals;
mod splits;
pub mod writer;
