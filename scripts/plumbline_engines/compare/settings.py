"""The settings in which two checkpoints' configs differ, and what each does to the source's logits.

Configs are compared as transformers resolves them, so a default or an older spelling makes no difference.
"""

from pathlib import Path
from typing import Any

import torch

from ..files import read_json
from ..hf_model import empty_model, model_weights, text_config, with_weights
from ..noise import perturbed
from ..protocol import Json, Progress
from ..stacking import with_stacked_experts
from . import positions
from .heads import head_size
from .order import Order, write_answer

# The check of tensors covers these, or that of the tokenizer.
COVERED_ELSEWHERE = {"vocab_size", "tie_word_embeddings", "bos_token_id", "eos_token_id", "pad_token_id"}
NOT_OF_THE_PASS = {
    *("architectures", "transformers_version", "dtype", "id2label", "label2id", "problem_type"),
    *("use_cache", "cache_implementation", "initializer_range", "pretraining_tp"),
}
# The tokens that each trial is fed.
TRIAL_TOKENS = 32


def run(job: Path, out: Path, progress: Progress) -> None:
    order = Order.read(job)
    source, converted = (
        text_config(read_json(each / "config.json")) for each in (order.source, order.converted)
    )
    theirs, ours = settings_of(source), settings_of(converted)
    keys = [key for key in theirs | ours if key not in COVERED_ELSEWHERE]

    differences = positions.differences(source, converted)
    settled = positions.SETTLED | ({"rope_parameters"} if positions.have_other_angles(differences) else set())
    changes = {}
    for key in keys:
        if key not in settled and not is_same(theirs.get(key), ours.get(key)):
            changes[key] = ours.get(key)
    if changes:
        effects = Trials(order, theirs).effects(changes)
        differences += [
            positions.difference(key, theirs.get(key), changes[key], effects[key]) for key in changes
        ]
    write_answer(out, {"compared": len(keys), "differences": differences})


def settings_of(config: Any) -> Json:
    keys = config.to_dict()
    settings = {key: keys[key] for key in keys if key not in NOT_OF_THE_PASS and not key.startswith("_")}
    if (width := head_size(config)) is not None:
        settings["head_dim"] = width
    return settings


def is_same(first: Any, second: Any) -> bool:
    """A file that keeps its settings in f32 has lost nothing, since the model computes in that."""
    if isinstance(first, dict) and isinstance(second, dict):
        return all(is_same(first.get(key), second.get(key)) for key in first | second)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(is_same, first, second))
    if float in (type(first), type(second)) and all(type(each) in (int, float) for each in (first, second)):
        return bool(torch.tensor(float(first)) == torch.tensor(float(second)))
    return bool(first == second)


class Trials:
    """Runs the source's weights under other settings."""

    def __init__(self, order: Order, settings: Json) -> None:
        self.keys = read_json(order.source / "config.json")
        self.weights = with_stacked_experts(empty_model(self.keys), model_weights(order.source, self.keys))
        self.settings = settings
        self.tokens = torch.tensor([order.windows[0][:TRIAL_TOKENS]])
        model = self.model({})
        self.baseline = self.logits(model)
        with perturbed(model, seed=0):
            self.noise = self.distance(self.logits(model))

    def effects(self, changes: Json) -> dict[str, Json]:
        """The effect of each change. Most pairs have only harmless ones, so all are first tried at once."""
        together = self.effect(changes)
        if len(changes) == 1 or together == self.nothing():
            return dict.fromkeys(changes, together)
        effects = {key: self.effect({key: value}) for key, value in changes.items() if key != "model_type"}
        if "model_type" in changes:
            # Another architecture means something only with its own settings.
            harmless = {key: changes[key] for key, effect in effects.items() if effect == self.nothing()}
            effects["model_type"] = self.effect(harmless | {"model_type": changes["model_type"]})
        return effects

    def nothing(self) -> Json:
        return {"logits": {"change": 0.0, "noise": self.noise, "is_a_limit": False}}

    def effect(self, changes: Json) -> Json:
        change = self.change(changes)
        if change is None:
            return {"unfit": None}
        # A length or a threshold that these tokens stay under shows only when it is made far smaller.
        lowered = {key: far_lower(self.settings.get(key), value) for key, value in changes.items()}
        is_a_limit = change == 0 and lowered != changes and self.change(lowered) != 0
        return {"logits": {"change": change, "noise": self.noise, "is_a_limit": is_a_limit}}

    def change(self, changes: Json) -> float | None:
        """The largest change in a logit. None if the weights do not make a model with these settings."""
        try:
            return self.distance(self.logits(self.model(changes)))
        except MemoryError:
            raise
        except Exception:  # Each model refuses in its own way.
            return None

    def model(self, changes: Json) -> torch.nn.Module:
        settings = self.settings | changes
        keys = self.keys | {"text_config": settings} if "text_config" in self.keys else settings
        return with_weights(keys, self.weights, resident=0)

    def logits(self, model: torch.nn.Module) -> torch.Tensor:
        with torch.no_grad():
            logits: torch.Tensor = model(self.tokens, use_cache=False).logits
        return logits

    def distance(self, logits: torch.Tensor) -> float:
        return float((logits - self.baseline).abs().nan_to_num(torch.inf).max())


def far_lower(old: Any, new: Any) -> Any:
    """For a setting that is a number on either side, one that any input exceeds. Otherwise `new`."""
    for value in (new, old):
        if type(value) is int and value > TRIAL_TOKENS:
            return 2
        if type(value) is float:
            return value / 1000
    return new
