//! A suite's TOML as tables of settings, each with its line.

use std::collections::BTreeSet;
use std::path::Path;

use clap::error::ContextKind;
use clap::{Arg, Command};
use plumbline::{Error, Result};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const DEFAULTS: &str = "defaults";
const VALIDATION: &str = "validation";
const MOST_VALIDATIONS: usize = 10_000;
const MOST_MISTAKES_SHOWN: usize = 20;

#[derive(Default)]
pub struct Tables {
    pub defaults: Vec<Setting>,
    pub validations: Vec<Table>,
}

pub struct Table {
    /// That of its header.
    pub line: usize,
    /// In the order of the file.
    pub settings: Vec<Setting>,
}

pub struct Setting {
    pub key: String,
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    Switch(bool),
    Text(String),
    Number(i128),
    List(Vec<Value>),
    /// A kind of value that no flag takes, by TOML's name for it.
    Other(&'static str),
}

/// What is wrong with a file, by line. A default's mistake is there once, however many validations meet it.
#[derive(Default)]
pub struct Mistakes(BTreeSet<(usize, String)>);

impl Mistakes {
    pub fn add(&mut self, line: usize, text: impl Into<String>) {
        self.0.insert((line, text.into()));
    }

    /// Whether there are more than a message shows.
    pub fn are_enough(&self) -> bool {
        self.0.len() > MOST_MISTAKES_SHOWN
    }

    pub fn into_result(self, file: &Path) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let shown = self.0.iter().take(MOST_MISTAKES_SHOWN);
        let mut lines: Vec<_> =
            shown.map(|(line, text)| format!("{}, line {line}: {text:.400}", file.display())).collect();
        if self.are_enough() {
            lines.push("and more".into());
        }
        let hint = "correct the file, of which nothing has run; its keys are `name`, `checkpoint` and the flags of `validate --help`";
        Err(Error::input(lines.join("\n"), hint))
    }
}

/// Where each line of a text starts.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Self {
        Self([0].into_iter().chain(text.match_indices('\n').map(|(offset, _)| offset + 1)).collect())
    }

    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

pub fn read(text: &str, mistakes: &mut Mistakes) -> Tables {
    let lines = Lines::of(text);
    let mut tables = Tables::default();
    let document = match DeTable::parse(text) {
        Ok(document) => document.into_inner(),
        Err(error) => {
            let line = lines.at(error.span().unwrap_or_default().start);
            // This spells out a character that cannot be seen, such as a no-break space.
            let typed = text.lines().nth(line - 1).unwrap_or_default();
            mistakes.add(line, format!("this is not valid TOML: {}, in {typed:?}", error.message()));
            return tables;
        }
    };
    for (key, value) in &document {
        let line = lines.at(key.span().start);
        match (&**key.get_ref(), value.get_ref()) {
            (DEFAULTS, DeValue::Table(table)) => tables.defaults = settings(table, &lines),
            (DEFAULTS, _) => mistakes.add(line, "write `[defaults]` once, in single brackets"),
            (VALIDATION, DeValue::Array(list)) => tables.validations = validations(list, &lines, mistakes),
            (VALIDATION, _) => mistakes.add(line, "write `[[validation]]`, in double brackets"),
            (other, _) => {
                let advice =
                    did_you_mean(other, Command::new("tables").args([DEFAULTS, VALIDATION].map(bare)));
                mistakes
                    .add(line, format!("`{other}` is not under `[defaults]` or a `[[validation]]`{advice}"));
            }
        }
    }
    if tables.validations.is_empty() && mistakes.0.is_empty() {
        mistakes.add(1, "the file has no `[[validation]]`");
    }
    tables
}

fn validations(list: &[Spanned<DeValue>], lines: &Lines, mistakes: &mut Mistakes) -> Vec<Table> {
    if let Some(extra) = list.get(MOST_VALIDATIONS) {
        mistakes
            .add(lines.at(extra.span().start), format!("a suite has at most {MOST_VALIDATIONS} validations"));
        return Vec::new();
    }
    let mut tables = Vec::new();
    for item in list {
        let line = lines.at(item.span().start);
        match item.get_ref() {
            DeValue::Table(table) => tables.push(Table { line, settings: settings(table, lines) }),
            _ => {
                mistakes.add(line, "a validation is a table: write `[[validation]]`, and its keys below that")
            }
        }
    }
    tables
}

fn settings(table: &DeTable, lines: &Lines) -> Vec<Setting> {
    let mut pairs: Vec<_> = table.iter().collect();
    pairs.sort_by_key(|(key, _)| key.span().start);
    let mut settings = Vec::new();
    for (key, value) in pairs {
        let line = lines.at(key.span().start);
        settings.push(Setting { key: key.get_ref().to_string(), line, value: plain(value.get_ref()) });
    }
    settings
}

fn plain(value: &DeValue) -> Value {
    match value {
        DeValue::Boolean(is_on) => Value::Switch(*is_on),
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or(Value::Other("number that large"), Value::Number),
        DeValue::Array(items) => Value::List(items.iter().map(|item| plain(item.get_ref())).collect()),
        other => Value::Other(other.type_str()),
    }
}

/// The end of a message that offers the flag of `known` which is most like `typed`.
pub fn did_you_mean(typed: &str, known: Command) -> String {
    let typed = typed.trim_start_matches('-').to_lowercase().replace(['_', ' '], "-");
    let is_known = known.get_arguments().any(|flag| flag.get_long() == Some(&typed));
    let nearest = if is_known { Some(typed) } else { suggested_by_clap(&typed, known) };
    nearest.map(|key| format!("; did you mean `{key}`?")).unwrap_or_default()
}

/// A key as a flag that is only a name.
fn bare(key: &'static str) -> Arg {
    Arg::new(key).long(key)
}

fn suggested_by_clap(typed: &str, known: Command) -> Option<String> {
    let command = known.no_binary_name(true).disable_help_flag(true);
    let error = command.try_get_matches_from([format!("--{typed:.64}")]).err()?;
    Some(error.get(ContextKind::SuggestedArg)?.to_string().trim_start_matches('-').to_owned())
}
