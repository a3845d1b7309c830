#!/usr/bin/env python3
"""Times whole commands through the executable, from Swift source, and prints each against its target.

usage: Scripts/benchmark-commands.py [--reflow BINARY] [SAMPLE.swift ...]

Without a sample it uses the built-in scene. A command's time is the difference between a run that repeats it and a
run that does not, so start-up is counted once, in its own row.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
SYSTEM_PYTHON: str = "/usr/bin/python3"

ROWS: str = """
struct Row: View {
    let number: Int
    var body: some View {
        HStack { Color.blue.frame(width: 20, height: 20); Text("Row \\(number)"); Spacer() }
    }
}
#Preview { ScrollView { VStack { ForEach(0..<2000) { Row(number: $0) } } } }
"""

SCREEN: str = """import SwiftUI

struct ModelN: Identifiable {
    let id: Int
    var title: String
    var isDone = false
    var summary: String { isDone ? "\\(title), done" : title }
}

struct ScreenN: View {
    @State private var items = (0..<5).map { ModelN(id: $0, title: "Item \\($0)") }
    @Environment(\\.dynamicTypeSize) private var typeSize

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            Text("Screen N").font(.title)
            ForEach(items) { item in
                HStack {
                    Image(systemName: item.isDone ? "checkmark.circle" : "circle")
                    Text(item.summary).lineLimit(typeSize.isAccessibilitySize ? 3 : 1)
                    Spacer()
                }
                .padding(.vertical, 4)
            }
            Button("Add") { items.append(ModelN(id: items.count, title: "New")) }
        }
        .padding()
    }
}

#Preview { ScreenN() }
"""


@dataclass
class Run:
    milliseconds: float
    mebibytes: float


def run(command: list[str], lines: list[str], repeats: int) -> Run:
    """The median time and the peak memory of a command that reads `lines`."""
    times: list[float] = []
    peak: float = 0
    with tempfile.TemporaryFile("w+") as script:
        script.write("".join(line + "\n" for line in lines))
        for _ in range(repeats):
            script.seek(0)
            start: float = time.perf_counter()
            process: subprocess.Popen[bytes] = subprocess.Popen(command, stdin=script, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            times.append((time.perf_counter() - start) * 1000)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in (0, 1):
                sys.exit(f"{' '.join(command)} exited with {process.returncode}")
            peak = max(peak, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))
    return Run(statistics.median(times), peak)


def each(command: list[str], lines: list[str], repeats: int = 5) -> Run:
    """What one of `lines` costs beyond start-up."""
    whole: Run = run(command, lines, repeats)
    return Run((whole.milliseconds - run(command, [], repeats).milliseconds) / len(lines), whole.mebibytes)


def widths(count: int) -> list[str]:
    """Widths that sweep up and down, as a person dragging a window would."""
    return [f"width {200 + abs(step * 7 % 600 - 300)}" for step in range(count)]


def reload_time(command: list[str], edited: Path) -> float:
    """The median time from asking for a reload after one edit to its report."""
    times: list[float] = []
    original: str = edited.read_text()
    with subprocess.Popen([*command, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as shell:
        assert shell.stdin is not None and shell.stdout is not None
        for spacing in range(8):
            edited.write_text(original.replace("spacing: 12", f"spacing: {spacing}"))
            start: float = time.perf_counter()
            print("reload", file=shell.stdin, flush=True)
            if '"ok": true' not in shell.stdout.readline():
                sys.exit("reload failed")
            times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times[1:])


def show(name: str, value: float, target: float, unit: str = "ms") -> None:
    verdict: str = "met" if value <= target else "missed"
    print(f"{name:<46}{value:>9.2f} {unit:<4}{target:>9.2f}{value / target:>8.2f}×  {verdict}", flush=True)


def show_sample(sample: list[str]) -> None:
    # The two take turns, so that a slow spell does not count against one of them.
    starts: list[tuple[Run, Run]] = [
        (run(sample, ["width 200"], 1), run([SYSTEM_PYTHON, "-c", "pass"], [], 1)) for _ in range(41)
    ]
    ours, python = (statistics.median(pair[side].milliseconds for pair in starts) for side in (0, 1))
    show("start-up to first report, against python3", ours, python)
    show("width", each(sample, widths(2000)).milliseconds, 0.2)
    show("sweep width 100 1400", each(sample, ["sweep width 100 1400"], 9).milliseconds, 100)
    show("audit", each(sample, ["audit"], 9).milliseconds, 200)
    short, long = (run(sample, widths(count), 1).mebibytes for count in (10_000, 100_000))
    show("memory of 100,000 commands, against 10,000", long, short * 1.1, "MiB")


def main() -> None:
    parser: argparse.ArgumentParser = argparse.ArgumentParser(description="Times whole reflow commands.")
    parser.add_argument("--reflow", default=str(ROOT / ".build/release/reflow"), help="a release build")
    parser.add_argument("samples", nargs="*", help="Swift files; by default the built-in scene")
    options: argparse.Namespace = parser.parse_args()
    reflow: str = options.reflow

    print(f"{'':<46}{'measured':>12}{'target':>11}{'ratio':>9}")
    for sample in options.samples or [None]:
        print(Path(sample).name if sample else "The built-in scene")
        show_sample([reflow, sample] if sample else [reflow])

    print("Generated source")
    with tempfile.TemporaryDirectory() as name:
        rows: Path = Path(name, "Rows.swift")
        rows.write_text(ROWS)
        large: Run = each([reflow, str(rows)], widths(150), 3)
        show("width, on 10,000 views", large.milliseconds, 16)
        show("memory, on 10,000 views", large.mebibytes, 100, "MiB")

        app: Path = Path(name, "App")
        app.mkdir()
        for number in range(1000):
            text: str = SCREEN.replace("ModelN", f"Model{number}").replace("ScreenN", f"Screen{number}")
            Path(app, f"Screen{number}.swift").write_text(text)
        show("first layout of a 1,000-file app", run([reflow, str(app)], ["frames"], 5).milliseconds, 1000)
        show("reload after one edit", reload_time([reflow, str(app)], app / "Screen0.swift"), 50)


if __name__ == "__main__":
    main()
