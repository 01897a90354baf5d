//! The `HF_*` environment variables, which are shared with Python's `huggingface_hub`.

use std::path::PathBuf;
use std::time::Duration;

use plumbline::{Error, Result};
use reqwest::Url;

use crate::variable;

const DEFAULT_ENDPOINT: &str = "https://huggingface.co";
const DEFAULT_TIMEOUT_SECONDS: u32 = 10;

/// The folder of the shared Hugging Face cache.
pub fn cache_folder() -> Result<PathBuf> {
    let named = variable("HF_HUB_CACHE").or_else(|| variable("HUGGINGFACE_HUB_CACHE"));
    let folder = named.map(PathBuf::from).or_else(|| Some(home()?.join("hub")));
    folder.ok_or_else(|| Error::unavailable("this user has no folder for the hub's cache", "set HF_HOME"))
}

pub fn endpoint() -> Result<Url> {
    let text = variable("HF_ENDPOINT").unwrap_or_else(|| DEFAULT_ENDPOINT.into());
    match Url::parse(&text.to_string_lossy()) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        _ => Err(Error::input(
            format!("HF_ENDPOINT is {text:?}, not a URL that starts with http:// or https://"),
            "correct or unset it",
        )),
    }
}

/// `HF_TOKEN`, or else what logging in has stored.
pub fn token() -> Option<String> {
    if is_on("HF_HUB_DISABLE_IMPLICIT_TOKEN") {
        return None;
    }
    let token = variable("HF_TOKEN").and_then(|token| token.into_string().ok()).or_else(stored_token)?;
    let token = token.trim();
    (!token.is_empty()).then(|| token.to_owned())
}

pub fn is_offline() -> bool {
    is_on("HF_HUB_OFFLINE")
}

/// How long the hub may be silent.
pub fn timeout() -> Duration {
    let seconds = variable("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|value| value.to_str()?.parse().ok());
    Duration::from_secs(seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS).into())
}

fn stored_token() -> Option<String> {
    let files = [variable("HF_TOKEN_PATH").map(PathBuf::from), home().map(|home| home.join("token"))];
    files.into_iter().flatten().find_map(|file| std::fs::read_to_string(file).ok())
}

fn home() -> Option<PathBuf> {
    if let Some(home) = variable("HF_HOME") {
        return Some(home.into());
    }
    let caches = match variable("XDG_CACHE_HOME") {
        Some(caches) => caches.into(),
        None => std::env::home_dir()?.join(".cache"),
    };
    Some(caches.join("huggingface"))
}

fn is_on(name: &str) -> bool {
    let Some(value) = variable(name) else { return false };
    ["1", "true", "yes", "on"].iter().any(|word| value.eq_ignore_ascii_case(word))
}
