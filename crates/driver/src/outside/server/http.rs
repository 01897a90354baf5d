//! Talks to one host and port and to no other, with bounded retries, and keeps the API key out of every message.

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use plumbline::Error;
use reqwest::Url;
use reqwest::blocking::Client;
use reqwest::header::CONTENT_TYPE;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::failure::{Answer, Failure, Kind};

/// The pauses before each further attempt, in milliseconds.
const PAUSES: [u64; 4] = [250, 500, 1000, 2000];
const CONNECT: Duration = Duration::from_secs(10);
/// How long a route that a server may lack has to answer, if it does not run the model.
const LOOKUP: Duration = Duration::from_secs(3);
/// The same if it does.
const TRIAL: Duration = Duration::from_secs(120);
const MAX_REPLY_BYTES: u64 = 256 << 20;
/// The characters of a reply that a message quotes.
const QUOTED: usize = 400;

/// Where a server is, and what it must be told with each request.
#[derive(Clone)]
pub(super) struct Endpoint {
    client: Client,
    /// Its completions route. The others are found from it.
    url: Url,
    key: Option<String>,
    /// The name by which it knows the model, if it needs one.
    pub model: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Route {
    Completions,
    /// One of OpenAI's other routes, which are beside that one.
    Beside(&'static str),
    /// One of the server's own, which are outside `/v1`.
    Own(&'static str),
}

/// The requests of one job, which share a deadline.
pub(super) struct Line<'e> {
    pub endpoint: &'e Endpoint,
    deadline: Instant,
    patience: Patience,
    /// The routes that were given up on, since they did not answer in time.
    hung: Mutex<BTreeSet<Route>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Patience {
    /// A request is sent again while its failure may pass.
    Retries,
    /// It is sent once.
    Once,
    /// It is sent once and not waited for long, since the run can do without its answer.
    Optional,
}

pub(super) fn route(url: &str) -> Result<Url, String> {
    let parsed = Url::parse(url).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let mut url = parsed.ok_or("expected a URL such as http://127.0.0.1:8080")?;
    if !url.username().is_empty() || url.password().is_some() || url.query().is_some() {
        return Err("reports show the URL, so it may have no user or query; set PLUMBLINE_API_KEY".into());
    }
    let path = url.path().trim_end_matches('/').to_owned();
    match path.rsplit('/').next() {
        Some("completions") => url.set_path(&path),
        Some("v1") => url.set_path(&format!("{path}/completions")),
        _ => url.set_path(&format!("{path}/v1/completions")),
    }
    Ok(url)
}

impl Endpoint {
    pub fn new(url: &str, model: Option<String>, key: Option<String>) -> Result<Self, Error> {
        let url = route(url).map_err(|why| Error::input(format!("the server's URL: {why}"), "correct it"))?;
        // A proxy or a redirect would take the prompts, and the key, to a host that the user did not name.
        // A connection is not kept, since a server may close it just as it is used again.
        let client = crate::http_client::builder().no_proxy().pool_max_idle_per_host(0);
        let client = client.connect_timeout(CONNECT).build().map_err(|error| {
            Error::unavailable(
                format!("cannot make an HTTP client: {}", root_cause(&error)),
                "check the system's certificate store",
            )
        })?;
        let key = key.map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        Ok(Self { client, url, key, model })
    }

    pub fn url(&self) -> &str {
        self.url.as_str()
    }

    pub fn line(&self, deadline: Instant, patience: Patience) -> Line<'_> {
        Line { endpoint: self, deadline, patience, hung: Mutex::default() }
    }

    /// `text`, without the key, which a server may quote.
    pub fn redact(&self, text: &str) -> String {
        let Some(key) = &self.key else { return text.to_owned() };
        let escaped = Value::from(key.as_str()).to_string();
        text.replace(key, "[the API key]").replace(&escaped[1..escaped.len() - 1], "[the API key]")
    }

    /// Says why a reply, which is quoted unless it is empty, is no answer.
    pub fn unusable(&self, why: &str, reply: &str) -> Failure {
        let what = format!("gave an unusable reply: {why}");
        self.failure(Kind::Unusable, &what, reply, "docs/servers.md says what a server must offer")
    }

    /// Says what the server did, and quotes its reply.
    pub fn failure(&self, kind: Kind, what: &str, reply: &str, hint: &str) -> Failure {
        let message = format!("the server at {} {what}{}", self.url, self.quote(reply));
        Failure { kind, error: Error::unavailable(self.redact(&message), hint) }
    }

    /// Only the path is ever changed.
    fn url_of(&self, route: Route) -> Url {
        let folder = self.url.path().trim_end_matches("/completions");
        let mut url = self.url.clone();
        match route {
            Route::Completions => {}
            Route::Beside(path) => url.set_path(&format!("{folder}/{path}")),
            Route::Own(path) => url.set_path(&format!("{}/{path}", folder.trim_end_matches("/v1"))),
        }
        url
    }

    /// Posts `body`, or without one gets the route. Returns the text of a successful reply.
    fn attempt(&self, route: Route, body: Option<&str>, deadline: Instant) -> Answer<String> {
        let url = self.url_of(route);
        let mut request = match body {
            Some(body) => {
                self.client.post(url).header(CONTENT_TYPE, "application/json").body(body.to_owned())
            }
            None => self.client.get(url),
        };
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        let response = request.timeout(deadline.saturating_duration_since(Instant::now())).send();
        let response = response.map_err(|error| {
            let kind = if error.is_connect() { Kind::Unreachable } else { Kind::Dropped };
            self.lost(kind, &error.without_url(), deadline)
        })?;
        let status = response.status();
        let mut bytes = Vec::new();
        let read = response.take(MAX_REPLY_BYTES).read_to_end(&mut bytes);
        read.map_err(|error| self.lost(Kind::Dropped, &error, deadline))?;

        let text = String::from_utf8_lossy(&bytes).into_owned();
        if status.is_success() {
            return Ok(text);
        }
        let (kind, hint) = Kind::of_reply(status, &text);
        Err(self.failure(kind, &format!("answered {status}"), &text, hint))
    }

    fn lost(&self, kind: Kind, error: &dyn std::error::Error, deadline: Instant) -> Failure {
        if Instant::now() >= deadline {
            return self.late();
        }
        let cause = root_cause(error);
        if cause.starts_with("invalid HTTP") {
            let what = format!("does not speak HTTP: {cause}");
            return self.failure(Kind::Final, &what, "", "check that the port is the one of its API");
        }
        let hint = "check the URL, and that the server is running";
        self.failure(kind, &format!("gave no reply: {cause}"), "", hint)
    }

    fn late(&self) -> Failure {
        self.failure(Kind::Late, "had not answered in time", "", "if it is only slow, raise --time-limit")
    }

    /// The key goes first: cutting the text short could leave a part of it.
    fn quote(&self, reply: &str) -> String {
        let mut quoted = String::new();
        for word in self.redact(reply).split_whitespace().take(QUOTED) {
            quoted += &format!(" {word:.QUOTED$}");
        }
        if quoted.is_empty() { quoted } else { format!("\n  |{quoted:.QUOTED$}") }
    }
}

impl Line<'_> {
    /// The text of a successful reply.
    pub fn post(&self, route: Route, body: &impl Serialize) -> Answer<String> {
        let body = to_json(body);
        match self.patience {
            Patience::Retries => self.post_with_retries(route, &body),
            Patience::Once => self.endpoint.attempt(route, Some(&body), self.deadline),
            Patience::Optional => self.attempt_within(TRIAL, route, Some(&body)),
        }
    }

    /// The reply of a route that the server may lack.
    pub fn get(&self, route: Route) -> Answer<String> {
        self.attempt_within(LOOKUP, route, None)
    }

    /// What such a route says, if it is there and says it in this form.
    pub fn look_up<T: DeserializeOwned>(&self, route: Route) -> Option<T> {
        serde_json::from_str(&self.get(route).ok()?).ok()
    }

    /// The same for a route that takes a body, and does not run the model.
    pub fn consult<T: DeserializeOwned>(&self, route: Route, body: &impl Serialize) -> Option<T> {
        serde_json::from_str(&self.attempt_within(LOOKUP, route, Some(&to_json(body))).ok()?).ok()
    }

    /// Reads a reply, which should be `what`.
    pub fn parse<T: DeserializeOwned>(&self, reply: &str, what: &str) -> Answer<T> {
        serde_json::from_str(reply)
            .map_err(|error| self.endpoint.unusable(&format!("it is no {what}: {error}"), reply))
    }

    fn post_with_retries(&self, route: Route, body: &str) -> Answer<String> {
        let mut pauses = PAUSES.into_iter().map(Duration::from_millis);
        loop {
            let outcome = self.endpoint.attempt(route, Some(body), self.deadline);
            let may_pass = outcome.as_ref().is_err_and(|failure| failure.kind.may_pass());
            match pauses.next() {
                Some(pause) if may_pass && Instant::now() + pause < self.deadline => {
                    std::thread::sleep(pause)
                }
                _ => return outcome,
            }
        }
    }

    fn attempt_within(&self, limit: Duration, route: Route, body: Option<&str>) -> Answer<String> {
        let mut hung = self.hung.lock().expect("no request panicked");
        if hung.contains(&route) {
            return Err(self.endpoint.late());
        }
        let outcome = self.endpoint.attempt(route, body, self.deadline.min(Instant::now() + limit));
        if outcome.as_ref().is_err_and(|failure| failure.kind == Kind::Late) {
            hung.insert(route);
        }
        outcome
    }
}

/// This keeps a struct's keys in their order, where a `Value` would sort them.
fn to_json(body: &impl Serialize) -> String {
    serde_json::to_string(body).expect("its keys are strings")
}

/// The innermost cause of an error. The outer ones of an HTTP client say little.
pub(crate) fn root_cause(error: &dyn std::error::Error) -> String {
    let chain = std::iter::successors(Some(error), |error| error.source());
    chain.last().map(ToString::to_string).unwrap_or_default()
}
