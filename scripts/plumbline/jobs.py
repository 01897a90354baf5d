"""Loads the engine once for each checkpoint, and answers job after job as a program that stays alive."""

from __future__ import annotations

import itertools
import json
import os
import platform
import sys
import threading
from pathlib import Path
from typing import Any, TextIO

from . import failure
from .arrays import is_instance
from .engine import Engine
from .generation import Generation, new_prefix_cache, run_after_prefix, run_alone, run_stream
from .loading import load_model
from .stages import Stages
from .tensor_files import read_tensors, write_tensors
from .text import answer_text
from .torch_engine import TorchEngine

# The report has the versions of those that the engine has imported.
LIBRARIES = ("numpy", "torch", "transformers", "jax", "mlx.core")
# The seconds that the engine's own threads have to end, once there are no more jobs.
GRACE = 2


def main() -> None:
    shown, vocab, job_folder, out_folder = sys.argv[1:]
    # The engine may change the working directory.
    file, start = Path(shown).resolve(), Path.cwd()
    later_orders, answers = take_over_pipes()
    failure.report_where_it_is_stopped(file, shown)

    engine, loaded = None, None
    for order in itertools.chain([{"job": job_folder, "out": out_folder}], map(json.loads, later_orders)):
        folder, out = start / order["job"], start / order["out"]
        try:
            job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
            if engine is None or job["checkpoint"] != loaded:
                # The last model's memory may be needed for the next.
                engine, loaded = None, job["checkpoint"]
                engine = open_engine(file, folder / loaded, int(vocab), out)
            Answer(engine, job, folder, out, answers).write(shown)
        except BaseException as error:
            failure.report(error, file, shown, out)
            os._exit(1)
        print("done", job["id"], file=answers)

    timer = threading.Timer(GRACE, os._exit, [0])
    timer.daemon = True
    timer.start()


def take_over_pipes() -> tuple[TextIO, TextIO]:
    """Returns our own input and output. The engine can neither read a job nor print an answer."""
    orders = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8")
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return orders, answers


def open_engine(file: Path, checkpoint: Path, vocab: int, out: Path) -> Engine:
    model = load_model(file, checkpoint, out)
    engine = TorchEngine(model, vocab) if is_instance(model, "torch.nn", "Module") else Engine(model, vocab)
    engine.try_out()
    return engine


class Answer:
    """The recording of one job."""

    def __init__(
        self, engine: Engine, job: dict[str, Any], folder: Path, out: Path, progress: TextIO
    ) -> None:
        self.engine = engine
        self.job = job
        self.folder = folder
        self.out = out
        self.progress = progress
        self.sequences: list[dict[str, Any]] = []

    def write(self, name: str) -> None:
        engine, job = self.engine, self.job
        self.run_requests()
        schedule = run_stream(engine, job["stream"], self.add) if "stream" in job else []
        # Nothing shows in which type an engine does its arithmetic.
        about = {
            "name": name,
            "device": engine.device or job["device"],
            "precision": "precision not declared",
            "abilities": engine.abilities(),
            "versions": versions(),
            "settings": engine.settings,
        }
        recording = {
            "version": 1,
            "job": job["id"],
            "engine": about,
            "sequences": self.sequences,
            "schedule": schedule,
            "text": answer_text(job.get("text", {}), engine.hooks),
        }
        (self.out / "recording.json").write_text(json.dumps(recording), encoding="utf-8")

    def run_requests(self) -> None:
        if self.job.get("reuse_prefixes"):
            prefixes = new_prefix_cache(self.engine)
            for request in self.job["requests"]:
                self.add(run_after_prefix(self.engine, request, prefixes))
        else:
            for request in self.job["requests"]:
                self.add(run_alone(self.engine, request, self.stages_of(request)))

    def stages_of(self, request: dict[str, Any]) -> Stages | None:
        if "stages" not in request:
            return None
        file = request["stages"].get("replace_from")
        return Stages(request["stages"]["names"], read_tensors(self.folder / file) if file else {})

    def add(self, generation: Generation) -> None:
        name = generation.request["id"]
        write_tensors(self.out / f"{name}.safetensors", generation.tensors())
        self.sequences.append({"id": name, "token_ids": generation.picks})
        total = len(self.job["requests"]) + len(self.job.get("stream", {}).get("requests", []))
        print(f"progress {len(self.sequences)}/{total}", file=self.progress)


def versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    for library in LIBRARIES:
        if version := getattr(sys.modules.get(library), "__version__", None):
            found[library.partition(".")[0]] = str(version)
    return found
