//! What a suite's file may say, and how a mistake in it is named.

use std::collections::HashSet;

use crate::common::suite::{Project, passing, runs};

#[test]
fn a_mistake_names_its_line_and_nothing_runs() {
    let project = Project::with("");
    project.suite("--out out").exits(2).says("has no `[[validation]]`");
    // Each follows a table of four lines, and a header with a checkpoint.
    let mistakes = [
        ("max-nwe = 8", "line 7: there is no key `max-nwe`; did you mean `max-new`?"),
        ("max_new = 8", "line 7: there is no key `max_new`; did you mean `max-new`?"),
        ("checkpiont = 'a'", "line 7: there is no key `checkpiont`; did you mean `checkpoint`?"),
        ("help = true", "line 7: there is no key `help`"),
        ("max-new = 0", "line 7: invalid value '0'"),
        ("max-new = false", "line 7: `max-new` takes one"),
        ("max-new = [1, 2]", "line 7: `max-new` takes one text or whole number, not a list"),
        ("max-new = 1.5", "line 7: `max-new` takes one text or whole number, not a float"),
        ("strict = 'yes'", "line 7: `strict` is true or false"),
        ("prompt = [1, 2]", "line 7: `prompt` takes a text"),
        ("engine = 'vllm'", "line 7: invalid value 'vllm'"),
        ("synthetic = 'llama-tiny'", "line 7: the argument '--synthetic <CONFIG>' cannot be used with"),
        ("engine-python = 'python'", "line 7: --engine-python means nothing for --engine iree"),
        ("bundle = 'b'", "line 7: a suite cannot have `bundle`"),
        ("name = 'first'", "line 7: line 2 has the name \"first\" too"),
        ("name = ' '", "line 7: a `name` has 1 to"),
        ("json = '-'", "line 5: a validation of a suite cannot print"),
        ("max-new = ", "line 7: this is not valid TOML"),
        (
            "max-new =\u{a0}8",
            "line 7: this is not valid TOML: string values must be quoted, expected literal string, in \"max-new =\\u{a0}8\"",
        ),
        ("checkpoint = 'again'", "line 7: this is not valid TOML: duplicate key"),
        ("[[validation]]", "line 7: this validation has no `checkpoint`"),
        (
            "[[validations]]",
            "line 7: `validations` is not under `[defaults]` or a `[[validation]]`; did you mean `validation`?",
        ),
        ("[defaults]\nprecision = 'f64'", "line 8: invalid value 'f64'"),
        ("[defaults]\nname = 'all'", "line 8: a `name` cannot be a default"),
        ("[defaults]\nhtml = 'a.html'", "line 5: the validation at line 1 writes a.html too"),
    ];
    for (text, message) in mistakes {
        project.write(&format!("{}[[validation]]\ncheckpoint = 'model'\n{text}\n", passing("first")));
        project.suite("--out out").exits(2).says(&format!("ci/suite.toml, {message}"));
    }
    assert!(!project.path("out").exists());
}

#[test]
fn keys_become_flags_and_a_validations_own_replace_the_defaults() {
    let project = Project::with(
        "\u{feff}[defaults]\r\nstructural-only = true\r\nstrict = true\r\nmax-new = 3\r\nprompt = ['a b', '--c']\r\n\
         [[validation]]\nname = 'inherits'\ncheckpoint = 'model'\njson = 'own.json'\n\
         [[validation]]\nname = 'own'\nstrict = false\nmax-new = false\nprompt-ids = [1, 2]\nprompt = 'x'\n\
         [[validation]]\nname = 'lists'\nmax-new = 0x10\nprompt = []\nprompt-ids = [[1], [2, 3]]\n",
    );
    project.suite("--out out").exits(0);
    let expected = [
        ("inherits", "--strict --max-new=3 '--prompt=a b' --prompt=--c --json=own.json -- model"),
        ("own", "--prompt-ids=1,2 --prompt=x"),
        ("lists", "--strict --max-new=16 --prompt-ids=1 --prompt-ids=2,3"),
    ];
    for (name, flags) in expected {
        let command = &project.json(&format!("out/runs/{name}.json"))["command"];
        assert!(
            command.as_str().unwrap().ends_with(&format!(" validate --structural-only {flags}")),
            "{command}"
        );
    }
    assert_eq!(project.json("ci/own.json")["verdict"], "pass");
}

#[test]
fn any_name_gets_a_file_of_its_own_inside_the_folder() {
    let long = "é".repeat(200);
    let names =
        ["../../up", "/abs", ".", "a/b", "a_b", "Same", "same", "<script>$(id)", "a\nb", "model #2", &long];
    let unnamed = "[[validation]]\ncheckpoint = 'model'\nstructural-only = true\n".repeat(2);
    let project = Project::with(&(names.map(passing).concat() + &unnamed));
    project.suite("--out out --html all.html").exits(0).prints("a\\nb");
    assert!(!std::fs::read_to_string(project.path("all.html")).unwrap().contains("<script"));

    let summary = project.json("out/suite.json");
    assert_eq!(runs(&summary)[names.len()..], ["model pass", "model #3 pass"]);
    let mut files = HashSet::new();
    for run in summary["runs"].as_array().unwrap() {
        let file = run["file"].as_str().unwrap();
        assert_eq!(project.json(&format!("out/{file}"))["suite"]["name"], run["name"]);
        assert!(files.insert(file.to_lowercase()), "{file}");
    }
    assert_eq!(std::fs::read_dir(project.path("out/runs")).unwrap().count(), names.len() + 2);
}
