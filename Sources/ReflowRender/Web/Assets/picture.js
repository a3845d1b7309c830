// Shows the window's SVG, and animates from one to the next: each number of an element whose key stays is blended.
{
  const number = /-?\d+(?:\.\d+)?/g;
  const fixed = new Set(["id", "href", "data-key", "clip-path", "mask", "filter"]);
  const [paint, leaving] = [reflow.byId("paint"), reflow.byId("leaving")];
  let run = null;

  const keyed = () => [...paint.querySelectorAll("[data-key]")];
  const ownParts = (element) =>
    [...element.children].flatMap((child) => (child.dataset.key ? [] : [child, ...ownParts(child)]));
  const describe = (part) => ({
    shape: part.tagName + (part.tagName === "text" ? part.textContent : ""),
    attributes: new Map([...part.attributes].map(({ name, value }) => [name, value])),
  });

  const tracksOf = (part, earlier) => {
    const { shape, attributes } = describe(part);
    if (earlier?.shape !== shape) return [];
    return [...attributes].flatMap(([name, to]) => {
      const from = earlier.attributes.get(name);
      if (from === undefined || from === to || fixed.has(name) || to.startsWith("url")) return [];
      if (from.replace(number, "#") !== to.replace(number, "#")) return [];
      return [{ part, name, to, starts: from.match(number).map(Number) }];
    });
  };

  // A picture that arrives during an animation, as in a drag, becomes that animation's goal.
  const aim = () => {
    const elements = keyed();
    run.entering = elements.filter((element) => element.id && !run.from.has(element.dataset.key));
    run.tracks = elements.flatMap((element) => {
      const earlier = run.from.get(element.dataset.key) ?? [];
      return ownParts(element).flatMap((part, index) => tracksOf(part, earlier[index]));
    });
  };

  const step = () => {
    const { samples, duration } = run.curve;
    const place = ((performance.now() - run.start) / 1000 / duration) * (samples.length - 1);
    const index = Math.floor(place);
    const isOver = index >= samples.length - 1;
    const share = isOver ? 1 : samples[index] + (samples[index + 1] - samples[index]) * (place - index);
    for (const { part, name, to, starts } of run.tracks) {
      // A spring overshoots, and SVG refuses a negative size.
      const least = ["width", "height", "rx"].includes(name) ? 0 : -Infinity;
      let count = 0;
      const blend = (end) => {
        const start = starts[count++];
        return +Math.max(least, start + (end - start) * share).toFixed(3);
      };
      part.setAttribute(name, isOver ? to : to.replace(number, blend));
    }
    for (const element of run.entering) element.style.opacity = isOver ? "" : share;
    leaving.style.opacity = 1 - share;
    if (!isOver) return;
    leaving.replaceChildren();
    run = null;
  };

  const play = (own) => {
    if (run !== own) return;
    step();
    requestAnimationFrame(() => play(own));
  };

  /** `curve` is the progress of the change at even steps; without one it jumps. */
  reflow.paint = (markup, curve) => {
    const animates = curve && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = animates ? keyed() : [];
    const from = new Map(before.map((element) => [element.dataset.key, ownParts(element).map(describe)]));
    paint.innerHTML = markup;
    if (animates) {
      run = { curve, from, start: performance.now() };
      const kept = new Set(keyed().map((element) => element.dataset.key));
      leaving.replaceChildren(...before.filter((element) => element.id && !kept.has(element.dataset.key)));
    }
    if (!run) return;
    aim();
    if (animates) play(run);
    else step();
  };
}
