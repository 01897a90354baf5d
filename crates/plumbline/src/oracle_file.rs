//! The file of `--oracle`: the oracle's answers, kept so that a later run needs no Python.
//!
//! It is JSON, with the first case's `prompt_text`, `prompt_ids` and `ref_token_ids` at the top level,
//! which is all that a tokens-only file has. Logits and noise go in a safetensors file beside it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use models::Precision;
use protocol::{Engine, LOGITS, Matrix, NOISE, ROUTING, Tensors, read_tensors, write_tensors};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::files::{publish, write_whole};
use crate::gates::Reference;
use crate::plan::{Case, Plan, Settings};
use crate::{Error, Result, Subject, count};

const VERSION: u32 = 1;

/// The oracle's answers to a plan's cases.
#[derive(Clone, Debug)]
pub struct Answers {
    /// Who made them.
    pub engine: Engine,
    /// By the name of the case.
    pub references: BTreeMap<String, Reference>,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: Option<u32>,
    #[serde(flatten)]
    first: Entry,
    #[serde(default)]
    other_cases: Vec<Entry>,
    #[serde(default)]
    not_exercised: Vec<String>,
    checkpoint_hash: Option<String>,
    engine: Option<Engine>,
    /// The candidate's precision that the noise was measured for.
    noise_precision: Option<Precision>,
    /// Whether that was with the activations narrowed too.
    #[serde(default)]
    narrow_activations: bool,
    tensors_hash: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    name: Option<String>,
    prompt_text: Option<String>,
    prompt_ids: Vec<u32>,
    ref_token_ids: Vec<u32>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    config_patch: Map<String, Value>,
}

/// Writes the answers to `plan` as `path`, and their tensors as `<path>.safetensors`.
pub fn write(path: &Path, subject: &Subject, plan: &Plan, answers: &Answers) -> Result<()> {
    let (mut entries, mut tensors) = (Vec::new(), Tensors::new());
    for case in &plan.cases {
        let reference = &answers.references[&case.name];
        let Case { name, prompt_text, prompt_ids, config_patch, .. } = case.clone();
        for (tensor, matrix) in
            [(LOGITS, &reference.logits), (NOISE, &reference.noise), (ROUTING, &reference.routing)]
        {
            tensors.extend(matrix.clone().map(|matrix| (format!("{name}/{tensor}"), matrix)));
        }
        let prompt_text = prompt_text.or_else(|| subject.vocabulary.decode(&prompt_ids));
        entries.push(Entry {
            name: Some(name),
            prompt_text,
            prompt_ids,
            ref_token_ids: reference.token_ids.clone(),
            config_patch,
        });
    }
    if entries.is_empty() {
        return Err(Error::input(
            "--oracle has no case to write",
            "name a case other than `serve` with --case",
        ));
    }
    // Hashed before it is in place: another run may be writing the same file.
    let mut tensors_hash = None;
    publish(&beside(path), |temporary| {
        write_tensors(temporary, &tensors)?;
        hash(temporary).map(|hash| tensors_hash = Some(hash))
    })?;
    let file = File {
        version: Some(VERSION),
        first: entries.remove(0),
        other_cases: entries,
        not_exercised: plan.not_exercised.clone(),
        checkpoint_hash: Some(subject.info.hash.clone()),
        engine: Some(answers.engine.clone()),
        noise_precision: Some(plan.precision),
        narrow_activations: plan.narrow_activations,
        tensors_hash,
    };
    write_whole(path, serde_json::to_string(&file).expect("an oracle file is plain data") + "\n")
}

