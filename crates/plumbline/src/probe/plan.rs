//! A checkpoint opened for probing: what each engine is to run on it.

use std::collections::BTreeSet;
use std::path::Path;

use checkpoint::Checkpoint;
use protocol::{Engine, Job, Matrix, Request, Stages, Tensors};

use super::controls::{Control, Controls};
use super::passes::{Pass, PassGraph};
use super::stages::{self, Spec};
use super::survey::Survey;
use super::{Layers, REQUEST, ROWS, fitness};
use crate::contracts::{Arithmetic, MultiplyAdd};
use crate::report::CheckpointInfo;
use crate::{Error, Port, Result, count};

/// Everything about a probe that is decided before an engine runs.
pub struct Probe {
    /// What a report says of the checkpoint. The hash covers the config and the tensors that are read.
    pub info: CheckpointInfo,
    /// The tokens in the model's vocabulary.
    pub vocab: usize,
    /// The candidate's graphs. For a reference on CUDA they are those for sm_90 and later: see [`Probe::graphs_for`].
    pub graphs: Vec<PassGraph>,
    pub(super) checkpoint: Checkpoint,
    pub(super) device: String,
    /// That of `graphs`.
    form: MultiplyAdd,
    /// What `--layers` said, if it was given.
    pub(super) chosen: Option<Layers>,
    pub(super) survey: Survey,
    pub(super) specs: Vec<Spec>,
    /// The names of the stages that `--stage` left out.
    pub(super) left_out: BTreeSet<String>,
    pub(super) controls: Vec<Control>,
    /// A line on each control that does not apply.
    pub(super) unplaced: Vec<String>,
    tokens: Vec<u32>,
}

impl Probe {
    /// Opens the checkpoint at `path`, which the user called `name`, for a reference on `device`:
    /// `cpu` or `cuda`. `seed` picks the tokens. The same arguments always give the same probe.
    pub fn open(name: &str, path: &Path, device: &str, seed: u64) -> Result<Self> {
        Self::open_layers(name, path, device, seed, None)
    }

    /// The same for the input stages and the `chosen` layers. With no choice, that is layer 0.
    pub fn open_layers(
        name: &str,
        path: &Path,
        device: &str,
        seed: u64,
        chosen: Option<&Layers>,
    ) -> Result<Self> {
        let arithmetic = Arithmetic::of_device(device).ok_or_else(|| {
            Error::input(format!("MLX's arithmetic on `{device}` is not known"), "use `cpu` or `cuda`")
        })?;
        let checkpoint = Checkpoint::open(path)?;
        let port = Port::of_checkpoint(&checkpoint)?;
        Self::check_family(name, &port)?;
        let survey = Survey::of(name, &port, chosen)?;
        if chosen.is_none() {
            fitness::check_first_layer_is_sparse(name, &survey)?;
        }
        fitness::check_config(name, port.keys(), &survey)?;
        let (hash, storage) = fitness::inspect(name, &checkpoint, &survey)?;

        let form = arithmetic.multiply_add;
        let specs = stages::list(&survey, arithmetic);
        let Controls { planted: controls, unplaced } = Controls::of(&specs, &survey, &checkpoint);
        let passes = Pass::ALL.into_iter().filter(|pass| pass.holds_any(&specs, &controls));
        let graphs = passes.map(|pass| pass.emit(&port, form, &specs, &controls)).collect::<Result<_>>()?;

        let decoder = port.decoder();
        let (layers, read) = (count(decoder.layers, "layer"), count(survey.weights.len(), "tensor"));
        let description = format!("{}, {layers}, {storage}; {read} read", port.family());
        let info = CheckpointInfo { name: name.into(), path: checkpoint.folder().into(), hash, description };
        let (vocab, device) = (decoder.vocab, device.to_owned());
        Ok(Self {
            info,
            vocab,
            graphs,
            checkpoint,
            device,
            form,
            chosen: chosen.cloned(),
            survey,
            specs,
            left_out: BTreeSet::new(),
            controls,
            unplaced,
            tokens: tokens(vocab, seed),
        })
    }

    /// Refuses another family. It needs only a config, so it can come before a download.
    pub fn check_family(name: &str, port: &Port) -> Result<()> {
        match port.family() {
            "gemma3n_text" => Ok(()),
            other => {
                Err(Error::input(format!("{name} is a {other} model, not Gemma 3n"), "use `validate` for it"))
            }
        }
    }

