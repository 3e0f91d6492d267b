"""Runs the probe on a real GPU, holds it against its targets, and compares it with PyTorch on the same cuDNN."""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Callable

try:
    import torch
except ImportError:
    torch = None

Event = dict[str, Any]
LEAST_RATIO = 0.95


def cudnn_of_torch() -> str | None:
    if torch is None or not torch.backends.cudnn.version():
        return None
    mapped = [line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()]
    return next((file for file in mapped if Path(file).name.startswith("libcudnn.so")), None)


def run_probe(probe: str, task: str, library: str, target: float, out: Path) -> tuple[list[Event], bool]:
    began = time.monotonic()
    done = subprocess.run([probe, task, library], stdout=subprocess.PIPE, text=True, timeout=150, check=False)
    took = time.monotonic() - began
    (out / f"{task}.jsonl").write_text(done.stdout)
    events: list[Event] = [json.loads(line) for line in done.stdout.splitlines()]
    for event in events:
        if event["event"] in ("library", "device", "failure") or event.get("status", "passed") != "passed":
            print(event)
    results = [event for event in events if event["event"] == "result"]
    print(f"{task}: exit {done.returncode}, {len(results)} results in {took:.1f} s (target {target} s)")
    if done.returncode:
        sys.exit(done.returncode)
    return results, took <= target


def milliseconds_of(launch: Callable[[], object]) -> float:
    """As the probe times: the median of seven batches of over 10 ms each."""

    def batch(count: int) -> float:
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        start.record()
        for _ in range(count):
            launch()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) / count

    batch(3)
    count = int(12 / batch(10)) + 1
    return statistics.median(batch(count) for _ in range(7))


def torch_milliseconds(result: Event) -> float:
    size = {key: int(value) for key, value in (item.split("=") for item in result["shape"].split(","))}
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = result["precision"] == "tf32"
    kind = {"fp16": torch.float16, "bf16": torch.bfloat16}.get(result["precision"], torch.float32)
    layout = torch.channels_last if result["layout"] == "nhwc" else torch.contiguous_format

    def random(*shape: int) -> Any:
        return torch.randn(*shape, device="cuda", dtype=kind).contiguous(memory_format=layout)

    images = random(size["n"], size["c"], size["h"], size["w"])
    filters = random(size["k"], size["c"] // size["groups"], size["r"], size["s"])
    geometry = ([size["stride"]] * 2, [size["pad"]] * 2, [1, 1], False, [0, 0], size["groups"])
    if result["pass"] == "forward":
        return milliseconds_of(lambda: torch.ops.aten.convolution(images, filters, None, *geometry))
    gradient = random(*torch.ops.aten.convolution(images, filters, None, *geometry).shape)
    wanted = [result["pass"] == "backward-data", result["pass"] == "backward-filter", False]
    return milliseconds_of(lambda: torch.ops.aten.convolution_backward(gradient, images, filters, None, *geometry, wanted))


def compare(results: list[Event], out: Path) -> bool:
    lines = ["layer\tpass\tprecision\tTFLOP/s\terror\tratio to PyTorch"]
    ratios: list[float] = []
    for result in results:
        if result["status"] == "passed":
            ratios.append(torch_milliseconds(result) / result["milliseconds"])
            lines.append("{layer}\t{pass}\t{precision}\t{tflops:.1f}\t{error:.0e}".format(**result) + f"\t{ratios[-1]:.2f}")
    (out / "ratios.tsv").write_text("\n".join(lines) + "\n")
    print("\n".join(lines))
    print(f"{sum(ratio < LEAST_RATIO for ratio in ratios)} of {len(ratios)} ratios are below {LEAST_RATIO}")
    return min(ratios) >= LEAST_RATIO


def main() -> int:
    probe, out = sys.argv[1], Path(sys.argv[2])
    shared = cudnn_of_torch()
    library = sys.argv[3] if len(sys.argv) > 3 else shared or "libcudnn.so.9"
    _, verifies_in_time = run_probe(probe, "verify", library, 5, out)
    results, measures_in_time = run_probe(probe, "bench", library, 30, out)
    if library != shared:
        print("No PyTorch uses this cuDNN, so speeds were not compared.")
    fast = library != shared or compare(results, out)
    return 0 if verifies_in_time and measures_in_time and fast else 1


if __name__ == "__main__":
    sys.exit(main())
