//! Plans call for what the model's config can do.

use models::{Boundary, BoundaryKind};
use plumbline::Vocabulary;
use plumbline::plan::{Case, Plan, Prompt, Settings, Traits};
use serde_json::json;

fn traits(window: usize) -> Traits {
    let boundaries = vec![Boundary { kind: BoundaryKind::Window, length: window }];
    Traits { eos_ids: vec![3], boundaries, ..Traits::new(500, 8192) }
}

fn plan(traits: &Traits, settings: &Settings) -> plumbline::Result<Plan> {
    Plan::new(traits, &Vocabulary::default(), settings)
}

fn case<'p>(plan: &'p Plan, name: &str) -> &'p Case {
    plan.cases
        .iter()
        .find(|case| case.name == name)
        .unwrap_or_else(|| panic!("no {name} in {:?}", plan.cases))
}

#[test]
fn the_users_prompts_come_first_and_a_window_is_crossed_both_ways() {
    let settings =
        Settings { prompts: vec![Prompt::Ids(vec![4, 5])], max_new: Some(1), ..Settings::default() };
    let plan = plan(&traits(100), &settings).unwrap();
    assert_eq!(plan.cases[0].prompt_ids, [4, 5]);
    assert_eq!(
        (case(&plan, "single-token").prompt_ids.len(), case(&plan, "long").prompt_ids.len()),
        (1, 256)
    );
    assert!(
        case(&plan, "window-100-prefill").request().prompt_positions.iter().any(|&position| position > 100)
    );
    let decode = case(&plan, "window-100-decode").request();
    assert!(decode.prompt_ids.len() < 100 && decode.longest() > 101);
    let batched = &plan.stream.as_ref().unwrap().requests[0];
    assert!(batched.prompt_ids.len() < 100 && batched.longest() > 101);
    assert!(plan.not_exercised.is_empty());
}

#[test]
fn a_window_past_the_limit_is_shrunk_on_both_sides_and_listed() {
    let plan = plan(&Traits { nested: true, ..traits(4096) }, &Settings::default()).unwrap();
    let patch = json!({"text_config": {"sliding_window": 20}});
    assert_eq!(case(&plan, "shrunk-window-20-decode").config_patch, *patch.as_object().unwrap());
    assert!(plan.not_exercised[0].starts_with("the window at its real length of 4096"));
    let jobs = plan.free_jobs("model".as_ref());
    assert_eq!(
        jobs.iter().map(|job| (job.config_patch.len(), job.stream.is_some())).collect::<Vec<_>>(),
        [(0, true), (1, false)]
    );
    assert!(jobs.iter().all(|job| {
        job.all_requests().all(|request| request.forced_ids.is_none() && request.longest() <= job.context)
    }));
}

#[test]
fn a_window_that_two_checkpoints_disagree_on_is_crossed_for_real_or_refused() {
    let windowless = Traits { boundaries: Vec::new(), ..traits(1) };
    let crossed = plan(&windowless.against(&traits(512)), &Settings::default()).unwrap();
    assert!(case(&crossed, "window-512-prefill").config_patch.is_empty());
    let shorter = plan(&traits(4096).against(&traits(512)), &Settings::default()).unwrap();
    assert!(shorter.cases.iter().all(|case| case.config_patch.is_empty()));
    let error = plan(&traits(2048).against(&traits(4096)), &Settings::default()).unwrap_err();
    assert!(error.hint.ends_with("--max-context 2056"), "{error:?}");
}

#[test]
fn no_sequence_outgrows_a_small_model() {
    let plan = plan(&Traits { max_positions: 32, ..traits(8) }, &Settings::default()).unwrap();
    assert!(plan.free_jobs("model".as_ref()).iter().all(|job| job.context <= 32));
    assert!(plan.not_exercised[0].starts_with("a prompt of 256 tokens"));
}

#[test]
fn the_stream_mixes_prompts_and_budgets_and_follows_long_with_short() {
    let stream = plan(&traits(8), &Settings::default()).unwrap().stream.unwrap();
    let (first, later) = stream.requests.split_at(stream.slots);
    let length = |request: &protocol::Request| request.prompt_ids.len();
    assert!(later.iter().map(length).max().unwrap() < first.iter().map(length).min().unwrap());
    let distinct = |key: fn(&protocol::Request) -> usize| {
        stream.requests.iter().map(key).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!((distinct(length), distinct(|request| request.max_new)), (8, 8));
    assert!(stream.requests.iter().all(|request| request.stop_ids == [3] && request.max_new <= 24));
}

#[test]
fn a_prompt_that_the_model_cannot_take_is_refused() {
    for (prompt, expected) in [
        (Prompt::Ids(vec![]), "prompt 1 is empty"),
        (Prompt::Ids(vec![1, 500]), "token 500, outside the model's vocabulary"),
        (Prompt::Ids(vec![1; 8190]), "the model takes 8192"),
        (Prompt::Text("hello".into()), "text cannot be encoded"),
    ] {
        let error = plan(&traits(8), &Settings { prompts: vec![prompt], ..Settings::default() }).unwrap_err();
        assert!(error.message.contains(expected) && error.kind.exit_status() == 2, "{error}");
    }
}

#[test]
fn a_given_max_context_is_run_out_to_or_else_the_models_limit() {
    let longest = |max_context, max_new| {
        let mut validation = plumbline::Validation::of("model");
        (validation.max_context, validation.max_new) = (max_context, max_new);
        let plan = validation.plan(&traits(8), &Vocabulary::default()).unwrap();
        let last = plan.cases.iter().max_by_key(|case| case.request().longest()).unwrap();
        assert!(plan.free_jobs("model".as_ref())[0].context >= last.request().longest());
        (last.name.clone(), last.request().longest())
    };
    assert_eq!(longest(None, None), ("long".into(), 295));
    assert_eq!(longest(Some(295), None), ("long".into(), 295));
    assert_eq!(longest(Some(1024), None), ("max-context".into(), 1024));
    assert_eq!(longest(Some(100), Some(2)), ("max-context".into(), 100));
    assert_eq!(longest(Some(1 << 20), None), ("max-context".into(), 8192));
}

#[test]
fn a_case_stops_short_of_the_last_positions_that_a_server_keeps_free_but_not_of_a_small_context() {
    let longest_with = |context| {
        let mut plan = plan(&Traits::new(500, 256), &Settings::default()).unwrap();
        let mut more = protocol::MoreAbilities::default();
        more.context = context;
        plan.fit_more(more);
        case(&plan, "long").request().longest()
    };
    assert_eq!([None, Some(254), Some(128)].map(longest_with), [256, 254, 256]);
}
