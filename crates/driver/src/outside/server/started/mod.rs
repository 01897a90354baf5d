//! A server that Plumbline starts on a free port, waits for and ends.

mod llama_cpp;
mod process;

use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use plumbline::conform::MODEL;
use plumbline::judge::Spelling;
use plumbline::plan::Plan;
use plumbline::{Error, Result, Subject};
use protocol::{FullJob, FullRecording};

use self::process::ServerProcess;
use super::failure::Kind;
use super::http::{Patience, Route};
use super::{OUR_KEY, Server, key_in};
use crate::child::has_given_up;
use crate::outside::{ASKING, Link, Terms};

const PORT: &str = "{port}";
/// The pause between two looks at a server that is starting.
const POLL: Duration = Duration::from_millis(100);
const HINT: &str = "see its output above, or run its command by hand";

pub(super) struct Started {
    server: Server,
    /// The program and its arguments, all filled in.
    words: Vec<String>,
    /// What to do if the program cannot be started.
    missing_hint: &'static str,
    /// The flags that Plumbline chose, for the report.
    flags: Option<String>,
    process: Option<ServerProcess>,
}

impl Started {
    /// The server that the user's command starts. `model` is what `--engine-model` gives.
    pub fn by_command(words: &[String], model: Option<String>, subject: &Subject) -> Result<Self> {
        if !words.iter().any(|word| word.contains(PORT)) {
            return Err(Error::input(
                format!("the command of --engine serve: has no {PORT}, so its server could not be found"),
                format!(
                    "put {PORT} where the server takes its port, as in 'serve:vllm serve {MODEL} --port {PORT}'"
                ),
            ));
        }
        let port = free_port()?;
        let path = subject.checkpoint.path().to_string_lossy();
        let fill =
            |word: &String| word.replace(PORT, &port).replace(MODEL, model.as_deref().unwrap_or(&path));
        let words = words.iter().map(fill).collect();
        Self::new(words, &port, model, subject)
    }

    /// `llama-server`, on the GGUF that `--engine-model` gives, that the checkpoint is, or that is in its folder.
    pub fn llama_cpp(named: Option<&str>, subject: &Subject, plan: &Plan) -> Result<Self> {
        let gguf = llama_cpp::gguf(named, &subject.checkpoint)?;
        let flags = llama_cpp::flags(plan)?;
        let port = free_port()?;
        let words = ["llama-server", "-m", &gguf.to_string_lossy(), "--host", "127.0.0.1", "--port", &port]
            .into_iter()
            .chain(flags.split(' '))
            .map(String::from)
            .collect();
        Ok(Self {
            missing_hint: "install llama.cpp, and put its llama-server on the path",
            flags: Some(flags),
            ..Self::new(words, &port, None, subject)?
        })
    }

    fn new(words: Vec<String>, port: &str, model: Option<String>, subject: &Subject) -> Result<Self> {
        Ok(Self {
            server: Server::new(&format!("http://127.0.0.1:{port}"), model, key_in(OUR_KEY), subject)?,
            words,
            missing_hint: "check the program's path, and that it can be executed",
            flags: None,
            process: None,
        })
    }

    fn wait_until_ready(&self, process: &ServerProcess, limit: Duration) -> Result<()> {
        let deadline = Instant::now() + limit;
        while Instant::now() < deadline {
            if let Some(status) = process.ended_within(POLL) {
                return Err(Error::unavailable(
                    format!("the server ended before it was ready ({status})"),
                    HINT,
                ));
            }
            if self.is_ready(deadline) {
                return Ok(());
            }
        }
        Err(Error::unavailable(
            format!("the server was not ready after {} s, and was stopped", limit.as_secs()),
            format!("check that it listens on 127.0.0.1 at {PORT}; if it is only slow, raise --time-limit"),
        ))
    }

    /// Whether it answers with anything but a request to wait.
    fn is_ready(&self, deadline: Instant) -> bool {
        let line = self.server.endpoint.line(deadline, Patience::Once);
        let mut failure = self.server.knock(&line).err();
        // A port that is forwarded to a container drops connections until the server listens. But so does a
        // simple server that cannot read the request.
        if failure.as_ref().is_some_and(|failure| failure.kind == Kind::Dropped) {
            failure = line.get(Route::Own("health")).err();
        }
        let waiting = [Kind::Unreachable, Kind::Dropped, Kind::Loading, Kind::Late];
        failure.is_none_or(|failure| !waiting.contains(&failure.kind))
    }

    /// The error, with what has become of the process and what it last printed.
    fn explained(&self, error: Error) -> Error {
        self.with_last_words(self.status().map_or(error, died))
    }

    /// How it has ended, if it has or is just about to.
    fn status(&self) -> Option<ExitStatus> {
        self.process.as_ref().and_then(|process| process.ended_within(POLL))
    }

    fn with_last_words(&self, mut error: Error) -> Error {
        let lines = self.process.as_ref().map_or(Vec::new(), ServerProcess::last_lines);
        if !lines.is_empty() {
            error.message += "\n  its last output:";
        }
        for line in lines {
            // The key goes first: cutting the line short could leave a part of it.
            error.message += &format!("\n  | {:.300}", self.server.endpoint.redact(&line));
        }
        error
    }
}

impl Link for Started {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        let step = terms.driver.progress.start("starting the server");
        let process = ServerProcess::start(&self.words).map_err(|error| {
            Error::unavailable(
                format!("cannot start the server ({}): {error}", self.words[0]),
                self.missing_hint,
            )
        })?;
        let waited = self.wait_until_ready(&process, terms.time_limit);
        self.process = Some(process);
        waited.map_err(|error| {
            terms.refusal.note(self.status().is_some_and(has_given_up));
            self.with_last_words(error)
        })?;
        // Some servers load their model only for the first request.
        let deadline = Instant::now() + terms.time_limit;
        self.server.settle(deadline).map_err(|error| {
            terms.refusal.note(self.status().map_or(Instant::now() < deadline, has_given_up));
            self.explained(error)
        })?;
        drop(step);

        // The port is another at each run, and would make equal reports differ.
        self.server.settings.remove("url");
        self.server.settings.extend(self.flags.clone().map(|flags| ("flags".into(), flags)));
        self.answer(terms, empty, ASKING)
    }

    fn spelling(&self) -> Option<Arc<dyn Spelling>> {
        self.server.spelling()
    }

    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        let answered = self.server.answer(terms, job, label).map_err(|error| self.explained(error))?;
        // A question about text that has killed it would otherwise just go unanswered.
        match self.process.as_ref().and_then(|process| process.ended_within(Duration::ZERO)) {
            Some(status) if job.text.is_some() => Err(self.with_last_words(died(status))),
            _ => Ok(answered),
        }
    }
}

fn died(status: ExitStatus) -> Error {
    Error::unavailable(format!("the server ended in the middle of the run ({status})"), HINT)
}

fn free_port() -> Result<String> {
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|listener| listener.local_addr());
    let address = address.map_err(|error| {
        let message = format!("cannot find a free port on 127.0.0.1: {error}");
        Error::unavailable(message, "start the server yourself, and pass --engine openai:URL")
    })?;
    Ok(address.port().to_string())
}
