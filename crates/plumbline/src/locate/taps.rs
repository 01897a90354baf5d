//! The taps of a port's graph: listing them, and making a graph record and replace them.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use globset::{Glob, GlobMatcher};
use models::hlo::Tensor;
use models::{Hook, Options, Scope};
use protocol::Stages;

use crate::{Error, Port, Result};

/// A named value of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tap {
    /// `<module path>:<point>`.
    pub name: String,
    /// Its shape.
    pub shape: Vec<usize>,
}

/// Every tap of one graph, in the order computed.
pub fn list(port: &Port, options: &Options) -> Result<Vec<Tap>> {
    #[derive(Default)]
    struct List(Mutex<Vec<Tap>>);
    impl Hook for List {
        fn visit(&self, _: &Scope, name: &str, value: Tensor) -> Tensor {
            self.0
                .lock()
                .expect("no trace panicked")
                .push(Tap { name: name.to_owned(), shape: value.shape().to_vec() });
            value
        }
    }
    let list = Arc::new(List::default());
    port.emit(&Options { hooks: vec![list.clone()], ..options.clone() })?;
    Ok(std::mem::take(&mut list.0.lock().expect("no trace panicked")))
}

/// A tap's module path, and its point without the `#2` of a repeated use.
pub fn split(tap: &str) -> (&str, &str) {
    let (path, point) = tap.split_once(':').unwrap_or((tap, ""));
    (path, point.split('#').next().unwrap_or_default())
}

/// The index of the layer that a module path is in.
pub fn layer_of(path: &str) -> Option<usize> {
    let parts: Vec<_> = path.split(['.', ':']).collect();
    parts.windows(2).find(|pair| ["layers", "h", "blocks"].contains(&pair[0]))?[1].parse().ok()
}

/// Picks stages by their module paths, as `--stage` does.
#[derive(Clone, Debug, Default)]
pub struct Filter(Vec<GlobMatcher>);

impl Filter {
    /// A filter that takes whatever one of these patterns matches; with none, everything.
    pub fn new(patterns: &[String]) -> Result<Self> {
        let compile = |pattern: &String| {
            let glob = Glob::new(pattern)
                .map_err(|error| Error::input(format!("--stage: {error}"), "use * for any part of a name"));
            glob.map(|glob| glob.compile_matcher())
        };
        patterns.iter().map(compile).collect::<Result<_>>().map(Self)
    }

    /// Whether a tap is the input or output of a wanted module. `a.b.*` takes in `a.b` itself.
    pub fn takes(&self, tap: &str) -> bool {
        ["in", "out"].contains(&split(tap).1) && self.matches(tap)
    }

    /// Whether a pattern matches this name, or the path of the module that it is a tap of.
    pub(crate) fn matches(&self, name: &str) -> bool {
        let path = split(name).0;
        let spellings = [name, path, &format!("{path}.")];
        self.0.is_empty()
            || self.0.iter().any(|glob| spellings.iter().any(|spelling| glob.is_match(spelling)))
    }
}

/// The hook that makes a graph answer a request for stages.
pub struct Watch {
    recorded: BTreeSet<String>,
    replaced: BTreeSet<String>,
}

impl Watch {
    /// Records each stage, and replaces it too if the request has values for that.
    pub fn new(stages: &Stages) -> Self {
        let recorded: BTreeSet<_> = stages.names.iter().cloned().collect();
        Self {
            replaced: if stages.replace_from.is_some() { recorded.clone() } else { BTreeSet::new() },
            recorded,
        }
    }

    /// Replaces the same stages, and records only this one.
    pub fn only(self, tap: &str) -> Self {
        Self { recorded: [tap.to_owned()].into(), ..self }
    }
}

impl Hook for Watch {
    fn visit(&self, scope: &Scope, name: &str, value: Tensor) -> Tensor {
        if self.recorded.contains(name) {
            scope.record(name, &value);
        }
        if self.replaced.contains(name) { scope.forced(name, &value) } else { value }
    }
}
