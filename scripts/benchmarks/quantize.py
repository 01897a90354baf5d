"""Has mlx-lm quantize a checkpoint to 4 bits, in groups of 64.

Usage: python -m benchmarks.quantize CHECKPOINT FOLDER
"""

import sys
from pathlib import Path

from plumbline_engines.mlx_convert import convert

if __name__ == "__main__":
    convert(Path(sys.argv[1]), {"bits": 4, "group_size": 64}, Path(sys.argv[2]))
