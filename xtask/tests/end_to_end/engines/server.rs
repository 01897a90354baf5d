//! `--engine openai:`, against a mock on the loopback interface that replies as vLLM's documentation says.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};

use plumbline::report::Status::{Error, Fail, Pass, Skip};
use serde_json::{Value, json};
use tiny_http::{Header, Response};

use super::{assert_ends, assert_shows};
use crate::common::tools::{tiny, validate};
use crate::common::{plumbline, read_json};

const CASES: &str = "--max-new 8 --case short-1,serve";
const ONE_CASE: &str = "--max-new 8 --case short-1";

/// The oracle's log-probabilities after each prefix of the case, and of each request of the stream.
static KNOWN: LazyLock<BTreeMap<Vec<u32>, Vec<f32>>> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("oracle.json");
    validate(&tiny("llama-tiny", json!({})), &format!("{CASES} --oracle {}", file.display()));
    let stored = read_json(&file);
    let tensors = protocol::read_tensors(&file.with_added_extension("safetensors")).unwrap();

    let mut continuations = vec![("short-1".to_owned(), &stored["prompt_ids"], &stored["ref_token_ids"])];
    for (index, other) in stored["other_answers"].as_array().unwrap().iter().enumerate() {
        if other["question"].get("forced_ids").is_none() {
            continuations.push((format!("#{index}"), &other["question"]["prompt_ids"], &other["token_ids"]));
        }
    }
    let mut known = BTreeMap::new();
    for (name, prompt, picks) in continuations {
        let all =
            [prompt, picks].map(|ids| serde_json::from_value::<Vec<u32>>(ids.clone()).unwrap()).concat();
        for (length, row) in (1..all.len()).rev().zip(tensors[&format!("{name}/logits")].rows().rev()) {
            let total = row.iter().map(|&logit| f64::from(logit).exp()).sum::<f64>().ln() as f32;
            known.insert(all[..length].to_vec(), row.iter().map(|logit| logit - total).collect());
        }
    }
    known
});

/// An honest reply. Off those, it counts on from the last token.
fn completion(asked: &Value) -> Value {
    let mut ids: Vec<u32> = serde_json::from_value(asked["prompt"].clone()).unwrap();
    let (prompt, steps, mut tops) = (ids.len(), asked["max_tokens"].as_u64().unwrap(), Vec::new());
    for _ in 0..steps {
        let next = 100 + (ids.last().unwrap() + 1) % 200;
        let counting = || (0..311).map(|id| if id == next { -0.5 } else { -7.0 }).collect();
        let mut ranked: Vec<(u32, f32)> =
            (0..).zip(KNOWN.get(&ids).cloned().unwrap_or_else(counting)).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ids.push(ranked[0].0);
        let top = ranked.iter().take(asked["logprobs"].as_u64().unwrap_or(0) as usize);
        tops.push(BTreeMap::from_iter(top.map(|(id, logprob)| (format!("token_id:{id}"), *logprob))));
    }
    let tokens: Vec<_> = ids[prompt..].iter().map(|id| format!("token_id:{id}")).collect();
    let logprobs = asked.get("logprobs").map(|_| json!({"tokens": tokens, "top_logprobs": tops}));
    json!({
        "model": asked["model"],
        "choices": [{"text": "", "token_ids": ids[prompt..], "logprobs": logprobs, "finish_reason": "length"}],
        "usage": {"prompt_tokens": prompt, "completion_tokens": steps},
    })
}

/// A server that answers each request in a thread of its own.
struct Mock {
    server: Arc<tiny_http::Server>,
    requests: Arc<AtomicUsize>,
}

