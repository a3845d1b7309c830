// What the page's scripts share. Users' text reaches the page through `textContent`, or inside SVG that reflow escaped.
window.reflow = {
  byId: (id) => document.getElementById(id),

  append(parent, tag, text = "", className = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.className = className;
    return element;
  },

  appendSVG(parent, tag, attributes) {
    const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  },

  define: (markup) => document.querySelector("#definitions defs").insertAdjacentHTML("beforeend", markup),

  sizeText: ({ width, height }) =>
    [width, height].map((length) => (length === null ? "any" : +length.toFixed(1))).join("×"),

  /** Offers a setting in the header, or shows its new value. */
  offerChoice(name, { value, options }, choose) {
    let menu = reflow.byId(name);
    if (!menu) {
      const label = reflow.append(reflow.byId("choices"), "label", name[0].toUpperCase() + name.slice(1));
      menu = Object.assign(reflow.append(label, "select"), { id: name, onchange: () => choose(menu.value) });
    }
    if ([...menu.options].map((option) => option.value).join() !== options.join()) {
      menu.replaceChildren(...options.map((option) => new Option(option)));
    }
    menu.value = value;
  },

  /** Makes a button, and a key, turn a class of the whole page on and off. */
  makeSwitch(id, className, key, changed) {
    const button = reflow.byId(id);
    button.onclick = () => {
      const isOn = document.documentElement.classList.toggle(className);
      button.setAttribute("aria-pressed", isOn);
      changed?.(isOn);
    };
    reflow.keys[key] = button.onclick;
  },

  keys: {},
};

reflow.makeSwitch("projecting", "projecting", "p");

addEventListener("keydown", (event) => {
  const isTaken = event.target.matches("select") || (event.target.matches("input") && event.key.startsWith("Arrow"));
  if (!isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) reflow.keys[event.key]?.();
});
