//! From a hub id to a folder in the shared Hugging Face cache.

use std::path::{Path, PathBuf};
use std::time::Duration;

use driver::{Progress, Step};
use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use hf_hub::{HFClient, HFError, HFRepositorySync, RepoTypeModel};
use plumbline::{Error, Result};

use crate::session::variable;

const CONFIG: &str = "config.json";

/// A checkpoint as the user named it.
pub enum Location {
    /// A folder, or a file in one.
    Local(PathBuf),
    /// A model on the hub, of which only the config has been fetched so far.
    Hub(Box<Snapshot>),
}

/// One revision of a model on the hub.
pub struct Snapshot {
    id: String,
    repository: HFRepositorySync<RepoTypeModel>,
    folder: PathBuf,
    /// The files that the hub has, if it could be reached.
    listed: Option<Vec<String>>,
}

impl Location {
    /// A path if one exists or `name` cannot be a hub id; else `owner/model`, with an optional `@revision`.
    pub fn find(name: &Path, progress: &dyn Progress) -> Result<Self> {
        match name.to_str().filter(|_| !name.exists()).and_then(hub_id) {
            Some((id, revision)) => Ok(Self::Hub(Box::new(Snapshot::open(id, revision, progress)?))),
            None if name.exists() => Ok(Self::Local(name.to_owned())),
            None => Err(Error::input(
                format!("{}: no such file or folder", name.display()),
                "give a checkpoint's folder, or a hub id such as HuggingFaceTB/SmolLM2-135M-Instruct",
            )),
        }
    }

    /// Its `config.json`; or the file itself, if the user named a config of another name.
    pub fn config(&self) -> Result<PathBuf> {
        match self {
            Self::Local(path)
                if path.is_file() && path.extension().is_none_or(|ending| ending != "safetensors") =>
            {
                Ok(path.clone())
            }
            Self::Local(path) => Ok(checkpoint::folder_of(path)?.join(CONFIG)),
            Self::Hub(snapshot) => Ok(snapshot.folder.join(CONFIG)),
        }
    }

    /// A local path of the whole checkpoint, downloading what the cache lacks.
    pub fn fetch(&self, progress: &dyn Progress) -> Result<PathBuf> {
        match self {
            Self::Local(path) => Ok(path.clone()),
            Self::Hub(snapshot) => snapshot.fetch(progress).map(|()| snapshot.folder.clone()),
        }
    }
}

fn hub_id(name: &str) -> Option<(&str, &str)> {
    let (id, revision) = name.split_once('@').unwrap_or((name, "main"));
    let legal = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let is_file = id.ends_with(".json") || id.ends_with(".safetensors");
    (id.split('/').count() <= 2 && id.split('/').all(legal) && revision.split('/').all(legal) && !is_file)
        .then_some((id, revision))
}

impl Snapshot {
    fn open(id: &str, revision: &str, progress: &dyn Progress) -> Result<Self> {
        let explain = |error| explain(id, error);
        let (owner, model) = hf_hub::split_id(id);
        let repository = client().map_err(explain)?.model(owner, model);
        let config = |cached| {
            repository.download_file().filename(CONFIG).revision(revision).local_files_only(cached).send()
        };

        let is_on = |value: std::ffi::OsString| {
            ["1", "true", "yes", "on"].iter().any(|on| value.eq_ignore_ascii_case(on))
        };
        let (config, listed) = if variable("HF_HUB_OFFLINE").is_some_and(is_on) {
            (config(true).map_err(explain)?, None)
        } else {
            match repository.info().maybe_revision((revision != "main").then(|| revision.to_owned())).send() {
                Ok(info) => {
                    let files = info.siblings.into_iter().flatten().map(|file| file.rfilename);
                    (config(false).map_err(explain)?, Some(files.collect()))
                }
                Err(error) => {
                    let error = explain(error);
                    let cached = config(true).map_err(|_| error.clone())?;
                    progress.note(&format!("{error}; using the cached copy"));
                    (cached, None)
                }
            }
        };
        let folder = config.parent().expect("a file is in a folder").to_owned();
        Ok(Self { id: id.to_owned(), repository, folder, listed })
    }

