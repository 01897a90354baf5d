"""Faults in the rotary position embedding."""

import copy
import functools
from collections.abc import Callable, Iterator
from typing import Any

import torch

from ..protocol import Json
from .anatomy import Anatomy, at, frequency_buffers
from .changes import Replacing, during, edited, setting, together
from .form import Change, Fault, Form
from .rotation import (
    Rotation,
    paired_otherwise,
    pairs_of,
    reordering,
    rotated,
    rotations_called,
    without_rotation,
    wrapping_own,
)

SCALING = "how `rope_scaling` or `rope_parameters` is read and applied"
NARROW = {"bf16": torch.bfloat16, "f16": torch.float16}
LLAMA_3_SCALING = {
    "rope_type": "llama3",
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 8192,
}

# What engines fall back on if they do not find the base.
USUAL_BASES = (1e4, 1e6)
# What an engine that does not read an option of the scaling would use.
USUAL_OPTIONS = {
    "attention_factor": None,
    "beta_fast": 32,
    "beta_slow": 1,
    "low_freq_factor": 1,
    "high_freq_factor": 4,
}


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if not anatomy.rotaries:
        return
    settings = getattr(anatomy.config, "rope_parameters", None) or {}
    for kind, own in ({None: settings} if "rope_theta" in settings else settings).items():
        if own and own.get("rope_theta"):
            yield from of_settings(anatomy, kind, own)
    yield from of_frequencies(anatomy)
    if rotations := rotations_called(anatomy, anatomy.attentions):
        yield from of_rotation(anatomy, rotations)
        for kind, own in settings.items():
            is_proportional = isinstance(own, dict) and own.get("rope_type") == "proportional"
            if is_proportional and own.get("partial_rotary_factor", 1) < 1:
                yield of_proportional(anatomy, rotations, kind)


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
        trials=[base * 1.2, base / 10, base * 10, *(usual for usual in USUAL_BASES if usual != base)],
        routine=True,
    )
    rope_type = own.get("rope_type", "default")
    if rope_type == "llama3" and kind is None:
        yield base_beside_stored_divisors(anatomy, base)
    if rope_type == "dynamic":
        says = "RoPE's dynamic scaling is applied as linear scaling, even within the model's length"
        yield scaling("early", says, rope_type="linear")
    if rope_type != "default":
        yield scaling("ignored", f"RoPE's {rope_type} scaling is not applied", rope_type="default")
    for option, usual in USUAL_OPTIONS.items():
        if own.get(option) not in (None, usual):
            yield scaling(option, f"RoPE's `{option}` is not read", **{option: usual})
    if rope_type != "proportional" and (share := own.get("partial_rotary_factor") or 1) < 1:
        for word, other in (("whole", 1.0), ("half", 0.5), ("quarter", 0.25)):
            if other != share:
                yield of_width(
                    anatomy, f"{word}{tag}", other, functools.partial(rebuilt, partial_rotary_factor=other)
                )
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
    if rope_type == "yarn" and own.get("mscale") and own.get("mscale_all_dim"):
        says = "YaRN's attention factor is the usual one, and not that of `mscale` and `mscale_all_dim`"
        yield scaling("usual mscale", says, mscale=None, mscale_all_dim=None)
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


def of_width(anatomy: Anatomy, word: str, share: float, with_tables: Callable[[], Change]) -> Form:
    """Most models turn as many channels as their tables have. Some keep that number themselves."""
    counting = [module for _, module in anatomy.attentions if hasattr(module, "rotary_ndims")]

    def plant(_: Fault) -> Change:
        counts = [setting(module, "rotary_ndims", int(module.head_dim * share)) for module in counting]
        return together([with_tables(), *counts])

    says = f"RoPE turns {share:.0%} of each head, which is not the config's share"
    return Form(f"rope.width/{word}", says, "`partial_rotary_factor`", plant)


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
        polar = torch.polar

        def rounded(angles: torch.Tensor) -> torch.Tensor:
            return angles.to(dtype).float()

        def rounding() -> Change:
            as_pairs = Replacing(cos=lambda x: rounded(x).cos(), sin=lambda x: rounded(x).sin())
            as_complex = setting(torch, "polar", lambda lengths, angles: polar(lengths, rounded(angles)))
            return together([as_pairs, as_complex])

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


def of_rotation(anatomy: Anatomy, rotations: dict[torch.nn.Module, Rotation]) -> Iterator[Form]:
    rotating = [part for part in anatomy.attentions if part[1] in rotations]
    unrotated = [part for part in anatomy.attentions if part[1] not in rotations]
    rotation = rotations[rotating[0][1]]

    def around(wrapper: Callable[..., Any], fault: Fault) -> Change:
        return together(
            wrapping_own(module, rotations[module].name, wrapper) for module in at(rotating, fault)
        )

    def mispaired(is_inverse: bool, fault: Fault) -> Change:
        modules = at(rotating, fault)
        return together(paired_otherwise(anatomy, each, rotations[each], is_inverse) for each in modules)

    for name, is_inverse in (("rope.pairing", False), ("rope.pairing/inverse", True)):
        yield Form(
            name,
            "RoPE rotates the wrong pairs of channels",
            "whether RoPE pairs neighbours or a head's two halves, and how q's and k's rows are permuted",
            functools.partial(mispaired, is_inverse),
            routine=not is_inverse,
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

    for by in ("one position", "their own position") if rotation.is_usual else ():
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
        functools.partial(around, without_rotation),
        parts=rotating,
    )
    if unrotated:
        yield Form(
            "rope.layers/extra",
            "RoPE is applied where the model has none",
            "which layers apply RoPE, as in `no_rope_layers` or `layer_types`",
            lambda fault: together(rotated(anatomy, module, rotation) for module in at(unrotated, fault)),
            routine=True,
        )


def of_proportional(anatomy: Anatomy, rotations: dict[torch.nn.Module, Rotation], kind: str) -> Form:
    """A partial RoPE makes its pairs and frequencies within the part that turns."""
    own = anatomy.config.rope_parameters[kind]
    share = own["partial_rotary_factor"]
    factor = float(own.get("factor", 1.0))

    def of_the_part(frequencies: torch.Tensor) -> torch.Tensor:
        unscaled = frequencies * factor
        return torch.pow(unscaled, len(frequencies) / int(share * len(frequencies))) / factor

    def plant(_: Fault) -> Change:
        changes = [edited(rotary, f"{kind}_inv_freq", of_the_part) for rotary in anatomy.rotaries]
        for module in [module for module in rotations if getattr(module, "layer_type", None) == kind]:
            pairs = pairs_of(anatomy, module)
            turning = int(share * pairs)
            cuts = [turning, 2 * turning, pairs + turning]
            first, second, still, also_still = torch.arange(2 * pairs).tensor_split(cuts)
            changes.append(
                reordering(module, rotations[module], torch.cat([first, still, second, also_still]))
            )
        return together(changes)

    return Form(
        f"rope.scaling/partial/{kind}",
        f"The proportional RoPE of the {kind} layers is applied as a partial one",
        "`partial_rotary_factor` under `proportional`: pairs and frequencies stay those of the whole head",
        plant,
        routine=True,
    )
