//! The flags of `validate`.

use std::path::PathBuf;

use clap::Args;
use plumbline::plan::Settings;
use plumbline::report::GateName;
use plumbline::validation::{Effort, MOST_POSITIONS, MOST_REQUESTS, MOST_SLOTS, MOST_STEPS};
use plumbline::{Numerics, Result, Validation};

use super::prompts::Prompts;
use super::{DeviceFlags, PrecisionFlag, up_to};

/// The arguments of `validate`.
#[derive(Args, Clone)]
pub struct Validate {
    /// A checkpoint's folder, or a Hugging Face model id
    #[arg(required_unless_present_any = ["structural_only", "synthetic"])]
    pub checkpoint: Option<PathBuf>,
    /// Make a small checkpoint with random weights from this config.json, or from a test config that
    /// `families` lists, and check that
    #[arg(long, value_name = "CONFIG", conflicts_with_all = ["checkpoint", "structural_only"])]
    pub synthetic: Option<PathBuf>,
    /// The seed of the synthetic checkpoint
    #[arg(long, value_name = "N", default_value_t = 0, requires = "synthetic")]
    pub seed: u64,

    #[command(flatten, next_help_heading = "Cases")]
    prompts: Prompts,
    /// Tokens to generate in each case [default: 40]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_STEPS))]
    max_new: Option<usize>,
    /// Add a case of this many positions, up to the model's limit. A sliding window that is longer is
    /// shrunk on both sides, so that a case can cross it [default: no such case, and windows up to 1024]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_POSITIONS))]
    max_context: Option<usize>,
    /// Run only these cases; the name `serve` picks the batched requests, `passages` the test of the
    /// error's size and direction, and a check's name, such as `cache.prefix`, that check
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub case: Vec<String>,

    /// How many requests run at once, each in a slot of the batch
    #[arg(long, value_name = "N", default_value_t = Settings::default().batch, value_parser = up_to(MOST_SLOTS), help_heading = "Serving")]
    batch: usize,
    /// How many requests there are in all [default: twice --batch]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_REQUESTS), help_heading = "Serving")]
    requests: Option<usize>,
    /// The most tokens that one request generates
    #[arg(long, value_name = "N", default_value_t = Settings::default().maxcap, value_parser = up_to(MOST_STEPS), help_heading = "Serving")]
    maxcap: usize,

    /// Where and how the candidate runs.
    #[command(flatten, next_help_heading = "Candidate")]
    pub device: DeviceFlags,
    #[command(flatten, next_help_heading = "Candidate")]
    pub(crate) precision: PrecisionFlag,

    /// Read the oracle's answers from this file, or write them to it if it does not exist
    #[arg(long, value_name = "FILE", help_heading = "Gates")]
    pub oracle: Option<PathBuf>,
    /// Run the oracle on this checkpoint instead, to check that a conversion of it is the same model
    #[arg(long, value_name = "CHECKPOINT", help_heading = "Gates")]
    pub reference: Option<PathBuf>,
    /// Plant known faults in the candidate, and show which gate catches each. With --engine, add each fault's
    /// fingerprint to the engine's error instead
    #[arg(long, conflicts_with = "bundle", help_heading = "Gates")]
    pub controls: bool,
    /// Fail on any token or expert that is not the oracle's, even at a tie
    #[arg(long, help_heading = "Gates")]
    strict: bool,
    /// Measure the oracle's noise in every case, even one that passes with the minimum noise
    #[arg(long, help_heading = "Gates")]
    measure_noise: bool,
    /// Exit with 3 if one of these gates is skipped
    #[arg(long, value_name = "GATES", value_delimiter = ',', help_heading = "Gates")]
    pub require: Vec<GateName>,
    /// Only compare the built-in engine's graphs with their snapshots, and emit the graphs of a checkpoint
    /// or config.json if one is given
    #[arg(long, conflicts_with_all = ["skip_structural", "oracle", "reference", "controls", "gpu", "bundle", "engine"], help_heading = "Gates")]
    pub structural_only: bool,
    /// Do not compare the built-in engine's graphs with their snapshots
    #[arg(long, help_heading = "Gates")]
    pub skip_structural: bool,

    /// Give these stages the oracle's input and compare their outputs, such as 'model.layers.7.*' [default: all, once a gate fails]
    #[arg(long, value_name = "PATTERN", conflicts_with = "bundle", help_heading = "Stages")]
    pub stage: Vec<String>,
    /// Save the first bad stage's input, expected and actual tensors, and its MLIR
    #[arg(long, value_name = "DIR", conflicts_with = "bundle", help_heading = "Stages")]
    pub keep: Option<PathBuf>,

    /// Where to write the report.
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}

