//! Reading the SPIR-V in a compiled module.

use std::path::Path;
use std::process::Command;

use crate::common::vulkan::lavapipe_prefix;

const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;
const OP_CAPABILITY: u32 = 2 << 16 | 17;

/// The words of one kernel.
pub struct Kernel(Vec<u32>);

/// Every kernel of a module. Each is stored after its number of words.
pub fn kernels(module: &Path) -> Vec<Kernel> {
    let bytes = std::fs::read(module).unwrap();
    let words: Vec<u32> = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    let mut kernels = Vec::new();
    for start in (1..words.len()).filter(|&index| words[index] == MAGIC) {
        kernels.push(Kernel(words[start..][..words[start - 1] as usize].to_vec()));
    }
    assert!(!kernels.is_empty(), "{} has no SPIR-V", module.display());
    kernels
}

impl Kernel {
    /// SPIR-V's numbers for what it needs of a device.
    pub fn capabilities(&self) -> Vec<u32> {
        let instructions = self.0[HEADER_WORDS..].chunks(2);
        instructions.take_while(|pair| pair[0] == OP_CAPABILITY).map(|pair| pair[1]).collect()
    }

    /// What Khronos's validator, which comes with lavapipe, has against it.
    pub fn complaint(&self) -> Option<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, Vec::from_iter(self.0.iter().flat_map(|word| word.to_le_bytes()))).unwrap();
        let mut validator = Command::new(lavapipe_prefix().join("bin/spirv-val"));
        let output = validator.args(["--target-env", "vulkan1.3"]).arg(file.path()).output().unwrap();
        (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
    }
}
