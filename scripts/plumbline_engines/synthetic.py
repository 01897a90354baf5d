"""Has transformers write a seeded checkpoint for a config, in which every parameter matters.

The job's folder holds `order.json`: `{"config": {...}, "seed": N}`.
"""

import json
from pathlib import Path
from typing import Any

import torch
import transformers

from .files import read_json
from .hf_model import ATTENTION, text_config
from .protocol import Progress

# The standard deviation of each projection's output: enough to leave the linear range of every
# activation and cap, and to make attention selective.
SPREAD = 1.5


def run(folder: Path, out: Path, progress: Progress) -> None:
    order = read_json(folder / "order.json")
    config = text_config(order["config"])
    dtype = config.dtype or torch.float32
    torch.manual_seed(order["seed"])
    model = transformers.AutoModelForCausalLM.from_config(
        config, dtype=torch.float32, attn_implementation=ATTENTION
    )
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            parameter.copy_(draw(name, parameter))
        calibrate(model.eval(), config.vocab_size)
    model.to(dtype).save_pretrained(out)
    # transformers spells out every default. Keep the config as it was given, so that a port's own
    # defaults are put to the test too.
    (out / "config.json").rename(out / "config.resaved.json")
    (out / "config.json").write_text(json.dumps(order["config"], indent=2), encoding="utf-8")
    progress(1, 1)


def draw(name: str, initial: torch.Tensor) -> torch.Tensor:
    """Default initialisation leaves norms at one, and biases and some gates at zero, where mistakes hide."""
    noise = torch.randn_like(initial)
    if initial.ndim > 1:
        return noise * (0.5 if "embed" in name else initial.shape[-1] ** -0.5)
    if name.endswith("weight"):
        # A norm, which multiplies by `weight` or by `1 + weight`. Random signs stop a tied head from
        # echoing its input.
        gain = (1 + 0.25 * noise) * torch.randn_like(initial).sign()
        return gain + initial - 1
    return initial + 0.4 * noise


def calibrate(model: Any, vocab: int) -> None:
    """Rescales each projection, in the order that they run, to the size of the input that it really gets."""
    shared = {model.get_input_embeddings().weight}

    def rescale(module: torch.nn.Module, _: Any, output: Any) -> Any:
        if not isinstance(module, torch.nn.Linear) or module.weight in shared:
            return output
        shared.add(module.weight)
        bias = 0 if module.bias is None else module.bias
        factor = SPREAD / (output - bias).std()
        module.weight.mul_(factor)
        return (output - bias) * factor + bias

    with torch.nn.modules.module.register_module_forward_hook(rescale):
        model(torch.randint(vocab, (1, 32)))
