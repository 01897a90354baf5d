//! `suite --shard`, and `report` on what the shards leave.

use crate::common::suite::{Project, Started, held, passing, runs};
use crate::common::{edit, eventually, released};

fn three() -> Project {
    Project::with(&["a", "b", "c"].map(passing).concat())
}

#[test]
fn shards_in_folders_of_their_own_merge_only_when_all_are_there() {
    let project = three();
    for index in 1..=4 {
        project.plumbline("report parts").exits(if index == 1 { 2 } else { 3 });
        project.suite(&format!("--out parts/{index} --shard {index}/4 --json {index}.json")).exits(0);
    }
    for saved in ["parts", "parts/4 parts/3 parts/2 parts/1", "1.json 2.json 3.json 4.json"] {
        project.plumbline(&format!("report {saved} --json parts/all.json")).exits(0);
        assert_eq!(runs(&project.json("parts/all.json")), ["a pass", "b pass", "c pass"]);
    }
    project
        .plumbline("report 1.json --json parts/all.json")
        .exits(3)
        .says("the shards 2/4, 3/4, 4/4 are missing");
    assert_eq!(project.json("parts/all.json")["verdict"], "error");
    project.plumbline("report 1.json 1.json 2.json 3.json 4.json").exits(2).says("are both shard 1/4");
    project.plumbline("report 1.json 2.json 3.json 4.json absent.json").exits(2).says("absent.json");

    edit(&project.path("ci/suite.toml"), "\"c\"", "\"c\"\nstrict = true");
    project.suite("--out parts/2 --shard 2/4 --json 2.json").exits(0);
    project.plumbline("report 1.json 2.json 3.json 4.json").exits(2).says("they were given different work");
}

#[test]
fn shards_share_a_folder_at_the_same_time() {
    let project = Project::with(&[passing("a"), passing("b"), held("held")].concat());
    project.block("held");
    let mut first = Started::quietly(project.suite("--out out --shard 1/2"));
    eventually("the first shard is under way", || project.path("out/runs/a.json").exists());
    project.suite("--out out --shard 2/2").exits(0);
    project.plumbline("report out").exits(3).says("did not finish");
    std::fs::read(project.path("ci/held")).unwrap();
    assert!(first.0.wait().unwrap().success());
    project.plumbline("report out").exits(0).prints("3 runs");
}

#[test]
fn a_shard_of_an_earlier_run_in_the_same_folder_does_not_count() {
    let project = three();
    project.suite("--out out").exits(0);
    for order in [[1, 2], [2, 1]] {
        project.suite(&format!("--out out --shard {}/2", order[0])).exits(0);
        project.plumbline("report out").exits(3).says(&format!("shard {}/2 is missing", order[1]));
        project.suite(&format!("--out out --shard {}/2", order[1])).exits(0);
        project.plumbline("report out").exits(0);
    }
    project.suite("--out out").exits(0);
    project.plumbline("report out").exits(0).prints("3 runs");
}

#[test]
fn reports_that_are_no_shards_become_a_run_each() {
    let project = three();
    for name in ["pass.json", "fail.json"] {
        std::fs::copy(released(name), project.path(name)).unwrap();
    }
    project.plumbline("report pass.json absent.json fail.json --json all.json").exits(1);
    assert_eq!(runs(&project.json("all.json")), ["pass.json pass", "absent.json error", "fail.json fail"]);
    project.plumbline("report all.json").exits(1);
    std::fs::create_dir(project.path("empty")).unwrap();
    project.plumbline("report pass.json empty").exits(2).says("empty: has no reports");
}
