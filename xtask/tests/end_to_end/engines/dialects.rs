//! What Plumbline records of each kind of server, against mocks that serve a toy model.

mod bench;
mod mocks;
mod text;
mod toy;

use driver::Candidate;
use protocol::{Logits, Request, Stream};
use serde_json::{Value, json};

use self::bench::{Bench, forced, free, job};
use self::mocks::{CONTEXT, Serve};
use self::toy::{EOS, PART, encode};

const TAKING_IDS: [Serve; 3] = [mocks::llama_cpp, mocks::vllm, mocks::sglang];
const TAKING_TEXT: [Serve; 5] =
    [mocks::mlx, mocks::ollama, mocks::text_with_scores, mocks::transformers, mocks::bare_text];

#[test]
fn each_server_is_recognized_and_says_what_it_can_do() {
    let expected = [
        (Some("llama.cpp"), Logits::Top, Some(CONTEXT - 2)),
        (Some("vLLM 1.2"), Logits::Top, Some(CONTEXT - 1)),
        (Some("SGLang"), Logits::Top, Some(CONTEXT - 7)),
        (Some("mlx_lm.server"), Logits::Top, None),
        (Some("Ollama 1.2"), Logits::Top, Some(CONTEXT - 2)),
        (None, Logits::Top, None),
        (Some("transformers serve"), Logits::None, None),
        (None, Logits::None, None),
    ];
    for (index, serve) in TAKING_IDS.into_iter().chain(TAKING_TEXT).enumerate() {
        let Bench { engine, .. } = &Bench::new(serve);
        let settings = &engine.declared().settings;
        let more = engine.more_abilities();
        let name = settings.get("server").map(String::as_str);
        assert_eq!((name, engine.abilities().logits, more.context), expected[index]);
        assert_eq!(more.takes_only_text, index >= TAKING_IDS.len());
        assert_eq!(settings.contains_key("prefix cache"), more.takes_only_text);
        assert_eq!(settings.contains_key("decoding"), index + 1 == expected.len());
    }
}

#[test]
fn each_gives_the_models_tokens_and_the_top_of_its_scores() {
    for serve in TAKING_IDS.into_iter().chain(TAKING_TEXT) {
        let bench = Bench::new(serve);
        let has_scores = bench.engine.abilities().logits == Logits::Top;
        let sequences = bench.run(&job([free("zb", 5), forced("g", "zenk")])).unwrap();
        for (sequence, (fed, picks)) in sequences.iter().zip([("zbcdef", "cdefg"), ("gzen", "hafo")]) {
            assert_eq!(sequence.token_ids, encode(picks));
            assert_eq!(sequence.top_logprobs.len(), if has_scores { picks.len() } else { 0 });
            for (step, top) in sequence.top_logprobs.iter().enumerate() {
                // A list may end at a token that has no text, but never skips it.
                let ranked = toy::ranked(&encode(&fed[..sequence.id.len() + step]));
                assert!(top.len() >= 2 && ranked.starts_with(top), "{top:?} is not the top of {ranked:?}");
            }
        }
        assert_eq!(sequences.len(), 2);
    }
}

#[test]
fn vllm_and_sglang_score_forced_tokens_in_one_request_but_not_those_of_a_check() {
    for serve in [mocks::vllm, mocks::sglang] {
        let bench = Bench::new(serve);
        assert_eq!(bench.picks(forced("go", "zenk")), Some(encode("pafo")));
        assert_eq!(bench.sent().len(), 1);
        let mut check = job([forced("go", "zenk")]);
        check.is_optional = true;
        assert_eq!(bench.run(&check).unwrap()[0].token_ids, encode("pafo"));
        assert_eq!(bench.sent().len(), 4);
    }
}

#[test]
fn a_token_is_never_guessed_from_text() {
    // The model picks `a` and then `b`, which the tokenizer would read as the one token `ab`.
    let apart = ["a", "b", "c"].map(encode).concat();
    for serve in &TAKING_TEXT[..4] {
        assert_eq!(Bench::new(*serve).picks(free("z", 3)).unwrap(), apart);
    }
    assert_eq!(Bench::new(mocks::bare_text).picks(free("z", 3)).unwrap(), apart[..2]);

    let mlx = Bench::new(mocks::mlx);
    assert_eq!(mlx.picks(free("v", 3)).unwrap(), [encode("wx"), vec![PART]].concat());
    assert_eq!(mlx.picks(free("l", 3)).unwrap(), encode("m</s>a"));
    for serve in &TAKING_TEXT[1..] {
        let bench = Bench::new(*serve);
        assert_eq!(bench.picks(free("v", 6)).unwrap(), encode("wx"));
        assert_eq!(bench.picks(free("k", 6)).unwrap(), encode("lm"));
        assert_eq!(bench.picks(free("x", 2)), None);
    }
}