/// Reads an oracle file as a plan and its answers. The file decides the cases; prompts and a
/// `--max-new` in `settings` must agree with it. `hash` is that of the checkpoint it should be about.
pub fn read(path: &Path, subject: &Subject, hash: &str, settings: &Settings) -> Result<(Plan, Answers)> {
    let wrong = |cause: String| {
        Error::input(
            format!("{}: {cause}", path.display()),
            "name a file that does not exist yet, and it will be written for this run",
        )
    };
    let file: File = serde_json::from_value(checkpoint::read_json(path)?.into())
        .map_err(|error| wrong(format!("is not an oracle file: {error}")))?;
    if let Some(version) = file.version.filter(|&version| version > VERSION) {
        return Err(wrong(format!(
            "is of format version {version}, and this Plumbline reads up to {VERSION}"
        )));
    }
    if let Some(made_for) = file.checkpoint_hash.as_ref().filter(|made_for| *made_for != hash) {
        return Err(wrong(format!("was made for another checkpoint: hash {made_for:.12}, not {hash:.12}")));
    }
    if let Some(made_for) = file.noise_precision.filter(|&made_for| made_for != settings.precision) {
        return Err(wrong(format!("was made for --precision {made_for}, not {}", settings.precision)));
    }
    if file.noise_precision.is_some() && file.narrow_activations != settings.narrow_activations() {
        let with = if file.narrow_activations { "with" } else { "without" };
        return Err(wrong(format!(
            "was made {with} --engine, which changes the bound under {}",
            settings.precision
        )));
    }
    let tensors = match &file.tensors_hash {
        Some(expected) if beside(path).exists() => {
            if *expected != self::hash(&beside(path))? {
                return Err(wrong(format!(
                    "{} is damaged, or belongs to another oracle file",
                    beside(path).display()
                )));
            }
            read_tensors(&beside(path))?
        }
        _ => Tensors::new(),
    };

    let (mut cases, mut references) = (Vec::<Case>::new(), BTreeMap::new());
    for (index, entry) in [file.first].into_iter().chain(file.other_cases).enumerate() {
        let Entry { name, prompt_text, prompt_ids, mut ref_token_ids, config_patch } = entry;
        // A name becomes a file's, and must not be that of a request of the stream.
        let usable = |name: &String| {
            (1..=64).contains(&name.len())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
                && !name.starts_with("request-")
        };
        let name = name.filter(|name| usable(name) && cases.iter().all(|case| case.name != *name));
        let mut numbered = (index + 1..).map(|number| format!("prompt-{number}"));
        let name = name.or_else(|| numbered.find(|name| !references.contains_key(name)));
        let name = name.expect("there are more numbers than cases");
        let least = if index == 0 { settings.max_new.unwrap_or(1) } else { 1 };
        if ref_token_ids.len() < least {
            return Err(wrong(format!(
                "has {} for {name}, and {least} are needed",
                count(ref_token_ids.len(), "token")
            )));
        }
        if let Some(id) = ref_token_ids.iter().find(|&&id| id as usize >= subject.traits.vocab) {
            return Err(wrong(format!("has token {id} in `ref_token_ids`, outside this model's vocabulary")));
        }
        if !name.ends_with("-decode") {
            ref_token_ids.truncate(settings.max_new.unwrap_or(usize::MAX));
        }
        let case = Case { name, prompt_text, prompt_ids, max_new: ref_token_ids.len(), config_patch };
        case.check(&format!("the prompt in {}", path.display()), &subject.traits)?;
        if !case.config_patch.is_empty() {
            subject.port().and_then(|port| port.patched(&case.config_patch)).map_err(|error| {
                wrong(format!("has a `config_patch` for {} that cannot be used: {error}", case.name))
            })?;
        }
        references.insert(case.name.clone(), reference(&case, ref_token_ids, &tensors));
        cases.push(case);
    }
    for (number, prompt) in (1..).zip(&settings.prompts) {
        let (_, ids) = prompt.resolve(&subject.vocabulary)?;
        if !cases.iter().any(|case| case.prompt_ids == ids) {
            return Err(wrong(format!("was made for another prompt than prompt {number}")));
        }
    }

    let mut not_exercised = file.not_exercised;
    if file.version.is_none() {
        not_exercised.push("the generated cases: the oracle file has one prompt".into());
    }
    let engine = file.engine.unwrap_or_else(|| Engine {
        name: format!("the tokens in {}", path.display()),
        device: "an unknown device".into(),
        precision: "unknown precision".into(),
        ..Engine::default()
    });
    let plan = Plan::of_cases(cases, not_exercised, &subject.traits, &subject.vocabulary, settings)?;
    Ok((plan, Answers { engine, references }))
}

/// The tokens in the JSON are what counts. Logits that do not lead to them, because someone has
/// edited the tokens, are left out. Those that are not finite stay, so that they fail.
fn reference(case: &Case, token_ids: Vec<u32>, tensors: &Tensors) -> Reference {
    let first_step = case.request().prompt_positions.len();
    let rows = |tensor: &str| {
        let matrix = tensors.get(&format!("{}/{tensor}", case.name))?;
        let values = matrix.values().get(..(first_step + token_ids.len()) * matrix.width())?;
        Some(Matrix::new(matrix.width(), values.to_vec()))
    };
    let picked = |(row, &id): (&[f32], &u32)| {
        row.get(id as usize).is_some_and(|picked| !row.iter().any(|logit| logit > picked))
    };
    let logits = rows(LOGITS).filter(|logits| logits.rows().skip(first_step).zip(&token_ids).all(picked));
    let [noise, routing] = [NOISE, ROUTING].map(|tensor| rows(tensor).filter(|_| logits.is_some()));
    Reference { token_ids, logits, noise, routing, ..Reference::default() }
}

fn beside(path: &Path) -> PathBuf {
    path.with_added_extension("safetensors")
}

fn hash(path: &Path) -> Result<String> {
    Ok(blake3::Hasher::new().update_reader(fs_err::File::open(path)?)?.finalize().to_string())
}
