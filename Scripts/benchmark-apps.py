#!/usr/bin/env python3
"""Times loading and auditing real apps, in seconds and in starts of `python3 -c pass`.

usage: Scripts/benchmark-apps.py [--reflow BINARY] [--no-audit] FOLDER

Each folder inside FOLDER is one app.
"""

import argparse
from pathlib import Path

from measuring import RELEASE_BUILD, Cost, python_start, run


def show(app: Path, work: str, cost: Cost) -> None:
    times = f"{cost.wall / 1000:>10.2f}{cost.cpu / 1000:>10.2f}{cost.cpu / python_start():>10.0f}"
    print(f"{app.name:<32}{work:<8}{times}{cost.mebibytes:>8.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Times reflow on real apps.")
    parser.add_argument("--reflow", default=str(RELEASE_BUILD), help="a release build")
    parser.add_argument("--no-audit", action="store_true", help="only load each app and list its views")
    parser.add_argument("folder", type=Path, help="holds one folder for each app")
    options = parser.parse_args()

    print(f"{'':<40}{'wait, s':>10}{'CPU, s':>10}{'starts':>10}{'MiB':>8}")
    for app in sorted(path for path in options.folder.iterdir() if path.is_dir()):
        show(app, "views", run([options.reflow, str(app)], ["views"], 3))
        if not options.no_audit:
            # An audit ends with 2 if a preview traps, as some in real apps do.
            show(app, "audit", run([options.reflow, "audit", str(app)], worst_status=2))


if __name__ == "__main__":
    main()
