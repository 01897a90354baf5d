//! Gemma 3n, and its probe.
