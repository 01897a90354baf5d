"""Runs tasks, one for each line of standard input, so that many can share one import of torch.

A line is `{"task": NAME, "job": DIR, "out": DIR}`. The answer is any number of progress lines and then
`done`, or `failed MESSAGE`. The process ends when its input does.
"""

import importlib
import json
import os
import signal
import sys
import traceback
from pathlib import Path

from .protocol import TaskError

# Each is a module with `run(job, out, progress)`, imported only when asked for: no environment has them all.
TASKS = ("oracle", "synthetic", "mlx_convert")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def progress(done: int, total: int) -> None:
        print(f"progress {done}/{total}", file=answers)

    for line in sys.stdin:
        order = json.loads(line)
        try:
            if order["task"] not in TASKS:
                raise TaskError(f"there is no task {order['task']!r}")
            task = importlib.import_module(f"{__package__}.{order['task']}")
            task.run(Path(order["job"]), Path(order["out"]), progress)
            print("done", file=answers)
        except Exception as error:
            print("failed", " ".join(describe(error).split()), file=answers)


def describe(error: Exception) -> str:
    """One line for the user, in place of a traceback."""
    if isinstance(error, TaskError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} (at {Path(frame.filename).name}:{frame.lineno})"


if __name__ == "__main__":
    main()
