//! What an engine says of itself, and the abilities that follow from it.

use std::collections::BTreeMap;

use protocol::{Abilities, Logits, MoreAbilities};

use crate::Setup;

/// What an engine is called, and what it can do besides `prefill` and `decode`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Description {
    /// Its name in reports. The default is the program's file name.
    pub name: String,
    /// The versions of its libraries, for reports.
    pub versions: BTreeMap<String, String>,
    /// Whatever else decides its results, such as its attention kernel, for reports.
    pub settings: BTreeMap<String, String>,
    /// The most tokens that it can hold of one sequence. The checks then stay within that.
    pub context: Option<usize>,
    /// It implements [`prompt_logits`](crate::Engine::prompt_logits). Every logit is then compared, and not
    /// only the largest 256 of each step.
    pub prompt_logits: bool,
    /// It implements [`decode_batch`](crate::Engine::decode_batch), and can hold several sequences at once.
    pub batching: bool,
    /// Its `prefill` reuses what earlier sequences left, and it implements
    /// [`clear_prefix_cache`](crate::Engine::clear_prefix_cache).
    pub prefix_cache: bool,
}

impl Description {
    /// An engine that has only the required methods.
    pub(crate) fn minimal() -> Self {
        let program = std::env::current_exe().unwrap_or_default();
        Self {
            name: program.file_stem().unwrap_or("unknown".as_ref()).to_string_lossy().into_owned(),
            versions: BTreeMap::new(),
            settings: BTreeMap::new(),
            context: None,
            prompt_logits: false,
            batching: false,
            prefix_cache: false,
        }
    }

    /// The `engine` of a recording.
    pub(crate) fn maker(&self, setup: &Setup) -> protocol::Engine {
        let abilities = Abilities {
            forced_tokens: true,
            logits: if self.prompt_logits { Logits::Full } else { Logits::Top },
            batching: self.batching,
            ..Abilities::default()
        };
        protocol::Engine {
            name: self.name.clone(),
            device: setup.device.clone(),
            precision: setup.precision.clone(),
            abilities: Some(abilities),
            versions: self.versions.clone(),
            settings: self.settings.clone(),
        }
    }

    pub(crate) fn more_abilities(&self, has_text: bool) -> MoreAbilities {
        let mut abilities = MoreAbilities::default();
        abilities.stays_alive = true;
        abilities.prefix_cache = self.prefix_cache;
        abilities.text = has_text;
        abilities.context = self.context;
        abilities.is_stopped_by_plumbline = true;
        abilities
    }
}
