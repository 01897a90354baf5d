"""Faults in what the model is fed: its tokens, their positions, and the chunks that they come in."""

import functools
import inspect
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .anatomy import Anatomy
from .attention import with_mask
from .changes import setting
from .form import Change, Fault, Form

CHUNKS = "the positions and the mask that each chunk of a prompt is given"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    yield from of_tokens(anatomy)
    if "position_ids" in inspect.signature(anatomy.model.forward).parameters:
        yield from of_positions(anatomy)

    def own_chunk(queries: torch.Tensor, keys: torch.Tensor, fault: Fault) -> torch.Tensor:
        return (queries // fault.value == keys // fault.value) | (queries >= fault.prompt_length)

    if anatomy.attentions:
        says = "Each chunk of {value} prompt tokens attends only to itself"
        yield Form("prefill.chunks/mask", says, CHUNKS, with_mask(anatomy.attentions, own_chunk), "position")


def of_tokens(anatomy: Anatomy) -> Iterator[Form]:
    def preceded(token: int, count: int) -> Change:
        forward = anatomy.model.forward

        @functools.wraps(forward)
        def longer(tokens: torch.Tensor, **options: Any) -> Any:
            kept = options.pop("logits_to_keep", slice(None))
            output = forward(torch.nn.functional.pad(tokens, (count, 0), value=token), **options)
            output.logits = output.logits[:, count:][:, kept]
            return output

        return setting(anatomy.model, "forward", longer)

    if isinstance(bos := getattr(anatomy.config, "bos_token_id", None), int):
        yield Form(
            "tokenizer.ids",
            "The engine puts a BOS token of its own before the prompt",
            "whether special tokens are added to a prompt that is given as ids",
            lambda _: preceded(bos, 1),
        )
    padding = getattr(anatomy.config, "pad_token_id", None) or 0
    yield Form(
        "batch.padding/fed",
        "{value} padding tokens are fed before the prompt, and are not masked",
        "the mask over padding, and whether padding reaches a recurrent state",
        lambda fault: preceded(padding, int(fault.value)),
        scale="position",
        trials=[1, 4],
    )


def of_positions(anatomy: Anatomy) -> Iterator[Form]:
    def moved(move: Callable[[torch.Tensor, Fault], torch.Tensor], fault: Fault) -> Change:
        def edit(_model: Any, args: Any, options: Any) -> Any:
            positions = move(torch.arange(args[0].shape[1]), fault).long()[None]
            # Without a mask, transformers takes positions that restart for several packed sequences.
            return args, options | {"position_ids": positions, "attention_mask": torch.ones_like(args[0])}

        change: Change = anatomy.model.register_forward_pre_hook(edit, with_kwargs=True)
        return change

    def restarted(positions: torch.Tensor, fault: Fault) -> torch.Tensor:
        return torch.where(positions < fault.prompt_length, positions % fault.value, positions)

    def always_restarted(positions: torch.Tensor, fault: Fault) -> torch.Tensor:
        return positions % fault.value

    def from_zero(positions: torch.Tensor, fault: Fault) -> torch.Tensor:
        return torch.where(positions < fault.value, positions, positions - fault.value)

    def skipping(positions: torch.Tensor, fault: Fault) -> torch.Tensor:
        return torch.where(positions < fault.prompt_length, positions, positions + fault.value)

    says = "Positions start again with each chunk of {value} prompt tokens"
    yield Form("prefill.chunks/positions", says, CHUNKS, functools.partial(moved, restarted), "position")
    # An engine without a cache takes each step as a longer prompt.
    says = "Positions start again with each chunk of {value} tokens, in decoding too"
    yield Form("prefill.chunks/all", says, CHUNKS, functools.partial(moved, always_restarted), "position")
    yield Form(
        "cache.prefix",
        "Positions start again after the first {value} tokens, as if those were a reused prefix",
        "the position at which the engine goes on from a cached prefix",
        functools.partial(moved, from_zero),
        scale="position",
    )
    yield Form(
        "rope.offset/decoded tokens" if anatomy.rotaries else "batch.position",
        "Decoded tokens are placed {value} away from their positions",
        "the position, or RoPE's offset, that each row is given while decoding",
        functools.partial(moved, skipping),
        scale="position",
        trials=[1, -1],
        is_in_decode=True,
    )
