# Run by an environment's own interpreter. It loads cuDNN as one framework does, and prints the files that were mapped.
# usage: confirm.py MODULE LIBRARY NAME VERSION_CHECK...
import sys

# The working directory may hold a source tree of the same name, or another user's files.
sys.path[:] = [folder for folder in sys.path if folder]

import ctypes
import importlib
import os


def load(module: str, library: str, name: str, checks: "list[str]") -> None:
    framework = importlib.import_module(module) if module else None
    if framework and module == "torch":
        framework.backends.cudnn.version()
    if module == "onnxruntime":
        ctypes.CDLL(os.path.join(os.path.dirname(library), "libonnxruntime_providers_shared.so"), os.RTLD_GLOBAL)
    try:
        if library:
            ctypes.CDLL(library, os.RTLD_LAZY)
    except OSError as error:
        # Having no driver is reported apart.
        if not str(error).startswith("libcuda.so.1:"):
            raise
    cudnn = ctypes.CDLL(name)
    for check in checks:
        if getattr(cudnn, check)() != 0:
            raise OSError(check + " failed")


def main() -> None:
    try:
        load(sys.argv[1], sys.argv[2], sys.argv[3], sys.argv[4:])
    finally:
        with open("/proc/self/maps", "rb") as maps:
            files = {line[line.index(b"/") :] for line in maps if b"/libcu" in line or b"/libnvrtc" in line}
        sys.stdout.buffer.write(b"".join(b"\nmapped " + file for file in sorted(files)))


main()
