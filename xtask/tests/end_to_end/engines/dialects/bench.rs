//! A mock on the loopback interface, with Plumbline connected to it.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use driver::{Candidate, EngineKind, Outside, Server, Target};
use plumbline::{Result, Subject};
use protocol::{FullJob, Job, Request, Sequence, TextJob, TextRecording};
use serde_json::Value;
use tiny_http::Response;

use super::mocks::Reply;
use super::toy;
use crate::common::tools::SESSION;

pub struct Bench {
    pub engine: Outside<'static>,
    server: Arc<tiny_http::Server>,
    /// The bodies that it has been sent.
    log: Arc<Mutex<Vec<String>>>,
}

impl Bench {
    pub fn new(serve: impl Fn(&str, &Value) -> Reply + Send + 'static) -> Self {
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let log = Arc::new(Mutex::new(Vec::new()));
        let (listener, mocks_log) = (server.clone(), log.clone());
        std::thread::spawn(move || {
            for mut request in listener.incoming_requests() {
                let body = std::io::read_to_string(request.as_reader()).unwrap();
                let (status, reply) = serve(request.url(), &serde_json::from_str(&body).unwrap_or_default());
                mocks_log.lock().unwrap().push(body);
                let reply = reply.as_str().map_or_else(|| reply.to_string(), String::from);
                let _ = request.respond(Response::from_string(reply).with_status_code(status));
            }
        });

        let checkpoint = toy::checkpoint();
        let subject = Subject::open("toy", checkpoint.path()).unwrap();
        let url = format!("http://{}", server.server_addr());
        let kind = EngineKind::Server(Box::new(Server::new(&url, None, None, &subject).unwrap()));
        let target = Target::cpu("local-task");
        let limit = Duration::from_secs(60);
        let engine =
            Outside::connect(&SESSION.driver, kind, &target, limit, &job([]).job, toy::VOCAB).unwrap();
        log.lock().unwrap().clear();
        Self { engine, server, log }
    }

    pub fn run(&self, job: &FullJob) -> Result<Vec<Sequence>> {
        Ok(self.engine.run_in_full(job, "asking a mock")?.recording.sequences)
    }

    /// The tokens that it answers one request with, if it does.
    pub fn picks(&self, request: Request) -> Option<Vec<u32>> {
        Some(self.run(&job([request])).unwrap().pop()?.token_ids)
    }

    pub fn ask(&self, questions: &TextJob) -> TextRecording {
        let mut job = job([]);
        job.text = Some(questions.clone());
        self.engine.run_in_full(&job, "asking a mock").unwrap().text
    }

    /// The bodies that it has been sent since the last call.
    pub fn sent(&self) -> Vec<String> {
        std::mem::take(&mut self.log.lock().unwrap())
    }

    /// The value of one key in each of those.
    pub fn sent_values(&self, key: &str) -> Vec<Value> {
        self.sent().iter().map(|body| serde_json::from_str::<Value>(body).unwrap()[key].take()).collect()
    }
}

impl Drop for Bench {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

pub fn job(requests: impl IntoIterator<Item = Request>) -> FullJob {
    Job::new(Path::new("toy"), requests.into_iter().collect()).into()
}

/// A request whose id is its prompt.
pub fn free(prompt: &str, max_new: usize) -> Request {
    Request { id: prompt.into(), prompt_ids: toy::encode(prompt), max_new, ..Request::default() }
}

/// One that is then fed the tokens of `rest`.
pub fn forced(prompt: &str, rest: &str) -> Request {
    let ids = toy::encode(rest);
    Request { forced_ids: Some(ids.clone()), ..free(prompt, ids.len()) }
}