// The flags of `validate` that the public `Validate` has no field for. A doc comment here would replace the verb's help.
#[derive(Args, Default)]
#[command(args_override_self = true, mut_arg("checkpoint", |checkpoint| checkpoint.required_unless_present("model")))]
pub(crate) struct NewerValidateFlags {
    /// The checkpoint, as a flag
    #[arg(long, value_name = "CHECKPOINT", conflicts_with_all = ["checkpoint", "synthetic"], help_heading = None)]
    model: Option<PathBuf>,
    #[command(flatten)]
    device: super::DeviceFlag,
    /// How the engine rounds: f32, tf32, f16, bf16, fp8, int8, fp4 or ggml, and after a comma its cache, if that
    /// differs: kv=f16, kv=bf16, kv=q8_0 or kv=fp8. The built-in engine has f32, f16 and bf16 [default: as
    /// --precision, or else as the checkpoint's format has an engine round, or else f32]
    #[arg(long, value_name = "TYPE[,kv=TYPE]", help_heading = "Candidate")]
    numerics: Option<Numerics>,
    /// The Python that runs --engine py:FILE. It needs NumPy [default: python3]
    #[arg(long, value_name = "PATH", help_heading = "Candidate")]
    engine_python: Option<PathBuf>,
    /// How much evidence to gather: quick, normal or thorough. More takes longer, and shows smaller faults
    #[arg(long, value_name = "LEVEL", default_value_t, help_heading = "Gates")]
    effort: Effort,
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
    /// The validation that these flags, and the environment, ask for.
    pub(crate) fn validation(&self, newer: &NewerValidateFlags) -> Result<Validation> {
        let (precision, variable) = match newer.numerics {
            Some(_) => (self.precision.given(), None),
            None => self.precision.chosen()?,
        };
        let usual = Settings::default();
        let mut validation = Validation::default();
        validation.checkpoint = self.checkpoint.clone().or(newer.model.clone());
        validation.synthetic = self.synthetic.clone();
        validation.seed = self.seed;
        validation.reference = self.reference.clone();
        validation.oracle = self.oracle.clone();
        validation.candidate = self.device.candidate();
        validation.candidate.device = newer.device.text_or(validation.candidate.device);
        validation.candidate.engine_python = newer.engine_python.clone();
        validation.precision = precision;
        validation.precision_variable = variable.map(String::from);
        validation.numerics = newer.numerics;
        validation.effort = newer.effort;
        validation.prompts = self.prompts.0.clone();
        validation.max_new = self.max_new;
        validation.max_context = self.max_context;
        validation.cases = self.case.clone();
        validation.batch = (self.batch != usual.batch).then_some(self.batch);
        validation.requests = self.requests;
        validation.maxcap = (self.maxcap != usual.maxcap).then_some(self.maxcap);
        validation.controls = self.controls;
        validation.strict = self.strict;
        validation.measure_noise = self.measure_noise;
        validation.require = self.require.clone();
        validation.structural_only = self.structural_only;
        validation.skip_structural = self.skip_structural;
        validation.stages = self.stage.clone();
        validation.keep = self.keep.clone();
        validation.plots_stages = self.outputs.html.is_some();
        Ok(validation)
    }

    /// What these flags ask of a plan.
    pub fn settings(&self) -> Result<Settings> {
        Ok(self.validation(&NewerValidateFlags::default())?.settings())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::{Line, Verb};

    fn parsed(arguments: Vec<String>) -> Validation {
        let line = ["plumbline".to_owned()].into_iter().chain(arguments);
        let (Line::Public(Verb::Validate(flags)), newer) = Line::of_words(line).unwrap() else {
            panic!("it is `validate`")
        };
        flags.validation(&newer.get()).unwrap()
    }

    #[test]
    fn a_validation_comes_back_whole_from_its_arguments_and_from_its_json() {
        for line in [
            "validate --structural-only --precision f32",
            "validate model --engine mlx --numerics ggml,kv=q8_0 --effort thorough",
            "validate model --engine 'py:my engine.py' --engine-python venv/bin/python",
            "validate model --engine 'serve:run --at {port} \"a b\" {model}' --engine-model model.gguf",
            "validate model --engine llama.cpp",
            "validate --synthetic llama-tiny --seed 3 --precision f16 --engine openai:http://127.0.0.1:1 --engine-model m",
            "validate 'a model' --reference b --oracle o.json --precision bf16 --engine 'cmd:run \"my engine\"' \
             --prompt '--it is' --prompt-ids 1,2 --prompt '' --max-new 3 --max-context 1024 --case long,serve --batch 2 \
             --requests 4 --maxcap 5 --controls --strict --measure-noise --require logits,serve --skip-structural \
             --stage 'a.*' --stage b --keep kept --device cuda:1 --gpu --cuda-target sm_80 --compile-flag --x=1 \
             --tag me --wait 1 --time-limit 2",
        ] {
            let validation = parsed(shlex::split(line).unwrap());
            assert_eq!(parsed(validation.arguments()), validation);
            assert_eq!(
                serde_json::from_value::<Validation>(serde_json::json!(validation)).unwrap(),
                validation
            );
        }
    }
}
