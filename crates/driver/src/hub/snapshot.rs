//! One revision of a model: which of its files a checkpoint needs, and when the cache may stand in for the hub.

use std::path::{Path, PathBuf};

use plumbline::{Error, Result};
use rayon::prelude::*;

use super::client::{Attempt, Failure, Trouble};
use super::contents::Contents;
use super::download::Download;
use super::kind::Kind;
use super::layout::Layout;
use super::name::Name;
use super::remote::Remote;
use super::shards::{INDEX, shards};
use super::{CONFIG, settings};
use crate::{Progress, capacity};

/// The small files that are used if the model has them. The last three say how its weights are quantized.
const COMPANIONS: [&str; 6] = [
    "generation_config.json",
    "tokenizer.json",
    INDEX,
    "hf_quant_config.json",
    "quant_config.json",
    "quantize_config.json",
];
/// Only the checks on text, and engines that take text, need these. A cached copy serves without them.
const OF_TEXT: [&str; 3] = ["tokenizer_config.json", "special_tokens_map.json", "chat_template.jinja"];

/// One revision of a model on the hub.
pub struct Snapshot {
    id: String,
    layout: Layout,
    folder: PathBuf,
    kind: Kind,
    /// `None` if there is only the cache.
    remote: Option<Remote>,
}

impl Snapshot {
    /// Finds the commit that the revision is at. It fetches the config, or chooses the GGUF file.
    pub(super) fn open(name: Name, progress: &dyn Progress) -> Result<Self> {
        let Name { id, revision, .. } = name;
        if settings::is_offline() {
            return Self::cached(name)?.ok_or_else(|| {
                Error::input(
                    format!("{id}: no such folder here, and HF_HUB_OFFLINE is set but the Hugging Face cache lacks it"),
                    "unset HF_HUB_OFFLINE to download it",
                )
            });
        }
        let remote = match Remote::resolve(id, revision, name.file().unwrap_or(CONFIG)) {
            Ok(remote) => remote,
            Err(failure) => return Self::cached_instead(name, failure, progress),
        };
        let layout = Layout::of(id)?;
        let kind = Kind::on_hub(name, &remote)?;
        let mut snapshot =
            Self { id: id.to_owned(), folder: layout.snapshot(&remote.commit), layout, kind, remote: None };
        let access = match &snapshot.kind {
            Kind::Safetensors => snapshot.download(&remote, &[CONFIG.to_owned()], progress),
            Kind::Gguf(parts) => remote.check_access(&parts[0]),
        };
        match access {
            Ok(()) => snapshot.layout.remember_commit(revision, &remote.commit)?,
            // Without access, the cached revision is the only one that this user can have.
            Err(failure) if failure.kind == Trouble::Denied => {
                return Self::cached_instead(name, failure, progress);
            }
            // The commit is known by now, so an older one must not stand in for it. Nor may another file.
            Err(failure) => {
                let tag = snapshot.gguf_file();
                return Self::cached_instead(Name { id, revision: &remote.commit, tag }, failure, progress);
            }
        }
        snapshot.remote = Some(remote);
        Ok(snapshot)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The path in the repository of the GGUF file, or of its first part.
    pub(super) fn gguf_file(&self) -> Option<&str> {
        match &self.kind {
            Kind::Safetensors => None,
            Kind::Gguf(parts) => Some(&parts[0]),
        }
    }

    /// Whether the hub is at hand and the cache lacks some of the weights. No file is hashed for this.
    pub(super) fn needs_download(&self) -> bool {
        self.remote.is_some() && !matches!(self.cached_weights(), Ok(Some(_)))
    }

    /// Makes the snapshot whole. `on_weights` is called as their download begins.
    pub(super) fn fetch(&self, progress: &dyn Progress, on_weights: &dyn Fn()) -> Result<()> {
        let _step = progress.start_quietly(&format!("getting and checking the files of {}", self.id));
        let Some(remote) = &self.remote else { return self.check_cached() };
        let Err(failure) = self.download_checkpoint(remote, progress, on_weights) else { return Ok(()) };
        let is_lacking =
            |file: &&str| !self.folder.join(file).exists() && !matches!(remote.has(file), Ok(false));
        let may_do_without = failure.kind == Trouble::Denied || !self.companions().iter().any(is_lacking);
        if !may_do_without || self.check_cached().is_err() {
            return Err(failure.error);
        }
        self.note_use_of_cache(&failure, progress);
        Ok(())
    }

    fn companions(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Safetensors => &COMPANIONS,
            Kind::Gguf(_) => &[],
        }
    }

    fn cached(name: Name) -> Result<Option<Self>> {
        let layout = Layout::of(name.id)?;
        let Some(commit) = layout.known_commit(name.revision) else { return Ok(None) };
        let Some(kind) = Kind::in_cache(name, &layout.files_of(&commit))? else { return Ok(None) };
        let snapshot =
            Self { id: name.id.to_owned(), folder: layout.snapshot(&commit), layout, kind, remote: None };
        if let Kind::Safetensors = snapshot.kind {
            snapshot.check_undamaged(CONFIG)?;
        }
        Ok(Some(snapshot))
    }

    fn cached_instead(name: Name, failure: Failure, progress: &dyn Progress) -> Result<Self> {
        let Some(snapshot) = Self::cached(name)? else { return Err(failure.error) };
        snapshot.note_use_of_cache(&failure, progress);
        Ok(snapshot)
    }

    fn note_use_of_cache(&self, failure: &Failure, progress: &dyn Progress) {
        let commit = self.folder.file_name().unwrap_or_default().display();
        let trouble = match failure.kind {
            Trouble::Denied => format!("{}: the hub refuses access", self.id),
            _ => failure.error.to_string(),
        };
        progress.note(&format!("{trouble}; using the cached copy, of commit {commit}"));
    }

