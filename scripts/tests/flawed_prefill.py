"""The test engine's faults in a prompt: in its chunks, and in what it takes over from the prompt before.

    chunk-positions=N   Positions start again with each chunk of N tokens.
    chunk-mask=N        Each chunk attends only to itself.
    full-chunk=N        A prompt that ends with a full chunk has its last token misread.
    prefix-positions    What follows a cached prefix starts at position 0.
    prefix-partial[=N]  A cached block is reused if its first N tokens match, or else its first half.

The last two act in a job with `reuse_prefixes`, or with `always-cached` in every job.
"""

from typing import Any

import torch

from .traits import Traits

PREFIX_TRAITS = {"prefix-positions", "prefix-partial"}
PREFILL_TRAITS = {"chunk-positions", "chunk-mask", "full-chunk", "always-cached", *PREFIX_TRAITS}
BLOCK = 16


class Prefill:
    """A cached prefix is stood in for by its tokens, which give the same keys and values."""

    def __init__(self, traits: Traits, job: dict[str, Any]) -> None:
        self.traits = traits
        self.has_cache = job.get("reuse_prefixes", False) or "always-cached" in traits
        self.cached: list[int] = []

    def inputs(self, prompts: torch.Tensor) -> dict[str, torch.Tensor]:
        """What the model is given for these prompts."""
        tokens, length = prompts.clone(), prompts.shape[1]
        positions = torch.arange(length)
        mask = torch.ones_like(tokens)
        if "chunk-positions" in self.traits:
            positions = positions % int(self.traits.value("chunk-positions"))
        if "chunk-mask" in self.traits:
            chunks = positions // int(self.traits.value("chunk-mask"))
            seen = (chunks[:, None] == chunks[None, :]).tril()
            mask = torch.where(seen, 0.0, -torch.inf).expand(len(tokens), 1, -1, -1)
        if "full-chunk" in self.traits and length % int(self.traits.value("full-chunk")) == 0:
            tokens[:, -1] = 0
        if self.has_cache:
            reused = self.reuse(tokens[0])
            if "prefix-positions" in self.traits:
                positions[reused:] -= reused
        return {"input_ids": tokens, "position_ids": positions.expand_as(tokens), "attention_mask": mask}

    def reuse(self, prompt: torch.Tensor) -> int:
        """Puts the cached blocks that it takes to match into the prompt, and returns their tokens' number."""
        compared = (
            int(self.traits.value("prefix-partial") or BLOCK // 2)
            if "prefix-partial" in self.traits
            else BLOCK
        )
        reused = 0
        while reused + BLOCK < min(len(prompt), len(self.cached)):
            block = self.cached[reused : reused + BLOCK]
            if prompt[reused : reused + compared].tolist() != block[:compared]:
                break
            prompt[reused : reused + BLOCK] = torch.tensor(block)
            reused += BLOCK
        self.cached = prompt.tolist()
        return reused
