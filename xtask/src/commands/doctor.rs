//! `doctor`: what was found, and where. It installs nothing.

use plumbline::Result;
use plumbline::render::printable;

use crate::tools::{Interpreter, Part, check_toolchain};
use crate::{Session, print};

const LATER: &str = "not installed; it is installed when first needed";

/// Exits with 3 if something is missing that Plumbline cannot install itself.
pub fn run(session: &Session) -> Result<u8> {
    let toolbox = &session.toolbox;
    let python =
        |Interpreter { path, version: (major, minor) }| format!("{major}.{minor} at {}", path.display());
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
        ("hub cache", Ok(format!("{} (HF_HUB_CACHE)", hf_hub::resolve_cache_dir().display()))),
        ("python", Interpreter::find().map(python)),
        ("c compiler", check_toolchain().map(|cc| cc.display().to_string())),
    ];
    for part in Part::ALL {
        let own = if part.name == Part::ORACLE.name { toolbox.own_oracle().transpose() } else { None };
        let environment = toolbox.environment(part)?;
        let finding = match own {
            Some(own) => {
                own.map(|(own, versions)| format!("{versions} in {} (PLUMBLINE_PYTHON)", own.path.display()))
            }
            None if environment.is_installed() => {
                Ok(format!("{} in {}", toolbox.pins(part)?.join(" "), environment.0.display()))
            }
            None if environment.0.exists() => Ok("unfinished; it is installed again when next needed".into()),
            None => Ok(LATER.into()),
        };
        findings.push((part.name, finding));
    }
    let runner = toolbox.runner_path()?;
    findings.push((
        "runner",
        Ok(if runner.exists() {
            runner.display().to_string()
        } else {
            "not built; it is built when first needed".into()
        }),
    ));

    for (label, finding) in &findings {
        let text = finding.clone().unwrap_or_else(|error| format!("MISSING: {error}; {}", error.hint));
        print(&format!("{label:<10}  {}\n", printable(&text)));
    }
    Ok(if findings.iter().all(|(_, finding)| finding.is_ok()) { 0 } else { 3 })
}
