"""Runs a command and tells what it cost. The benchmark scripts share this."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

RELEASE_BUILD: Path = Path(__file__).resolve().parent.parent / ".build/release/reflow"
SYSTEM_PYTHON: str = "/usr/bin/python3"


@dataclass
class Cost:
    """Milliseconds of processor time, on all cores together, and of waiting."""

    cpu: float
    wall: float
    mebibytes: float


def run(command: Sequence[str], lines: Sequence[str] = (), repeats: int = 1, worst_status: int = 1) -> Cost:
    """The median times and the peak memory of a command that reads `lines`."""
    costs: list[Cost] = []
    with tempfile.TemporaryFile("w+") as script:
        script.write("".join(line + "\n" for line in lines))
        for _ in range(repeats):
            script.seek(0)
            start = time.perf_counter()
            process = subprocess.Popen(command, stdin=script, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if not 0 <= process.returncode <= worst_status:
                sys.exit(f"{' '.join(command)} exited with {process.returncode}")
            peak = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
            costs.append(Cost((usage.ru_utime + usage.ru_stime) * 1000, wall * 1000, peak))
    return Cost(
        statistics.median(cost.cpu for cost in costs),
        statistics.median(cost.wall for cost in costs),
        max(cost.mebibytes for cost in costs),
    )


def each(command: Sequence[str], lines: Sequence[str], repeats: int = 5) -> Cost:
    """What one of `lines` costs beyond start-up."""
    whole, start = run(command, lines, repeats), run(command, [], repeats)
    return Cost((whole.cpu - start.cpu) / len(lines), (whole.wall - start.wall) / len(lines), whole.mebibytes)


def python_start() -> float:
    """The unit of the targets. It is measured anew beside each figure, since a machine's speed drifts."""
    return run([SYSTEM_PYTHON, "-c", "pass"], repeats=21).cpu


def show_head() -> None:
    print(f"{'':<52}{'measured':>10}{'':<8}{'target':>8}")


def show(name: str, value: float, target: float, unit: str) -> None:
    verdict = "met" if value <= target else "missed"
    print(f"{name:<52}{value:>10.2f} {unit:<7}{target:>8g}  {verdict}", flush=True)
