"""Faults in the rotary position embedding."""

import copy
import functools
from collections.abc import Callable, Iterator
from typing import Any

import torch

from ..protocol import Json
from .anatomy import ATTENTION_CORE, Anatomy, at, frequency_buffers
from .changes import Replacing, during, edited, setting, source_of, together, with_output, wrapping
from .form import Change, Fault, Form

# The names of the functions that rotate q and k start so.
ROTATION = "apply_rotary"
SCALING = "how `rope_scaling` or `rope_parameters` is read and applied"
NARROW = {"bf16": torch.bfloat16, "f16": torch.float16}
LLAMA_3_SCALING = {
    "rope_type": "llama3",
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 8192,
}


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if not anatomy.rotaries:
        return
    settings = getattr(anatomy.config, "rope_parameters", None) or {}
    for kind, own in ({None: settings} if "rope_theta" in settings else settings).items():
        if own and own.get("rope_theta"):
            yield from of_settings(anatomy, kind, own)
    yield from of_frequencies(anatomy)
    if rotations := rotations_called(anatomy):
        yield from of_rotation(anatomy, rotations)


def of_settings(anatomy: Anatomy, kind: str | None, own: Json) -> Iterator[Form]:
    """Misread settings of the layers of one `kind`, or of all."""
    tag, layers = (f"/{kind}", f" in the {kind} layers") if kind else ("", "")

    def rebuilt(**changed: Any) -> Change:
        config = copy.deepcopy(anatomy.config)
        (config.rope_parameters[kind] if kind else config.rope_parameters).update(changed)
        return together(
            setting(rotary, "forward", type(rotary)(config).forward) for rotary in anatomy.rotaries
        )

    def scaling(word: str, says: str, **changed: Any) -> Form:
        name = f"rope.scaling/{word}{tag}"
        return Form(name, says + layers, SCALING, lambda _: rebuilt(**changed), routine=True)

    base = float(own["rope_theta"])
    yield Form(
        f"rope.base{tag}",
        f"RoPE's base{layers} behaves like {{value}}; the config says {{expected}}",
        "where `rope_theta` is read: newer configs keep it under `rope_parameters`",
        lambda fault: rebuilt(rope_theta=fault.value),
        scale="ratio",
        expected=base,
        trials=[base * 1.2, base / 10, base * 10],
        routine=True,
    )
    rope_type = own.get("rope_type", "default")
    if rope_type == "llama3" and kind is None:
        yield base_beside_stored_divisors(anatomy, base)
    if rope_type != "default":
        yield scaling("ignored", f"RoPE's {rope_type} scaling is not applied", rope_type="default")
    if rope_type == "default":
        yield Form(
            f"rope.scaling/llama3{tag}",
            f"Llama 3's RoPE scaling is applied{layers}, with a factor near {{value}}; the config has none",
            SCALING,
            lambda fault: rebuilt(**LLAMA_3_SCALING, factor=fault.value),
            scale="ratio",
            expected=1.0,
            trials=[8.0],
        )
    if rope_type == "yarn":
        yield scaling("mscale", "YaRN's attention factor is not applied", attention_factor=1.0)
        yield scaling("truncate", "YaRN's `truncate` is reversed", truncate=not own.get("truncate", True))
    if rope_type == "longrope":
        yield scaling(
            "long", "LongRoPE's long factors are used at every length", short_factor=own["long_factor"]
        )
        yield scaling("short", "LongRoPE's long factors are never used", long_factor=own["short_factor"])
    if rope_type in ("default", "linear", "yarn", "llama3"):
        factor = 1.0 if rope_type == "default" else float(own.get("factor") or 1.0)
        scaled_type = "linear" if rope_type == "default" else rope_type
        yield Form(
            f"rope.scaling/factor{tag}",
            f"RoPE's scaling factor{layers} behaves like {{value}}; the config has {{expected}}",
            SCALING,
            lambda fault: rebuilt(rope_type=scaled_type, factor=fault.value),
            scale="ratio",
            expected=factor,
            trials=[factor * 1.1, factor * 4],
        )


