//! From a table's settings to the arguments of `validate`, whose own definition says which keys there are.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ErrorKind as ClapError};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
use plumbline::validation::{Candidate, Engine};
use plumbline::{ErrorKind, Result, Validation};

use super::tables::{Mistakes, Setting, Table, Value, did_you_mean};
use crate::cli::{DeviceName, Line, NewerValidateFlags, Validate};
use crate::gpu::Api;
use crate::{engine, mlxcel};

const NAME: &str = "name";
const CHECKPOINT: &str = "checkpoint";
const PROMPT_IDS: &str = "prompt-ids";

/// The definition of `validate`.
pub struct Keys(Command);

/// A validation whose table has no mistake.
pub struct Checked {
    /// That of its header.
    pub line: usize,
    /// The name that it was given, and the line of that.
    pub name: Option<(String, usize)>,
    /// What follows `validate` on a command line.
    pub words: Vec<String>,
    pub validation: Validation,
    /// The files that it writes its own report to.
    pub outputs: Vec<PathBuf>,
    /// How many GPUs it must be able to see.
    pub gpus: usize,
}

/// A mistake, and the text in which to look for the flag that is to blame.
struct Refusal {
    text: String,
    naming: String,
    /// Whether one value is wrong by itself, whatever else is set.
    is_of_a_value: bool,
}

impl Keys {
    pub fn new() -> Self {
        let mut validate = definition();
        // This settles which flags can be repeated.
        validate.build();
        Self(validate)
    }

    pub fn parse(
        &mut self,
        words: &[String],
    ) -> std::result::Result<(Validate, NewerValidateFlags), clap::Error> {
        let matches = self.0.try_get_matches_from_mut(words)?;
        Ok((Validate::from_arg_matches(&matches)?, NewerValidateFlags::from_arg_matches(&matches)?))
    }

    /// Those of the defaults that a validation can take.
    pub fn known_defaults(&self, mut defaults: Vec<Setting>, mistakes: &mut Mistakes) -> Vec<Setting> {
        defaults.retain(|setting| {
            if mistakes.are_enough() {
                return false;
            }
            let wrong = match &*setting.key {
                NAME => Some("a `name` cannot be a default: give it to one validation".to_owned()),
                _ => self.words_of(setting).err(),
            };
            wrong.map(|text| mistakes.add(setting.line, text)).is_none()
        });
        defaults
    }

    /// The validation that a table and the defaults ask for, unless it adds to `mistakes`.
    pub fn check(&mut self, table: Table, defaults: &[Setting], mistakes: &mut Mistakes) -> Option<Checked> {
        let (mut name, mut words, mut is_sound) = (None, Vec::new(), true);
        let settings = in_effect(&table.settings, defaults);
        for setting in &settings {
            if mistakes.are_enough() {
                return None;
            }
            let read = match &*setting.key {
                NAME => single(setting).map(|text| name = Some((text, setting.line))),
                _ => self.words_of(setting).map(|own| words.extend(own)),
            };
            if let Err(text) = read {
                mistakes.add(setting.line, text);
                is_sound = false;
            }
        }
        if !is_sound || mistakes.are_enough() {
            return None;
        }
        place_checkpoint(&mut words);

        match self.checked(words, table.line) {
            Ok(checked) => Some(Checked { name, ..checked }),
            Err(refusal) => {
                let suspects = if refusal.is_of_a_value { settings } else { table.settings.iter().collect() };
                mistakes.add(line_to_blame(&refusal.naming, &suspects).unwrap_or(table.line), refusal.text);
                None
            }
        }
    }

