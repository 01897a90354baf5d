//! The judge, on evidence made in memory.

mod bounds;
mod corruption;
mod experts;
mod stored;
mod stream;
mod tokens;
mod world;
