//! What a self-test holds.

use std::path::Path;

use plumbline::{Result, goldens};
use serde_json::{Value, json};

/// One validation or probe of a self-test.
pub struct Trial {
    /// What the report and `--only` call it.
    pub name: String,
    /// The test config that its checkpoint is made from.
    pub fixture: String,
    /// The keys of that config that are replaced.
    pub(super) changes: Value,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    /// Every gate, and then these faults.
    Validation(&'static [&'static str]),
    Probe,
}

/// Between them, these use every operation that any family's graphs do, and each type of weight. A test
/// checks that.
const KINDS_OF_BLOCK: [&str; 8] =
    ["gemma2", "gemma3n", "gpt2", "cohere", "mistral", "phi3", "qwen2-moe", "mamba2"];

/// Faults of the kind that a GPU's compiler or a batch could bring.
const FAULTS: [&str; 4] = [
    "compiler: a pass rounds one product to bf16",
    "attention: cache rounded to bf16",
    "attention: a head dropped",
    "serving: a row reads another row's slot",
];

/// The usual trials. `with_every_family` adds one for each other tiny fixture in `assets`.
pub fn trials(assets: &Path, with_every_family: bool) -> Result<Vec<Trial>> {
    let mut trials = vec![Trial { kind: Kind::Validation(&FAULTS), ..Trial::plain("llama") }];
    trials.extend(KINDS_OF_BLOCK.map(Trial::plain));
    if with_every_family {
        for fixture in goldens::discover(assets)? {
            let is_new = trials.iter().all(|trial| trial.fixture != fixture.name);
            trials.extend(fixture.name.strip_suffix("-tiny").filter(|_| is_new).map(Trial::plain));
        }
    }
    trials.extend([packings(), packed_experts(), probe()]);
    Ok(trials)
}

impl Trial {
    fn plain(family: &str) -> Self {
        let fixture = format!("{family}-tiny");
        Self { name: family.to_owned(), fixture, changes: json!({}), kind: Kind::Validation(&[]) }
    }
}

/// Each width of code and each size of group, and a format that is decoded before it is uploaded.
fn packings() -> Trial {
    let quantization = json!({
        "bits": 4, "group_size": 64,
        "model.layers.0.self_attn.q_proj": {"bits": 2, "group_size": 32},
        "model.layers.0.self_attn.v_proj": {"bits": 3, "group_size": 64},
        "model.layers.0.mlp.down_proj": {"bits": 5, "group_size": 128},
        "model.layers.1.self_attn.k_proj": {"bits": 6, "group_size": 32},
        "model.layers.1.mlp.up_proj": {"bits": 8, "group_size": 64},
        "model.layers.1.mlp.down_proj": {"bits": 4, "group_size": 32, "mode": "mxfp4"},
    });
    Trial {
        name: "packings".into(),
        changes: json!({"head_dim": 16, "intermediate_size": 128, "attention_bias": false, "quantization": quantization}),
        kind: Kind::Validation(&["quantization: nibble order"]),
        ..Trial::plain("qwen3")
    }
}

/// Stacked weights, with scales in f16.
fn packed_experts() -> Trial {
    Trial {
        name: "packed-experts".into(),
        changes: json!({"head_dim": 16, "dtype": "float16", "quantization": {"bits": 4, "group_size": 32}}),
        ..Trial::plain("mixtral")
    }
}

fn probe() -> Trial {
    Trial {
        name: "probe".into(),
        changes: json!({"quantization": {"bits": 4, "group_size": 32}}),
        kind: Kind::Probe,
        ..Trial::plain("gemma3n")
    }
}
