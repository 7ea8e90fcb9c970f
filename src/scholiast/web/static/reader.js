// The reader: a chosen word's gloss stands in the margin. The passage is one stop for Tab, and arrows move within it.

const LONGEST_ADDRESS = 4000;
const form = document.querySelector("#paste");

// A short passage goes in the address, so that the page can be bookmarked.
form.addEventListener("submit", (event) => {
  const isShort = encodeURIComponent(form.elements.text.value).length < LONGEST_ADDRESS;
  form.method = isShort && !event.submitter?.hasAttribute("formaction") ? "get" : "post";
});

const passage = document.querySelector(".reader .passage");
const words = [...(passage?.querySelectorAll("button") ?? [])];
let chosen = words[0];

function choose(word) {
  chosen.setAttribute("aria-pressed", "false");
  chosen.tabIndex = -1;
  chosen = word;
  word.setAttribute("aria-pressed", "true");
  word.tabIndex = 0;
  word.focus();
  document.querySelector("#gloss").replaceChildren(document.getElementById(`form-${word.dataset.form}`).content.cloneNode(true));
}

if (chosen) {
  chosen.tabIndex = 0;
  passage.addEventListener("click", (event) => event.target.matches("button") && choose(event.target));
  passage.addEventListener("keydown", (event) => {
    const next = words[words.indexOf(chosen) + { ArrowRight: 1, ArrowLeft: -1 }[event.key]];
    if (next) choose(next);
  });
  document.querySelector("#interlinear").addEventListener("change", (event) => passage.classList.toggle("interlinear", event.target.checked));
}
