"""Turns whatever stops a job into one message for the user, with a next step."""

from __future__ import annotations

import json
import os
import signal
import traceback
from pathlib import Path
from types import FrameType

PACKAGE = Path(__file__).resolve().parent
SEE_THE_MANUAL = "docs/engines.md says what it must be"
# The characters of an exception's text that the message quotes.
QUOTED = 400


class MisuseError(Exception):
    """The engine is not what the manual asks for. The message reads on from the name of its file."""

    def __init__(self, message: str, hint: str = SEE_THE_MANUAL) -> None:
        super().__init__(message)
        self.hint = hint


def report(error: BaseException, file: Path, shown: str, out: Path) -> None:
    """Writes `failure.json` into `out`. `shown` is the engine's `file` as the user named it."""
    if isinstance(error, NotImplementedError):
        note_refusal(out)
    if isinstance(error, MisuseError):
        failure = {"message": f"{shown}: {error}", "hint": error.hint}
    else:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not is_ours(frame)]
        print("".join(traceback.format_list(frames)), end="")
        if isinstance(error, SyntaxError) and error.filename:
            frames.append(traceback.FrameSummary(error.filename, error.lineno, ""))
        message = f"{place_of(frames, file, shown)}: {summary_of(error)}"
        failure = {"message": message, "hint": hint_for(error)}
    (out / "failure.json").write_text(json.dumps(failure), encoding="utf-8")


def note_refusal(out: Path) -> None:
    """Says that the engine would not take the checkpoint, which `conform` tells from a fault."""
    (out / "refused").touch()


def report_where_it_is_stopped(file: Path, shown: str) -> None:
    """An engine that hangs then has the place among its last words."""

    def on_terminate(_signal: int, frame: FrameType | None) -> None:
        os.write(2, f"stopped in {place_of(traceback.extract_stack(frame), file, shown)}\n".encode())
        os._exit(1)

    signal.signal(signal.SIGTERM, on_terminate)


def is_ours(frame: traceback.FrameSummary) -> bool:
    return Path(frame.filename).parent == PACKAGE


def place_of(frames: list[traceback.FrameSummary], file: Path, shown: str) -> str:
    """The last line that ran of the engine's file, or of one beside it."""
    for frame in reversed(frames):
        path, line = Path(frame.filename), frame.lineno
        if path == file:
            return f"{shown}, line {line}"
        if file.parent in path.parents and not is_installed(path, file.parent):
            return f"{Path(shown).parent / path.relative_to(file.parent)}, line {line}"
    return shown


def is_installed(path: Path, folder: Path) -> bool:
    """Whether a file under `folder` is a library's. A whole Python may lie beside the engine's file."""
    is_in_library = "site-packages" in path.relative_to(folder).parts
    return is_in_library or Path(traceback.__file__).parent in path.parents


def summary_of(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    text = " ".join(str(text).split())[:QUOTED]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def hint_for(error: BaseException) -> str:
    if isinstance(error, ImportError):
        return "name the Python that has the engine's libraries with --engine-python"
    if isinstance(error, SystemExit):
        return 'keep what runs as a script under `if __name__ == "__main__":`'
    return "fix that, and run again"
