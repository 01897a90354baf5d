//! The file of `--oracle`: the oracle's answers, kept so that a later run needs no Python.
//!
//! It is JSON, with the first case's `prompt_text`, `prompt_ids` and `ref_token_ids` at the top level,
//! which is all that a tokens-only file has. Logits and noise go in a safetensors file beside it.

mod fingerprints;
mod load;
mod store;

use std::path::{Path, PathBuf};

use models::Precision;
use protocol::{Engine, LOGITS, Matrix, NOISE, ROUTING, Tensors};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[doc(hidden)]
pub use self::load::{Stored, load, load_for};
#[doc(hidden)]
pub use self::store::{check_storable, store};
#[expect(deprecated)]
pub use crate::compat::{Answers, read, write};
use crate::judge::bounds::{CAREFUL_NOISE_RUNS, NOISE_RUNS};
use crate::judge::{Answer, Question, TIES, Transcript};
use crate::plan::Case;
use crate::{Numerics, Result};

/// The newest format. A file is of this one only if it has `numerics`: a release that knows nothing of that
/// field must refuse the file, or it would take the noise for that of `noise_precision`.
const VERSION: u32 = 2;
/// The format of every other file.
const VERSION_WITHOUT_NUMERICS: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: Option<u32>,
    #[serde(flatten)]
    first: Entry,
    #[serde(default)]
    other_cases: Vec<Entry>,
    /// Every other answer: to the stream, down the other branch of a tie, and from other numbers of runs.
    /// The first release wrote none.
    other_answers: Option<Vec<OtherAnswer>>,
    #[serde(default)]
    not_exercised: Vec<String>,
    checkpoint_hash: Option<String>,
    engine: Option<Engine>,
    /// The candidate's precision that the noise was measured for.
    noise_precision: Option<Precision>,
    /// Whether that was with the activations narrowed too.
    #[serde(default)]
    narrow_activations: bool,
    /// The numerics that it was measured for, if those two fields cannot say them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    numerics: Option<Numerics>,
    /// A release that does not know this part judges the cases as it always did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fingerprints: Option<fingerprints::Part>,
    tensors_hash: Option<String>,
}

impl File {
    /// The numerics that its noise is of. A file with only tokens suits any.
    fn made_for(&self) -> Option<Numerics> {
        let of_fields = |precision| Numerics::from_fields(precision, self.narrow_activations);
        self.numerics.or(self.noise_precision.map(of_fields))
    }
}

/// A case, and the oracle's own continuation of it. Its tensors are `<name>/<tensor>`.
#[derive(Serialize, Deserialize)]
struct Entry {
    name: Option<String>,
    prompt_text: Option<String>,
    prompt_ids: Vec<u32>,
    ref_token_ids: Vec<u32>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    config_patch: Map<String, Value>,
}

/// Its tensors are `#<its index>/<tensor>`.
#[derive(Serialize, Deserialize)]
struct OtherAnswer {
    question: Question,
    token_ids: Vec<u32>,
}

/// The perturbed runs that the noise beside a case's logits is from.
pub(crate) fn noise_runs(numerics: Numerics) -> usize {
    if numerics.is_f32() { NOISE_RUNS } else { CAREFUL_NOISE_RUNS }
}

/// Adds a case's tokens, its logits and its noise, which a file keeps as one answer.
pub(crate) fn record_case(transcript: &mut Transcript, case: &Case, mut answer: Answer, numerics: Numerics) {
    let greedy = Question::greedy(case);
    let logits = answer.tensors.remove_entry(LOGITS).into_iter().collect();
    transcript.record(greedy.clone(), Answer { token_ids: answer.token_ids.clone(), tensors: logits });
    if !answer.tensors.contains_key(NOISE) {
        return;
    }
    if let Some(ties) = answer.tensors.get(ROUTING).map(|routing| unnamed_ties(routing, &greedy)) {
        answer.tensors.entry(TIES.into()).or_insert(ties);
    }
    transcript.record(greedy.along(&answer.token_ids).noise(noise_runs(numerics)), answer);
}

/// The first release kept only the least margin up to each row. That says where there is a tie to replay,
/// though not between which experts.
fn unnamed_ties(routing: &Matrix, question: &Question) -> Matrix {
    let tie = |(row, margins): (usize, &[f32])| {
        [question.request.position_of_row(row) as f32, 0.0, 0.0, 0.0, 0.0, margins[1]]
    };
    Matrix::new(6, routing.rows().enumerate().flat_map(tie).collect())
}

/// The tensors whose names start with `prefix`, by the rest of their names.
fn with_prefix(tensors: &Tensors, prefix: &str) -> Tensors {
    let own = tensors.range(prefix.to_owned()..);
    own.map_while(|(name, matrix)| Some((name.strip_prefix(prefix)?.to_owned(), matrix.clone()))).collect()
}

fn beside(path: &Path) -> PathBuf {
    path.with_added_extension("safetensors")
}

fn hash(path: &Path) -> Result<String> {
    Ok(blake3::Hasher::new().update_reader(fs_err::File::open(path)?)?.finalize().to_string())
}
