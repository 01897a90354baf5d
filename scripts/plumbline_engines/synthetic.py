"""Has transformers write a seeded checkpoint for a config, in which every parameter matters.

The job's folder holds `order.json`: `{"config": {...}, "seed": N}`.
"""

import contextlib
import json
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file, save_file
from transformers.pytorch_utils import Conv1D

from .files import read_json
from .hf_model import ATTENTION, EXPERTS, text_config
from .protocol import Progress

# The standard deviation of each projection's output: enough to leave the linear range of every
# activation and cap, and to make attention selective.
SPREAD = 1.5
# Some draws fall into repeating a few tokens, which proves little. A draw is kept if this share of its
# greedy tokens are new to their sequence. If none of so many draws does that, the best one is kept.
VARIED = 0.5
DRAWS = 12
# What repeats is either the input, echoed by a tied head, or a constant that the biases add up to. Each
# new draw makes the embedding and the biases smaller by this factor.
DAMPING = 0.8
# The length of the sequences that a draw is calibrated and judged on.
LENGTH = 32


def run(folder: Path, out: Path, progress: Progress) -> None:
    order = read_json(folder / "order.json")
    config = text_config(order["config"])
    dtype = config.dtype or torch.float32
    torch.manual_seed(order["seed"])
    model = transformers.AutoModelForCausalLM.from_config(
        config, dtype=torch.float32, attn_implementation=ATTENTION, experts_implementation=EXPERTS
    )
    fill(model.eval())
    model.to(dtype).save_pretrained(out)
    if order["config"].get("text_config"):
        nest(out / "model.safetensors")
    # transformers spells out every default. Keep the config as it was given, so that a port's own
    # defaults are put to the test too.
    (out / "config.json").rename(out / "config.resaved.json")
    (out / "config.json").write_text(json.dumps(order["config"], indent=2), encoding="utf-8")
    progress(1, 1)


def nest(file: Path) -> None:
    """Gives a text model's tensors the names that they have inside a multimodal checkpoint."""
    tensors = {f"language_model.{name}": tensor.clone() for name, tensor in load_file(file).items()}
    save_file(tensors, file, metadata={"format": "pt"})


@torch.no_grad()
def fill(model: Any) -> None:
    """Draws every parameter, and again if the model then repeats itself."""
    initial = {name: parameter.clone() for name, parameter in model.named_parameters()}
    length = min(LENGTH, getattr(model.config, "max_position_embeddings", LENGTH))
    best, best_share = initial, 0.0
    for attempt in range(DRAWS):
        for name, parameter in model.named_parameters():
            owner, _, role = name.rpartition(".")
            parameter.copy_(draw(model.get_submodule(owner), role, initial[name], DAMPING**attempt))
        calibrate(model, length)
        balance(model, length)
        if (share := variety(model, length)) >= VARIED:
            return
        if share > best_share:
            best, best_share = {name: value.clone() for name, value in model.named_parameters()}, share
    for name, parameter in model.named_parameters():
        parameter.copy_(best[name])


def variety(model: Any, length: int) -> float:
    """The share of a few greedy sequences' tokens that are new to their sequence."""
    tokens, cache = [torch.randint(model.config.vocab_size, (4, 1))], None
    while len(tokens) < length:
        output = model(tokens[-1], use_cache=True, cache=cache)
        tokens.append(output.logits.argmax(-1))
        cache = output.cache
    rows = torch.cat(tokens, dim=1).tolist()
    return sum(len(set(row)) for row in rows) / (len(rows) * length)


def draw(owner: torch.nn.Module, role: str, initial: torch.Tensor, damping: float) -> torch.Tensor:
    """Default initialisation leaves norms at one, and biases and some gates at zero, where mistakes hide."""
    noise = torch.randn_like(initial)
    if initial.ndim > 1 and "Norm" not in type(owner).__name__:
        return noise * (0.5 * damping if isinstance(owner, torch.nn.Embedding) else initial.shape[-1] ** -0.5)
    if role == "weight":
        # A norm, which multiplies by `weight` or by `1 + weight`. Random signs stop a tied head from
        # echoing its input.
        gain = (1 + 0.25 * noise) * torch.randn_like(initial).sign()
        return gain + initial - 1
    return initial + 0.4 * damping * noise


def calibrate(model: Any, length: int) -> None:
    """Rescales each projection, in the order that they run, to the size of the input that it really gets."""
    shared = {model.get_input_embeddings().weight}

    def rescale(module: torch.nn.Module, _: Any, output: Any) -> Any:
        if not isinstance(module, torch.nn.Linear | Conv1D) or module.weight in shared:
            return output
        shared.add(module.weight)
        bias = 0 if module.bias is None else module.bias
        factor = SPREAD / (output - bias).std()
        module.weight.mul_(factor)
        return (output - bias) * factor + bias

    with torch.nn.modules.module.register_module_forward_hook(rescale):
        model(torch.randint(model.config.vocab_size, (1, length)))


def balance(model: Any, length: int) -> None:
    """Blinds each router to what all tokens have in common, which would leave some experts never chosen."""

    def centre(router: Any, inputs: Any) -> None:
        common = torch.nn.functional.normalize(inputs[0].flatten(0, -2).mean(0), dim=0)
        router.weight.sub_(torch.outer(router.weight @ common, common))

    routers = [module for module in model.modules() if "Router" in type(module).__name__]
    with contextlib.ExitStack() as stack:
        for router in routers:
            stack.enter_context(router.register_forward_pre_hook(centre))
        if routers:
            model(torch.randint(model.config.vocab_size, (8, length)))
