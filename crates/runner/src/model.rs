//! A program loaded on a device: feeding tokens to its modules, and carrying their state.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use protocol::{Argument, Job, LOGITS, Module, Request, Returned, Sequence, Source, Tensors, read_tensors};
use scheduler::{Generation, Next};

use crate::iree::{Buffer, Device, Function};
use crate::prefixes::Prefixes;
use crate::{activity, resident};

/// The modules of one job, with their weights resident.
pub struct Model<'d> {
    prefill: Loaded<'d>,
    decode: Option<Loaded<'d>>,
    decode_batch: Option<Loaded<'d>>,
    resident: HashMap<String, Buffer<'d>>,
    folder: PathBuf,
    device: &'d Device,
}

struct Loaded<'d> {
    /// What `emit` calls its graph.
    name: &'static str,
    module: &'d Module,
    function: Function<'d>,
}

/// KV caches and recurrent states by name. They stay on the device.
type State<'d> = HashMap<String, Buffer<'d>>;

/// What one call feeds one sequence. Fewer tokens than the module takes are padded.
struct Row<'a> {
    tokens: &'a [u32],
    start: usize,
    extent: usize,
}

/// What a call returns for each of its tokens, row after row of the batch.
struct Outputs<'d> {
    logits: Option<Buffer<'d>>,
    stages: Vec<(&'d str, Buffer<'d>)>,
    tokens: usize,
}

impl<'d> Model<'d> {
    pub fn load(device: &'d Device, job: &'d Job, folder: &Path, scratch: &Path) -> Result<Self> {
        let program = job.program.as_ref().context("the job has no compiled program")?;
        let load = |name, module: &'d Module| -> Result<_> {
            activity::begin(format!("loading {name}"));
            let file = folder.join(&module.file);
            let function = Function::load(device, fs_err::read(&file)?);
            Ok(Loaded {
                name,
                module,
                function: function.with_context(|| format!("cannot load {name} from {}", file.display()))?,
            })
        };
        Ok(Self {
            prefill: load("prefill", &program.prefill)?,
            decode: program.decode.as_ref().map(|module| load("decode", module)).transpose()?,
            decode_batch: program
                .decode_batch
                .as_ref()
                .map(|module| load("decode_batch", module))
                .transpose()?,
            resident: resident::load(device, program, &job.checkpoint, folder, scratch)?,
            folder: folder.to_owned(),
            device,
        })
    }

    /// An empty prefix cache.
    pub fn prefixes(&self) -> Prefixes<State<'d>> {
        Prefixes::new(self.prefill.module.arguments.iter().any(|argument| argument.source == Source::Extent))
    }

    /// Runs one request without the scheduler: from an empty state, or from one of `prefixes`.
    pub fn run_alone(
        &self,
        request: &Request,
        prefixes: Option<&mut Prefixes<State<'d>>>,
    ) -> Result<Sequence> {
        let replacements = request.stages.as_ref().and_then(|stages| stages.replace_from.as_ref());
        let replacements =
            replacements.map(|file| read_tensors(&self.folder.join(file))).transpose()?.unwrap_or_default();
        let mut generation = Generation::new(request);
        let mut state = self.prefill(&mut generation, &replacements, prefixes)?;
        while let Some(next) = generation.next() {
            let decode = self.decode.as_ref().context("the program has no decode module")?;
            let outputs = self.call(decode, &mut state, &[Row::of(&next)], &replacements)?;
            outputs.record_stages(0, &mut generation)?;
            generation.pick(&outputs.logits(0)?);
        }
        Ok(generation.finish())
    }

    /// Empty slots for the scheduler.
    pub fn batch(&self) -> Result<impl scheduler::Batch> {
        let decode = self.decode_batch.as_ref().context("the program has no batched decode module")?;
        Ok(Slots { model: self, decode, state: self.empty_state(decode.module)? })
    }

    /// Feeds the prompt a chunk at a time, and picks the first token.
    fn prefill(
        &self,
        generation: &mut Generation,
        replacements: &Tensors,
        mut prefixes: Option<&mut Prefixes<State<'d>>>,
    ) -> Result<State<'d>> {
        let Request { prompt_ids, prompt_positions, .. } = generation.request;
        ensure!(!prompt_ids.is_empty(), "the prompt is empty");
        let (chunk, extent) = (self.prefill.module.seq, prompt_ids.len());
        let (reused, mut state) = match prefixes.as_mut().and_then(|prefixes| prefixes.begin(prompt_ids)) {
            Some((length, saved)) => (*length, self.copy_of(saved)?),
            None => (0, self.empty_state(self.prefill.module)?),
        };
        for (start, tokens) in (reused..).step_by(chunk).zip(prompt_ids[reused..].chunks(chunk)) {
            let outputs =
                self.call(&self.prefill, &mut state, &[Row { tokens, start, extent }], replacements)?;
            for (index, position) in (start..start + tokens.len()).enumerate() {
                outputs.record_stages(index, generation)?;
                if position + 1 == extent && outputs.logits.is_none() {
                    generation.repeat_last();
                } else if position + 1 == extent {
                    generation.pick(&outputs.logits(index)?);
                } else if prompt_positions.contains(&position) {
                    generation.record(LOGITS, &outputs.logits(index)?);
                }
            }
            if let Some(prefixes) = &mut prefixes {
                prefixes.offer(start + tokens.len(), || self.copy_of(&state))?;
            }
        }
        Ok(state)
    }

    /// A call writes into the state that it is given, so one that is to be kept must be copied.
    fn copy_of(&self, state: &State<'d>) -> Result<State<'d>> {
        let mut copy = self.empty_state(self.prefill.module)?;
        for (name, buffer) in &mut copy {
            buffer.write(0, &state[name])?;
        }
        Ok(copy)
    }

    fn empty_state(&self, module: &Module) -> Result<State<'d>> {
        let zeros = |Argument { name, dtype, shape, .. }: &Argument| {
            let bytes = vec![0; shape.iter().product::<usize>() * dtype.size()];
            Ok((name.clone(), Buffer::upload(self.device, *dtype, shape, &bytes)?))
        };
        module.arguments.iter().filter(|argument| argument.source == Source::State).map(zeros).collect()
    }

    fn call(
        &self,
        loaded: &Loaded<'d>,
        state: &mut State<'d>,
        rows: &[Row],
        replacements: &Tensors,
    ) -> Result<Outputs<'d>> {
        let Module { batch, seq, context, arguments, results, .. } = loaded.module;
        // Past the end, `dynamic_update_slice` would silently write somewhere else.
        ensure!(
            rows.iter().all(|row| row.start + seq <= *context),
            "a sequence outgrew its {context} positions"
        );

        let place = format!("{} at position {}", loaded.name, rows[0].start);
        activity::begin(format!("in {place}"));
        let mut fed = HashMap::new();
        for argument in arguments {
            if let Some(words) = per_call_words(argument, *seq, rows, replacements)? {
                let buffer = Buffer::upload(
                    self.device,
                    argument.dtype,
                    &argument.shape,
                    bytemuck::cast_slice(&words),
                )?;
                fed.insert(&argument.name, buffer);
            }
        }
        let find = |Argument { name, .. }: &Argument| {
            fed.get(name)
                .or(state.get(name))
                .or(self.resident.get(name))
                .with_context(|| format!("nothing fills `{name}`"))
        };
        let called = loaded.function.call(&arguments.iter().map(find).collect::<Result<Vec<_>>>()?);
        let buffers = called.context(place)?;
        ensure!(
            buffers.len() == results.len(),
            "the module returned {} results, not {}",
            buffers.len(),
            results.len()
        );

        let (mut logits, mut stages) = (None, Vec::new());
        for (result, buffer) in results.iter().zip(buffers) {
            match result {
                Returned::Logits => logits = Some(buffer),
                Returned::State(name) => drop(state.insert(name.clone(), buffer)),
                Returned::Stage(name) => stages.push((name.as_str(), buffer)),
            }
        }
        Ok(Outputs { logits, stages, tokens: batch * seq })
    }
}

