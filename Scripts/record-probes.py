#!/usr/bin/env python3
"""Records what the compiler prints for each probe of Foundation: record-probes.py [FILE…]

A file holds declarations, and then a probe on each line that starts with `? `, or with `! ` where reflow is known to
differ. The line `= ` after a probe is what `print` wrote for it.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

PROBES = Path(__file__).resolve().parent.parent / "Tests/ReflowFoundationTests/Probes"
MARKS = ("? ", "! ")


def record(path: Path) -> None:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("= ")]
    source = [f"print({line[2:]})" if line.startswith(MARKS) else line for line in lines]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.swift").write_text("import Foundation; " + "\n".join(source))
        subprocess.run(["swiftc", "-suppress-warnings", "main.swift", "-o", "main"], cwd=folder, check=True)
        output = subprocess.check_output(["./main"], cwd=folder, text=True, env={**os.environ, "TZ": "GMT"})
    answers = iter(output.splitlines())
    recorded = [f"{line}\n= {next(answers)}" if line.startswith(MARKS) else line for line in lines]
    path.write_text("\n".join(recorded) + "\n")


if __name__ == "__main__":
    for file in [Path(name) for name in sys.argv[1:]] or sorted(PROBES.glob("*.txt")):
        record(file)
