//! Reading an oracle file, and refusing one that is not for this run.

use std::path::Path;

use protocol::{Engine, LOGITS, NOISE, ROUTING, Tensors, read_tensors};

use super::{Entry, File, VERSION, beside, hash, record_case, with_prefix};
use crate::judge::{Answer, Found, Question, TIES, Transcript};
use crate::plan::checks::Kind;
use crate::plan::{Case, MAX_CONTEXT, Plan, Settings};
use crate::{Error, Numerics, Result, Subject, Validation, count};

/// The plan that a file decides, and its answers.
pub struct Stored {
    /// The file's cases, and the stream of the settings.
    pub plan: Plan,
    /// Every answer in the file.
    pub transcript: Transcript,
}

/// Reads the file for a validation of `subject` against `reference`.
pub fn load_for(
    path: &Path,
    validation: &Validation,
    subject: &Subject,
    reference: &Subject,
) -> Result<Stored> {
    let traits = subject.traits.against(&reference.traits);
    let settings = validation.settings();
    let reader = Reader { path, subject, settings: &settings, numerics: validation.engine_numerics() };
    // With --case, the user has said which cases count.
    let has_every_case = validation.cases.is_empty();
    let mut stored =
        read(&reader, &reference.info.hash, validation.reach(&traits).filter(|_| has_every_case))?;
    fit_passages(&mut stored.plan, validation);
    if !has_every_case {
        return Ok(stored);
    }
    stored.plan.check_crosses_disputes(&traits).map_err(|error| {
        Error::input(
            format!("{}: {error}", path.display()),
            "correct its config, or validate without that file",
        )
    })?;
    Ok(stored)
}

/// The file decides the passages too. Says so where the validation asks for more than it has.
fn fit_passages(plan: &mut Plan, validation: &Validation) {
    let lacking = match plan.passages() {
        _ if !validation.has_passages() => return plan.set_passages(None),
        None => "the test of the error's size and direction: the oracle file has no fingerprints".into(),
        Some(stored) if stored.effort < validation.effort => {
            format!(
                "--effort {}: the oracle file was made with --effort {}",
                validation.effort, stored.effort
            )
        }
        Some(_) => return,
    };
    plan.not_exercised.push(lacking + "; write it again");
}

/// The file decides the cases; prompts and a `--max-new` in `settings` must agree with it. `checkpoint_hash`
/// is that of the checkpoint it should be about, and `reach` the tokens that a case should be fed.
pub fn load(
    path: &Path,
    subject: &Subject,
    checkpoint_hash: &str,
    settings: &Settings,
    reach: Option<usize>,
) -> Result<Stored> {
    read(&Reader { path, subject, settings, numerics: settings.numerics() }, checkpoint_hash, reach)
}

fn read(reader: &Reader, checkpoint_hash: &str, reach: Option<usize>) -> Result<Stored> {
    let &Reader { path, subject, settings, numerics } = reader;
    let file: File = serde_json::from_value(checkpoint::read_json(path)?.into())
        .map_err(|error| reader.wrong(format!("is not an oracle file: {error}")))?;
    reader.check_purpose(&file, checkpoint_hash)?;
    let tensors = reader.tensors(file.tensors_hash.as_deref())?;

    let mut transcript = Transcript::default();
    let mut cases = Vec::new();
    for entry in [file.first].into_iter().chain(file.other_cases) {
        let (case, token_ids) = reader.case(entry, &cases)?;
        let answer = case_answer(&case, token_ids, &tensors, subject.traits.vocab);
        record_case(&mut transcript, &case, answer, numerics);
        cases.push(case);
    }
    reader.check_prompts(&cases)?;
    let is_of_first_release = file.other_answers.is_none();
    // Without its tensors, a file has only the tokens of its cases.
    for (index, other) in file.other_answers.into_iter().flatten().enumerate().filter(|_| !tensors.is_empty())
    {
        let answer =
            Answer { token_ids: other.token_ids, tensors: with_prefix(&tensors, &format!("#{index}/")) };
        answer
            .check(&other.question, subject.traits.vocab)
            .map_err(|why| reader.wrong(format!("entry {index} of `other_answers` is damaged: {why}")))?;
        transcript.record(other.question, answer);
    }
    transcript.engine = Some(file.engine.unwrap_or_else(|| Engine {
        name: format!("the tokens in {}", path.display()),
        device: "an unknown device".into(),
        precision: "unknown precision".into(),
        ..Engine::default()
    }));

    let not_exercised = file.not_exercised.into_iter().filter_map(without_the_stream).collect();
    let mut plan = Plan::of_cases(cases, not_exercised, &subject.traits, &subject.vocabulary, settings)?;
    plan.set_numerics(numerics);
    if let Some(part) = file.fingerprints.filter(|_| !tensors.is_empty()) {
        let passages = part.open(&tensors, subject.traits.vocab, &mut transcript.studies);
        plan.set_passages(Some(passages.map_err(|why| reader.wrong(format!("its `fingerprints` {why}")))?));
    }
    if file.version.is_none() {
        plan.not_exercised.push("the generated cases: the oracle file has one prompt".into());
    }
    if let Some(reach) = reach.filter(|&reach| plan.reach() < reach) {
        // The first release ran no case out to --max-context, and its users still pass that flag.
        if !is_of_first_release {
            return Err(reader.wrong(format!("has no case that runs out to --max-context {reach}")));
        }
        plan.not_exercised
            .push(format!("--max-context {reach}: the oracle file has no case that long; write it again"));
    }
    Ok(Stored { plan, transcript })
}

