//! Writing an oracle file.

use std::path::Path;

use protocol::{Tensors, write_tensors};

use super::fingerprints::Part;
use super::{Entry, File, OtherAnswer, VERSION, VERSION_WITHOUT_NUMERICS, beside, hash, noise_runs};
use crate::files::{publish, write_whole};
use crate::judge::{Answer, Question, Transcript};
use crate::plan::Plan;
use crate::{Error, Result, Subject};

/// Refuses a plan that no oracle file can be written for.
#[doc(hidden)]
pub fn check_storable(plan: &Plan) -> Result<()> {
    if plan.cases.is_empty() {
        let next = "name one besides `serve` and `passages`, such as `--case short-1`";
        return Err(Error::input("--oracle has no case to write", next));
    }
    Ok(())
}

/// Writes a transcript that answers every case of `plan` as `path`, and its tensors as `<path>.safetensors`.
pub fn store(path: &Path, subject: &Subject, plan: &Plan, transcript: &Transcript) -> Result<()> {
    check_storable(plan)?;
    let (mut entries, mut tensors) = (Vec::new(), Tensors::new());
    let mut keep = |prefix: &str, answer: &Answer| {
        tensors
            .extend(answer.tensors.iter().map(|(name, matrix)| (format!("{prefix}/{name}"), matrix.clone())));
    };

    let mut in_entries: Vec<&Answer> = Vec::new();
    for case in &plan.cases {
        let along = transcript.along_own_tokens(&Question::greedy(case)).ok_or_else(|| {
            Error::unavailable(format!("the oracle has not answered {}", case.name), "run this again")
        })?;
        let noise = along.noise(noise_runs(plan.numerics()));
        for found in [&along, &noise].into_iter().filter_map(|question| transcript.find(question)) {
            keep(&case.name, found.answer);
            in_entries.push(found.answer);
        }
        entries.push(Entry {
            name: Some(case.name.clone()),
            prompt_text: case.prompt_text.clone().or_else(|| subject.vocabulary.decode(&case.prompt_ids)),
            prompt_ids: case.prompt_ids.clone(),
            ref_token_ids: along.request.forced_ids.unwrap_or_default(),
            config_patch: case.config_patch.clone(),
        });
    }

    let mut other_answers = Vec::new();
    for (question, answer) in transcript.entries() {
        if !in_entries.iter().any(|&kept| std::ptr::eq(kept, answer)) {
            keep(&format!("#{}", other_answers.len()), answer);
            let mut question = question.clone();
            question.request.draft_ids = None;
            other_answers.push(OtherAnswer { question, token_ids: answer.token_ids.clone() });
        }
    }

    let fingerprints = plan.passages().map(|passages| Part::of(passages, &transcript.studies, &mut tensors));

    // Hashed before it is in place: another run may be writing the same file.
    let mut tensors_hash = None;
    publish(&beside(path), |temporary| {
        write_tensors(temporary, &tensors)?;
        hash(temporary).map(|hash| tensors_hash = Some(hash))
    })?;
    let numerics = Some(plan.numerics()).filter(|numerics| !numerics.is_a_precision());
    let file = File {
        version: Some(if numerics.is_some() { VERSION } else { VERSION_WITHOUT_NUMERICS }),
        first: entries.remove(0),
        other_cases: entries,
        other_answers: Some(other_answers),
        not_exercised: plan.not_exercised.clone(),
        checkpoint_hash: Some(subject.info.hash.clone()),
        engine: transcript.engine.clone(),
        noise_precision: Some(plan.precision),
        narrow_activations: plan.narrow_activations,
        numerics,
        fingerprints,
        tensors_hash,
    };
    write_whole(path, serde_json::to_string(&file).expect("an oracle file is plain data") + "\n")
}
