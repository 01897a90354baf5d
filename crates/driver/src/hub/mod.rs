//! From a hub id to a folder in the shared Hugging Face cache.

use std::path::{Path, PathBuf};
use std::time::Duration;

use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use hf_hub::repository::RepoTreeEntry;
use hf_hub::{HFClient, HFError, HFRepositorySync, RepoTypeModel};
use plumbline::{Error, Result};

use crate::{Progress, Step, capacity, variable};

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

/// The folder of the shared Hugging Face cache.
pub fn cache_folder() -> Result<PathBuf> {
    Ok(hf_hub::resolve_cache_dir())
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
        let Some(listed) = &self.listed else { return self.check_cached() };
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
        // The small files come first, so that a snapshot with all of its weights is whole.
        let small = listed.iter().filter(|file| others.contains(&file.as_str()));
        let wanted = small.chain(listed.iter().filter(|file| is_weights(file)));
        let missing: Vec<&String> = wanted.filter(|file| !self.folder.join(file).exists()).collect();
        let commit = self.folder.file_name().unwrap_or_default().to_string_lossy();
        if !missing.is_empty() {
            let (what, remedy) = (format!("the files of {}", self.id), "point HF_HUB_CACHE at a larger disk");
            capacity::check_disk(&what, self.size_of(&missing, &commit), &self.folder, remedy)?;
        }
        for file in missing {
            let download = Download(progress.start(&format!("downloading {file}")));
            let request =
                self.repository.download_file().filename(file).revision(&*commit).progress(download);
            request.send().map_err(|error| explain(&self.id, error))?;
        }
        Ok(())
    }

    /// The bytes in these files, as far as the hub will say. Not every mirror lists a folder.
    fn size_of(&self, files: &[&String], commit: &str) -> u64 {
        let tree = self.repository.list_tree().revision(commit).send().unwrap_or_default();
        let size = |file: &&String| {
            let listed = tree.iter().find_map(|entry| match entry {
                RepoTreeEntry::File { path, size, .. } if path == *file => Some(*size),
                _ => None,
            });
            let asked = || self.repository.get_file_metadata().filepath(*file).revision(commit).send();
            listed.or_else(|| Some(asked().ok()?.file_size)).unwrap_or(0)
        };
        files.iter().map(size).fold(0, u64::saturating_add)
    }

    /// Without the hub, a snapshot that was only begun cannot be finished.
    fn check_cached(&self) -> Result<()> {
        let is_shard =
            |entry: fs_err::DirEntry| entry.path().extension().is_some_and(|end| end == "safetensors");
        if fs_err::read_dir(&self.folder)?.flatten().any(is_shard) {
            return Ok(());
        }
        Err(Error::unavailable(
            format!(
                "{}: the Hugging Face cache has its config but not its weights, and the hub is not at hand",
                self.id
            ),
            "run this once with the network, and with HF_HUB_OFFLINE unset",
        ))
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
            let trouble = match source.is_body() || source.is_decode() {
                true => "the hub's answer was cut short or garbled",
                false => "the hub cannot be reached",
            };
            Error::unavailable(
                format!("{id}: {trouble}: {cause}"),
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
