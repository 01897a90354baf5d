//! The judge, on evidence made in memory.

mod bounds;
mod checks;
mod corruption;
mod experts;
mod fingerprints;
mod linear;
mod spelling;
mod stored;
mod stream;
mod tokens;
mod world;