    fn checked(&mut self, mut words: Vec<String>, line: usize) -> std::result::Result<Checked, Refusal> {
        let (flags, newer) = self.parse(&words)?;
        let mut validation = flags.validation(&newer)?;
        let gpus = if validation.structural_only { 0 } else { gpus_for(&validation.candidate) };
        // A server that Plumbline starts finds its own GPU, but a cluster must still be asked for one.
        if matches!(validation.candidate.engine, Engine::Serve(_) | Engine::LlamaCpp) {
            words.retain(|word| word != "--gpu");
            validation.candidate.gpu = false;
        }
        check_together(&validation)?;

        let asked = flags.outputs;
        let outputs: Vec<PathBuf> =
            [asked.json, asked.junit, asked.html, asked.markdown].into_iter().flatten().collect();
        if outputs.iter().any(|path| path == Path::new("-")) {
            return Err(Refusal::of(
                "a validation of a suite cannot print its report: name a file, not `-`".into(),
            ));
        }
        Ok(Checked { line, name: None, words, validation, outputs, gpus })
    }

    /// One setting as flags. The checkpoint is made a flag too, until [`place_checkpoint`].
    fn words_of(&self, setting: &Setting) -> std::result::Result<Vec<String>, String> {
        let key = &*setting.key;
        let values = match (key, self.flag(key).map(Arg::get_action)) {
            ("bundle" | "weights-by-path", _) => {
                return Err(format!(
                    "a suite cannot have `{key}`, since a bundle has no verdict until it is run"
                ));
            }
            (CHECKPOINT, _) | (_, Some(ArgAction::Set)) => vec![single(setting)?],
            (_, Some(ArgAction::Append)) => several(setting)?,
            (_, Some(_)) => {
                let Value::Switch(is_on) = setting.value else {
                    return Err(format!("`{key}` is true or false, without quotes"));
                };
                return Ok(Vec::from_iter(is_on.then(|| format!("--{key}"))));
            }
            (_, None) => {
                let known = definition().mut_arg(CHECKPOINT, |place| place.long(CHECKPOINT));
                let known = known.arg(Arg::new(NAME).long(NAME));
                return Err(format!("there is no key `{key}`{}", did_you_mean(key, known)));
            }
        };
        Ok(values.iter().map(|value| format!("--{key}={value}")).collect())
    }

    fn flag(&self, key: &str) -> Option<&Arg> {
        self.0.get_arguments().find(|flag| flag.get_long() == Some(key))
    }
}

fn definition() -> Command {
    let validate = Line::command().find_subcommand("validate").expect("it is a verb").clone();
    validate.no_binary_name(true).disable_help_flag(true)
}

/// A validation's own key replaces the default of that name, and `false` takes the default away.
fn in_effect<'s>(own: &'s [Setting], defaults: &'s [Setting]) -> Vec<&'s Setting> {
    let has = |settings: &[Setting], key: &str| settings.iter().any(|setting| setting.key == key);
    let inherited = defaults.iter().filter(|default| !has(own, &default.key));
    let only_cancels =
        |setting: &Setting| matches!(setting.value, Value::Switch(false)) && has(defaults, &setting.key);
    inherited.chain(own.iter().filter(|setting| !only_cancels(setting))).collect()
}

fn single(setting: &Setting) -> std::result::Result<String, String> {
    word(&setting.value)
        .map_err(|kind| format!("`{}` takes one text or whole number, not a {kind}", setting.key))
}

/// The values of a flag that can be repeated.
fn several(setting: &Setting) -> std::result::Result<Vec<String>, String> {
    let takes_ids = setting.key == PROMPT_IDS;
    let items = match &setting.value {
        Value::List(items) if !(takes_ids && ids(&setting.value).is_some()) => &items[..],
        one => std::slice::from_ref(one),
    };
    let mut values = Vec::new();
    for item in items {
        values.push(match item {
            Value::Text(text) => text.clone(),
            _ if takes_ids => {
                ids(item).ok_or("`prompt-ids` takes a list of token ids, or a list of such lists")?
            }
            _ => return Err(format!("`{}` takes a text in quotes, or a list of them", setting.key)),
        });
    }
    Ok(values)
}

