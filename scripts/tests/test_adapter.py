"""The adapter behind `--engine py:FILE`, run as Plumbline runs it, on a toy whose logits are known."""

import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

PACKAGE = Path(__file__).parent.parent / "plumbline"
VOCAB = 7
# Each row depends on every token up to its own, and on their order.
TOY = """
import numpy as np

def forward(ids):
    sums = np.cumsum(np.array(ids) * np.arange(1, len(ids) + 1) + 1)
    return np.sin(np.outer(sums, np.arange(1, 8))).astype(np.float32)
"""
CACHED = """
from toy import forward

class Model:
    def new_cache(self):
        return []

    def __call__(self, ids, cache):
        print("fed", len(ids))
        cache += ids
        return forward(cache)[-len(ids):]
"""
FREE = {"id": "free", "prompt_ids": [1, 2, 3], "max_new": 4, "prompt_positions": [0]}
FORCED = {**FREE, "id": "forced", "forced_ids": [6, 5, 4, 3]}
toy = {}
exec(TOY, toy)


class Run:
    """One process of the adapter, which is given these jobs in turn."""

    def __init__(self, folder, source, *jobs, flags=(), package=PACKAGE):
        (folder / "toy.py").write_text(TOY)
        (folder / "engine.py").write_text(source)
        self.folders = [folder / f"job-{number}" for number in range(len(jobs))]
        for each, job in zip(self.folders, jobs, strict=True):
            each.mkdir()
            (each / "job.json").write_text(
                json.dumps({"id": each.name, "checkpoint": ".", "device": "cpu", "requests": [], **job})
            )
        command = [
            sys.executable,
            *flags,
            "-u",
            package / "__main__.py",
            "engine.py",
            str(VOCAB),
            "job-0",
            "job-0",
        ]
        later = "".join(json.dumps({"job": each.name, "out": each.name}) + "\n" for each in self.folders[1:])
        ended = subprocess.run(command, cwd=folder, input=later, capture_output=True, text=True, timeout=60)
        self.answers, self.printed = ended.stdout.splitlines(), ended.stderr.splitlines()

    def recording(self, job=0):
        file = self.folders[job] / "recording.json"
        assert file.exists(), (self.printed, self.failure())
        return json.loads(file.read_text())

    def failure(self):
        return json.loads((self.folders[0] / "failure.json").read_text())

    def tensors(self, request, job=0):
        return load_file(self.folders[job] / f"{request['id']}.safetensors")

    def assert_answers(self, request, job=0):
        """Holds the answer to the toy's own greedy generation."""
        ids, picks = list(request["prompt_ids"]), []
        rows = [toy["forward"](ids)[position] for position in request.get("prompt_positions", [])]
        while len(picks) < request["max_new"] and not set(picks) & set(request.get("stop_ids", [])):
            rows.append(toy["forward"](ids)[-1])
            picks.append(int(rows[-1].argmax()))
            ids.append(request.get("forced_ids", picks)[len(picks) - 1])
        assert {"id": request["id"], "token_ids": picks} in self.recording(job)["sequences"]
        np.testing.assert_allclose(self.tensors(request, job)["logits"], rows, atol=1e-6)


def test_an_ordinary_file_is_loaded_once_and_cannot_disturb_the_protocol(tmp_path):
    source = """
from __future__ import annotations
import dataclasses, importlib.util, os, sys
import numpy as np
import stages
from toy import forward

@dataclasses.dataclass
class Model:
    buffer: np.ndarray

    def __call__(self, ids):
        print("done job-1", len(ids))
        rows = self.buffer[:, : len(ids)]
        rows[0] = forward(ids)
        ids.clear()
        return rows

def load(checkpoint):
    assert isinstance(checkpoint, str) and stages.OWN and sys.stdin.read() == ""
    assert not any(importlib.util.find_spec(name) for name in ("jobs", "installer"))
    print("loaded")
    os.chdir("/")
    return Model(np.zeros((1, 99, 7)))

if __name__ == "__main__":
    raise SystemExit("run as a script")
"""
    (tmp_path / "stages.py").write_text("OWN = True")
    package = shutil.copytree(PACKAGE, tmp_path / "scripts/plumbline", ignore=lambda *_: ["__pycache__"])
    (tmp_path / "scripts/installer").mkdir()
    run = Run(tmp_path, source, {}, {"requests": [FREE]}, {"requests": [FORCED]}, package=package)
    run.assert_answers(FREE, job=1)
    run.assert_answers(FORCED, job=2)
    assert run.answers == ["done job-0", "progress 1/1", "done job-1", "progress 1/1", "done job-2"]
    # The trial, then a call for each free step, one for the other prompt, and one for its forced steps.
    assert run.printed == ["loaded", *(f"done job-1 {fed}" for fed in (2, 3, 4, 5, 6, 3, 6))]
    engine = run.recording()["engine"]
    assert (engine["name"], engine["abilities"]["stages"]) == ("engine.py", False)
    assert engine["precision"] == "precision not declared"
    assert not (package / "__pycache__").exists()


def test_a_cache_is_fed_one_token_a_call_even_when_they_are_forced(tmp_path):
    run = Run(tmp_path, CACHED + "def load(_): return Model()", {"requests": [FREE, FORCED]})
    run.assert_answers(FREE)
    run.assert_answers(FORCED)
    assert run.printed == [f"fed {count}" for count in (2, 3, 1, 1, 1, 3, 1, 1, 1)]


