//! Every graph of every fixture compiles for CUDA.

#[test]
fn every_graph_compiles_and_assembles_for_both_targets() {
    crate::common::ptx::assemble_fixtures(|_, _, _| true);
}