impl Mock {
    /// `answer` is given a request's body and its `Authorization`. The body of a redirect is where it leads.
    fn new(answer: impl Fn(&Value, &str) -> (u16, Value) + Send + Sync + 'static) -> Self {
        LazyLock::force(&KNOWN);
        let mock = Self {
            server: Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap()),
            requests: Arc::default(),
        };
        let (server, requests, answer) = (mock.server.clone(), mock.requests.clone(), Arc::new(answer));
        std::thread::spawn(move || {
            for mut request in server.incoming_requests() {
                requests.fetch_add(1, SeqCst);
                let answer = answer.clone();
                std::thread::spawn(move || {
                    if request.url() != "/v1/completions" {
                        let _ = request.respond(Response::empty(404));
                        return;
                    }
                    let key = request.headers().iter().find(|header| header.field.equiv("Authorization"));
                    let key = key.map(|header| header.value.to_string()).unwrap_or_default();
                    let (status, body) = answer(&serde_json::from_reader(request.as_reader()).unwrap(), &key);
                    let location = Header::from_bytes("Location", body.as_str().unwrap_or("/")).unwrap();
                    let _ = request.respond(
                        Response::from_string(body.to_string())
                            .with_status_code(status)
                            .with_header(location),
                    );
                });
            }
        });
        mock
    }

    /// One that changes each honest reply.
    fn editing(edit: impl Fn(&Value, &mut Value) + Send + Sync + 'static) -> Self {
        Self::new(move |asked, _| {
            let mut reply = completion(asked);
            edit(asked, &mut reply);
            (200, reply)
        })
    }

    fn url(&self) -> String {
        format!("http://{}", self.server.server_addr())
    }

    fn validate(&self, words: &str) -> plumbline::Report {
        validate(
            &tiny("llama-tiny", json!({})),
            &format!("--engine openai:{}/v1 {CASES} {words}", self.url()),
        )
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn shift(reply: &mut Value, by: f64) {
    for top in reply["choices"][0]["logprobs"]["top_logprobs"].as_array_mut().unwrap() {
        top.as_object_mut()
            .unwrap()
            .values_mut()
            .for_each(|value| *value = json!(value.as_f64().unwrap() + by));
    }
}

#[test]
fn an_honest_server_passes_and_wrong_log_probabilities_fail() {
    let report = Mock::editing(|_, _| {}).validate("--engine-model tiny");
    assert_ends(&report, 0, [Pass; 3]);
    assert_shows(&report, &["model tiny", "only the top 20 log-probabilities"]);
    assert_ends(&Mock::editing(|_, reply| shift(reply, -0.02)).validate(""), 1, [Pass, Fail, Fail]);
}

#[test]
fn a_server_that_leaves_the_oracles_tokens_is_fed_them_one_request_at_a_time() {
    const EOS: u32 = 7;
    let honest = Mock::editing(|_, _| {}).validate("").cases.remove(0);
    let prompt = honest.case.prompt_ids.clone();
    let passage = [&prompt[..], &honest.ref_token_ids].concat();
    let prefix = |step: usize| json!(passage[..prompt.len() + step]);

    let (first, silent) = (prefix(0), prefix(3));
    let log = Arc::new(Mutex::new(Vec::new()));
    let mocks_log = log.clone();
    let mock = Mock::editing(move |asked, reply| {
        mocks_log.lock().unwrap().push(asked.clone());
        if asked["prompt"] == first {
            // It ends the case at once, where the oracle goes on.
            let logprobs = json!({"top_logprobs": [{format!("token_id:{EOS}"): -0.1}]});
            reply["choices"][0] = json!({"token_ids": [EOS], "logprobs": logprobs, "finish_reason": "stop"});
            reply["usage"]["completion_tokens"] = json!(1);
        } else if asked["prompt"] == silent && asked.get("logit_bias").is_none() {
            // This is llama.cpp's reply when its pick is a part of a character.
            reply["choices"][0] = json!({"logprobs": {"content": []}, "finish_reason": "length"});
        }
    });
    let report =
        validate(&tiny("llama-tiny", json!({})), &format!("--engine openai:{} {ONE_CASE}", mock.url()));
    assert_ends(&report, 1, [Fail, Fail, Skip]);
    let passes: Vec<bool> = report.cases[0].rows.iter().map(|row| row.passes()).collect();
    assert_eq!(passes, [false, true, true, true, true, true, true, true]);

    let log = log.lock().unwrap();
    let steps = [0, 1, 2, 3, 3, 4, 5, 6, 7];
    let (free, forced) = log.split_at(log.len() - steps.len());
    assert!(free.iter().all(|asked| asked["cache_prompt"] == false));
    for (asked, step) in forced.iter().zip(steps) {
        let sent = json!([asked["prompt"], asked["max_tokens"], asked["cache_prompt"]]);
        assert_eq!(sent, json!([prefix(step), 1, step > 0]));
    }
}

#[test]
fn a_server_that_errs_only_under_concurrent_requests_fails_serve() {
    let busy = AtomicUsize::new(0);
    let mock = Mock::editing(move |_, reply| {
        let others = busy.fetch_add(1, SeqCst);
        std::thread::sleep(std::time::Duration::from_millis(100));
        shift(reply, if others + busy.fetch_sub(1, SeqCst) > 1 { -0.05 } else { 0.0 });
    });
    assert_ends(&mock.validate(""), 1, [Pass, Pass, Fail]);
    let alone =
        validate(&tiny("llama-tiny", json!({})), &format!("--engine openai:{} --case serve", mock.url()));
    assert_ends(&alone, 1, [Skip, Skip, Fail]);
}

#[test]
fn it_takes_as_many_log_probabilities_as_the_server_offers() {
    let offering = |most: u64| {
        let refusal = (400, json!({"error": {"message": "too many logprobs"}}));
        Mock::new(move |asked, _| {
            if asked["logprobs"].as_u64() > Some(most) { refusal.clone() } else { (200, completion(asked)) }
        })
    };
    assert_shows(&offering(5).validate(""), &["only the top 5 log-probabilities"]);
    let report = offering(0).validate("");
    assert_ends(&report, 0, [Pass, Skip, Pass]);
    assert_shows(&report, &["verdict: PASS (tokens only; "]);
}

#[test]
fn retries_and_waits_are_bounded_and_a_short_reply_is_an_error() {
    let count = AtomicUsize::new(0);
    let flaky =
        Mock::new(
            move |asked, _| {
                if count.fetch_add(1, SeqCst) < 2 { (503, json!({})) } else { (200, completion(asked)) }
            },
        );
    assert_ends(&flaky.validate(""), 0, [Pass; 3]);

    let broken = Mock::new(|_, _| (500, json!({"error": "out of memory"})));
    let report = broken.validate("");
    assert_eq!((report.exit_status(), broken.requests.load(SeqCst)), (3, 5));
    assert_shows(&report, &["out of memory"]);

    let slow = Mock::editing(|_, _| std::thread::sleep(std::time::Duration::from_secs(20)));
    assert_shows(&slow.validate("--time-limit 1"), &["had not answered in time"]);

    let short = Mock::new(|asked, _| (200, completion(&json!({"prompt": asked["prompt"], "max_tokens": 1}))));
    let stopping = Mock::new(|asked, _| {
        let mut reply = completion(&json!({"prompt": asked["prompt"], "max_tokens": 1}));
        reply["choices"][0]["finish_reason"] = "stop".into();
        (200, reply)
    });
    assert_ends(&stopping.validate(""), 3, [Error; 3]);
    let report = short.validate("");
    assert_ends(&report, 3, [Error; 3]);
    assert_shows(&report, &["it has 1 tokens, and 8 were asked for"]);
}

#[test]
fn the_key_reaches_only_the_url_given_and_no_report() {
    const KEY: &str = "sk-very-secret";
    let (elsewhere, folder) = (Mock::editing(|_, _| {}), tempfile::tempdir().unwrap());
    let (file, away) = (folder.path().join("report.json"), elsewhere.url() + "/v1/completions");
    let run = |mock: &Mock, status| {
        let command =
            plumbline(&format!("validate --engine openai:{} {CASES} --json", mock.url())).arg(&file);
        let command = ["http_proxy", "HTTP_PROXY", "ALL_PROXY"]
            .into_iter()
            .fold(command, |run, name| run.env(name, elsewhere.url()));
        let ran = command
            .arg(tiny("llama-tiny", json!({})))
            .env("no_proxy", "")
            .env("NO_PROXY", "")
            .env("PLUMBLINE_API_KEY", KEY)
            .exits(status);
        assert!(!format!("{ran:?}{}", read_json(&file)).contains(KEY), "{ran:?}");
        ran
    };
    let guarded = Mock::new(|asked, key| match key.strip_prefix("Bearer ") {
        Some(KEY) => (
            200,
            completion(&json!({"model": KEY, "prompt": asked["prompt"], "max_tokens": asked["max_tokens"]})),
        ),
        _ => (401, json!({})),
    });
    run(&guarded, 0);
    run(&Mock::new(|_, key| (401, json!({"error": format!("bad key {key}")}))), 3)
        .says("bad key Bearer [the API key]");
    run(&Mock::new(move |_, _| (307, json!(away))), 3).says("a redirect is not followed");
    assert_eq!(elsewhere.requests.load(SeqCst), 0);
}
