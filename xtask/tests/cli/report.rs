//! `report`: a saved report reads the same, and ends the same, as the run that made it.

use serde_json::{Value, json};

use crate::common::{plumbline, read_json, released};

#[test]
fn the_reports_of_the_first_release_render_to_the_text_that_it_printed() {
    for (name, status) in [("pass", 0), ("pass-bf16", 0), ("fail", 1), ("probe", 0)] {
        let printed = std::fs::read_to_string(released(&format!("{name}.txt"))).unwrap();
        assert_eq!(plumbline("report").arg(released(&format!("{name}.json"))).exits(status).stdout, printed);
    }
}

#[test]
fn it_writes_the_other_forms_even_over_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let saved = std::fs::read_to_string(released("fail.json")).unwrap();
    std::fs::write(path("report.json"), format!("\u{feff}{}", saved.replace('\n', "\r\n"))).unwrap();
    let run = plumbline("report").arg(path("report.json")).arg("--json").arg(path("report.json"));
    run.arg("--html").arg(path("report.html")).arg("--junit").arg(path("junit.xml")).exits(1);

    let (now, then) = (read_json(&path("report.json")), read_json(&released("fail.json")));
    assert!(then.as_object().unwrap().iter().all(|(field, value)| now[field] == *value));
    assert!(std::fs::read_to_string(path("report.html")).unwrap().contains("Error by layer"));
    assert!(std::fs::read_to_string(path("junit.xml")).unwrap().contains("<failure"));
}

#[test]
fn a_file_that_is_no_whole_report_is_refused_and_never_passes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.json");
    let edited = |edit: fn(&mut Value)| {
        let mut report = read_json(&released("fail.json"));
        edit(&mut report);
        std::fs::write(&file, report.to_string()).unwrap();
        plumbline("report").arg(&file)
    };
    edited(|report| report["verdict"] = json!("pass")).exits(2).says("but its gates give \"fail\"");
    edited(|report| report["schema"] = json!(2)).exits(2).says("is of schema 2");
    edited(|report| *report = json!({"model_type": "llama"})).exits(2).says("is not a report");
    edited(|report| drop(report.as_object_mut().unwrap().remove("gates")))
        .exits(2)
        .says("missing field `gates`");
    edited(|report| report["first_divergence"]["actual"] = Value::Null)
        .exits(1)
        .prints("got a value that is not finite");
    plumbline("report").arg(folder.path().join("absent.json")).exits(2).says("absent.json");

    plumbline("validate /no/such/model --json").arg(&file).exits(2);
    plumbline("report").arg(&file).exits(2).says("/no/such/model: no such file");
}
