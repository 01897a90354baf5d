"""Writes random bytes of each block type to `blocks.gguf`, and their values to `<type>.f32`.

The values are those of the `gguf` package, or with `--libggml` those of llama.cpp's own library.
"""

import argparse
import ctypes
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType

# With 1,024 blocks, each of a table's 2,048 points is drawn 16 times on average.
BLOCKS = (2, 16, 32)


class TypeTraits(ctypes.Structure):
    _fields_ = (
        ("type_name", ctypes.c_char_p),
        ("block_values", ctypes.c_int64),
        ("interleaved_values", ctypes.c_int64),
        ("block_size", ctypes.c_size_t),
        ("is_quantized", ctypes.c_bool),
        ("to_float", ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64)),
    )


def decoded_by_libggml(library: Path, blocks: np.ndarray, block_type: GGMLQuantizationType) -> np.ndarray:
    get_traits = ctypes.CDLL(str(library)).ggml_get_type_traits
    get_traits.restype = ctypes.POINTER(TypeTraits)
    traits = get_traits(block_type.value).contents
    values = np.empty(blocks.size // traits.block_size * traits.block_values, np.float32)
    traits.to_float(blocks.ctypes.data, values.ctypes.data, values.size)
    return values


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--libggml", type=Path)
    arguments = parser.parse_args()

    # Some random scales are infinite or NaN.
    np.seterr(all="ignore")
    random = np.random.default_rng(0)
    writer = gguf.GGUFWriter(arguments.folder / "blocks.gguf", "llama")
    for block_type, (_, block_size) in gguf.GGML_QUANT_SIZES.items():
        blocks = random.integers(0, 256, (*BLOCKS[:-1], BLOCKS[-1] * block_size), dtype=np.uint8)
        try:
            values = gguf.quants.dequantize(blocks, block_type)
        except NotImplementedError:
            continue
        if arguments.libggml and block_type != GGMLQuantizationType.F32:
            values = decoded_by_libggml(arguments.libggml, blocks, block_type)
        values.tofile(arguments.folder / f"{block_type.name}.f32")
        writer.add_tensor(block_type.name, blocks, raw_dtype=block_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


main()