    /// The candidate's graphs, with multiply-adds in the form that the maker of the reference declares. On CUDA
    /// that depends on the GPU, so only a recording can say.
    pub fn graphs_for(&self, reference: &Engine) -> Result<Vec<PassGraph>> {
        let declared = Arithmetic::declared_by(reference).filter(|_| reference.device == self.device);
        let form = declared.map_or(self.form, |arithmetic| arithmetic.multiply_add);
        if form == self.form {
            return Ok(self.graphs.clone());
        }
        let port = Port::of_checkpoint(&self.checkpoint)?;
        self.graphs.iter().map(|graph| graph.pass.emit(&port, form, &self.specs, &self.controls)).collect()
    }

    /// The choice of layers that it was opened with.
    pub fn layers(&self) -> Option<&Layers> {
        self.chosen.as_ref()
    }

    /// The bytes of its operators' results, which each engine holds and writes. Most are dequantized weights.
    #[doc(hidden)]
    pub fn recorded_bytes(&self) -> u64 {
        let taps = self.specs.iter().filter_map(|spec| spec.tap_in(Pass::Operators));
        let values: usize = taps.map(|tap| self.survey.shapes[tap].iter().product::<usize>()).sum();
        (values * size_of::<f32>()) as u64
    }

    /// The job for MLX. If layers were chosen, it names the output of each.
    pub fn reference_job(&self) -> Job {
        let names = self.survey.probed.iter().map(|layer| layer.path(":out")).collect();
        let stages = self.chosen.is_some().then_some(Stages { names, replace_from: None });
        Job { device: self.device.clone(), ..self.job(ROWS, stages) }
    }

    /// The job for one pass of the candidate. `reference` is the folder of the reference's recording.
    pub fn candidate_job(&self, pass: Pass, reference: &Path) -> Job {
        let replace_from = Some(reference.join(format!("{REQUEST}.safetensors")));
        self.job(pass.rows(), Some(Stages { replace_from, ..Stages::default() }))
    }

    /// The job for one pass of another's engine, and what the caller must write to `file` for it: those
    /// of the reference's `values` that the pass is fed.
    pub fn outside_job(&self, pass: Pass, values: &Tensors, file: &Path) -> (Job, Tensors) {
        let mut fed = Tensors::new();
        // An engine goes on from the reference's values even at the stages that are left out.
        for tap in pass.cut(&self.specs, &[]).fed {
            if let Some(rows) = values.get(&tap).and_then(|value| rows_for(pass, &tap, value)) {
                fed.insert(tap, rows);
            }
        }
        let names: BTreeSet<String> = self.asked().filter_map(|spec| spec.tap_in(pass)).cloned().collect();
        let stages = Stages { names: Vec::from_iter(names), replace_from: Some(file.to_owned()) };
        (self.job(pass.rows(), Some(stages)), fed)
    }

    fn job(&self, rows: usize, stages: Option<Stages>) -> Job {
        let prompt_ids = self.tokens[..rows].to_vec();
        let request = Request { id: REQUEST.into(), prompt_ids, max_new: 1, stages, ..Request::default() };
        Job { precision: "bf16".into(), ..Job::new(self.checkpoint.folder(), vec![request]) }
    }
}

/// The part of the reference's `value` at `tap` that a pass goes on from: that of its own tokens.
fn rows_for(pass: Pass, tap: &str, value: &Matrix) -> Option<Matrix> {
    let is_weight = tap.ends_with(":dequantized") && !tap.starts_with("model.embed_tokens");
    if is_weight || pass.rows() == ROWS {
        return Some(value.clone());
    }
    // No projection is computed from these, and some are laid out by head, not by token.
    if tap.contains(".self_attn:") || tap.ends_with(":rotated") {
        return None;
    }
    Some(Matrix::new(value.width(), value.row(0).to_vec()))
}

/// The last is the vocabulary's last, which lies past the end of the per-layer embedding.
fn tokens(vocab: usize, seed: u64) -> Vec<u32> {
    let mut bytes = [[0; 4]; ROWS - 1];
    blake3::Hasher::new().update(&seed.to_le_bytes()).finalize_xof().fill(bytes.as_flattened_mut());
    bytes.iter().map(|&bytes| u32::from_le_bytes(bytes) % vocab as u32).chain([vocab as u32 - 1]).collect()
}
