"""Tests of the Python engines, and scripts that the Rust tests run."""
