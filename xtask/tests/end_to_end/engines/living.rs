//! Programs that stay alive from job to job, and the ways in which they misbehave.

use std::fs::File;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use driver::{Candidate, EngineKind, Guard, Outside, PythonEnv, Target};
use plumbline::{Error, Result};
use protocol::{Job, Request};

use crate::common::eventually;
use crate::common::tools::SESSION;

/// Its one token is the number of jobs that this process has had. It leaves a child that holds a lock.
const COUNTER: &str = r#"
import fcntl, itertools, json, os, subprocess, sys, threading, time
held = open(sys.argv[1], "a")
fcntl.flock(held, fcntl.LOCK_SH)
subprocess.Popen(["sleep", "600"], pass_fds=[held.fileno()])

def write():
    engine = {"name": "counter", "device": "cpu", "precision": "f32", "abilities": {"stays_alive": True}}
    sequences = [{"id": request["id"], "token_ids": [count]} for request in job["requests"]]
    with open(order["out"] + "/recording.json", "w") as file:
        json.dump({"version": 1, "job": job["id"], "engine": engine, "sequences": sequences}, file)

def done():
    sys.stdout.flush()
    os.write(1, f"done {job['id']}\n".encode())

def babble(text):
    while True:
        os.write(1, text)

orders = itertools.chain([{"job": sys.argv[2], "out": sys.argv[3]}], map(json.loads, sys.stdin))
for count, order in enumerate(orders, start=1):
    job = json.load(open(order["job"] + "/job.json"))
    print("done loading", flush=True)
    if count == 2:
        MISCHIEF
    write()
    done()
held.write("its input ended\n")
held.flush()
"#;

/// What the program answered to each of three jobs, and how often it saw the end of its input.
struct Life {
    answers: Vec<Result<u32>>,
    quiet_ends: usize,
}

impl Life {
    /// `mischief` runs in each process's second job. Checks that no process is left.
    fn on(target: &Target, mischief: &str, seconds: u64) -> Self {
        let held = tempfile::NamedTempFile::new().unwrap();
        let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
        let source = COUNTER.replace("MISCHIEF", mischief);
        let words = [python.to_str().unwrap(), "-SEc", &source, held.path().to_str().unwrap()];
        let kind = EngineKind::Command(words.map(String::from).into());
        let request = Request { id: "one".into(), prompt_ids: vec![0], max_new: 1, ..Request::default() };
        let job = Job::new("unused".as_ref(), vec![request]);

        let limit = Duration::from_secs(seconds);
        let engine = Outside::connect(&SESSION.driver, kind, target, limit, &job, 10).unwrap();
        let mut answers = Vec::new();
        for _ in 0..3 {
            answers.push(engine.run(&job, "counting").map(|recording| recording.sequences[0].token_ids[0]));
        }
        drop(engine);

        let is_free = || File::open(held.path()).unwrap().try_lock().is_ok();
        eventually(&format!("no process is left after `{mischief}`"), is_free);
        Self { answers, quiet_ends: std::fs::read_to_string(held.path()).unwrap().lines().count() }
    }

    fn with(mischief: &str, seconds: u64) -> Self {
        Self::on(&Target::cpu("local-sync"), mischief, seconds)
    }

    fn counts(&self) -> Vec<u32> {
        self.answers.iter().map(|answer| answer.clone().unwrap()).collect()
    }

    /// The error of the second job. The third must have gone to a new process.
    fn failure(&self) -> &Error {
        assert!(matches!(self.answers[..], [Ok(1), Err(_), Ok(1)]), "{:?}", self.answers);
        self.answers[1].as_ref().unwrap_err()
    }
}

#[test]
fn one_process_takes_job_after_job_and_one_that_exits_is_started_again() {
    let life = Life::with("pass", 60);
    assert_eq!((life.counts(), life.quiet_ends), (vec![1, 2, 3], 2));
    assert_eq!(Life::with("print('no newline', end='')", 60).counts(), [1, 2, 3]);
    assert_eq!(Life::with("write(); sys.exit(0)", 60).counts(), [1, 2, 1]);
    assert_eq!(Life::with("write(); done(); sys.exit(0)", 60).counts(), [1, 2, 1]);
}

#[test]
fn under_the_gpu_lock_each_job_has_its_own_process() {
    struct Unlocked;
    impl Guard for Unlocked {
        fn admit(&self, _: u64) -> Result<()> {
            Ok(())
        }

        fn hold(
            &self,
            child: &Command,
            _: u64,
            run: &mut dyn FnMut(&mut Command) -> Result<()>,
        ) -> Result<()> {
            run(Command::new(child.get_program()).args(child.get_args()))
        }
    }
    let target = Target { guard: Some(Arc::new(Unlocked)), ..Target::cuda(80) };
    let life = Life::on(&target, "pass", 60);
    assert_eq!((life.counts(), life.quiet_ends), (vec![1, 1, 1], 4));
}

#[test]
fn a_death_or_a_false_done_is_one_error_with_the_last_words() {
    for (mischief, why) in [
        ("os.abort()", "the engine failed (signal: 6"),
        ("done(); continue", "recording.json: No such file"),
        ("write(); print('done job.tmpOld', flush=True); continue", "said that job.tmpOld was done"),
    ] {
        let life = Life::with(mischief, 60);
        let message = &life.failure().message;
        assert!(message.contains(why) && message.contains("| done loading"), "{message}");
    }
}

/// They all wait for the time limit, so they run side by side.
#[test]
fn a_hang_or_endless_output_ends_at_the_time_limit() {
    let unflushed = "write(); print('done', job['id']); continue";
    let binary = "os.write(1, bytes(range(11, 256)) * 9999); os.write(1, b'\\nno end'); time.sleep(600)";
    std::thread::scope(|scope| {
        for (mischief, why) in [
            (unflushed, "wrote a recording, but had not printed `done job."),
            (binary, "| no end"),
            ("babble(b'x' * 999)", "had not finished after 3 s"),
        ] {
            scope.spawn(move || {
                let life = Life::with(mischief, 3);
                let message = &life.failure().message;
                assert!(message.contains(why) && message.len() < 12_000, "{message}");
                assert!(!message.contains('\u{1b}'), "{message:?}");
            });
        }
        scope.spawn(|| {
            let life = Life::with("write(); done(); time.sleep(600)", 3);
            let [Ok(1), Ok(2), Err(error)] = &life.answers[..] else { panic!("{:?}", life.answers) };
            assert!(error.hint.contains("reads each next job"), "{error:?}");
        });
        scope.spawn(|| {
            let between_jobs = "threading.Thread(target=babble, args=[b'chatter\\n']).start()";
            assert_eq!(Life::with(between_jobs, 60).counts(), [1, 2, 3]);
        });
    });
}
