//! Every kind of graph, at the widths of published models, compiles, assembles and stays within a GPU's limits.

use std::sync::Arc;

use checkpoint::Checkpoint;
use models::Options;
use plumbline::locate::taps::{self, Filter, Watch};
use plumbline::probe::Probe;
use plumbline::{Graph, Port, Precision, Shapes};
use protocol::Stages;
use rayon::prelude::*;
use serde_json::Value;

use super::launches::{self, Launch};
use super::{hollow, published};

/// What a graph is for, and its text.
type Named = (String, String);

#[test]
fn smollm2() {
    assert_launchable(&graphs_of_validate(&published::smollm2()));
}

#[test]
fn an_8b_llama_in_4_bits() {
    assert_launchable(&graphs_of_validate(&published::llama_8b_in_4_bits()));
}

#[test]
fn a_mixture_of_128_experts() {
    assert_launchable(&graphs_of_validate(&published::qwen3_mixture()));
}

#[test]
fn a_7b_mamba() {
    assert_launchable(&graphs_of_validate(&published::mamba_codestral()));
}

#[test]
fn gemma3n_e2b() {
    assert_launchable(&graphs_of_validate(&published::e2b()));
}

#[test]
fn the_probe_of_e2b() {
    let folder = hollow::checkpoint(&published::whole_e2b());
    let one_of_each_kind = "kinds".parse().unwrap();
    let probe = Probe::open_layers("E2B", folder.path(), "cuda", 0, Some(&one_of_each_kind)).unwrap();
    let named = probe.graphs.into_iter().map(|graph| (graph.pass.label().to_owned(), graph.emitted.text));
    assert_launchable(&named.collect::<Vec<_>>());
}

fn graphs_of_validate(config: &Value) -> Vec<Named> {
    let folder = hollow::checkpoint(config);
    let port = Port::of_checkpoint(&Checkpoint::open(folder.path()).unwrap()).unwrap();
    let mut kinds = Vec::new();
    // These hold the case that crosses the longest window that is not shrunk.
    let usual = Shapes::holding(1088, 4);
    for graph in Graph::ALL {
        for precision in [Precision::F32, Precision::Bf16] {
            kinds.push((format!("{graph:?} in {precision}"), usual.options(graph, precision)));
        }
    }
    kinds.push(("Prefill in f16".into(), usual.options(Graph::Prefill, Precision::F16)));
    for graph in [Graph::Prefill, Graph::Decode] {
        kinds.push((
            format!("{graph:?} with stages"),
            with_stages(&port, usual.options(graph, Precision::F32)),
        ));
    }
    let large = Shapes::holding(8192, 16);
    for graph in [Graph::Prefill, Graph::DecodeBatch] {
        kinds.push((format!("{graph:?} in {large:?}"), large.options(graph, Precision::F32)));
    }
    kinds.into_iter().map(|(name, options)| (name, port.emit(&options).unwrap().text)).collect()
}

/// As when the first bad stage is looked for: every stage is recorded, and replaced by the oracle's.
fn with_stages(port: &Port, options: Options) -> Options {
    let mut names: Vec<_> = taps::list(port, &options).unwrap().into_iter().map(|tap| tap.name).collect();
    names.retain(|name| Filter::default().takes(name));
    let watch = Watch::new(&Stages { names, replace_from: Some("oracle.safetensors".into()) });
    Options { hooks: vec![Arc::new(watch)], ..options }
}

fn assert_launchable(graphs: &[Named]) {
    let mut problems = Vec::new();
    for architecture in [80, 121] {
        problems.par_extend(graphs.par_iter().flat_map_iter(|graph| problems_of(graph, architecture)));
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

/// Also prints the most that any of the graph's kernels asks for.
fn problems_of((name, text): &Named, architecture: u32) -> Vec<String> {
    let label = format!("{name}, for sm_{architecture}");
    let launches = match launches::of_graph(text, architecture) {
        Ok(launches) => launches,
        Err(error) => return vec![format!("{label}: {error}")],
    };
    let most = |demand: fn(&Launch) -> u64| launches.iter().map(demand).max().unwrap();
    println!(
        "{label}: {} kernels; at most {} threads, {} blocks along y or z, {} bytes shared, {} bytes of stack, {} buffers",
        launches.len(),
        most(|launch| launch.block.iter().product()),
        most(|launch| launch.grid[1].max(launch.grid[2])),
        most(|launch| launch.shared_bytes),
        most(|launch| launch.stack_bytes),
        most(|launch| launch.buffers),
    );
    launches.iter().flat_map(Launch::excesses).map(|excess| format!("{label}: {excess}")).collect()
}
