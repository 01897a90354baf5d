//! Finds an engine that records a stage after replacing it. Such a stage equals the reference's, whatever
//! the engine computed.

use protocol::{Matrix, Recording, Tensors};

/// A shorter value could equal its decoy by chance.
const LEAST_VALUES: usize = 8;

/// Values of the shapes of those that a pass is fed, which no engine computes.
#[doc(hidden)]
pub struct Decoy(pub Tensors);

impl Decoy {
    /// Each tensor is a function of its name alone, and exact in bf16.
    pub fn shaped_like(fed: &Tensors) -> Self {
        let mut decoys = Tensors::new();
        for (name, matrix) in fed {
            let mut bytes = vec![0; matrix.values().len()];
            blake3::Hasher::new().update(name.as_bytes()).finalize_xof().fill(&mut bytes);
            let values = bytes.into_iter().map(|byte| (1.0 + f32::from(byte)) / 256.0);
            decoys.insert(name.clone(), Matrix::new(matrix.width(), values.collect()));
        }
        Self(decoys)
    }

    /// The stages that an engine which was fed this decoy recorded as the decoy itself.
    pub fn echoed_in<'r>(&self, recording: &'r Recording) -> Vec<&'r str> {
        let mut echoed = Vec::new();
        for (name, recorded) in recording.sequences.iter().flat_map(|sequence| &sequence.tensors) {
            let is_the_decoy = self.0.get(name).is_some_and(|decoy| decoy.values() == recorded.values());
            if is_the_decoy && recorded.values().len() >= LEAST_VALUES {
                echoed.push(name.as_str());
            }
        }
        echoed
    }
}
