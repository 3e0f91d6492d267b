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


def load(files: "list[tuple[bytes, int]]") -> None:
    try:
        import _ctypes

        dlopen = vars(_ctypes)["dlopen"]

        # A file that was cut short would kill the process, and one that was replaced may be of another release.
        if any(os.stat(path).st_size != size for path, size in files):
            return
    except (ImportError, KeyError, OSError):
        return
    for path, _ in files:
        try:
            dlopen(os.fsdecode(path), os.RTLD_LAZY)
        except OSError:
            continue