def test_a_batch_reuses_its_slots_and_frees_each_cache_first(tmp_path):
    source = """
class Batched(Model):
    live = 0

    def new_cache(self):
        self.live += 1
        assert self.live <= 2
        return []

    def free_cache(self, cache):
        self.live -= 1

    def decode_batch(self, tokens, caches):
        return [self([token], cache) for token, cache in zip(tokens, caches)]

def load(_): return Batched()
"""
    requests = [
        {"id": "a", "prompt_ids": [1, 2], "max_new": 4},
        {"id": "b", "prompt_ids": [3], "max_new": 2},
        {"id": "stopped", "prompt_ids": [4], "max_new": 9, "stop_ids": list(range(VOCAB))},
        {"id": "c", "prompt_ids": [5, 6], "max_new": 4},
    ]
    run = Run(tmp_path, CACHED + source, {"stream": {"slots": 2, "requests": requests}})
    for request in requests:
        run.assert_answers(request)
    assert run.recording()["schedule"] == [["a", "b"], ["a", "c"], ["a", "c"], [None, "c"]]


def test_prefixes_are_reused_only_within_a_job_that_asks_for_it(tmp_path):
    source = """
import os

class Prefixes(list):
    def find(self, ids):
        shared = max((os.path.commonprefix([ids, cache]) for cache in self), key=len, default=[])
        return (shared[:], len(shared)) if shared else None

    def keep(self, ids, cache):
        assert ids == cache
        self.append(cache)

Model.new_prefix_cache = Prefixes
def load(_): return Model()
"""
    prompts = [[1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 5, 6], [1]]
    requests = [{"id": f"r{index}", "prompt_ids": ids, "max_new": 2} for index, ids in enumerate(prompts)]
    reusing = {"requests": requests, "reuse_prefixes": True}
    run = Run(tmp_path, CACHED + source, reusing, {"requests": requests}, reusing)
    for request in requests:
        run.assert_answers(request)
    assert run.printed[1::2] == [f"fed {count}" for count in (4, 1, 2, 1, 4, 4, 4, 1, 4, 1, 2, 1)]


def test_text_hooks_answer_and_a_missing_one_does_not(tmp_path):
    source = """
import numpy as np
from toy import forward

def load(_):
    forward.chat_prompt = lambda messages, tools: np.array([len(tools)]) if tools else messages[0]["content"]
    forward.eos_ids, forward.max_context = {2, 5}, 64
    return forward
"""
    messages = [{"role": "user", "content": "é"}]
    text = {
        "texts": ["a"],
        "chats": [{"messages": messages}, {"messages": messages, "tools": [{}]}],
        "tokens": [1, 5],
    }
    recording = Run(tmp_path, source, {"text": text}).recording()
    assert recording["text"] == {"chats": ["é", [1]], "stops": [False, True]}
    assert {"text": True, "context": 64}.items() <= recording["engine"]["abilities"].items()


def test_a_tap_records_its_own_value_and_goes_on_from_the_oracles_in_chunks_too(tmp_path):
    source = """
import numpy as np
from plumbline import tap

def forward(ids):
    x = np.outer(ids, np.ones(7))
    x = np.concatenate([tap("m:out", x[None, start : start + 4])[0] for start in range(0, len(x), 4)])
    return tap("m:out", x + 1) + tap("other:in", x * 0)

def load(_): return forward
"""
    given = np.arange(6 * VOCAB, dtype=np.float32).reshape(6, VOCAB)
    save_file({"m:out": given}, tmp_path / "oracle.safetensors")
    request = {**FORCED, "stages": {"names": ["m:out", "m:out#2"], "replace_from": "../oracle.safetensors"}}
    run = Run(tmp_path, source, {"requests": [request]})
    tensors = run.tensors(request)
    assert run.recording()["engine"]["abilities"]["stages"] and "other:in" not in tensors
    assert tensors["m:out"][:, 0].tolist() == [1, 2, 3, 6, 5, 4]
    assert (tensors["m:out#2"] == given + 1).all() and (tensors["logits"] == given[[0, 2, 3, 4, 5]] + 1).all()


@pytest.mark.parametrize(
    ("source", "message", "hint"),
    [
        ("", "engine.py: it defines no function `load`", "`load(checkpoint)` must return"),
        ("def load(_): pass", "engine.py: `load` returned None", "torch module"),
        ("\ndef load(:", "engine.py, line 2: SyntaxError", "fix that"),
        ("import absent", "engine.py, line 1: ModuleNotFoundError", "--engine-python"),
        ("import sys; sys.exit(0)", "engine.py, line 1: SystemExit", "__main__"),
        ("import toy\ndef load(_): return lambda ids: toy.forward(None)", "toy.py, line 5: TypeError", "fix"),
        (
            "def load(_): return lambda ids: [0.5] * 7",
            "returned the shape [7], not [2, 7]",
            "not only for the last",
        ),
        ("def load(_): return lambda ids: [[0.5] * 8] * 2", "the shape [2, 8], not [2, 7]", "7 tokens"),
        ("def load(_): return load\nload.decode_batch = load", "needs the hook `new_cache`", "add it"),
    ],
)
def test_a_failure_names_its_place_and_the_next_step(tmp_path, source, message, hint):
    run = Run(tmp_path, source, {})
    assert message in run.failure()["message"] and hint in run.failure()["hint"]
    assert run.answers == [] and not any(str(PACKAGE) in line for line in run.printed)


def test_an_engine_that_is_told_to_end_says_where_it_was(tmp_path):
    source = "import os, time\ndef load(_):\n    os.kill(os.getpid(), 15); time.sleep(9)"
    assert Run(tmp_path, source, {}).printed == ["stopped in engine.py, line 3"]


def test_a_python_without_numpy_is_told_so(tmp_path):
    assert "cannot import NumPy" in Run(tmp_path, "", {}, flags=["-I", "-S"]).failure()["message"]


def test_the_package_has_only_the_syntax_of_python_3_9():
    for file in PACKAGE.glob("*.py"):
        assert ast.parse(file.read_text(), feature_version=(3, 9)).body
