"""What an honest engine rounds, and where. It mirrors `Numerics` in the Rust crate `plumbline`."""

from dataclasses import dataclass
from typing import Any

MATMUL_INPUTS = ("f32", "tf32", "f16", "bf16", "fp8", "int8", "fp4", "ggml")
ACTIVATIONS = ("f32", "f16", "bf16")
CACHES = (None, "f16", "bf16", "q8_0", "fp8")
EPSILONS = {"f32": 2.0**-23, "f16": 2.0**-10, "bf16": 2.0**-7}


@dataclass(frozen=True)
class Numerics:
    """How an engine rounds. The default rounds nothing."""

    # What the inputs of matrix products are rounded to.
    matmul_inputs: str = "f32"
    # The type that activations are kept in between operators.
    activations: str = "f32"
    # What keys and values are cached as, if not as is usual for such an engine.
    kv: str | None = None

    def __post_init__(self) -> None:
        is_known = self.matmul_inputs in MATMUL_INPUTS and self.activations in ACTIVATIONS
        if not is_known or self.kv not in CACHES:
            raise ValueError(f"the oracle has no emulation of {self}")

    @staticmethod
    def from_json(value: dict[str, Any]) -> "Numerics":
        """From the JSON of the Rust type."""
        return Numerics(**value)

    @staticmethod
    def of_precision(precision: str, narrow_activations: bool = False) -> "Numerics":
        """From the two fields of a job."""
        return Numerics(precision, precision if narrow_activations else "f32")

    @property
    def is_f32(self) -> bool:
        """Whether nothing is narrower than f32."""
        return self == Numerics()

    @property
    def narrows_activations(self) -> bool:
        return self.activations != "f32"

    @property
    def epsilon(self) -> float:
        """The gap between 1 and the next value, in the type that constants and activations are kept in."""
        return EPSILONS[self.activations]
