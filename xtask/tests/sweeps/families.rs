//! Families on published checkpoints.

use crate::common::tools::{assert_passes, validate};

#[test]
fn distilgpt2_passes() {
    assert_passes(&validate("distilbert/distilgpt2".as_ref(), ""));
}
