//! What the cache is keyed on, and the `cache` verb. A script stands in for the compiler.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use driver::{Backend, Cache, Compiler, Driver, Progress, PythonEnv, Step, Target, Tool, Tools};
use plumbline::{ErrorKind, Result};
use tempfile::TempDir;

use crate::common::{Plumbline, plumbline, released, script};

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

fn with_flags(flags: &[&str]) -> Target {
    let mut target = Target::cpu("local-task");
    target.flags.extend(flags.iter().map(ToString::to_string));
    target
}

#[test]
fn an_edit_to_a_file_that_a_flag_leads_to_misses() {
    let bench = Bench::new();
    let driver = bench.usual();
    let folder = bench.0.path().display();
    std::fs::create_dir(bench.path("my kernels")).unwrap();
    let edited = format!("{folder}/my kernels/one,two.o");
    for (name, text) in [
        ("response", format!("--fast '--object={edited}'\n")),
        ("lines", format!("--object\n{edited}\n")),
        ("nested", format!("@{folder}/nested @{folder}/response")),
        ("flagfile", format!("# A comment\n--objects={folder}/my kernels\n")),
        (
            "spec.mlir",
            "// A comment\n@a -> @b, // Another\n#object<{path = \"my kernels/one,two.o\"}>".into(),
        ),
    ] {
        std::fs::write(bench.path(name), text).unwrap();
    }
    let ways: [&[&str]; 10] = [
        &[&format!("--object={edited}")],
        &["--object", &edited],
        &[&format!("--objects=absent,{edited}:absent")],
        &[&format!("--substitute=main={edited}@entry")],
        &[&format!("--objects={folder}/my kernels")],
        &[&format!("@{folder}/response")],
        &[&format!("@{folder}/lines")],
        &[&format!("@{folder}/nested")],
        &[&format!("--flagfile={folder}/flagfile")],
        &[&format!("--spec={folder}/spec.mlir")],
    ];
    for flags in ways {
        let module = || driver.compile(&["graph"], &with_flags(flags)).unwrap();
        std::fs::write(&edited, "before").unwrap();
        let before = module();
        assert_eq!(module(), before, "{flags:?}");
        std::fs::write(&edited, "after").unwrap();
        assert_ne!(module(), before, "{flags:?}");
    }
    assert_eq!(bench.runs(), 2 * ways.len());
}

#[test]
fn a_compiler_that_changes_in_place_misses() {
    let bench = Bench::new();
    let real = bench.path("real");
    script(&bench.path("compiler"), &format!("exec '{}' \"$@\"", real.display()));
    for output in ["first", "second"] {
        script(&real, &format!("for out; do :; done; printf {output} > \"$out\""));
        assert_eq!(std::fs::read_to_string(compile(&bench.usual(), "graph")).unwrap(), output);
    }
}

#[test]
fn an_exported_module_is_found_without_the_files_that_made_it() {
    let bench = Bench::new();
    let target = with_flags(&[&format!("--spec={}", bench.path("spec").display())]);
    std::fs::write(bench.path("spec"), "").unwrap();
    Cache::export(&bench.usual().compile(&["graph"], &target).unwrap(), &bench.path("copy")).unwrap();
    for file in ["spec", "compiler"] {
        std::fs::remove_file(bench.path(file)).unwrap();
    }
    let elsewhere =
        bench.driver("1", Cache::exported(&bench.path("copy"), Cache::machine(), &bench.path("tmp")));
    assert!(elsewhere.compile(&["graph"], &target).unwrap()[0].starts_with(bench.path("copy")));
    assert!(elsewhere.compile(&["another graph"], &target).is_err());
}

#[test]
fn a_compiler_that_hangs_is_stopped_and_its_status_never_means_busy() {
    let bench = Bench::new();
    let driver = bench.usual();
    script(&bench.path("compiler"), "exit 75");
    assert_eq!(driver.compile(&["graph"], &with_flags(&[])).unwrap_err().kind, ErrorKind::Unavailable);

    script(&bench.path("compiler"), "sleep 600");
    driver.limit_compiles(Duration::ZERO);
    let error = driver.compile(&["graph"], &with_flags(&[])).unwrap_err();
    assert!(error.message.contains("iree-compile had not finished after 0 s"), "{error}");
    assert!(error.hint.contains("--time-limit"), "{}", error.hint);
}

/// A file stands in the folder's way, since the tests may run as root, whom no mode stops.
#[test]
fn a_folder_that_cannot_be_written_to_is_reported_with_its_variable() {
    let bench = Bench::new();
    for folder in ["cache", "home"] {
        std::fs::write(bench.path(folder), "").unwrap();
    }
    let error = bench.usual().compile(&["graph"], &with_flags(&[])).unwrap_err();
    assert!(error.hint.contains("point PLUMBLINE_CACHE at"), "{}", error.hint);

    script(&bench.path("python"), "echo 3.12");
    let run = bench.plumbline("validate").arg(released("checkpoint"));
    run.env("PLUMBLINE_PYTHON", bench.path("python")).exits(3).says("point PLUMBLINE_HOME at");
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
