//! HTTP requests about one model: the token, redirects, retries, and what each refusal means.

use std::time::Duration;

use plumbline::Error;
use reqwest::blocking::Response;
use reqwest::header::{ACCEPT_ENCODING, LOCATION, RANGE, RETRY_AFTER};
use reqwest::{Method, StatusCode, Url};
use serde::de::DeserializeOwned;

use super::settings;
use crate::outside::root_cause;

const MAX_REDIRECTS: usize = 10;
/// The waits before the second attempt and the third.
const PAUSES: [Duration; 2] = [Duration::from_millis(300), Duration::from_millis(1500)];
/// The longest wait that the hub is granted when it asks for one.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const CHECK_THE_NETWORK: &str = "check the network and HF_ENDPOINT, or give a local folder";

/// With this header, a redirect describes the file that it leads to.
pub const LINKED_ETAG: &str = "x-linked-etag";

pub struct Client {
    pub id: String,
    http: reqwest::blocking::Client,
    endpoint: Url,
    token: Option<String>,
}

/// An error, and what can be done about it.
pub struct Failure {
    pub kind: Trouble,
    pub error: Error,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// The hub has no such thing.
    Missing,
    /// It takes a token, or another one.
    Denied,
    /// It may work after a pause, of this length if the hub asked for one.
    Passing(Option<Duration>),
    /// Asking again would not help.
    Final,
}

pub type Attempt<T> = Result<T, Failure>;

impl Client {
    pub fn new(id: &str) -> Attempt<Self> {
        let builder = crate::http_client::builder()
            .user_agent(concat!("plumbline/", env!("CARGO_PKG_VERSION")))
            .timeout(settings::timeout());
        let http = builder.build().map_err(|error| {
            let message = format!("{id}: cannot make an HTTP client: {}", root_cause(&error));
            Error::unavailable(message, "check the system's certificate store")
        })?;
        Ok(Self { id: id.to_owned(), http, endpoint: settings::endpoint()?, token: settings::token() })
    }

    /// The URL of `route` in the model's API.
    pub fn api_url(&self, route: &[&str]) -> Url {
        self.url(&["api", "models"], route)
    }

    pub fn file_url(&self, revision: &str, file: &str) -> Url {
        let route: Vec<_> = ["resolve", revision].into_iter().chain(file.split('/')).collect();
        self.url(&[], &route)
    }

    pub fn json<T: DeserializeOwned>(&self, url: &Url) -> Attempt<T> {
        let body = retry(|| self.get(url, 0)?.bytes().map_err(|error| self.cut_short(&error)))?;
        serde_json::from_slice(&body)
            .map_err(|error| Failure { kind: Trouble::Final, ..self.cut_short(&error) })
    }

    /// The answer whose headers describe a file.
    pub fn head(&self, url: &Url) -> Attempt<Response> {
        retry(|| self.send(&Method::HEAD, url, 0))
    }

    /// One attempt at the bytes from `offset` on. The hub may send them all instead.
    pub fn get(&self, url: &Url, offset: u64) -> Attempt<Response> {
        self.send(&Method::GET, url, offset)
    }

    pub fn cut_short(&self, error: &dyn std::error::Error) -> Failure {
        self.passing(&format!("the hub's answer was cut short or garbled: {}", root_cause(error)))
    }

    pub fn passing(&self, cause: &str) -> Failure {
        let error = Error::unavailable(format!("{}: {cause}", self.id), CHECK_THE_NETWORK);
        Failure { kind: Trouble::Passing(None), error }
    }

    fn url(&self, before_id: &[&str], after_id: &[&str]) -> Url {
        let mut url = self.endpoint.clone();
        let mut segments = url.path_segments_mut().expect("an HTTP URL has a path");
        segments.pop_if_empty().extend(before_id).extend(self.id.split('/')).extend(after_id);
        drop(segments);
        url
    }