def base_beside_stored_divisors(anatomy: Anatomy, base: float) -> Form:
    """GGUF keeps Llama 3's scaling as a divisor for each frequency, which another base leaves alone."""

    def plant(fault: Fault) -> Change:
        def rebased(frequencies: torch.Tensor) -> torch.Tensor:
            exponents = torch.arange(len(frequencies)) / len(frequencies)
            return frequencies * torch.pow(base / fault.value, exponents)

        return editing_frequencies(anatomy, rebased)

    return Form(
        "rope.base/divisors",
        "RoPE's base behaves like {value}, under the scaling of the right one; the config says {expected}",
        "where the base is read, and any flag that sets it",
        plant,
        scale="ratio",
        expected=base,
        trials=[base * 1.2, base / 10, base * 10],
        routine=True,
    )


def editing_frequencies(anatomy: Anatomy, edit: Callable[[torch.Tensor], torch.Tensor]) -> Change:
    buffers = [(rotary, name) for rotary in anatomy.rotaries for name in frequency_buffers(rotary)]
    return together(edited(rotary, name, edit) for rotary, name in buffers)


def of_frequencies(anatomy: Anatomy) -> Iterator[Form]:
    with_frequencies = functools.partial(editing_frequencies, anatomy)

    def slowest_divided(fault: Fault) -> Change:
        def divide(frequencies: torch.Tensor) -> torch.Tensor:
            first = len(frequencies) * 3 // 4
            return torch.cat([frequencies[:first], frequencies[first:] / fault.value])

        return with_frequencies(divide)

    def narrow_frequencies(dtype: torch.dtype, _: Fault) -> Change:
        return with_frequencies(lambda frequencies: frequencies.to(dtype).float())

    def narrow_angles(dtype: torch.dtype, _: Fault) -> Change:
        def rounding() -> Change:
            return Replacing(cos=lambda x: x.to(dtype).float().cos(), sin=lambda x: x.to(dtype).float().sin())

        return together(during(rotary, rounding) for rotary in anatomy.rotaries)

    def narrow_positions(dtype: torch.dtype, _: Fault) -> Change:
        def rounded(value: Any) -> Any:
            is_positions = isinstance(value, torch.Tensor) and not value.is_floating_point()
            return value.to(dtype).long() if is_positions else value

        def edit(_rotary: Any, args: Any, options: Any) -> Any:
            return tuple(map(rounded, args)), {name: rounded(value) for name, value in options.items()}

        return together(
            rotary.register_forward_pre_hook(edit, with_kwargs=True) for rotary in anatomy.rotaries
        )

    def narrow_both(dtype: torch.dtype, fault: Fault) -> Change:
        return together(
            plant(dtype, fault) for plant in (narrow_positions, narrow_frequencies, narrow_angles)
        )

    yield Form(
        "rope.scaling/slowest",
        "RoPE's lowest frequencies are divided by about {value}, as if by another model's scaling",
        SCALING,
        slowest_divided,
        scale="ratio",
        expected=1.0,
        trials=[8.0],
        routine=True,
    )
    roundings = {
        "frequencies": narrow_frequencies,
        "angles": narrow_angles,
        "frequencies and angles": narrow_both,
    }
    for what, plant in roundings.items():
        for name, dtype in NARROW.items():
            yield Form(
                f"rope.precision/{what} in {name}",
                f"RoPE's {what} are rounded to {name}",
                "the type of RoPE's frequencies and angles, which must be f32 in any engine",
                functools.partial(plant, dtype),
                routine=name == "bf16" and plant is not narrow_both,
            )
    for name, dtype in NARROW.items():
        yield Form(
            f"rope.precision/positions in {name}",
            f"RoPE's positions are rounded to {name}, which is wrong at position {{value}}",
            "the type that positions are converted to, which must be f32 in any engine",
            functools.partial(narrow_positions, dtype),
            scale="position",
            is_far_in=True,
        )


