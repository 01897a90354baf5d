//! The libraries of a Python that the user names as the oracle.

use std::path::PathBuf;

use plumbline::{Error, Result};

use super::interpreter::{Interpreter, evaluate, python_variable};

/// The oracle imports these only for a quantized checkpoint, so they may be missing.
const FOR_FORMATS: [&str; 2] = ["compressed_tensors", "gguf"];

/// Prints where each of `packages` would be imported from, without importing any. The last two modules
/// run at every start, and can patch the others.
const PRINT_PLACES: &str = "
from importlib.util import find_spec
for spec in filter(None, map(find_spec, [*packages, 'sitecustomize', 'usercustomize'])):
    archive = getattr(spec.loader, 'archive', None)
    for place in [archive] if archive else spec.submodule_search_locations or [spec.origin]:
        print(place)
";

/// Some packages, as one Python finds them.
#[derive(Clone, Debug)]
pub struct Libraries {
    /// Each one's name and version, for the user.
    pub versions: String,
    /// The folders and files that they are imported from, which an editable install or `PYTHONPATH` may move.
    pub places: Vec<PathBuf>,
}

impl Interpreter {
    /// The version and the place of each package.
    pub fn libraries(&self, packages: &[&str]) -> Result<Libraries> {
        let versions = self.versions_of(packages)?;
        let imported = [packages, &FOR_FORMATS].concat();
        let places =
            evaluate(&self.path, &format!("packages = {imported:?}{PRINT_PLACES}")).ok_or_else(|| {
                Error::unavailable(
                    format!(
                        "{} names {}, which cannot locate its packages",
                        python_variable(),
                        self.path.display()
                    ),
                    format!("check that it imports {}", packages.join(", ")),
                )
            })?;
        Ok(Libraries { versions, places: places.lines().map(PathBuf::from).collect() })
    }

    /// The installed version of each package, without importing any.
    fn versions_of(&self, packages: &[&str]) -> Result<String> {
        let program = format!(
            "import importlib.metadata as m\nfor p in {packages:?}: print(p, next((d.version for d in m.distributions(name=p)), 'missing'))"
        );
        let lines = evaluate(&self.path, &program).unwrap_or_else(|| "package metadata missing".into());
        match lines.lines().find_map(|line| line.strip_suffix(" missing")) {
            Some(package) => Err(Error::unavailable(
                format!("{} names {}, which has no {package}", python_variable(), self.path.display()),
                format!(
                    "install it there, or unset {} and the pinned oracle is installed for you",
                    python_variable()
                ),
            )),
            None => Ok(lines.lines().collect::<Vec<_>>().join(", ")),
        }
    }
}
