"""Has transformers write a seeded checkpoint for a config, in which every parameter matters.

The job's folder holds `order.json`: `{"config": {...}, "seed": N}`, and `"tokenizer": true` if one is wanted.
"""

import contextlib
import json
import math
from pathlib import Path
from typing import Any

import torch
from transformers.pytorch_utils import Conv1D

from . import plain_tokenizer, published
from .files import read_json, with_infinities
from .hf_model import ATTENTION, EXPERTS, model_class, text_config
from .outline import positions
from .passes import feed
from .protocol import Json, Progress

# The standard deviation of each projection's output: enough to leave the linear range of every
# activation and cap, and to make attention selective.
SPREAD = 1.5
# Some draws fall into repeating a few tokens, which proves little. A draw is kept if this share of its
# greedy tokens are new to their sequence. If none of so many draws does that, the best one is kept.
VARIED = 0.5
DRAWS = 12
# At this share, even the best one is stuck on what all of its hidden states have in common.
STUCK = 0.25
# What repeats is either the input, echoed by a tied head, or a constant that the biases add up to. Each
# new draw makes the embedding and the biases smaller by this factor.
DAMPING = 0.8
# The length of the sequences that a draw is calibrated and judged on.
LENGTH = 32
# A router's bias for its choice is at most this. A larger one would leave some experts never chosen.
CHOICE_BIAS = 0.1
CHOICE_BIASES = ("e_score_correction_bias", "expert_bias", "balancing_biases")
# The least and the most of a recurrent layer's time step, with which its state lasts for tens of tokens.
TIME_STEPS = (0.003, 0.03)
# A gain that starts out under this is scaled up where it is used, so it is moved only in proportion.
SMALL_GAIN = 0.1
# An attention sink is one more score in a softmax. It is about as large as the best of the others.
SINK = 2.0
# A clamp in an MLP is this many standard deviations out, so that some values reach it.
CLAMPED_AT = 2.0
WIDENING = ("gate_up_proj", "gate_proj", "up_proj")
# A model of no more layers than this can have attention of any sharpness.
SHALLOW = 4
# A token that should not be generated has its row of the head scaled by this.
MUTED = 0.25


def run(folder: Path, out: Path, progress: Progress) -> None:
    order = read_json(folder / "order.json")
    keys = with_infinities(order["config"])
    model, dtype = unfilled(keys, order["seed"])
    muted = plain_tokenizer.write(keys, model.config, out) if order.get("tokenizer") else []
    fill(model, muted)
    published.save(model, keys, dtype, out)
    # transformers spells out every default. Keep the config as it was given, so that a port's own
    # defaults are put to the test too.
    (out / "config.json").rename(out / "config.resaved.json")
    (out / "config.json").write_text(json.dumps(keys, indent=2), encoding="utf-8")
    progress(1, 1)


def unfilled(keys: Json, seed: int) -> tuple[Any, torch.dtype]:
    """The text model as transformers initialises it in f32, and the type that it is to be saved in."""
    config = text_config(keys)
    dtype = config.dtype or getattr(torch, keys.get("dtype") or keys.get("torch_dtype") or "float32")
    torch.manual_seed(seed)
    model = model_class(keys)._from_config(
        config, dtype=torch.float32, attn_implementation=ATTENTION, experts_implementation=EXPERTS
    )
    return model.eval(), dtype


@torch.no_grad()
def fill(model: Any, muted: list[int] | None = None) -> None:
    """Draws every parameter, and again if the model then repeats itself. It seldom picks a `muted` token."""
    draw_buffers(model)
    initial = {name: parameter.clone() for name, parameter in model.named_parameters()}
    length = min(LENGTH, positions(model.config) or LENGTH)
    best, best_share = initial, 0.0
    for attempt in range(DRAWS):
        draw_parameters(model, initial, DAMPING**attempt)
        if muted and (head := model.get_output_embeddings()) is not None:
            head.weight[[token for token in muted if token < len(head.weight)]] *= MUTED
        condition(model, length)
        if (share := variety(model, length)) >= VARIED:
            return
        if share > best_share:
            best, best_share = {name: value.clone() for name, value in model.named_parameters()}, share
    for name, parameter in model.named_parameters():
        parameter.copy_(best[name])
    if best_share <= STUCK and (head := model.get_output_embeddings()) is not None:
        blind_to_the_common([head], model, length)


def draw_parameters(model: Any, initial: dict[str, torch.Tensor], damping: float) -> None:
    for name, parameter in model.named_parameters():
        owner, _, role = name.rpartition(".")
        if name.endswith("dt_proj.bias"):
            role = "dt_bias"
        parameter.copy_(draw(model.get_submodule(owner), role, initial[name], damping))


def condition(model: Any, length: int) -> None:
    """Rescales what has been drawn, so that every part of the model is put to work."""
    soften_attention(model)
    calibrate(model, length)
    reach_clamps(model)
    balance(model, length)


def variety(model: Any, length: int) -> float:
    """The share of a few greedy sequences' tokens that are new to their sequence."""
    tokens, cache = torch.randint(model.config.vocab_size, (4, 1)), None
    while tokens.shape[1] < length:
        fed = tokens if cache is None else tokens[:, -1:]
        logits, cache = feed(model, fed, [fed.shape[1] - 1], cache)
        tokens = torch.cat([tokens, logits.argmax(-1)], dim=1)
    rows = tokens.tolist()
    return sum(len(set(row)) for row in rows) / (len(rows) * length)


