//! Families on published checkpoints.
