//! What can be checked of CUDA without a GPU: every graph compiles, and MLX installs.

mod hollow;
mod launches;
mod mlx;
mod published;
mod widths;

use crate::common::gpu::Host;
use crate::common::ptx::{assemble, assemble_fixtures, modules_in};

#[test]
fn every_graph_compiles_and_assembles_for_both_targets() {
    assemble_fixtures(|_, _| true);
}

/// The end-to-end tests do the same for sm_121.
#[test]
fn the_probes_graphs_compile_and_assemble_for_sm_80() {
    let host = Host::new();
    host.plumbline("probe gemma3n --synthetic gemma3n-tiny --cuda-target sm_80 --bundle probe").exits(0);
    assemble(&modules_in(&host.path("probe")), 80);
}
