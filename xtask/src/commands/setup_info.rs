//! `setup --info`: where each tool is or will be, for a person to read. It installs nothing.

use std::path::Path;

use driver::Backend;
use plumbline::Result;
use plumbline::render::printable;

use crate::cli::Setup;
use crate::output::print;
use crate::session::Session;
use crate::tools::{Part, Toolbox};

pub fn run(session: &Session, arguments: &Setup) -> Result<u8> {
    let toolbox = &session.toolbox;
    let (backend, devices, flag) = match arguments.cuda {
        true => (Backend::Cuda, "local-task, local-sync, vulkan, cuda", " --cuda"),
        false => (Backend::Cpu, "local-task, local-sync, vulkan", ""),
    };
    let runner = toolbox.runner_path(backend)?;
    let mut lines = vec![
        ("IREE release", toolbox.iree_version()?),
        ("devices", devices.to_owned()),
        ("tools", toolbox.home.display().to_string()),
        ("runner", place(&runner, runner.exists())),
    ];
    if arguments.cuda {
        lines.extend(cuda_compilers(toolbox)?.into_iter().map(|text| ("iree-compile", text)));
        let headers = toolbox.environment(Part::CUDA)?;
        lines.push(("CUDA headers", place(&headers.0.join("toolkit"), headers.is_installed())));
    } else {
        lines.push(("iree-compile", own_compiler(toolbox)?));
    }

    for (label, text) in lines {
        print(&format!("{label:<12}  {}\n", printable(&text)));
    }
    let program = session.resources.program();
    print(&format!(
        "\nTo install what is missing, and export the paths: eval \"$({program} setup{flag} --env)\"\n"
    ));
    Ok(0)
}

/// Each of the user's compilers that was tried, and then our own unless one of those will do.
fn cuda_compilers(toolbox: &Toolbox) -> Result<Vec<String>> {
    let places = toolbox.cuda_places()?;
    let tried = places.iter().filter(|place| place.home.is_some());
    let mut lines: Vec<_> = tried.map(ToString::to_string).collect();
    if places.iter().all(|place| place.found.is_err()) {
        lines.push(own_compiler(toolbox)?);
    }
    Ok(lines)
}

fn own_compiler(toolbox: &Toolbox) -> Result<String> {
    let environment = toolbox.environment(Part::COMPILER)?;
    Ok(place(&environment.0.join("bin/iree-compile"), environment.is_installed()))
}

fn place(path: &Path, is_ready: bool) -> String {
    format!("{}{}", path.display(), if is_ready { "" } else { " (not there yet)" })
}
