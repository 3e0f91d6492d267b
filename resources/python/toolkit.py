# Goes into an environment's cudnn-setup-cuda.pth as one string, so it has no single quote and no backslash.
# It acts at every start, since a setup.py may look for nvcc before it imports anything.
import os


def give(root: bytes, compilers: "list[tuple[bytes, bytes]]") -> None:
    variables = os.environb
    # A Python of another environment may have started this one. What that was given is no choice of the user.
    given = variables.get(b"CUDNN_SETUP_CUDA_HOME")
    chosen = variables.get(b"CUDA_HOME") or variables.get(b"CUDA_PATH")
    if (chosen and chosen != given) or not os.path.exists(root + b"/bin/nvcc"):
        return
    variables[b"CUDA_HOME"] = variables[b"CUDNN_SETUP_CUDA_HOME"] = root
    if given != root:
        variables[b"PATH"] = root + b"/bin:" + variables.get(b"PATH", os.fsencode(os.defpath))
    for name, compiler in compilers:
        if os.path.exists(compiler):
            variables.setdefault(name, compiler)
