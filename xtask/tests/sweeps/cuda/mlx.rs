//! Each of MLX's CUDA builds installs whole: it needs nothing from a CUDA toolkit.

use std::process::Command;

use driver::PythonEnv;
use serde_json::json;

use crate::common::gpu::Host;
use crate::common::tools::SESSION;
use crate::common::{config, root, zeros};
use crate::install::succeed;

/// Each takes some GB, so one is removed before the next is installed.
#[test]
fn both_builds_find_their_libraries_and_headers() {
    let checkpoint = zeros(&config("llama-tiny", json!({})));
    for release in [12, 13] {
        let host = Host::with_gpus();
        let run = host.plumbline("validate --engine mlx --gpu").arg(checkpoint.path());
        run.env("STANDIN_CUDA", format!("{release}000"))
            .env("PLUMBLINE_HOME", host.path("tools"))
            .env("PLUMBLINE_PYTHON", SESSION.interpreter(PythonEnv::Oracle).unwrap())
            .exits(3)
            .says("loading the model failed");

        let mut tools = std::fs::read_dir(host.path("tools")).unwrap().map(Result::unwrap);
        let prefix = format!("mlx-cuda{release}-");
        let installed = tools.find(|tool| tool.file_name().to_string_lossy().starts_with(&prefix)).unwrap();
        let mut check = Command::new(installed.path().join("bin/python"));
        check.arg("-I").arg(root().join("scripts/tests/check_mlx_cuda.py")).arg(release.to_string());
        println!("CUDA {release}:\n{}", succeed(check.env("LD_LIBRARY_PATH", host.path(""))));
    }
}
