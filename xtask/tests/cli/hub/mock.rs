//! A hub on the loopback interface that can be told to misbehave, and a user's cache to go with it.
//!
//! It speaks HTTP itself, since it must be able to hang up in the middle of an answer.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, SHA256, digest};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Plumbline, Ran, config, plumbline, zeros};

pub const WEIGHTS: &str = "model.safetensors";
pub const FIRST: &str = "1111111111111111111111111111111111111111";
pub const SECOND: &str = "2222222222222222222222222222222222222222";

pub type Files = BTreeMap<String, Vec<u8>>;

/// Where a hub gives its files' sizes and hashes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dialect {
    /// In the model's own listing.
    #[default]
    Blobs,
    /// In the listing of its tree.
    Tree,
    /// In each file's headers. The listing has only names.
    Headers,
    /// In each file's headers, and there is no API.
    FilesOnly,
    /// It gives sizes alone, and one ETag for every file.
    NoHashes,
}

/// What goes wrong with one download of the weights.
#[derive(Clone, Copy)]
pub enum Fault {
    Status(u16),
    /// The connection ends after this many bytes.
    CutAfter(usize),
    FlippedBit,
    /// A proxy's page comes in their place, with status 200.
    Page,
    IgnoredRange,
}

#[derive(Default)]
pub struct State {
    pub commits: BTreeMap<&'static str, Files>,
    pub main: &'static str,
    pub dialect: Dialect,
    pub faults: VecDeque<Fault>,
    pub is_gated: bool,
    /// Every request whose path has this text gets a 503.
    pub outage: Option<&'static str>,
    pub requests: Vec<Request>,
    store: String,
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub is_head: bool,
    pub path: String,
    pub token: Option<String>,
    pub offset: usize,
}

/// Serves `team/model`. As on the real hub, weights are redirected to a store at another address.
pub struct Hub {
    state: Arc<Mutex<State>>,
    endpoint: String,
    pub home: TempDir,
}

#[derive(Default)]
struct Answer {
    status: u16,
    headers: Vec<(&'static str, String)>,
    body: Vec<u8>,
    cut_after: Option<usize>,
}

/// The files of a small checkpoint.
pub fn model() -> Files {
    let folder = zeros(&config("llama-tiny", json!({})));
    ["config.json", WEIGHTS]
        .map(|name| (name.into(), std::fs::read(folder.path().join(name)).unwrap()))
        .into()
}

/// The hash by which the hub knows a file.
pub fn hash(name: &str, bytes: &[u8]) -> String {
    let hash = match is_lfs(name) {
        true => digest(&SHA256, bytes),
        false => {
            digest(&SHA1_FOR_LEGACY_USE_ONLY, &[format!("blob {}\0", bytes.len()).as_bytes(), bytes].concat())
        }
    };
    hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

fn is_lfs(name: &str) -> bool {
    name.ends_with(".safetensors") || name.ends_with(".gguf")
}

impl Hub {
    pub fn serving(files: Files, dialect: Dialect) -> Self {
        let state = State { commits: [(FIRST, files)].into(), main: FIRST, dialect, ..State::default() };
        let state = Arc::new(Mutex::new(state));
        let store = listen(state.clone());
        state.lock().unwrap().store = store;
        Self { endpoint: listen(state.clone()), state, home: tempfile::tempdir().unwrap() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Moves `main` to a second commit, which differs from the first only in a weight.
    pub fn publish_other_weights(&self) {
        let mut state = self.state();
        let mut files = state.commits[FIRST].clone();
        *files.get_mut(WEIGHTS).unwrap().last_mut().unwrap() = 1;
        state.commits.insert(SECOND, files);
        state.main = SECOND;
    }

    /// A run that stops once the whole checkpoint has been opened.
    pub fn run(&self, id: &str) -> Plumbline {
        let mut run = plumbline("validate --case none").arg(id);
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("HF_")) {
            run.0.env_remove(name);
        }
        run.0.env_remove("HUGGINGFACE_HUB_CACHE");
        run.env("HF_ENDPOINT", &self.endpoint).env("HF_HOME", self.home.path()).env("NO_PROXY", "127.0.0.1")
    }

    /// A path in the model's part of the cache.
    pub fn cached(&self, path: &str) -> PathBuf {
        self.home.path().join("hub/models--team--model").join(path)
    }

    /// The file of each download of weights.
    pub fn downloads(&self) -> Vec<String> {
        let state = self.state();
        let downloads = state.requests.iter().filter(|one| !one.is_head && one.path.starts_with("/store/"));
        downloads.map(|download| download.path.splitn(4, '/').last().unwrap().to_owned()).collect()
    }

    /// The byte at which each download of weights has begun.
    pub fn offsets(&self) -> Vec<usize> {
        let state = self.state();
        let downloads = state.requests.iter().filter(|one| !one.is_head && one.path.starts_with("/store/"));
        downloads.map(|download| download.offset).collect()
    }

    /// Checks that the cached snapshot of a commit has just the hub's files.
    #[track_caller]
    pub fn assert_cached(&self, commit: &str) {
        let mut cached = Files::new();
        for entry in std::fs::read_dir(self.cached(&format!("snapshots/{commit}"))).unwrap() {
            let entry = entry.unwrap();
            cached.insert(entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap());
        }
        assert!(cached == self.state().commits[commit], "the snapshot differs: it has {:?}", cached.keys());
    }
}

impl Plumbline {
    /// The case is looked for only once the checkpoint is open, so its refusal shows that.
    #[track_caller]
    pub fn opens(self) -> Ran {
        self.exits(2).says("there is no case")
    }
}

fn listen(state: Arc<Mutex<State>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let request = read_request(&socket);
            let answer = state.lock().unwrap().answer(&request);
            // A client may hang up on an answer that it does not want.
            let _ = answer.write(&socket, request.is_head);
        }
    });
    address
}

