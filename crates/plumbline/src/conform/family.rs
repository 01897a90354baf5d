//! Reads each family's cells from the files under `conformance`. `docs/conformance/cells.md` describes those.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::design::{Design, PLAIN};
use crate::plan::Proof;
use crate::{Error, Result};

/// As a value, this takes out a key that an earlier file or cell has set.
const ABSENT: &str = "absent";
/// This stands for JSON's null, which TOML lacks.
const NULL: &str = "null";

/// One family, and its cells.
#[derive(Clone, Debug)]
pub struct Family {
    pub name: String,
    /// The plain one first, and each after those that it builds on.
    pub cells: Vec<Design>,
}

/// A family's file, merged over the parts that it uses.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    /// The config of a multimodal model, whose `text_config` each cell's is.
    wrapper: Option<Map<String, Value>>,
    cell: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    about: String,
    after: Option<String>,
    /// Other cells, whose changes are made before its own.
    #[serde(default)]
    with: Vec<String>,
    #[serde(default)]
    config: Map<String, Value>,
    /// For some keys of the config: the path that each is written under.
    #[serde(default)]
    spelling: Map<String, Value>,
    /// If it is there at all, the cell has weights of its own.
    weights: Option<Map<String, Value>>,
    faults: Map<String, Value>,
}

/// What a cell hands on to those that come after it.
#[derive(Clone, Default)]
struct Inheritance {
    config: Value,
    spelling: Value,
    recipe: Value,
    config_of_weights: Map<String, Value>,
    with: Vec<String>,
}

impl Family {
    /// Every family under `folder`, by name.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let mut families = Vec::new();
        for file in fs_err::read_dir(folder.join("families"))? {
            let file = file?.path();
            if file.extension().is_some_and(|extension| extension == "toml") {
                families.push(Self::read(&file, &folder.join("parts"))?);
            }
        }
        families.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(families)
    }

    /// Those of `all` that have one of these names or model types, or all of them if none is named.
    pub fn chosen(all: &[Self], names: &[String]) -> Result<Vec<Self>> {
        if let Some(name) = names.iter().find(|name| !all.iter().any(|family| family.is_called(name))) {
            let known: Vec<_> = all.iter().map(|family| family.name.as_str()).collect();
            return Err(Error::input(
                format!("`conform` has no family {name:?}"),
                format!("pick from {}; `validate --synthetic` takes any config", known.join(", ")),
            ));
        }
        let is_chosen = |family: &&Self| names.is_empty() || names.iter().any(|name| family.is_called(name));
        Ok(all.iter().filter(is_chosen).cloned().collect())
    }

    /// Keeps only the cells of these features, and those that they build on.
    pub fn keep_features(&mut self, features: &[String]) {
        let mut needed: Vec<String> = Vec::new();
        for cell in self.cells.iter().rev() {
            if features.iter().any(|feature| cell.is_of(feature)) || needed.contains(&cell.name) {
                needed.extend(cell.builds_on().chain([&cell.name]).cloned());
            }
        }
        self.cells.retain(|cell| needed.contains(&cell.name));
    }

    fn is_called(&self, name: &str) -> bool {
        let name = name.trim().to_lowercase().replace('-', "_");
        name.strip_suffix("_text").unwrap_or(&name) == self.name
    }

    fn read(file: &Path, parts: &Path) -> Result<Self> {
        let mut own = read_toml(file)?;
        let uses = own.as_object_mut().and_then(|keys| keys.remove("uses")).unwrap_or(json!([]));
        let mut merged = Value::Null;
        for part in Vec::<String>::deserialize(uses).map_err(|error| broken(file, error))? {
            json_patch::merge(&mut merged, &read_toml(&parts.join(format!("{part}.toml")))?);
        }
        json_patch::merge(&mut merged, &own);
        let sheet = Sheet::deserialize(merged).map_err(|error| broken(file, error))?;

        let mut entries = BTreeMap::new();
        for (name, entry) in sheet.cell.into_iter().filter(|(_, entry)| entry != ABSENT) {
            let entry =
                Entry::deserialize(entry).map_err(|error| broken(file, format!("{name}: {error}")))?;
            entries.insert(name, entry);
        }
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut family = Self { name, cells: Vec::new() };
        family.add_cells_after(None, &Inheritance::default(), &entries, sheet.wrapper.as_ref());
        family.cells.sort_by_key(|cell| !cell.with.is_empty());
        match entries.keys().find(|name| !family.can_run(name)) {
            Some(name) => Err(broken(file, format!("{name} builds on a cell that the family lacks"))),
            None => Ok(family),
        }
    }

    /// Whether it has this cell, after all that the cell builds on.
    fn can_run(&self, name: &str) -> bool {
        let place_of = |name: &str| self.cells.iter().position(|cell| cell.name == name);
        let Some(own) = place_of(name) else { return false };
        self.cells[own].builds_on().all(|other| place_of(other).is_some_and(|place| place < own))
    }

    fn add_cells_after(
        &mut self,
        earlier: Option<&str>,
        inherited: &Inheritance,
        entries: &BTreeMap<String, Entry>,
        wrapper: Option<&Map<String, Value>>,
    ) {
        for (name, entry) in entries {
            let after = (name != PLAIN).then(|| entry.after.as_deref().unwrap_or(PLAIN));
            if after != earlier {
                continue;
            }
            let mut own = inherited.clone();
            own.with.extend_from_slice(&entry.with);
            let mut has_own_weights = false;
            for change in entry.with.iter().filter_map(|other| entries.get(other)).chain([entry]) {
                json_patch::merge(&mut own.config, &json!(change.config));
                json_patch::merge(&mut own.spelling, &json!(change.spelling));
                if let Some(recipe) = &change.weights {
                    json_patch::merge(&mut own.recipe, &json!(recipe));
                    has_own_weights = true;
                }
            }
            let config = wrapped(spelt(&own.config, &own.spelling), wrapper);
            if has_own_weights {
                own.config_of_weights = config.clone();
            }
            self.cells.push(Design {
                family: self.name.clone(),
                name: name.clone(),
                about: entry.about.clone(),
                after: after.map(String::from),
                with: own.with.clone(),
                proofs: proofs(&entry.faults),
                recipe: resolved(&own.recipe),
                config,
                config_of_weights: own.config_of_weights.clone(),
            });
            self.add_cells_after(Some(name), &own, entries, wrapper);
        }
    }
}

