"""Writes the seeded weights of a conformance cell, and its tokenizer.

The job's folder holds `order.json`, with the `config`, a `recipe`, and whether the matrices are `in_blocks`.
"""

import fnmatch
from pathlib import Path
from typing import Any

import gguf
import torch

from . import plain_tokenizer, published, synthetic
from .faults.anatomy import is_norm
from .faults.changes import together, with_output
from .files import read_json
from .protocol import Json, Progress, TaskError

# The standard deviations of what enters the first layer, and of the logits. The first is so large that a
# usual epsilon makes no difference, so an engine that has the wrong one fails only the cell for that.
EMBEDDED = 2.0
LOGITS = 2.0
Q8_0 = gguf.GGMLQuantizationType.Q8_0


@torch.no_grad()
def run(folder: Path, out: Path, progress: Progress) -> None:
    order = read_json(folder / "order.json")
    keys, recipe = order["config"], order["recipe"]
    model, dtype = synthetic.unfilled(keys, seed=0)
    muted = plain_tokenizer.write(keys, model.config, out)

    synthetic.draw_buffers(model)
    initial = {name: parameter.clone() for name, parameter in model.named_parameters()}
    synthetic.draw_parameters(model, initial, damping=1.0)
    draw_tables(model, muted, recipe.get("own_head", False))
    head = model.get_output_embeddings().weight.clone()
    synthetic.condition(model, synthetic.LENGTH)
    model.get_output_embeddings().weight.copy_(head)
    follow(recipe, model.state_dict())
    scale_last_norm(model, initial)
    if order["in_blocks"]:
        round_to_blocks(model)

    published.save(model, keys, dtype, out)
    (out / "config.json").unlink()
    progress(1, 1)


def draw_tables(model: Any, muted: list[int], has_own_head: bool) -> None:
    """Unless it is to have its own values, the head is the embedding, so tying it changes nothing."""
    embedding, head = model.get_input_embeddings(), model.get_output_embeddings()
    embedding.weight.mul_(EMBEDDED / embedding(torch.arange(len(embedding.weight))).std())
    head.weight.copy_(
        torch.randn_like(head.weight) * embedding.weight.std() if has_own_head else embedding.weight
    )
    head.weight[muted] *= synthetic.MUTED
    if not has_own_head:
        embedding.weight.copy_(head.weight)


def follow(recipe: Json, tensors: dict[str, torch.Tensor]) -> None:
    for step, change in (("fill", torch.Tensor.fill_), ("scale", torch.Tensor.mul_)):
        for pattern, value in recipe.get(step, {}).items():
            names = fnmatch.filter(tensors, pattern)
            if not names:
                raise TaskError(f"no tensor is named like {pattern!r}, which the cell is to {step}")
            for name in names:
                change(tensors[name], value)


def scale_last_norm(model: Any, initial: dict[str, torch.Tensor]) -> None:
    """Gives the logits their size there, since the head's is that of the embedding."""
    norms = {module: path for path, module in model.named_modules() if is_norm(module)}
    called: list[Any] = []
    logits: list[torch.Tensor] = []
    watches = [norm.register_forward_pre_hook(lambda own, _: called.append(own)) for norm in norms]
    with together([*watches, with_output(model.get_output_embeddings(), logits.append)]):
        model(torch.randint(model.config.vocab_size, (1, synthetic.LENGTH)))

    factor, last = LOGITS / logits[0].std(), called[-1]
    # A norm whose weight starts at zero multiplies by `1 + weight`.
    offset = 1 - initial[f"{norms[last]}.weight"]
    last.weight.copy_((last.weight + offset) * factor - offset)
    if getattr(last, "bias", None) is not None:
        last.bias.mul_(factor)


def round_to_blocks(model: Any) -> None:
    """Quantizing to Q8_0 then loses nothing, so none of its loss can be blamed on the engine."""
    block, _ = gguf.GGML_QUANT_SIZES[Q8_0]
    for matrix in model.parameters():
        if matrix.ndim > 1 and matrix.shape[-1] % block == 0:
            matrix.copy_(torch.from_numpy(gguf.dequantize(gguf.quantize(matrix.numpy(), Q8_0), Q8_0)))
