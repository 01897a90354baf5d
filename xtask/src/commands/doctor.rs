//! `doctor`: what was found, and where. It installs nothing.

use driver::{Backend, variable};
use indicatif::DecimalBytes;
use plumbline::Result;
use plumbline::render::printable;

use crate::gpu::cuda::{self, Gpu};
use crate::gpu::{lock, vulkan};
use crate::output::print;
use crate::session::Session;
use crate::tools::{Interpreter, Part, Toolbox, check_toolchain, python_variable};

const LATER: &str = "not installed; it is installed when first needed";
const UNFINISHED: &str = "unfinished; it is installed again when next needed";

/// Exits with 3 if something is missing that Plumbline cannot install itself.
pub fn run(session: &Session) -> Result<u8> {
    let toolbox = &session.toolbox;
    let python =
        |Interpreter { path, version: (major, minor), .. }| format!("{major}.{minor} at {}", path.display());
    let toolchain = match check_toolchain() {
        Err(error) if toolbox.runner_path(Backend::Cpu)?.exists() => {
            Ok(format!("not needed, since the runner is there already; {error}"))
        }
        found => found.map(|cc| cc.display().to_string()),
    };
    let mut findings = vec![
        (
            "plumbline",
            Ok(format!(
                "{} on {} {}",
                session.resources.version(),
                std::env::consts::OS,
                std::env::consts::ARCH
            )),
        ),
        ("tools", Ok(format!("{} (PLUMBLINE_HOME)", toolbox.home.display()))),
        ("cache", Ok(format!("{} (PLUMBLINE_CACHE)", session.cache.display()))),
        (
            "hub cache",
            driver::hub::cache_folder().map(|folder| format!("{} (HF_HUB_CACHE)", folder.display())),
        ),
        ("python", toolbox.pythons.first().map(python)),
        ("c compiler", toolchain),
    ];
    findings.extend(parts(toolbox)?);
    for (label, backend) in [("runner", Backend::Cpu), ("gpu runner", Backend::Cuda)] {
        let runner = toolbox.runner_path(backend)?;
        findings.push((
            label,
            Ok(if runner.exists() {
                runner.display().to_string()
            } else {
                "not built; it is built when first needed".into()
            }),
        ));
    }
    findings.extend(gpu(session)?.into_iter().map(|(label, text)| (label, Ok(text))));

    for (label, finding) in &findings {
        let text = finding.clone().unwrap_or_else(|error| format!("MISSING: {error}; {}", error.hint));
        print(&format!("{label:<10}  {}\n", printable(&text)));
    }
    Ok(if findings.iter().all(|(_, finding)| finding.is_ok()) { 0 } else { 3 })
}

/// The state of each part. Of the two oracles, only the one that a run would use is shown.
fn parts(toolbox: &Toolbox) -> Result<Vec<(&'static str, Result<String>)>> {
    let oracle = toolbox.oracle_part()?;
    let mut findings = Vec::new();
    for part in Part::ALL {
        if part == oracle {
            findings.push(("oracle", state_of_oracle(toolbox, part)));
        } else if part == Part::COMPILER || part == Part::BUILD {
            findings.push((part.name, state_of(toolbox, part)));
        } else if !part.is_an_oracle() {
            // Most runs need none of the others, so one that this machine cannot have is not missing.
            let state = state_of(toolbox, part).unwrap_or_else(|why| format!("not installed; {why}"));
            findings.push((part.name, Ok(state)));
        }
    }
    Ok(findings)
}

fn state_of_oracle(toolbox: &Toolbox, part: Part) -> Result<String> {
    match toolbox.own_oracle()? {
        Some((own, libraries)) => {
            Ok(format!("{} in {} ({})", libraries.versions, own.path.display(), python_variable()))
        }
        None => state_of(toolbox, part),
    }
}

fn state_of(toolbox: &Toolbox, part: Part) -> Result<String> {
    let environment = toolbox.environment(part)?;
    if environment.is_installed() {
        return Ok(format!("{} in {}", toolbox.describe_pins(part)?, environment.0.display()));
    }
    if toolbox.pythons.first().is_err() {
        return Ok("not installed, for want of a Python".into());
    }
    toolbox.check_part(part)?;
    Ok(if environment.0.exists() { UNFINISHED } else { LATER }.into())
}

/// Most runs need no GPU, so none of this counts as missing.
fn gpu(session: &Session) -> Result<Vec<(&'static str, String)>> {
    let describe = |Gpu { ordinal, name, uuid, capability, memory, .. }: Gpu| {
        let target = cuda::target_for(capability)
            .map_or_else(|error| error.message, |target| format!("compiled for as sm_{target}"));
        (
            "gpu",
            format!("cuda:{ordinal}: {name}, {uuid}, {}, sm_{capability}, {target}", DecimalBytes(memory)),
        )
    };
    let mut lines = match cuda::devices() {
        Ok(gpus) if gpus.is_empty() => {
            vec![("gpu", "the driver shows none; check CUDA_VISIBLE_DEVICES".into())]
        }
        Ok(gpus) => gpus.into_iter().map(describe).collect(),
        Err(error) => vec![("gpu", error.message)],
    };
    lines.extend(vulkan_devices().into_iter().map(|line| ("vulkan", line)));
    let places = session.toolbox.cuda_places()?;
    lines.extend(places.iter().map(|place| ("for cuda", place.to_string())));
    lines.extend(
        places
            .iter()
            .all(|place| place.found.is_err())
            .then(|| ("for cuda", "our own compiler, as above".into())),
    );
    let lock = match variable("PLUMBLINE_LOCK_CMD") {
        Some(command) => format!("{} (PLUMBLINE_LOCK_CMD)", command.display()),
        None => format!("files in {} (PLUMBLINE_LOCK_DIR)", lock::folder().display()),
    };
    lines.push(("gpu lock", lock));
    lines.extend(crate::mlxcel::lock::advice().map(|advice| ("gpu lock", advice)));
    Ok(lines)
}

fn vulkan_devices() -> Vec<String> {
    let describe = |gpu: &vulkan::Gpu| {
        let vulkan::Gpu { ordinal, name, uuid, memory, lacks, .. } = gpu;
        let found =
            format!("vulkan:{ordinal}: {name}, {uuid}, {}, {}", DecimalBytes(*memory), gpu.describe_driver());
        if lacks.is_empty() {
            found
        } else {
            format!("{found}; of no use, since it lacks {}", lacks.join(", "))
        }
    };
    match vulkan::devices() {
        Ok(gpus) if gpus.is_empty() => vec!["the loader shows no device".into()],
        Ok(gpus) => gpus.iter().map(describe).collect(),
        Err(error) => vec![error.message],
    }
}