impl Design {
    /// Whether this is its name, its feature or its feature's area, as `rope` is of `rope.scaling/yarn`.
    pub fn is_of(&self, feature: &str) -> bool {
        let rest = self.name.strip_prefix(feature.trim());
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '/']))
    }
}

fn read_toml(file: &Path) -> Result<Value> {
    toml::from_str(&checkpoint::read_text(file)?).map_err(|error| broken(file, error))
}

fn broken(file: &Path, cause: impl std::fmt::Display) -> Error {
    Error::input(format!("{}: {cause}", file.display()), "docs/conformance/cells.md says what it may hold")
}

fn proofs(faults: &Map<String, Value>) -> Vec<Proof> {
    let wanted = faults.iter().filter(|(_, times)| *times != ABSENT);
    wanted.map(|(forms, times)| Proof { forms: forms.clone(), times: times.as_f64() }).collect()
}

/// The config, with each key moved to where `spelling` puts it.
fn spelt(config: &Value, spelling: &Value) -> Map<String, Value> {
    let mut config = config.as_object().cloned().unwrap_or_default();
    let mut moved = json!({});
    for (key, path) in spelling.as_object().into_iter().flatten() {
        let Some(path) = path.as_str().filter(|&path| path != ABSENT) else { continue };
        if let Some(value) = config.remove(key) {
            json_patch::merge(&mut moved, &path.rsplit('.').fold(value, |inner, key| json!({key: inner})));
        }
    }
    let mut config = Value::from(config);
    json_patch::merge(&mut config, &moved);
    resolved(&config).as_object().cloned().unwrap_or_default()
}

/// Without the keys that are [`ABSENT`], and with real nulls.
fn resolved(value: &Value) -> Value {
    match value {
        Value::Object(keys) => {
            let present = keys.iter().filter(|(_, value)| *value != ABSENT);
            present.map(|(key, value)| (key.clone(), resolved(value))).collect()
        }
        _ if value == NULL => Value::Null,
        _ => value.clone(),
    }
}

/// The head belongs to the whole model, so both levels say whether it is tied.
fn wrapped(text: Map<String, Value>, wrapper: Option<&Map<String, Value>>) -> Map<String, Value> {
    let Some(wrapper) = wrapper else { return text };
    let mut config = wrapper.clone();
    config.extend(text.get_key_value("tie_word_embeddings").map(|(key, tied)| (key.clone(), tied.clone())));
    config.insert("text_config".into(), text.into());
    config
}
