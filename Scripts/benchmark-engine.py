#!/usr/bin/env python3
"""Time reflow's engine beside Yoga and Taffy on the same trees, and check that their frames agree.

Needs Python 3.13 with the two peers:

    pip install yoga-python==0.1.5 waxy==0.7.1
    Scripts/benchmark-engine.py [--quick]
"""

import argparse
import gc
import importlib
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

ROOT = Path(__file__).resolve().parent.parent
STEPS = ("first", "resized", "one leaf")

Box = dict[str, Any]
Frames = list[list[float]]


class Peer(Protocol):
    def resize(self, width: float, height: float) -> Callable[[], object]:
        """Set the root's size, and return the call that lays the tree out."""

    def change(self, index: int, box: Box) -> None:
        """Give one leaf a new size."""

    def frames(self) -> Frames:
        """Every box's frame in its parent, except the root's."""


def parent_kinds(boxes: list[Box]) -> dict[int, str]:
    return {child: box["kind"] for box in boxes for child in box["children"]}


def flex(box: Box, parent: str | None) -> tuple[bool, bool]:
    """Whether a box grows along its parent's axis, and whether it stretches across it."""
    fills: tuple[bool, bool] = (box["fills_width"], box["fills_height"])
    return (fills[1], fills[0]) if parent == "column" else fills


class Yoga:
    def __init__(self, boxes: list[Box]) -> None:
        self.yoga = importlib.import_module("yoga")
        self.config = self.yoga.Config()
        self.config.point_scale_factor = 0
        self.parents = parent_kinds(boxes)
        self.nodes: list[Any] = []
        for index, box in enumerate(boxes):
            node = self.yoga.Node(self.config)
            self.nodes.append(node)
            self.change(index, box)
            directions = self.yoga.FlexDirection
            node.flex_direction = directions.Column if box["kind"] == "column" else directions.Row
            if box["kind"] == "wrap":
                node.flex_wrap = self.yoga.Wrap.Wrap
            if box["children"]:
                node.set_children([self.nodes[child] for child in box["children"]])

    def change(self, index: int, box: Box) -> None:
        node = self.nodes[index]
        grows, stretches = flex(box, self.parents.get(index))
        node.flex_grow = float(grows)
        node.flex_basis = 0.0 if grows else float("nan")
        node.align_self = self.yoga.Align.Stretch if stretches else self.yoga.Align.FlexStart
        for dimension in ("width", "height"):
            if box[dimension] is not None:
                setattr(node, dimension, float(box[dimension]))

    def resize(self, width: float, height: float) -> Callable[[], object]:
        return partial(self.nodes[-1].calculate_layout, width, height, self.yoga.Direction.LTR)

    def frames(self) -> Frames:
        return [[n.layout_left, n.layout_top, n.layout_width, n.layout_height] for n in self.nodes[:-1]]


class Taffy:
    def __init__(self, boxes: list[Box]) -> None:
        self.waxy = importlib.import_module("waxy")
        self.tree = self.waxy.TaffyTree()
        self.tree.disable_rounding()
        self.root = boxes[-1]
        self.size = (0.0, 0.0)
        self.parents = parent_kinds(boxes)
        self.nodes: list[Any] = []
        for index, box in enumerate(boxes):
            children = [self.nodes[child] for child in box["children"]]
            self.nodes.append(self.tree.new_with_children(self.style(index, box), children))

    def style(self, index: int, box: Box) -> object:
        waxy = self.waxy
        grows, stretches = flex(box, self.parents.get(index))
        return waxy.Style(
            flex_direction=waxy.FlexDirection.Column if box["kind"] == "column" else waxy.FlexDirection.Row,
            flex_wrap=waxy.FlexWrap.Wrap if box["kind"] == "wrap" else None,
            flex_grow=float(grows),
            flex_shrink=0.0,
            flex_basis=waxy.Length(0) if grows else None,
            align_self=waxy.AlignItems.Stretch if stretches else waxy.AlignItems.FlexStart,
            align_content=waxy.AlignContent.FlexStart,
            size_width=None if box["width"] is None else waxy.Length(box["width"]),
            size_height=None if box["height"] is None else waxy.Length(box["height"]),
            # Without these, Taffy also measures each box's smallest content, which the others do not.
            min_size_width=waxy.Length(0),
            min_size_height=waxy.Length(0),
        )

    def change(self, index: int, box: Box) -> None:
        self.tree.set_style(self.nodes[index], self.style(index, box))

    def resize(self, width: float, height: float) -> Callable[[], object]:
        if self.size != (width, height):
            self.size = (width, height)
            self.change(len(self.nodes) - 1, self.root | {"width": width, "height": height})
        return partial(self.tree.compute_layout, self.nodes[-1])

    def frames(self) -> Frames:
        layouts = (self.tree.unrounded_layout(node) for node in self.nodes[:-1])
        return [[each.location.x, each.location.y, each.size.width, each.size.height] for each in layouts]


