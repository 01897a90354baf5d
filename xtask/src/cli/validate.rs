//! The flags of `validate`.

use std::path::PathBuf;

use clap::Args;
use plumbline::Result;
use plumbline::plan::{Prompt, Settings};
use plumbline::report::GateName;

use super::prompts::Prompts;
use super::{DeviceFlags, EngineSpec, MAX_BATCH, MAX_CONTEXT, PrecisionFlag, up_to};

/// The arguments of `validate`.
#[derive(Args, Clone)]
pub struct Validate {
    /// A checkpoint's folder, or a Hugging Face model id
    #[arg(required_unless_present_any = ["structural_only", "synthetic"])]
    pub checkpoint: Option<PathBuf>,
    /// Instead of a checkpoint, a small seeded one with the features of this fixture or config.json
    #[arg(long, value_name = "FIXTURE|CONFIG", conflicts_with_all = ["checkpoint", "structural_only"])]
    pub synthetic: Option<PathBuf>,
    /// The seed of the synthetic checkpoint
    #[arg(long, value_name = "N", default_value_t = 0, requires = "synthetic")]
    pub seed: u64,

    #[command(flatten, next_help_heading = "Cases")]
    prompts: Prompts,
    /// Steps in each case [default: 40]
    #[arg(long, value_name = "N", value_parser = up_to(1 << 15))]
    max_new: Option<usize>,
    /// The longest generated prompt; a longer window is crossed in a shrunk form
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_context, value_parser = up_to(MAX_CONTEXT))]
    max_context: usize,
    /// Run only these cases; `serve` names the batched stream
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub case: Vec<String>,

    /// Slots in the batch
    #[arg(long, value_name = "N", default_value_t = Settings::default().batch, value_parser = up_to(MAX_BATCH), help_heading = "Serving")]
    batch: usize,
    /// Requests in the stream [default: twice --batch]
    #[arg(long, value_name = "N", value_parser = up_to(4096), help_heading = "Serving")]
    requests: Option<usize>,
    /// The largest token budget of a request
    #[arg(long, value_name = "N", default_value_t = Settings::default().maxcap, value_parser = up_to(1 << 15), help_heading = "Serving")]
    maxcap: usize,

    /// Where and how the candidate runs.
    #[command(flatten, next_help_heading = "Candidate")]
    pub device: DeviceFlags,
    #[command(flatten, next_help_heading = "Candidate")]
    pub(crate) precision: PrecisionFlag,

    /// Read the oracle's answers from this file, or write them to it if it does not exist
    #[arg(long, value_name = "FILE", help_heading = "Gates")]
    pub oracle: Option<PathBuf>,
    /// Run the oracle on this checkpoint instead: is the other one the same model?
    #[arg(long, value_name = "CHECKPOINT", help_heading = "Gates")]
    pub reference: Option<PathBuf>,
    /// Plant known faults in the candidate, and show which gate catches each
    #[arg(long, conflicts_with = "bundle", help_heading = "Gates")]
    pub controls: bool,
    /// Fail a step that diverges on a tie
    #[arg(long, help_heading = "Gates")]
    strict: bool,
    /// Measure the oracle's noise in every case, even one that is within the bound's floor
    #[arg(long, help_heading = "Gates")]
    measure_noise: bool,
    /// Exit with 3 if one of these gates is skipped
    #[arg(long, value_name = "GATES", value_delimiter = ',', help_heading = "Gates")]
    pub require: Vec<GateName>,
    /// Only compare goldens, and emit the graphs of a checkpoint or config.json if one is given
    #[arg(long, conflicts_with_all = ["skip_structural", "oracle", "reference", "controls", "gpu", "bundle", "engine"], help_heading = "Gates")]
    pub structural_only: bool,
    /// Do not compare goldens
    #[arg(long, help_heading = "Gates")]
    pub skip_structural: bool,

    /// Compare these stages on the oracle's input, such as 'model.layers.7.*' [default: all, once a gate fails]
    #[arg(long, value_name = "PATTERN", conflicts_with = "bundle", help_heading = "Stages")]
    pub stage: Vec<String>,
    /// Save the first bad stage's input, expected and actual tensors, and its MLIR
    #[arg(long, value_name = "DIR", conflicts_with = "bundle", help_heading = "Stages")]
    pub keep: Option<PathBuf>,

    /// Where to write the report.
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}

/// The files that a report is written to, besides standard output.
#[derive(Args, Clone)]
pub struct Outputs {
    /// Write the report as JSON
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// Write it as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Write it as one self-contained page, with plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write it as Markdown; with no file, print that instead of the summary
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub markdown: Option<PathBuf>,
}

impl Validate {
    /// The arguments of a run that repeats only `case` of this one, and compares only `stage`.
    pub(crate) fn narrowed(&self, case: &str, stage: Option<&str>) -> Result<Vec<String>> {
        let (ours, usual) = (self.settings()?, Settings::default());
        let path = |path: &Option<PathBuf>| path.as_ref().map(|path| path.to_string_lossy().into_owned());
        let unless = |value: String, usual: String| (value != usual).then_some(value);
        let number = |value: usize, usual: usize| unless(value.to_string(), usual.to_string());
        // Every prompt stays, since the longest decides which modules are compiled.
        let prompts = ours.prompts.iter().map(|prompt| match prompt {
            Prompt::Text(text) => ("prompt", Some(text.clone())),
            Prompt::Ids(ids) => {
                ("prompt-ids", Some(ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")))
            }
        });
        let flags = [
            ("synthetic", path(&self.synthetic)),
            ("seed", unless(self.seed.to_string(), "0".into())),
            ("engine", unless(self.device.engine.engine.to_string(), "iree".into())),
            ("engine-model", self.device.engine.engine_model.clone()),
            ("reference", path(&self.reference)),
            ("oracle", path(&self.oracle)),
            (
                "device",
                self.device
                    .device
                    .as_ref()
                    .map(ToString::to_string)
                    .or(self.device.gpu.then(|| "cuda".into())),
            ),
            ("cuda-target", self.device.cuda_target.map(|capability| format!("sm_{capability}"))),
            ("precision", self.precision.is_chosen().then(|| ours.precision.to_string())),
            ("max-new", ours.max_new.map(|steps| steps.to_string())),
            ("max-context", number(ours.max_context, usual.max_context)),
            ("batch", number(ours.batch, usual.batch)),
            ("requests", number(ours.requests, 2 * ours.batch)),
            ("maxcap", number(ours.maxcap, usual.maxcap)),
        ];
        let flags = flags
            .into_iter()
            .chain(prompts)
            .chain(self.device.compile_flag.iter().map(|flag| ("compile-flag", Some(flag.clone()))));
        let flags = flags.chain([("case", Some(case.to_owned())), ("stage", stage.map(String::from))]);
        let flags = flags.filter_map(|(name, value)| Some([format!("--{name}"), value?])).flatten();
        let words = ["validate".into()].into_iter().chain(path(&self.checkpoint)).chain(flags);
        Ok(words.chain(ours.strict.then(|| "--strict".into())).collect())
    }

    /// What these flags ask of a plan.
    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings {
            prompts: self.prompts.0.clone(),
            max_new: self.max_new,
            max_context: self.max_context,
            batch: self.batch,
            requests: self.requests.unwrap_or(2 * self.batch),
            maxcap: self.maxcap,
            precision: self.precision.resolve()?,
            is_outside: self.device.engine.engine != EngineSpec::Iree,
            strict: self.strict,
            // A control must be caught by the bound itself, not by its floor.
            measure_noise: self.measure_noise || self.controls,
        })
    }
}
