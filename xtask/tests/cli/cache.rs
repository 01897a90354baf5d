//! What the cache is keyed on, and the `cache` verb. A script stands in for the compiler.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use driver::{Backend, Cache, Compiler, Driver, Progress, PythonEnv, Step, Target, Tool, Tools};
use plumbline::Result;
use tempfile::TempDir;

use crate::common::{Plumbline, plumbline, script};

/// A folder with a compiler that writes 1000 bytes, and counts its runs.
struct Bench(TempDir);

struct Compiling(Compiler);

impl Tools for Compiling {
    fn prepare(&self, _: &[Tool]) -> Result<()> {
        Ok(())
    }

    fn compiler(&self, _: Backend) -> Result<Compiler> {
        Ok(self.0.clone())
    }

    fn runner(&self, _: Backend) -> Result<PathBuf> {
        unreachable!("these tests only compile")
    }

    fn python(&self, _: PythonEnv) -> Result<Command> {
        unreachable!("these tests only compile")
    }

    fn python_identity(&self, _: PythonEnv) -> Result<String> {
        unreachable!("these tests only compile")
    }
}

struct Silent;

impl Progress for Silent {
    fn start(&self, _: &str) -> Box<dyn Step> {
        Box::new(Self)
    }

    fn note(&self, _: &str) {}
}

impl Step for Silent {
    fn advance(&self, _: u64, _: u64) {}
}

impl Bench {
    fn new() -> Self {
        let bench = Self(tempfile::tempdir().unwrap());
        let body = "for out; do :; done; printf '%1000s' > \"$out\"; printf x >> \"$0.runs\"";
        script(&bench.path("compiler"), body);
        bench
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn runs(&self) -> usize {
        std::fs::read(self.path("compiler.runs")).unwrap().len()
    }

    fn driver(&self, version: &str, cache: Cache) -> Driver {
        let compiler = Compiler { path: self.path("compiler"), version: version.into() };
        Driver::with_cache(Arc::new(Compiling(compiler)), Arc::new(Silent), cache)
    }

    fn usual(&self) -> Driver {
        self.driver("1", Cache::at(&self.path("cache")))
    }

    fn plumbline(&self, words: &str) -> Plumbline {
        plumbline(words).env("PLUMBLINE_CACHE", self.path("cache")).env("PLUMBLINE_HOME", self.path("home"))
    }
}

fn compile(driver: &Driver, text: &str) -> PathBuf {
    driver.compile(&[text], &Target::cpu("local-task")).unwrap().remove(0)
}

fn age(path: &Path, days: u32) {
    let then = SystemTime::now() - days * Duration::from_secs(24 * 60 * 60);
    std::fs::File::open(path).unwrap().set_modified(then).unwrap();
}

#[test]
fn another_graph_flag_compiler_or_cpu_misses_and_so_does_a_damaged_entry() {
    let bench = Bench::new();
    let module = compile(&bench.usual(), "graph");
    assert_eq!((compile(&bench.usual(), "graph"), bench.runs()), (module.clone(), 1));

    let mut flagged = Target::cpu("local-task");
    flagged.flags.push("--fast".into());
    let other_cpu = Cache::exported(&bench.path("cache"), "another CPU", &bench.path("scratch"));
    compile(&bench.usual(), "another graph");
    bench.usual().compile(&["graph"], &flagged).unwrap();
    compile(&bench.driver("2", Cache::at(&bench.path("cache"))), "graph");
    compile(&bench.driver("1", other_cpu), "graph");
    assert_eq!(bench.runs(), 5);

    std::fs::write(&module, [b'!'; 1000]).unwrap();
    assert_eq!(std::fs::read(compile(&bench.usual(), "graph")).unwrap(), [b' '; 1000]);
}

#[test]
fn runs_that_repair_one_entry_at_once_all_get_it_whole() {
    let bench = Bench::new();
    for _ in 0..5 {
        std::fs::write(compile(&bench.usual(), "graph"), "damaged").unwrap();
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    assert_eq!(std::fs::read(compile(&bench.usual(), "graph")).unwrap().len(), 1000)
                });
            }
        });
    }
}

#[test]
fn prune_spares_what_is_recent_or_in_use() {
    let bench = Bench::new();
    bench.plumbline("cache").exits(0).prints("0 B");
    bench.plumbline("cache prune --tools").exits(0).prints("removed 0 entries");
    assert!(!bench.path("cache").exists() && !bench.path("home").exists());

    let modules = ["old", "recent", "in use"].map(|text| compile(&bench.usual(), text));
    modules.iter().zip([9, 1, 9]).for_each(|(module, days)| age(module.parent().unwrap(), days));
    bench.plumbline("cache").exits(0).prints("modules").prints(" kB  3 entries");
    let live = bench.usual();
    compile(&live, "in use");
    let killed = Cache::at(&bench.path("cache")).work_folder().join("run-killed");
    std::fs::create_dir(&killed).unwrap();
    std::fs::write(bench.path("cache/notes.txt"), "not ours").unwrap();
    let left = || modules.each_ref().map(|module| module.exists());

    bench.plumbline("cache prune --older-than 5").exits(0).prints("removed 1 entry, 1.");
    assert!(left() == [false, true, true] && !killed.exists());
    bench.plumbline("cache prune").exits(0).prints("kept 1 that a live run may need");
    assert_eq!(left(), [false, false, true]);
    assert!(bench.path("cache/notes.txt").exists());
}

#[test]
fn only_the_tools_of_other_versions_are_pruned_and_only_if_asked() {
    let bench = Bench::new();
    // The stand-in for Python installs nothing, so each part is left as an empty folder.
    script(&bench.path("python"), "case $3 in venv) mkdir \"$4\"; exit 1;; *) echo 3.12;; esac");
    bench.plumbline("setup --env-print IREE_COMPILE").env("PLUMBLINE_PYTHON", bench.path("python")).exits(3);
    let mut installed = std::fs::read_dir(bench.path("home")).unwrap().map(|entry| entry.unwrap().path());
    let current = installed.find(|path| path.file_name().unwrap().to_string_lossy().starts_with("compiler-"));
    let kept = [current.unwrap(), bench.path("home/compiler-of-mine")];
    let superseded = ["compiler-01234567", "runner/bin/0123456789abcdef-cuda", "resources/0123456789abcdef"]
        .map(|name| bench.path("home").join(name));
    kept.iter().chain(&superseded).for_each(|folder| std::fs::create_dir_all(folder).unwrap());

    bench.plumbline("cache prune").exits(0);
    assert!(superseded.iter().all(|folder| folder.exists()));
    bench.plumbline("cache prune --tools").exits(0).prints("tools: removed 3 entries");
    assert!(kept.iter().all(|folder| folder.exists()) && !superseded.iter().any(|folder| folder.exists()));
}