    fn download_checkpoint(
        &self,
        remote: &Remote,
        progress: &dyn Progress,
        on_weights: &dyn Fn(),
    ) -> Attempt<()> {
        let weights = match &self.kind {
            Kind::Safetensors => self.download_companions_and_list_shards(remote, progress)?,
            Kind::Gguf(parts) => parts.clone(),
        };
        let downloads = self.downloads_needed(remote, &weights, progress)?;
        if !downloads.is_empty() {
            on_weights();
        }
        downloads.iter().try_for_each(Download::run)
    }

    /// The small files come first, so that a snapshot with all of its weights is whole.
    fn download_companions_and_list_shards(
        &self,
        remote: &Remote,
        progress: &dyn Progress,
    ) -> Attempt<Vec<String>> {
        let mut companions = Vec::new();
        let of_quantization = checkpoint::SETTINGS_FILES.map(|(file, _)| file);
        for file in COMPANIONS.into_iter().chain(OF_TEXT).chain(of_quantization) {
            if remote.has(file)? {
                companions.push(file.to_owned());
            }
        }
        self.download(remote, &companions, progress)?;

        let shards = shards(&self.id, &self.folder, remote.files(), |file| remote.has(file))?;
        if shards.is_empty() {
            let hint = "use a release of the model in safetensors or GGUF; pickled weights are not loaded";
            return Err(
                Error::input(format!("{} has no model*.safetensors on the hub", self.id), hint).into()
            );
        }
        for shard in &shards {
            if !remote.has(shard)? {
                let message = format!("{}: its {INDEX} names {shard}, which the hub lacks", self.id);
                return Err(Error::input(message, "use another revision or release of the model").into());
            }
        }
        Ok(shards)
    }

    /// Checks those of `files` that are cached, and downloads the others.
    fn download(&self, remote: &Remote, files: &[String], progress: &dyn Progress) -> Attempt<()> {
        self.downloads_needed(remote, files, progress)?.iter().try_for_each(Download::run)
    }

    /// Checks those of `files` that are cached, and that the disk has room for the others.
    fn downloads_needed<'a>(
        &'a self,
        remote: &'a Remote,
        files: &'a [String],
        progress: &'a dyn Progress,
    ) -> Attempt<Vec<Download<'a>>> {
        // Every file is checked, whatever becomes of the others, so that no wrong one stays behind.
        let checked: Vec<_> =
            files.par_iter().map(|file| self.download_needed(remote, file, progress)).collect();
        let mut downloads = Vec::new();
        for outcome in checked {
            downloads.extend(outcome?);
        }
        if downloads.is_empty() {
            return Ok(downloads);
        }

        let blobs = self.layout.blobs();
        fs_err::create_dir_all(&blobs)?;
        let bytes = downloads.iter().map(Download::bytes_to_come).fold(0, u64::saturating_add);
        let what = format!("the files of {}", self.id);
        capacity::check_disk(&what, bytes, &blobs, "point HF_HUB_CACHE at a larger disk")?;
        Ok(downloads)
    }

    fn download_needed<'a>(
        &'a self,
        remote: &'a Remote,
        name: &'a str,
        progress: &'a dyn Progress,
    ) -> Attempt<Option<Download<'a>>> {
        let download =
            Download { remote, layout: &self.layout, progress, name, contents: remote.contents(name)? };
        Ok((!download.check_cached()?).then_some(download))
    }

    /// Without the hub, a snapshot that was only begun cannot be finished, nor a damaged one mended.
    fn check_cached(&self) -> Result<()> {
        for file in self.companions().iter().filter(|file| self.is_cached(file)) {
            self.check_undamaged(file)?;
        }
        let Some(weights) = self.cached_weights()? else {
            let holdings = match self.gguf_file() {
                Some(file) => format!("lacks a part of {file}"),
                None => "has its config but not its weights".into(),
            };
            return Err(Error::unavailable(
                format!("{}: the Hugging Face cache {holdings}, and the hub is not at hand", self.id),
                "run this once with the network, and with HF_HUB_OFFLINE unset",
            ));
        };
        weights.par_iter().try_for_each(|file| self.check_undamaged(file))
    }

    /// The files of weights, if the cache has them all.
    fn cached_weights(&self) -> Result<Option<Vec<String>>> {
        let weights = match &self.kind {
            Kind::Gguf(parts) => parts.clone(),
            Kind::Safetensors => {
                let entries = fs_err::read_dir(&self.folder)?.flatten();
                let names = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
                let listed = shards(&self.id, &self.folder, names, |file| Ok(self.is_cached(file)));
                listed.map_err(|failure| failure.error)?
            }
        };
        let has_all = !weights.is_empty() && weights.iter().all(|file| self.is_cached(file));
        Ok(has_all.then_some(weights))
    }

    fn is_cached(&self, file: &str) -> bool {
        self.folder.join(file).exists()
    }

    /// Holds a cached file to the hash that it is stored under.
    fn check_undamaged(&self, name: &str) -> Result<()> {
        let file = self.folder.join(name);
        match (Contents { size: None, hash: self.layout.claimed_hash(&file) }).mismatch(&file)? {
            None => Ok(()),
            Some(mismatch) => Err(Error::unavailable(
                format!("{}: the cached {} is damaged: it {mismatch}", self.id, file.display()),
                "run this once with access to the hub, and with HF_HUB_OFFLINE unset, to mend it",
            )),
        }
    }
}
