//! From the names that a checkpoint stores to those that its family asks for, by transformers' rules.

use crate::Model;

const HEAD: &str = "lm_head.";

/// A stored tensor that the model does not ignore.
pub(crate) struct Named<'a> {
    /// The name under which the family asks for it.
    pub asked: String,
    /// Its name in the checkpoint.
    pub stored: &'a str,
}

/// Names each of a checkpoint's tensors. Two that name the same weight are both returned.
pub(crate) fn resolve<'a>(model: &dyn Model, tensors: impl Iterator<Item = &'a str>) -> Vec<Named<'a>> {
    let (base, _) = model.embedding().split_once('.').expect("the embedding is inside the base model");
    let prefix = format!("{base}.");
    let mut named = Vec::new();
    for stored in tensors {
        // Old checkpoints store RoPE's frequencies, which transformers recomputes.
        if stored.ends_with("rotary_emb.inv_freq") {
            continue;
        }
        if let Some(asked) = model.tensor_name(&with_usual_prefix(stored, &prefix)) {
            named.push(Named { asked, stored });
        }
    }
    if model.decoder().tied {
        take_head_as_table(&mut named, model.embedding());
    }
    named
}

/// A base model saved alone lacks the prefix, and a whole model saved inside a wrapper has one too many.
fn with_usual_prefix(stored: &str, prefix: &str) -> String {
    let is_usual = |name: &str| name.starts_with(prefix) || name.starts_with(HEAD);
    match stored.strip_prefix(prefix) {
        Some(inner) if is_usual(inner) => inner.to_owned(),
        _ if is_usual(stored) => stored.to_owned(),
        _ => format!("{prefix}{stored}"),
    }
}

/// A tied model may store its one table under the head's name.
fn take_head_as_table(named: &mut [Named], embedding: &str) {
    let table = format!("{embedding}.weight");
    if named.iter().any(|tensor| tensor.asked == table) {
        return;
    }
    for tensor in named {
        if tensor.asked.strip_prefix(HEAD) == Some("weight") {
            tensor.asked.clone_from(&table);
        }
    }
}
