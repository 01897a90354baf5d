"""Tiny checkpoints for the tests of `compare.tensors`, and faults to plant in their conversions."""

import json

import torch
import transformers
from safetensors.torch import save_file

from plumbline_engines.compare import tensors
from plumbline_engines.hf_model import ATTENTION, EXPERTS

SIZES = {
    "vocab_size": 96,
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 16,
}
WINDOWS = torch.randint(96, (2, 32), generator=torch.Generator().manual_seed(2)).tolist()


@torch.no_grad()
def seeded(family, **changes):
    """A model in f32 whose values are bf16's. A few channels of each norm are large, as in a trained one."""
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SIZES | changes)
    model = transformers.AutoModelForCausalLM.from_config(
        config, attn_implementation=ATTENTION, experts_implementation=EXPERTS
    )
    for name, parameter in model.named_parameters():
        noise = torch.randn_like(parameter)
        if "norm" in name:
            parameter.add_((0.6 * noise).exp() * 0.7 - 1)
        else:
            parameter.copy_(noise * parameter.shape[-1] ** -0.5)
        parameter.copy_(parameter.bfloat16())
    return model.eval().requires_grad_(False)


def write(folder, config, stored, **changes):
    folder.mkdir(exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config.to_dict() | changes), encoding="utf-8")
    save_file(
        {name: value.contiguous().clone() for name, value in stored.items()}, folder / "model.safetensors"
    )
    return folder


def compared(converted, source, windows=WINDOWS):
    answer = tensors.answer(converted, source, windows, lambda *_: None)
    assert answer["trouble"] is None
    return answer


def findings(answer):
    """All that fails, by name: a tensor's flaw, a misfit's kind, or `output`."""
    found = {each["name"]: {"kind": "output"} for each in answer["outputs"] if not output_holds(each)}
    found |= {each["name"]: each for each in answer["misfits"]}
    for tensor in answer["tensors"]:
        if not all(test["ratio"] <= test["margin"] for test in tensor["tests"]):
            found[tensor["name"]] = tensor["flaw"]
    return found


def output_holds(output):
    return output["error"] <= output["margin"] * output["explained"]


def kinds(answer):
    return {name: flaw["kind"] for name, flaw in findings(answer).items()}


def interleaved(rows, head_size):
    return rows.unflatten(0, (-1, 2, head_size // 2)).transpose(1, 2).flatten(0, 2)


def deinterleaved(rows, head_size):
    return rows.unflatten(0, (-1, head_size // 2, 2)).transpose(1, 2).flatten(0, 2)


def with_part(values, index, change):
    changed = values.clone()
    changed[index] = change(values[index])
    return changed
