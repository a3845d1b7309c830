// Picking a view, and showing its layers, its negotiation and its source.
{
  const { byId, append, appendSVG, sizeText } = reflow;
  let views = [];
  let picked = null;
  let hovered = null;
  let anatomy = null;
  let turn = -1;
  let pointedLayer = null;
  let listedSource = null;

  const inspector = {
    /** Set by whoever feeds the page. It gives a view's source, and its layers where those are known. */
    lookUp: async (_entry) => null,
    tap: (_name) => {},

    /** The view that was picked stays picked, by its name. What was known of its layers is out of date. */
    follow(frame) {
      views = frame.views;
      picked = views.find(({ entry }) => entry.name === picked?.entry.name) ?? null;
      hovered = anatomy = null;
      listViews();
      showPicked();
    },

    async refresh() {
      const asked = picked;
      const found = asked && (await inspector.lookUp(asked.entry));
      if (picked !== asked) return;
      anatomy = found;
      turn = -1;
      showAnatomy();
      drawOverlay();
    },
  };
  reflow.inspector = inspector;

  const pick = (view) => {
    picked = view ?? null;
    byId("numbers").replaceChildren();
    anatomy = null;
    showPicked();
    return inspector.refresh();
  };

  const parentOf = (view) =>
    views.slice(0, views.indexOf(view)).findLast(({ entry }) => entry.depth < view.entry.depth);
  const lineage = (view) => (view ? [view, ...lineage(parentOf(view))] : []);
  const tapTarget = (view) => lineage(view).find(({ entry }) => entry.tappable);

  const viewUnder = (event) => {
    const corner = byId("screen").getBoundingClientRect();
    const [x, y] = [event.clientX - corner.left, event.clientY - corner.top].map(
      (length) => length / reflow.stage.scale,
    );
    const holds = ({ frame }) =>
      x >= frame.x && x <= frame.x + frame.width && y >= frame.y && y <= frame.y + frame.height;
    // The smallest, since a view's background comes after it in the list and is never smaller.
    const area = ({ frame }) => frame.width * frame.height;
    return views.filter(holds).reduce((best, view) => (best && area(best) < area(view) ? best : view), null);
  };

  const listViews = () => {
    const outline = byId("outline");
    const names = JSON.stringify(views.map(({ entry }) => [entry.name, entry.depth]));
    if (outline.dataset.names === names) return;
    outline.dataset.names = names;
    outline.replaceChildren();
    for (const [index, { entry }] of views.entries()) {
      const row = append(outline, "button", entry.name, "row");
      row.style.paddingLeft = `${0.3 + Math.min(entry.depth, 10) * 0.55}rem`;
      row.title = entry.name;
      row.onclick = () => pick(views[index]);
    }
  };

  const showPicked = () => {
    // One row is a stop for Tab, and the arrows move among them.
    for (const [index, row] of [...byId("outline").children].entries()) {
      row.setAttribute("aria-current", views[index] === picked);
      row.tabIndex = views[index] === (picked ?? views[0]) ? 0 : -1;
    }
    if (picked) {
      const { name, kind, file, line, estimated } = picked.entry;
      byId("picked").textContent = `${name} · ${estimated ? "≈" : ""}${sizeText(picked.frame)}`;
      byId("place").textContent = `${kind} at ${file.split("/").at(-1)}:${line}`;
    } else {
      byId("picked").textContent = "Click a view";
      byId("place").textContent = "Or choose one under Views. Click it again for the view around it.";
      byId("anatomy").hidden = true;
    }
    drawOverlay();
  };

  const showAnatomy = () => {
    byId("anatomy").hidden = !anatomy?.layers;
    if (anatomy?.layers) {
      byId("tap").hidden = !tapTarget(picked);
      byId("layers").replaceChildren();
      for (const [index, layer] of anatomy.layers.entries()) listLayer(layer, (index ? "." : "") + layer.name);
      listReasons(anatomy.why.slice(1));
      byId("negotiation").hidden = !anatomy.turns.length;
      stepTurn(0);
    }
    if (anatomy) showSource(anatomy.source ?? "", picked.entry.line);
  };

  // A line of one cell is a paragraph, and any other the row of a table.
  const listReasons = (lines) => {
    const why = byId("why");
    why.replaceChildren();
    for (const cells of lines) {
      if (cells.length === 1) {
        append(why, "p", cells[0]);
        continue;
      }
      const row = append(why.lastChild?.tagName === "TABLE" ? why.lastChild : append(why, "table"), "tr");
      for (const cell of cells) append(row, "td", cell);
    }
  };

  const listLayer = (layer, name) => {
    const row = append(byId("layers"), "tr");
    const paints = `${layer.painted ? sizeText(layer.painted) : ""} ${layer.effect}`;
    for (const text of [name, sizeText(layer.offered), sizeText(layer.frame), paints]) append(row, "td", text);
    const point = (target) => () => {
      pointedLayer = target;
      if (target && target.file === picked.entry.file) showSource(listedSource, target.line);
      drawOverlay();
    };
    Object.assign(row, {
      tabIndex: 0,
      onpointerenter: point(layer),
      onfocus: point(layer),
      onpointerleave: point(null),
      onblur: point(null),
    });
  };

  const stepTurn = (step) => {
    const turns = anatomy?.turns ?? [];
    turn = Math.max(-1, Math.min(turn + step, turns.length - 1));
    byId("turn").textContent =
      turn < 0
        ? "The stack serves its least flexible view first."
        : `${turn + 1} of ${turns.length}: ${turns[turn].text}`;
    drawOverlay();
  };

  const tokens = new RegExp(
    [
      /(?<comment>\/\/.*)/,
      /(?<string>"(?:\\.|[^"\\])*")/,
      /(?<keyword>[@#]\w+|\b(?:struct|class|enum|extension|protocol|func|init|var|let|if|else|guard|for|in|switch|case|default|return|some|import|private|public|static|self|true|false|nil)\b)/,
      /(?<type>\b[A-Z]\w*)/,
      /(?<number>\b\d[\d_.]*)/,
    ]
      .map(({ source }) => source)
      .join("|"),
    "g",
  );

  const revealLine = () => {
    const listing = byId("source");
    const row = listing.querySelector(".current");
    if (row) listing.scrollTop = row.offsetTop - listing.clientHeight / 3;
  };
  new ResizeObserver(revealLine).observe(byId("source"));

  const showSource = (text, line) => {
    const listing = byId("source");
    if (text !== listedSource) {
      listedSource = text;
      listing.replaceChildren();
      for (const code of text.split("\n")) {
        const row = append(listing, "div");
        let end = 0;
        for (const token of code.matchAll(tokens)) {
          row.append(code.slice(end, token.index));
          append(
            row,
            "span",
            token[0],
            Object.keys(token.groups).find((kind) => token.groups[kind]),
          );
          end = token.index + token[0].length;
        }
        row.append(code.slice(end));
      }
    }
    listing.querySelector(".current")?.classList.remove("current");
    listing.children[line - 1]?.classList.add("current");
    revealLine();
  };

  const drawOverlay = () => {
    const overlay = byId("overlay");
    const draw = (className, ...frames) =>
      appendSVG(overlay, "path", {
        class: className,
        d: frames.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join(""),
      });
    overlay.replaceChildren();
    if (hovered && hovered !== picked) draw("hover", hovered.frame);
    if (!picked) return;
    const { layers = [], gaps = [], guides = [], turns = [] } = anatomy ?? {};
    let chosen = pointedLayer?.frame ?? picked.frame;
    if (turns[turn]) {
      for (const earlier of turns.slice(0, turn)) draw("served", earlier.frame);
      if (turns[turn].offer) draw("offer", turns[turn].offer);
      chosen = turns[turn].frame;
    } else {
      for (const [index, { name, frame }] of layers.entries()) {
        if (index === 0) draw("core", frame);
        else if (sizeText(frame) !== sizeText(layers[index - 1].frame)) {
          draw(name === "padding" ? "padding" : "room", frame, layers[index - 1].frame);
        }
      }
      for (const gap of gaps) draw("gap", gap);
      for (const { x, y, width, height } of guides) {
        appendSVG(overlay, "path", { class: "guide", d: `M${x} ${y}l${width} ${height}` });
      }
    }
    draw("chosen", chosen);
    const size = Number.parseFloat(getComputedStyle(overlay).fontSize) / reflow.stage.scale;
    const place = {
      class: "size",
      x: Math.max(0, chosen.x),
      y: Math.max(size, chosen.y - size / 2),
      "font-size": size,
    };
    appendSVG(overlay, "text", place).textContent = sizeText(chosen);
  };

  const tap = (view) => {
    const target = tapTarget(view);
    if (target) inspector.tap(target.entry.name);
  };

  byId("screen").onclick = (event) => {
    const view = viewUnder(event);
    if (document.documentElement.classList.contains("tapping") !== event.altKey) return tap(view);
    return pick(view && view === picked ? (parentOf(view) ?? view) : view);
  };
  byId("screen").onpointermove = byId("screen").onpointerleave = (event) => {
    hovered = event.type === "pointermove" ? viewUnder(event) : null;
    drawOverlay();
  };
  byId("outline").onkeydown = (event) => {
    const row = { ArrowDown: event.target.nextSibling, ArrowUp: event.target.previousSibling }[event.key];
    if (!row) return;
    event.preventDefault();
    row.focus();
    row.click();
  };
  byId("tap").onclick = () => tap(picked);
  reflow.keys["["] = byId("earlier").onclick = () => stepTurn(-1);
  reflow.keys["]"] = byId("later").onclick = () => stepTurn(1);
  reflow.keys.Escape = () => pick(null);
}
