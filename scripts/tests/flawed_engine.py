"""transformers as an outside engine, honest or with a fault. It stays alive, so that torch is imported once.

`python -m tests.flawed_engine QUEUE` reads lines of `TRAITS JOB_DIR OUT_DIR` from the pipe QUEUE, and
writes an exit status to the pipe `JOB_DIR/done`. TRAITS is a list such as `dtype=bfloat16,window=700`.

`planted_faults` has the traits that change the model, `flawed_prefill`, `flawed_decoding` and `flawed_slots`
those that change how it is run, and `flawed_text` those of its tokenizer. These are the others:

    dtype=float32|bfloat16|float16
    attention=eager|sdpa
    threads=N
    no-batching     It does not declare that ability.
    no-forced-tokens
    measure=FILE    As it answers the passages, it writes the size of its fault there.
"""

import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import save_file

from .fault_size import fault_size, passages_among
from .flawed_decoding import batches, generate
from .flawed_model import load
from .flawed_prefill import PREFIX_TRAITS, Prefill
from .flawed_slots import Slots
from .flawed_text import answer_text
from .traits import Traits


def answer(traits: Traits, folder: Path, out: Path) -> None:
    torch.set_num_threads(int(traits.value("threads", "1")))
    job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
    checkpoint = Path(job["checkpoint"])
    stream = job.get("stream", {"slots": 1, "requests": []})

    sequences, prefill = [], Prefill(traits, job)
    slots = Slots(traits, stream)
    for batch in batches(job["requests"] + stream["requests"]):
        model = load(checkpoint, traits)
        with slots.holding(batch[0]["id"], model):
            generated = generate(model, batch, traits, prefill)
        for sequence in generated:
            name = sequence.request["id"]
            save_file(sequence.tensors(), out / f"{name}.safetensors")
            sequences.append({"id": name, "token_ids": sequence.picks})

    passages = passages_among(job["requests"])
    if "measure" in traits and passages:
        size = fault_size(checkpoint, traits, passages)
        Path(traits.value("measure")).write_text(f"{size}\n", encoding="utf-8")

    abilities = {
        "forced_tokens": "no-forced-tokens" not in traits,
        "logits": "full",
        "batching": "no-batching" not in traits,
        "prefix_cache": bool(traits.among(PREFIX_TRAITS).each) and "always-cached" not in traits,
        "text": "text" in traits,
    }
    engine = {"name": "flawed", "device": "cpu", "precision": job["precision"], "abilities": abilities}
    recording = {
        "version": 1,
        "job": job["id"],
        "engine": engine,
        "sequences": sequences,
        "schedule": claimed_schedule(stream),
        "text": answer_text(checkpoint, job["text"], traits) if "text" in job else None,
    }
    (out / "recording.json").write_text(json.dumps(recording), encoding="utf-8")


def claimed_schedule(stream: dict[str, Any]) -> list[list[str]]:
    """It runs the stream one request at a time, and only says that they shared a batch."""
    ids = [request["id"] for request in stream["requests"]]
    return [ids[first : first + stream["slots"]] for first in range(0, len(ids), stream["slots"])]


@torch.no_grad()
def main() -> None:
    transformers.logging.disable_progress_bar()
    # It is opened for writing too, so that it does not end when a client closes it.
    with os.fdopen(os.open(sys.argv[1], os.O_RDWR), encoding="utf-8") as queue:
        for line in queue:
            words, folder, out = line.rstrip("\n").split("\t")
            try:
                answer(Traits.parse(words), Path(folder), Path(out))
                status = 0
            except Exception:
                traceback.print_exc()
                status = 1
            (Path(folder) / "done").write_text(f"{status}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
