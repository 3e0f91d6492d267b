# Run by an environment's own interpreter, to have one framework speak for itself. Each line that it prints for
# cuDNN Setup begins with a word that says what follows.
# usage: own_test.py REQUEST, where REQUEST is a JSON object; core/scan/import_test.cpp composes it.
import sys

# The working directory may hold a source tree of the same name, or another user's files.
sys.path[:] = [folder for folder in sys.path if folder]

import contextlib
import ctypes
import importlib
import json
import os
import pkgutil
import tempfile
from typing import Any, Callable, Dict, List

# One image of 8 channels and 8 by 8 points, and 8 filters of 3 by 3. Small whole numbers are exact even in TF32.
SIZE, SIDE = 8, 3
OUT = SIZE - SIDE + 1
IMAGE = [[[[float((c * 5 + y * 3 + x) % 7 - 3) for x in range(SIZE)] for y in range(SIZE)] for c in range(SIZE)]]
FILTERS = [
    [[[float((k * 3 + c * 2 + y * y + x) % 5 - 2) for x in range(SIDE)] for y in range(SIDE)] for c in range(SIZE)]
    for k in range(SIZE)
]


def tell(word: str, text: str = "") -> None:
    sys.stdout.buffer.write(os.fsencode("\n" + word + " " + text + "\n"))
    sys.stdout.buffer.flush()


def flat(values: Any) -> List[float]:
    return [number for inner in values for number in flat(inner)] if isinstance(values, list) else [values]


def expected() -> List[float]:
    taps = [(c, r, s) for c in range(SIZE) for r in range(SIDE) for s in range(SIDE)]
    points = [(k, y, x) for k in range(SIZE) for y in range(OUT) for x in range(OUT)]
    return [sum(IMAGE[0][c][y + r][x + s] * FILTERS[k][c][r][s] for c, r, s in taps) for k, y, x in points]


def mapped_files() -> List[str]:
    with open("/proc/self/maps", "rb") as maps:
        files = {line[line.index(b"/") : -1] for line in maps if b"/libcu" in line or b"/libnv" in line}
    return sorted(map(os.fsdecode, files))


def check_jax_plugin() -> None:
    for found in pkgutil.iter_modules(importlib.import_module("jax_plugins").__path__):
        if found.name.startswith("xla_cuda"):
            plugin = importlib.import_module("jax_plugins." + found.name)
            for step in ("_load_nvidia_libraries", "_import_extensions"):
                getattr(plugin, step, lambda: None)()
            try:
                getattr(plugin, "_check_cuda_versions", lambda _: None)(True)
            except RuntimeError as error:
                # It goes on to count the GPUs, and CUDA 13's CUPTI answers only over a driver. Having neither is
                # reported apart.
                cupti_did_load = "cuPTI" in str(error) and any("/libcupti" in file for file in mapped_files())
                if "cuInit" not in str(error) and not cupti_did_load:
                    raise


def load(request: Dict[str, Any]) -> Any:
    module, library = request["module"], request["library"]
    framework = importlib.import_module(module) if module else None
    if framework and module == "torch":
        framework.backends.cudnn.version()
    if module == "jax" and request["has_library"]:
        check_jax_plugin()
    if module == "onnxruntime" and library:
        ctypes.CDLL(os.path.join(os.path.dirname(library), "libonnxruntime_providers_shared.so"), os.RTLD_GLOBAL)
    try:
        if library:
            ctypes.CDLL(library, os.RTLD_LAZY)
    except OSError as error:
        # Having no driver is reported apart.
        if not str(error).startswith("libcuda.so.1:"):
            raise
    for name in request["opens"]:
        ctypes.CDLL(name)
    for check in request["checks"]:
        if getattr(ctypes.CDLL(request["cudnn"]), check)() != 0:
            raise OSError(check + " failed")
    return framework


def numbered(count: int) -> List[str]:
    return ["GPU %d" % index for index in range(count)]


# ONNX Runtime has no list: it shows only in a session whether it got a GPU.
DEVICES: Dict[str, Callable[[Any], List[str]]] = {
    "torch": lambda torch: [torch.cuda.get_device_name(index) for index in range(torch.cuda.device_count())],
    "tensorflow": lambda tf: [device.name for device in tf.config.list_physical_devices("GPU")],
    "jax": lambda jax: [device.device_kind for device in jax.devices() if device.platform != "cpu"],
    "ctranslate2": lambda ctranslate2: numbered(ctranslate2.get_cuda_device_count()),
    "paddle": lambda paddle: numbered(paddle.device.cuda.device_count()),
    "cupy": lambda cupy: numbered(cupy.cuda.runtime.getDeviceCount()),
}


