//! Hub ids, against a mock hub on the loopback interface.

mod cached;
mod downloads;
mod gguf;
mod mock;
#[cfg(target_os = "linux")]
mod tools;

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde_json::json;
use tiny_http::{Header, Response, Server};

use crate::common::{Plumbline, config, plumbline, zeros};

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

/// Serves the files of `folder` as `team/open`, and as `team/gated` to the holder of a token. The
/// weights of `team/huge` fit on no disk, and those of `team/broken` never arrive.
fn serve(server: &Server, folder: PathBuf, downloads: &Mutex<Vec<String>>) {
    for request in server.incoming_requests() {
        let url = request.url().to_owned();
        let name = url.rsplit('/').next().unwrap();
        let authorized = request.headers().iter().any(|header| header.value == "Bearer secret");
        let (status, body) = if url.contains("team/gated") && !authorized {
            (401, Vec::new())
        } else if !["open", "gated", "huge", "broken"]
            .iter()
            .any(|name| url.contains(&format!("team/{name}")))
        {
            (404, Vec::new())
        } else if url.contains("/tree/") {
            let size: u64 = if url.contains("team/huge") { 900_000_000_000_000 } else { 1 };
            (
                200,
                json!([{"type": "file", "oid": "0", "path": "model.safetensors", "size": size}])
                    .to_string()
                    .into(),
            )
        } else if url.contains("team/broken")
            && name == "model.safetensors"
            && request.method().as_str() == "GET"
        {
            // The headers promise more than comes.
            let mut socket = request.into_writer();
            let _ =
                socket.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\nsome").and(socket.flush());
            continue;
        } else if url.starts_with("/api/") {
            let files = ["config.json", "model.safetensors", "pytorch_model.bin"]
                .map(|file| json!({"rfilename": file}));
            (200, json!({"id": "team/open", "sha": COMMIT, "siblings": files}).to_string().into())
        } else {
            downloads.lock().unwrap().extend((request.method().as_str() == "GET").then(|| name.to_owned()));
            (200, std::fs::read(folder.join(name)).unwrap())
        };
        let header = |name: &str, value: &str| Header::from_bytes(name, value).unwrap();
        let response = Response::from_data(body).with_status_code(status).with_chunked_threshold(usize::MAX);
        let _ = request.respond(
            response
                .with_header(header("ETag", &format!("\"{name}\"")))
                .with_header(header("X-Repo-Commit", COMMIT)),
        );
    }
}

#[test]
fn downloads_once_then_works_offline_and_names_each_refusal() {
    let (model, home) = (zeros(&config("llama-tiny", json!({}))), tempfile::tempdir().unwrap());
    let (server, downloads) =
        (Arc::new(Server::http("127.0.0.1:0").unwrap()), Arc::new(Mutex::new(Vec::new())));
    let endpoint = format!("http://{}", server.server_addr());
    let hub = {
        let (server, folder, downloads) = (server.clone(), model.path().to_owned(), downloads.clone());
        std::thread::spawn(move || serve(&server, folder, &downloads))
    };
    // The case is checked only once the whole checkpoint has been opened, so its refusal shows that.
    let opened = "there is no case";
    let run = |id: &str| -> Plumbline {
        let mut run = plumbline("validate --case none")
            .arg(id)
            .env("HF_ENDPOINT", &endpoint)
            .env("HF_HOME", home.path());
        run.0
            .env_remove("HF_HUB_CACHE")
            .env_remove("HF_TOKEN")
            .env_remove("HF_HUB_OFFLINE")
            .env("NO_PROXY", "127.0.0.1");
        run
    };

    run("team/open").env("HF_HUB_OFFLINE", "1").exits(2).says("HF_HUB_OFFLINE is set");
    run("team/open").exits(2).says(opened);
    run("team/open").exits(2).says(opened);
    assert_eq!(*downloads.lock().unwrap(), ["config.json", "model.safetensors"]);
    assert!(
        home.path().join(format!("hub/models--team--open/snapshots/{COMMIT}/model.safetensors")).exists()
    );
    run("team/huge").exits(3).says("the files of team/huge need 900.00 TB of disk, and ").says(" free");
    run("team/broken").env("HF_HUB_DOWNLOAD_TIMEOUT", "1").exits(3).says("cut short");
    run("team/broken").env("HF_HUB_OFFLINE", "1").exits(3).says("has its config but not its weights");
    run("team/absent").exits(2).says("no such model on the hub");
    run("team/gated").exits(2).says("gated").says("HF_TOKEN");
    run("team/gated").env("HF_TOKEN", "secret").exits(2).says(opened);

    server.unblock();
    hub.join().unwrap();
    drop(server);
    run("team/open").env("HF_HUB_OFFLINE", "1").exits(2).says(opened);
    run("team/open").exits(2).says("using the cached copy").says(opened);
    run("team/other").exits(3).says("the hub cannot be reached");
}