fn read_request(socket: &TcpStream) -> Request {
    let mut request = Request::default();
    for line in BufReader::new(socket).lines().map_while(Result::ok).take_while(|line| !line.is_empty()) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            [method @ ("GET" | "HEAD"), path, _] => {
                (request.is_head, request.path) = (method == "HEAD", path.into())
            }
            ["authorization:", "Bearer", token] => request.token = Some(token.into()),
            ["range:", range] => request.offset = range["bytes=".len()..range.len() - 1].parse().unwrap(),
            _ => {}
        }
    }
    request
}

impl State {
    fn answer(&mut self, request: &Request) -> Answer {
        self.requests.push(request.clone());
        if self.outage.is_some_and(|text| request.path.contains(text)) {
            return Answer::refusal(503, "");
        }
        let is_allowed = !self.is_gated || request.token.as_deref() == Some("secret");
        let path = request.path.split('?').next().unwrap();
        match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["api", ..] if self.dialect == Dialect::FilesOnly => Answer::refusal(404, ""),
            ["api", "models", "team", "model"] => self.info("main", is_allowed),
            ["api", "models", "team", "model", "revision", revision] => self.info(revision, is_allowed),
            ["api", "models", "team", "model", "tree", commit] if self.dialect == Dialect::Tree => {
                self.tree(commit)
            }
            ["team", "model", "resolve", ..] if !is_allowed => Answer::refusal(401, "GatedRepo"),
            ["team", "model", "resolve", revision, ref name @ ..] => self.resolve(revision, &name.join("/")),
            // The store redirects once more, to itself.
            ["door", ..] => Answer::redirect(path.replacen("door", "store", 1)),
            ["store", commit, ref name @ ..] => self.weights(commit, &name.join("/"), request),
            _ => Answer::refusal(404, ""),
        }
    }

    fn commit(&self, revision: &str) -> Option<&'static str> {
        match revision {
            "main" => Some(self.main),
            "refs%2Fpr%2F1" => Some(FIRST),
            _ => self.commits.keys().copied().find(|&commit| commit == revision),
        }
    }

    fn info(&self, revision: &str, is_allowed: bool) -> Answer {
        let Some(commit) = self.commit(revision) else { return Answer::refusal(404, "RevisionNotFound") };
        let mut siblings = Vec::new();
        for (name, bytes) in &self.commits[commit] {
            let size = bytes.len();
            siblings.push(match self.dialect {
                Dialect::Blobs if is_lfs(name) => {
                    let sha256 = if is_allowed { hash(name, bytes) } else { "*".repeat(64) };
                    json!({"rfilename": name, "size": size, "blobId": FIRST, "lfs": {"sha256": sha256, "size": size}})
                }
                Dialect::Blobs => json!({"rfilename": name, "size": size, "blobId": hash(name, bytes)}),
                _ => json!({"rfilename": name}),
            });
        }
        Answer::json(&json!({"sha": commit, "siblings": siblings}))
    }

    fn tree(&self, commit: &str) -> Answer {
        let mut entries = vec![json!({"type": "directory", "path": "onnx", "size": 0, "oid": FIRST})];
        for (name, bytes) in &self.commits[commit] {
            let (size, oid) = (bytes.len(), hash(name, bytes));
            entries.push(match is_lfs(name) {
                true => json!({"type": "file", "path": name, "size": size, "oid": FIRST, "lfs": {"oid": oid, "size": size}}),
                false => json!({"type": "file", "path": name, "size": size, "oid": oid}),
            });
        }
        Answer::json(&entries.into())
    }

    fn resolve(&self, revision: &str, name: &str) -> Answer {
        let Some(commit) = self.commit(revision) else { return Answer::refusal(404, "RevisionNotFound") };
        let Some(bytes) = self.commits[commit].get(name) else {
            return Answer::refusal(404, "EntryNotFound");
        };
        let etag = match self.dialect {
            Dialect::Headers | Dialect::FilesOnly => format!("\"{}\"", hash(name, bytes)),
            _ => "\"5f3a-1000\"".into(),
        };
        let answer = match is_lfs(name) {
            true => Answer::redirect(format!("{}/door/{commit}/{name}", self.store))
                .with("X-Linked-Etag", etag)
                .with("X-Linked-Size", bytes.len().to_string()),
            false => Answer::ok(bytes.clone()).with("ETag", format!("W/{etag}")),
        };
        answer.with("X-Repo-Commit", commit.into())
    }

    fn weights(&mut self, commit: &str, name: &str, request: &Request) -> Answer {
        let whole = self.commits[commit][name].clone();
        let mut answer = Answer::ok(whole[request.offset..].to_vec());
        if request.offset > 0 {
            let range = format!("bytes {}-{}/{}", request.offset, whole.len() - 1, whole.len());
            answer = Answer { status: 206, ..answer.with("Content-Range", range) };
        }
        match self.faults.pop_front() {
            None => {}
            Some(Fault::Status(status)) => answer = Answer::refusal(status, ""),
            Some(Fault::CutAfter(bytes)) => answer.cut_after = Some(bytes),
            Some(Fault::FlippedBit) => *answer.body.last_mut().unwrap() ^= 1,
            Some(Fault::Page) => answer = Answer::ok(b"<html>Please sign in</html>".into()),
            Some(Fault::IgnoredRange) => answer = Answer::ok(whole),
        }
        answer
    }
}

impl Answer {
    fn ok(body: Vec<u8>) -> Self {
        Self { status: 200, body, ..Self::default() }
    }

    fn json(value: &Value) -> Self {
        Self::ok(value.to_string().into())
    }

    fn redirect(location: String) -> Self {
        Self { status: 302, ..Self::default() }.with("Location", location)
    }

    fn refusal(status: u16, code: &str) -> Self {
        let answer = Self { status, ..Self::ok(b"Not now".into()) };
        answer.with("X-Error-Code", code.into()).with("Retry-After", "0".into())
    }

    fn with(mut self, name: &'static str, value: String) -> Self {
        self.headers.push((name, value));
        self
    }

    fn write(&self, mut socket: &TcpStream, is_head: bool) -> std::io::Result<()> {
        let mut head = format!("HTTP/1.1 {} Mock\r\nConnection: close\r\n", self.status);
        for (name, value) in &self.headers {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("Content-Length: {}\r\n\r\n", self.body.len());
        let sent = if is_head { 0 } else { self.cut_after.unwrap_or(self.body.len()) };
        socket.write_all(&[head.as_bytes(), &self.body[..sent]].concat())
    }
}