#[test]
fn a_pick_that_is_not_the_likeliest_is_recorded_as_it_is() {
    let bench = Bench::new(|path, asked| {
        let mut asked = asked.clone();
        asked["logit_bias"] = json!({encode("q")[0].to_string(): 100});
        mocks::mlx(path, &asked)
    });
    assert_eq!(bench.picks(free("c", 2)), Some(encode("qq")));
}

#[test]
fn mlx_is_never_sent_all_of_a_sequence_that_it_has_cached() {
    let bench = Bench::new(mocks::mlx);
    assert_eq!(bench.picks(forced("c", "dgg")), Some(encode("deh")));
    assert_eq!(bench.sent_values("prompt"), ["c", "cd Q", "cd", "cdg"]);
}

#[test]
fn a_prompt_that_cannot_be_spelt_is_left_out_even_of_a_stream() {
    let unspelt = Request { prompt_ids: ["a", "b"].map(encode).concat(), ..free("apart", 2) };
    let mut job = job([]);
    let ending = Request { stop_ids: vec![EOS], ..free("k", 6) };
    job.job.stream = Some(Stream { slots: 2, requests: vec![unspelt, ending] });
    let sequences = Bench::new(mocks::mlx).run(&job).unwrap();
    assert!(sequences.len() == 1 && sequences[0].token_ids == encode("lm</s>"));
}

#[test]
fn a_text_that_is_read_as_more_tokens_is_an_error_that_names_the_tokenizer() {
    let bench = Bench::new(|path, asked| {
        let mut asked = asked.clone();
        if let Some(text) = asked["prompt"].as_str() {
            asked["prompt"] = format!("<pad>{text}").into();
        }
        mocks::mlx(path, &asked)
    });
    // transformers itself can read this one as more tokens than `tokenizer.json` does.
    assert_eq!(bench.picks(free("c  1", 2)), None);
    let error = bench.run(&job([free("cd", 2)])).unwrap_err();
    assert!(
        error.message.contains("a prompt of 3 tokens, and was sent 2") && error.hint.contains("tokenizer")
    );
}

#[test]
fn the_prefix_cache_is_on_only_within_a_job_that_reuses_prefixes() {
    let apart = job([free("c", 2), free("cd", 2), forced("cde", "ff")]);
    let mut sharing = apart.clone();
    sharing.reuse_prefixes = true;

    let llama_cpp = Bench::new(mocks::llama_cpp);
    llama_cpp.run(&apart).unwrap();
    assert_eq!(llama_cpp.sent_values("cache_prompt"), [false, false, false, true]);
    llama_cpp.run(&sharing).unwrap();
    assert_eq!(llama_cpp.sent_values("cache_prompt"), [false, true, true, true]);

    for serve in [mocks::vllm, mocks::sglang] {
        let bench = Bench::new(serve);
        for job in [&apart, &sharing, &sharing] {
            bench.run(job).unwrap();
        }
        let salts = bench.sent_values("cache_salt");
        let first_uses: Vec<_> =
            salts.iter().map(|salt| salts.iter().position(|own| own == salt).unwrap()).collect();
        assert_eq!(first_uses, [0, 1, 2, 3, 3, 3, 3, 7, 7, 7, 7]);
    }
}

#[test]
fn only_an_optional_request_that_is_too_long_is_left_out() {
    let required = job([free(&"c".repeat(CONTEXT + 1), 2), free("c", 2)]);
    let mut optional = required.clone();
    optional.is_optional = true;
    let when_long = |reply: mocks::Reply| {
        Bench::new(move |path, asked| match mocks::llama_cpp(path, asked) {
            (400, _) => reply.clone(),
            usual => usual,
        })
    };

    let choice = json!({"token_ids": [1], "finish_reason": "length"});
    for bench in [Bench::new(mocks::llama_cpp), when_long((200, json!({"choices": [choice]})))] {
        let ids: Vec<_> = bench.run(&optional).unwrap().into_iter().map(|sequence| sequence.id).collect();
        assert_eq!(ids, ["c"]);
        assert!(bench.run(&required).unwrap_err().hint.contains("give it a larger context"));
    }
    for reply in [(400, json!({"error": "shapes differ"})), (200, Value::from("junk"))] {
        assert!(when_long(reply).run(&optional).is_err());
    }
}
