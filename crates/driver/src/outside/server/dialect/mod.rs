//! How each kind of server is asked, and how it is told from the others.

mod llama_cpp;
mod mlx;
mod ollama;
mod openai;
mod openai_reply;
mod openai_text;
mod sglang;
mod transformers;
mod vllm;

use std::sync::Arc;

use plumbline::{Result, Vocabulary};
use protocol::{Chat, Reading};
use serde::Deserialize;

use self::llama_cpp::LlamaCpp;
use self::mlx::Mlx;
use self::ollama::Ollama;
pub(super) use self::openai::OpenAi;
pub(super) use self::openai_text::OpenAiText;
use self::sglang::Sglang;
use self::transformers::Transformers;
use self::vllm::Vllm;
use super::completion::Completion;
use super::failure::{Answer, Failure};
use super::http::{Line, Route};
use super::reply::{Reply, Step};

/// The routes and keys of one kind of server.
pub(super) trait Dialect: Send + Sync {
    fn profile(&self) -> Profile;

    /// Adds to the profile what shows only once the server has given a first reply.
    fn learn(&self, _line: &Line, _first: &Reply, _profile: &mut Profile) {}

    /// Its reply, which is not yet checked against the request.
    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply>;

    /// If it can score a prompt: the steps that come before each of the prompt's `last` tokens, and its reply.
    fn score(
        &self,
        _line: &Line,
        _completion: &Completion,
        _last: usize,
    ) -> Answer<Option<(Vec<Step>, Reply)>> {
        Ok(None)
    }

    /// The tokens that it says it would read this prompt as.
    fn tokenize(&self, _line: &Line, _text: &str) -> Option<Vec<u32>> {
        None
    }

    /// What a real completion of the chat is fed.
    fn feed_chat(&self, line: &Line, chat: &Chat) -> Answer<Option<Reading>> {
        openai::feed_chat(line, chat, serde_json::json!({}))
    }

    /// The prompt that it says it would make of the chat, of which `fed` is known.
    fn render_chat(&self, _line: &Line, _chat: &Chat, _fed: Option<&Reading>) -> Option<Reading> {
        None
    }
}

/// What a server is, and what it can be asked.
#[derive(Clone)]
pub(super) struct Profile {
    /// Its name and version, if it is known.
    name: Option<String>,
    pub takes_only_text: bool,
    /// How many log-probabilities to ask for, in turn. The last is `None`.
    pub tops: &'static [Option<usize>],
    /// For a server that takes only text, the most tokens to ask for in one completion.
    pub most_tokens_at_once: usize,
    /// The most tokens that it can be fed of one sequence.
    pub context: Option<usize>,
    /// What a report should say of its prefix cache, if a request cannot turn that off.
    cache_caveat: Option<&'static str>,
}

/// OpenAI's list of models, with what vLLM and SGLang add to it.
#[derive(Deserialize)]
struct Models {
    data: Vec<Model>,
}

#[derive(Deserialize)]
struct Model {
    id: String,
    owned_by: Option<String>,
    max_model_len: Option<usize>,
}

#[derive(Deserialize)]
struct Version {
    version: String,
}

/// The dialect of a server that has answered a first request with this failure, or with none.
pub(super) fn recognize(
    line: &Line,
    failure: Option<&Failure>,
    vocabulary: &Vocabulary,
) -> Result<Option<Arc<dyn Dialect>>> {
    if let Some(Failure { error, .. }) = failure {
        if error.message.contains(mlx::REFUSAL) {
            return Ok(Some(Arc::new(Mlx::new(vocabulary))));
        }
        if transformers::REFUSALS.iter().any(|refusal| error.message.contains(refusal)) {
            return Ok(Some(Arc::new(Transformers)));
        }
        if let Some(ollama) = Ollama::recognize(line, vocabulary)? {
            return Ok(Some(Arc::new(ollama)));
        }
    }
    if let Some(llama_cpp) = LlamaCpp::recognize(line) {
        return Ok(Some(Arc::new(llama_cpp)));
    }
    let models = models(line);
    let named = models.iter().find(|model| line.endpoint.model.as_ref() == Some(&model.id));
    let Some(model) = named.or(models.first()) else { return Ok(None) };
    Ok(match model.owned_by.as_deref() {
        Some("vllm") => Some(Arc::new(Vllm::new(line, model.max_model_len))),
        Some("sglang") => Some(Arc::new(Sglang::new(line, model.max_model_len))),
        _ => None,
    })
}

fn models(line: &Line) -> Vec<Model> {
    line.look_up(Route::Beside("models")).map_or(Vec::new(), |Models { data }| data)
}

/// A server's name, with the version that this route gives.
fn with_version(name: &str, line: &Line, route: Route) -> String {
    line.look_up(route).map_or(name.into(), |Version { version }| format!("{name} {version}"))
}

impl Profile {
    /// That of a server that takes ids, and has a switch for its prefix cache.
    fn of_ids(name: Option<&str>) -> Self {
        Self {
            name: name.map(Into::into),
            takes_only_text: false,
            // vLLM's limit, and OpenAI's.
            tops: &[Some(20), Some(5), None],
            most_tokens_at_once: usize::MAX,
            context: None,
            cache_caveat: None,
        }
    }

    /// That of a server that takes only text, and has no such switch.
    fn of_text(name: Option<&str>) -> Self {
        Self { takes_only_text: true, cache_caveat: Some("has no switch"), ..Self::of_ids(name) }
    }

    /// What a report says of it.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let facts = [
            ("server", self.name.as_deref()),
            ("prefix cache", self.cache_caveat),
            ("prompts", self.takes_only_text.then_some("sent as text")),
            (
                "decoding",
                (self.most_tokens_at_once == 1).then_some("not tested: each request is for one token"),
            ),
        ];
        facts.into_iter().filter_map(|(name, fact)| Some((name, fact?.to_owned()))).collect()
    }
}
