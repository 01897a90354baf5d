//! `owner/model:Q4_K_M`: one GGUF model is chosen, and nothing else is downloaded.

use super::mock::{Dialect, FIRST, Files, Hub, SECOND, WEIGHTS, model};
use crate::common::{Plumbline, Ran};

const PARTS: [&str; 2] = ["Q8_0/m-Q8_0-00001-of-00002.gguf", "Q8_0/m-Q8_0-00002-of-00002.gguf"];

/// Each file holds its own name, which is no GGUF header.
fn repository(names: &[&str]) -> Files {
    names.iter().map(|&name| (name.into(), name.into())).collect()
}

fn several_models() -> Files {
    repository(&["config.json", "m-Q4_K_M.gguf", "m-Q4_K_S.gguf", "mmproj-Q8_0.gguf", PARTS[0], PARTS[1]])
}

impl Plumbline {
    /// The reader's refusal shows which file it was given.
    #[track_caller]
    fn reads(self, commit: &str, file: &str) -> Ran {
        self.exits(2).says(&format!("snapshots/{commit}/{file}: is not a GGUF file"))
    }
}

#[test]
fn a_tag_downloads_its_own_files_once_and_then_works_without_the_hub() {
    for dialect in [Dialect::Blobs, Dialect::Tree, Dialect::Headers, Dialect::NoHashes] {
        let hub = Hub::serving(several_models(), dialect);
        hub.run("team/model:q4_k_m").reads(FIRST, "m-Q4_K_M.gguf").says("team/model: using m-Q4_K_M.gguf");
        hub.run("team/model:m-Q4_K_M.gguf").reads(FIRST, "m-Q4_K_M.gguf");
        hub.run("team/model:Q8_0").reads(FIRST, PARTS[0]);
        assert_eq!(hub.downloads(), ["m-Q4_K_M.gguf", PARTS[0], PARTS[1]]);
        let second_part = hub.cached(&format!("snapshots/{FIRST}/{}", PARTS[1]));
        assert_eq!(std::fs::read_to_string(&second_part).unwrap(), PARTS[1]);

        let offline = |id| hub.run(id).env("HF_HUB_OFFLINE", "1");
        offline("team/model:Q8_0").reads(FIRST, PARTS[0]);
        offline("team/model:Q4_K_S").exits(2).says("unset HF_HUB_OFFLINE").says("one of Q8_0, Q4_K_M");
        std::fs::write(&second_part, "Not now").unwrap();
        offline("team/model:Q8_0").exits(3).says("is damaged");
        std::fs::remove_file(second_part).unwrap();
        offline("team/model:Q8_0").exits(3).says("lacks a part of");
    }
}

#[test]
fn the_cache_stands_in_only_for_the_same_model() {
    let hub = Hub::serving(several_models(), Dialect::Blobs);
    hub.state().is_gated = true;
    hub.run("team/model:Q4_K_M").exits(2).says("gated");
    hub.run("team/model:Q4_K_M").env("HF_TOKEN", "secret").reads(FIRST, "m-Q4_K_M.gguf");
    hub.state().commits.insert(SECOND, repository(&["new-Q4_K_M.gguf"]));
    hub.state().main = SECOND;
    hub.run("team/model:Q4_K_M").reads(FIRST, "m-Q4_K_M.gguf").says("refuses access; using the cached copy");

    hub.state().is_gated = false;
    hub.state().outage = Some("/");
    hub.run("team/model:Q4_K_M").reads(FIRST, "m-Q4_K_M.gguf").says("using the cached copy");
    hub.run("team/model:Q4_K_S").exits(3).says("503");
    hub.state().outage = Some("/resolve/");
    hub.run("team/model:Q4_K_M").exits(3).says("503");

    hub.state().outage = None;
    hub.run("team/model:Q4_K_M").reads(SECOND, "new-Q4_K_M.gguf");
    hub.run(&format!("team/model:Q4_K_M@{FIRST}")).reads(FIRST, "m-Q4_K_M.gguf");
}

#[test]
fn without_a_tag_safetensors_come_first_and_then_an_only_model() {
    let mut files = repository(&["m-F16.gguf", "mmproj-F16.gguf"]);
    let hub = Hub::serving(files.clone(), Dialect::Blobs);
    for offline in ["0", "1"] {
        hub.run("team/model").env("HF_HUB_OFFLINE", offline).reads(FIRST, "m-F16.gguf");
    }

    files.extend(model());
    let hub = Hub::serving(files, Dialect::Blobs);
    hub.run("team/model:F16").reads(FIRST, "m-F16.gguf");
    for offline in ["0", "1"] {
        hub.run("team/model").env("HF_HUB_OFFLINE", offline).opens();
    }
    hub.run("team/model:F16").reads(FIRST, "m-F16.gguf");
    assert_eq!(hub.downloads(), ["m-F16.gguf", WEIGHTS]);
}

#[test]
fn what_names_no_one_model_is_refused_before_any_download() {
    let hub = Hub::serving(several_models(), Dialect::Blobs);
    let choices = "name one as team/model:TAG, where TAG is one of Q8_0, Q4_K_M, Q4_K_S";
    hub.run("team/model").exits(2).says("team/model has 3 GGUF models on the hub").says(choices);
    hub.run("team/model:Q4_K").exits(2).says("has no GGUF model tagged Q4_K on the hub").says(choices);
    hub.state().commits.get_mut(FIRST).unwrap().remove(PARTS[1]);
    hub.run("team/model:Q8_0").exits(2).says(&format!("the hub lacks {}", PARTS[1]));
    hub.state().commits.insert(FIRST, model());
    hub.run("team/model:Q8_0").exits(2).says("has no GGUF model on the hub");
    assert!(hub.downloads().is_empty());

    hub.state().requests.clear();
    hub.run("out/model.gguf").exits(2).says("out/model.gguf: no such file");
    assert!(hub.state().requests.is_empty());
}

#[test]
fn a_mirror_that_lists_no_files_serves_one_by_its_path() {
    let hub = Hub::serving(several_models(), Dialect::FilesOnly);
    hub.run("team/model:Q8_0").exits(2).says("name the file, as in team/model:FILE.gguf");
    hub.run(&format!("team/model:{}", PARTS[0])).reads(FIRST, PARTS[0]);
    assert_eq!(hub.downloads(), PARTS);
}
