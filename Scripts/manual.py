#!/usr/bin/env python3
"""Checks or rewrites the parts of the manual that reflow itself produces.

Those are the reference pages and every transcript. A transcript is a `console` block. Its
`$ reflow ...` lines are run, its lines that start with a prompt are typed in, and the rest is what reflow answers.
Each page runs in a folder with the files of Scripts/Examples, and with each block of its own whose first line names
a file: `// Card.swift` or `# checks.reflow`.
"""

import argparse
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
CATALOG: Path = ROOT / "Sources/reflow/Documentation.docc"

BLOCK: re.Pattern[str] = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME: re.Pattern[str] = re.compile(r"(?://|#) ([\w-]+\.(?:swift|reflow))\n")
TYPED: re.Pattern[str] = re.compile(r"^[\d.]+×[\d.]+ \w+ › (.*)$", re.MULTILINE)


class Sandbox:
    """A folder in which command lines find `reflow` and the example files."""

    def __init__(self, folder: Path, binary: Path) -> None:
        self.home: Path = folder
        self.folder: Path = folder / "work"
        shutil.copytree(ROOT / "Scripts/Examples", self.folder)
        (folder / "reflow").symlink_to(binary)

    def run(self, line: str, typed: str = "") -> str:
        environment: dict[str, str] = {"PATH": f"{self.home}:{os.environ['PATH']}", "HOME": str(self.home)}
        return subprocess.run(
            ["sh", "-c", line],
            cwd=self.folder,
            env=environment,
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        ).stdout

    def replay(self, transcript: str) -> str:
        replayed: str = ""
        for part in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
            line, _, answer = part.partition("\n")
            typed: str = "".join(command + "\n" for command in TYPED.findall(answer))
            replayed += f"$ {line}\n{self.run(line, typed)}"
        return replayed

    def refresh(self, block: re.Match[str]) -> str:
        language, text = block.groups()
        if named := FILE_NAME.match(text):
            (self.folder / named[1]).write_text(text, encoding="utf-8")
        return f"```console\n{self.replay(text)}```" if language == "console" else block[0]


@contextmanager
def sandbox(binary: Path) -> Iterator[Sandbox]:
    with tempfile.TemporaryDirectory() as folder:
        yield Sandbox(Path(folder), binary)


def fresh_contents(binary: Path, names: list[str]) -> dict[Path, str]:
    contents: dict[Path, str] = {}
    for page in [ROOT / "README.md", *sorted(CATALOG.rglob("*.md"))]:
        if names and page.name not in names:
            continue
        with sandbox(binary) as place:
            contents[page] = BLOCK.sub(place.refresh, page.read_text(encoding="utf-8"))
    with sandbox(binary) as place:
        contents[CATALOG / "Commands.md"] = place.run("reflow generate reference")
        contents[CATALOG / "Vocabulary.md"] = place.run("reflow generate vocabulary")
    return contents


def main() -> int:
    parser: argparse.ArgumentParser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "update"])
    parser.add_argument("pages", nargs="*", help="only files with these names, such as README.md")
    parser.add_argument("--binary", type=Path, default=ROOT / ".build/debug/reflow")
    arguments: argparse.Namespace = parser.parse_args()
    if not arguments.binary.is_file():
        parser.error(f"there is no {arguments.binary}; run swift build first")

    stale: int = 0
    for path, fresh in fresh_contents(arguments.binary.resolve(), arguments.pages).items():
        stored: str = path.read_text(encoding="utf-8") if path.exists() else ""
        if stored == fresh or (arguments.pages and path.name not in arguments.pages):
            continue
        name: str = str(path.relative_to(ROOT))
        if arguments.action == "update":
            path.parent.mkdir(exist_ok=True)
            path.write_text(fresh, encoding="utf-8")
            print(f"Rewrote {name}")
        else:
            stale += 1
            sys.stdout.writelines(difflib.unified_diff(stored.splitlines(True), fresh.splitlines(True), name, "reflow"))
    if stale:
        print("If reflow is right, run: Scripts/manual.py update")
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
