//! The program as Plumbline meets it: its input, its output and its exit status. It starts itself as the engine.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use plumbline_engine::{Description, Engine, Result, Setup};
use protocol::{Job, Recording, Request, Stream};
use tempfile::TempDir;

const AS_ENGINE: &str = "--as-engine";
/// Tokens that make the engine go wrong.
const FAILS: u32 = 1;
const PANICS: u32 = 2;

/// It declares batching that it does not have.
struct Careless;

impl Engine for Careless {
    type State = ();

    fn load(_: &Setup) -> Result<Self> {
        println!("loading");
        Ok(Self)
    }

    fn describe(_: &Setup, description: &mut Description) -> Result<()> {
        description.batching = true;
        Ok(())
    }

    fn prefill(&mut self, prompt: &[u32]) -> Result<((), Vec<f32>)> {
        match prompt[0] {
            FAILS => Err("no such kernel".into()),
            PANICS => Ok(std::thread::spawn(|| panic!("index out of range")).join().unwrap()),
            _ => Ok(((), vec![0.0, 1.0])),
        }
    }

    fn decode(&mut self, _: &mut (), _: u32, _: usize) -> Result<Vec<f32>> {
        Ok(vec![1.0, 0.0])
    }
}

fn main() -> ExitCode {
    if std::env::args().any(|argument| argument == AS_ENGINE) {
        return plumbline_engine::run::<Careless>();
    }
    it_takes_job_after_job_and_loads_once();
    a_failure_is_one_message_and_no_recording();
    a_backtrace_does_not_bury_the_message();
    ExitCode::SUCCESS
}

fn engine() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(AS_ENGINE).env_remove("RUST_BACKTRACE").env_remove("RUST_LIB_BACKTRACE");
    command
}

fn request(token: u32) -> Request {
    Request { id: "a".into(), prompt_ids: vec![token], max_new: 2, ..Request::default() }
}

fn folder_with(id: &str, requests: Vec<Request>, stream: Option<Stream>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    Job { id: id.into(), stream, ..Job::new(Path::new("/model"), requests) }.write(folder.path()).unwrap();
    folder
}

fn it_takes_job_after_job_and_loads_once() {
    let first = folder_with("first", vec![], None);
    let mut command = engine();
    command.args([first.path(), first.path()]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "done first");

    for (id, loads) in [("second", true), ("third", false)] {
        let folder = folder_with(id, vec![request(0)], None);
        writeln!(input, "{}", serde_json::json!({"job": folder.path(), "out": folder.path()})).unwrap();
        let said: Vec<String> = lines.by_ref().take_while(|line| *line != format!("done {id}")).collect();
        assert_eq!(said.contains(&"loading".into()), loads);
        assert!(said.contains(&"progress 1/1".into()));
        let recording = Recording::read(folder.path()).unwrap();
        assert_eq!(recording.job, id);
        assert_eq!(recording.sequences[0].token_ids, [1, 0]);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

fn a_failure_is_one_message_and_no_recording() {
    let stream = Stream { slots: 1, requests: vec![request(0)] };
    let failures = [
        (folder_with("job", vec![request(FAILS)], None), 1, "request `a`: `prefill` failed: no such kernel"),
        (folder_with("job", vec![request(PANICS)], None), 101, ": index out of range; set RUST_BACKTRACE=1"),
        (folder_with("job", vec![], Some(stream)), 1, "`decode_batch` failed: it is not implemented"),
        (tempfile::tempdir().unwrap(), 1, "cannot read the job: "),
    ];
    for (folder, status, message) in failures {
        let ended = engine().args([folder.path(), folder.path()]).output().unwrap();
        let said = String::from_utf8(ended.stderr).unwrap();
        assert!(said.contains(message) && said.lines().count() == 1, "{said}");
        assert_eq!(ended.status.code(), Some(status));
        assert!(!String::from_utf8(ended.stdout).unwrap().contains("done "));
        assert!(Recording::read(folder.path()).is_err());
    }

    let ended = engine().output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8(ended.stderr).unwrap().contains("--engine cmd:PROGRAM"));
}

fn a_backtrace_does_not_bury_the_message() {
    let folder = folder_with("job", vec![request(PANICS)], None);
    let ended = engine().args([folder.path(), folder.path()]).env("RUST_BACKTRACE", "1").output().unwrap();
    let said = String::from_utf8(ended.stderr).unwrap();
    assert!(said.contains("Careless") && said.ends_with(": index out of range\n"), "{said}");
}
