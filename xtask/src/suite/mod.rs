//! Many validations from one file.

pub mod layout;
