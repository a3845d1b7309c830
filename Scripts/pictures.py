#!/usr/bin/env python3
"""Redraws the pictures of the README and the manual. They depend on the installed fonts, so no test compares them."""

import argparse
import base64
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT: Path = Path(__file__).resolve().parent.parent
RESOURCES: Path = ROOT / "Sources/reflow/Documentation.docc/Resources"
EXPORTS: dict[str, str] = {
    "welcome.png": "scene welcome; height 420; scale 1.5; grid on; export welcome.png --device",
    "wall.png": "scene broken; height 400; export wall.png --wall",
}


class Browser:
    """Chromium, driven over a pipe by its DevTools protocol."""

    def __init__(self, profile: str) -> None:
        options = "--headless --disable-gpu --disable-background-networking --remote-debugging-pipe"
        sandbox = "--no-sandbox" if os.getuid() == 0 else ""
        line = f'exec chromium {options} {sandbox} --user-data-dir="$0" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
        self.process = subprocess.Popen(["sh", "-c", line, profile], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.session: dict[str, str] = {}
        target = self.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.send("Target.attachToTarget", targetId=target, flatten=True)

    def send(self, method: str, **parameters: object) -> Any:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(json.dumps({"id": 1, "method": method, "params": parameters, **self.session}).encode())
        self.process.stdin.write(b"\0")
        self.process.stdin.flush()
        output = self.process.stdout
        while True:
            message = json.loads(b"".join(iter(lambda: output.read(1) or b"\0", b"\0")))
            if "id" in message:
                return message["result"]

    def evaluate(self, script: str) -> Any:
        return self.send("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)["result"].get("value")

    def wait(self, condition: str) -> None:
        for _ in range(1200):
            if self.evaluate(f"Boolean({condition})"):
                return
            time.sleep(0.1)
        raise TimeoutError(condition)

    def photograph(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))


@contextmanager
def live_page(binary: Path, arguments: list[str]) -> Iterator[Browser]:
    command = [str(binary), "--json", *arguments]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as shell,
    ):
        assert shell.stdin and shell.stdout
        print("live", file=shell.stdin, flush=True)
        browser = Browser(profile)
        try:
            browser.send("Emulation.setDeviceMetricsOverride", width=1400, height=860, deviceScaleFactor=1, mobile=False)
            browser.send("Page.navigate", url=json.loads(shell.stdout.readline())["url"])
            browser.wait("window.reflow?.stage.frame")
            yield browser
        finally:
            browser.process.terminate()
            shell.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / ".build/debug/reflow")
    binary: Path = parser.parse_args().binary.resolve()
    RESOURCES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, commands in EXPORTS.items():
            subprocess.run([binary, "-c", commands], cwd=folder, check=True, stdout=subprocess.DEVNULL)
            shutil.copy(Path(folder, name), RESOURCES)
    with live_page(binary, [str(ROOT / "Scripts/Examples/Receipt.swift")]) as browser:
        browser.evaluate("document.querySelectorAll('#outline button')[1].click()")
        browser.wait("document.querySelector('.breakpoint') && document.querySelector('#layers tr')")
        browser.photograph(RESOURCES / "live.png")


if __name__ == "__main__":
    main()
