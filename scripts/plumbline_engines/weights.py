"""A checkpoint's weights in f32. Quantization is undone by a codec, with no code of the Rust loader's."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from .codecs.codec import CACHE_SCALE, FLOATS, Codec, Parts, type_name
from .codecs.codec import bare_path as bare_path
from .codecs.dense import dense
from .codecs.methods import SECTIONS, codec_of
from .files import gguf_paths, shard_paths
from .protocol import Json, TaskError
from .stored import Stored, placeholder


class Unreadable(Stored):
    """A packed tensor that cannot be unpacked. That is an error only if the model needs it."""

    cause: str

    @staticmethod
    def because(cause: str) -> "Unreadable":
        def refuse(_rows: Any) -> torch.Tensor:
            raise TaskError(cause)

        weight = placeholder(torch.Size()).as_subclass(Unreadable)
        weight.cause = cause
        weight.read = refuse
        return weight


class Filler(Stored):
    """A bias of zeros, which its format's writers store whether or not the layer has one."""

    @staticmethod
    def like(bias: Stored) -> Stored:
        filler = placeholder(bias.shape).as_subclass(Filler)
        filler.read = bias.read
        return filler.stored_as(bias.encoding)


def unquantized_config(config: Json) -> Json:
    """A config without its quantization settings, with which transformers would use its own loaders."""
    plain = {key: value for key, value in config.items() if key not in SECTIONS}
    if isinstance(plain.get("text_config"), dict):
        plain["text_config"] = unquantized_config(plain["text_config"])
    return plain


def load_weights(folder: Path, config: Json) -> dict[str, Stored]:
    """Every tensor by its stored name; a quantized one as `<module>.weight`. The files are only mapped."""
    if files := gguf_paths(folder):
        # Importing it imports the `gguf` package.
        from .codecs.gguf_file import load_gguf

        return load_gguf(files)
    stored: dict[str, torch.Tensor] = {}
    for path in shard_paths(folder):
        stored.update(load_file(path))
    codec = codec_of(folder, config, stored)
    weights: dict[str, Stored] = {}
    taken: set[str] = set()
    for stored_name, tensor in stored.items():
        if name := codec.weight_in(stored_name, tensor.dtype):
            parts = Parts(stored, name)
            weights[name] = decoded(codec, parts, stored_name)
            taken.update(map(parts.name, codec.parts), [name])
    for name, tensor in stored.items():
        if name in taken or (codec.has_cache_scales and CACHE_SCALE.search(name)):
            continue
        weights[name] = unquantized(name, tensor)
        is_bias_of_quantized = name.endswith(".bias") and f"{name.removesuffix('.bias')}.weight" in taken
        if codec.fills_biases and is_bias_of_quantized and tensor.dtype in FLOATS and not tensor.any():
            weights[name] = Filler.like(weights[name])
    return weights


def decoded(codec: Codec, parts: Parts, codes: str) -> Stored:
    name = parts.weight_name
    if name != codes and name in parts.stored:
        return Unreadable.because(f"`{name}` and `{codes}` name the same tensor")
    try:
        return codec.decode(parts)
    except TaskError as error:
        return Unreadable.because(str(error))


def unquantized(name: str, tensor: torch.Tensor) -> Stored:
    """Codes that the codec does not know are never taken for values. Masks and indices are."""
    is_byte = tensor.element_size() == 1 and tensor.dtype not in (torch.bool, torch.uint8)
    if is_byte or (name.endswith(".weight") and not tensor.is_floating_point()):
        kind = type_name(tensor.dtype)
        return Unreadable.because(
            f"`{name}` is stored as {kind}, which the config's quantization does not explain"
        )
    return dense(tensor)
