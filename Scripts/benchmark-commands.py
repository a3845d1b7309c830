#!/usr/bin/env python3
"""Times whole commands through the executable, from Swift source, and prints each against its target.

usage: Scripts/benchmark-commands.py [--reflow BINARY] [--loops FOLDER] [SAMPLE.swift ...]

Without a sample it uses the built-in scene. A command's time is the difference between a run that repeats it and a
run that does not, so start-up is counted once, in its own row.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from measuring import RELEASE_BUILD, SYSTEM_PYTHON, each, python_start, run, show, show_head

ROWS: str = """
struct Row: View {
    let number: Int
    var body: some View {
        HStack { Color.blue.frame(width: 20, height: 20); Text("Row \\(number)"); Spacer() }
    }
}
#Preview { ScrollView { VStack { ForEach(0..<COUNT) { Row(number: $0) } } } }
"""
VIEWS_IN_ROW: int = 5

LOOPS: list[str] = ["fib(27)", "sieve(300000)", "wrap(200)", "words(200000)"]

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


def median_ratio(first: Callable[[], float], second: Callable[[], float], pairs: int) -> float:
    """The two take turns, so that a slow spell does not count against one of them."""
    return statistics.median(first() / second() for _ in range(pairs))


def show_sample(sample: list[str]) -> None:
    start = median_ratio(lambda: run(sample, ["width 200"]).cpu, lambda: run([SYSTEM_PYTHON, "-c", "pass"]).cpu, 41)
    show("start-up to the first report", start, 3, "starts")
    show("width", each(sample, widths(2000)).wall, 0.2, "ms")
    show("sweep width 100 1400", each(sample, ["sweep width 100 1400"], 9).wall, 100, "ms")
    show("audit", each(sample, ["audit"], 9).wall, 200, "ms")
    short, long = (run(sample, widths(count)).mebibytes for count in (10_000, 100_000))
    show("memory of 100,000 commands, against 10,000", long / short, 1.1, "×")


def show_rows(reflow: str, folder: Path) -> None:
    def rows(views: int) -> list[str]:
        file = folder / f"Rows{views}.swift"
        file.write_text(ROWS.replace("COUNT", str(views // VIEWS_IN_ROW)))
        return [reflow, str(file)]

    large = each(rows(10_000), widths(150), 3)
    show("width, on 10,000 views", large.wall, 16, "ms")
    show("memory, on 10,000 views", large.mebibytes, 100, "MiB")
    # Both sweep down and up once. A resize past 414 points changes the margins, and costs far more than the others.
    sweep = widths(86)
    growth = median_ratio(lambda: each(rows(50_000), sweep, 1).cpu, lambda: each(rows(5_000), sweep, 5).cpu, 5)
    show("width, on 50,000 views against 5,000", growth, 12, "×")


def show_app(reflow: str, folder: Path) -> None:
    app = folder / "App"
    app.mkdir()
    for number in range(1000):
        text = SCREEN.replace("ModelN", f"Model{number}").replace("ScreenN", f"Screen{number}")
        (app / f"Screen{number}.swift").write_text(text)
    show("first layout of a 1,000-file app", run([reflow, str(app)], ["frames"], 5).wall, 1000, "ms")
    show("reload after one edit", reload_time([reflow, str(app)], app / "Screen0.swift"), 50, "ms")


def show_growth(reflow: str, folder: Path) -> None:
    def load(source: str) -> float:
        (folder / "Growth.swift").write_text(source)
        return run([reflow, str(folder / "Growth.swift")], ["views"]).cpu

    def cases(count: int) -> float:
        listed = "".join(f"case c{number}\n" for number in range(count))
        view = 'Text("\\(E.allCases.filter { $0 == .c1 }.count)")'
        return load(f"enum E: CaseIterable {{\n{listed}}}\n#Preview {{ {view} }}")

    def previews(count: int) -> float:
        return load("".join(f'#Preview {{ Text("{number}") }}\n' for number in range(count)))

    def pastes(count: int) -> float:
        line = 'swift\nstruct VN: View { var body: some View { Text("N") } }\nend'
        return run([reflow], [line.replace("N", str(number)) for number in range(count)]).cpu

    for cost, count in (cases, 1000), (previews, 300), (pastes, 300):
        growth = statistics.median(cost(count * 10) / cost(count) for _ in range(3))
        show(f"{count * 10:,} {cost.__name__} against {count:,}", growth, 12, "×")


def show_loops(reflow: str, folder: Path) -> None:
    swift = [reflow, str(folder / "Loops.swift")]
    python = [SYSTEM_PYTHON, "-B", "-i", str(folder / "loops.py")]
    for loop in LOOPS:
        ratios = [each(swift, [f"print {loop}"] * 3, 1).cpu / each(python, [loop] * 3, 1).cpu for _ in range(5)]
        show(loop, statistics.median(ratios), 3, "×")


def main() -> None:
    parser = argparse.ArgumentParser(description="Times whole reflow commands.")
    parser.add_argument("--reflow", default=str(RELEASE_BUILD), help="a release build")
    parser.add_argument("--loops", type=Path, help=f"a folder with Loops.swift and loops.py, which define {LOOPS}")
    parser.add_argument("samples", nargs="*", help="Swift files; by default the built-in scene")
    options = parser.parse_args()
    reflow: str = options.reflow

    show_head()
    for sample in options.samples or [None]:
        print(Path(sample).name if sample else "The built-in scene")
        show_sample([reflow, sample] if sample else [reflow])
    with tempfile.TemporaryDirectory() as name:
        print("Generated source")
        folder = Path(name)
        export = run([reflow, "-c", f'grid on; export "{folder / "a.html"}"'], repeats=5)
        show("grid on; export a.html, on the built-in scene", export.cpu / python_start(), 60, "starts")
        show_rows(reflow, folder)
        show_app(reflow, folder)
        show_growth(reflow, folder)
    if options.loops:
        print("Loops, against CPython")
        show_loops(reflow, options.loops)


if __name__ == "__main__":
    main()
