"""Checks an installed CUDA build of MLX as far as is possible without a GPU: `check_mlx_cuda 12|13`.

It needs a `libcuda.so.1`, which may be a stand-in, and prints what it checked.
"""

import ctypes
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

PACKAGES = Path(sysconfig.get_path("platlib"))
LIBRARY = PACKAGES / "mlx/lib/libmlx.so"
# By release: the folder in which MLX looks for CUDA's headers, before it looks for a toolkit.
RUNTIME_HEADERS = {"12": "nvidia/cuda_runtime/include", "13": "nvidia/cu13/include"}
# MLX opens none of these itself. cuDNN does, on first use.
OPENED_LATER = "nvidia/cudnn/lib/libcudnn_*.so.*"


def resolve(library: Path) -> dict[str, Path]:
    """Each library that this one needs, and the file that the loader takes for it."""
    listing = subprocess.check_output(["ldd", "-r", library], stderr=subprocess.STDOUT, text=True)
    found = dict(re.findall(r"(\S+) => (not found|.+(?= \(0x))", listing))
    if missing := [name for name, file in found.items() if file == "not found"]:
        sys.exit(f"{library.name} needs {', '.join(missing)}, which cannot be found")
    # A stand-in for the driver lacks most of its functions, whose names are like `cuLaunchKernel`.
    if undefined := re.findall(r"undefined symbol: (?!cu[A-Z])(\w+)", listing):
        sys.exit(f"{library.name} needs {undefined[0]}, which none of its libraries has")
    return {name: Path(file).resolve() for name, file in found.items()}


def check_libraries() -> dict[str, Path]:
    """None of NVIDIA's but the driver may come from a toolkit that this machine happens to have."""
    needed = resolve(LIBRARY)
    for library in PACKAGES.glob(OPENED_LATER):
        needed |= resolve(library)
    for name, file in needed.items():
        is_packaged = name.startswith(("libcu", "libnv", "libnccl")) and name != "libcuda.so.1"
        if is_packaged and not file.is_relative_to(PACKAGES.resolve()):
            sys.exit(f"{name} comes from {file}, which is outside the environment")
    return needed


def kernel_preambles() -> set[bytes]:
    """The start of each kernel's source in MLX's library: its includes, less those of MLX's own files."""
    preambles = set()
    for source in re.findall(rb"\0// Copyright[^\0]+", LIBRARY.read_bytes()):
        start = source[1:].split(b"namespace mlx")[0]
        if b"#include <" in start:
            preambles.add(re.sub(rb'#include ".*"', b"", start))
    return preambles


def compile_as_mlx_does(nvrtc: ctypes.CDLL, source: bytes, release: str, architecture: str) -> None:
    folders = ["mlx/include", "mlx/include/cccl", RUNTIME_HEADERS[release]]
    options = [f"--include-path={PACKAGES / folder}" for folder in folders]
    options += [f"--gpu-architecture={architecture}", "--device-as-default-execution-space"]
    # NVRTC keeps its cache through the driver, and crashes on a stand-in.
    options.append("--no-cache")
    words = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))

    program, log_size = ctypes.c_void_p(), ctypes.c_size_t()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source, b"kernel.cu", 0, None, None)
    if nvrtc.nvrtcCompileProgram(program, len(options), words) != 0:
        nvrtc.nvrtcGetProgramLogSize(program, ctypes.byref(log_size))
        log = ctypes.create_string_buffer(log_size.value)
        nvrtc.nvrtcGetProgramLog(program, log)
        sys.exit(f"MLX could not compile a kernel for {architecture}: {log.value.decode():.2000}")
    nvrtc.nvrtcDestroyProgram(ctypes.byref(program))


def main(release: str) -> None:
    needed = check_libraries()
    print(f"{len(needed)} libraries resolve")
    nvrtc = ctypes.CDLL(str(needed[f"libnvrtc.so.{release}"]))
    preambles = kernel_preambles()
    if not any(b"<cutlass/gemm/" in preamble for preamble in preambles):
        sys.exit("the source of the quantized products is not among those found in MLX's library")
    for architecture in ("sm_90a", "sm_121a"):
        for preamble in preambles:
            compile_as_mlx_does(nvrtc, preamble, release, architecture)
        print(f"the headers of {len(preambles)} kernels compile for {architecture}")


if __name__ == "__main__":
    main(sys.argv[1])