/// A list of numbers, as `--prompt-ids` takes it.
fn ids(value: &Value) -> Option<String> {
    let Value::List(items) = value else { return None };
    let is_ids = !items.is_empty() && items.iter().all(|item| matches!(item, Value::Number(_)));
    is_ids.then(|| items.iter().flat_map(word).collect::<Vec<_>>().join(","))
}

/// A value as a flag's, or else what kind of value it is.
fn word(value: &Value) -> std::result::Result<String, &'static str> {
    match value {
        Value::Text(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        Value::Switch(_) => Err("boolean"),
        Value::List(_) => Err("list"),
        Value::Other(kind) => Err(kind),
    }
}

/// It goes last, after `--`, since its name may look like a flag.
fn place_checkpoint(words: &mut Vec<String>) {
    let prefix = format!("--{CHECKPOINT}=");
    if let Some(place) = words.iter().position(|word| word.starts_with(&prefix)) {
        let checkpoint = words.remove(place).split_off(prefix.len());
        words.extend(["--".to_owned(), checkpoint]);
    }
}

/// What `validate` would refuse before it opens anything. A device that this machine lacks is not the file's fault.
fn check_together(validation: &Validation) -> Result<()> {
    validation.check()?;
    let device = validation.candidate.device.as_ref().and_then(|name| name.parse().ok());
    match engine::check_flags(&validation.candidate, device.as_ref(), false) {
        Err(error) if error.kind == ErrorKind::Input && !validation.structural_only => Err(error),
        _ => Ok(()),
    }
}

/// A job's GPUs are numbered from 0, so `cuda:1` takes two.
fn gpus_for(candidate: &Candidate) -> usize {
    let named = candidate.device.as_ref().and_then(|name| name.parse().ok());
    let implied = (candidate.gpu || candidate.cuda_target.is_some()).then_some(DeviceName::Gpu(Api::Cuda, 0));
    match named.or_else(|| mlxcel::device::chosen(candidate)).or(implied) {
        Some(DeviceName::Gpu(_, ordinal)) => ordinal.saturating_add(1),
        _ => 0,
    }
}

/// The line of the first flag in `text` that one of `settings` gave.
fn line_to_blame(text: &str, settings: &[&Setting]) -> Option<usize> {
    let mut flags =
        text.split(|c: char| !c.is_alphanumeric() && c != '-').filter_map(|word| word.strip_prefix("--"));
    flags.find_map(|flag| Some(settings.iter().find(|setting| setting.key == flag)?.line))
}

/// One validation's report would replace another's.
pub fn refuse_shared_outputs(all: &[Checked], mistakes: &mut Mistakes) {
    let mut first_lines: HashMap<PathBuf, usize> = HashMap::new();
    for checked in all {
        for path in &checked.outputs {
            let whole_path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
            if let Some(line) = first_lines.insert(whole_path, checked.line) {
                mistakes.add(
                    checked.line,
                    format!("the validation at line {line} writes {} too", path.display()),
                );
            }
        }
    }
}

impl Refusal {
    fn of(text: String) -> Self {
        Self { naming: text.clone(), text, is_of_a_value: false }
    }
}

impl From<plumbline::Error> for Refusal {
    fn from(error: plumbline::Error) -> Self {
        Self::of(format!("{}; {}", error.message, error.hint))
    }
}

impl From<clap::Error> for Refusal {
    fn from(error: clap::Error) -> Self {
        let named = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        let naming = format!("{} {}", named(ContextKind::InvalidArg), named(ContextKind::PriorArg));
        let is_missing = error.kind() == ClapError::MissingRequiredArgument;
        if is_missing && naming.trim() == "<CHECKPOINT>" {
            return Self::of("this validation has no `checkpoint`, `synthetic` or `structural-only`".into());
        }
        let whole = error.to_string();
        let cause = whole.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        let text = cause.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_of_a_value = matches!(error.kind(), ClapError::InvalidValue | ClapError::ValueValidation);
        Self { text, naming, is_of_a_value }
    }
}
