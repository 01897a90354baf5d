"""Runs tasks, one for each line of standard input, so that many can share one import of torch.

A line is `{"task": NAME, "job": DIR, "out": DIR}`. NAME is a module of this package
with a function `run(job, out, progress)`. The answer is any number of progress lines and then
`done`, or `failed MESSAGE`. The process ends when its input does.
"""

import gc
import importlib
import json
import os
import signal
import sys
import traceback
from pathlib import Path
from types import ModuleType

from .protocol import TaskError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # The compiler runs beside this process. Threads that spin for a core that it has taken make torch
    # tens of times slower.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def progress(done: int, total: int) -> None:
        print(f"progress {done}/{total}", file=answers)

    for line in sys.stdin:
        order = json.loads(line)
        try:
            task = import_task(order["task"])
            task.run(Path(order["job"]), Path(order["out"]), progress)
            print("done", file=answers)
        except BaseException as error:  # A panic in a library's native code is no Exception.
            print("failed", " ".join(describe(error).split()), file=answers)


def import_task(name: str) -> ModuleType:
    """A task is imported only when it is asked for, since no environment has the libraries of every one."""
    # Importing torch makes a million objects that all stay alive. Searching them for garbage is wasted time.
    gc.disable()
    try:
        return importlib.import_module(f"{__package__}.{name}")
    finally:
        gc.enable()


def describe(error: BaseException) -> str:
    """One line for the user, in place of a traceback."""
    if isinstance(error, TaskError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} (at {Path(frame.filename).name}:{frame.lineno})"


if __name__ == "__main__":
    main()
