"""The oracle's reader of GGUF files, against the checkpoints that they are written from."""

import json
import sys
from pathlib import Path

import gguf
import pytest
import torch
import transformers
from safetensors.torch import save_file

from plumbline_engines.codecs.gguf_types import encoding_of
from plumbline_engines.files import read_json
from plumbline_engines.hf_model import text_config
from plumbline_engines.weights import load_weights

from . import write_gguf

ASSETS = Path(__file__).parents[2] / "assets"
GPT_OSS = {
    "model_type": "gpt_oss",
    "vocab_size": 311,
    "hidden_size": 64,
    "intermediate_size": 96,
    "head_dim": 24,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "num_local_experts": 5,
    "num_experts_per_tok": 2,
}
# What llama.cpp has no tensors for.
WITHOUT = {"qwen2-moe": {"decoder_sparse_step": 1}}


def random_checkpoint(family: str, folder: Path) -> dict[str, torch.Tensor]:
    """Its weights, as transformers holds them. They have few bits, so adding one to them is exact."""
    keys = GPT_OSS if family == "gpt-oss" else read_json(ASSETS / f"{family}-tiny" / "config.json")
    config = text_config(keys | WITHOUT.get(family, {}))
    with torch.device("meta"):
        model = transformers.AutoModelForCausalLM.from_config(config)
    generator = torch.Generator().manual_seed(1)
    weights = {
        name: torch.randint(-999, 1000, parameter.shape, generator=generator) / 1024
        for name, parameter in model.named_parameters()
    }
    folder.mkdir()
    save_file(weights, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(config.to_dict(), default=str))
    return weights


def convert(source: Path, folder: Path, flags: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "argv", ["", str(source), str(folder / "model.gguf"), *flags.split()])
    write_gguf.main()


@pytest.mark.parametrize("family", ["llama", "qwen2-moe", "gemma3", "phi3", "stablelm", "gpt2", "gpt-oss"])
def test_a_file_reads_back_as_its_source(family, tmp_path, monkeypatch):
    source = random_checkpoint(family, tmp_path / "source")
    convert(tmp_path / "source", tmp_path, "--made-up-tokenizer", monkeypatch)

    weights = load_weights(tmp_path, {})
    assert weights.keys() == source.keys()
    for name, weight in weights.items():
        some = torch.tensor([len(weight) - 1, 0, 0])
        assert weight.shape == source[name].shape, name
        for rows in (slice(None), slice(1, 3), some):
            assert torch.equal(weight.read(rows), source[name][rows]), name


def test_quantized_rows_are_the_sources_on_the_types_grid(tmp_path, monkeypatch):
    source = random_checkpoint("llama", tmp_path / "source")
    convert(tmp_path / "source", tmp_path, "--type Q4_0 --unpermuted-layer 1", monkeypatch)

    weights = load_weights(tmp_path, {})
    encodings = {(weight.encoding.name, weight.encoding.inputs) for weight in weights.values()}
    assert encodings == {("Q4_0", "q8_0"), ("Q8_0", "q8_0"), ("f32", "f32")}
    differing = {
        name.removeprefix("model.layers.")
        for name, weight in weights.items()
        if not torch.equal(weight.read(slice(None)), weight.encoding.nearest(source[name]))
    }
    assert differing == {f"1.self_attn.{part}_proj.{role}" for part in "qk" for role in ("weight", "bias")}


def test_every_type_that_the_library_reads_has_a_grid():
    rows = torch.randn(4, 300, generator=torch.Generator().manual_seed(1))
    for kind in gguf.quants._type_traits:
        error = encoding_of(kind.name).nearest(rows) - rows
        assert 0 < error.norm() < rows.norm(), kind.name
