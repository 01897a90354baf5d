//! The toy model, served as each kind of server would serve it. These follow the servers' sources.

use serde_json::{Map, Value, json};

use super::toy::{self, EOS, Run};

/// The most tokens that a mock takes in a prompt.
pub const CONTEXT: usize = 64;
/// What each makes of any chat.
pub const CHAT_PROMPT: &str = "user,hello";

/// A status, and a body. A string is sent as it is.
pub type Reply = (u16, Value);
/// A server, which is given a request's path and body.
pub type Serve = fn(&str, &Value) -> Reply;

pub fn llama_cpp(path: &str, asked: &Value) -> Reply {
    match path {
        "/props" => ok(json!({"default_generation_settings": {"n_ctx": CONTEXT}})),
        "/tokenize" => ok(json!({"tokens": toy::encode(asked["content"].as_str().unwrap())})),
        "/apply-template" => ok(json!({"prompt": CHAT_PROMPT})),
        "/v1/completions" => completion(asked, &asked["logprobs"], |run| {
            let entry = |(id, top): (&u32, &Vec<_>)| json!({"id": id, "top_logprobs": entries(top)});
            json!({"logprobs": {"content": Vec::from_iter(run.picks.iter().zip(&run.tops).map(entry))}})
        }),
        _ => chat(path, asked),
    }
}

pub fn vllm(path: &str, asked: &Value) -> Reply {
    match path {
        "/v1/models" => ok(json!({"data": [{"id": "toy", "owned_by": "vllm", "max_model_len": CONTEXT}]})),
        "/version" => ok(json!({"version": "1.2"})),
        "/v1/completions" => completion(asked, &asked["logprobs"], |run| {
            let tops: Vec<_> = run.tops.iter().map(|top| keyed(top, |id| format!("token_id:{id}"))).collect();
            let scored =
                asked["prompt_logprobs"].as_u64().map(|top| prompt_logprobs(&run.prompt, top as usize));
            json!({
                "token_ids": run.picks, "prompt_token_ids": run.prompt,
                "logprobs": {"top_logprobs": tops}, "prompt_logprobs": scored,
            })
        }),
        _ => chat(path, asked),
    }
}

pub fn sglang(path: &str, asked: &Value) -> Reply {
    match path {
        "/v1/models" => ok(json!({"data": [{"id": "toy", "owned_by": "sglang", "max_model_len": CONTEXT}]})),
        "/tokenize" => ok(json!({"tokens": toy::encode(asked["prompt"].as_str().unwrap())})),
        "/v1/completions" => completion(asked, &asked["logprobs"], |run| json!({"token_ids": run.picks})),
        "/generate" => sglang_generate(asked),
        _ => chat(path, asked),
    }
}

pub fn mlx(path: &str, asked: &Value) -> Reply {
    match path {
        "/v1/completions" if asked["logprobs"].is_number() => {
            (400, json!({"error": "logprobs must be of type bool"}))
        }
        "/v1/completions" => completion(asked, &asked["top_logprobs"], |run| {
            let mut content = Vec::new();
            for (pick, top) in run.picks.iter().zip(&run.tops) {
                // Its lists are in no order, and it names the first of each in place of its pick.
                let top: Vec<_> = top.iter().rev().copied().collect();
                let named = top.first().map_or(*pick, |&(id, _)| id);
                content.push(json!({"id": named, "top_logprobs": entries(&top)}));
            }
            json!({"logprobs": {"content": content}})
        }),
        _ => chat(path, asked),
    }
}

pub fn transformers(path: &str, asked: &Value) -> Reply {
    if path != "/v1/completions" {
        return chat(path, asked);
    }
    if asked.get("cache_prompt").is_some() {
        return (422, json!({"detail": "Unexpected fields in the request: {'cache_prompt'}"}));
    }
    let config: Value = serde_json::from_str(asked["generation_config"].as_str().unwrap_or("{}")).unwrap();
    let bias = config["sequence_bias"][0][0][0].as_u64().map(|id| json!({id.to_string(): 100}));
    let run = Run::new(&asked["prompt"], &asked["max_tokens"], &Value::Null, &json!(bias));
    let shown =
        run.picks.iter().map(|&id| toy::text_of(id)).filter(|text| text.is_ascii() && !text.is_empty());
    let mut events: Vec<_> = shown.map(|text| json!({"choices": [{"text": text}]})).collect();
    events.push(json!({"choices": [{"text": "", "finish_reason": run.finish()}]}));
    events.push(json!({"choices": [], "usage": run.usage()}));
    ok(events.iter().map(|event| format!("data: {event}\n\n")).collect::<String>().into())
}

