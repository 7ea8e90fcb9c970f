// The ancestry tree: its layout and curves, the evidence beside each stage, and the tabs of homographs.

import { boxOf, path } from "./curves.js";

const NARROWEST_COLUMN = 150;
const BEND = 30;
const phone = matchMedia("(max-width: 700px)");

/** From the foot of the younger card to the head of the older stage. */
function downwards(younger, older, obstacles) {
  const turn = Math.max(younger.bottom, older.top - BEND), middle = (turn + older.top) / 2;
  const inTheWay = obstacles.filter((box) =>
    box.top > younger.bottom && box.bottom < older.top && box.left < younger.x && younger.x < box.right);
  if (!inTheWay.length) {
    return `M${younger.x} ${younger.bottom}V${turn}C${younger.x} ${middle} ${older.x} ${middle} ${older.x} ${older.top}`;
  }
  const side = older.x < younger.x
    ? Math.min(...inTheWay.map((box) => box.left)) - 7
    : Math.max(...inTheWay.map((box) => box.right)) + 7;
  const clear = younger.bottom + BEND, early = younger.bottom + BEND / 2;
  return `M${younger.x} ${younger.bottom}C${younger.x} ${early} ${side} ${early} ${side} ${clear}`
    + `V${turn}C${side} ${middle} ${older.x} ${middle} ${older.x} ${older.top}`;
}

/** Down the left margin, in the single column. */
function alongside(younger, older) {
  const end = older.top + 22, start = younger.bottom - 14, rail = Math.min(younger.left, older.left) - 13;
  if (older.left > younger.left) {
    const stem = younger.left + 6;
    return `M${stem} ${younger.bottom}V${end - 14}C${stem} ${end - 4} ${stem + 4} ${end} ${older.left} ${end}`;
  }
  return `M${younger.left} ${start}C${rail + 3} ${start} ${rail} ${start + 4} ${rail} ${start + 14}`
    + `V${end - 14}C${rail} ${end - 4} ${rail + 3} ${end} ${older.left} ${end}`;
}

function draw(tree) {
  if (!tree.offsetWidth) return;
  const wide = !phone.matches && tree.offsetWidth / tree.dataset.columns >= NARROWEST_COLUMN;
  tree.classList.toggle("wide", wide);
  const boxes = new Map([...tree.querySelectorAll(".stage")].map((stage) => {
    const card = boxOf(stage.querySelector(".card"), tree);
    return [stage.dataset.id, wide ? { ...card, top: boxOf(stage, tree).top } : card];
  }));
  tree.querySelector("svg").replaceChildren(...JSON.parse(tree.dataset.links).map(([from, to, classes]) =>
    path((wide ? downwards : alongside)(boxes.get(from), boxes.get(to), [...boxes.values()]), classes)));
}

for (const tree of document.querySelectorAll(".tree")) {
  // The content security policy allows no style attributes, so the places arrive as data.
  for (const element of [tree, ...tree.querySelectorAll(".stage")]) {
    for (const name of ["columns", "row", "column", "span", "indent", "order"]) {
      if (name in element.dataset) element.style.setProperty(`--${name}`, element.dataset[name]);
    }
  }
  draw(tree);
  new ResizeObserver(() => requestAnimationFrame(() => draw(tree))).observe(tree);
  document.fonts.ready.then(() => draw(tree));
}

function showEvidence(stage, open) {
  const panel = stage.querySelector(".evidence");
  stage.classList.toggle("open", open);
  stage.querySelector(".grade").setAttribute("aria-expanded", open);
  panel.hidden = !open;
  panel.classList.remove("leftwards");
  if (open && panel.getBoundingClientRect().right > document.documentElement.clientWidth) panel.classList.add("leftwards");
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(".evidence")) return;
  const open = document.querySelector(".stage.open"), chosen = target.closest(".grade")?.closest(".stage");
  if (open) showEvidence(open, false);
  if (chosen && chosen !== open) showEvidence(chosen, true);
});
document.addEventListener("keydown", ({ key }) => {
  const open = document.querySelector(".stage.open");
  if (key !== "Escape" || !open) return;
  showEvidence(open, false);
  open.querySelector(".grade").focus();
});

const tabs = [...document.querySelectorAll("[role=tab]")];
function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  chosen.focus();
  const address = new URL(location);
  address.searchParams.set("history", tabs.indexOf(chosen) + 1);
  history.replaceState(null, "", address);
}
tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[key];
    if (next !== undefined) select(tabs.at(next % tabs.length));
  });
});
