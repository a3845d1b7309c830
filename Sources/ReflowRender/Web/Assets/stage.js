// The window on its desk, under a ruler that marks each breakpoint.
{
  const { byId, append } = reflow;
  const [slider, edge, desk] = [byId("width"), byId("edge"), byId("stage")];
  let breakpoints = [];
  let isDragging = false;

  const stage = {
    frame: null,
    scale: 1,
    /** Set by whoever feeds the page. `isFinal` is true where a drag ends. */
    resize: (_width, _isFinal) => {},

    show(frame, curve) {
      stage.frame = frame;
      reflow.paint(frame.markup, curve);
      fit();
      reflow.inspector.follow(frame);
    },

    markBreakpoints(list) {
      breakpoints = list;
      fit();
    },
  };
  reflow.stage = stage;

  const describe = ({ at, what, estimated }) => `From ${estimated ? "about " : ""}${+at.toFixed(1)} up: ${what}`;
  const allowed = (width) => Math.max(40, Math.round(width));

  const drawRuler = () => {
    const reach = desk.clientWidth / stage.scale;
    const ruler = JSON.stringify([reach, stage.scale, breakpoints]);
    if (slider.dataset.ruler === ruler) return;
    slider.dataset.ruler = ruler;
    slider.max = reach;
    byId("ticks").replaceChildren();
    const gap = 100 * Math.ceil(0.5 / stage.scale);
    for (let at = 0; at < reach - gap / 3; at += gap)
      append(byId("ticks"), "span", at).style.left = `${at * stage.scale}px`;
    byId("breakpoints").replaceChildren();
    for (const breakpoint of breakpoints.filter(({ at }) => at <= reach)) {
      const marker = append(byId("breakpoints"), "button", "", "breakpoint");
      marker.title = describe(breakpoint);
      marker.style.left = `${breakpoint.at * stage.scale}px`;
      marker.onclick = () => stage.resize(Math.ceil(breakpoint.at * 100) / 100, true);
    }
  };

  const fit = () => {
    if (!stage.frame || !desk.clientWidth) return;
    const { width, height, radius } = stage.frame.window;
    // The scale holds still during a drag, so that the edge stays under the pointer.
    const reach = Math.max(width * 1.1, 600, (breakpoints.at(-1)?.at ?? 0) + 60);
    if (!isDragging)
      stage.scale = Math.min(1.5, desk.clientWidth / reach, Math.max(50, desk.clientHeight - 8) / (height || 1));
    Object.assign(byId("window").style, { width: `${width * stage.scale}px`, height: `${height * stage.scale}px` });
    byId("screen").style.borderRadius = `${radius * stage.scale}px`;
    for (const id of ["screen", "overlay"]) byId(id).setAttribute("viewBox", `0 0 ${width} ${height}`);
    drawRuler();
    if (!isDragging) slider.value = width;
    const passed = breakpoints.findLast(({ at }) => at <= width + 0.001);
    byId("status").textContent = `${reflow.sizeText(stage.frame.window)}${passed ? ` · ${describe(passed)}` : ""}`;
  };

  const drag = (width) => {
    isDragging = true;
    slider.value = width;
    stage.resize(allowed(width), false);
  };

  const drop = () => {
    if (!isDragging) return;
    isDragging = false;
    stage.resize(allowed(+slider.value), true);
  };

  slider.oninput = () => drag(+slider.value);
  slider.onchange = slider.onkeyup = slider.onblur = edge.onlostpointercapture = drop;
  slider.onkeydown = (event) => {
    const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    drag(+slider.value + direction * (event.shiftKey ? 1 : 10));
  };
  edge.onpointerdown = (start) => {
    const { width } = stage.frame.window;
    edge.setPointerCapture(start.pointerId);
    edge.onpointermove = (event) => {
      if (edge.hasPointerCapture(event.pointerId)) drag(width + (event.clientX - start.clientX) / stage.scale);
    };
  };
  new ResizeObserver(fit).observe(desk);
}
