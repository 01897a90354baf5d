//! What a compiled graph asks of a GPU when it is launched, and whether a GPU allows that.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use driver::Target;
use regex_lite::Regex;

use crate::common::ptx::tool;

/// The limits of every GPU from sm_80 on, from the table of compute capabilities in CUDA's programming guide.
const MOST_BLOCKS: [u64; 3] = [(1 << 31) - 1, 65535, 65535];
const LARGEST_BLOCK: [u64; 3] = [1024, 1024, 64];
const MOST_THREADS: u64 = 1024;
const MOST_REGISTERS_IN_A_BLOCK: u64 = 65536;
/// An sm_80 allows more, but its modules also run on sm_86, sm_89 and sm_121, which allow this.
const MOST_SHARED_BYTES: u64 = 99 << 10;
/// A thread may have 512 KiB of stack. But the driver sets that much aside for each thread that the GPU could
/// hold, and an H100 holds 270,336. This keeps that near 4 GB.
const MOST_STACK_BYTES: u64 = 16 << 10;
/// IREE's CUDA driver refuses to load a kernel with more arguments than these.
const MOST_BUFFERS: u64 = 16;
const MOST_CONSTANTS: u64 = 64;

static COMPILER: LazyLock<PathBuf> = LazyLock::new(|| tool("IREE_CUDA_COMPILE"));
static PTXAS: LazyLock<PathBuf> = LazyLock::new(|| tool("PTXAS"));

/// One kernel, and how it is launched.
#[derive(Clone, Debug)]
pub struct Launch {
    pub kernel: String,
    pub grid: [u64; 3],
    pub block: [u64; 3],
    pub buffers: u64,
    pub constants: u64,
    /// Static and dynamic together.
    pub shared_bytes: u64,
    /// These two are for each thread.
    pub registers: u64,
    pub stack_bytes: u64,
}

impl Launch {
    /// Each limit that it is past.
    pub fn excesses(&self) -> Vec<String> {
        let threads = self.block.iter().product();
        let mut demands = vec![
            ("threads in a block".to_owned(), threads, MOST_THREADS),
            ("registers in a block".to_owned(), threads * self.registers, MOST_REGISTERS_IN_A_BLOCK),
            ("bytes of shared memory".to_owned(), self.shared_bytes, MOST_SHARED_BYTES),
            ("bytes of stack".to_owned(), self.stack_bytes, MOST_STACK_BYTES),
            ("buffers".to_owned(), self.buffers, MOST_BUFFERS),
            ("constants".to_owned(), self.constants, MOST_CONSTANTS),
        ];
        for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
            demands.push((format!("blocks along {name}"), self.grid[axis], MOST_BLOCKS[axis]));
            demands.push((format!("threads along {name}"), self.block[axis], LARGEST_BLOCK[axis]));
        }
        demands.retain(|(_, asked, most)| asked > most);
        let describe =
            |(what, asked, most)| format!("{} has {asked} {what}, and the limit is {most}", self.kernel);
        demands.into_iter().map(describe).collect()
    }
}

/// Compiles a graph with a run's own flags, and assembles it with the optimisations that the driver uses.
/// The error is what the compiler or `ptxas` said.
pub fn of_graph(text: &str, architecture: u32) -> Result<Vec<Launch>, String> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    std::fs::write(folder.join("graph.mlir"), text).unwrap();
    let mut compiler = Command::new(&*COMPILER);
    compiler.args(Target::cuda(architecture).flags).args(["graph.mlir", "-o", "module.vmfb"]);
    compiler.args(["--dump-compilation-phases-to=.", "--iree-hal-dump-executable-binaries-to=ptx"]);
    messages_of(compiler.arg("--mlir-print-op-on-diagnostic=false"), folder)?;

    let mut assembled = String::new();
    for file in std::fs::read_dir(folder.join("ptx")).unwrap() {
        let mut ptxas = Command::new(&*PTXAS);
        ptxas.args([&format!("-arch=sm_{architecture}"), "--verbose"]).arg(file.unwrap().path());
        assembled += &messages_of(&mut ptxas, folder)?;
    }

    let kernels = std::fs::read_to_string(folder.join("graph.10.executable-targets.mlir")).unwrap();
    let launches: Vec<_> = kernels
        .split("hal.executable.export public @")
        .skip(1)
        .map(|export| launch(export, &assembled))
        .collect();
    assert_eq!(launches.len(), assembled.matches("Compiling entry function").count());
    assert!(!launches.is_empty());
    Ok(launches)
}

