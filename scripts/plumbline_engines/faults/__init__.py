"""The catalogue of known faults, each a change to the oracle's own model.

To add one, yield a `Form` from the file of its area. Nothing else needs to know of it.
"""

from . import (
    attention,
    borrowing,
    chunks,
    compressor,
    convolution,
    delta,
    ends,
    gates,
    indexer,
    latent,
    mlp,
    multipliers,
    norms,
    omissions,
    query_scale,
    rope,
    routers,
    sequence,
    shared_experts,
    state_space,
    streams,
    swiglu,
    switches,
    weighted_inputs,
    weights,
)
from .anatomy import Anatomy
from .form import Fault, Form

__all__ = ["Anatomy", "Fault", "Form", "catalogue"]

AREAS = (
    rope,
    attention,
    norms,
    mlp,
    routers,
    ends,
    weights,
    sequence,
    chunks,
    query_scale,
    swiglu,
    omissions,
    weighted_inputs,
    latent,
    indexer,
    compressor,
    streams,
    shared_experts,
    state_space,
    convolution,
    multipliers,
    delta,
    gates,
    switches,
    borrowing,
)


def catalogue(anatomy: Anatomy) -> dict[str, Form]:
    """The forms of fault that this model can have, by name."""
    return {form.name: form for area in AREAS for form in area.forms(anatomy)}
