extension Page {
    /// It only shows frames that the engine computed, and writes the source's text through `textContent` alone.
    static let script: String = #"""
        "use strict";
        const byId = (id) => document.getElementById(id);
        const data = JSON.parse(byId("data").textContent);
        const onScreen = new Map();
        const sourceLines = new Map();
        let step = 0;
        let frame = null;

        function append(parent, tag, text = "") {
          const element = parent.appendChild(document.createElement(tag));
          element.textContent = text;
          return element;
        }

        function dress(element, look) {
          element.className = "mark " + look.kind;
          element.textContent = look.kind === "placeholder" ? look.name : "";
          element.style.color = look.color ?? "";
          if (look.kind === "shape") {
            element.style.borderRadius = look.radius;
            element.style.background = look.stroke ? "none" : look.color;
            element.style.border = look.stroke ? `${look.stroke}px solid` : "none";
          }
          element.style.font = look.font ?? "";
          for (const [text, width] of look.lines ?? []) {
            // Stretched to the engine's width, so that this browser's fonts cannot change the picture.
            const line = append(element, "span", text);
            line.style.transform = `scaleX(${width / (line.offsetWidth || 1)})`;
          }
          element.look = look;
        }

        function place(number, order) {
          const [index, x, y, width, height, ...visible] = data.marks[number];
          const look = data.looks[index];
          const isNew = !onScreen.has(look.key);
          if (isNew) onScreen.set(look.key, append(byId("marks"), "div"));
          const element = onScreen.get(look.key);
          const [left, top, shownWidth, shownHeight] = visible;
          const cut = [top - y, x + width - left - shownWidth, y + height - top - shownHeight, left - x];
          Object.assign(element.style, {
            left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`, zIndex: order,
            clipPath: visible.length ? `inset(${cut.join("px ")}px)` : "",
          });
          if (element.look !== look) dress(element, look);
          if (isNew && frame) element.animate({ opacity: [0, 1] }, 350);
          element.title = `${look.name}  ${look.estimated ? "≈" : ""}${width}×${height} at ${x}, ${y}`;
          element.onclick = () => pick(look);
          return look.key;
        }

        function pick(look) {
          document.querySelector(".picked")?.classList.remove("picked");
          const line = sourceLines.get(look.file)?.[look.line - 1];
          line?.classList.add("picked");
          line?.scrollIntoView({ block: "center" });
        }

        function show(number) {
          const next = data.frames[number];
          fit(next);
          const kept = new Set(next.marks.map(place));
          for (const [key, element] of onScreen) {
            if (kept.has(key)) continue;
            onScreen.delete(key);
            element.animate({ opacity: [1, 0] }, 350).onfinish = () => element.remove();
          }
          frame = next;
          byId("safe").style.inset = frame.safe.join("px ") + "px";
          byId("size").textContent = `${+frame.size.width.toFixed(1)}×${frame.size.height}`;
          byId("type").value = frame.type;
          markBreakpoints();
        }

        function fit({ size: { width, height }, radius }) {
          const stage = byId("stage");
          const scale = Math.min(1, (stage.clientWidth - 20) / width, (stage.clientHeight - 20) / height);
          Object.assign(byId("device").style, {
            width: `${width}px`, height: `${height}px`, borderRadius: `${radius}px`, transform: `scale(${scale})`,
          });
        }

        const currentRow = () => data.sliders[data.steps[step].slider]?.[byId("type").value];

        function markBreakpoints() {
          const row = currentRow();
          byId("width").disabled = byId("type").disabled = !row?.frames.length;
          byId("breakpoints").replaceChildren();
          byId("status").textContent = "";
          if (!row?.frames.length) return;
          const [least, most] = [row.frames[0][0], row.frames.at(-1)[0]];
          Object.assign(byId("width"), { min: least, max: most });
          for (const { at, what, estimated } of row.breakpoints) {
            const marker = append(byId("breakpoints"), "button");
            Object.assign(marker, { type: "button", title: `From ${estimated ? "about " : ""}${+at.toFixed(1)} up: ${what}` });
            marker.style.left = `${((at - least) / (most - least)) * 100}%`;
            marker.onclick = () => { byId("width").value = at; explore(); };
            if (at <= frame.size.width + 0.001) byId("status").textContent = marker.title;
          }
        }

        function explore() {
          byId("output").textContent = "";
          const frames = currentRow().frames;
          const wanted = +byId("width").value + 0.001;
          if (frames.length) show((frames.findLast(([width]) => width <= wanted) ?? frames[0])[1]);
        }

        function go(index) {
          step = Math.max(0, Math.min(index, data.steps.length - 1));
          byId("steps").querySelectorAll("button").forEach((button, at) => button.setAttribute("aria-current", at === step));
          byId("output").textContent = data.steps[step].output;
          show(data.steps[step].frame);
          byId("width").value = frame.size.width;
        }

        byId("title").textContent = document.title;
        data.types.forEach((name, index) => { append(byId("type"), "option", name).value = index; });
        data.steps.forEach(({ command }, index) => {
          append(append(byId("steps"), "li"), "button", command).onclick = () => go(index);
        });
        for (const { path, text } of data.sources) {
          append(byId("source"), "h2", path.split("/").at(-1));
          const listing = append(byId("source"), "pre");
          sourceLines.set(path, text.split("\n").map((line) => append(listing, "div", line)));
        }
        byId("width").oninput = byId("type").onchange = explore;
        byId("width").onkeydown = (event) => {
          const widths = currentRow().frames.map(([width]) => width);
          const next = { ArrowRight: widths.find((width) => width > frame.size.width + 0.001),
            ArrowLeft: widths.findLast((width) => width < frame.size.width - 0.001) }[event.key];
          if (next === undefined) return;
          event.preventDefault();
          byId("width").value = next;
          explore();
        };
        onresize = () => fit(frame);
        onkeydown = (event) => {
          if (event.target.form) return;
          if (event.key === "ArrowRight") go(step + 1);
          if (event.key === "ArrowLeft") go(step - 1);
        };
        go(data.steps.length - 1);
        // Laid out before transitions are on, the first frame just appears.
        document.body.getBoundingClientRect();
        document.body.className = "live";
        """#
}
