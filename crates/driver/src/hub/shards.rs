//! Which of a repository's files are its safetensors weights.

use std::collections::BTreeSet;
use std::path::Path;

use plumbline::{Error, Result};

use super::client::Attempt;

const SINGLE: &str = "model.safetensors";
pub const INDEX: &str = "model.safetensors.index.json";

/// The files that `Checkpoint::open` will look for. `names` are those that are known to exist. If there is
/// an index, it is in `folder` by now.
pub fn shards(
    id: &str,
    folder: &Path,
    names: Vec<String>,
    exists: impl Fn(&str) -> Attempt<bool>,
) -> Attempt<Vec<String>> {
    if exists(SINGLE)? {
        return Ok(vec![SINGLE.to_owned()]);
    }
    // An index none of whose shards exist is left over from the model that this one was converted from.
    let indexed = if exists(INDEX)? { indexed_shards(id, folder)? } else { BTreeSet::new() };
    for shard in &indexed {
        if exists(shard)? {
            return Ok(indexed.into_iter().collect());
        }
    }
    let is_shard = |name: &String| {
        let has_prefix = name.starts_with("model-") || name.starts_with("weights.");
        has_prefix && name.ends_with(".safetensors") && is_file_name(name)
    };
    Ok(names.into_iter().filter(is_shard).collect())
}

fn indexed_shards(id: &str, folder: &Path) -> Result<BTreeSet<String>> {
    let index = checkpoint::read_json(&folder.join(INDEX))?;
    let weight_map = index.get("weight_map").and_then(|map| map.as_object());
    let mut shards = BTreeSet::new();
    for shard in weight_map.into_iter().flat_map(|map| map.values()) {
        let Some(name) = shard.as_str().filter(|name| is_file_name(name)) else {
            let message = format!("{id}: its {INDEX} names {shard}, which is not a file beside it");
            return Err(Error::input(message, "use another revision or release of the model"));
        };
        shards.insert(name.to_owned());
    }
    Ok(shards)
}

/// Whether `name`, joined to a folder, stays in that folder.
fn is_file_name(name: &str) -> bool {
    Path::new(name).file_name().is_some_and(|last| last == name)
}