    fn fetch(&self, progress: &dyn Progress) -> Result<()> {
        let Some(listed) = &self.listed else { return Ok(()) };
        let single = listed.iter().any(|file| file == "model.safetensors");
        let is_weights = |file: &str| {
            let sharded = !single && (file.starts_with("model-") || file.starts_with("weights."));
            file == "model.safetensors" || sharded && file.ends_with(".safetensors") && !file.contains('/')
        };
        if !listed.iter().any(|file| is_weights(file)) {
            let hint = "use a release of the model in safetensors; pickled and GGUF weights are not loaded";
            return Err(Error::input(format!("{} has no model*.safetensors on the hub", self.id), hint));
        }
        let others = ["generation_config.json", "tokenizer.json", "model.safetensors.index.json"];
        let wanted = listed.iter().filter(|file| is_weights(file) || others.contains(&file.as_str()));
        let commit = self.folder.file_name().unwrap_or_default().to_string_lossy();
        for file in wanted.filter(|file| !self.folder.join(file).exists()) {
            let download = Download(progress.start(&format!("downloading {file}")));
            let request =
                self.repository.download_file().filename(file).revision(&*commit).progress(download);
            request.send().map_err(|error| explain(&self.id, error))?;
        }
        Ok(())
    }
}

fn client() -> hf_hub::HFResult<hf_hub::HFClientSync> {
    let seconds = variable("HF_HUB_DOWNLOAD_TIMEOUT")
        .and_then(|value| value.to_str()?.parse::<u32>().ok())
        .unwrap_or(10);
    let patience = Duration::from_secs(seconds.into());
    let agent = concat!("plumbline/", env!("CARGO_PKG_VERSION"));
    let http = reqwest::Client::builder()
        .connect_timeout(patience)
        .read_timeout(patience)
        .user_agent(agent)
        .build()?;
    HFClient::builder().client(http).retry_max_attempts(2).build_sync()
}

fn explain(id: &str, error: HFError) -> Error {
    match error {
        HFError::RepoNotFound { .. } => Error::input(
            format!("{id}: no such folder here, and no such model on the hub"),
            "check the spelling",
        ),
        HFError::AuthRequired { .. } | HFError::Forbidden { .. } => Error::input(
            format!(
                "{id}: no such folder here, and the hub refuses access: the model is gated, private or misspelled"
            ),
            "check the spelling; for a gated model, accept its terms on its page and set HF_TOKEN",
        ),
        HFError::RevisionNotFound { revision, .. } => {
            Error::input(format!("{id} has no revision {revision:?} on the hub"), "check what follows the @")
        }
        HFError::EntryNotFound { path, .. } => Error::input(
            format!("{id} has no {path} on the hub"),
            "use a model in transformers' or MLX's layout",
        ),
        HFError::LocalEntryNotFound { .. } => Error::input(
            format!(
                "{id}: no such folder here, and HF_HUB_OFFLINE is set but the Hugging Face cache lacks it"
            ),
            "unset HF_HUB_OFFLINE to download it",
        ),
        HFError::Request { source, .. } => {
            let causes =
                std::iter::successors(Some(&source as &dyn std::error::Error), |error| error.source());
            let cause = causes.last().map(ToString::to_string).unwrap_or_default();
            Error::unavailable(
                format!("{id}: the hub cannot be reached: {cause}"),
                "check the network and HF_ENDPOINT, or give a local folder",
            )
        }
        other => Error::unavailable(
            format!("{id}: the download failed: {other}"),
            "try again, or give a local folder",
        ),
    }
}

struct Download(Box<dyn Step>);

impl ProgressHandler for Download {
    fn on_progress(&self, event: &ProgressEvent) {
        match event {
            ProgressEvent::Download(DownloadEvent::Progress { files }) => {
                files.iter().for_each(|file| self.0.advance(file.bytes_completed, file.total_bytes));
            }
            ProgressEvent::Download(DownloadEvent::AggregateProgress {
                bytes_completed,
                total_bytes,
                ..
            }) => {
                self.0.advance(*bytes_completed, *total_bytes);
            }
            _ => {}
        }
    }
}