/// The bits of an argument that changes with every call.
fn per_call_words(
    argument: &Argument,
    seq: usize,
    rows: &[Row],
    replacements: &Tensors,
) -> Result<Option<Vec<u32>>> {
    let mut words = Vec::new();
    for row in rows {
        let begin = words.len();
        match &argument.source {
            Source::Weight(_) | Source::Scales(_) | Source::Biases(_) | Source::Input | Source::State => {
                return Ok(None);
            }
            Source::Start => words.push(u32::try_from(row.start)?),
            Source::Extent => words.push(u32::try_from(row.extent)?),
            Source::Tokens => {
                words.extend(row.tokens);
                words.resize(begin + seq, 0);
            }
            Source::Stage(name) => {
                let stage = replacements
                    .get(name)
                    .with_context(|| format!("the job has no value for stage `{name}`"))?;
                let values = stage
                    .values()
                    .get(row.start * stage.width()..(row.start + row.tokens.len()) * stage.width());
                words.extend(bytemuck::cast_slice::<_, u32>(
                    values.with_context(|| format!("stage `{name}` is too short"))?,
                ));
                words.resize(begin + seq * stage.width(), 0);
            }
        }
    }
    Ok(Some(words))
}

impl<'a> Row<'a> {
    fn of(next: &'a Next) -> Self {
        Self { tokens: std::slice::from_ref(&next.token), start: next.position, extent: next.position + 1 }
    }
}

impl Outputs<'_> {
    fn row(&self, result: &Buffer, token: usize) -> Result<Vec<f32>> {
        let width = result.size() / size_of::<f32>() / self.tokens;
        result.read(token * width..(token + 1) * width)
    }

    fn logits(&self, token: usize) -> Result<Vec<f32>> {
        self.row(self.logits.as_ref().context("the module returns no logits")?, token)
    }

    fn record_stages(&self, token: usize, generation: &mut Generation) -> Result<()> {
        for (name, stage) in &self.stages {
            generation.record(name, &self.row(stage, token)?);
        }
        Ok(())
    }
}

/// The batched state: slot `n` is row `n` of every state tensor.
struct Slots<'m, 'd> {
    model: &'m Model<'d>,
    decode: &'m Loaded<'d>,
    state: State<'d>,
}

impl scheduler::Batch for Slots<'_, '_> {
    fn admit(&mut self, slot: usize, generation: &mut Generation) -> Result<()> {
        for (name, row) in self.model.prefill(generation, &Tensors::new(), None)? {
            let rows =
                self.state.get_mut(&name).with_context(|| format!("batched decode has no state `{name}`"))?;
            rows.write(slot * row.size(), &row)?;
        }
        Ok(())
    }

    fn step(&mut self, slots: &[Option<Next>]) -> Result<Vec<Vec<f32>>> {
        // An idle slot is fed a token too. What that leaves in its row is overwritten on admission.
        let fed: Vec<Next> = slots.iter().map(|next| next.unwrap_or_default()).collect();
        let rows: Vec<Row> = fed.iter().map(Row::of).collect();
        let outputs = self.model.call(self.decode, &mut self.state, &rows, &Tensors::new())?;
        (0..slots.len()).map(|slot| outputs.logits(slot)).collect()
    }
}
