"""Runs the user's file as a module, and calls its `load`."""

from __future__ import annotations

import functools
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from .failure import MisuseError, note_refusal

WHAT_LOAD_DOES = "`load(checkpoint)` must return a function from token ids to logits, or a torch module"


def load_model(file: Path, checkpoint: Path, out: Path) -> Any:
    load = getattr(run_as_module(file), "load", None)
    if not callable(load):
        raise MisuseError("it defines no function `load`", WHAT_LOAD_DOES)
    try:
        model = load(str(checkpoint))
    except MemoryError:
        raise
    except (Exception, SystemExit):
        note_refusal(out)
        raise
    if not callable(model):
        what = "None" if model is None else f"a {type(model).__name__}"
        raise MisuseError(f"`load` returned {what}, which cannot be called", WHAT_LOAD_DOES)
    return model


@functools.cache
def run_as_module(file: Path) -> ModuleType:
    """As `python FILE` would, but not as `__main__`."""
    sys.argv = [str(file)]
    sys.path.insert(0, str(file.parent))
    # Dataclasses and pickle look a module up by its name, and a sibling may import it.
    module = ModuleType(file.stem if can_name_a_module(file.stem) else "plumbline_engine")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    # Cached bytecode could be that of an edit of the same size, made in the same second.
    exec(compile(file.read_bytes(), str(file), "exec", dont_inherit=True), module.__dict__)
    return module


def can_name_a_module(name: str) -> bool:
    return name.isidentifier() and name not in sys.modules