def draw(owner: torch.nn.Module, role: str, initial: torch.Tensor, damping: float) -> torch.Tensor:
    """Default initialisation leaves norms at one, and biases and some gates at zero, where mistakes hide."""
    if role in CHOICE_BIASES:
        return choice_bias(initial)
    if role == "dt_bias" and is_constant(initial):
        return torch.empty_like(initial).uniform_(*map(math.log, TIME_STEPS))
    noise = torch.randn_like(initial)
    if role == "sinks":
        return SINK + noise
    is_matrix = initial.ndim > 1 and role != "A_log" and "bias" not in role
    if is_matrix and "Norm" not in type(owner).__name__:
        return noise * (0.5 * damping if isinstance(owner, torch.nn.Embedding) else initial.shape[-1] ** -0.5)
    if role == "weight":
        # A norm, which multiplies by `weight` or by `1 + weight`. Random signs stop a tied head from
        # echoing its input.
        gain = (1 + 0.25 * noise) * torch.randn_like(initial).sign()
        return gain + initial - 1
    if is_constant(initial) and 0 < initial.abs().max() < SMALL_GAIN:
        return initial * (1 + 0.25 * noise)
    return initial + 0.4 * damping * noise


def draw_buffers(model: Any) -> None:
    """Draws the stored buffers that start out neutral. The others are tables that follow from the config."""
    stored = model.state_dict()
    for name, buffer in model.named_buffers():
        if name not in stored or not is_constant(buffer):
            continue
        path, _, role = name.rpartition(".")
        if role in CHOICE_BIASES:
            buffer.copy_(choice_bias(buffer))
        elif buffer.is_floating_point():
            buffer.mul_(torch.empty_like(buffer).uniform_(0.5, 0.9))
        elif buffer.ndim == 2 and (experts := getattr(model.get_submodule(path), "num_experts", None)):
            # Each token's experts, which must all differ.
            tokens, chosen = buffer.shape
            buffer.copy_(torch.rand(tokens, experts).argsort()[:, :chosen])


def choice_bias(like: torch.Tensor) -> torch.Tensor:
    evenly = torch.linspace(-CHOICE_BIAS, CHOICE_BIAS, like.numel())
    return evenly[torch.randperm(like.numel())].view_as(like)


def is_constant(tensor: torch.Tensor) -> bool:
    return len(tensor.unique()) == 1


def calibrate(model: Any, length: int) -> None:
    """Rescales each projection, in the order that they run, to the size of the input that it really gets."""
    shared = {model.get_input_embeddings().weight}

    def rescale(module: Any, _: Any, output: Any) -> Any:
        is_projection = isinstance(module, torch.nn.Linear | Conv1D) and isinstance(output, torch.Tensor)
        if not is_projection or module.weight in shared:
            return output
        shared.add(module.weight)
        bias = 0 if module.bias is None else module.bias
        spread = (output - bias).std()
        factor = SPREAD / spread if spread > 0 else 1.0
        module.weight.mul_(factor)
        return (output - bias) * factor + bias

    with torch.nn.modules.module.register_module_forward_hook(rescale):
        model(torch.randint(model.config.vocab_size, (1, length)))


def soften_attention(model: Any) -> None:
    """Shrinks normalised queries whose scores are not scaled down, if the model is deep.

    Attention that sharp multiplies a rounding error in each layer, until the bounds rule out nothing.
    """
    unscaled = [each for each in model.modules() if getattr(each, "scaling", None) == 1]
    gains = [each.q_norm.weight for each in unscaled if hasattr(getattr(each, "q_norm", None), "weight")]
    if len(gains) > SHALLOW:
        for gain in gains:
            gain.mul_(SPREAD / gain.numel() ** 0.5)


def reach_clamps(model: Any) -> None:
    """Widens the inner values of each MLP or stack of experts that clamps them, but not its output."""
    for mlp in model.modules():
        limit = getattr(mlp, "limit", None) or getattr(mlp, "swiglu_limit", None)
        widening = [matrix for name in WIDENING if (matrix := matrix_of(mlp, name)) is not None]
        narrowing = matrix_of(mlp, "down_proj")
        if not widening or narrowing is None or not isinstance(limit, int | float) or math.isinf(limit):
            continue
        spread = widening[0].std() * model.config.hidden_size**0.5
        gain = max(1.0, limit / CLAMPED_AT / spread)
        for matrix in widening:
            matrix.mul_(gain)
        narrowing.div_(gain**2)


def matrix_of(mlp: torch.nn.Module, name: str) -> Any:
    """A stack of experts holds its matrices itself, and an MLP in linear modules."""
    part = getattr(mlp, name, None)
    return part.weight if isinstance(part, torch.nn.Linear) else part


def balance(model: Any, length: int) -> None:
    """Blinds each router to what all tokens have in common, which would leave some experts never chosen."""
    if routers := [module for path, module in model.named_modules() if scores_experts(path, module)]:
        blind_to_the_common(routers, model, length)


def blind_to_the_common(projections: list[Any], model: Any, length: int) -> None:
    """Takes out of each projection's rows the direction of its mean input."""

    def centre(projection: Any, inputs: Any) -> None:
        common = torch.nn.functional.normalize(inputs[0].flatten(0, -2).mean(0), dim=0)
        projection.weight.sub_(torch.outer(projection.weight @ common, common))

    with contextlib.ExitStack() as stack:
        for projection in projections:
            stack.enter_context(projection.register_forward_pre_hook(centre))
        model(torch.randint(model.config.vocab_size, (8, length)))


def scores_experts(path: str, module: Any) -> bool:
    is_router = "Router" in type(module).__name__ or path.endswith((".gate", ".router", ".router.proj"))
    return is_router and hasattr(module, "weight") and module.weight.ndim == 2
