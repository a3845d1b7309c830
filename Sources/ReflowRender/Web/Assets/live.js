// Feeds the page from a running reflow, and sends what is done here to its shell.
{
  const { byId, append, stage, inspector } = reflow;
  const page = document.documentElement;
  const defined = new Set();
  let version = -1;
  let wantedWidth = null;
  let resizing = null;

  const ask = async (route, body = "") => {
    const response = await fetch(route, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const complain = (error) => {
    byId("output").textContent = error.message;
  };
  const run = (command) => ask("command", command).catch(complain);
  const quoted = (word) => (/^[\w.-]+$/.test(word) ? word : `"${word.replace(/["\\]/g, "\\$&")}"`);

  const loadDefinitions = async (ids) => {
    const missing = ids.filter((id) => !defined.has(id));
    for (const id of missing) defined.add(id);
    if (missing.length) reflow.define(await ask("definitions", missing.join(" ")));
  };

  const show = async ({ frame, curve }) => {
    if (!frame) return;
    await loadDefinitions(frame.definitions);
    stage.show(frame, curve);
  };

  /** Asks for something slow once at a time, and again if the layout session moved on meanwhile. */
  const whenFree = (work) => {
    let isWanted = false;
    let isBusy = false;
    return async () => {
      isWanted = true;
      if (isBusy) return;
      isBusy = true;
      while (isWanted) {
        isWanted = false;
        await work().catch(complain);
      }
      isBusy = false;
    };
  };

  const findBreakpoints = whenFree(async () => stage.markBreakpoints(await ask("breakpoints")));

  const buildWall = whenFree(async () => {
    if (!page.classList.contains("walled")) return;
    byId("status").textContent = "Trying every width, type size and device…";
    const tiles = await ask("wall");
    await loadDefinitions(tiles.flatMap(({ definitions }) => definitions));
    byId("status").textContent = "Each arrangement, then each finding of the audit. Choose one to go there.";
    byId("wall").replaceChildren();
    for (const { title, notes, faulty, commands, bounds, markup } of tiles) {
      const tile = append(byId("wall"), "button", "", faulty ? "tile faulty" : "tile");
      append(tile, "strong", title);
      const viewBox = [bounds.x, bounds.y, bounds.width, bounds.height].join(" ");
      const style = `width: ${bounds.width / 34}rem; max-width: 100%`;
      reflow.appendSVG(tile, "svg", { viewBox, style, "aria-hidden": true }).innerHTML = markup;
      for (const note of notes) append(tile, "span", note);
      tile.onclick = async () => {
        byId("walling").click();
        for (const command of commands) await run(command);
      };
    }
  });

  // Widths that the pointer has already left are skipped.
  const followPointer = async () => {
    while (wantedWidth !== null) {
      const width = wantedWidth;
      wantedWidth = null;
      await ask("resize", `${width}`).then(show, complain);
    }
    resizing = null;
  };

  stage.resize = async (width, isFinal) => {
    if (isFinal) {
      await resizing;
      await run(`width ${width}`);
    } else {
      wantedWidth = width;
      resizing ??= followPointer();
    }
  };

  let wantedNumber = null;
  const tryNumber = whenFree(async () => wantedNumber && show(await ask("try", wantedNumber)));

  /** A slider for each number in a view's source. The shell hears only of where a drag ends. */
  const offerNumbers = (name, numbers) => {
    const focused = [...byId("numbers").querySelectorAll("input")].indexOf(document.activeElement);
    byId("numbers").replaceChildren();
    for (const [index, { address, value, step }] of numbers.entries()) {
      const row = append(byId("numbers"), "label", address);
      const reach = Math.max(Math.abs(value), step * 20);
      const min = value < 0 ? value - reach : 0;
      const slider = Object.assign(append(row, "input"), { type: "range", min, max: value + reach * 2, step, value });
      const shown = append(row, "output", value);
      const request = () => [name, address, slider.value].join("\n");
      slider.oninput = () => {
        shown.textContent = slider.value;
        wantedNumber = request();
        tryNumber();
      };
      slider.onchange = () => {
        wantedNumber = null;
        ask("tweak", request()).catch(complain);
      };
      if (index === focused) slider.focus();
    }
  };

  const showSlide = (slide) => {
    const panel = byId("slide");
    if (slide && panel.hidden && !page.classList.contains("projecting")) byId("projecting").click();
    panel.hidden = !slide;
    panel.replaceChildren();
    for (const { kind, text } of slide ?? []) append(panel, kind === "code" ? "pre" : "p", text, kind);
  };

  inspector.lookUp = async ({ name }) => {
    offerNumbers(name, await ask("numbers", name).catch(() => []));
    return ask("anatomy", name).catch(() => null);
  };
  inspector.tap = (name) => run(`tap ${quoted(name)}`);

  const receive = async (state) => {
    const isNew = state.changed || state.version !== version + 1;
    version = state.version;
    document.title = byId("title").textContent = state.title;
    // The report of `live` is the address, whose token does not belong on a projector.
    const isShown = state.command && !state.output.includes(location.pathname);
    byId("output").textContent = isShown ? `› ${state.command}\n${state.output}` : "";
    for (const [name, choice] of Object.entries(state.choices)) {
      reflow.offerChoice(name, choice, (value) => run(`${name} ${quoted(value)}`));
    }
    showSlide(state.slide);
    await show(state);
    inspector.refresh();
    if (!isNew) return;
    if (!state.command.startsWith("width ") || !byId("breakpoints").children.length) findBreakpoints();
    buildWall();
  };

  const listen = async () => {
    for (;;) {
      const state = await ask("state", `${version}`);
      if (state) await receive(state).catch(complain);
    }
  };

  page.classList.add("live");
  reflow.makeSwitch("tapping", "tapping", "t");
  reflow.makeSwitch("walling", "walled", "w", buildWall);
  for (const button of document.querySelectorAll("[data-command]")) button.onclick = () => run(button.dataset.command);
  listen().catch(() => {
    byId("status").textContent = "reflow has stopped serving this page. Type live in the shell for a new one.";
  });
}
