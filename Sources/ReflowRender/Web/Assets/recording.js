// Feeds the page from the layouts that `export` stored in it.
{
  const { byId, append, stage, inspector } = reflow;
  const recording = JSON.parse(byId("recording").textContent);
  // A stored layout does not say how the source would animate it.
  const ease = { duration: 0.35, samples: [0, 0.1, 0.4, 0.7, 0.87, 0.95, 0.99, 1] };
  let step = 0;
  let type = "";

  const unpack = (number) => {
    const { window, lines, views } = recording.frames[number];
    const fields = (row) => recording.rows[row].split("|");
    const line = ([template, ...places]) =>
      recording.templates[template].map((part, index) => part + (places[index] ?? "")).join("");
    const view = ([entry, x, y, width, height]) => ({
      entry: recording.entries[entry],
      frame: { x, y, width, height },
    });
    return {
      window,
      markup: lines.map((row) => line(fields(row))).join(""),
      views: views.map((row) => view(fields(row).map(Number))),
    };
  };

  const currentRow = () => recording.sliders[recording.steps[step].slider]?.[recording.types.indexOf(type)];

  const show = (number, curve) => {
    const frame = unpack(number);
    type = frame.window.type;
    stage.show(frame, curve);
    stage.markBreakpoints(currentRow()?.breakpoints ?? []);
    reflow.offerChoice("type", { value: type, options: recording.types }, (chosen) => {
      type = chosen;
      explore(stage.frame.window.width, true);
    });
    byId("width").disabled = byId("type").disabled = !currentRow()?.frames.length;
  };

  const explore = (width, animates) => {
    const { frames = [], breakpoints = [] } = currentRow() ?? {};
    if (!frames.length) return;
    const [found, number] = frames.findLast(([stored]) => stored <= width + 0.011) ?? frames[0];
    const crosses = breakpoints.some(({ at }) => at <= found !== at <= stage.frame.window.width);
    byId("output").textContent = "";
    show(number, animates || crosses ? ease : null);
  };

  const go = (index) => {
    step = Math.max(0, Math.min(index, recording.steps.length - 1));
    for (const [at, button] of byId("steps").querySelectorAll("button").entries()) {
      button.setAttribute("aria-current", at === step);
    }
    byId("output").textContent = recording.steps[step].output;
    show(recording.steps[step].frame, stage.frame && ease);
  };

  document.documentElement.classList.add("recording");
  byId("title").textContent = document.title;
  reflow.define(recording.definitions);
  stage.resize = (width) => explore(width, false);
  inspector.lookUp = async ({ file }) => ({ source: recording.sources.find(({ path }) => path === file)?.text });
  for (const [index, { command }] of recording.steps.entries()) {
    append(append(byId("steps"), "li"), "button", command, "row").onclick = () => go(index);
  }
  reflow.keys.ArrowRight = () => go(step + 1);
  reflow.keys.ArrowLeft = () => go(step - 1);
  go(recording.steps.length - 1);
}
