"""Starts the adapter: `python __main__.py FILE VOCAB JOB_DIR OUT_DIR`.

The folder above this one is never on `sys.path`, where its packages would shadow the user's.
"""

import importlib.util
import json
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 9)


def refuse(message: str, hint: str) -> None:
    """Writes what `failure.py` would, which cannot be imported yet."""
    failure = json.dumps({"message": message, "hint": hint})
    (Path(sys.argv[-1]) / "failure.json").write_text(failure, encoding="utf-8")
    sys.exit(1)


def check_interpreter() -> None:
    another = "name another Python with --engine-python"
    if sys.version_info < OLDEST_PYTHON:
        refuse(sys.executable + " is older than Python 3.9", another)
    try:
        importlib.import_module("numpy")
    except ImportError as error:
        cause = str(error).strip().splitlines()[-1]
        refuse(sys.executable + " cannot import NumPy: " + cause, "install numpy there, or " + another)


def import_package() -> None:
    spec = importlib.util.spec_from_file_location("plumbline", HERE / "__init__.py")
    assert spec is not None and spec.loader is not None
    sys.modules["plumbline"] = importlib.util.module_from_spec(spec)
    # This folder may be shared, or checked for changes. The user's libraries still get their bytecode.
    own_setting, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    spec.loader.exec_module(sys.modules["plumbline"])
    importlib.import_module("plumbline.jobs")
    sys.dont_write_bytecode = own_setting


# A process that the engine starts with `multiprocessing` runs this much too, and so can import `tap`.
sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != HERE]
check_interpreter()
import_package()

if __name__ == "__main__":
    sys.modules["plumbline.jobs"].main()
