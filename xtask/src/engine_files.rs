//! The files that an engine is given as, by which a change to it is noticed.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use plumbline::validation::{Candidate, Engine};

/// An engine's script ends in one of these. Another file on its command line may be one that it writes.
const SCRIPT_ENDINGS: [&str; 4] = ["py", "sh", "js", "jl"];

/// Its scripts and executables, those on the path too.
pub fn programs(candidate: &Candidate) -> Vec<PathBuf> {
    let program = match &candidate.engine {
        Engine::Python(_) => Some(candidate.engine_python.clone().unwrap_or("python3".into())),
        Engine::Command(words) | Engine::Serve(words) => words.first().map(PathBuf::from),
        Engine::LlamaCpp => Some("llama-server".into()),
        _ => None,
    };
    let found = program.and_then(|program| which::which(program).ok());
    named(&candidate.engine).into_iter().chain(found).collect()
}

/// A hash of each script that it names. Unlike an executable's, those are the same on any machine.
pub fn script_hashes(engine: &Engine) -> Vec<Option<String>> {
    let scripts = named(engine).into_iter().filter(|file| ends_in(file, &SCRIPT_ENDINGS));
    scripts.map(|file| Some(blake3::hash(&std::fs::read(file).ok()?).to_string())).collect()
}

fn named(engine: &Engine) -> Vec<PathBuf> {
    let mut files = match engine {
        Engine::Python(file) => return vec![file.clone()],
        Engine::Command(words) | Engine::Serve(words) => words.iter().map(PathBuf::from).collect(),
        _ => Vec::new(),
    };
    let can_be_run = |file: &Path| file.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0);
    files.retain(|file| file.is_file() && (ends_in(file, &SCRIPT_ENDINGS) || can_be_run(file)));
    files
}

pub fn ends_in(file: &Path, endings: &[&str]) -> bool {
    file.extension().is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_found_on_the_path() {
        let mut candidate = Candidate::default();
        candidate.engine = Engine::Command(vec!["sh".into(), "-c".into(), "true".into()]);
        assert_eq!(programs(&candidate), [which::which("sh").unwrap()]);
    }
}