def of_rotation(anatomy: Anatomy, rotations: dict[torch.nn.Module, str]) -> Iterator[Form]:
    rotating = [part for part in anatomy.attentions if part[1] in rotations]
    unrotated = [part for part in anatomy.attentions if part[1] not in rotations]
    pairs = len(getattr(anatomy.rotaries[0], frequency_buffers(anatomy.rotaries[0])[0]))
    evens_first = torch.arange(2 * pairs).view(pairs, 2).T.flatten()

    def around(wrapper: Callable[..., Any], fault: Fault) -> Change:
        return together(wrapping(module, rotations[module], wrapper) for module in at(rotating, fault))

    def reordered(order: torch.Tensor, rotate: Any, *args: Any, **kwargs: Any) -> Any:
        def reorder(x: Any) -> Any:
            has_heads = isinstance(x, torch.Tensor) and x.ndim == 4
            return torch.cat([x[..., order], x[..., len(order) :]], -1) if has_heads else x

        return rotate(*map(reorder, args), **kwargs)

    for name, order in (("rope.pairing", evens_first), ("rope.pairing/inverse", evens_first.argsort())):
        yield Form(
            name,
            "RoPE rotates the wrong pairs of channels",
            "whether RoPE pairs neighbours or a head's two halves, and how q's and k's rows are permuted",
            functools.partial(around, functools.partial(reordered, order)),
            routine=order is evens_first,
            parts=rotating,
        )

    def ahead(by: str, only_in_decode: bool, fault: Fault) -> Change:
        def rotate_again(rotate: Any, q: Any, k: Any, cos: Any, sin: Any, *rest: Any, **kwargs: Any) -> Any:
            q, k = rotate(q, k, cos, sin, *rest, **kwargs)
            # The cosine of position 0 is the factor that the first rotation has already applied.
            step = slice(1, 2) if by == "one position" else slice(None)
            again, _ = rotate(q, k, cos[:, step] / cos[:, :1], sin[:, step] / cos[:, :1], *rest, **kwargs)
            first = fault.prompt_length if only_in_decode else 0
            return torch.cat([q[:, :, :first], again[:, :, first:]], 2), k

        return around(rotate_again, fault)

    for by in ("one position", "their own position"):
        for only_in_decode, when in ((False, ""), (True, " while decoding")):
            yield Form(
                f"rope.offset/{by}{when}",
                f"Queries are rotated too far by {by}{when}",
                "the offset that RoPE is given, and whether the cache has already advanced it",
                functools.partial(ahead, by, only_in_decode),
                is_in_decode=only_in_decode,
                parts=rotating if by == "one position" and not only_in_decode else (),
            )

    yield Form(
        "rope.layers/missing",
        "RoPE is not applied",
        "which layers apply RoPE",
        functools.partial(around, lambda _rotate, q, k, *_, **__: (q, k)),
        parts=rotating,
    )
    if unrotated:
        rotation = rotations[rotating[0][1]]
        yield Form(
            "rope.layers/extra",
            "RoPE is applied where the model has none",
            "which layers apply RoPE, as in `no_rope_layers` or `layer_types`",
            lambda fault: together(rotated(anatomy, module, rotation) for module in at(unrotated, fault)),
            routine=True,
        )


def rotations_called(anatomy: Anatomy) -> dict[torch.nn.Module, str]:
    """For each attention module that rotates, the name of the function that it calls for that."""
    called = {}

    def note(module: torch.nn.Module, name: str, rotate: Any, *args: Any, **kwargs: Any) -> Any:
        called[module] = name
        return rotate(*args, **kwargs)

    anatomy.run_once(
        wrapping(module, name, functools.partial(note, module, name))
        for _, module in anatomy.attentions
        for name in dir(source_of(module))
        if name.startswith(ROTATION)
    )
    return called


def rotated(anatomy: Anatomy, attention: torch.nn.Module, rotation: str) -> Change:
    tables: list[Any] = []

    def core(attend: Any, module: Any, q: Any, k: Any, *rest: Any, **kwargs: Any) -> Any:
        return attend(module, *getattr(source_of(module), rotation)(q, k, *tables[-1]), *rest, **kwargs)

    return together(
        [with_output(anatomy.rotaries[0], tables.append), wrapping(attention, ATTENTION_CORE, core)]
    )
