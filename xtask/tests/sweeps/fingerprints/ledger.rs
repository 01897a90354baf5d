//! The runs of one sweep, and the targets that they must meet together.

use std::time::Duration;

use serde_json::Value;

use super::fault::Fault;

/// The sizes, in units of bf16's noise, from which a fault must be caught.
const LEAST_KNOWN_SIZE: f64 = 0.15;
const LEAST_UNKNOWN_SIZE: f64 = 2.0;
const PERCENT_NAMED: usize = 90;
const ESTIMATE_TOLERANCE: f64 = 0.15;

/// One validation, and what was really in the engine.
pub struct Run {
    pub model: String,
    pub engine: String,
    pub numerics: String,
    pub fault: Option<Fault>,
    /// The fault's size, where the engine measured it. A fault without one must be caught.
    pub size: Option<f64>,
    /// What `--json` writes.
    pub report: Value,
    pub exit_status: u8,
    pub time: Duration,
}

impl Run {
    pub fn print(&self) {
        println!("{}", self.line());
        if !self.passed() && !self.failed() {
            println!("  {}\n  {}", self.report["errors"], self.report["gates"]);
        }
    }

    fn passed(&self) -> bool {
        self.exit_status == 0
    }

    fn failed(&self) -> bool {
        self.exit_status == 1
    }

    fn first_cause(&self) -> &Value {
        &self.report["causes"][0]
    }

    fn is_at_least(&self, least: f64) -> bool {
        self.size.is_none_or(|size| size >= least)
    }

    fn power(&self) -> &[Value] {
        self.report["power"].as_array().map_or(&[], Vec::as_slice)
    }

    fn line(&self) -> String {
        let Self { model, engine, numerics, .. } = self;
        let fault = self.fault.as_ref().map_or("honest", |fault| &fault.words);
        let verdict = ["pass", "FAIL"].get(usize::from(self.exit_status)).unwrap_or(&"ERROR");
        let truth = self.fault.as_ref().and_then(|fault| fault.parameter);
        let columns = [
            format!("{model} | {engine} | {numerics} | {fault}"),
            format!("size {}", figure(self.size, 2)),
            verdict.to_string(),
            format!("cause {}", described(self.first_cause())),
            format!(
                "estimate {} of {}",
                figure(self.first_cause()["estimate"].as_f64(), 4),
                figure(truth, 4)
            ),
            format!("error {}", figure(self.report["fingerprints"]["size"].as_f64(), 2)),
            format!("{:.1} s", self.time.as_secs_f64()),
        ];
        columns.join(" | ")
    }
}

fn figure(value: Option<f64>, decimals: usize) -> String {
    value.map_or("-".into(), |value| format!("{value:.decimals$}"))
}

fn described(cause: &Value) -> String {
    let mut words = cause["id"].as_str().unwrap_or("-").to_owned();
    for place in ["layer", "head", "tensor"] {
        if !cause[place].is_null() {
            words += &format!(" {place} {}", cause[place]);
        }
    }
    words
}

/// A claim about some of the runs, and the share of those for which it must hold.
struct Target {
    claim: &'static str,
    least_percent: usize,
    runs: usize,
    misses: Vec<String>,
}

impl Target {
    fn new(claim: &'static str) -> Self {
        Self { claim, least_percent: 100, runs: 0, misses: Vec::new() }
    }

    fn count(&mut self, run: &Run, holds: bool) {
        self.runs += 1;
        if !holds {
            self.misses.push(run.line());
        }
    }

    /// Prints how it stands, and returns whether it is met.
    fn report(&self) -> bool {
        let held = self.runs - self.misses.len();
        let is_met = 100 * held >= self.least_percent * self.runs;
        println!("{:<6}  {held} of {}: {}", if is_met { "met" } else { "MISSED" }, self.runs, self.claim);
        for miss in &self.misses {
            println!("          not {miss}");
        }
        is_met
    }
}

