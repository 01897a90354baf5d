//! Runs the probe's two engines.