# In these, `kind` is "gpu" or, where only this script is being tested, "cpu".


def convolve_in_torch(torch: Any, kind: str, index: int) -> Any:
    device = "cuda:%d" % index if kind == "gpu" else kind
    return torch.nn.functional.conv2d(torch.tensor(IMAGE, device=device), torch.tensor(FILTERS, device=device)).tolist()


def convolve_in_tensorflow(tf: Any, kind: str, index: int) -> Any:
    tf.config.set_soft_device_placement(False)
    with tf.device("/%s:%d" % (kind.upper(), index)):
        result = tf.nn.conv2d(tf.transpose(IMAGE, [0, 2, 3, 1]), tf.transpose(FILTERS, [2, 3, 1, 0]), 1, "VALID")
        return tf.transpose(result, [0, 3, 1, 2]).numpy().tolist()


def convolve_in_jax(jax: Any, kind: str, index: int) -> Any:
    image, filters = (jax.device_put(jax.numpy.array(values), jax.devices(kind)[index]) for values in (IMAGE, FILTERS))
    return jax.lax.conv(image, filters, (1, 1), "VALID").tolist()


def convolve_in_paddle(paddle: Any, kind: str, index: int) -> Any:
    paddle.set_device("gpu:%d" % index if kind == "gpu" else kind)
    return paddle.nn.functional.conv2d(paddle.to_tensor(IMAGE), paddle.to_tensor(FILTERS)).tolist()


def convolve_in_cupy(cupy: Any, _kind: str, index: int) -> Any:
    """CuPy has no convolution of its own. These steps compile kernels with NVRTC, and multiply in cuBLAS."""
    cupy.cuda.Device(index).use()
    image, filters = cupy.array(IMAGE[0]), cupy.array(FILTERS)
    result = cupy.zeros((SIZE, OUT, OUT))
    for r in range(SIDE):
        for s in range(SIDE):
            result += cupy.tensordot(filters[:, :, r, s], image[:, r : r + OUT, s : s + OUT], axes=1)
    return result.tolist()


def onnx_model() -> bytes:
    """One Conv node, in protobuf's wire format. Every length and number here is below 128, and so one byte."""

    def nested(field: int, *parts: bytes) -> bytes:
        return bytes([field << 3 | 2, sum(map(len, parts))]) + b"".join(parts)

    def number(field: int, value: int) -> bytes:
        return bytes([field << 3, value])

    def floats(field: int, name: bytes) -> bytes:
        return nested(field, nested(1, name), nested(2, nested(1, number(1, 1))))

    node = nested(1, nested(1, b"x"), nested(1, b"w"), nested(2, b"y"), nested(4, b"Conv"))
    graph = nested(7, node, nested(2, b"test"), floats(11, b"x"), floats(11, b"w"), floats(12, b"y"))
    ir_version, operator_set = number(1, 7), nested(8, number(2, 11))
    return ir_version + graph + operator_set


def convolve_in_onnxruntime(onnxruntime: Any, kind: str, index: int) -> Any:
    provider = "CUDAExecutionProvider" if kind == "gpu" else "CPUExecutionProvider"
    session = onnxruntime.InferenceSession(onnx_model(), providers=[(provider, {"device_id": index})])
    if provider not in session.get_providers():
        raise RuntimeError("it fell back to the CPU")
    return session.run(None, {"x": IMAGE, "w": FILTERS})[0].tolist()


def test(framework: Any, request: Dict[str, Any]) -> None:
    module = request["module"]
    if module in DEVICES:
        tell("devices", json.dumps(DEVICES[module](framework)))
    convolve = globals().get("convolve_in_" + module)
    if convolve and request["convolves_on"]:
        got = flat(convolve(framework, request["convolves_on"], request["index"]))
        wanted = expected()
        is_right = len(got) == len(wanted) and all(abs(a - b) < 0.05 for a, b in zip(got, wanted))
        tell("convolution", "right" if is_right else "wrong")


def lend_a_home(until_exit: contextlib.ExitStack) -> None:
    """Root has another user run this, who cannot write root's home. Paddle makes a folder there as it is imported."""
    if not os.access(os.path.expanduser("~"), os.W_OK):
        with contextlib.suppress(OSError):
            os.environ["HOME"] = until_exit.enter_context(tempfile.TemporaryDirectory())


def main() -> None:
    request = json.loads(sys.argv[1])
    try:
        framework = load(request)
    finally:
        for file in mapped_files():
            tell("mapped", file)
    tell("loaded")
    if request["lists_devices"]:
        test(framework, request)


with contextlib.ExitStack() as stack:
    lend_a_home(stack)
    main()
