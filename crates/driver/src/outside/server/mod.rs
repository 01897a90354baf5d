//! Answers jobs by asking a server over HTTP.

mod completion;
mod dialect;
mod failure;
mod generate;
mod greeting;
pub(super) mod http;
mod pieces;
mod reply;
mod spelling;
mod started;
mod stream;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use plumbline::judge::Spelling;
use plumbline::plan::Plan;
use plumbline::{Result, Subject, Validation, validation};
use protocol::{Abilities, Engine, FullJob, FullRecording, Logits};

use self::dialect::{Dialect, OpenAi, Profile};
use self::http::{Endpoint, Patience};
use self::pieces::Pieces;
use self::spelling::TextSpelling;
use self::started::Started;
use super::{ASKING, Link, Terms};

/// The variable with the key for any server.
const OUR_KEY: &str = "PLUMBLINE_API_KEY";
/// The one with the key for OpenAI's, which a server that Plumbline starts is never given.
const OPENAI_KEY: &str = "OPENAI_API_KEY";

/// A server, and how to ask it.
#[derive(Clone)]
pub struct Server {
    endpoint: Endpoint,
    pieces: Arc<Pieces>,
    /// A token whose text is whole characters.
    plain_token: u32,
    /// Another, which no model picks over and over.
    rare_token: u32,
    /// The tokens that it may take for the end of a sequence.
    ends: Vec<u32>,
    dialect: Arc<dyn Dialect>,
    profile: Profile,
    /// How many log-probabilities it is asked for.
    top: Option<usize>,
    /// What its first replies said of it.
    settings: BTreeMap<String, String>,
}

/// The way to the server that a validation names.
pub(crate) fn link(validation: &Validation, subject: &Subject, plan: &Plan) -> Result<Box<dyn Link>> {
    let model = validation.candidate.engine_model.clone();
    Ok(match &validation.candidate.engine {
        validation::Engine::OpenAi(url) => {
            let key = key_in(OUR_KEY).or_else(|| key_in(OPENAI_KEY));
            Box::new(Server::new(url, model, key, subject)?)
        }
        validation::Engine::Serve(words) => Box::new(Started::by_command(words, model, subject)?),
        _ => Box::new(Started::llama_cpp(model.as_deref(), subject, plan)?),
    })
}

fn key_in(variable: &str) -> Option<String> {
    crate::variable(variable).map(|key| key.to_string_lossy().into_owned())
}

impl Server {
    /// The completions route of a URL that may stop at the host or at `/v1`, or why it is no such URL.
    pub fn route(url: &str) -> std::result::Result<String, String> {
        http::route(url).map(String::from)
    }

    /// The server at `url`, which is to serve `subject`, under the name `model` if it needs one. Nothing is sent yet.
    pub fn new(url: &str, model: Option<String>, key: Option<String>, subject: &Subject) -> Result<Self> {
        let Subject { vocabulary, traits, .. } = subject;
        let ends = [traits.eos_ids.clone(), vocabulary.special_ids()].concat();
        let token_of = |text| {
            let ids = vocabulary.encode(text).ok()?;
            ids.into_iter().rfind(|id| !ends.contains(id))
        };
        Ok(Self {
            endpoint: Endpoint::new(url, model, key)?,
            pieces: Arc::new(Pieces::new(vocabulary.clone(), traits.vocab)),
            plain_token: token_of("a").unwrap_or(0),
            rare_token: token_of("a Q").or((1..).find(|id| !ends.contains(id))).unwrap_or(0),
            ends,
            dialect: Arc::new(OpenAi),
            profile: OpenAi.profile(),
            top: None,
            settings: BTreeMap::new(),
        })
    }

    fn engine(&self) -> Engine {
        let has_scores = self.top.is_some();
        let logits = if has_scores { Logits::Top } else { Logits::None };
        // A forced step costs a whole request, which only its scores are worth.
        let abilities =
            Abilities { logits, forced_tokens: has_scores, batching: true, ..Abilities::default() };
        Engine {
            name: "openai".into(),
            device: "a server".into(),
            precision: "precision not declared".into(),
            abilities: Some(abilities),
            settings: self.settings.clone(),
            ..Engine::default()
        }
    }
}

impl Link for Server {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        self.settle(Instant::now() + terms.time_limit)?;
        self.answer(terms, empty, ASKING)
    }

    fn spelling(&self) -> Option<Arc<dyn Spelling>> {
        let spelling = TextSpelling { pieces: self.pieces.clone(), ends: self.ends.clone() };
        self.profile.takes_only_text.then(|| Arc::new(spelling) as _)
    }

    fn answer(&self, terms: &Terms, full: &FullJob, label: &str) -> Result<FullRecording> {
        let step = terms.driver.progress.start(label);
        let deadline = Instant::now() + terms.time_limit;
        let line = self.endpoint.line(deadline, Patience::Retries);
        let recording = generate::record(self, &line, full, &*step)?;
        let recording = generate::checked(recording, &full.job, terms.vocab);
        let mut answered = FullRecording::from(recording.map_err(|why| self.endpoint.unusable(&why, ""))?);
        if let Some(questions) = &full.text {
            answered.text = text::answer(self, &self.endpoint.line(deadline, Patience::Optional), questions);
        }

        let more = &mut answered.more_abilities;
        more.is_stopped_by_plumbline = true;
        more.prefix_cache = true;
        more.text = true;
        more.context = self.profile.context;
        more.takes_only_text = self.profile.takes_only_text;
        Ok(answered)
    }
}
