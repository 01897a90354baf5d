"""What each task of `compare` is given, and how it answers."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..files import read_json
from ..protocol import Json


@dataclass(frozen=True)
class Order:
    """Two checkpoints' folders, and the tokens to feed both."""

    converted: Path
    source: Path
    # Sequences of one length, whose ids both models have.
    windows: list[list[int]]

    @staticmethod
    def read(job: Path) -> "Order":
        keys = read_json(job / "order.json")
        return Order(Path(keys["converted"]), Path(keys["source"]), keys["windows"])


def write_answer(out: Path, answer: Json) -> None:
    """A number that is not finite is written as null."""
    (out / "answer.json").write_text(json.dumps(with_nulls(answer), allow_nan=False), encoding="utf-8")


def with_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: with_nulls(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_nulls(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