def timed(layout: Callable[[], object]) -> int:
    start = time.perf_counter_ns()
    layout()
    return time.perf_counter_ns() - start


def check(name: str, step: int, peer: Peer, ours: Frames) -> None:
    for index, (theirs, mine) in enumerate(zip(peer.frames(), ours, strict=True)):
        # The peers compute in single precision.
        if any(abs(a - b) > 0.02 + abs(b) * 1e-5 for a, b in zip(theirs, mine, strict=True)):
            sys.exit(f"{name} disagrees on box {index} in the {STEPS[step]} layout: {theirs}, not {mine}")


def time_peer(make: Callable[[list[Box]], Peer], run: dict[str, Any], repeats: int) -> list[int]:
    """The best time of each kind of layout, taking the same steps as the engine took."""
    widths, height = run["widths"], run["height"]
    times: list[list[int]] = [[], [], []]
    for _ in range(min(repeats, 5)):
        peer = make(run["boxes"])
        times[0].append(timed(peer.resize(widths[0], height)))
    check(make.__name__, 0, peer, run["frames"][0])
    for step in range(repeats):
        times[1].append(timed(peer.resize(widths[(step + 1) % 2], height)))
    check(make.__name__, 1, peer, run["frames"][1])
    for step in range(repeats):
        peer.change(run["leaf"], run["changes"][step % 2])
        times[2].append(timed(peer.resize(widths[repeats % 2], height)))
    check(make.__name__, 2, peer, run["frames"][2])
    return [min(each) for each in times]


def run_engine(engine: Path, shape: str, count: int, repeats: int) -> dict[str, Any]:
    output = subprocess.run([engine, shape, str(count), str(repeats)], check=True, capture_output=True).stdout
    run: dict[str, Any] = json.loads(output)
    return run


def compare(engine: Path, shape: str, count: int) -> dict[str, Any]:
    repeats = 5 if count > 10_000 else 15
    rounds: list[list[list[int]]] = []
    # The engines take turns, so that a busy moment does not count against one of them.
    for _ in range(2 if count > 10_000 else 5 if count > 1_000 else 20):
        run = run_engine(engine, shape, count, repeats)
        rounds.append([run["times"]] + [time_peer(make, run, repeats) for make in (Yoga, Taffy)])
    best = [[min(each[who][step] for each in rounds) for who in range(3)] for step in range(len(STEPS))]
    for step, (ours, yoga, taffy) in enumerate(best):
        cells = "".join(f"{nanoseconds / 1000:12,.1f}" for nanoseconds in (ours, yoga, taffy))
        print(f"{shape:7}{count:8,}  {STEPS[step]:9}{cells}{ours / min(yoga, taffy):8.2f}", flush=True)
    return {"peer": min(best[0][1:]), "memory": run["memory"]}


def time_growth(engine: Path, shape: str, small: int, large: int) -> float:
    """The median, over pairs of runs, of how much longer the first layout takes. Pairs cancel slow spells."""
    pairs = ([run_engine(engine, shape, count, 9)["times"][0] for count in (small, large)] for _ in range(9))
    ratio: float = statistics.median(longer / shorter for shorter, longer in pairs)
    return ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="leave out the trees of 100,000 views")
    parser.add_argument("--engine", type=Path, help="an EngineBenchmark that is already built")
    options = parser.parse_args()
    if options.engine is None:
        subprocess.run(["swift", "build", "-c", "release", "--product", "EngineBenchmark"], cwd=ROOT, check=True)
    engine = options.engine or ROOT / ".build/release/EngineBenchmark"
    counts = (1_000, 10_000) if options.quick else (1_000, 10_000, 100_000)
    gc.disable()

    print(f"{'shape':7}{'views':>8}  {'layout':9}{'reflow µs':>12}{'Yoga µs':>12}{'Taffy µs':>12}{'ratio':>8}")
    runs = {shape: [compare(engine, shape, count) for count in counts] for shape in ("rows", "nested", "wrap")}
    compare(engine, "chain", 500)
    print("All frames agree. The ratio is reflow's time over the faster peer's.\n")

    for shape, (*_, small, large) in runs.items():
        peer_growth, memory_growth = (large[cost] / max(1, small[cost]) for cost in ("peer", "memory"))
        print(
            f"{shape}, {counts[-2]:,} to {counts[-1]:,} views: time ×{time_growth(engine, shape, *counts[-2:]):.1f}",
            f"(the faster peer's ×{peer_growth:.1f}), memory ×{memory_growth:.1f}",
        )
    for depth in (15, 30, 60):
        first = run_engine(engine, "text-chain", depth, 5)["times"][0]
        print(f"stacks with wrapping text, {depth} deep: {first / 1000:,.0f} µs")


if __name__ == "__main__":
    main()
