//! Fixtures and their goldens. A golden shows that a graph is unchanged; only an oracle shows that it is right.

use std::path::{Path, PathBuf};

use models::Precision;

use crate::files::write_whole;
use crate::{Error, Graph, Port, Result, Shapes};

/// Lines shown on each side of the first difference.
const CONTEXT: usize = 2;

/// A folder with a `config.json` and the golden text of its graphs.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// The folder's name.
    pub name: String,
    /// The folder.
    pub folder: PathBuf,
}

/// How a fixture's graphs compare with its goldens.
#[derive(Clone, Debug)]
pub struct Check {
    /// The fixture's name.
    pub fixture: String,
    /// One for each graph; none if the folder has no config.
    pub graphs: Vec<(Graph, Golden)>,
    /// The `.mlir` files that no graph is written to.
    pub orphans: Vec<String>,
}

/// The state of one golden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Golden {
    /// It equals the graph, byte for byte.
    Equal,
    /// It does not exist.
    Missing,
    /// It differs: the first differing line, with context.
    Drifted(Vec<String>),
}

/// The fixtures in `assets`: one for each folder, by name.
pub fn discover(assets: &Path) -> Result<Vec<Fixture>> {
    Ok(list(assets)?.iter().filter(|path| path.is_dir()).map(|folder| Fixture::at(folder)).collect())
}

/// Refuses a precision that goldens say nothing about.
pub fn require_f32(precision: Precision) -> Result<()> {
    if precision == Precision::F32 {
        return Ok(());
    }
    let hint = "pass --precision f32, or unset PLUMBLINE_PRECISION and MLXCEL_XLA_PRECISION";
    Err(Error::input(format!("the snapshots are of f32 graphs, and the precision is {precision}"), hint))
}

impl Fixture {
    /// The fixture in `folder`.
    pub fn at(folder: &Path) -> Self {
        Self {
            name: folder.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            folder: folder.to_owned(),
        }
    }

    /// Its `config.json`.
    pub fn config(&self) -> PathBuf {
        self.folder.join("config.json")
    }

    /// Emits its graphs and compares them with its goldens. Nothing is written.
    pub fn check(&self) -> Result<Check> {
        self.compare(&self.emit()?)
    }

    /// Makes the goldens equal to the graphs and removes orphans. Returns how things stood before.
    pub fn freeze(&self) -> Result<Check> {
        let graphs = self.emit()?;
        let before = self.compare(&graphs)?;
        for ((graph, text), (_, golden)) in graphs.iter().zip(&before.graphs) {
            if *golden != Golden::Equal {
                write_whole(&self.folder.join(graph.file_name()), text)?;
            }
        }
        before.orphans.iter().try_for_each(|orphan| fs_err::remove_file(self.folder.join(orphan)))?;
        Ok(before)
    }

    fn emit(&self) -> Result<Vec<(Graph, String)>> {
        if self.folder.is_dir() && !self.config().exists() {
            return Ok(Vec::new());
        }
        Port::of_config(&self.config())?.graphs(Shapes::GOLDEN, Precision::F32)
    }

    fn compare(&self, emitted: &[(Graph, String)]) -> Result<Check> {
        let mut graphs = Vec::new();
        for (graph, text) in emitted {
            let golden = match fs_err::read(self.folder.join(graph.file_name())) {
                Ok(golden) if golden == text.as_bytes() => Golden::Equal,
                Ok(golden) => Golden::Drifted(first_difference(&String::from_utf8_lossy(&golden), text)),
                Err(error) if error.kind() == std::io::ErrorKind::NotFound => Golden::Missing,
                Err(error) => return Err(error.into()),
            };
            graphs.push((*graph, golden));
        }
        let names = list(&self.folder)?
            .into_iter()
            .filter_map(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
        let orphans = names.filter(|name| {
            name.ends_with(".mlir") && !emitted.iter().any(|(graph, _)| graph.file_name() == name)
        });
        Ok(Check { fixture: self.name.clone(), graphs, orphans: orphans.collect() })
    }
}

impl Check {
    /// Whether every graph equals its golden, and no golden is orphaned.
    pub fn is_clean(&self) -> bool {
        self.orphans.is_empty() && self.graphs.iter().all(|(_, golden)| *golden == Golden::Equal)
    }

    /// Whether the fixture has a config and none of its goldens yet.
    pub fn is_unfrozen(&self) -> bool {
        !self.graphs.is_empty() && self.graphs.iter().all(|(_, golden)| *golden == Golden::Missing)
    }

    /// Lines that say what is wrong, and how to accept it. None if the fixture is clean.
    pub fn problems(&self) -> Vec<String> {
        let fixture = &self.fixture;
        let mut lines = Vec::new();
        for (graph, golden) in &self.graphs {
            match golden {
                Golden::Equal => {}
                Golden::Missing => lines.push(format!("{fixture}/{} is missing", graph.file_name())),
                Golden::Drifted(difference) => {
                    lines.push(format!("{fixture}/{} differs (- snapshot, + emitted):", graph.file_name()));
                    lines.extend_from_slice(difference);
                }
            }
        }
        lines.extend(
            self.orphans
                .iter()
                .map(|orphan| format!("{fixture}/{orphan} is left over: no graph is written to it")),
        );
        if !lines.is_empty() {
            lines.push(format!("if that is intended, accept it with: cargo xtask freeze-goldens {fixture}"));
        }
        lines
    }
}

fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs_err::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// One changed operation renumbers every later value, so only the first difference is worth showing.
fn first_difference(golden: &str, emitted: &str) -> Vec<String> {
    let (golden, emitted): (Vec<_>, Vec<_>) = (golden.split('\n').collect(), emitted.split('\n').collect());
    let first = golden.iter().zip(&emitted).take_while(|(a, b)| a == b).count();
    let line = |mark: char, lines: &[&str], index: usize| {
        format!("{mark} {:>5} | {}", index + 1, lines.get(index).unwrap_or(&"(the end of the file)"))
    };
    let before = (first.saturating_sub(CONTEXT)..first).map(|index| line(' ', &emitted, index));
    let after = (first + 1..emitted.len()).take(CONTEXT).map(|index| line(' ', &emitted, index));
    before.chain([line('-', &golden, first), line('+', &emitted, first)]).chain(after).collect()
}
