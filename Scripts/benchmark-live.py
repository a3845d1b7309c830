#!/usr/bin/env python3
"""Times a resize on the live page, from the ruler's input until headless Chromium has painted the new picture."""

import argparse
import statistics
from pathlib import Path

from pictures import ROOT, live_page

# A message that is posted from an animation frame arrives once that frame is painted.
DRAG: str = """
(async () => {
  const ruler = document.getElementById("width");
  const times = [];
  for (let width = 200; width < 700; width += 5) {
    const start = performance.now();
    await new Promise((done) => {
      const observer = new MutationObserver(() => done(observer.disconnect()));
      observer.observe(document.getElementById("paint"), { childList: true });
      ruler.value = width;
      ruler.dispatchEvent(new Event("input"));
    });
    await new Promise((done) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = done;
      requestAnimationFrame(() => channel.port2.postMessage(0));
    });
    times.push(performance.now() - start);
  }
  return times;
})()
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", default=[str(ROOT / "Scripts/Examples/Receipt.swift")])
    parser.add_argument("--binary", type=Path, default=ROOT / ".build/release/reflow")
    arguments = parser.parse_args()
    for source in arguments.sources:
        with live_page(arguments.binary.resolve(), [source]) as browser:
            browser.wait("document.querySelector('.breakpoint')")
            times: list[float] = browser.evaluate(DRAG)
        slow = statistics.quantiles(times, n=20)[-1]
        print(f"{Path(source).name}: median {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main()
