//! `doctor`: what was found, and where. It installs nothing.

use driver::{Backend, variable};
use indicatif::DecimalBytes;
use plumbline::Result;
use plumbline::render::printable;

use crate::gpu::cuda::{self, Gpu};
use crate::gpu::lock;
use crate::output::print;
use crate::session::Session;
use crate::tools::{Interpreter, Part, check_toolchain};

const LATER: &str = "not installed; it is installed when first needed";

/// Exits with 3 if something is missing that Plumbline cannot install itself.
pub fn run(session: &Session) -> Result<u8> {
    let toolbox = &session.toolbox;
    let python =
        |Interpreter { path, version: (major, minor) }| format!("{major}.{minor} at {}", path.display());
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
        ("python", Interpreter::find().map(python)),
        ("c compiler", toolchain),
    ];
    for part in Part::ALL {
        let own = if part.name == Part::ORACLE.name { toolbox.own_oracle().transpose() } else { None };
        let environment = toolbox.environment(part)?;
        let finding = match own {
            Some(own) => own.map(|(own, libraries)| {
                format!("{} in {} (PLUMBLINE_PYTHON)", libraries.versions, own.path.display())
            }),
            None if environment.is_installed() => {
                Ok(format!("{} in {}", toolbox.pins(part)?.join(" "), environment.0.display()))
            }
            None if environment.0.exists() => Ok("unfinished; it is installed again when next needed".into()),
            None => Ok(LATER.into()),
        };
        findings.push((part.name, finding));
    }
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

/// Most runs need no GPU, so none of this counts as missing.
fn gpu(session: &Session) -> Result<Vec<(&'static str, String)>> {
    let describe = |Gpu { ordinal, name, uuid, capability, memory }: Gpu| {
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
    let places = session.toolbox.cuda_places()?;
    lines.extend(places.iter().map(|place| ("for cuda", place.to_string())));
    lines.extend(
        places
            .iter()
            .all(|place| place.found.is_err())
            .then(|| ("for cuda", "our own compiler, as above".into())),
    );
    lines.push(("gpu lock", match (variable("PLUMBLINE_LOCK_CMD"), which::which("gpu-lock")) {
        (Some(command), _) => format!("{} (PLUMBLINE_LOCK_CMD)", command.display()),
        (None, Ok(script)) => format!(
            "our own, but there is a {}; if your team uses that, set PLUMBLINE_LOCK_CMD='gpu-lock run --tag {{tag}} --'",
            script.display()
        ),
        (None, Err(_)) => format!("files in {} (PLUMBLINE_LOCK_DIR)", lock::folder().display()),
    }));
    Ok(lines)
}
