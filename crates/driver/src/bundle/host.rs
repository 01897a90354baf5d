//! The kind of machine that a bundle's programs and modules were made for.

use plumbline::{Error, Result};
use serde::{Deserialize, Serialize};

/// What a machine must be, and have.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Host {
    os: String,
    arch: String,
    /// Empty for modules that run on a GPU.
    cpu_features: Vec<String>,
}

impl Host {
    /// This machine. `for_cpu` says whether modules were compiled for its CPU.
    pub fn this(for_cpu: bool) -> Self {
        let cpu_features = features().into_iter().filter(|_| for_cpu).map(String::from).collect();
        Self { os: std::env::consts::OS.into(), arch: std::env::consts::ARCH.into(), cpu_features }
    }

    /// Refuses to go on if this machine is not of that kind.
    pub fn check(&self) -> Result<()> {
        let here = Self::this(true);
        let lacking: Vec<_> = self
            .cpu_features
            .iter()
            .filter(|feature| !here.cpu_features.contains(feature))
            .cloned()
            .collect();
        let message = if (&self.os, &self.arch) != (&here.os, &here.arch) {
            format!(
                "the bundle is for {} on {}, and this is {} on {}",
                self.os, self.arch, here.os, here.arch
            )
        } else if !lacking.is_empty() {
            format!("this CPU lacks {}, which the bundle's modules were compiled for", lacking.join(", "))
        } else {
            return Ok(());
        };
        Err(Error::unavailable(message, "make the bundle on a machine like this one"))
    }
}

/// Those of this CPU's extensions that a compiler may use.
fn features() -> Vec<&'static str> {
    macro_rules! present {
        ($detected:ident: $($name:tt)*) => {
            [$(($name, std::arch::$detected!($name))),*].into_iter().filter(|&(_, has)| has).map(|(name, _)| name).collect()
        };
    }
    #[cfg(target_arch = "x86_64")]
    return present!(is_x86_feature_detected:
        "sse3" "ssse3" "sse4.1" "sse4.2" "sse4a" "popcnt" "lzcnt" "movbe" "bmi1" "bmi2" "adx" "f16c" "fma" "gfni"
        "avx" "avx2" "avxvnni" "avxvnniint8" "avxvnniint16" "avxifma" "avxneconvert"
        "avx512f" "avx512cd" "avx512bw" "avx512dq" "avx512vl" "avx512ifma" "avx512vbmi" "avx512vbmi2"
        "avx512vnni" "avx512bitalg" "avx512vpopcntdq" "avx512bf16" "avx512fp16");
    #[cfg(target_arch = "aarch64")]
    return present!(is_aarch64_feature_detected:
        "neon" "lse" "rdm" "rcpc" "fp16" "fhm" "fcma" "dotprod" "bf16" "i8mm" "frintts" "sha3" "sve" "sve2");
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    Vec::new()
}
