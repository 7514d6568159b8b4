"""What a program in a `PtyProbe` costs: the time for a key, CPU and memory.

CPU and memory need Linux, and cover one process, not its descendants.
"""

import itertools
import math
import random
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tests.tools.ptyprobe import ProbeError


class KeyStats(NamedTuple):
    """Cost of single key presses, each from the key to the last byte of the first frame."""

    p50_ms: float
    p95_ms: float
    cpu_ms_per_key: float


def percentile(values, percent):
    """Return the nearest-rank percentile of a non-empty sequence."""
    return sorted(values)[max(0, math.ceil(len(values) * percent / 100) - 1)]


def cpu_seconds(probe):
    """Return the running child's CPU time, all threads; NaN off Linux."""
    if sys.platform != "linux":
        return math.nan
    # The id that clock_getcpuclockid(3) gives; /proc/PID/stat has only 10 ms ticks.
    return time.clock_gettime((~probe.process.pid << 3) | 2)


def peak_mb(pid):
    """Return a running process's peak resident memory in MiB; NaN off Linux."""
    if sys.platform != "linux":
        return math.nan
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def measure_idle(probe, seconds):
    """Return the percentage of one core used while no input is sent."""
    cpu, start = cpu_seconds(probe), time.perf_counter()
    probe.sleep(seconds)
    return 100 * (cpu_seconds(probe) - cpu) / (time.perf_counter() - start)


def measure_keys(probe, keys, count, quiet, timeout=2):
    """Press `keys` in rotation, each after the output has paused for `quiet` seconds.

    A key's time ends with its first frame. Its CPU includes any animation that follows, so clocks
    must be off.
    """
    probe.wait_for_quiet(quiet)
    jitter = random.Random(0)  # Keeps the presses out of step with frame timers.
    cpu, latencies = cpu_seconds(probe), []
    for key in itertools.islice(itertools.cycle(keys), count):
        probe.sleep(jitter.uniform(0, 0.017))
        sent = time.perf_counter()
        probe.press(key)
        if drawn := probe.wait_for_frame(timeout):
            latencies.append(1000 * (drawn - sent))
            probe.wait_for_quiet(quiet)
    if not latencies:
        raise ProbeError(f"no key caused any output; screen:\n{probe.text()}")
    cpu_ms = 1000 * (cpu_seconds(probe) - cpu) / count
    return KeyStats(percentile(latencies, 50), percentile(latencies, 95), cpu_ms)


def hold(probe, key, count, hz):
    """Repeat a key at a fixed rate, whether or not the program keeps up, and let it finish."""
    start = time.perf_counter()
    for index in range(count):
        probe.sleep(start + index / hz - time.perf_counter())
        probe.press(key)
    probe.wait_for_quiet(0.5, timeout=60)
