//! Compiling for CUDA and assembling the result, neither of which needs a GPU.

use std::path::{Path, PathBuf};
use std::process::Command;

use driver::Target;
use plumbline::{Graph, Port, Precision, Shapes, goldens};
use rayon::prelude::*;

use super::tools::SESSION;
use super::{plumbline, root};

/// A path that `setup --cuda` knows.
pub fn tool(variable: &str) -> PathBuf {
    plumbline("setup --cuda --env-print").arg(variable).exits(0).stdout.trim_end().into()
}

/// The compiled modules in a bundle.
pub fn modules_in(bundle: &Path) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(bundle).into_iter().map(|entry| entry.unwrap().into_path());
    let modules: Vec<_> = files.filter(|file| file.ends_with("module.vmfb")).collect();
    assert!(!modules.is_empty(), "{} has no module", bundle.display());
    modules
}

/// Assembles every piece of PTX in these modules for a real architecture.
pub fn assemble(modules: &[PathBuf], architecture: u32) {
    let ptxas = tool("PTXAS");
    modules.par_iter().for_each(|module| {
        let (bytes, scratch) = (std::fs::read(module).unwrap(), tempfile::tempdir().unwrap());
        let texts = bytes.split(|&byte| byte == 0).map(String::from_utf8_lossy);
        let pieces: Vec<_> =
            texts.filter_map(|text| Some(text[text.find("\n.version ")?..].to_owned())).collect();
        assert!(!pieces.is_empty(), "{} has no PTX", module.display());
        for piece in pieces {
            std::fs::write(scratch.path().join("kernel.ptx"), piece).unwrap();
            let mut command = Command::new(&ptxas);
            let output = command
                .current_dir(scratch.path())
                .args([&format!("-arch=sm_{architecture}"), "-O0", "kernel.ptx"])
                .output()
                .unwrap();
            assert!(
                output.status.success(),
                "{}: {}",
                module.display(),
                String::from_utf8_lossy(&output.stderr)
            );
        }
    });
}

/// Compiles and assembles, for sm_80 and sm_121, the graphs of each fixture that `wanted` takes. It is
/// given the fixture's name, and the number of the graph and target among that fixture's six.
pub fn assemble_fixtures(wanted: impl Fn(&str, usize) -> bool) {
    for (target, architecture) in [80, 121].into_iter().enumerate() {
        let mut texts = Vec::new();
        for fixture in goldens::discover(&root().join("assets")).unwrap() {
            let graphs =
                Port::of_config(&fixture.config()).unwrap().graphs(Shapes::GOLDEN, Precision::F32).unwrap();
            let numbered = (target * Graph::ALL.len()..).zip(graphs);
            texts.extend(
                numbered.filter(|&(number, _)| wanted(&fixture.name, number)).map(|(_, (_, text))| text),
            );
        }
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        assert!(!texts.is_empty());
        assemble(&SESSION.driver.compile(&texts, &Target::cuda(architecture)).unwrap(), architecture);
    }
}