    /// Redirects are followed here, so that the token goes to the hub and to nowhere else.
    fn send(&self, method: &Method, url: &Url, offset: u64) -> Attempt<Response> {
        let mut url = url.clone();
        for _ in 0..MAX_REDIRECTS {
            let response = self.send_once(method, &url, offset)?;
            let status = response.status();
            let is_described =
                method == Method::HEAD && status.is_redirection() && header(&response, LINKED_ETAG).is_some();
            let is_past_the_end = offset > 0 && status == StatusCode::RANGE_NOT_SATISFIABLE;
            if matches!(status, StatusCode::OK | StatusCode::PARTIAL_CONTENT)
                || is_described
                || is_past_the_end
            {
                return Ok(response);
            }
            let location = header(&response, LOCATION.as_str()).and_then(|location| url.join(location).ok());
            match location {
                Some(location) if status.is_redirection() => url = location,
                _ => return Err(self.refusal(&response)),
            }
        }
        Err(Failure { kind: Trouble::Final, ..self.passing("the hub redirects without end") })
    }

    fn send_once(&self, method: &Method, url: &Url, offset: u64) -> Attempt<Response> {
        let mut request = self.http.request(method.clone(), url.clone()).header(ACCEPT_ENCODING, "identity");
        if offset > 0 {
            request = request.header(RANGE, format!("bytes={offset}-"));
        }
        if let Some(token) = &self.token
            && url.origin() == self.endpoint.origin()
        {
            request = request.bearer_auth(token);
        }
        // A URL that the hub redirects to is signed, so it is kept out of messages.
        request.send().map_err(|error| {
            self.passing(&format!("the hub cannot be reached: {}", root_cause(&error.without_url())))
        })
    }

    fn refusal(&self, response: &Response) -> Failure {
        let id = &self.id;
        let status = response.status();
        let last_segment = response.url().path().rsplit('/').next().unwrap_or_default();
        match status {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                let error = Error::input(
                    format!(
                        "{id}: no such folder here, and the hub refuses access: the model is gated, private or misspelled"
                    ),
                    "check the spelling; for a gated model, accept its terms on its page and set HF_TOKEN",
                );
                Failure { kind: Trouble::Denied, error }
            }
            StatusCode::NOT_FOUND => {
                let error = match header(response, "x-error-code") {
                    Some("RevisionNotFound") => Error::input(
                        format!("{id} has no such revision on the hub"),
                        "check what follows the @",
                    ),
                    Some("EntryNotFound") => missing_file(id, last_segment),
                    _ => Error::input(
                        format!("{id}: no such folder here, and no such model on the hub"),
                        "check the spelling",
                    ),
                };
                Failure { kind: Trouble::Missing, error }
            }
            _ => {
                let is_busy = matches!(status, StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS);
                let seconds = header(response, RETRY_AFTER.as_str()).and_then(|text| text.parse().ok());
                let kind = match is_busy || status.is_server_error() {
                    true => Trouble::Passing(seconds.map(Duration::from_secs)),
                    false => Trouble::Final,
                };
                let message = format!("{id}: the hub answered {status} when asked for {last_segment}");
                Failure {
                    kind,
                    error: Error::unavailable(message, "try again later, or give a local folder"),
                }
            }
        }
    }
}

/// Tries again, a few times, after trouble that may pass.
pub fn retry<T>(mut attempt: impl FnMut() -> Attempt<T>) -> Attempt<T> {
    for pause in PAUSES {
        match attempt() {
            Err(Failure { kind: Trouble::Passing(asked), .. }) => {
                std::thread::sleep(asked.unwrap_or(pause).min(LONGEST_PAUSE));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

pub fn header<'r>(response: &'r Response, name: &str) -> Option<&'r str> {
    response.headers().get(name)?.to_str().ok()
}

pub fn missing_file(id: &str, file: &str) -> Error {
    Error::input(
        format!("{id} has no {file} on the hub"),
        format!("use a model in transformers' or MLX's layout, or name a GGUF file as {id}:FILE.gguf"),
    )
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { kind: Trouble::Final, error }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Error::from(error).into()
    }
}
