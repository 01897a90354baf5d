"""Reads jobs and writes recordings, as `docs/programs.md` describes them."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
from safetensors.numpy import save_file

from .numerics import Numerics

VERSION = 1

Json = dict[str, Any]
Rows = npt.NDArray[np.float32]
# A request's picks, and its tensors by name.
Answer = tuple[list[int], dict[str, Rows]]
# For each batched step, the request in each slot.
Schedule = list[list[str | None]]
Progress = Callable[[int, int], None]


class TaskError(Exception):
    """A failure whose message is all that the user needs."""


@dataclass(frozen=True)
class Request:
    """One greedy generation."""

    id: str
    prompt_ids: list[int]
    max_new: int
    stop_ids: list[int] = field(default_factory=list)
    forced_ids: list[int] | None = None
    prompt_positions: list[int] = field(default_factory=list)
    draft_ids: list[int] | None = None
    noise_runs: int | None = None
    stages: Json | None = None
    # For the oracle: the experts to choose, if not its own. It is read from `experts.json`, beside the job.
    experts: Json | None = None

    def next_token(self, picked: list[int]) -> int | None:
        """What to feed after these picks, or None if the request has ended."""
        if len(picked) >= self.max_new or picked[-1] in self.stop_ids:
            return None
        return (picked if self.forced_ids is None else self.forced_ids)[len(picked) - 1]


@dataclass(frozen=True)
class Stream:
    """Requests that share a batch."""

    slots: int
    requests: list[Request]


@dataclass(frozen=True)
class Job:
    """The contents of `job.json`."""

    id: str
    checkpoint: Path
    config_patch: Json
    device: str
    precision: str
    # For the oracle: the rounding to emulate. `numerics.json`, beside the job, overrules `precision`.
    numerics: Numerics
    requests: list[Request]
    stream: Stream | None
    reuse_prefixes: bool = False
    text: Json | None = None

    @staticmethod
    def read(folder: Path) -> "Job":
        job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
        if job["version"] > VERSION:
            raise TaskError(f"the job is of format version {job['version']}, and this engine reads {VERSION}")
        stream = job.get("stream")
        experts = read_if_there(folder / "experts.json")
        numerics = Numerics.of_precision(job["precision"], job.get("narrow_activations", False))
        if in_full := read_if_there(folder / "numerics.json"):
            numerics = Numerics.from_json(in_full)
        return Job(
            id=job["id"],
            checkpoint=folder / job["checkpoint"],
            config_patch=job.get("config_patch", {}),
            device=job["device"],
            precision=job["precision"],
            numerics=numerics,
            requests=[Request(**request, experts=experts.get(request["id"])) for request in job["requests"]],
            stream=stream and Stream(stream["slots"], [Request(**request) for request in stream["requests"]]),
            reuse_prefixes=job.get("reuse_prefixes", False),
            text=job.get("text"),
        )


def read_if_there(file: Path) -> Json:
    """The object in a file beside a job, or an empty one if there is no such file."""
    contents: Json = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return contents


class Recorder:
    """Writes each sequence's tensors as it ends, and `recording.json` last."""

    def __init__(self, job: Job, folder: Path) -> None:
        self.job = job
        self.folder = folder
        self.sequences: list[Json] = []

    def add(self, request_id: str, token_ids: list[int], tensors: dict[str, Rows]) -> None:
        save_file(
            {name: np.ascontiguousarray(rows) for name, rows in tensors.items()},
            self.folder / f"{request_id}.safetensors",
        )
        stages = [name for name in tensors if ":" in name]
        self.sequences.append({"id": request_id, "token_ids": token_ids, "stage_order": stages})

    def finish(
        self,
        name: str,
        versions: dict[str, str],
        settings: dict[str, str],
        abilities: Json | None = None,
        schedule: Schedule | None = None,
        text: Json | None = None,
    ) -> None:
        engine = {
            "name": name,
            "device": self.job.device,
            "precision": self.job.precision,
            "versions": versions,
            "settings": settings,
            "abilities": abilities,
        }
        recording = {
            "version": VERSION,
            "job": self.job.id,
            "engine": engine,
            "sequences": self.sequences,
            "schedule": schedule or [],
            "text": text,
        }
        (self.folder / "recording.json").write_text(json.dumps(recording), encoding="utf-8")
