//! llama.cpp's `llama-server`.

use protocol::{Chat, Reading};
use serde::Deserialize;
use serde_json::json;

use super::openai::{self, OpenAi};
use super::openai_reply::Naming;
use super::{Answer, Dialect, Profile};
use crate::outside::server::completion::Completion;
use crate::outside::server::http::{Line, Route};
use crate::outside::server::reply::Reply;

/// It ends a generation this many tokens before a slot is full.
const UNUSED_CONTEXT: usize = 2;

pub(super) struct LlamaCpp {
    slot_context: usize,
}

#[derive(Deserialize)]
struct Props {
    default_generation_settings: Slot,
}

#[derive(Deserialize)]
struct Slot {
    n_ctx: usize,
}

impl LlamaCpp {
    pub fn recognize(line: &Line) -> Option<Self> {
        let props: Props = line.look_up(Route::Own("props"))?;
        Some(Self { slot_context: props.default_generation_settings.n_ctx })
    }
}

impl Dialect for LlamaCpp {
    fn profile(&self) -> Profile {
        // One that routes between models gives 0.
        Profile {
            context: self.slot_context.checked_sub(UNUSED_CONTEXT),
            ..Profile::of_ids(Some("llama.cpp"))
        }
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        let mut body =
            openai::merged(openai::standard_body(line, completion), openai::llama_cpp_keys(completion));
        if completion.cache.is_shared {
            // Each slot has a cache of its own, and a prompt that shares little would be sent to another.
            body["id_slot"] = json!(0);
        }
        openai::post(line, &body, Naming::Ids)
    }

    fn tokenize(&self, line: &Line, text: &str) -> Option<Vec<u32>> {
        OpenAi.tokenize(line, text)
    }

    fn render_chat(&self, line: &Line, chat: &Chat, fed: Option<&Reading>) -> Option<Reading> {
        OpenAi.render_chat(line, chat, fed)
    }
}
