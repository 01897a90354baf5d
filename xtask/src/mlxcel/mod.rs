//! The habits that mlxcel's users bring with them, which `docs/mlxcel.md` lists.

pub mod device;
pub mod lock;
