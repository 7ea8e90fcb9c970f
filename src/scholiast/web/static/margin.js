// A reviewed draft: highlights and comments linked both ways, filters, and the writer's decisions.

import { boxOf } from "./curves.js";
import { ask } from "./requests.js";

const GAP = 10;
const review = `/reviews/${document.querySelector("[data-review]").dataset.review}`;
const sheet = document.querySelector(".sheet"), filters = document.querySelector(".filters");
const wide = matchMedia("(min-width: 860px)");
const cards = new Map([...document.querySelectorAll(".comment")].map((card) => [card.dataset.id, card]));
const highlights = new Map([...cards.values()].map((card) => [card, []]));
const cardsOf = new Map();
for (const mark of document.querySelectorAll(".highlight")) {
  cardsOf.set(mark, mark.dataset.comments.split(" ").map((id) => cards.get(id)));
  for (const card of cardsOf.get(mark)) highlights.get(card).push(mark);
}
let active = null;

/** Set each comment level with its highlight, the chosen one exactly, and the rest as near as room allows. */
function arrange() {
  sheet.classList.toggle("arranged", wide.matches);
  sheet.style.minHeight = "";
  if (!wide.matches) return;
  const shown = [...cards.values()].filter((card) => !card.hidden).map((card) => {
    const anchor = highlights.get(card)[0] ?? card.parentElement.previousElementSibling;
    return { card, top: boxOf(anchor, sheet).top - 6, height: card.offsetHeight + GAP };
  });
  const chosen = shown.findIndex(({ card }) => card === active);
  for (let i = chosen - 1; i >= 0; i--) shown[i].top = Math.min(shown[i].top, shown[i + 1].top - shown[i].height);
  let floor = 0;
  for (const { card, top, height } of shown) {
    floor = Math.max(floor, top);
    card.style.top = `${floor}px`;
    floor += height;
  }
  sheet.style.minHeight = `${floor}px`;
}

function refresh() {
  const wanted = new FormData(filters ?? undefined);
  for (const card of cards.values()) {
    const { level, plugin, decision } = card.dataset;
    card.hidden = !wanted.getAll("level").includes(level) || !wanted.getAll("plugin").includes(plugin);
    card.classList.toggle("active", card === active);
    card.querySelector(".decided").textContent = { accepted: "Fix accepted.", dismissed: "Dismissed." }[decision] ?? "";
  }
  for (const [mark, own] of cardsOf) {
    const open = own.find((card) => !card.hidden && !card.dataset.decision);
    if (open) Object.assign(mark, { href: `#${open.id}` }).dataset.level = open.dataset.level;
    else mark.removeAttribute("href");
    mark.classList.toggle("active", own.includes(active) && Boolean(open));
    mark.classList.toggle("mended", own.some((card) => card.dataset.decision === "accepted"));
  }
  arrange();
}

function activate(card) {
  active = card;
  refresh();
}

const overlap = (a, b) => +a.dataset.start < +b.dataset.end && +b.dataset.start < +a.dataset.end;
const decided = (decision) => [...cards.values()].filter((card) => card.dataset.decision === decision);
let sending = Promise.resolve();

function decide(card, decision) {
  const before = [...cards.values()].map((other) => [other, other.dataset.decision]);
  // Two fixes cannot both change the same words.
  if (decision === "accepted") for (const other of decided(decision)) if (overlap(card, other)) other.dataset.decision = "";
  card.dataset.decision = decision;
  refresh();
  card.querySelector(decision ? "[data-decide='']" : "[data-decide]").focus();
  const ids = (kind) => decided(kind).map((each) => each.dataset.id);
  // One at a time, so that the last decision is the one that the server keeps.
  sending = sending.then(async () => {
    if (await ask("PUT", `${review}/decisions`, { accepted: ids("accepted"), dismissed: ids("dismissed") })) return;
    for (const [other, earlier] of before) other.dataset.decision = earlier;
    refresh();
  });
}

sheet.addEventListener("click", (event) => {
  const { target } = event, card = target.closest(".comment"), mark = target.closest(".highlight[href]");
  if (mark) {
    event.preventDefault();
    activate(document.getElementById(mark.hash.slice(1)));
    active.focus({ preventScroll: wide.matches });
    history.replaceState(null, "", mark.hash);
  } else if (card) {
    activate(card);
    if ("decide" in target.dataset) decide(card, target.dataset.decide);
    if (target.matches(".locate")) showPlace(card);
  }
});
sheet.addEventListener("focusin", ({ target }) => {
  const card = target.closest(".comment");
  // A pointer's focus comes before its click, which would miss if the comment moved in between.
  if (card && card !== active && target.matches(":focus-visible")) activate(card);
});
sheet.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.closest(".comment")) showPlace(target.closest(".comment"));
});

function showPlace(card) {
  const [mark] = highlights.get(card);
  mark?.focus({ preventScroll: true });
  mark?.scrollIntoView({ block: "nearest" });
}

for (const link of document.querySelectorAll("a.button")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    await sending;
    location.assign(link.href);
  });
}
document.getElementById("save").addEventListener("click", async ({ target }) => {
  await sending;
  if (await ask("POST", `${review}/save`)) Object.assign(target, { disabled: true, textContent: "Saved" });
});

filters?.addEventListener("change", refresh);
sheet.addEventListener("toggle", arrange, true);
window.addEventListener("resize", arrange);
document.fonts.ready.then(arrange);
activate(cards.get(location.hash.replace("#comment-", "")) ?? null);
