"""Has a real framework open all that it would for a convolution on a GPU, and writes which of NVIDIA's files it mapped.

It fails if anything does not load, or if the parts of cuDNN are of several releases. It shares nothing with the
product's model: the real loader answers every request, on behalf of the library that would make it.
usage: mapped.py MODULE OUTPUT
"""

import contextlib
import ctypes
import importlib
import os
import re
import subprocess
import sys
import tempfile

# dlopen searches the run path of its caller, which it knows by the return address. So this returns through a `ret`
# instruction of the library that it acts for.
TRAMPOLINE = """
    .globl dlopen_for
dlopen_for:
    lea 1f(%rip), %rax
    push %rax
    push %rdx
    jmp dlopen@PLT
1:  ret
    .section .note.GNU-stack, ""
"""
NVIDIAS = re.compile(r"/lib(cu(dnn|dart|blas|fft|rand|solver|sparse|pti|file)|nv(rtc|JitLink|shmem)|nccl)[^/]*$")


def mappings():
    with open("/proc/self/maps") as maps:
        return [line.split(None, 5) for line in maps.read().splitlines() if "/" in line]


def mapped(pattern):
    """The first file with such a name, or None."""
    return next((fields[5] for fields in mappings() if re.match(pattern, os.path.basename(fields[5]))), None)


def build_trampoline():
    with tempfile.TemporaryDirectory() as folder:
        library = folder + "/trampoline.so"
        subprocess.run(["gcc", "-shared", "-xassembler", "-", "-o", library], input=TRAMPOLINE.encode(), check=True)
        function = ctypes.CDLL(library).dlopen_for
    function.argtypes, function.restype = [ctypes.c_char_p, ctypes.c_int, ctypes.c_void_p], ctypes.c_void_p
    return function


def open_for(asker, names, required=True):
    """Opens the first of the names that the loader finds for that file."""
    code = next(fields[0] for fields in mappings() if fields[5] == asker and "x" in fields[1])
    start, end = (int(address, 16) for address in code.split("-"))
    ret = start + (ctypes.c_char * (end - start)).from_address(start)[: 16 << 20].index(b"\xc3")
    for name in names:
        if handle := DLOPEN_FOR(name.encode(), os.RTLD_NOW, ret):
            return ctypes.CDLL(name, handle=handle)
    assert not required, f"{asker} cannot open {names}"
    return None


def use_torch(torch):
    assert torch.backends.cudnn.version()
    ctypes.CDLL(torch.__path__[0] + "/lib/libcaffe2_nvrtc.so")
    ctypes.CDLL(torch.__path__[0] + "/lib/libtorch_cuda_linalg.so")
    if torch.backends.cudnn.version() < 90000:  # Its first convolution does this, to make that part load NVRTC.
        open_for(mapped("libtorch_cuda.so"), ["libcudnn_cnn_infer.so.8"])


def use_tensorflow(tf):
    assert tf.config.list_physical_devices("GPU"), "it skipped the GPU"
    open_for(mapped("libtensorflow_framework"), ["libnccl.so.2"], required=False)


def use_jax(_jax):
    cuda = next(major for major in (12, 13) if importlib.util.find_spec(f"jax_cuda{major}_plugin"))
    plugin = importlib.import_module(f"jax_plugins.xla_cuda{cuda}")
    getattr(plugin, "_load_nvidia_libraries", lambda: None)()
    versions = importlib.import_module(f"jax_cuda{cuda}_plugin._versions")
    for library in ("cuda_runtime", "cudnn", "cufft", "cusolver", "cublas", "cusparse"):
        assert getattr(versions, library + "_get_version")()
    with contextlib.suppress(RuntimeError):  # CUDA 13's loads, but answers only over a real driver.
        versions.cupti_get_version()
    assert mapped("libcupti")
    assert versions.cudnn_get_version() // 100 >= versions.cudnn_build_version() // 100, "its cuDNN is too old"
    ctypes.CDLL(plugin.__path__[0] + "/xla_cuda_plugin.so")
    open_for(mapped("xla_cuda_plugin"), ["libnccl.so.2"])


def use_onnxruntime(onnxruntime):
    provider = onnxruntime.__path__[0] + "/capi/libonnxruntime_providers_%s.so"
    ctypes.CDLL(provider % "shared", os.RTLD_GLOBAL)
    ctypes.CDLL(provider % "cuda", os.RTLD_LAZY)
    open_for(provider % "cuda", ["libcudnn.so.9"])  # New releases link it no more.


def use_ctranslate2(_ctranslate2):
    open_for(mapped("libctranslate2"), ["libcublas.so.12"])


def compile_with(nvrtc):
    """NVRTC opens its builtins only then."""
    program = ctypes.c_void_p()
    assert not nvrtc.nvrtcCreateProgram(ctypes.byref(program), b"__global__ void k() {}", None, 0, None, None)
    # From 12.9 it keeps a cache in the driver, which the stand-in has not. Older releases refuse the option.
    options = (ctypes.c_char_p * 1)(b"--no-cache")
    assert not nvrtc.nvrtcCompileProgram(program, 1, options) or not nvrtc.nvrtcCompileProgram(program, 0, None)


def open_cudnn_8(cudnn):
    for part in ("Ops", "Cnn", "Adv"):
        for use in ("Infer", "Train"):
            assert not getattr(cudnn, f"cudnn{part}{use}VersionCheck")(), "cuDNN is of several releases"


def open_cudnn_9(cudnn, main):
    for part in ("Graph", "Ops", "Cnn", "Adv"):
        assert not getattr(cudnn, f"cudnn{part}VersionCheck")(), "cuDNN is of several releases"
    version, cuda = cudnn.cudnnGetVersion(), cudnn.cudnnGetCudartVersion() // 1000
    minor, patch = version % 10000 // 100, version % 100
    for opener in (main, mapped("libcudnn_graph")):
        # Each names the parts that it opens.
        with open(opener, "rb") as file:
            parts = set(re.findall(rb"\0(libcudnn_\w+\.so)(?=\0)", file.read()))
        for part in sorted(map(bytes.decode, parts)):
            names = [f"{part}.9.{minor}.{patch}", f"{part}.9.{minor}", f"{part}.9", part]
            open_for(opener, names, required=minor > 20 or "tensor_ir" not in part)
    folders = {os.path.dirname(fields[5]) for fields in mappings() if "/libcudnn_" in fields[5]}
    releases = {release_in(folder) for folder in folders}
    assert len(releases) == 1, f"cuDNN is of several releases: {folders}"
    open_for(mapped("libcudnn_engines_precompiled"), [f"libcublasLt.so.{cuda}"])
    compile_with(open_for(mapped("libcudnn_graph"), [f"libnvrtc.so.{cuda}"]))


def release_in(folder):
    with open(folder + "/../include/cudnn_version.h") as header:
        return tuple(re.findall(r"#define CUDNN_(?:MAJOR|MINOR|PATCHLEVEL) (\d+)", header.read()))


def open_cudnn():
    if main := mapped(r"libcudnn(-\w+)?\.so"):
        cudnn = ctypes.CDLL(main)
        if cudnn.cudnnGetVersion() < 90000:
            open_cudnn_8(cudnn)
        else:
            open_cudnn_9(cudnn, main)


module, output = sys.argv[1:]
with open(output, "w") as report:
    DLOPEN_FOR = build_trampoline()
    try:
        globals()["use_" + module](importlib.import_module(module))
        open_cudnn()
    finally:
        report.writelines(sorted({fields[5] + "\n" for fields in mappings() if NVIDIAS.search(fields[5])}))
