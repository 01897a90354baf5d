//! A GPU as the lock and the guard see it, whichever API reaches it.

use std::fmt::Write;
use std::process::Command;

use clap::ValueEnum;
use plumbline::Result;

use super::{cuda, vulkan};

/// A way to reach a GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Api {
    Cuda,
    Vulkan,
}

/// One GPU, through one API.
#[derive(Clone, Debug)]
pub struct Card {
    pub api: Api,
    /// Its number in that API.
    pub ordinal: usize,
    pub name: String,
    /// It names the card's lock. NVIDIA's cards have the same one in both APIs.
    pub uuid: String,
    /// In bytes.
    pub memory: u64,
    /// Whether that memory is the host's own.
    pub is_integrated: bool,
    /// The most bytes of one buffer that a kernel can reach.
    pub largest_buffer: u64,
}

impl Api {
    pub const ALL: [Self; 2] = [Self::Cuda, Self::Vulkan];

    /// As in `--device`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cuda => "cuda",
            Self::Vulkan => "vulkan",
        }
    }

    /// Every card that it shows.
    pub fn cards(self) -> Result<Vec<Card>> {
        Ok(match self {
            Self::Cuda => cuda::devices()?.iter().map(cuda::Gpu::card).collect(),
            Self::Vulkan => vulkan::devices()?.iter().map(vulkan::Gpu::card).collect(),
        })
    }

    /// The card with this number.
    pub fn card(self, ordinal: usize) -> Result<Card> {
        Ok(match self {
            Self::Cuda => cuda::device(ordinal)?.card(),
            Self::Vulkan => vulkan::device(ordinal)?.card(),
        })
    }
}

impl Card {
    /// As `--device` takes it.
    pub fn device(&self) -> String {
        format!("{}:{}", self.api.name(), self.ordinal)
    }

    /// The bytes that are free on it now. Hold its lock.
    pub fn free_memory(&self) -> Result<u64> {
        // The driver's figure leaves out the page cache, which the kernel gives up on demand.
        if self.is_integrated
            && let Some(available) = driver::capacity::available_memory()
        {
            return Ok(available);
        }
        match self.api {
            Api::Cuda => cuda::free_memory(self.ordinal),
            Api::Vulkan => Ok(vulkan::device(self.ordinal)?.free_memory),
        }
    }

    /// Has `child` see this card and no other. Vulkan has no variable for that: its job names the card by UUID.
    pub fn confine(&self, child: &mut Command) {
        if self.api == Api::Cuda {
            child.env("CUDA_VISIBLE_DEVICES", &self.uuid);
        }
    }
}

/// A UUID as `nvidia-smi` writes it.
pub(super) fn uuid_text(bytes: [u8; 16]) -> String {
    let mut text = String::from("GPU");
    for (index, byte) in bytes.into_iter().enumerate() {
        let dash = if [0, 4, 6, 8, 10].contains(&index) { "-" } else { "" };
        write!(text, "{dash}{byte:02x}").expect("a string takes any text");
    }
    text
}