/// Every run so far.
#[derive(Default)]
pub struct Ledger {
    runs: Vec<Run>,
}

impl Ledger {
    pub fn record(&mut self, run: Run) {
        run.print();
        self.runs.push(run);
    }

    pub fn honest_runs(&self) -> usize {
        self.runs.iter().filter(|run| run.fault.is_none()).count()
    }

    /// Prints every target that some run bears on, and only then fails if one is missed.
    #[track_caller]
    pub fn assert_targets(&self) {
        let mut missed = Vec::new();
        let targets = [self.of_all(), self.of_honest(), self.of_known(), self.of_unknown()];
        for target in targets.iter().flatten().filter(|target| target.runs > 0) {
            if !target.report() {
                missed.push(target.claim);
            }
        }
        assert!(missed.is_empty(), "missed: {missed:#?}");
    }

    fn of_all(&self) -> Vec<Target> {
        let mut decided = Target::new("a run ends in a pass or a failure");
        for run in &self.runs {
            decided.count(run, run.passed() || run.failed());
        }
        vec![decided]
    }

    fn of_honest(&self) -> Vec<Target> {
        let mut passes = Target::new("an honest engine passes");
        let mut has_power = Target::new("a pass that is not in f32 lists its power");
        for run in self.runs.iter().filter(|run| run.fault.is_none()) {
            passes.count(run, run.passed());
            if run.passed() && run.numerics != "f32" {
                has_power.count(run, !run.power().is_empty());
            }
        }
        vec![passes, has_power]
    }

    fn of_known(&self) -> Vec<Target> {
        let mut caught = Target::new("a known fault of at least 0.15 of the noise is caught");
        let mut promised = Target::new("a fault that the honest run calls detectable does not pass");
        let mut named = Target::new("the first cause of a caught fault is right, with its place, for 90%");
        named.least_percent = PERCENT_NAMED;
        let mut estimated = Target::new("the estimate of a right cause is within 15%");

        for run in &self.runs {
            let Some(fault @ Fault { id: Some(id), .. }) = &run.fault else { continue };
            if run.is_at_least(LEAST_KNOWN_SIZE) {
                caught.count(run, run.failed());
            }
            if self.is_called_detectable(id, run) {
                promised.count(run, !run.passed());
            }
            if !run.failed() {
                continue;
            }
            let is_named = fault.is_named_by(run.first_cause());
            named.count(run, is_named);
            if let Some(truth) = fault.parameter.filter(|_| is_named) {
                let is_close = |estimate: f64| (estimate / truth - 1.0).abs() <= ESTIMATE_TOLERANCE;
                estimated.count(run, run.first_cause()["estimate"].as_f64().is_some_and(is_close));
            }
        }
        vec![caught, promised, named, estimated]
    }

    fn of_unknown(&self) -> Vec<Target> {
        let mut caught = Target::new("an unknown fault of at least twice the noise is caught");
        let mut unnamed = Target::new("such a fault is given no cause");
        for run in &self.runs {
            let is_unknown = run.fault.as_ref().is_some_and(|fault| fault.id.is_none());
            if is_unknown && run.is_at_least(LEAST_UNKNOWN_SIZE) {
                caught.count(run, run.failed());
                unnamed.count(run, run.first_cause().is_null());
            }
        }
        vec![caught, unnamed]
    }

    /// Whether an honest run that is otherwise the same as `faulty` claims that it would have seen that fault.
    fn is_called_detectable(&self, id: &str, faulty: &Run) -> bool {
        let is_twin = |run: &&Run| {
            run.fault.is_none()
                && run.model == faulty.model
                && run.engine == faulty.engine
                && run.numerics == faulty.numerics
        };
        let mut power = self.runs.iter().filter(is_twin).flat_map(Run::power);
        power.any(|entry| entry["id"] == id && entry["detectable"] == true)
    }
}