fn messages_of(command: &mut Command, folder: &Path) -> Result<String, String> {
    let output = command.current_dir(folder).output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        Ok(messages.into())
    } else {
        Err(format!("{}: {messages:.1500}", output.status))
    }
}

/// `export` is the compiler's text from a kernel's name on, and `assembled` what `ptxas` said of all kernels.
fn launch(export: &str, assembled: &str) -> Launch {
    let (declaration, _) = export.split_once("builtin.module").unwrap();
    let (kernel, _) = declaration.split_once(' ').unwrap();
    let (_, usage) = assembled.split_once(&format!("Function properties for {kernel}\n")).unwrap();
    let usage = usage.split("Compiling entry function").next().unwrap();

    let signature = export.lines().find(|line| line.contains(&format!("llvm.func @{kernel}("))).unwrap();

    // The compiler names a constant after its value.
    let grid = numbers(r"hal\.return %c(\d+)\w*, %c(\d+)\w*, %c(\d+)\w* :", declaration);
    let block = numbers(r"workgroup_size = \[(\d+) : index, (\d+) : index, (\d+) : index\]", declaration);
    let [dynamic_bytes] = numbers(r"workgroup_local_memory = (\d+)", declaration).unwrap_or([0]);
    let [static_bytes] = numbers(r"(\d+) bytes smem", usage).unwrap_or([0]);
    let [registers] = numbers(r"Used (\d+) registers", usage).expect(usage);
    let [stack_bytes] = numbers(r"(\d+) bytes stack frame", usage).expect(usage);
    Launch {
        kernel: kernel.to_owned(),
        grid: grid.expect(declaration),
        block: block.expect(declaration),
        buffers: signature.matches(": !llvm.ptr").count() as u64,
        constants: Regex::new(r"%arg\d+: i32").unwrap().find_iter(signature).count() as u64,
        shared_bytes: static_bytes + dynamic_bytes,
        registers,
        stack_bytes,
    }
}

/// The groups of the pattern's first match.
fn numbers<const COUNT: usize>(pattern: &str, text: &str) -> Option<[u64; COUNT]> {
    let (_, groups) = Regex::new(pattern).unwrap().captures(text)?.extract::<COUNT>();
    Some(groups.map(|digits| digits.parse().unwrap()))
}

/// One kernel that sums this many arguments.
fn sum_of(count: usize) -> String {
    let ty = "tensor<4096xf32>";
    let arguments: Vec<_> = (0..count).map(|index| format!("%x{index}: {ty}")).collect();
    let mut text = format!("func.func @main({}) -> {ty} {{\n", arguments.join(", "));
    text += &format!("%sum0 = stablehlo.negate %x0 : {ty}\n");
    for index in 1..count {
        text += &format!("%sum{index} = stablehlo.add %sum{}, %x{index} : {ty}\n", index - 1);
    }
    text + &format!("return %sum{} : {ty}\n}}", count - 1)
}

#[test]
fn a_kernel_past_a_limit_is_named() {
    let [launch] = &of_graph(&sum_of(2), 80).unwrap()[..] else { panic!("it is one kernel") };
    assert_eq!((launch.buffers, launch.constants, launch.shared_bytes), (3, 0, 0));
    assert_eq!(launch.excesses(), [""; 0]);
    for (changed, excess) in [
        (Launch { grid: [1, 1, 65536], ..launch.clone() }, "65536 blocks along z"),
        (Launch { block: [64, 17, 1], ..launch.clone() }, "1088 threads in a block"),
        (Launch { shared_bytes: 101377, ..launch.clone() }, "101377 bytes of shared memory"),
        (Launch { buffers: 17, ..launch.clone() }, "17 buffers"),
    ] {
        assert!(changed.excesses().concat().contains(&format!("{} has {excess}", launch.kernel)));
    }
}
