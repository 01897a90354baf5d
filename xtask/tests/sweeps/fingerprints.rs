//! The test for an error's direction, on real engines: honest ones pass, and planted faults are caught and named.
//!
//! The faults are planted in the engines, never by Plumbline's own catalogue. Each test prints a line for each
//! run as it goes, and then how it stands against each target.

mod fault;
mod latent;
mod ledger;
mod llama_server;
mod published;
mod runs;
mod state_space;
mod tiny;
