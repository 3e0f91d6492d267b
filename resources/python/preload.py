# Goes into an environment's cudnn-setup.pth as one string, so it has no single quote and no backslash.
# It must run on Python 3.5 and later, never fail, and cost nothing until something may need cuDNN.
import os
import sys


def arm(modules: "list[bytes]", files: "list[tuple[bytes, int]]") -> None:
    class Preloader:
        def find_spec(self, name: str, path: object = None, target: object = None) -> None:
            if modules and os.fsencode(name) in modules:
                del modules[:]
                load(files)

    sys.meta_path.insert(0, Preloader())


# A file that was cut short would kill the process. One with a size must still have it, or it may be of another
# release. A file of a wheel has none, so that the cure outlasts an upgrade: its section table must lie within it.
def is_sound(path: bytes, size: int) -> bool:
    if size:
        return os.stat(path).st_size == size
    if not os.path.exists(path):
        return True
    with open(path, "rb") as file:
        header = file.read(64)
    table_end = int.from_bytes(header[40:48], "little") + 64 * int.from_bytes(header[60:62], "little")
    return len(header) == 64 and table_end <= os.stat(path).st_size


def load(files: "list[tuple[bytes, int]]") -> None:
    try:
        import _ctypes

        dlopen = vars(_ctypes)["dlopen"]
        if not all(is_sound(path, size) for path, size in files):
            return
    except (ImportError, KeyError, OSError):
        return
    for path, _ in files:
        try:
            dlopen(os.fsdecode(path), os.RTLD_LAZY)
        except OSError:
            continue
