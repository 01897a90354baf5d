//! What to validate, as one value. Flags, a `reproduce` line and Rust code are ways to write it.

mod arguments;
mod candidate;
mod effort;
mod format;

use std::path::PathBuf;

use models::Limit;
use serde::{Deserialize, Serialize};

pub use self::candidate::{Candidate, Engine};
pub use self::effort::Effort;
use crate::plan::{Plan, Prompt, Proof, Settings, Traits};
use crate::report::GateName;
use crate::{Error, Numerics, Port, Precision, Result, Subject, Vocabulary};

/// The most steps of a case, and the largest budget of a request.
#[doc(hidden)]
pub const MOST_STEPS: usize = 1 << 15;
/// The most positions of a sequence.
#[doc(hidden)]
pub const MOST_POSITIONS: usize = 1 << 20;
/// The most slots of a batch.
#[doc(hidden)]
pub const MOST_SLOTS: usize = 256;
/// The most requests of a stream.
#[doc(hidden)]
pub const MOST_REQUESTS: usize = 4096;

/// One validation. Each field is the flag of `validate` that has its name, and the default is that flag's.
/// No environment variable changes it.
///
/// ```
/// use plumbline::validation::Engine;
/// use plumbline::{Precision, Validation};
///
/// let mut validation = Validation::of("models/my-model");
/// validation.candidate.engine = Engine::Command(vec!["python3".into(), "engine.py".into()]);
/// validation.precision = Some(Precision::Bf16);
/// assert!(validation.arguments().ends_with(&["--precision".into(), "bf16".into()]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Validation {
    /// A checkpoint's folder, a GGUF file, or a Hugging Face model id.
    pub checkpoint: Option<PathBuf>,
    /// Instead of a checkpoint, a small seeded one with the features of this fixture or config.
    pub synthetic: Option<PathBuf>,
    /// The seed of the synthetic checkpoint.
    pub seed: u64,
    /// The checkpoint that the oracle runs, if it is another.
    pub reference: Option<PathBuf>,
    /// A file to read the oracle's answers from, or to write them to if it does not exist.
    pub oracle: Option<PathBuf>,

    /// Whose engine is under test, and where it runs.
    pub candidate: Candidate,
    /// The type of matmul inputs, and for another's engine of activations too. `None` is f32.
    pub precision: Option<Precision>,
    /// The environment variable that the command line took `precision` from, if it did.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub precision_variable: Option<String>,
    /// How the engine rounds. It says all that `precision` can and more, and the two must agree if both are
    /// set. Plain f16 and bf16 mean what they do there. If neither is set, a format that rounds activations decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numerics: Option<Numerics>,
    /// Whether `numerics` were taken from the checkpoint's format.
    #[serde(skip)]
    follows_format: bool,
    /// How much evidence to gather.
    #[serde(skip_serializing_if = "Effort::is_normal")]
    pub effort: Effort,

    /// Prompts that come before the generated cases.
    pub prompts: Vec<Prompt>,
    /// Steps in each case.
    pub max_new: Option<usize>,
    /// The position that one case runs out to, and the longest that a window is crossed at.
    pub max_context: Option<usize>,
    /// The only cases to run; `serve` names the stream, and `passages` the test of fingerprints. Empty is all of them.
    pub cases: Vec<String>,
    /// Slots in the batch.
    pub batch: Option<usize>,
    /// Requests in the stream.
    pub requests: Option<usize>,
    /// The largest token budget of a request.
    pub maxcap: Option<usize>,

    /// Whether known faults are planted in the candidate, to show that each is caught.
    pub controls: bool,
    /// Whether a tie fails.
    pub strict: bool,
    /// Whether the oracle's noise is measured even in a case that is within the bound's floor.
    pub measure_noise: bool,
    /// The gates that must not be skipped.
    pub require: Vec<GateName>,
    /// Whether only the goldens are compared.
    pub structural_only: bool,
    /// Whether they are not compared.
    pub skip_structural: bool,

    /// Patterns of stages to compare on the oracle's input, even if no gate fails.
    pub stages: Vec<String>,
    /// A folder for the first bad stage's tensors and graph.
    pub keep: Option<PathBuf>,
    /// Whether stages are compared for a plot, where the oracle is at hand.
    #[doc(hidden)]
    #[serde(skip)]
    pub plots_stages: bool,
    /// For a cell of `conform`: the only faults that the passages are tested for.
    #[doc(hidden)]
    #[serde(skip)]
    pub proofs: Vec<Proof>,
}

