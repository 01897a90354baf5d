//! When what is in the cache may be used, and when it must not be.

use super::mock::{Dialect, FIRST, Fault, Hub, SECOND, WEIGHTS, model};

fn with_the_model_cached(dialect: Dialect) -> Hub {
    let hub = Hub::serving(model(), dialect);
    hub.run("team/model").opens();
    hub
}

#[test]
fn a_new_revision_with_the_same_config_gets_its_own_weights() {
    for dialect in [Dialect::Blobs, Dialect::FilesOnly, Dialect::NoHashes] {
        let hub = with_the_model_cached(dialect);
        hub.publish_other_weights();
        let report = hub.home.path().join("report.json");
        for (id, commit) in
            [("team/model", SECOND), (&format!("team/model@{FIRST}"), FIRST), ("team/model@refs/pr/1", FIRST)]
        {
            for offline in ["0", "1"] {
                hub.run(id).arg("--json").arg(&report).env("HF_HUB_OFFLINE", offline).opens();
                let opened = crate::common::read_json(&report)["checkpoint"]["path"].take();
                assert!(opened.as_str().unwrap().ends_with(commit), "{id} opened {opened}");
            }
            hub.assert_cached(commit);
        }
        hub.run("team/model@absent").exits(2).says("no such revision");
    }
}

#[test]
fn an_older_revision_never_stands_in_for_one_that_the_hub_has_named() {
    let hub = with_the_model_cached(Dialect::Headers);
    hub.state().outage = Some("/");
    hub.run("team/model").opens().says(&format!("using the cached copy, of commit {FIRST}"));

    hub.publish_other_weights();
    for outage in ["/resolve/", "/store/"] {
        hub.state().outage = Some(outage);
        hub.run("team/model").exits(3).says("503");
    }
    hub.run("team/model").env("HF_HUB_OFFLINE", "1").exits(3).says("not its weights");
}

#[test]
fn a_poisoned_file_is_not_used_and_is_mended() {
    let mut flipped = model()[WEIGHTS].clone();
    *flipped.last_mut().unwrap() ^= 1;
    let edited = [&model()["config.json"][..], b"\n"].concat();
    for dialect in [Dialect::Blobs, Dialect::NoHashes] {
        let hub = with_the_model_cached(dialect);
        for (name, poison) in [(WEIGHTS, &b"Not now"[..]), (WEIGHTS, &flipped), ("config.json", &edited)] {
            let blob = hub.cached(&format!("snapshots/{FIRST}/{name}")).canonicalize().unwrap();
            std::fs::write(&blob, poison).unwrap();
            hub.run("team/model").env("HF_HUB_OFFLINE", "1").exits(3).says("is damaged").says("to mend it");
            hub.run("team/model").opens().says(&format!("the cached {name} has"));
            hub.assert_cached(FIRST);
            assert_eq!(std::fs::read(blob.with_extension("damaged")).unwrap(), poison);
        }
    }
}

#[test]
fn a_poisoned_file_that_cannot_be_mended_is_taken_out_of_the_snapshot() {
    let hub = with_the_model_cached(Dialect::Blobs);
    let file = hub.cached(&format!("snapshots/{FIRST}/{WEIGHTS}"));
    std::fs::write(&file, "Not now").unwrap();
    hub.state().faults = [Fault::Status(503); 3].into();
    hub.run("team/model").exits(3).says("503");
    assert!(!file.exists());
}

#[test]
fn a_link_to_another_revisions_weights_is_mended_and_they_are_kept() {
    let hub = with_the_model_cached(Dialect::Blobs);
    hub.publish_other_weights();
    let older = std::fs::read_link(hub.cached(&format!("snapshots/{FIRST}/{WEIGHTS}"))).unwrap();
    std::fs::create_dir(hub.cached(&format!("snapshots/{SECOND}"))).unwrap();
    std::os::unix::fs::symlink(older, hub.cached(&format!("snapshots/{SECOND}/{WEIGHTS}"))).unwrap();
    hub.run("team/model").opens();
    hub.assert_cached(FIRST);
    hub.assert_cached(SECOND);
}

#[test]
fn a_gated_model_that_is_cached_needs_no_token() {
    for dialect in [Dialect::Blobs, Dialect::Headers, Dialect::FilesOnly] {
        let hub = Hub::serving(model(), dialect);
        hub.state().is_gated = true;
        hub.run("team/model").exits(2).says("gated").says("HF_TOKEN");
        hub.run("team/model").env("HF_TOKEN", "secret").opens();
        hub.run("team/model").opens().says("refuses access; using the cached copy");

        std::fs::write(hub.cached(&format!("snapshots/{FIRST}/{WEIGHTS}")), "Not now").unwrap();
        let refused = hub.run("team/model").0.output().unwrap();
        let complaint = String::from_utf8_lossy(&refused.stderr);
        assert!(complaint.contains("is damaged") || complaint.contains("HF_TOKEN"), "{complaint}");
    }
}

#[test]
fn a_stored_token_goes_to_the_hub_and_follows_no_redirect() {
    let hub = Hub::serving(model(), Dialect::Blobs);
    hub.state().is_gated = true;
    std::fs::write(hub.home.path().join("token"), "secret\n").unwrap();
    hub.run("team/model").env("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1").exits(2).says("gated");
    hub.state().requests.clear();

    let elsewhere = tempfile::tempdir().unwrap();
    hub.run("team/model").env("HF_HUB_CACHE", elsewhere.path()).opens();
    assert!(elsewhere.path().join("models--team--model/refs/main").exists());
    assert_eq!(hub.offsets(), [0]);
    for request in &hub.state().requests {
        assert_eq!(request.token.is_some(), request.path.contains("team/model"), "{request:?}");
    }
}
