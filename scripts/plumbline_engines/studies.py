"""Answers the judge's asks about some token sequences: their logits, noise and faults' fingerprints.

The job's folder has `order.json` and `order.safetensors`. The reply to ask number N goes in the folder N,
as `reply.json` and `reply.safetensors`.
"""

import dataclasses
import functools
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file

from .demotion import demoted, rounded_weights
from .faults import Anatomy, Fault, catalogue
from .faults.form import Change
from .hf_model import load_model
from .numerics import Numerics
from .protocol import Json, Progress
from .routing import Routing
from .search import Search
from .tracks import Batch, Reader, batches

# The most tokens that are run at once. A backward pass keeps every activation, so it takes fewer.
BATCH_TOKENS = 512
SEARCH_TOKENS = 256
# A search replies with this many of the best places in each layer, and this many of each form.
PROPOSALS_IN_A_LAYER = 8
PROPOSALS_OF_A_FORM = 2

Reply = tuple[Json, dict[str, torch.Tensor]]


def run(folder: Path, out: Path, progress: Progress) -> None:
    order = json.loads((folder / "order.json").read_text(encoding="utf-8"))
    model = load_model(Path(order["checkpoint"]), order["config_patch"])
    with torch.no_grad():
        study = Study(model, order["tracks"], load_file(folder / "order.safetensors"))
        for index, ask in enumerate(order["asks"]):
            progress(index, len(order["asks"]))
            reply, tensors = study.reply(ask)
            (out / str(index)).mkdir()
            (out / str(index) / "reply.json").write_text(json.dumps(reply), encoding="utf-8")
            save_file(tensors, out / str(index) / "reply.safetensors")


class Study:
    """`given` has the `tokens` whose logits are wanted, and for a search the candidate's `error` in them."""

    def __init__(self, model: torch.nn.Module, tracks: list[Json], given: dict[str, torch.Tensor]) -> None:
        self.model = model
        self.tracks = tracks
        self.given = given
        self.reader = Reader(model)
        self.anatomy = Anatomy(model)
        self.forms = catalogue(self.anatomy)
        # The experts that the model chooses in each batch, by the batch's first row.
        self.routings: dict[int, Routing] = {}

    def reply(self, ask: Json) -> Reply:
        match ask:
            case {"reference": {"top": count}}:
                return self.reference(count)
            case {"rounding": {"numerics": numerics, "grid": grid}}:
                return self.rounded(lambda: demoted(Numerics.from_json(numerics), self.model, grid))
            case {"weights": {"numerics": numerics}}:
                return self.rounded(lambda: rounded_weights(Numerics.from_json(numerics), self.model))
            case {"fault": fault}:
                return unless_it_does_not_fit(functools.partial(self.with_fault, Fault(**fault)))
            case {"fault_with_same_experts": fault}:
                return unless_it_does_not_fit(functools.partial(self.with_same_experts, Fault(**fault)))
            case {"search": {"is_wide": is_wide}}:
                return unless_it_does_not_fit(functools.partial(self.search, is_wide))
        raise ValueError(f"there is no such ask as {ask}")

    def reference(self, count: int) -> Reply:
        tops = [self.reader.top(batch, count) for batch in batches(self.tracks, BATCH_TOKENS)]
        routing = Routing()
        self.anatomy.run_once([routing])
        logits, tokens = (torch.cat(column) for column in zip(*tops, strict=True))
        forms = [form.listed() for form in self.forms.values()]
        return {"forms": forms, "is_mixture": bool(routing.chosen)}, {
            "logits": logits,
            "tokens": tokens.float(),
        }

    def rounded(self, rounding: Callable[[], Change]) -> Reply:
        return self.logits(lambda batch, tokens: self.reader.logits(batch, tokens, rounding))

    def with_fault(self, fault: Fault) -> Reply:
        def read(batch: Batch, tokens: torch.Tensor) -> torch.Tensor:
            with self.forms[fault.form].plant(dataclasses.replace(fault, prompt_length=batch.prompt_length)):
                return self.reader.logits(batch, tokens)

        return self.logits(read)

    def with_same_experts(self, fault: Fault) -> Reply:
        """Under noise an engine takes other experts elsewhere, so only the rest of the change is telling."""
        form = self.forms[fault.form]
        if form.is_in_the_choice:
            return self.with_fault(fault)

        def read(batch: Batch, tokens: torch.Tensor) -> torch.Tensor:
            if batch.rows.start not in self.routings:
                self.routings[batch.rows.start] = Routing()
                self.reader.logits(batch, tokens, lambda: self.routings[batch.rows.start])
            with form.plant(dataclasses.replace(fault, prompt_length=batch.prompt_length)):
                return self.reader.logits(batch, tokens, self.routings[batch.rows.start].repeated)

        return self.logits(read)

    def logits(self, read: Callable[[Batch, torch.Tensor], torch.Tensor]) -> Reply:
        tokens = self.given["tokens"].long()
        return {}, {
            "logits": torch.cat([read(batch, tokens) for batch in batches(self.tracks, BATCH_TOKENS)])
        }

    def search(self, is_wide: bool) -> Reply:
        search = Search(self.anatomy, self.forms, is_wide)
        tokens, error = self.given["tokens"].long(), self.given["error"]
        search.run(self.reader, list(batches(self.tracks, SEARCH_TOKENS)), tokens, error)
        proposals = []
        in_layer: Counter[Any] = Counter()
        of_form: Counter[str] = Counter()
        for fault, score in search.proposals():
            in_layer[fault.layer] += 1
            of_form[fault.form] += 1
            if in_layer[fault.layer] <= PROPOSALS_IN_A_LAYER or of_form[fault.form] <= PROPOSALS_OF_A_FORM:
                proposals.append({"fault": dataclasses.asdict(fault), "score": score})
        return {"proposals": proposals}, {}


def unless_it_does_not_fit(reply: Callable[[], Reply]) -> Reply:
    """The catalogue is for any model, so a fault may not fit this one's code. The report then says so."""
    try:
        return reply()
    except (AttributeError, IndexError, KeyError, RuntimeError, TypeError, ValueError) as error:
        if "allocate memory" in str(error):
            raise
        return {"refused": f"{type(error).__name__}: {error}"}, {}
