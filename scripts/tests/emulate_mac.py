"""Runs the MLX engine where, as on a Mac, MLX starts out on a GPU: `emulate_mac JOB OUT`.

Whatever is made for that GPU while mlx-lm is imported is a stand-in, and any use of it is an error.
"""

import importlib
import sys
from pathlib import Path
from unittest import mock

import mlx.core as mx


class OnTheGpu:
    """A device or a stream that MLX's functions refuse."""


if __name__ == "__main__":
    job, out = sys.argv[1:]
    makers = ["default_device", "default_stream", "new_stream", "new_thread_local_stream"]
    with mock.patch.multiple(mx, **{maker: lambda *_: OnTheGpu() for maker in makers}):
        engine = importlib.import_module("plumbline_engines.mlx_engine")
    # Without this the emulation would show nothing.
    assert isinstance(sys.modules["mlx_lm.generate"].generation_stream, OnTheGpu)
    engine.run(Path(job), Path(out), lambda *_: None)