struct Reader<'a> {
    path: &'a Path,
    subject: &'a Subject,
    settings: &'a Settings,
    numerics: Numerics,
}

impl Reader<'_> {
    fn wrong(&self, cause: String) -> Error {
        Error::input(
            format!("{}: {cause}", self.path.display()),
            "name a file that does not exist yet, and it will be written for this run",
        )
    }

    fn check_purpose(&self, file: &File, checkpoint_hash: &str) -> Result<()> {
        if let Some(version) = file.version.filter(|&version| version > VERSION) {
            return Err(self
                .wrong(format!("is of format version {version}, and this Plumbline reads up to {VERSION}")));
        }
        if let Some(made_for) = file.checkpoint_hash.as_ref().filter(|made_for| *made_for != checkpoint_hash)
        {
            return Err(self.wrong(format!(
                "was made for another checkpoint: hash {made_for:.12}, not {checkpoint_hash:.12}"
            )));
        }
        match file.made_for() {
            Some(made_for) if made_for != self.numerics => Err(self.other_numerics(made_for)),
            _ => Ok(()),
        }
    }

    fn other_numerics(&self, made_for: Numerics) -> Error {
        let theirs = made_for.flag();
        let ours = self.numerics.flag();
        if theirs == ours {
            let with = if made_for.narrows_activations() { "with" } else { "without" };
            return self.wrong(format!("was made {with} --engine, which changes the bound under {ours}"));
        }
        let are_precisions = made_for.is_a_precision() && self.numerics.is_a_precision();
        let flag = if are_precisions { "--precision" } else { "--numerics" };
        self.wrong(format!("was made for {flag} {theirs}, not {ours}"))
    }

    /// The tensors beside a file that has them.
    fn tensors(&self, expected_hash: Option<&str>) -> Result<Tensors> {
        let Some(expected_hash) = expected_hash else { return Ok(Tensors::new()) };
        let file = beside(self.path);
        if !file.exists() {
            return Err(Error::input(
                format!("{} is missing, and it holds the logits of {}", file.display(), self.path.display()),
                "copy it there too, or remove the oracle file so that both are written again",
            ));
        }
        if expected_hash != hash(&file)? {
            return Err(
                self.wrong(format!("{} is damaged, or belongs to another oracle file", file.display()))
            );
        }
        Ok(read_tensors(&file)?)
    }

    /// The case of an entry that follows those of `earlier`, and the oracle's tokens for it.
    fn case(&self, entry: Entry, earlier: &[Case]) -> Result<(Case, Vec<u32>)> {
        let Entry { name, prompt_text, prompt_ids, mut ref_token_ids, config_patch } = entry;
        let name = usable_name(name, earlier);
        let room = (self.subject.traits.max_positions + 1).saturating_sub(prompt_ids.len()).max(1);
        let least = if earlier.is_empty() { self.settings.max_new.unwrap_or(1).min(room) } else { 1 };
        if ref_token_ids.len() < least {
            let tokens = count(ref_token_ids.len(), "token");
            return Err(self.wrong(format!("has {tokens} for {name}, and {least} are needed")));
        }
        if let Some(id) = ref_token_ids.iter().find(|&&id| id as usize >= self.subject.traits.vocab) {
            return Err(
                self.wrong(format!("has token {id} in `ref_token_ids`, outside this model's vocabulary"))
            );
        }
        // These cases need all of their steps to get where they are going.
        if !name.ends_with("-decode") && name != MAX_CONTEXT {
            ref_token_ids.truncate(self.settings.max_new.unwrap_or(usize::MAX));
        }
        let case = Case { name, prompt_text, prompt_ids, max_new: ref_token_ids.len(), config_patch };
        case.check(&format!("the prompt in {}", self.path.display()), &self.subject.traits)?;
        if !case.config_patch.is_empty() {
            self.subject.port().and_then(|port| port.patched(&case.config_patch)).map_err(|error| {
                self.wrong(format!("has a `config_patch` for {} that cannot be used: {error}", case.name))
            })?;
        }
        Ok((case, ref_token_ids))
    }

    fn check_prompts(&self, cases: &[Case]) -> Result<()> {
        for (number, prompt) in (1..).zip(&self.settings.prompts) {
            let (_, ids) = prompt.resolve(&self.subject.vocabulary)?;
            if !cases.iter().any(|case| case.prompt_ids == ids) {
                return Err(self.wrong(format!("was made for another prompt than prompt {number}")));
            }
        }
        Ok(())
    }
}

