"""Runs calibrated layers on the source's own input, and measures their output against plain rounding's.

Every run is of the source's model, with other weights in one layer, so no setting has a part in it.
"""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from ..hf_model import build
from ..protocol import Json, TaskError
from ..stored import Stored, placeholder
from . import in_floats
from .margins import UNDONE_SCALES
from .matrix import Matrix
from .pairing import Pair, Pairing
from .pieces import Slot, layers_of
from .rescaling import NORM_DOUBT, Rescaled

# Enough for a median to be steady. Each calibrated layer is run up to four times on them.
TOKENS = 256
# Scales are read from rounded vectors, so an output may always err by this share.
LEAST_EXPLAINED = NORM_DOUBT / 2
LOGITS = "logits"
# Ends the name of a single product's output, which is that of its weight.
PRODUCT = ".weight"

Weights = dict[str, torch.Tensor]
Outputs = dict[str, torch.Tensor]


@dataclass(frozen=True)
class Calibrated:
    """The pieces of one layer, or those outside every layer."""

    layer: int | None
    pairs: list[Pair]
    rescaled: dict[str, Rescaled]


@torch.no_grad()
def measure_outputs(pairing: Pairing, calibrated: list[Calibrated], windows: list[list[int]]) -> list[Json]:
    length = min(len(windows[0]), TOKENS)
    tokens = torch.tensor([window[:length] for window in windows[: TOKENS // length]])
    model = source_model(pairing)
    path, layers = layers_of(model)
    results: list[Json] = []

    def run_model() -> Outputs:
        return {LOGITS: model(tokens, use_cache=False).logits.log_softmax(-1)}

    def watch(group: Calibrated) -> Callable[..., None]:
        def before(layer: Any, args: Any, kwargs: Any) -> None:
            name = f"{path}.{group.layer}"
            results.extend(compare_runs(pairing, model, group, lambda: run_layer(name, layer, args, kwargs)))

        return before

    with contextlib.ExitStack() as stack:
        for group in calibrated:
            if group.layer is not None:
                stack.enter_context(
                    layers[group.layer].register_forward_pre_hook(watch(group), with_kwargs=True)
                )
        model(tokens, use_cache=False)
    for group in calibrated:
        if group.layer is None:
            results.extend(compare_runs(pairing, model, group, run_model))
    return results


def source_model(pairing: Pairing) -> Any:
    """It reads its matrices only as it uses them, however small it is."""
    weights = weights_of(pairing.slots, pairing.source.found)
    model = build(pairing.keys, {name: empty_like(weight) for name, weight in weights.items()})
    for name, weight in weights.items():
        table, role = holder_of(model, name)
        table[role] = weight
    return model


def empty_like(weight: torch.Tensor) -> torch.Tensor:
    return placeholder(weight.shape) if isinstance(weight, Stored) else weight.clone()


def weights_of(slots: list[Slot], pieces: dict[str, Matrix]) -> Weights:
    """The parameters of which these are all the pieces."""
    return {slot.name: assembled(slot, pieces) for slot in slots if set(slot.pieces) <= pieces.keys()}


def assembled(slot: Slot, pieces: dict[str, Matrix]) -> torch.Tensor:
    def read_experts(wanted: Any) -> torch.Tensor:
        numbers = torch.arange(len(slot.experts))[wanted].tolist()
        return torch.stack([torch.cat([pieces[name].whole() for name in slot.experts[n]]) for n in numbers])

    def read_rows(wanted: Any) -> torch.Tensor:
        matrix = pieces[slot.name]
        if isinstance(wanted, slice):
            return matrix.read(slice(*wanted.indices(matrix.height)[:2])).reshape(-1, *slot.shape[1:])
        return torch.cat([read_rows(slice(row, row + 1)) for row in wanted.tolist()])

    if slot.experts:
        return Stored.of(slot.shape, read_experts)
    if len(slot.shape) == 2 and slot.is_parameter:
        return Stored.of(slot.shape, read_rows)
    return pieces[slot.name].whole().reshape(slot.shape).to(slot.dtype)


def holder_of(model: Any, name: str) -> tuple[dict[str, Any], str]:
    path, _, role = name.rpartition(".")
    module = model.get_submodule(path)
    return (module._parameters if role in module._parameters else module._buffers), role


@contextlib.contextmanager
def holding(model: Any, weights: Weights) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for name, weight in weights.items():
            table, role = holder_of(model, name)
            stack.callback(table.__setitem__, role, table[role])
            table[role] = weight
        yield


def run_layer(name: str, layer: Any, args: Any, kwargs: Any) -> Outputs:
    """What the layer adds to its input, and what each block and product gives. One may drown another."""
    outputs: Outputs = {}

    def keep(part: str) -> Callable[..., None]:
        return lambda _module, _args, output: outputs.__setitem__(part, first_tensor(output).clone())

    given = args[0] if args else kwargs["hidden_states"]
    args, kwargs = (
        ((given.clone(), *args[1:]), kwargs) if args else (args, kwargs | {"hidden_states": given.clone()})
    )
    with contextlib.ExitStack() as stack:
        for role, block in layer.named_children():
            if any(each.ndim > 1 for child in block.children() for each in child.parameters()):
                stack.enter_context(block.register_forward_hook(keep(f"{name}.{role}")))
        for path, module in layer.named_modules():
            if isinstance(module, torch.nn.Linear):
                stack.enter_context(module.register_forward_hook(keep(f"{name}.{path}{PRODUCT}")))
        result = first_tensor(layer.forward(*args, **kwargs))
    return outputs | {name: result - given if result.shape == given.shape else result}


def first_tensor(output: Any) -> torch.Tensor:
    while isinstance(output, tuple | list):
        output = output[0]
    if not isinstance(output, torch.Tensor):
        raise TaskError("a layer of this family gives no tensor, so its output cannot be compared")
    return output


def compare_runs(pairing: Pairing, model: Any, group: Calibrated, run: Callable[[], Outputs]) -> list[Json]:
    converted = {pair.name: pair.converted for pair in group.pairs}
    rounded = {pair.name: plainly_rounded(pair, group.rescaled.get(pair.name)) for pair in group.pairs}
    with holding(model, weights_with(pairing, group, converted)):
        actual = run()
    with holding(model, weights_with(pairing, group, rounded)):
        plain = run()
    expected = run()

    def measured(part: str, output: torch.Tensor) -> Json:
        values = expected[part]
        explained = max(typical_error(plain[part], values), LEAST_EXPLAINED)
        figures = {"error": typical_error(output, values), "explained": explained}
        return figures | {"layer": group.layer, "name": part, "tokens": values.shape[:-1].numel()}

    results = [measured(part, actual[part]) for part in expected if not part.endswith(PRODUCT)]
    if group.rescaled:
        unrounded = only_rescaled(pairing, model, group, run)
        candidates = [measured(part, unrounded[part]) for part in expected]
        for each in candidates:
            each["margin"] = max(UNDONE_SCALES, LEAST_EXPLAINED / each["explained"])
        results.append(max(candidates, key=lambda each: each["error"] / each["explained"] / each["margin"]))
    return results


def only_rescaled(pairing: Pairing, model: Any, group: Calibrated, run: Callable[[], Outputs]) -> Outputs:
    """The outputs with the scales that were found, and no rounding. They are the source's, unless a matrix
    takes scaled channels and does not undo that. Rounding could hide this in the layer's output."""
    pieces = {name: rescaled.values for name, rescaled in group.rescaled.items()}
    with holding(model, weights_with(pairing, group, pieces)):
        outputs = run()
    for name, rescaled in group.rescaled.items():
        if name in outputs and rescaled.by_row is not None:
            outputs[name] /= rescaled.by_row
    return outputs


def weights_with(pairing: Pairing, group: Calibrated, pieces: dict[str, Matrix]) -> Weights:
    """The group's parameters. Where `pieces` lacks one, or the padding of one, the source's is used."""
    complete = dict(pairing.source.found)
    for name, matrix in pieces.items():
        complete[name] = matrix.above_rest_of(complete[name])
    # A tied head changes with its table.
    complete |= {copy: complete[owner] for copy, owner in pairing.tied.items()}
    return weights_of([slot for slot in pairing.slots if slot.layer == group.layer], complete)


def plainly_rounded(pair: Pair, rescaled: Rescaled | None) -> Matrix:
    """The source's piece with the error that rounding adds. One that was rescaled is rounded in that form."""
    nearest = pair.converted.encoding.nearest
    if rescaled is None or in_floats.is_plain(pair.converted.encoding):
        return pair.source.changed(nearest)
    by_row = None if rescaled.by_row is None else 1 / rescaled.by_row
    by_column = None if rescaled.by_column is None else 1 / rescaled.by_column
    return rescaled.values.changed(nearest).scaled(by_row, by_column)


def typical_error(actual: torch.Tensor, expected: torch.Tensor) -> float:
    """The median over tokens, so that neither a few huge activations nor another choice of expert decides."""
    if not actual.isfinite().all():
        return torch.inf
    errors = (actual - expected).norm(dim=-1) / expected.norm(dim=-1).clamp_min(1e-30)
    return float(errors.median())