pub fn ollama(path: &str, asked: &Value) -> Reply {
    match path {
        "/api/version" => ok(json!({"version": "1.2"})),
        "/v1/models" => ok(json!({"data": [{"id": "toy:latest"}]})),
        "/api/ps" => ok(json!({"models": [{"name": "toy:latest", "context_length": CONTEXT}]})),
        "/api/chat" if asked["_debug_render_only"] == true => {
            ok(json!({"_debug_info": {"rendered_template": CHAT_PROMPT}}))
        }
        "/api/chat" => ok(json!({"prompt_eval_count": toy::encode(CHAT_PROMPT).len()})),
        "/api/generate" if asked["model"] == "toy:latest" && asked["raw"] == true => {
            let run = Run::new(
                &asked["prompt"],
                &asked["options"]["num_predict"],
                &asked["top_logprobs"],
                &Value::Null,
            );
            let mut logprobs = Vec::new();
            for (&id, top) in run.picks.iter().zip(&run.tops).filter(|&(&id, _)| id != EOS) {
                let top =
                    top.iter().map(|&(id, logprob)| json!({"token": toy::text_of(id), "logprob": logprob}));
                logprobs.push(json!({"token": toy::text_of(id), "top_logprobs": Vec::from_iter(top)}));
            }
            ok(json!({
                "response": run.text(), "done_reason": run.finish(), "logprobs": logprobs,
                "prompt_eval_count": run.prompt.len(), "eval_count": run.picks.len(),
            }))
        }
        _ => (400, json!({"error": "cannot unmarshal array into a string"})),
    }
}

/// One that has only OpenAI's own keys, and lists tokens by their text.
pub fn text_with_scores(path: &str, asked: &Value) -> Reply {
    if path != "/v1/completions" || !asked["prompt"].is_string() {
        return chat(path, asked);
    }
    completion(asked, &asked["logprobs"], |run| {
        let tokens: Vec<_> = run.picks.iter().copied().map(toy::text_of).collect();
        let tops: Vec<_> = run.tops.iter().map(|top| keyed(top, toy::text_of)).collect();
        json!({"logprobs": {"tokens": tokens, "top_logprobs": tops}})
    })
}

/// One that gives nothing but text, and ignores `logit_bias`.
pub fn bare_text(path: &str, asked: &Value) -> Reply {
    if path != "/v1/completions" || !asked["prompt"].is_string() {
        return chat(path, asked);
    }
    completion(&json!({"prompt": asked["prompt"], "max_tokens": asked["max_tokens"]}), &Value::Null, |_| {
        json!({})
    })
}

fn ok(body: Value) -> Reply {
    (200, body)
}

/// OpenAI's reply, with the keys that `choice` adds.
fn completion(asked: &Value, top: &Value, choice: impl Fn(&Run) -> Value) -> Reply {
    let run = Run::new(&asked["prompt"], &asked["max_tokens"], top, &asked["logit_bias"]);
    if run.prompt.len() > CONTEXT {
        return (400, json!({"error": "the request exceeds the available context size"}));
    }
    let mut choice = choice(&run);
    choice["text"] = run.text().into();
    choice["finish_reason"] = run.finish().into();
    ok(json!({"choices": [choice], "usage": run.usage()}))
}

/// OpenAI's chat route, without tools. Any other request is refused.
fn chat(path: &str, asked: &Value) -> Reply {
    let ids = toy::encode(CHAT_PROMPT);
    match path {
        "/v1/chat/completions" if asked.get("tools").is_none() => ok(json!({
            "choices": [{"message": {"content": "a"}}], "usage": {"prompt_tokens": ids.len()},
            "prompt_token_ids": (asked["return_token_ids"] == true).then_some(&ids),
        })),
        "/v1/chat/completions" | "/v1/completions" => (422, json!({"error": "not supported"})),
        _ => (404, json!("Not Found")),
    }
}

fn entries(top: &[(u32, f32)]) -> Vec<Value> {
    top.iter().map(|(id, logprob)| json!({"id": id, "logprob": logprob})).collect()
}

fn keyed(top: &[(u32, f32)], key: impl Fn(u32) -> String) -> Map<String, Value> {
    top.iter().map(|&(id, logprob)| (key(id), json!(logprob))).collect()
}

fn prompt_logprobs(prompt: &[u32], top: usize) -> Vec<Value> {
    let mut positions = vec![Value::Null];
    for length in 1..prompt.len() {
        let mut scores = json!({prompt[length].to_string(): {"logprob": -50.0}});
        for (id, logprob) in toy::ranked(&prompt[..length]).into_iter().take(top) {
            scores[id.to_string()] = json!({"logprob": logprob});
        }
        positions.push(scores);
    }
    positions
}

fn sglang_generate(asked: &Value) -> Reply {
    let (sampling, top) = (&asked["sampling_params"], &asked["top_logprobs_num"]);
    let prompt = asked.get("input_ids").unwrap_or(&asked["text"]);
    let run = Run::new(prompt, &sampling["max_new_tokens"], top, &sampling["logit_bias"]);
    let triples =
        |top: &[(u32, f32)]| Value::from_iter(top.iter().map(|(id, logprob)| json!([logprob, id, null])));

    let mut input_tops = vec![Value::Null];
    let start = asked["logprob_start_len"].as_u64().map_or(run.prompt.len(), |start| start as usize);
    for length in start + 1..run.prompt.len() {
        input_tops.push(triples(&toy::ranked(&run.prompt[..length])[..top.as_u64().unwrap() as usize]));
    }
    let mut meta = run.usage();
    meta["finish_reason"] = json!({"type": run.finish()});
    meta["input_top_logprobs"] = input_tops.into();
    meta["output_token_logprobs"] = run.picks.iter().map(|id| json!([0.0, id, null])).collect();
    meta["output_top_logprobs"] = run.tops.iter().map(|top| triples(top)).collect();
    ok(json!({"text": run.text(), "meta_info": meta}))
}
