// The page of lessons. It shows only frames that the engine computed.
// Text goes in through `textContent`, and pictures as images.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const textOf = (numbers) => numbers.map((number) => data.lines[number]).join("\n");
const steps = data.chapters.flatMap((chapter) => chapter.steps.map((step) => Object.assign(step, { chapter })));
let current = 0;

function append(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function prose(parent, text, className = "") {
  const paragraph = append(parent, "p", "", className);
  for (const [index, part] of text.split("`").entries()) append(paragraph, index % 2 ? "code" : "span", part);
}

function narrate(parent, lines) {
  for (const paragraph of lines
    .join("\n")
    .split(/\n\s*\n/)
    .filter((text) => text.trim())) {
    if (paragraph.startsWith("  ")) append(parent, "pre", paragraph);
    else prose(parent, paragraph);
  }
}

function paint(screen, frame, scale, why) {
  const picture = append(screen, "img");
  picture.alt = `The layout at width ${frame.size.width}`;
  const svg = textOf(frame.svg);
  picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // The picture has the device around the window, and counts from the window's corner.
  const bounds = svg.match(/viewBox="(.*?)"/)[1].split(" ");
  ["left", "top", "width", "height"].forEach((key, index) => {
    picture.style[key] = `${bounds[index] * scale}px`;
  });
  Object.assign(screen.style, { width: `${frame.size.width * scale}px`, height: `${frame.size.height * scale}px` });
  for (const [name, story, ...rect] of why ? frame.targets : []) {
    const target = Object.assign(append(screen, "button"), { title: textOf(name), ariaLabel: `why ${textOf(name)}` });
    ["left", "top", "width", "height"].forEach((key, index) => {
      target.style[key] = `${rect[index] * scale}px`;
    });
    target.onclick = () => {
      screen.querySelector(".picked")?.classList.remove("picked");
      target.className = "picked";
      why.textContent = textOf(story);
      why.scrollIntoView({ block: "nearest" });
    };
  }
}

// One slider for all the titled layouts. While a question is open it rests, or it would give the answer away.
function showPictures(titled, isOpen = false) {
  const aside = byId("pictures");
  aside.replaceChildren();
  const sliders = titled
    .filter(([, number]) => number !== null)
    .map(([title, number]) => [title, data.sliders[number]]);
  if (!sliders.length) return;
  const frames = sliders[0][1];
  const first = frames.find((frame) => frame.first) ?? frames[0];
  const widths = [...new Set(frames.map((frame) => frame.size.width))].sort((a, b) => a - b);
  const controls = append(aside, "div", "", "controls");
  const width = Object.assign(append(controls, "input"), { type: "range", max: widths.length - 1, ariaLabel: "Width" });
  const size = append(controls, "output");
  const type = Object.assign(append(controls, "select"), { ariaLabel: "Type size" });
  for (const name of new Set(frames.map((frame) => frame.type))) append(type, "option", name);
  width.value = widths.indexOf(first.size.width);
  type.value = first.type;
  width.disabled = type.disabled = isOpen;
  const screens = append(aside, "div", "", "screens");
  append(
    aside,
    "p",
    isOpen ? "Answer first." : "Drag the width, and click a view to see why it has its size.",
    "advice",
  );
  const why = byId("why");
  width.oninput = type.onchange = () => {
    screens.replaceChildren();
    why.textContent = "";
    for (const [title, choices] of sliders) {
      const frame = choices.find((frame) => frame.type === type.value && frame.size.width === widths[width.value]);
      const column = append(screens, "div");
      if (title) append(column, "h2", title);
      if (!frame) {
        append(column, "p", "The source cannot be laid out here.");
        continue;
      }
      const room = (aside.clientWidth - 40) / sliders.length - 44;
      const scale = Math.min(1, room / frame.size.width, (innerHeight * 0.76) / frame.size.height);
      paint(append(column, "div", "", "screen"), frame, scale, isOpen ? null : why);
      size.textContent = `${frame.size.width}×${frame.size.height}`;
    }
  };
  width.oninput();
}

function ask(parent, step, reveal) {
  const form = append(parent, "form");
  const answer = step.answer;
  const settle = (said, isRight) => {
    form.replaceChildren();
    if (answer && isRight) append(form, "p", `Right: ${answer.wording}.`, "right");
    else if (answer && said) append(form, "p", `Not so. You said ${said}. The answer: ${answer.wording}.`, "wrong");
    else if (answer || said) append(form, "p", answer ? `The answer: ${answer.wording}.` : `You said ${said}.`);
    reveal();
  };
  const button = (title, onclick) => Object.assign(append(form, "button", title), { type: "button", onclick });
  for (const choice of answer?.choices ?? []) button(choice, () => settle(choice, choice === answer.wording));
  if (!answer?.choices.length) {
    const input = Object.assign(append(form, "input"), { placeholder: answer?.form ?? "Your prediction" });
    append(form, "button", "Check");
    form.onsubmit = (event) => {
      event.preventDefault();
      const given = (input.value.match(/-?\d*\.?\d+/g) ?? []).map(Number);
      if (answer && given.length !== answer.numbers.length) return void Object.assign(input, { value: "" });
      settle(
        input.value,
        answer?.numbers.every((number, index) => Math.abs(number - given[index]) <= answer.tolerance),
      );
    };
  }
  button("Show me", () => settle("", false));
}

function showExercise(main, step) {
  const withPaper = "This page cannot run Swift: work your change out, and hold it against the solution below.";
  prose(main, `${withPaper} To have an answer checked, run \`${step.command}\` in a terminal.`);
  step.hints.forEach((hint, index) => {
    const details = append(main, "details");
    append(details, "summary", `Hint ${index + 1}`);
    prose(details, hint);
  });
  const details = append(main, "details");
  append(details, "summary", "One solution");
  narrate(details, step.explanation);
  append(details, "pre", step.solution);
  showPictures([
    ["Goal", step.after],
    ["As given", step.before],
  ]);
}

function showStep(main, step) {
  for (const question of step.questions) prose(main, question, "question");
  const [asking, result] = [append(main, "div"), append(main, "div")];
  const reveal = () => {
    narrate(result, step.explanation);
    append(result, "pre", step.output);
    showPictures([["", step.after]]);
  };
  if (!step.questions.length) return reveal();
  showPictures([["", step.before]], true);
  ask(asking, step, reveal);
}

function showContents() {
  const nav = byId("contents");
  nav.replaceChildren();
  steps.forEach((step, index) => {
    const link = (title, className) => Object.assign(append(nav, "a", title, className), { href: `#${index + 1}` });
    if (step === step.chapter.steps[0] && data.chapters.length > 1) link(step.chapter.title, "");
    if (step.chapter !== steps[current].chapter) return;
    link(step.title.replaceAll("`", ""), "step").setAttribute("aria-current", index === current);
  });
}

function go(index) {
  if (index >= 0 && index < steps.length) location.hash = index + 1;
}

window.onhashchange = () => {
  current = Math.max(0, Math.min((parseInt(location.hash.slice(1), 10) || 1) - 1, steps.length - 1));
  const [main, step] = [byId("words"), steps[current]];
  main.replaceChildren();
  append(main, "h1", step.chapter.title);
  narrate(main, step.narration);
  append(main, "pre", step.code);
  const [body, footer] = [append(main, "div"), append(main, "footer")];
  append(main, "pre").id = "why";
  (step.hints ? showExercise : showStep)(body, step);
  for (const [title, index] of [
    ["← Back", current - 1],
    ["Next →", current + 1],
  ]) {
    if (steps[index]) append(footer, "button", title).onclick = () => go(index);
  }
  showContents();
};
window.onkeydown = (event) => {
  if (event.target.matches("input, select")) return;
  if (event.key === "ArrowRight" || event.key === "PageDown") go(current + 1);
  if (event.key === "ArrowLeft" || event.key === "PageUp") go(current - 1);
};
onhashchange();