/// What the run that wrote a file left out, but for the stream and the checks, which are planned anew.
fn without_the_stream(left_out: String) -> Option<String> {
    if Kind::ALL.iter().any(|kind| left_out.starts_with(kind.id())) {
        return None;
    }
    let by_case = "serve: left out by --case";
    match left_out.strip_suffix(by_case) {
        Some("") => None,
        Some(_) => Some(left_out.replace(", serve:", ":")),
        None => Some(left_out),
    }
}

/// A name becomes a file's, and must be neither another case's nor that of a request of the stream.
fn usable_name(name: Option<String>, earlier: &[Case]) -> String {
    let is_usable = |name: &String| {
        (1..=64).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
            && !name.starts_with("request-")
            && !name.starts_with("passage")
            && earlier.iter().all(|case| case.name != *name)
    };
    let numbered = (earlier.len() + 1..).map(|number| format!("prompt-{number}"));
    name.into_iter().chain(numbered).find(is_usable).expect("there are more numbers than cases")
}

/// The tokens in the JSON are what counts. Logits that do not lead to them, because someone has
/// edited the tokens, are left out. Those that are not finite stay, so that they fail.
fn case_answer(case: &Case, token_ids: Vec<u32>, tensors: &Tensors, vocab: usize) -> Answer {
    let stored = Answer { token_ids, tensors: with_prefix(tensors, &format!("{}/", case.name)) };
    let rows = Question::greedy(case).rows();
    let mut kept = Tensors::new();
    for (tensor, width) in [(LOGITS, vocab), (NOISE, 1), (ROUTING, 2)] {
        let matrix = Found::whole(&stored).first_rows(tensor, rows).filter(|matrix| matrix.width() == width);
        kept.extend(matrix.map(|matrix| (tensor.to_owned(), matrix)));
    }
    kept.extend(
        stored.tensors.get(TIES).filter(|ties| ties.width() == 6).map(|ties| (TIES.to_owned(), ties.clone())),
    );

    let is_picked = |(row, &id): (&[f32], &u32)| !row.iter().any(|&logit| logit > row[id as usize]);
    let leads_to_tokens = kept
        .get(LOGITS)
        .is_some_and(|logits| logits.rows().skip(rows - case.max_new).zip(&stored.token_ids).all(is_picked));
    Answer { token_ids: stored.token_ids, tensors: if leads_to_tokens { kept } else { Tensors::new() } }
}
