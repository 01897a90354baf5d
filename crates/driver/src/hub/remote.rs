//! What the hub says of one revision: its commit, its files, and the size and hash of each.
//!
//! Hubs and mirrors differ in where they say it. The model's own listing is asked first, then its tree,
//! and then the headers of each file.

use std::collections::BTreeMap;

use plumbline::Error;
use reqwest::blocking::Response;
use serde::Deserialize;

use super::client::{Attempt, Client, Failure, LINKED_ETAG, Trouble, header, missing_file};
use super::contents::{Contents, Hash, is_commit};

const REPO_COMMIT: &str = "x-repo-commit";

/// One commit of a model on the hub.
pub struct Remote {
    pub client: Client,
    pub commit: String,
    /// Its files. It is empty if the hub lists none.
    pub listed: BTreeMap<String, Contents>,
}

#[derive(Default, Deserialize)]
struct ModelInfo {
    sha: Option<String>,
    siblings: Option<Vec<Entry>>,
}

/// A file, as either listing gives it.
#[derive(Deserialize)]
struct Entry {
    #[serde(alias = "rfilename")]
    path: String,
    size: Option<u64>,
    #[serde(alias = "blobId")]
    oid: Option<String>,
    lfs: Option<Lfs>,
}

#[derive(Deserialize)]
struct Lfs {
    oid: Option<String>,
    sha256: Option<String>,
    size: Option<u64>,
}

impl Remote {
    /// Asks which commit `revision` is at now. A mirror with no listing says so in the headers of `known_file`.
    pub fn resolve(id: &str, revision: &str, known_file: &str) -> Attempt<Self> {
        let client = Client::new(id)?;
        let info = model_info(&client, revision)?;
        let commit = match info.sha {
            Some(commit) => commit,
            None => {
                let answer = client.head(&client.file_url(revision, known_file))?;
                header(&answer, REPO_COMMIT).unwrap_or(revision).to_owned()
            }
        };
        if !is_commit(&commit) {
            let message = format!("{id}: the hub does not say which commit {revision} is");
            return Err(Error::unavailable(message, "check HF_ENDPOINT, or give a local folder").into());
        }
        if is_commit(revision) && !commit.eq_ignore_ascii_case(revision) {
            return Err(other_commit(id, &commit, revision));
        }

        let siblings = info.siblings.unwrap_or_default();
        let mut listed: BTreeMap<_, _> = siblings.into_iter().map(Entry::into_named_contents).collect();
        if listed.values().all(|contents| contents.hash.is_none()) {
            let tree: Vec<Entry> = client.json(&client.api_url(&["tree", &commit])).unwrap_or_default();
            listed.extend(tree.into_iter().map(Entry::into_named_contents));
        }
        Ok(Self { client, commit, listed })
    }

    /// The paths of the files that the hub lists.
    pub fn files(&self) -> Vec<String> {
        self.listed.keys().cloned().collect()
    }

    /// Fails if this user may not download `file`. A gated model lists its files to anyone.
    pub fn check_access(&self, file: &str) -> Attempt<()> {
        let answer = self.client.head(&self.client.file_url(&self.commit, file));
        self.check_answer(file, answer).map(drop)
    }

    pub fn has(&self, file: &str) -> Attempt<bool> {
        if !self.listed.is_empty() {
            return Ok(self.listed.contains_key(file));
        }
        match self.contents(file) {
            Ok(_) => Ok(true),
            Err(failure) if failure.kind == Trouble::Missing => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    /// As much as the hub will say of what `file` holds.
    pub fn contents(&self, file: &str) -> Attempt<Contents> {
        let listed = self.listed.get(file).cloned().unwrap_or_default();
        if listed.size.is_some() && listed.hash.is_some() {
            return Ok(listed);
        }
        let response = self.client.head(&self.client.file_url(&self.commit, file));
        let described = contents_in_headers(&self.check_answer(file, response)?);
        Ok(Contents { size: described.size.or(listed.size), hash: listed.hash.or(described.hash) })
    }

    /// One attempt at the bytes of `file` from `offset` on.
    pub fn get(&self, file: &str, offset: u64) -> Attempt<Response> {
        self.check_answer(file, self.client.get(&self.client.file_url(&self.commit, file), offset))
    }

    fn check_answer(&self, file: &str, answer: Attempt<Response>) -> Attempt<Response> {
        let id = &self.client.id;
        let response = answer.map_err(|failure| match failure.kind {
            Trouble::Missing => Failure { error: missing_file(id, file), ..failure },
            _ => failure,
        })?;
        match header(&response, REPO_COMMIT) {
            Some(commit) if commit != self.commit => Err(other_commit(id, commit, &self.commit)),
            _ => Ok(response),
        }
    }
}

impl Entry {
    fn into_named_contents(self) -> (String, Contents) {
        // For a file in LFS, the entry's own id is that of the pointer to it.
        let (size, hash) = match self.lfs {
            Some(lfs) => (lfs.size.or(self.size), lfs.sha256.or(lfs.oid)),
            None => (self.size, self.oid),
        };
        (self.path, Contents { size, hash: hash.as_deref().and_then(Hash::parse) })
    }
}

/// A mirror that serves files alone gives none. Whether the model exists then shows in its config.
fn model_info(client: &Client, revision: &str) -> Attempt<ModelInfo> {
    let mut url = match revision {
        "main" => client.api_url(&[]),
        _ => client.api_url(&["revision", revision]),
    };
    url.set_query(Some("blobs=true"));
    match client.json(&url) {
        Err(Failure { kind: Trouble::Missing | Trouble::Final, .. }) => Ok(ModelInfo::default()),
        outcome => outcome,
    }
}

fn contents_in_headers(response: &Response) -> Contents {
    // A store that the hub redirects to names no commit, and its ETags only look like the hub's hashes.
    let own_etag = header(response, REPO_COMMIT).and(header(response, "etag"));
    let etag = header(response, LINKED_ETAG).or(own_etag);
    let own_size = header(response, "content-length").filter(|_| response.status().is_success());
    let size = header(response, "x-linked-size").or(own_size);
    Contents {
        size: size.and_then(|size| size.parse().ok()),
        hash: etag.and_then(|etag| Hash::parse(etag.trim_start_matches("W/").trim_matches('"'))),
    }
}

fn other_commit(id: &str, given: &str, asked: &str) -> Failure {
    let message = format!("{id}: the hub answers with commit {given} when asked for {asked}");
    Error::unavailable(message, "point HF_ENDPOINT at a hub that has that revision").into()
}
