//! Gemma 3n and its probe, at tiny widths.

mod arithmetic;
mod command;
mod family;
mod layers;
mod missing;
mod outside;