impl Validation {
    /// The usual validation of a checkpoint's folder, a GGUF file or a Hugging Face model id.
    pub fn of(checkpoint: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(checkpoint.into()), ..Self::default() }
    }

    /// What it asks of a plan.
    #[doc(hidden)]
    pub fn settings(&self) -> Settings {
        let usual = Settings::default();
        let batch = self.batch.unwrap_or(usual.batch);
        Settings {
            prompts: self.prompts.clone(),
            max_new: self.max_new,
            max_context: self.max_context.unwrap_or(usual.max_context),
            batch,
            requests: self.requests.unwrap_or(2 * batch),
            maxcap: self.maxcap.unwrap_or(usual.maxcap),
            precision: self.engine_numerics().precision(),
            strict: self.strict,
            // A control must be caught by the bound itself, not by its floor.
            measure_noise: self.measure_noise || self.controls,
            is_outside: self.candidate.engine != Engine::Iree,
        }
    }

    /// How the candidate is taken to round: by `numerics`, or else by `precision`.
    #[doc(hidden)]
    pub fn engine_numerics(&self) -> Numerics {
        let asked = self.numerics.or(self.precision.map(Numerics::throughout)).unwrap_or_default();
        asked.for_engine(self.candidate.engine != Engine::Iree)
    }

    /// Whether `precision` came from the environment, and counts for nothing beside `numerics`.
    fn overrules_variable(&self) -> bool {
        self.numerics.is_some() && self.precision_variable.is_some()
    }

    /// The flag, the variable or the format that chose its numerics, if one did.
    #[doc(hidden)]
    pub fn numerics_from(&self) -> Option<String> {
        if self.follows_format {
            return Some("the checkpoint's format".into());
        }
        if self.numerics.is_some() {
            return Some("--numerics".into());
        }
        self.precision.map(|_| self.precision_variable.clone().unwrap_or_else(|| "--precision".into()))
    }

    /// Its cases and its stream, for a model with these traits.
    #[doc(hidden)]
    pub fn plan(&self, traits: &Traits, vocabulary: &Vocabulary) -> Result<Plan> {
        self.plan_with_limits(traits, &[], vocabulary)
    }

    /// The same for the checkpoint under test, which is to be told from `reference`.
    #[doc(hidden)]
    pub fn plan_for(&self, subject: &Subject, reference: &Subject) -> Result<Plan> {
        let ports = [subject, reference].into_iter().filter_map(|each| each.port().ok());
        let limits: Vec<_> = ports.flat_map(Port::limits).collect();
        self.plan_with_limits(&subject.traits.against(&reference.traits), &limits, &subject.vocabulary)
    }

    fn plan_with_limits(&self, traits: &Traits, limits: &[Limit], vocabulary: &Vocabulary) -> Result<Plan> {
        let settings = self.settings();
        let mut plan = Plan::with_limits(traits, limits, vocabulary, &settings)?;
        plan.set_numerics(self.engine_numerics());
        if let Some(length) = self.reach(traits) {
            plan.run_out_to(length, traits, vocabulary, &settings)?;
        }
        plan.set_effort(self.effort);
        if self.has_passages() {
            plan.add_passages(traits, vocabulary, self.tries_every_form(), &self.proofs)?;
        }
        Ok(plan)
    }

    /// Whether the error's size and direction are tested. In f32 the cases' own bounds are sharp, so the
    /// test is made only for its account of what the run could see.
    pub(crate) fn has_passages(&self) -> bool {
        let is_named = self.cases.iter().any(|name| name == crate::plan::PASSAGES);
        !self.engine_numerics().is_f32() || self.tries_every_form() || is_named
    }

    /// The built-in engine has its controls planted in its graphs. Another's has them added to its error.
    fn tries_every_form(&self) -> bool {
        self.effort == Effort::Thorough || self.controls && self.candidate.engine != Engine::Iree
    }

    /// The number of tokens that a case must be fed, if it names one.
    pub(crate) fn reach(&self, traits: &Traits) -> Option<usize> {
        self.max_context.map(|length| length.min(traits.max_positions))
    }

    /// Refuses a size that is past its limit, and settings that contradict each other.
    #[doc(hidden)]
    pub fn check(&self) -> Result<()> {
        let sizes = [
            ("max_new", self.max_new, MOST_STEPS),
            ("max_context", self.max_context, MOST_POSITIONS),
            ("batch", self.batch, MOST_SLOTS),
            ("requests", self.requests, MOST_REQUESTS),
            ("maxcap", self.maxcap, MOST_STEPS),
        ];
        for (name, size, most) in sizes {
            if let Some(size) = size.filter(|size| !(1..=most).contains(size)) {
                return Err(Error::input(format!("`{name}` is {size}"), format!("use 1 to {most}")));
            }
        }
        if self.checkpoint.is_none() && self.synthetic.is_none() && !self.structural_only {
            return Err(Error::input("the validation has no checkpoint", "set `checkpoint` or `synthetic`"));
        }
        self.check_numerics()?;
        let needs_a_run = self.synthetic.is_some()
            || self.oracle.is_some()
            || self.reference.is_some()
            || self.controls
            || self.skip_structural
            || self.candidate.engine != Engine::Iree;
        let conflicts = [
            (
                self.checkpoint.is_some() && self.synthetic.is_some(),
                "`checkpoint` and `synthetic` are both set",
            ),
            (
                self.structural_only && needs_a_run,
                "`structural_only` is set, with a setting that needs a model to run",
            ),
        ];
        match conflicts.into_iter().find(|&(is_so, _)| is_so) {
            Some((_, message)) => Err(Error::input(message, "drop one of the two")),
            None => Ok(()),
        }
    }

    fn check_numerics(&self) -> Result<()> {
        let Some(numerics) = self.numerics else { return Ok(()) };
        let flag = numerics.flag();
        if let Some(precision) = self.precision.filter(|_| !self.overrules_variable())
            && precision.to_string() != flag
        {
            return Err(Error::input(
                format!("--precision {precision} and --numerics {flag} disagree"),
                "drop --precision: --numerics says all that it does",
            ));
        }
        if self.candidate.engine == Engine::Iree && !numerics.is_a_precision() {
            return Err(Error::input(
                format!("the built-in engine cannot round as --numerics {flag} says"),
                "use f32, f16 or bf16, or name the engine that rounds so with --engine",
            ));
        }
        Ok(())
    }
}
