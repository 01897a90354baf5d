//! A validation as a command line.

use std::fmt::Display;
use std::path::Path;

use super::{Candidate, Engine, Validation};
use crate::Numerics;
use crate::plan::Prompt;

impl Validation {
    /// The arguments of the `plumbline` command that runs it, from the verb on.
    pub fn arguments(&self) -> Vec<String> {
        let mut line = Line(vec!["validate".into()]);
        line.0.extend(self.checkpoint.as_ref().map(|path| path.to_string_lossy().into_owned()));
        line.path("synthetic", self.synthetic.as_deref());
        line.values("seed", (self.seed != 0).then_some(self.seed));
        line.path("reference", self.reference.as_deref());
        line.path("oracle", self.oracle.as_deref());
        line.candidate(&self.candidate);
        line.values("precision", self.precision.filter(|_| !self.overrules_variable()));
        line.values("numerics", self.numerics.map(Numerics::flag));
        line.values("effort", (!self.effort.is_normal()).then_some(self.effort));

        for prompt in &self.prompts {
            match prompt {
                Prompt::Text(text) => line.values("prompt", [text]),
                Prompt::Ids(ids) => line.list("prompt-ids", ids),
            }
        }
        line.values("max-new", self.max_new);
        line.values("max-context", self.max_context);
        line.values("batch", self.batch);
        line.values("requests", self.requests);
        line.values("maxcap", self.maxcap);

        line.switch("controls", self.controls);
        line.switch("strict", self.strict);
        line.switch("measure-noise", self.measure_noise);
        line.list("require", &self.require);
        line.switch("structural-only", self.structural_only);
        line.switch("skip-structural", self.skip_structural);
        line.path("keep", self.keep.as_deref());
        line.list("case", &self.cases);
        line.values("stage", &self.stages);
        line.0
    }

    /// The validation that repeats only `cases` of this one, and compares only `stage`. Every prompt
    /// stays, since the longest decides which modules are compiled.
    #[doc(hidden)]
    pub fn narrowed_to(&self, cases: Vec<String>, stage: Option<String>) -> Self {
        Self {
            cases,
            stages: Vec::from_iter(stage),
            controls: false,
            require: Vec::new(),
            keep: None,
            ..self.clone()
        }
    }

    /// The command that runs it, for a shell in which the program is started as `program`.
    #[doc(hidden)]
    pub fn command(&self, program: &str) -> String {
        format!("{program} {}", crate::render::quoted(&self.arguments()))
    }
}

struct Line(Vec<String>);

impl Line {
    fn candidate(&mut self, candidate: &Candidate) {
        let usual = Candidate::default();
        self.values("engine", (candidate.engine != Engine::Iree).then_some(&candidate.engine));
        self.values("engine-model", &candidate.engine_model);
        self.path("engine-python", candidate.engine_python.as_deref());
        self.values("device", &candidate.device);
        self.switch("gpu", candidate.gpu);
        self.values("cuda-target", candidate.cuda_target.map(|capability| format!("sm_{capability}")));
        self.values("compile-flag", &candidate.compile_flags);
        self.values("tag", (candidate.tag != usual.tag).then_some(&candidate.tag));
        self.values("wait", (candidate.wait != usual.wait).then_some(candidate.wait));
        self.values("time-limit", (candidate.time_limit != usual.time_limit).then_some(candidate.time_limit));
    }

    /// The flag once for each value.
    fn values(&mut self, flag: &str, values: impl IntoIterator<Item = impl Display>) {
        for value in values {
            self.0.extend([format!("--{flag}"), value.to_string()]);
        }
    }

    /// The flag once, with commas between the values, if there are any.
    fn list(&mut self, flag: &str, values: &[impl Display]) {
        let words: Vec<_> = values.iter().map(ToString::to_string).collect();
        self.values(flag, (!words.is_empty()).then(|| words.join(",")));
    }

    fn path(&mut self, flag: &str, path: Option<&Path>) {
        self.values(flag, path.map(Path::display));
    }

    fn switch(&mut self, flag: &str, is_on: bool) {
        self.0.extend(is_on.then(|| format!("--{flag}")));
    }
}
